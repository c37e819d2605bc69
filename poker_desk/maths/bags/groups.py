"""The things that some clauses treat alike, and the mixtures of them that can be drawn."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, compress, islice, repeat
from math import comb, prod

from poker_desk.maths.bags.clauses import Clause, InARow, Order
from poker_desk.maths.bags.experiment import Experiment
from poker_desk.maths.bags.plan import Group, Plan
from poker_desk.maths.bags.problem import End, Problem
from poker_desk.maths.bags.tallies import watcher_of
from poker_desk.maths.bags.things import Part

MOST_GROUPS = 26
MOST_TALLIES = 4_100  # Enough for two clauses about a thousand draws from two groups.


def groups_of(
    experiment: Experiment, parts: Sequence[Part], clauses: Sequence[Clause]
) -> list[Group]:
    """Gather the parts that no clause can tell apart, in the order of the bag."""
    things = [part.thing for bag in experiment.bags for part in bag.parts]
    numbered = [thing for thing in things if thing.number is not None]
    watchers = (watcher_of(clause, numbered) for clause in clauses)
    columns = [[watcher.see(part.thing) for part in parts] for watcher in watchers]
    groups: dict[Hashable, list[Part]] = {}
    for part, *seen in zip(parts, *columns, strict=True):
        groups.setdefault(tuple(seen), []).append(part)
    return [Group(tuple(parts)) for parts in groups.values()]


@dataclass(frozen=True)
class Mixture:
    """How many are drawn from each group, in any order."""

    groups: Sequence[Group]
    taken: tuple[int, ...]
    ending: End

    @property
    def used(self) -> list[tuple[Group, int]]:
        return [pair for pair in zip(self.groups, self.taken, strict=True) if pair[1]]

    @property
    def orders(self) -> int:
        return prod(map(comb, accumulate(self.taken), self.taken))

    def ways(self, put_back: bool) -> int:
        """The ordered draws that give it if things are put back, and otherwise the hands."""
        if put_back:
            return self.orders * int(prod(group.size**taken for group, taken in self.used))
        return prod(comb(group.size, taken) for group, taken in self.used)


def all_ways(experiment: Experiment) -> int:
    """What the ways of all the mixtures add up to."""
    size, draws = experiment.bag.size, experiment.draws
    return int(size**draws) if experiment.puts_back(1) else comb(size, draws)


def mixtures_of(problem: Problem) -> list[Mixture]:
    """Find every mixture that can be drawn, unless order matters or they are too many."""
    experiment, clauses = problem.experiment, problem.clauses
    draws = experiment.draws
    if experiment.bag2 or any(
        isinstance(clause, InARow | Order) or len(clause.places) not in (0, draws)
        for clause in clauses
    ):
        return []
    groups = groups_of(experiment, [part for part in experiment.bag.parts if part.count], clauses)
    if len(groups) > MOST_GROUPS:
        return []
    groups.sort(key=lambda group: len(group.things))  # "Six" before "not six".
    most = MOST_TALLIES // (min(len(groups), draws) * len(clauses))
    limits = [draws if experiment.puts_back(1) else group.size for group in groups]
    shares = list(islice(_shares(draws, limits), most + 1))
    if len(shares) > most:
        return []
    happened = _judged(Plan(experiment, problem.event), groups, shares)
    allowed = problem.given and _judged(Plan(experiment, problem.given), groups, shares)
    endings = map(End.of, happened, allowed or repeat(True))
    return [Mixture(groups, *each) for each in zip(shares, endings, strict=True)]


def _judged(plan: Plan, groups: Sequence[Group], shares: Sequence[Sequence[int]]) -> list[bool]:
    """Whether a plan's event happens, for each way of sharing the draws among the groups."""
    views = [tuple(watcher.see(group.example) for watcher in plan.watchers) for group in groups]
    judged = []
    for share in shares:
        tallies = plan.start
        for seen, taken in compress(zip(views, share, strict=True), share):
            tallies = plan.after(tallies, seen, enumerate([taken] * len(plan.watchers)))
        judged.append(plan.happened(tallies))
    return judged


def _shares(draws: int, limits: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """Every way to share the draws out within the limits, with most for the first to begin."""
    room = [*accumulate(reversed(limits), initial=0)][::-1]

    def share(at: int, left: int) -> Iterator[tuple[int, ...]]:
        if not left:
            yield (0,) * (len(limits) - at)
            return
        for taken in range(min(left, limits[at]), max(left - room[at + 1], 0) - 1, -1):
            yield from ((taken, *rest) for rest in share(at + 1, left - taken))

    return share(0, draws)
