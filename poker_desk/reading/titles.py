"""What the title and the heading of a list of values say about it."""

import re

from poker_desk.reading.doubts import refuse_if
from poker_desk.reading.english import table
from poker_desk.reading.values import UNITS
from poker_desk.reading.words import Words, has_any, spellings, stems_of, typed

_PERIOD = re.compile(r"hour|da(?=y|ily)|week|month|year|annual|season|match")
_NET_AMOUNT = re.compile(
    r"(profit|loss) of [£$€₹]|\d (profit|loss)|(chance|probability).{1,20}break"
)
_NET = table("profit net gain")
_PRIZES = _NET | table("prize win winnings payout earn receive")
_COSTS = table("cost loss spend fine charge")
_OF_ANY_LIST = table("number value total distribution variable")
_AT_RANDOM = table("random randomly selected chosen")


def letter_of(title: Words) -> str:
    """Give the capital that stands for the values, or else “x”."""
    refuse_if(len(capitals := set(re.findall(r"\b[B-HJ-Z]\b", typed(title)))) > 1)
    return min(capitals, default="X").lower()


def check_takings(title: Words, words: Words, is_priced: bool) -> None:
    """Refuse takings from values that may be costs, or that already allow for the price."""
    refuse_if(has_any(title, *_COSTS) or (title and not (is_priced or has_any(title, *_PRIZES))))
    refuse_if(is_priced and (has_any(title, *_NET) or _NET_AMOUNT.search(typed(words))))


def units_of(title: Words) -> set[str]:
    """Give the currencies that it names, as in “Prize (£)”."""
    return {sign for sign, name in UNITS.items() if {sign, name} - {"p"} & spellings(title)}


def describes(title: Words, asked: Words) -> bool:
    """Whether words such as “number of goals per match” only repeat what the values are of."""
    asked = tuple(word for word in asked if word.word not in _AT_RANDOM)
    told, said = stems_of(title), stems_of(asked) - _OF_ANY_LIST
    counted = re.search(r"(?i)number of (\w+ )*?(\w+s|people|children)\b", typed(title))
    nouns = {counted[2].lower()} if counted else spellings(title[-1:])
    first = next((word for word in asked if "#plural" in word.forms), None)
    is_named = first.word in nouns if first else not counted and said <= stems_of(title[-1:])
    is_plain = all(word.forms & {"#story", "#small", "sell", "total"} for word in asked)
    return is_named and is_plain and said <= told


def check_period(words: Words, start: int) -> None:
    """Refuse a question, from `start` on, about any day or week but the story's only period."""
    found = [(m[0].replace("annual", "year"), w) for w in words if (m := _PERIOD.match(w.word))]
    told, asked = ({name for name, w in found if (w.end > start) == late} for late in (False, True))
    refuse_if(asked and (asked != told or len(told) > 1))
