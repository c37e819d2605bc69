"""Which methods suit a problem, from the one that a teacher would show first."""

from collections.abc import Iterator
from dataclasses import replace

from propcache import cached_property

from poker_desk.calculator.explaining.drawings.grid import OutcomeGrid, outcomes_of
from poker_desk.calculator.explaining.lines import Lines
from poker_desk.calculator.explaining.methods.grid import by_grid
from poker_desk.calculator.explaining.methods.many_draws import Mixing, by_chain, by_tallies
from poker_desk.calculator.explaining.methods.method import Method
from poker_desk.calculator.explaining.methods.one_draw import UNSEEN, by_counting
from poker_desk.calculator.explaining.methods.paths import (
    NamedTree,
    by_branch,
    by_tree,
    sum_of_products,
)
from poker_desk.calculator.explaining.methods.patterns import by_pattern
from poker_desk.calculator.receipts.expressions import Shape, divide, in_brackets
from poker_desk.calculator.receipts.formulas import Formula
from poker_desk.maths.bags.clauses import Measure, Score
from poker_desk.maths.bags.groups import Mixture, mixtures_of
from poker_desk.maths.bags.problem import End, Problem
from poker_desk.maths.bags.tree import Path, paths_of, tree_of

MOST_IN_TREE = 3  # Draws from one bag.


class Working:
    """A problem laid out in each way that it can be, for its steps, pictures and mistakes."""

    def __init__(self, problem: Problem) -> None:
        """`places` are the draws that are worked. Past a tree's reach, only those that matter."""
        experiment = problem.experiment
        self.skips = not experiment.bag2 and len(problem.places) < problem.places[-1] > MOST_IN_TREE
        self.places = problem.places if self.skips else range(1, experiment.length + 1)
        self.problem = problem.without_unseen() if self.skips else problem
        self.labels = Lines(self.problem)
        self.is_one_draw = len(self.places) == 1 and not experiment.bag2

    @cached_property
    def outcomes(self) -> OutcomeGrid | None:
        return outcomes_of(self.problem)

    @cached_property
    def tree(self) -> NamedTree | None:
        is_short = self.problem.experiment.bag2 or 1 < self.problem.places[-1] <= MOST_IN_TREE
        if self.outcomes or not is_short:
            return None
        branches = tree_of(self.problem)
        tree = NamedTree(self.problem, branches, self.labels) if branches else None
        return tree if tree and len(tree.paths) > 1 else None  # One path is no tree.

    @cached_property
    def mixtures(self) -> list[Mixture]:
        return [] if self.is_one_draw else mixtures_of(self.problem)

    @cached_property
    def methods(self) -> list[Method]:
        methods = list(filter(None, self._methods())) or [by_tallies(self.problem, self.labels)]
        first = [UNSEEN] * self.skips
        if not (self.is_one_draw and self.problem.experiment.bag.shares):
            first += self.labels.rest_steps()
        return [replace(methods[0], steps=[*first, *methods[0].steps]), *methods[1:]]

    @cached_property
    def wanted_paths(self) -> list[Path]:
        """The paths that count, if there are so few draws that a tree or a grid would show them."""
        paths = paths_of(tree_of(self.problem)) if self.tree or self.outcomes else []
        return [path for path in paths if path.ending == End.COUNTS]

    def in_one_line(self, name: str = "") -> Formula:
        """Give the probability with its sum in one line, as a step of some longer working."""
        name = name or self.labels.asked
        method, sums = self.methods[0], []
        paths, added = self.wanted_paths, sum_of_products(self.wanted_paths, self.labels)[0]
        if paths and not self.problem.given:
            sums = [added]
        elif paths and added.shape is not Shape.TOTAL:  # In brackets, a sum would not wrap.
            condition = self.labels.written(self.problem.condition.fraction)
            quotient = divide(in_brackets(added), condition)
            return self.labels.line(name, method.counted.fraction, quotient)
        elif not self.is_one_draw and (last := method.steps[-1].formula):
            sums = [side for side in last.sides[1:2] if not side.is_plain]
        return self.labels.line(name, method.counted, *sums)

    def _methods(self) -> Iterator[Method | None]:
        problem, labels = self.problem, self.labels
        if self.outcomes:
            yield by_grid(self.outcomes, labels)
            return
        mixing = Mixing(problem, self.mixtures, labels) if self.mixtures else None
        repeats_tree = self.tree and problem.experiment.puts_back(1)
        is_total = isinstance(problem.event, Score) and problem.event.measure is Measure.TOTAL
        if mixing and repeats_tree and is_total:
            yield mixing.method()  # It lists the cases, which a tree's sum does not.
        if self.tree:
            yield by_branch(self.tree)
            yield from by_tree(self.tree)
        yield (alone := by_counting(problem, labels))
        if not (self.tree or alone):
            yield by_chain(problem, labels) or by_pattern(problem, labels)
        if mixing and not repeats_tree:
            yield mixing.method()
