"""Offers the outline of a story about independent tries, when its own words cannot be read.

Only the figures are read: the chances, the number of tries, and how many are asked about. The pupil
says whether that is the story's shape, and which way round it counts.
"""

from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise
from typing import cast

from poker_desk.maths.bags.predicates import Compare
from poker_desk.maths.work import Work
from poker_desk.reading.chart import Chart, Mark
from poker_desk.reading.doubts import Doubts, WordingError, require
from poker_desk.reading.english import table
from poker_desk.reading.layout import sentences_of
from poker_desk.reading.lexicon import COMMANDS
from poker_desk.reading.phrases.numbers import Amount
from poker_desk.reading.plain import COUNTS, digits
from poker_desk.reading.problems import Answer
from poker_desk.reading.rules import Role, meanings, rule, wording
from poker_desk.reading.setup import MOST_DRAWS
from poker_desk.reading.stated.notation import read_value
from poker_desk.reading.stated.writing import related
from poker_desk.reading.words import Words, has_any, typed

EVENTS = "ABCD"
MOST_COUNTS = 3
# With one of these, the tries may depend on each other, or more than a count may be asked.
_NOT_TRIES = table("replacement replace until otherwise twice rest remainder ratio")
_NOT_A_COUNT = table("given if before row consecutive same different either without other")
_LINKING = table("if given those both neither conditional")

wording("figure_asked", "<it:amount> | <it:times>", role=Role.FIND)
meanings("figure_asked", {Amount(Compare("=", 0), all_but=True): "all/both/every"})


@rule("figure_stated", "<share> | <share:rate>", "30%", role=Role.THINGS)
def chance_as_written(words: Words, share: Fraction) -> str:
    require(0 < share < 1 and has_any(words, "#number"))
    if has_any(words, "percent"):
        return f"{digits(share * 100)}%"
    return typed(words) if has_any(words, "#decimal") else str(share)


@rule("figure_stated", "1 #story (in | out of) [every] <count>", "1 ship in 9", role=Role.THINGS)
def one_in(count: int) -> str:
    require(count > 1)
    return f"1/{count}"


@rule("figure_stated", "<count>", "12")
def may_count_tries(previous: frozenset[str], following: frozenset[str], count: int) -> int:
    require(1 < count <= MOST_DRAWS and not (previous & {"age", "aged"} or "year" in following))
    return count


@dataclass
class Outline:
    """The figures of a question: its chances as written, its counts, and how many it asks about."""

    chances: list[str] = field(default_factory=list)
    counts: dict[int, Mark] = field(default_factory=dict)
    amount: Amount | None = None
    marks: list[Mark] = field(default_factory=list)

    @property
    def _is_split_in_two(self) -> bool:
        """Whether its chances are of one result and of the opposite, in more than two tries."""
        whole = sum(cast(Fraction, read_value(each)) for each in self.chances)
        return len(self.chances) == 2 and whole == 1 and max(self.counts, default=0) > 2

    def answer(self, doubts: Doubts) -> Answer:
        """Ask whether this is the story's outline, and make its inputs."""
        if not self.amount or not 0 < len(self.chances) <= len(EVENTS):
            raise WordingError("")
        if self._is_split_in_two:
            del self.chances[1]
        if len(self.chances) > 1:
            return self._of_different_chances(self.amount, doubts)
        (chance,) = self.chances
        counts = [n for n in self.counts if n >= getattr(self.amount.wanted, "value", 0)]
        require(0 < len(counts) <= MOST_COUNTS)
        question = f"Is this a number of separate tries, each with a chance of {chance}?"
        labels = [f"Yes, {count} tries" for count in counts]
        tries = doubts.choose(question, *counts, labels=labels, about=str(counts))
        many = _how_many(self.amount, tries)
        bags = f"{chance} success, the rest failure", f"{chance} failure, the rest success"
        question = f"Does the question count the result whose chance is {chance}, or its opposite?"
        labels = [f"That result: {many} of the {tries}", f"Its opposite: {many} of the {tries}"]
        bag = doubts.choose(question, *bags, labels=labels, about=str(self.marks))
        inputs = {"bag": bag, "draws": str(tries), "event": f"{many} successes"}
        marks = (*self.marks, self.counts[tries])
        return Answer("bag", tuple(inputs.items()), "chance", marks=marks)

    def _of_different_chances(self, amount: Amount, doubts: Doubts) -> Answer:
        chances, names = self.chances, EVENTS[: len(self.chances)]
        require(not amount.is_bare and all(count == len(chances) for count in self.counts))
        question = f"Are {', '.join(chances)} the chances of separate things?"
        doubts.confirm(question, "Yes, and none affects another")
        event = _how_many(amount, len(chances))
        question = f"Do you want the chance that {event} of those things will happen?"
        doubts.confirm(question, f"Yes, {event}", about=str(self.marks))
        facts = [f"P({name}) = {chance}" for name, chance in zip(names, chances, strict=True)]
        inputs = {"facts": "\n".join([*facts, related(names, "independent")]), "event": event}
        return Answer("facts", tuple(inputs.items()), "chance", marks=tuple(self.marks))


def _how_many(amount: Amount, tries: int) -> str:
    wanted = amount.among(tries)
    if not isinstance(wanted, Compare) or wanted.value > tries:
        raise WordingError("")
    return f"{COUNTS[wanted.sign]} {wanted.value}"


def outlines_of(words: Words, work: Work) -> list[Outline]:
    """Find the figures for each sentence that asks for a probability."""
    sentences = [each.words for each in sentences_of(words)[0]]
    asked = [_asked(Chart(each, work=work)) for each in sentences]
    story = sum((each for each, event in zip(sentences, asked, strict=True) if not event), ())
    pairs = zip(sentences, asked, strict=True)
    return [_outline(Chart(story + each, work=work), event) for each, event in pairs if event]


def _asked(chart: Chart) -> Words:
    """Give the words of a sentence after “what is the probability that”, if it has them."""
    commands = (at for at, word in enumerate(chart.words) if word.word in COMMANDS | {"what"})
    starts = [each.end for at in commands for each in chart.readings("asking", at)]
    return chart.words[max(starts) :] if starts else ()


def _outline(chart: Chart, asked: Words) -> Outline:
    """Gather the figures, or none if the words suggest more than a count of independent tries."""
    words, outline = chart.words, Outline()
    has_place = any("#ordinal" in a.forms and "#count" not in b.forms for a, b in pairwise(asked))
    is_no_count = has_place or has_any(asked, *_NOT_A_COUNT, "percent", "#decimal")
    is_no_count |= has_any(set(words) - set(asked), "half")
    at = len(words) if is_no_count or has_any(words, *_NOT_TRIES) else 0
    while at < len(words):
        is_out_of = has_any(words[max(at - 3, 0) : at], "in", "of", "among")
        is_asked = words[at] in asked and not outline.amount
        is_amount = is_asked and not (is_out_of and "#count" in words[at].forms)
        readings = chart.readings("figure_asked" if is_amount else "figure_stated", at)
        found = max(readings, key=lambda each: each.end, default=None)
        here = Mark(words[at].start, words[at].end, Role.DRAWS)
        match found and found.value:
            case Amount() as amount:
                outline.amount = amount
                if amount.is_bare and words[at] is asked[0] and words[at].value > 1:
                    # “The chance that 4 people have it” may be about four tries.
                    outline.counts.setdefault(int(words[at].value), here)
            case str(chance):
                outline.chances.append(chance)
            case int(count):
                outline.counts[count] = here
        outline.marks += found.marks if found else ()
        at = found.end if found else at + 1
    are_linked = has_any(set(words) - set(asked), *_LINKING) or has_any(asked, "and", "or")
    return Outline() if are_linked and len(outline.chances) > 1 else outline
