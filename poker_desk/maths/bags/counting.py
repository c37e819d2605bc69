"""Count the outcomes in which an event happens, group by group or draw by draw.

Neither way is always the quicker, so they take turns and the first to finish gives the answer.
Each is a generator, which yields the moves that it is about to make and returns its count.
"""

from collections import Counter, defaultdict
from collections.abc import Generator, Hashable, Sequence
from functools import cache
from itertools import islice, product
from math import comb, lcm, prod
from operator import sub
from typing import Any

from poker_desk.maths.bags.clauses import Event
from poker_desk.maths.bags.experiment import Experiment
from poker_desk.maths.bags.logic import Not, leaves
from poker_desk.maths.bags.plan import Group, Plan, Tallies
from poker_desk.maths.bags.tallies import FeatureWatcher, Settled
from poker_desk.maths.chance import Chance, choose_up_to
from poker_desk.maths.work import TooMuchWorkError, Work

MOST_MOVES = 300_000
LONGEST_TOTAL = 13_000  # Bits. Python will not print a number much longer.
LONG_NUMBER = 700  # Bits. Multiplying numbers this long takes about as long as a move.
HEAD_START = 3_000  # Moves. Most questions are counted group by group in fewer.

WaysByValue = Counter[Any]  # By the value that is observed, or all under None if none is.
Counting = Generator[int, None, WaysByValue]
Numbers = tuple[int, ...]
States = dict[Tallies, dict[Numbers, int]]  # Ways, by tallies and the draws left in each block.


def chance_of(experiment: Experiment, event: Event, work: Work | None = None) -> Chance:
    """The chance of an event. A TooMuchWorkError says that the work ran out."""
    if isinstance(event, Not):
        return chance_of(experiment, event.part, work).complement
    ways, total = outcomes_in(experiment, event, work or Work(MOST_MOVES))
    return Chance(sum(ways.values()), total)


def outcomes_in(experiment: Experiment, event: Event, work: Work) -> tuple[WaysByValue, int]:
    """The ways in which an event happens, and the total that they are out of."""
    if experiment.has_unknown or not experiment.is_possible:
        raise ValueError("Each bag must hold a known number of things, and enough for its draws.")
    parts = sum(len(bag.parts) for bag in experiment.bags)
    work.spend(50 + (parts + experiment.length) * sum(1 for _ in leaves(event)))
    if not experiment.chooses:
        return _count(Plan(experiment, event), work)
    (first, one), (second, other) = (
        _count(Plan(Experiment(bag, experiment.draws, experiment.replace), event, chosen), work)
        for chosen, bag in enumerate(experiment.bags, start=1)
    )
    total = short_enough(lcm(one, other))
    ways = {v: first[v] * total // one + second[v] * total // other for v in first | second}
    return Counter(ways), 2 * total


def ways_in(chance: Chance, total: int) -> int:
    """A chance's ways, when it is written over a multiple of its own total."""
    return chance.ways * (total // chance.total)


def short_enough(total: int) -> int:
    if total.bit_length() > LONGEST_TOTAL:
        raise TooMuchWorkError("The exact fraction would be too long to write out.")
    return total


def _count(plan: Plan, work: Work) -> tuple[WaysByValue, int]:
    total = short_enough(plan.total)
    spent = {by_draw(plan): HEAD_START}
    if not plan.needs_order:
        spent[by_group(plan, cost=1 + total.bit_length() // LONG_NUMBER)] = 0
    promised = dict.fromkeys(spent, 0)
    while True:
        way = min(spent, key=spent.__getitem__)
        work.spend(promised[way])
        try:
            promised[way] = next(way)
        except StopIteration as finished:
            return finished.value, total
        spent[way] += promised[way]


def by_draw(plan: Plan) -> Counting:
    """Make one draw at a time, remembering the tallies and what each bag still holds."""
    first, second = zip(*(group.counts for group in plan.groups), strict=True)
    states: dict[tuple[Tallies, Numbers, Numbers], int] = {(plan.start, first, second): 1}
    for place, block in enumerate(plan.draws, start=1):
        copies = [(clause, 1) for clause in block.clauses]
        changes = not plan.puts_back[block.bag] and place < len(plan.draws)
        moving = plan.moves and block.bag == 0
        cost = 1 + len(copies) + (len(first) // 30 if changes or moving else 0)
        reached: dict[tuple[Tallies, Numbers, Numbers], int] = defaultdict(int)
        yield len(states) * len(plan.groups) * cost
        for (tallies, first, second), ways in states.items():
            for at, count in enumerate(second if block.bag else first):
                after = plan.after(tallies, plan.groups[at].seen, copies) if count else Settled.NO
                if after is Settled.NO:
                    continue
                if block.bag:
                    held: tuple[Numbers, Numbers] = (), _with(second, at, -changes)
                else:
                    held = _with(first, at, -changes), _with(second, at, moving)
                reached[after, *held] += ways * count
        states = reached
    yield len(states)
    found = WaysByValue()
    for (tallies, _, _), ways in states.items():
        if plan.happened(tallies):
            found[plan.observed(tallies)] += ways
    return Counter({value: ways // plan.orders for value, ways in found.items()})


def _with(counts: Numbers, at: int, more: int) -> Numbers:
    return (*counts[:at], counts[at] + more, *counts[at + 1 :]) if more else counts


def by_group(plan: Plan, cost: int = 1) -> Counting:
    """Take one group at a time, and share it out among the draws that each block has left."""
    features = [
        at for at, watcher in enumerate(plan.watchers) if isinstance(watcher, FeatureWatcher)
    ]
    to_come = Counter((at, group.seen[at]) for group in plan.groups for at in features)
    *groups, last = _in_order(plan.groups, features)
    states: States = {plan.start: {tuple(plan.blocks.values()): 1}}
    for group, *twins in _twins(groups, to_come):
        to_come.subtract((at, each.seen[at]) for each in (group, *twins) for at in features)
        gone = [(at, group.seen[at]) for at in features if not to_come[at, group.seen[at]]]
        # A value that the twins share must be remembered until the last of them is used.
        own = [(at, value) for at, value in gone if all(t.seen[at] != value for t in twins[:1])]
        takes, using = Takes(plan, group), states
        # The states so far use none of these groups. Add those that use any one, any two, …
        for used in range(1, min(len(twins) + 1, len(plan.draws)) + 1):
            using = yield from _share_out(takes, using, own, cost)
            _add(states, using, comb(len(twins) + 1, used))
        if gone:
            states, remembered = {}, states
            for tallies, row in remembered.items():
                _add(states, {plan.forgetting(tallies, gone): row}, 1)
    return (yield from _finish(Takes(plan, last), states, cost))


def _in_order(groups: Sequence[Group], features: Sequence[int]) -> list[Group]:
    """Put groups that share a value together, to forget it soon, and the largest last."""
    features = sorted(features, key=lambda at: -len({group.seen[at] for group in groups}))
    return sorted(
        groups, key=lambda group: ([str(group.seen[at]) for at in features], group.counts)
    )


def _twins(groups: Sequence[Group], sharing: Counter[tuple[int, Hashable]]) -> list[list[Group]]:
    """Gather the groups that differ only in values of their own, as the days of a year do."""
    twins: dict[Hashable, list[Group]] = defaultdict(list)
    for group in groups:
        seen = (
            ... if v is not None and sharing[at, v] == 1 else v for at, v in enumerate(group.seen)
        )
        twins[*seen, *group.counts].append(group)
    return list(twins.values())


def _add(states: States, more: States, times: int) -> None:
    for tallies, row in more.items():
        known = states.setdefault(tallies, {})
        for left, ways in row.items():
            known[left] = known.get(left, 0) + ways * times


def _share_out(
    takes: "Takes", states: States, gone: Sequence[tuple[int, Hashable]], cost: int
) -> Generator[int, None, States]:
    """The states that are reached by drawing at least one thing of a group."""
    plan = takes.plan
    reached: States = defaultdict(lambda: defaultdict(int))
    for tallies, row in states.items():
        largest = map(max, zip(*row, strict=True))
        spans = [range(min(most) + 1) for most in zip(takes.most, largest, strict=True)]
        yield prod(map(len, spans)) * (cost + len(plan.watchers))
        for take in islice(product(*spans), 1, None):
            picks, copies = takes[take]
            after = plan.after(tallies, takes.group.seen, copies) if picks else Settled.NO
            if after is Settled.NO:
                continue
            onward = reached[plan.forgetting(after, gone) if gone else after]
            yield cost * len(row)
            for left, ways in row.items():
                rest = tuple(map(sub, left, take))
                if min(rest) >= 0:
                    for block in takes.put_back:  # Which of the draws that are left these are.
                        ways *= comb(left[block], take[block])
                    onward[rest] += ways * picks
    return {tallies: row for tallies, row in reached.items() if row}


def _finish(takes: "Takes", states: States, cost: int) -> Counting:
    """Fill every draw that is left from the last group, and count the ways that work."""
    plan, found = takes.plan, WaysByValue()
    yield sum(map(len, states.values())) * (cost + 2 * len(plan.watchers))
    for tallies, row in states.items():
        for left, ways in row.items():
            picks, copies = takes[left]
            if picks and plan.happened(last := plan.after(tallies, takes.group.seen, copies)):
                found[plan.observed(last)] += ways * picks
    return found


class Takes(dict[Numbers, tuple[int, list[tuple[int, int]]]]):
    """For so many of a group in each block: the ways to pick them, and what each clause sees."""

    def __init__(self, plan: Plan, group: Group) -> None:
        self.plan, self.group = plan, group
        self.put_back = [at for at, block in enumerate(plan.blocks) if plan.puts_back[block.bag]]
        self.choices = cache(choose_up_to)  # For long hands, a row is far quicker than its terms.
        self.most = []
        for block, size in plan.blocks.items():
            held = sum(group.counts) if plan.moves and block.bag else group.counts[block.bag]
            self.most.append(size if held and plan.puts_back[block.bag] else min(size, held))

    def __missing__(self, take: Numbers) -> tuple[int, list[tuple[int, int]]]:
        held, picks = list(self.group.counts), 1
        copies = [0] * len(self.plan.watchers)
        for block, most, taken in zip(self.plan.blocks, self.most, take, strict=True):
            puts_back = self.plan.puts_back[block.bag]
            if taken > (most if puts_back else held[block.bag]):
                return 0, []
            if puts_back:
                picks *= held[block.bag] ** taken
            else:
                picks *= self.choices(held[block.bag], most)[taken]
                held[block.bag] -= taken
            if self.plan.moves and block.bag == 0:
                held[1] += taken
            for clause in block.clauses:
                copies[clause] += taken
        self[take] = picks, list(enumerate(copies))
        return self[take]
