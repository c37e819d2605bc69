"""An unknown count: the equation that its tree gives, and the value that fits."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import reduce
from itertools import zip_longest
from math import gcd
from operator import or_

from propcache import cached_property

from poker_desk.calculator.explaining.lines import Lines
from poker_desk.calculator.explaining.methods.paths import NamedTree
from poker_desk.calculator.receipts.expressions import (
    Expression,
    add,
    as_expression,
    divide,
    in_brackets,
    multiply,
    negative,
    over,
    raised,
    subtract,
    words,
)
from poker_desk.calculator.receipts.formats import count, listed, ratio
from poker_desk.calculator.receipts.formulas import Formula, equation
from poker_desk.calculator.receipts.receipt import Step
from poker_desk.maths.bags.problem import End, Problem
from poker_desk.maths.bags.things import Bag
from poker_desk.maths.bags.tree import Branch, Path, tree_of
from poker_desk.maths.bags.unknown import LARGEST_X, possible_x

Polynomial = tuple[int, ...]  # The multiples of 1, x, x², …


@dataclass(frozen=True)
class UnknownTree(NamedTree):
    """A tree with x on it. It is grown at a value of x that leaves no branch empty."""

    x: int

    def sides(self, branch: Branch) -> tuple[Polynomial, Polynomial]:
        """The top and bottom of a branch's fraction."""
        steps = [
            sum(part.per_x for group in groups for part in group.parts)
            for groups in ([branch.group], branch.among)
        ]
        top, bottom = branch.chance.ways, branch.chance.total
        return (top - steps[0] * self.x, steps[0]), (bottom - steps[1] * self.x, steps[1])

    def fraction(self, branch: Branch) -> Expression:
        return over(*(written(side, self.problem.experiment.letter) for side in self.sides(branch)))


@dataclass(frozen=True)
class Unknown:
    """A problem with x in its bag, the chance that it is known to have, and each x that fits."""

    problem: Problem
    chance: Fraction
    fits: tuple[int, ...]

    @cached_property
    def tree(self) -> UnknownTree | None:
        experiment, values = self.problem.experiment, possible_x(self.problem.experiment)
        x = values[len(values) // 2]

        def at_x(bag: Bag) -> Bag:
            """Unlike `Bag.with_x`, this keeps `per_x`, from which the branches are written."""
            parts = (replace(part, count=part.count + part.per_x * x) for part in bag.parts)
            return replace(bag, parts=tuple(parts))

        bag, bag2 = at_x(experiment.bag), experiment.bag2 and at_x(experiment.bag2)
        grown = replace(self.problem, experiment=replace(experiment, bag=bag, bag2=bag2))
        branches = tree_of(grown)
        return UnknownTree(grown, branches, Lines(grown), x) if branches else None


def written(polynomial: Polynomial, letter: str = "x") -> Expression:
    """Write a polynomial from its highest power, unless that would start a line with a minus.

    >>> [str(written(each)) for each in [(-28, -17, 3), (20, -1), (0, 0)]]
    ['3x^2 − 17x − 28', '20 − x', '0']
    """
    terms = [(power, times) for power, times in enumerate(polynomial) if times]
    if terms and terms[-1][1] > 0:
        terms.reverse()
    total = None
    for power, times in terms:
        term = raised(words(letter), power) if power else as_expression(abs(times))
        if power and abs(times) > 1:
            term = multiply(abs(times), term, sign="")
        if total:
            total = add(total, term) if times > 0 else subtract(total, term)
        else:
            total = term if times > 0 else negative(term)
    return total or as_expression(0)


def _times(one: Polynomial, other: Polynomial) -> Polynomial:
    return _sum((0,) * power + tuple(a * b for b in other) for power, a in enumerate(one))


def _sum(polynomials: Iterable[Polynomial]) -> Polynomial:
    return tuple(map(sum, zip_longest(*polynomials, fillvalue=0)))


def _cleared(tree: UnknownTree, chance: Fraction) -> Polynomial:
    """The equation with its fractions multiplied out, and everything on one side."""
    wanted = tree.ending_in(End.COUNTS)
    allowed = tree.ending_in(End.COUNTS, End.FAILS) if tree.problem.given else [Path(())]

    def bottoms(path: Path) -> Counter[Polynomial]:
        return Counter(tree.sides(branch)[1] for branch in path.branches)

    common = reduce(or_, map(bottoms, [*wanted, *allowed]))

    def top(path: Path, times: int) -> Polynomial:
        tops = [tree.sides(branch)[0] for branch in path.branches]
        return reduce(_times, [*tops, *(common - bottoms(path)).elements()], (times,))

    left = [top(path, chance.denominator) for path in wanted]
    cleared = _sum([*left, *(top(path, -chance.numerator) for path in allowed)])
    leading = next((times for times in reversed(cleared) if times), 1)
    # Dividing is the last step of a linear equation, so there it is left to do.
    common_factor = gcd(*cleared) if any(cleared[2:]) else 1
    factor = common_factor * (1 if leading > 0 else -1)
    return tuple(times // factor for times in cleared)


def solved(unknown: Unknown) -> list[Step]:
    """The steps from the known chance to the value of x."""
    tree, chance, fits = unknown.tree, unknown.chance, unknown.fits
    letter = unknown.problem.experiment.letter
    found = equation(words(letter), fits[0])
    if len(fits) == 1:
        which = "Only one whole number fits the bag."
    elif len(fits) <= 4:
        which = f"The whole numbers that fit are {listed(map(count, fits))}. Take the smallest."
    else:
        which = "Many whole numbers fit. Take the smallest."
    if not tree:
        text = f"The desk tries each {letter} up to {LARGEST_X:,}, to get {ratio(chance)}."
        return [Step(f"{text} {which}", found)]

    def added(*endings: End) -> Expression:
        paths = tree.ending_in(*endings)
        return add(*(multiply(*map(tree.fraction, path.branches)) for path in paths))

    left = added(End.COUNTS)
    if tree.problem.given:
        left = divide(in_brackets(left), in_brackets(added(End.COUNTS, End.FAILS)))
    text = f"Write the probability with {letter} in it, and set it equal to the known one."
    steps = [Step(text, Formula((left, as_expression(chance)), ("=",)))]
    wanted, cleared = tree.ending_in(End.COUNTS), _cleared(tree, chance)
    if len(wanted) == 1 and not tree.problem.given:
        tops, bottoms = zip(*map(tree.sides, wanted[0].branches), strict=True)
        sides = (
            multiply(*[times] * (times != 1), *(written(each, letter) for each in factors))
            for times, factors in ((chance.denominator, tops), (chance.numerator, bottoms))
        )
        steps.append(
            Step("Multiply both sides by the denominators.", Formula(tuple(sides), ("=",)))
        )
    if max(map(abs, cleared)) < 10**12:
        steps += _simplified(cleared, fits[0], letter)
    return [*steps, Step(f"Solve it. {which}", found)]


def _simplified(cleared: Polynomial, root: int, letter: str) -> list[Step]:
    """The equation with no fractions, and its factors if it is a quadratic."""
    degree = max((power for power, times in enumerate(cleared) if times), default=0)
    if degree == 1 and cleared[1] > 1:
        text = f"Multiply out, and gather the {letter} terms on one side."
        return [Step(text, equation(written((0, cleared[1]), letter), -cleared[0]))]
    if degree < 2:
        return []
    text = "Multiply out, and gather everything on one side."
    steps = [Step(text, equation(written(cleared, letter), 0))]
    if degree == 2:
        other = (cleared[1] + cleared[2] * root, cleared[2])
        factors = multiply(written((-root, 1), letter), written(other, letter))
        steps.append(Step("Factorise it.", equation(factors, 0)))
    return steps
