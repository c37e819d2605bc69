"""An event and an experiment, cut down to what the event can tell apart.

Things that every clause sees alike are one *group*. Draws that come from one bag, and that the
same clauses look at, are one *block*. A draw that no clause looks at is left out, since the
others are as likely to be anything without it.
"""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass
from math import factorial, perm, prod
from typing import Any

from poker_desk.maths.bags.clauses import Chosen, Clause, Event
from poker_desk.maths.bags.experiment import Experiment
from poker_desk.maths.bags.logic import And, Not, Or, leaves, with_leaves
from poker_desk.maths.bags.predicates import ANY_NUMBER
from poker_desk.maths.bags.tallies import FeatureWatcher, Settled, watcher_of
from poker_desk.maths.bags.things import Part, Thing

Tallies = tuple[Any, ...] | Settled  # One for each clause, until the whole event is settled.


@dataclass(frozen=True)
class Group:
    """Things that a question cannot tell apart. A `Plan` fills in `seen` and `counts`."""

    parts: tuple[Part, ...]
    seen: tuple[Hashable, ...] = ()  # What each clause sees of them.
    counts: tuple[int, ...] = ()  # How many of them each bag holds.

    @property
    def size(self) -> int:
        return sum(part.count for part in self.parts)

    @property
    def things(self) -> list[Thing]:
        return [part.thing for part in self.parts]

    @property
    def example(self) -> Thing:
        return self.parts[0].thing


@dataclass(frozen=True)
class Block:
    """Draws that the event cannot tell apart. Bags and clauses are numbered from 0."""

    bag: int
    clauses: tuple[int, ...]


def clauses_of(*events: Event) -> list[Clause]:
    """The different clauses in some events, in the order written."""
    found = (leaf for event in events for leaf in leaves(event) if isinstance(leaf, Clause))
    return list(dict.fromkeys(found))


def looks_at(clause: Clause, place: int) -> bool:
    return not clause.places or place in clause.places


class Plan:
    """What is to be counted. If a bag was `chosen`, the experiment is the draws from it alone."""

    def __init__(self, experiment: Experiment, event: Event, chosen: int = 1) -> None:
        self.experiment = experiment
        self.puts_back = [experiment.puts_back(at + 1) for at in range(len(experiment.bags))]
        self.moves = experiment.moves
        clauses = clauses_of(event)
        self.observes = any(getattr(each, "wanted", None) == ANY_NUMBER for each in clauses[:1])
        # The event with each clause as its number, and each choice of bag already settled.
        self.shape = with_leaves(
            event,
            lambda leaf: (
                Settled(leaf.bag == chosen) if isinstance(leaf, Chosen) else clauses.index(leaf)
            ),
        )
        self.draws = self._draws(clauses)
        self.blocks = Counter(self.draws)
        # A clause need not make sense of a bag that it never looks at.
        reach = [self._bags_seen(at) for at in range(len(clauses))]
        self.watchers = [
            watcher_of(clause, self._things(bags))
            for clause, bags in zip(clauses, reach, strict=True)
        ]
        self.needs_order = any(watcher.needs_order for watcher in self.watchers)
        self.groups = self._groups(reach)
        self._verdicts: dict[Tallies, Tallies] = {}
        self.start = self._settled(tuple(watcher.start for watcher in self.watchers))

    def _draws(self, clauses: Sequence[Clause]) -> list[Block]:
        length = self.experiment.length
        watching: list[list[int]] = [[] for _ in range(length)]
        for at, clause in enumerate(clauses):
            for place in clause.places or range(1, length + 1):
                if not 1 <= place <= length:
                    raise ValueError(f"There is no draw {place} among {length}.")
                watching[place - 1].append(at)
        bags = (int(place >= self.experiment.draws) for place in range(length))
        return [
            Block(bag, tuple(watched))
            for bag, watched in zip(bags, watching, strict=True)
            if watched or (self.moves and bag == 0)
        ]

    def _bags_seen(self, clause: int) -> set[int]:
        bags = {block.bag for block in self.blocks if clause in block.clauses}
        return bags | {0} if self.moves else bags

    def _things(self, bags: Collection[int]) -> Iterable[Thing]:
        parts = (part for at in bags for part in self.experiment.bags[at].parts)
        return (part.thing for part in parts if part.count)

    def _groups(self, reach: Sequence[Collection[int]]) -> list[Group]:
        held: dict[tuple[Hashable, ...], tuple[list[Part], list[Part]]] = {}
        for at, bag in enumerate(self.experiment.bags):
            parts = [part for part in bag.parts if part.count]
            columns = [
                [watcher.see(part.thing) if at in bags else None for part in parts]
                for watcher, bags in zip(self.watchers, reach, strict=True)
            ]
            for part, *seen in zip(parts, *columns, strict=True):
                held.setdefault(tuple(seen), ([], []))[at].append(part)
        return [
            Group((*one, *two), seen, (sum(p.count for p in one), sum(p.count for p in two)))
            for seen, (one, two) in held.items()
        ]

    @property
    def orders(self) -> int:
        """The orders in which one outcome can come: within a block, they make no difference."""
        kept = (size for block, size in self.blocks.items() if not self.puts_back[block.bag])
        return 1 if self.needs_order else prod(map(factorial, kept))

    @property
    def total(self) -> int:
        """The number of equally likely outcomes."""
        draws = Counter(block.bag for block in self.draws)
        ordered = (
            (pow if self.puts_back[bag] else perm)(self.experiment.available(bag + 1), taken)
            for bag, taken in draws.items()
        )
        return int(prod(ordered)) // self.orders

    def after(
        self, tallies: Tallies, seen: Sequence[Hashable], copies: Iterable[tuple[int, int]]
    ) -> Tallies:
        """The tallies once each clause named has been shown so many things of one group."""
        if isinstance(tallies, Settled):
            return tallies
        changed, news = list(tallies), False
        for at, number in copies:
            if number and not isinstance(changed[at], Settled):
                changed[at] = self.watchers[at].add(changed[at], seen[at], number)
                news = news or isinstance(changed[at], Settled)
        return self._settled(tuple(changed)) if news else tuple(changed)

    def forgetting(self, tallies: Tallies, gone: Sequence[tuple[int, Hashable]]) -> Tallies:
        """The tallies without values, each named with its clause, that cannot come up again."""
        if isinstance(tallies, Settled):
            return tallies
        changed = list(tallies)
        for at, value in gone:
            watcher = self.watchers[at]
            if isinstance(watcher, FeatureWatcher) and not isinstance(changed[at], Settled):
                changed[at] = watcher.forget(changed[at], value)
        return tuple(changed)

    def observed(self, tallies: Tallies) -> Any:
        """The last tally of a first clause that only observes. Outcomes are counted apart by it."""
        return tallies[0] if self.observes and not isinstance(tallies, Settled) else None

    def happened(self, tallies: Tallies) -> bool:
        """Whether the event is true, once every draw is made."""
        if isinstance(tallies, Settled):
            return tallies is Settled.YES
        final = [
            tally if isinstance(tally, Settled) else Settled(watcher.holds(tally))
            for watcher, tally in zip(self.watchers, tallies, strict=True)
        ]
        return _verdict(self.shape, final) is Settled.YES

    def _settled(self, tallies: tuple[Any, ...]) -> Tallies:
        if tallies not in self._verdicts:
            self._verdicts[tallies] = _verdict(self.shape, tallies) or tallies
        return self._verdicts[tallies]


def _verdict(shape: object, tallies: Sequence[Any]) -> Settled | None:
    """The verdict on an event, if the clauses that are settled are enough to give one."""
    match shape:
        case int():
            return tally if isinstance(tally := tallies[shape], Settled) else None
        case Not(part):
            verdict = _verdict(part, tallies)
            return verdict and Settled(not verdict.value)
        case And(parts) | Or(parts):
            decisive = Settled.YES if isinstance(shape, Or) else Settled.NO
            verdicts = [_verdict(part, tallies) for part in parts]
            if decisive in verdicts:
                return decisive
            return None if None in verdicts else Settled(not decisive.value)
    return shape if isinstance(shape, Settled) else None
