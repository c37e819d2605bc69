"""Numbers that depend on what is drawn: their distributions, means and variances."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from math import comb, factorial, lcm, prod
from typing import TypeAlias

from propcache import cached_property

from poker_desk.maths.bags.clauses import Count, Event, Every, InARow, Measure, Order, Score
from poker_desk.maths.bags.counting import MOST_MOVES, chance_of, outcomes_in, short_enough, ways_in
from poker_desk.maths.bags.experiment import Experiment
from poker_desk.maths.bags.logic import And, Not, Or, all_of
from poker_desk.maths.bags.plan import clauses_of
from poker_desk.maths.bags.predicates import ANY_NUMBER, NumberTest, Test
from poker_desk.maths.bags.problem import ImpossibleConditionError
from poker_desk.maths.bags.things import Number
from poker_desk.maths.chance import Chance
from poker_desk.maths.work import Work

LISTED_WAITS = 8  # Of a wait that may go on for ever.


class QuantityError(ValueError):
    """A quantity has no one value in this experiment. The message says why, and what to do."""


@dataclass(frozen=True)
class NumberOf:
    """How many of the things drawn pass a test."""

    test: Test


@dataclass(frozen=True)
class Until:
    """How many draws it takes to get the first thing that passes a test."""

    test: Test


@dataclass(frozen=True)
class Prizes:
    """An amount for each of some events, no two of which can happen together."""

    amounts: tuple[tuple[Number, Event], ...]
    otherwise: Number = 0


@dataclass(frozen=True)
class Profit:
    """What a player is paid less the price of a game, or the reverse for whoever runs it."""

    paid: "Quantity"
    price: Number
    is_organisers: bool = False

    def of(self, paid: Number) -> Number:
        return self.price - paid if self.is_organisers else paid - self.price


@dataclass(frozen=True)
class Transformed:
    """A function of another quantity X: aX + b, or with a `power` of 2, X²."""

    inner: "Quantity"
    factor: Number = 1
    shift: Number = 0
    power: int = 1

    def of(self, x: Number) -> Number:
        return self.factor * x**self.power + self.shift


Quantity: TypeAlias = NumberOf | Measure | Until | Prizes | Profit | Transformed


def event_that(quantity: NumberOf | Measure, wanted: NumberTest) -> Event:
    """The event that a count or a measure is as wanted."""
    if isinstance(quantity, NumberOf):
        return Count(quantity.test, wanted)
    return Score(quantity, wanted)


@dataclass(frozen=True)
class Distribution:
    """The chance of each value, from the lowest. One that `is_endless` lists only its first few."""

    chances: Mapping[Number, Chance]
    mean: Fraction
    mean_square: Fraction
    is_endless: bool = False

    @classmethod
    def of(cls, ways: Mapping[Number, int]) -> "Distribution":
        """Make a distribution from the equally likely ways to get each value."""
        if not (total := sum(ways.values())):
            raise ImpossibleConditionError("What is given cannot happen.")
        mean, square = (Fraction(sum(v**power * n for v, n in ways.items())) for power in (1, 2))
        chances = {value: Chance(ways[value], total) for value in sorted(ways) if ways[value]}
        found = cls(chances, mean / total, square / total)
        short_enough(found.variance.denominator)  # It can be twice as long as the total.
        return found

    def weight(self, value: Number) -> Number:
        """A number that is larger for a likelier value. Unless it is endless, the totals agree."""
        return self.chances[value].fraction if self.is_endless else self.chances[value].ways

    @property
    def variance(self) -> Fraction:
        return self.mean_square - self.mean**2


@dataclass(frozen=True)
class Variable:
    """A random variable: a quantity in an experiment, perhaps given that an event has happened.

    >>> from poker_desk.maths import Bag, Has
    >>> reds = Variable(Experiment(Bag.of(red=4, white=6), draws=3), NumberOf(Has("red")))
    >>> print(reds.distribution.mean, reds.distribution.variance)
    6/5 14/25
    """

    experiment: Experiment
    quantity: Quantity
    given: "Event | None" = None

    @cached_property
    def work(self) -> Work:
        """The moves that its counting has taken."""
        return Work(MOST_MOVES)

    @cached_property
    def distribution(self) -> Distribution:
        return self.count(self.work)

    def count(self, work: Work) -> Distribution:
        """Find the distribution within some work."""
        ways = Counter[Number]()
        match quantity := self.quantity:
            case Until(test):
                return self._waiting(test, work)
            case Prizes():
                return self._prizes(quantity, work)
            case Profit(inner) | Transformed(inner):
                if (before := replace(self, quantity=inner).count(work)).is_endless:
                    raise QuantityError("That wait may never end. Ask for its own mean.")
                for value, chance in before.chances.items():
                    ways[quantity.of(value)] += chance.ways
                return Distribution.of(ways)
        observing = self._with_condition(event_that(quantity, ANY_NUMBER))
        for tally, found in outcomes_in(self.experiment, observing, work)[0].items():
            if isinstance(tally, tuple) and isinstance(quantity, Measure):  # It keeps extremes.
                ways[quantity.of(tally)] += found
            else:
                ways[tally] += found
        return Distribution.of(ways)

    def _with_condition(self, event: Event) -> Event:
        return all_of([event, self.given]) if self.given else event

    def _prizes(self, prizes: Prizes, work: Work) -> Distribution:
        any_prize = Or(tuple(event for _, event in prizes.amounts))
        cases = [*prizes.amounts, (prizes.otherwise, Not(any_prize)), (0, any_prize)]
        *chances, won = (
            chance_of(self.experiment, self._with_condition(event), work) for _, event in cases
        )
        if sum(each.fraction for each in chances[:-1]) != won.fraction:
            raise QuantityError("Two of those can happen together. Part them with “but not”.")
        total, ways = short_enough(lcm(*(each.total for each in chances))), Counter[Number]()
        for (amount, _), chance in zip(cases, chances, strict=False):
            ways[amount] += ways_in(chance, total)
        return Distribution.of(ways)

    def _waiting(self, test: Test, work: Work) -> Distribution:
        experiment = replace(self.experiment, draws=1)
        if experiment.bag2 or self.given:
            raise QuantityError("“Until” needs one bag, and no condition. Clear the others.")
        hit = chance_of(experiment, Every(test), work)
        if not hit.ways:
            raise QuantityError("That is never drawn, so the wait never ends. Ask for another.")
        misses, p = hit.total - hit.ways, hit.fraction
        if experiment.puts_back(1) and misses:
            waits = range(1, LISTED_WAITS + 1)
            chances: dict[Number, Chance] = {
                n: Chance(misses ** (n - 1) * hit.ways, hit.total**n) for n in waits
            }
            return Distribution(chances, 1 / p, (2 - p) / p**2, is_endless=True)
        work.spend(misses * (20 + min(misses, hit.ways)))
        # With the first hit at draw n, the other hits lie among the draws after it.
        waits = range(1, misses + 2)
        return Distribution.of({n: comb(hit.total - n, hit.ways - 1) for n in waits})


@dataclass(frozen=True)
class Ways:
    """The number of ways in which the draws can be made, or in which an event happens.

    Every thing counts as a different one, unless alike things `are_identical`.

    >>> from poker_desk.maths import Bag
    >>> [Ways(Experiment(Bag.of(boy=5, girl=6), 4), in_order=o).count() for o in (False, True)]
    [330, 7920]
    """

    experiment: Experiment
    event: "Event | None" = None
    in_order: bool = False
    are_identical: bool = False

    @property
    def needs_order(self) -> bool:
        """Whether only ordered draws can be counted: things go back, or the event names draws."""
        experiment, clauses = self.experiment, clauses_of(self.event or And(()))
        is_placed = any(each.places or isinstance(each, InARow | Order) for each in clauses)
        return experiment.draws > 1 and (experiment.puts_back(1) or is_placed)

    @property
    def is_a_row(self) -> bool:
        """Whether every thing is put in order."""
        takes_all = self.experiment.draws == self.experiment.bag.size
        return self.in_order and takes_all and not self.experiment.puts_back(1)

    def count(self, work: Work | None = None) -> int:
        experiment, bag = self.experiment, self.experiment.bag
        if experiment.bag2 or bag.shares:
            raise QuantityError("Ways are counted in one bag of things. Give their counts.")
        if self.needs_order and not self.in_order:
            raise QuantityError("Here the order matters. Ask for “ways in order”.")
        if self.are_identical and not self.is_a_row:
            raise QuantityError(f"To arrange them all, draw {bag.size:,} and keep each out.")
        chance = chance_of(experiment, self.event, work).fraction if self.event else Fraction(1)
        orders = 1 if self.in_order else factorial(experiment.draws)
        alike = prod(map(factorial, bag.counts.values())) if self.are_identical else 1
        return short_enough(int(chance * experiment.ordered_draws(1) / (orders * alike)))
