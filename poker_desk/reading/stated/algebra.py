"""Reads a sentence whose facts and question are all in notation, whatever words join them."""

import re

from poker_desk.reading.chart import Mark
from poker_desk.reading.english import table
from poker_desk.reading.lexicon import COMMANDS
from poker_desk.reading.rules import Role
from poker_desk.reading.stated.claims import Claim, Claims, Kind
from poker_desk.reading.stated.clauses import without
from poker_desk.reading.words import Words, has_any

_LINKS = {"independent": Kind.INDEPENDENT, "exclusive": Kind.EXCLUSIVE, "disjoint": Kind.EXCLUSIVE}
_ASKING = COMMANDS | table("what whats how want evaluate obtain write")
_JOINING = (_ASKING | _LINKS.keys()) | table(
    """, : ; and that such so if when where with given let suppose assume know it we i u you be have
    satisfy use to for of the a event mutually experiment sample space probability value 2 3 do
    would get out down hence then ok quick check hey q fill in blank"""
)
_NAMES = re.compile(r"L(,L)*,?&L")


def read_in_notation(words: Words) -> tuple[Claims, tuple[Mark, ...]] | None:
    """Give the equations, any one link between the events that are listed, and any question."""
    notation = [word for word in words if word.forms & {"#equation", "#notation"}]
    others = [word for word in words if word not in notation and "#label" not in word.forms]
    if not notation or not all(word.forms & _JOINING for word in others):
        return None
    signs = {",": ",", "and": "&"}
    shape = "".join("L" if "#label" in w.forms else signs.get(w.word, ".") for w in words)
    names = words[slice(*listed.span())] if (listed := _NAMES.search(shape)) else ()
    links = [Claim(_LINKS[word.word], names) for word in words if word.word in _LINKS]
    asked = [Claim(Kind.WHAT_CHANCE, (word,)) for word in notation if "#notation" in word.forms]
    stated = [Claim(Kind.NOTATION, (word,)) for word in notation if "#equation" in word.forms]
    if shape.count("L") > len(without(names, signs)) or links[1:] or asked[1:]:
        return None
    if (links and not names) or bool(asked) != has_any(others, *_ASKING):
        return None
    roles = ((word, Role.FACTS if "#equation" in word.forms else Role.FIND) for word in notation)
    marks = [Mark(word.start, word.end, role) for word, role in roles]
    return (*stated, *links, *asked), (Mark(words[0].start, words[-1].end, Role.FACTS), *marks)
