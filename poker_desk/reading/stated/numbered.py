"""Reads “even” or “X ≥ 3” as some of a table's outcomes, if those are all numbers."""

import re
from collections.abc import Collection
from fractions import Fraction

from poker_desk.maths.bags.logic import any_of
from poker_desk.maths.bags.predicates import Whole, fits
from poker_desk.maths.facts.stated import Event
from poker_desk.reading.chart import Chart
from poker_desk.reading.phrases import numbers  # noqa: F401
from poker_desk.reading.rules import meanings, wording
from poker_desk.reading.words import Words

meanings("claim_number_test", {each: each.value for each in (Whole.EVEN, Whole.ODD, Whole.PRIME)})
wording("claim_number_test", "[#initial] <it:bound>")


def numbered_among(words: Words, names: Collection[str]) -> "tuple[Event, Words] | None":
    """Give the outcomes that pass the one test of a number in some words, and the other words."""
    if not names or not all(re.fullmatch(r"-?\d+(\.\d+)?", name) for name in names):
        return None
    chart = Chart(words)
    for at in range(len(words)):
        found = chart.readings("claim_number_test", at)
        if best := max(found, key=lambda each: each.end, default=None):
            passing = [name for name in names if fits(Fraction(name), best.value)]
            is_sure = passing and not best.question
            return (any_of(passing), words[:at] + words[best.end :]) if is_sure else None
    return None
