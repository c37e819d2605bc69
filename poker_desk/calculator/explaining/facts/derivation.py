"""Finds a short way from the stated facts to a quantity, by one rule at a time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from heapq import heappop, heappush
from itertools import count, islice
from math import prod

from propcache import cached_property

from poker_desk.calculator.explaining.facts.notation import Value
from poker_desk.calculator.explaining.facts.rules import (
    LETTER,
    ONE,
    ZERO,
    Law,
    Quantity,
    Rule,
    Rules,
)
from poker_desk.maths.facts.stated import Frequency, Probability, Unknown

MOST_TRIES = 8  # Of a quantity to call x.


class Source(Enum):
    """Where a line comes from, if not from a rule."""

    STATED = auto()
    LET = auto()  # It is called x.
    SUBSTITUTED = auto()  # It was in terms of x, which is now known.
    SOLVER = auto()  # No one rule gives it.


@dataclass(frozen=True, eq=False)
class Line:
    """A quantity with its value, and the lines that it is worked out from."""

    quantity: Quantity
    value: Value
    by: Rule | Source = Source.STATED
    inputs: tuple["Line", ...] = ()
    written: str = ""
    gap: Unknown | None = None  # For a letter: the left of its rule less the right.

    @cached_property
    def steps(self) -> dict["Line", None]:
        """The lines of working that lead to it, in order, and itself."""
        before = {line: None for each in self.inputs for line in each.steps}
        return before if self.by is Source.STATED else before | {self: None}

    @cached_property
    def effort(self) -> int:
        """How hard its own step is to follow. A long sum or a rearranged rule is harder."""
        if not isinstance(self.by, Rule):
            return 10
        rule = self.by
        is_turned = self.quantity not in (rule.left[0], LETTER) and rule.left != (ONE,)
        is_long = rule.law is Law.ADDITION and len(self.inputs) > 4
        return 10 + rule.difficulty + 2 * is_turned + 6 * is_long + len(self.inputs) // 6


Known = dict[Quantity, Line]


def derive(rules: Rules, goals: Sequence[Quantity], name: str = "") -> list[Line]:
    """A line for each goal, which the facts must settle. A letter is used only if need be.

    `name` is the letter that is asked for, if `LETTER` is a goal.
    """
    stated = [Line(ONE, 1), Line(ZERO, 0), *_stated(rules)]
    plain = [line for line in stated if not isinstance(line.value, Unknown)]
    known = _search(rules, plain, goals)
    if any(goal not in known for goal in goals):
        for lettered in _letters(rules, stated, goals, known, name):
            found = _search(rules, [*plain, *lettered], [LETTER])
            if letter := found.get(LETTER):
                lines = [*plain, *lettered, *letter.steps]
                known = _search(rules, [_substituted(line, letter) for line in lines], goals)
                break
    return [known.get(goal) or _by_solver(rules, goal, name) for goal in goals]


def _stated(rules: Rules) -> Iterator[Line]:
    for fact in rules.facts.stated:
        if isinstance(fact, Probability):
            yield Line(rules.chance(fact.event, fact.given), fact.value, written=fact.written)
        elif isinstance(fact, Frequency) and rules.counting:
            yield Line(rules.size(fact.event), fact.value)


def _letters(
    rules: Rules, stated: Sequence[Line], goals: Sequence[Quantity], known: Known, name: str
) -> Iterator[list[Line]]:
    """Ways to bring in a letter: the facts' own, or else x for a quantity that is not known."""
    for letter in [name] if name else rules.facts.letters:
        yield [line for line in stated if getattr(line.value, "letter", "") == letter]
    if not name:
        free = next(letter for letter in "xyzwk" if letter not in rules.facts.letters[:4])
        sizes = (rules.size(event) for event in [*rules.cubes.values()][1:])
        unknown = (each for each in dict.fromkeys([*goals, *sizes]) if each not in known)
        for quantity in islice(unknown, MOST_TRIES):
            yield [Line(quantity, Unknown(letter=free), Source.LET)]


def _substituted(line: Line, letter: Line) -> Line:
    """The same line without its letter, whose value is now known."""
    if not isinstance(value := line.value, Unknown):
        return line
    assert not isinstance(letter.value, Unknown)
    number = value.times * letter.value + value.plus
    return Line(line.quantity, number, Source.SUBSTITUTED, (line, letter))


def _by_solver(rules: Rules, goal: Quantity, name: str) -> Line:
    facts = rules.facts
    if goal == LETTER:
        value = facts.value_of(name)
    else:
        value = facts.share(*goal) if goal.whole else facts.count(rules.names[goal].event)
    assert value is not None
    return Line(goal, value, Source.SOLVER)


def _search(rules: Rules, start: Iterable[Line], goals: Sequence[Quantity]) -> Known:
    """Dijkstra's search, in which a rule gives its last quantity once the others are known."""
    known: Known = {}
    queue: list[tuple[int, int, Line]] = []
    turn, wanted = count(), set(goals[:-1])
    top = Quantity(goals[-1].part, rules.facts.regions.all)  # Of a conditional probability.

    def offer(line: Line | None) -> None:
        if line:
            # A step to another goal, or to the top, has to be taken anyway.
            effort = sum(
                each.effort // (4 if each.quantity in wanted else 1) for each in line.steps
            )
            heappush(queue, (effort, next(turn), line))

    for line in start:
        offer(line)
    while queue and not all(goal in known for goal in goals):
        *_, line = heappop(queue)
        if line.quantity in known:
            continue
        known[line.quantity] = line
        if line.quantity == top != goals[-1]:
            wanted |= {each.quantity for each in line.steps}
        for rule in rules.about.get(line.quantity, ()):
            unknown = [each for each in (*rule.left, *rule.right) if each not in known]
            if len(unknown) == 1:
                offer(_applied(rule, unknown[0], known))
            elif not unknown and LETTER in goals:
                offer(_solved(rule, known))
    return known


def _applied(rule: Rule, wanted: Quantity, known: Known) -> Line | None:
    """Work out one quantity of a rule from the others, unless that is not linear."""
    near, far = (rule.left, rule.right) if wanted in rule.left else (rule.right, rule.left)
    others, across = ([known[each] for each in side if each != wanted] for side in (near, far))
    if not rule.is_product:
        value: Value | None = _difference(across, others)
    elif (divisor := _product(others)) and not isinstance(divisor, Unknown):
        value = _product(across, 1 / Fraction(divisor))
    else:
        return None
    return None if value is None else Line(wanted, value, rule, (*across, *others))


def _solved(rule: Rule, known: Known) -> Line | None:
    """Solve a rule for the letter, if it makes an equation in it."""
    left, right = ([known[each] for each in side] for side in (rule.left, rule.right))
    total = _product(right) if rule.is_product else _difference(right, [])
    gap = None if total is None else _difference(left, [Line(ONE, total)])
    if not isinstance(gap, Unknown):
        return None
    return Line(LETTER, -Fraction(gap.plus) / gap.times, rule, (*left, *right), gap=gap)


def _difference(added: Sequence[Line], taken: Sequence[Line]) -> Value:
    total = Unknown(0, 0)
    for sign, value in [(1, line.value) for line in added] + [(-1, line.value) for line in taken]:
        term = value if isinstance(value, Unknown) else Unknown(0, value, total.letter)
        total = Unknown(total.times + sign * term.times, total.plus + sign * term.plus, term.letter)
    return total if total.times else total.plus


def _product(lines: Sequence[Line], scale: Fraction | int = 1) -> Value | None:
    scale *= prod(line.value for line in lines if not isinstance(line.value, Unknown))
    unknowns = [line.value for line in lines if isinstance(line.value, Unknown)]
    if not unknowns or not scale:
        return scale
    first, *more = unknowns
    return None if more else Unknown(first.times * scale, first.plus * scale, first.letter)
