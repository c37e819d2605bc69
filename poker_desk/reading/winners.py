"""Notices a question about the other side of a game than the one whose chance is given."""

import re

_WINNING = re.compile(
    r"\b(?!(?:and|or|that|of|will|to|not|can|either|then|who|a|the|one|gets?|on)\b)([a-z]+)"
    r"(?: will| to| does not| do not| will not)? (?:wins?|loses?)\b"
)
_ASKING = re.compile(r"\b(?:find|what|how|work out|calculate|determine|estimate)\b")
_NAMED_OPPONENT = re.compile(r"\b(?:against|plays?) [A-Z]")
_PRONOUNS = {"i", "you", "he", "she", "it", "we", "they"}


def is_of_the_other_side(text: str, asked: str, inputs: str) -> bool:
    """Whether those who win or lose in what is `asked` are not those whose chance a text gave.

    A reading whose `inputs` say who wins has told them apart.
    """
    if re.search(r"\(\w+ (wins|loses)", inputs):
        return False
    told = set(_WINNING.findall(_ASKING.split(text.lower())[0]))
    for who in set(_WINNING.findall(asked.lower())) - told if told else ():
        if who in _PRONOUNS:
            is_another = bool(told & _PRONOUNS or _NAMED_OPPONENT.search(text))
        else:  # The story's first words name whom it is about.
            opening = re.split(r"\b(?:against|plays?)\b", text.lower())[0].split()[:5]
            is_another = who not in opening
        if is_another:
            return True
    return False
