"""Offers the outline of a story about independent tries, when its own words cannot be read.

Only the figures are read: the chances, the number of tries, and how many are asked about.
The pupil says whether that is the story's shape, and which way round it counts.
"""

from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise, takewhile

from poker_desk.maths.bags.predicates import Compare
from poker_desk.maths.work import Work
from poker_desk.reading.chart import Chart, Mark, Reading
from poker_desk.reading.doubts import Doubts, WordingError
from poker_desk.reading.english import table
from poker_desk.reading.phrases.numbers import Amount
from poker_desk.reading.problems import Answer
from poker_desk.reading.rules import Role, meanings, rule, wording
from poker_desk.reading.said import require
from poker_desk.reading.setup import MOST_DRAWS
from poker_desk.reading.stated.writing import related
from poker_desk.reading.words import Words, has_any, typed

EVENTS = "ABCD"
MOST_COUNTS = 3
# With one of these, the tries may depend on each other, or more than a count may be asked.
_NOT_TRIES = table("replacement replace until otherwise twice half rest remainder ratio")
_NOT_A_COUNT = table(
    "given if before row consecutive same different either percent #decimal without other"
)
_LINKING = table("if given those both neither conditional")  # Before the question.
_COMMANDS = table("what find calculate determine compute work")
_SIGNS = {"=": "exactly", ">=": "at least", "<=": "at most", ">": "more than", "<": "fewer than"}

wording("figure_asked", "<it:amount> | <it:times>", role=Role.FIND)
meanings("figure_asked", {Amount(Compare("=", 0), all_but=True): "all/both/every"})


@rule("figure_stated", "<share> | <share:rate>", "30%", role=Role.THINGS)
def chance_as_written(words: Words, share: Fraction) -> str:
    require(0 < share < 1 and has_any(words, "#number"))
    if has_any(words, "percent"):
        return f"{typed(words[:1])}%"
    return typed(words) if has_any(words, "#decimal") else str(share)


@rule("figure_stated", "1 #story (in | out of) [every] <count>", "1 ship in 9", role=Role.THINGS)
def one_in(count: int) -> str:
    require(count > 1)
    return f"1/{count}"


@rule("figure_stated", "<count>", "12", cost=1)
def may_count_tries(previous: frozenset[str], following: frozenset[str], count: int) -> int:
    require(1 < count <= MOST_DRAWS and not (previous & {"age", "aged"} or "year" in following))
    return count


@dataclass
class Outline:
    """The figures of a text: its chances as written, its counts, and how many it asks about."""

    chances: list[str] = field(default_factory=list)
    counts: dict[int, Mark] = field(default_factory=dict)
    amount: Amount | None = None
    marks: list[Mark] = field(default_factory=list)


def outline_of(words: Words, work: Work) -> Outline:
    """Find the figures of a text that has one question. With no chances, it has no outline."""
    chart, outline = Chart(words, work=work), Outline()
    asked = _asked(chart)
    has_place = any("#ordinal" in a.forms and "#count" not in b.forms for a, b in pairwise(asked))
    if has_place or has_any(words, *_NOT_TRIES) or has_any(asked, *_NOT_A_COUNT):
        return outline
    at = 0
    while at < len(words):
        is_out_of = has_any(words[max(at - 3, 0) : at], "in", "of", "among")
        is_asked = words[at] in asked and not outline.amount
        is_amount = is_asked and not (is_out_of and "#count" in words[at].forms)
        found = _longest(chart.readings("figure_asked" if is_amount else "figure_stated", at))
        match found and found.value:
            case Amount() as amount:
                outline.amount = amount
            case str(chance):
                outline.chances.append(chance)
            case int(count):
                outline.counts[count] = Mark(words[at].start, words[at].end, Role.DRAWS)
        outline.marks += found.marks if found else ()
        at = found.end if found else at + 1
    are_linked = has_any(set(words) - set(asked), *_LINKING) or has_any(asked, "and", "or")
    return Outline() if are_linked and len(outline.chances) > 1 else outline


def _asked(chart: Chart) -> Words:
    """Give the words after “what is the probability that”, to the end of their sentence."""
    words = chart.words
    commands = (at for at, word in enumerate(words) if word.word in _COMMANDS)
    starts = [each.end for at in commands for each in chart.readings("asking", at)]
    rest = words[max(starts, default=len(words)) :]
    return tuple(takewhile(lambda word: word.word not in (".", "?"), rest))


def _longest(readings: list[Reading]) -> Reading | None:
    return max(readings, key=lambda each: each.end, default=None)


def outline_answer(outline: Outline, doubts: Doubts) -> Answer:
    """Ask whether an outline is the story's, and make its inputs."""
    chances, amount = outline.chances, outline.amount
    if not amount or not 0 < len(chances) <= len(EVENTS):
        raise WordingError("")
    if len(chances) > 1:
        return _of_different_chances(outline, amount, doubts)
    least = getattr(amount.wanted, "value", 0)
    counts = [count for count in outline.counts if count >= least]
    require(0 < len(counts) <= MOST_COUNTS)
    question = f"Is this a number of separate tries, each with a chance of {chances[0]}?"
    tries = doubts.choose(question, *counts, labels=[f"Yes, {count} tries" for count in counts])
    many = _how_many(amount, tries)
    results = ("success", "failure") if many.endswith(" 1") else ("successes", "failures")
    events = [f"{many} {result}" for result in results]
    question = f"Say that a success is what has the chance of {chances[0]}. Which is wanted?"
    event = doubts.choose(question, *events, labels=events)
    inputs = {"bag": f"{chances[0]} success, the rest failure", "draws": str(tries), "event": event}
    marks = (*outline.marks, outline.counts[tries])
    return Answer("bag", tuple(inputs.items()), "chance", marks=marks)


def _of_different_chances(outline: Outline, amount: Amount, doubts: Doubts) -> Answer:
    chances, names = outline.chances, EVENTS[: len(outline.chances)]
    require(not amount.is_bare and all(count == len(chances) for count in outline.counts))
    question = f"Are {', '.join(chances)} the chances of separate things?"
    doubts.confirm(question, "Yes, and none affects another")
    facts = [f"P({name}) = {chance}" for name, chance in zip(names, chances, strict=True)]
    event = _how_many(amount, len(chances))
    doubts.confirm(f"Is it the chance that {event} of them will happen?", f"Yes, {event}")
    inputs = {"facts": "\n".join([*facts, related(names, "independent")]), "event": event}
    return Answer("facts", tuple(inputs.items()), "chance", marks=tuple(outline.marks))


def _how_many(amount: Amount, tries: int) -> str:
    wanted = amount.among(tries)
    if not isinstance(wanted, Compare) or wanted.value > tries:
        raise WordingError("")
    return f"{_SIGNS[wanted.sign]} {wanted.value}"
