"""English word forms: dictionary forms, plurals, and numbers as words."""

import re
from collections.abc import Mapping
from functools import lru_cache

import lemminflect  # type: ignore[import-untyped]


def table(words: str) -> frozenset[str]:
    """Make a set from words with spaces between them."""
    return frozenset(words.split())


SMALL_NUMBERS = str.split(
    """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen"""
)
ORDINALS = str.split(
    """zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
    thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""
)
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_VALUES = {word: value for value, word in enumerate(SMALL_NUMBERS)}
_VALUES |= {word: 10 * tens for tens, word in enumerate(_TENS, start=2)}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000}

_UNITS, _TEENS = "|".join(SMALL_NUMBERS[1:10]), "|".join(SMALL_NUMBERS)
_UNDER_100 = rf"(?:(?:{'|'.join(_TENS)})(?:[ -](?:{_UNITS}))?|{_TEENS})\b"
NUMBER_IN_WORDS = (
    rf"(?i:\b(?:(?:(?:a|{_UNDER_100}) )?(?:dozen|hundred|thousand)\b(?: (?:and )?{_UNDER_100})?"
    rf"|{_UNDER_100}))"
)

_PLURALS = {
    "man": "men", "woman": "women", "child": "children", "person": "people", "mouse": "mice",
    "goose": "geese", "die": "dice", "penny": "pennies", "leaf": "leaves", "knife": "knives",
    "loaf": "loaves", "scarf": "scarves", "cookie": "cookies", "brownie": "brownies",
    "movie": "movies", "smartie": "smarties", "tomato": "tomatoes", "potato": "potatoes",
    "mango": "mangoes", "domino": "dominoes", "bus": "buses", "fish": "fish", "sheep": "sheep",
    "heads": "heads", "tails": "tails", "kiwi": "kiwis", "freshman": "freshmen",
    "virus": "viruses", "genius": "geniuses", "bonus": "bonuses", "atlas": "atlases",
}  # fmt: skip
_SINGULARS = {many: one for one, many in _PLURALS.items()} | {"head": "heads", "tail": "tails"}


@lru_cache(maxsize=4096)
def dictionary_forms(word: str) -> Mapping[str, tuple[str, ...]]:
    """Look up a word's dictionary forms, by part of speech. A rare word has none.

    >>> dictionary_forms("containing")
    {'VERB': ('contain',)}
    """
    return dict(lemminflect.getAllLemmas(word))


def value_of(words: str) -> int:
    """Read a whole number that is written in words.

    >>> value_of("Two hundred and twenty-five"), value_of("a dozen")
    (225, 12)
    """
    value = 0
    for word in re.split("[ -]", words.lower()):
        value = (value or 1) * _SCALES[word] if word in _SCALES else value + _VALUES.get(word, 0)
    return value


def with_digits(text: str) -> str:
    """Put digits for the whole numbers in a text, except “one”, which is also a pronoun."""
    return re.sub(
        NUMBER_IN_WORDS, lambda n: "one" if n[0].lower() == "one" else str(value_of(n[0])), text
    )


def ordinal(place: int) -> str:
    """Write a place as prose has it.

    >>> [ordinal(place) for place in (3, 12, 23)]
    ['third', '12th', '23rd']
    """
    endings = {} if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return ORDINALS[place] if place <= 10 else f"{place}{endings.get(place % 10, 'th')}"


def cardinal(count: object) -> str:
    """Write a count as prose has it: “three”, “13”."""
    return SMALL_NUMBERS[count] if isinstance(count, int) and 0 <= count <= 10 else str(count)


def singular(word: str) -> str:
    """Guess the singular of a noun. People's things are too often missing from the dictionary.

    >>> [singular(word) for word in ("women", "boxes", "cherries", "oranges", "tennis", "tail")]
    ['woman', 'box', 'cherry', 'orange', 'tennis', 'tails']
    """
    lower = word.lower()
    if lower in _SINGULARS:
        return _SINGULARS[lower]
    if len(word) < 3 or not lower.endswith("s") or lower.endswith(("ss", "us", "is", "ics", "ths")):
        return word
    if lower.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if lower.endswith(("sses", "xes", "ches", "shes")) else word[:-1]


def plural(word: str) -> str:
    """Guess the plural of a noun.

    >>> [plural(word) for word in ("woman", "box", "cherry", "boy")]
    ['women', 'boxes', 'cherries', 'boys']
    """
    if word in _PLURALS:
        return _PLURALS[word]
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "ch", "sh")) else "s")


def is_plural(word: str) -> bool:
    """Whether a word could be a plural noun, as “fish” could."""
    return word.lower() in _PLURALS.values() or singular(word).lower() != word.lower()


def is_adjective(word: str) -> bool:
    """Whether a word describes a thing, as “faulty” and “cracked” do."""
    forms = dictionary_forms(word.lower())
    return "ADJ" in forms or (set(forms) == {"VERB"} and not word.endswith("s"))
