"""Finds the lists in a sentence, of numbers or of things, as the places of their items."""

import re

from poker_desk.reading.stated.clauses import SURELY_VERBS, is_singular_verb, place_of
from poker_desk.reading.words import Token, Words, has_any

# A sentence's shape has a letter for each token: a number, decimal, label, preposition or word.
_FIGURE = "(?:n/n|[nd]%|d)"
_FIGURES = re.compile(rf"{_FIGURE}(?:,{_FIGURE})*,?&{_FIGURE}")
_ITEMS = ("w[Ln]", "[Ln]", "pw", "[wLn]", "w[wLn]")


Items = list[range]


def lists_of_numbers(words: Words) -> list[Items]:
    shape = "".join(map(_shape, words))
    return [_items(each, _FIGURE) for each in _FIGURES.finditer(shape)]


def lists_of_things(words: Words, size: int) -> list[Items]:
    """Find the lists of so many things. The last of a list of verbs keeps the words after it."""
    shape = _FIGURES.sub(lambda figures: "." * len(figures[0]), "".join(map(_shape, words)))
    for item in _ITEMS:
        found = re.finditer(rf"{item}(?:,{item}){{{size - 2}}},?&{item}", shape)
        if lists := [_items(each, item) for each in found]:
            *others, last = lists[0]
            are_verbs = all(len(n) == 1 and is_singular_verb(words[n.start]) for n in lists[0])
            if are_verbs and has_any(words[last.stop :][:1], "a", "an", "the"):
                end = place_of(words, ",", "with", "#number", start=last.stop)
                lists[0] = [*others, range(last.start, end)]
            return lists
    phrases = _phrases(words, shape, size) if size > 2 else []
    return [phrases] if phrases else []


def _phrases(words: Words, shape: str, size: int) -> Items:
    """Find a list such as “drive, take the tram or walk”, whose items differ in length."""
    if not (found := re.search(rf"(,[.wLp]{{1,3}}){{{size - 2}}},?&", shape)):
        return []
    middle, comma = _items(found, "[.wLp]+"), found.start()
    opening = words[middle[0].start]
    sort = opening.forms & {"#determiner", "#preposition"}  # The first item opens likewise.
    starts = (at for at in range(max(comma - 3, 0), comma) if sort & words[at].forms)
    start = max(starts, default=comma - 1)
    end = place_of(words, ",", "with", "be", "#number", start=found.end())
    lacks_verb = opening.forms & SURELY_VERBS and not has_any(words[start:][:1], "#verb")
    if lacks_verb or not 0 < end - found.end() < 4:
        return []
    return [range(start, comma), *middle, range(found.end(), end)]


def _shape(word: Token) -> str:
    signs = {"percent": "%", "/": "/", ",": ",", "and": "&", "or": "&"}
    kinds = {"#decimal": "d", "#number": "n", "#label": "L", "#content": "w", "#preposition": "p"}
    return signs.get(word.word) or next((kinds[form] for form in kinds if form in word.forms), ".")


def _items(match: re.Match[str], item: str) -> Items:
    spans = (each.span() for each in re.finditer(item, match[0]))
    return [range(match.start() + start, match.start() + end) for start, end in spans]
