"""The rules of probability, as relations between the quantities that some facts speak of."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import combinations, product
from typing import NamedTuple, TypeVar

from poker_desk.maths.bags.logic import And, Not, Or, all_of, negated
from poker_desk.maths.facts.regions import values_of
from poker_desk.maths.facts.solver import Facts
from poker_desk.maths.facts.stated import (
    ALL,
    Asked,
    Event,
    Exclusive,
    Frequency,
    Independent,
    Probability,
    Property,
    events_of,
)

T = TypeVar("T")
MOST_PARTS = 36  # In one sum.


class Quantity(NamedTuple):
    """The share that some regions have of others. With no `whole`, it is their count."""

    part: int
    whole: int = 0


ONE, ZERO, LETTER = Quantity(-1), Quantity(-2), Quantity(-3)


class Law(Enum):
    ADDITION = auto()
    OPPOSITE = auto()
    OUTCOMES = auto()  # Parts that make up everything.
    BRANCHES = auto()  # The same, under a condition.
    EXCLUSIVE = auto()
    PARTS = auto()
    NO_DIFFERENCE = auto()  # A condition that an event is independent of.
    INDEPENDENT = auto()
    MULTIPLICATION = auto()


class Rule(NamedTuple):
    """The quantities on the left add up to the sum, or the product, of those on the right."""

    law: Law
    left: tuple[Quantity, ...]
    right: tuple[Quantity, ...]
    difficulty: int = 0  # How much harder than usual its events are to picture.

    @property
    def is_product(self) -> bool:
        return self.law in (Law.INDEPENDENT, Law.MULTIPLICATION)


class Rules:
    """Every rule that might lead from the facts to what is wanted, with the likeliest first.

    With `counting`, the size of an event is its count. Otherwise it is its probability.
    """

    def __init__(self, facts: Facts, wanted: Iterable[Asked], counting: bool) -> None:
        self.facts, self.counting, self.of = facts, counting, facts.regions.of
        self.names: dict[Quantity, Asked] = {}
        self.events: dict[int, Event] = {}  # Those with a size that the rules speak of.
        for event, given in wanted:
            self.chance(event, given)
        for fact in facts.stated:
            if isinstance(fact, Probability):
                self.chance(fact.event, fact.given)
            elif isinstance(fact, Frequency):
                self.size(fact.event)
        # Each event that only fixes the values of some properties, such as “A and not B”.
        self.cubes = {self.of(cube): cube for cube in _cubes(facts.properties)}
        found = [*self._stated(), *self._conditional(), *self._unions(), *self._sums()]
        self.about: dict[Quantity, list[Rule]] = {}
        seen = set()
        for rule in found:
            if (key := (rule.left, frozenset(rule.right), rule.is_product)) not in seen:
                seen.add(key)
                for quantity in {*rule.left, *rule.right}:
                    self.about.setdefault(quantity, []).append(rule)

    def size(self, event: Event) -> Quantity:
        mask = self.of(event)
        self.events.setdefault(mask, event)
        if not self.counting:
            return self.chance(event)
        return self._named(Quantity(mask), Asked(event)) if mask else ZERO

    def chance(self, event: Event, given: Event = ALL) -> Quantity:
        whole = self.of(given)
        part = self.of(event) & whole
        if part in (0, whole):
            return ONE if part else ZERO
        if given == ALL:
            self.events.setdefault(part, event)
        return self._named(Quantity(part, whole), Asked(event, given))

    def _named(self, quantity: Quantity, name: Asked) -> Quantity:
        self.names.setdefault(quantity, name)
        return quantity

    def _both(self, *events: Event) -> Event:
        """Some events together, by the plainest name that they have."""
        both = all_of(events)
        return self.cubes.get(self.of(both), both)

    def _opposite(self, event: Event) -> Event:
        if isinstance(event, And) and all(isinstance(part, Not) for part in event.parts):
            return Or(tuple(map(negated, event.parts)))
        return self._both(negated(event))

    def _sum(self, law: Law, whole: Event, parts: Iterable[Event]) -> Rule:
        parts = list(parts)
        sizes = tuple(map(self.size, parts))
        difficulty = sum(map(self._difficulty, [whole, *parts]))
        if self.of(whole) == self.facts.regions.all:
            law = _law_of_all(parts)
        return Rule(law, (self.size(whole),), sizes, difficulty)

    def _difficulty(self, event: Event) -> int:
        """A region of a diagram is easy to picture, and the opposite of a joined event is not."""
        if isinstance(event, Not):
            return 0 if isinstance(event.part, str) else 8
        return int(isinstance(event, And) and 0 < len(event.parts) < len(self.facts.properties))

    def _stated(self) -> Iterator[Rule]:
        """What it means for events to be mutually exclusive, or independent."""
        for fact in self.facts.stated:
            if isinstance(fact, Exclusive):
                for some in _subsets(fact.parts[:6]):
                    yield Rule(Law.EXCLUSIVE, (self.size(Or(some)),), tuple(map(self.size, some)))
                    yield Rule(Law.EXCLUSIVE, (self.size(self._both(*some)),), (ZERO,))
            elif isinstance(fact, Independent):
                yield from self._independent(fact)

    def _independent(self, fact: Independent) -> Iterator[Rule]:
        parts = [events_of(part) for part in fact.parts]
        ways = [part if len(part) > 1 else (*part, negated(part[0])) for part in parts]
        for some in _subsets(ways):
            for events in product(*some):
                both = self.chance(self._both(*events), fact.given)
                each = tuple(self.chance(event, fact.given) for event in events)
                yield Rule(Law.INDEPENDENT, (both,), each)
                for at, event in enumerate(events):
                    whole = self.of(And((fact.given, *events[:at], *events[at + 1 :])))
                    if (conditional := Quantity(self.of(event) & whole, whole)) in self.names:
                        yield Rule(Law.NO_DIFFERENCE, (conditional,), (each[at],))

    def _conditional(self) -> Iterator[Rule]:
        """For each probability that is not a size: its fellow branches, and its two sizes."""
        owners = {name: names for names in self.facts.properties for name in names}
        for quantity, (event, given) in list(self.names.items()):
            if quantity.whole and (given != ALL or self.counting):
                fellows = owners.get(event, ()) if isinstance(event, str) else ()
                branches = fellows if len(fellows) > 1 else (event, self._opposite(event))
                law = Law.BRANCHES if given != ALL else _law_of_all(branches)
                chances = tuple(self.chance(each, given) for each in branches)
                # With counts, a pupil counts what is asked for, and divides last.
                difficulty = sum(map(self._difficulty, branches)) + 40 * self.counting
                yield Rule(law, (ONE,), chances, difficulty)
                for each, chance in zip(branches, chances, strict=True):
                    both = self.size(self._both(given, each))
                    yield Rule(Law.MULTIPLICATION, (both,), (self.size(given), chance))

    def _unions(self) -> Iterator[Rule]:
        """The addition rule, for two events or three."""
        events = [names[0] for names in self.facts.properties if len(names) == 1]
        named = [each.parts for each in self.events.values() if isinstance(each, Or)]
        for parts in dict.fromkeys([*named, *_subsets(events)]):
            if len(parts) > 3:
                continue
            pairs = [self.size(self._both(*pair)) for pair in combinations(parts, 2)]
            if overlaps := [pair for pair in pairs if pair != ZERO]:
                middle = [self.size(self._both(*parts))] if len(parts) == 3 else []
                added = (*map(self.size, parts), *(each for each in middle if each != ZERO))
                yield Rule(Law.ADDITION, (self.size(Or(parts)), *overlaps), added)

    def _sums(self) -> Iterator[Rule]:
        """Each event as a sum of parts that do not overlap."""
        properties, everything = self.facts.properties, self.facts.regions.all
        for mask, event in list(self.events.items()):
            if mask not in (0, everything):
                yield self._sum(Law.OPPOSITE, ALL, (event, self._opposite(event)))
        others = {mask: each for mask, each in self.events.items() if mask not in self.cubes}
        for mask, event in (self.cubes | others).items():
            orders = [properties[at:] + properties[:at] for at in range(len(properties))]
            covers = [list(self._cover(mask, order)) for order in orders if mask in others]
            covers += [
                parts
                for names in properties
                if len(parts := self._split(mask, [names])) > 1
                and all(part in self.cubes or part in others for part in parts)
            ]
            if mask.bit_count() <= MOST_PARTS:
                covers.append(self._split(mask, properties))
            for cover in covers:
                if 1 < len(cover) <= MOST_PARTS:
                    parts_of = (self.cubes.get(part) or others[part] for part in cover)
                    yield self._sum(Law.PARTS, event, parts_of)

    def _split(self, mask: int, properties: Sequence[Property]) -> list[int]:
        """The parts into which some properties cut an event."""
        parts = [mask]
        for names in properties:
            values = [self.of(value) for value in values_of(names)]
            parts = [part & value for part in parts for value in values if part & value]
        return parts

    def _cover(self, mask: int, order: Sequence[Property]) -> Iterator[int]:
        """Cut an event by one property after another, until each part is a path of a tree."""
        if mask in self.cubes or not mask:
            yield mask
            return
        matters = self.facts.regions.turns_on(mask, order[0])
        for part in self._split(mask, order[:1]) if matters else [mask]:
            yield from self._cover(part, order[1:])


def _law_of_all(parts: Sequence[Event]) -> Law:
    return Law.OPPOSITE if len(parts) == 2 else Law.OUTCOMES


def _cubes(properties: Sequence[Property]) -> Iterator[Event]:
    """Every event that fixes the values of some properties, and leaves the others open."""
    for values in product(*((ALL, *values_of(names)) for names in properties)):
        yield all_of(values)


def _subsets(things: Sequence[T]) -> Iterator[tuple[T, ...]]:
    """Every choice of two or more."""
    for size in range(2, len(things) + 1):
        yield from combinations(things, size)
