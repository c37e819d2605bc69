"""A few draws, or two bags: multiply along the paths of a tree, and add across them."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import lcm

from propcache import cached_property

from poker_desk.calculator.explaining.lines import Lines
from poker_desk.calculator.explaining.methods.method import Method, sum_of
from poker_desk.calculator.receipts.expressions import Expression, add, multiply
from poker_desk.calculator.receipts.formats import count
from poker_desk.calculator.receipts.receipt import Step
from poker_desk.maths.bags.problem import End, Problem, quotient
from poker_desk.maths.bags.tree import Branch, Path, paths_of
from poker_desk.maths.chance import Chance
from poker_desk.reading.english import ordinal

MOST_NAMED = 3  # Paths that have a step each.


@dataclass(frozen=True)
class NamedTree:
    """A problem's tree, with a name for each branch."""

    problem: Problem
    branches: Sequence[Branch]
    labels: Lines

    @cached_property
    def paths(self) -> list[Path]:
        return paths_of(self.branches)

    def name(self, branch: Branch) -> str:
        if not branch.place:
            return f"{ordinal(branch.bag)} bag"
        return self.labels.group(branch.group, branch.among)

    def route(self, branches: Sequence[Branch]) -> str:
        return ", then ".join(map(self.name, branches))

    def label(self, path: Path) -> str:
        return ", ".join(map(self.name, path.branches))

    def ending_in(self, *endings: End) -> list[Path]:
        return [path for path in self.paths if path.ending in endings]

    def total(self, paths: Sequence[Path]) -> Chance:
        """The chance of some paths, over a total that would serve for any."""
        whole = lcm(*(path.chance.total for path in self.paths))
        return sum_of((path.chance for path in paths), over=1 if paths else whole)


def by_tree(tree: NamedTree) -> list[Method]:
    """Add the paths that count, and take the others from 1. The shorter comes first."""
    wanted, others = tree.ending_in(End.COUNTS), tree.ending_in(End.FAILS)
    if tree.problem.given:
        return [_conditional(tree)]
    hint = "Draw a tree. Multiply along each path that counts, and add them."
    steps = _added(tree, wanted, "count", last=True)
    direct = Method("tree", "add the paths that count", hint, steps, tree.total(wanted))
    if not others or len(others) >= len(wanted):
        return [direct]
    failing = tree.total(others)
    steps = [
        *_added(tree, others, "fail", last=False),
        tree.labels.from_one(failing),
    ]
    hint = "It is quicker to find the probability that it does not happen."
    opposite = Method("opposite", "take the opposite from 1", hint, steps, failing.complement)
    return [opposite, direct] if len(wanted) > 2 else [direct, opposite]


def _change(tree: NamedTree) -> str:
    """Say what one draw does to the next."""
    experiment, noun = tree.problem.experiment, tree.labels.noun
    if experiment.chooses:
        return "Each bag is as likely to be picked."
    if experiment.moves:
        return f"After the move, the second bag holds {count(experiment.available(2))}."
    if all(experiment.puts_back(at) or experiment.draws_from(at) == 1 for at in experiment.numbers):
        return "The draws are independent: none changes the next."
    if experiment.length == 2:
        left = count(experiment.bag.size - 1)
        return f"Without replacement, the first {noun} stays out, which leaves {left}."
    return f"Without replacement, each {noun} stays out, which leaves one fewer each time."


def _product(path: Path, labels: Lines) -> Expression:
    return multiply(*(labels.written(branch.chance) for branch in path.branches))


def sum_of_products(paths: Sequence[Path], labels: Lines) -> tuple[Expression, bool]:
    """Write the sum, and say whether paths with the same numbers were taken together."""
    alike: dict[object, list[Path]] = {}
    for path in paths:
        tops = sorted(branch.chance.ways for branch in path.branches)
        key = (*tops, path.chance.total) if len(paths) > 2 else path
        alike.setdefault(key, []).append(path)
    terms = (
        multiply(len(same), _product(same[0], labels)) if same[1:] else _product(same[0], labels)
        for same in alike.values()
    )
    return add(*terms), len(alike) < len(paths)


def _added(tree: NamedTree, paths: Sequence[Path], verb: str, *, last: bool) -> list[Step]:
    """The steps for the chance of the paths that count, or of those that fail."""
    total, change, labels = tree.total(paths), _change(tree), tree.labels
    name = labels.event if last else labels.opposite
    change = change if last else f"Start with the opposite. {change}"
    if not paths:
        return [Step("No path of the tree counts, so it cannot happen.", labels.answer(total))]
    if len(paths) == len(tree.paths):
        return [Step("Every path of the tree counts, so it is certain.", labels.answer(total))]
    if len(paths) == 1:
        text = f"{change} Only one path {verb}s: {tree.route(paths[0].branches)}."
        formula = labels.line(tree.label(paths[0]), total, _product(paths[0], labels), last=last)
        return [Step(f"{text} Multiply along it." if paths[0].branches[1:] else text, formula)]
    written, together = sum_of_products(paths, labels)
    if together or len(paths) > MOST_NAMED:
        text = f"{change} Multiply along each of the {len(paths)} paths that {verb}, and add."
        text += " Paths with the same numbers are taken together." * together
        return [Step(text, labels.line(name, total, written, last=last))]
    openings = [f"{change} Multiply along each path that {verb}s. One is"]
    openings += ["Another is", "The last is"] if paths[2:] else ["The other is"]
    steps = [
        Step(
            f"{opening} {tree.route(path.branches)}.",
            labels.line(tree.label(path), path.chance, _product(path, labels), last=False),
        )
        for opening, path in zip(openings, paths, strict=True)
    ]
    added = add(*(labels.found(tree.label(path), path.chance) for path in paths))
    text = "The paths are mutually exclusive, as only one can happen. So add them."
    return [*steps, Step(text, labels.line(name, total, added, last=last))]


def _conditional(tree: NamedTree) -> Method:
    allowed, wanted = tree.ending_in(End.COUNTS, End.FAILS), tree.ending_in(End.COUNTS)
    condition, labels = tree.total(allowed), tree.labels
    both = sum_of((path.chance for path in wanted), over=condition.total)
    given = labels.line(labels.given, condition, sum_of_products(allowed, labels)[0], last=False)
    joint = labels.line(labels.both, both, sum_of_products(wanted, labels)[0], last=False)
    steps = [
        Step(f"{_change(tree)} Multiply along each path that fits the condition, and add.", given),
        Step("Keep only those of them on which the event happens too.", joint),
        labels.divided(both, condition),
    ]
    hint = "Find the probability of the condition, and of both. Then divide."
    return Method("tree", "divide both by the condition", hint, steps, quotient(both, condition))


def known_start(tree: NamedTree) -> tuple[list[Branch], Branch] | None:
    """The start of the path that a condition fixes, and the one branch after it that counts."""
    wanted, allowed = tree.ending_in(End.COUNTS), tree.ending_in(End.COUNTS, End.FAILS)
    if not tree.problem.given or len(wanted) != 1 or len(wanted[0].branches) < 2:
        return None
    *start, last = wanted[0].branches
    if list(start[-1].onward) != [path.branches[-1] for path in allowed]:
        return None
    return start, last


def by_branch(tree: NamedTree) -> Method | None:
    """Read the answer from one branch, when the condition says how the draws began."""
    if not (known := known_start(tree)):
        return None
    start, last = known
    answer = tree.labels.answer(last.chance)
    steps = [
        Step(f"The condition says how it began: {tree.route(start)}. {_change(tree)}"),
        Step(f"From there, read the branch for “{tree.name(last)}”.", answer),
    ]
    hint = "What is there to draw from, once the condition has happened?"
    return Method("branch", "read it from one branch", hint, steps, last.chance)
