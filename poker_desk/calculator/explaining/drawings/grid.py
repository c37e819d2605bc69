"""The grid of all the outcomes of two draws."""

from dataclasses import dataclass, replace
from typing import Self

from propcache import cached_property

from poker_desk.calculator.receipts.diagrams.tree import initials
from poker_desk.calculator.receipts.formats import decimal, ratio
from poker_desk.calculator.receipts.pictures.picture import Picture
from poker_desk.maths.bags.clauses import Different, Order, Same, Score
from poker_desk.maths.bags.problem import End, Problem
from poker_desk.maths.bags.things import Bag, Thing

LONGEST_SIDE = 12
SAID = {End.COUNTS: " counts", End.FAILS: "", End.RULED_OUT: " ruled out"}


@dataclass(frozen=True)
class OutcomeGrid(Picture):
    """Every first draw against every second."""

    template = "pictures/bag/grid.html"

    problem: Problem
    firsts: list[Thing]
    seconds: list[Thing]
    marked: bool = True  # Whether it shows which cells count.

    @property
    def unmarked(self) -> Self:
        return replace(self, marked=False)

    @property
    def repeats(self) -> bool:
        """Whether the things in the same place on both sides can be drawn together."""
        return bool(self.problem.experiment.bag2) or self.problem.experiment.puts_back(1)

    @cached_property
    def endings(self) -> list[list[End | None]]:
        """By first draw and then second, with None for a thing that would be drawn twice."""
        repeats, ending = self.repeats, self.problem.ending
        return [
            [
                ending((first, second)) if repeats or row != column else None
                for column, second in enumerate(self.seconds)
            ]
            for row, first in enumerate(self.firsts)
        ]

    @property
    def score(self) -> Score | None:
        """The clause whose measure is written in the cells."""
        scores = (clause for clause in self.problem.clauses if isinstance(clause, Score))
        return next((score for score in scores if len(score.places) != 1), None)

    @property
    def columns(self) -> list[str]:
        return [_heading(thing) for thing in self.seconds]

    @property
    def rows(self) -> list[tuple[str, list[tuple[str, str, str]]]]:
        """Each row's heading, and each cell's text, ending and words for a screen reader."""
        score = self.score

        def cell(first: Thing, second: Thing, ending: End | None) -> tuple[str, str, str]:
            if ending is None:
                return "", "gap", "cannot happen"
            ending = ending if self.marked else End.FAILS
            if score is None or first.number is None or second.number is None:
                return "★" if ending == End.COUNTS else "", ending, SAID[ending]
            value = score.measure.of([first.number, second.number])
            tenths = value.denominator > 1 and 10 % value.denominator == 0
            return decimal(value, 1) if tenths else ratio(value), ending, SAID[ending]

        return [
            (_heading(first), [cell(first, *at) for at in zip(self.seconds, row, strict=True)])
            for first, row in zip(self.firsts, self.endings, strict=True)
        ]


def outcomes_of(problem: Problem) -> OutcomeGrid | None:
    """The grid, if two draws are added or compared and it is small enough to read."""
    experiment, bags = problem.experiment, problem.experiment.bags
    if experiment.length != 2 or experiment.moves or experiment.chooses:
        return None
    if any(bag.shares or bag.size > LONGEST_SIDE for bag in bags):
        return None
    numbered = all(thing.number is not None for bag in bags for thing in bag.counts)
    compared = Score | Order | Same | Different if numbered else Score | Order
    if not any(isinstance(clause, compared) for clause in problem.clauses):
        return None
    return OutcomeGrid(problem, _each(bags[0]), _each(bags[-1]))


def _each(bag: Bag) -> list[Thing]:
    return [part.thing for part in bag.parts for _ in range(part.count)]


def _heading(thing: Thing) -> str:
    """A thing's name, with each word before its number cut to a letter."""
    *words, last = thing.name.split()
    return "".join(initials(words).values()) + last
