"""A problem as a tree, on which things that it treats alike share a branch."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import prod

from propcache import cached_property

from poker_desk.maths.bags.clauses import Clause
from poker_desk.maths.bags.experiment import Experiment
from poker_desk.maths.bags.groups import groups_of
from poker_desk.maths.bags.plan import Group, looks_at
from poker_desk.maths.bags.problem import End, Problem
from poker_desk.maths.bags.things import Part, Thing
from poker_desk.maths.chance import Chance, in_turn

DEEPEST = 4
FULL_PATHS = 9  # A tree with more has the paths that end alike joined.
MOST_PATHS = 18
MOST_TRIED = 260


@dataclass(frozen=True, eq=False)
class Branch:
    """One draw from a group, or at place 0 the choice of a bag.

    The last branch of a path has an `ending`. Two branches are never equal, however alike.
    """

    place: int
    bag: int
    group: Group
    chance: Chance
    onward: tuple["Branch", ...] = ()
    ending: End | None = None
    among: Sequence[Group] = ()  # Every group of its draw, with any that has run out.

    @cached_property
    def paths(self) -> list["Path"]:
        return [Path((self, *path.branches)) for path in paths_of(self.onward)] or [Path((self,))]


@dataclass(frozen=True)
class Path:
    branches: tuple[Branch, ...]

    @property
    def ending(self) -> End | None:
        return self.branches[-1].ending

    @cached_property
    def chance(self) -> Chance:
        return in_turn([branch.chance for branch in self.branches])


def paths_of(branches: Sequence[Branch]) -> list[Path]:
    return [path for branch in branches for path in branch.paths]


def tree_of(problem: Problem) -> tuple[Branch, ...]:
    """The first branches of the tree. There are none if it would be too large to read."""
    experiment = problem.experiment
    clauses = problem.clauses
    depth = max((max(clause.places or [experiment.length]) for clause in clauses), default=0)
    if depth + experiment.chooses > DEEPEST:
        return ()
    chosen = (1, 2) if experiment.chooses else (1,)
    levels = {bag: list(_levels(experiment, clauses, depth, bag)) for bag in chosen}
    if sum(prod(len(groups) for _, groups in each) for each in levels.values()) > MOST_TRIED:
        return ()
    tree = _grow(problem, levels[1], [], 1)
    if experiment.chooses:
        tree = tuple(
            Branch(0, bag, Group(()), Chance(1, 2), _grow(problem, levels[bag], [], bag))
            if depth
            else Branch(0, bag, Group(()), Chance(1, 2), ending=problem.ending([], bag))
            for bag in chosen
        )
    if len(paths_of(tree)) > FULL_PATHS:
        tree = _tidied(tree)
    return tree if len(paths_of(tree)) <= MOST_PATHS else ()


Fork = tuple[int, list[Group]]  # The bag that a draw comes from, and its branches.


def _levels(
    experiment: Experiment, clauses: Sequence[Clause], depth: int, chosen: int
) -> Iterator[Fork]:
    """List each draw's branches, which also tell apart what matters to any draw that it changes."""
    bags = [chosen if place < experiment.draws else 2 for place in range(depth)]
    for place, bag in enumerate(bags, start=1):
        parts = [part for part in experiment.bags[bag - 1].parts if part.count]
        if experiment.moves and bag == 2:
            parts += [Part(thing, 0) for thing in experiment.bag.counts]
        same_bag = [at for at in range(1, depth + 1) if bags[at - 1] == bag]
        changed = [at for at in same_bag if at > place and not experiment.puts_back(bag)]
        if experiment.moves and bag == 1:
            changed = list(range(place, depth + 1))
        telling = [c for c in clauses if any(looks_at(c, at) for at in (place, *changed))]
        if not telling and experiment.puts_back(bag):  # A draw that is of no account looks alike.
            telling = [c for c in clauses if any(looks_at(c, at) for at in same_bag)]
        groups = groups_of(experiment, parts, telling)
        yield bag, sorted(groups, key=lambda group: len(group.things))  # "Six" before "not six".


def _grow(
    problem: Problem, levels: Sequence[Fork], drawn: list[Thing], chosen: int
) -> tuple[Branch, ...]:
    if len(drawn) == len(levels):
        return ()
    experiment, (bag, groups) = problem.experiment, levels[len(drawn)]
    changes = [
        (thing, _change(experiment, source, bag))
        for thing, (source, _) in zip(drawn, levels, strict=False)
    ]
    counts = [
        group.size + sum(change for thing, change in changes if change and thing in group.things)
        for group in groups
    ]
    branches = []
    for group, count in zip(groups, counts, strict=True):
        if count:
            so_far = [*drawn, group.example]
            onward = _grow(problem, levels, so_far, chosen)
            ending = None if onward else problem.ending(so_far, chosen)
            chance = Chance(count, sum(counts))
            branches.append(Branch(len(so_far), bag, group, chance, onward, ending, groups))
    return tuple(branches)


def _change(experiment: Experiment, source: int, bag: int) -> int:
    """What a thing drawn from one bag does to its own count in another, or in the same."""
    if source == bag:
        return 0 if experiment.puts_back(bag) else -1
    return int(experiment.moves)


def _tidied(branches: Sequence[Branch]) -> tuple[Branch, ...]:
    """Stop each path once its ending is sure, and join the last branches that end alike."""
    kept: dict[End | int, Branch] = {}
    for at, branch in enumerate(branches):
        endings = {path.ending for path in branch.paths}
        if len(endings) > 1 or not branch.place:
            kept[at] = replace(branch, onward=_tidied(branch.onward))
        elif (ending := endings.pop()) in kept:
            twin = kept[ending]
            chance = Chance(twin.chance.ways + branch.chance.ways, twin.chance.total)
            group = Group(twin.group.parts + branch.group.parts)
            others = [each for each in twin.among if each not in (twin.group, branch.group)]
            kept[ending] = replace(twin, group=group, chance=chance, among=[group, *others])
        elif ending:
            kept[ending] = replace(branch, onward=(), ending=ending)
    return tuple(kept.values())
