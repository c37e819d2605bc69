"""Reads a sentence whose facts and question are all in notation, whatever words join them."""

import re
from dataclasses import replace

from poker_desk.reading.chart import Mark
from poker_desk.reading.english import table
from poker_desk.reading.lexicon import COMMANDS
from poker_desk.reading.rules import Role
from poker_desk.reading.stated.claims import Claim, Claims, Kind
from poker_desk.reading.words import Words, has_any, typed

_LINKS = table("independent exclusive disjoint exhaustive")
_ASKING = COMMANDS | table("what whats how want need evaluate obtain write")
_JOINING = (_ASKING | _LINKS) | table(
    """, : ; and that such so if when where with given let suppose assume know it we i u you be have
    satisfy use to for of the a event mutually experiment sample space probability value 2 3 do
    would get out down hence then ok quick check hey q hw help
    can which addition multiplication rule fill in blank"""
)
_NAMES = re.compile(r"L(,L)*,?&L")


def read_in_notation(words: Words) -> tuple[Claims, tuple[Mark, ...]] | None:
    """Give the equations, any one link between the events that are listed, and any question."""
    signs = {",": ",", "and": "&"}
    shape = "".join(
        "L" if w.forms & {"#label", "#initial"} else signs.get(w.word, ".") for w in words
    )
    names = words[slice(*listed.span())] if (listed := _NAMES.search(shape)) else ()
    notation = [word for word in words if word.forms & {"#equation", "#notation"}]
    others = [word for word in words if word not in (*notation, *names)]
    links = [word.word for word in others if word.word in _LINKS]
    asked = [Claim(Kind.WHAT_CHANCE, (word,)) for word in notation if "#notation" in word.forms]
    stated = [word for word in notation if "#equation" in word.forms]
    if not all(word.forms & _JOINING for word in others) or asked[1:]:
        return None
    if bool(asked) != has_any(others, *_ASKING) or not (notation or "exhaustive" in links):
        return None
    if links:
        if not names or (links[1:] and links != ["exclusive", "exhaustive"]):
            return None
        stated.append(replace(names[0], text=f"{typed(names)} are {' and '.join(links)}"))
    marks = [Mark(each.said[0].start, each.said[0].end, Role.FIND) for each in asked]
    claims = (*(Claim(Kind.NOTATION, (word,)) for word in stated), *asked)
    return claims, (Mark(words[0].start, words[-1].end, Role.FACTS), *marks)
