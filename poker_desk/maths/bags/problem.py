"""A problem: an experiment, what should happen, and what is known to have happened."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from math import lcm

from propcache import cached_property

from poker_desk.maths.bags.clauses import Clause, Event, happens
from poker_desk.maths.bags.counting import MOST_MOVES, chance_of, short_enough, ways_in
from poker_desk.maths.bags.experiment import Experiment
from poker_desk.maths.bags.logic import And, with_leaves
from poker_desk.maths.bags.plan import clauses_of
from poker_desk.maths.bags.things import Thing
from poker_desk.maths.chance import Chance
from poker_desk.maths.work import Work


class ImpossibleConditionError(ValueError):
    """What is given cannot happen."""


def quotient(both: Chance, condition: Chance) -> Chance:
    """Divide the chance of both by the chance of a condition, and keep the counts."""
    total = short_enough(lcm(both.total, condition.total))
    return Chance(ways_in(both, total), ways_in(condition, total))


class End(StrEnum):
    """How an outcome stands with a problem."""

    COUNTS = "counts"
    FAILS = "fails"
    RULED_OUT = "ruled-out"  # By the condition.

    @classmethod
    def of(cls, happened: bool, allowed: bool) -> "End":
        return (cls.COUNTS if happened else cls.FAILS) if allowed else cls.RULED_OUT


@dataclass(frozen=True)
class Problem:
    """The chance of an event in an experiment, perhaps given that another has happened.

    >>> from poker_desk.maths.bags.clauses import Every
    >>> from poker_desk.maths.bags.predicates import Has
    >>> from poker_desk.maths.bags.things import Bag
    >>> two = Experiment(Bag.of(red=7, blue=5), draws=2)
    >>> Problem(two, Every(Has("red"))).chance
    Chance(ways=21, total=66)
    >>> Problem(two, Every(Has("red")), given=Every(Has("red"), places=(1,))).chance.fraction
    Fraction(6, 11)
    """

    experiment: Experiment
    event: Event
    given: "Event | None" = None

    @cached_property
    def clauses(self) -> list[Clause]:
        """The different clauses of the event, and then of the condition."""
        return clauses_of(self.event, self.given) if self.given else clauses_of(self.event)

    @cached_property
    def places(self) -> list[int]:
        """The draws that some clause looks at."""
        every = range(1, self.experiment.length + 1)
        return sorted({place for clause in self.clauses for place in clause.places or every})

    def without_unseen(self) -> "Problem":
        """The problem with only those draws from its one bag. The others change no chance."""
        numbers = {place: number for number, place in enumerate(self.places, start=1)}

        def renumbered(clause: Clause) -> Clause:
            return replace(clause, places=tuple(numbers[place] for place in clause.places))

        given = self.given and with_leaves(self.given, renumbered)
        fewer = replace(self.experiment, draws=len(numbers))
        return Problem(fewer, with_leaves(self.event, renumbered), given)

    def ending(self, drawn: Sequence[Thing], chosen: int = 1) -> End:
        """How these things stand, drawn in this order."""
        allowed = self.given is None or happens(self.given, drawn, chosen)
        return End.of(happens(self.event, drawn, chosen), allowed)

    def count(self, work: Work) -> tuple[Chance, Chance, Chance]:
        """The chances of the event alone, of the condition, and of both."""
        alone = chance_of(self.experiment, self.event, work)
        if self.given is None:
            return alone, Chance(1, 1), alone
        condition = chance_of(self.experiment, self.given, work)
        return alone, condition, chance_of(self.experiment, And((self.event, self.given)), work)

    @cached_property
    def work(self) -> Work:
        """The moves that its counting has taken, or the search for its x."""
        return Work(MOST_MOVES)

    @cached_property
    def _counted(self) -> tuple[Chance, Chance, Chance]:
        return self.count(self.work)

    @property
    def unconditional(self) -> Chance:
        return self._counted[0]

    @property
    def condition(self) -> Chance:
        return self._counted[1]

    @property
    def joint(self) -> Chance:
        return self._counted[2]

    @cached_property
    def chance(self) -> Chance:
        """The chance of the event, given the condition."""
        if not self.condition.ways:
            raise ImpossibleConditionError("What is given cannot happen.")
        return quotient(self.joint, self.condition)

    def with_x(self, x: int) -> "Problem":
        """The problem when its unknown is `x`."""
        return replace(self, experiment=self.experiment.with_x(x))
