"""Words the lines of a derivation as steps, each with its rule's name and a labelled sum."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from poker_desk.calculator.explaining.facts.derivation import Line, Source
from poker_desk.calculator.explaining.facts.notation import Notation
from poker_desk.calculator.explaining.facts.rules import LETTER, ONE, ZERO, Law, Rule, Rules
from poker_desk.calculator.receipts.expressions import (
    Expression,
    add,
    as_expression,
    divide,
    multiply,
    over,
    subtract,
    words,
)
from poker_desk.calculator.receipts.formulas import Formula, equation
from poker_desk.calculator.receipts.receipt import Step
from poker_desk.maths import Chance
from poker_desk.maths.bags.logic import Not
from poker_desk.maths.facts.stated import ALL, Unknown

LONGEST_NAMED = 64  # Characters. A longer sum is in numbers alone, but for the addition rule.

# What each law says when it gives the quantity on its left, and when it gives one on its right.
SAYINGS = {
    Law.ADDITION: (
        "The addition rule: add the events, and take off the overlap, which was counted twice.",
        "Rearrange the addition rule.",
    ),
    Law.OPPOSITE: ("An event and its opposite add up to 1.",) * 2,
    Law.OUTCOMES: ("Exactly one of the outcomes happens, so they add up to 1.",) * 2,
    Law.BRANCHES: ("The branches from one point add up to 1.",) * 2,
    Law.EXCLUSIVE: (
        "The events are mutually exclusive, so add them.",
        "The events are mutually exclusive, so they add up. Take away what is known.",
    ),
    Law.PARTS: (
        "Add the parts, which do not overlap.",
        "{whole} is the sum of its parts, so take away those that are known.",
    ),
    Law.NO_DIFFERENCE: ("The events are independent, so the condition makes no difference.",) * 2,
    Law.INDEPENDENT: (
        "The events are independent, so multiply.",
        "Independent events multiply, so divide to find the missing one.",
    ),
    Law.MULTIPLICATION: (
        "The multiplication rule: multiply along the path.",
        "Rearrange the multiplication rule.",
    ),
}
COUNTING = {
    Law.OPPOSITE: (
        "The parts add up to the total.",
        "To count the opposite, take away from the total.",
    ),
    Law.OUTCOMES: ("The parts add up to the total.", "Take the others from the total."),
    Law.MULTIPLICATION: (
        "Multiply the size of the group by the probability.",
        "Divide by the probability to find the size of the whole group.",
    ),
}
THREE_EVENTS = "The addition rule for three: add each, take off each pair, and put back all three."
OVERLAP = "The addition rule, rearranged: the overlap is what gets counted twice."
OPPOSITES_TOO = "That holds for their opposites too."
NEVER_BOTH = "Mutually exclusive events cannot happen together."
PATHS = "Total probability: add the paths that lead to it."
BAYES = "Bayes’ rule: divide the probability of both by the probability of the condition."
CONDITIONAL = "Conditional probability: divide the probability of both by that of the condition."
OUT_OF_ALL = "Divide by the total."
ESTIMATE = "Estimate the probability by the relative frequency: how often, out of all the tries."
OUT_OF_SOME = "Only those that fit the condition count, so divide by their number."
AGAIN = "Use the same rule again."
TOGETHER = (
    "No one rule gives this. Each fact is an equation in the regions, and no region can be"
    " negative. Solve the equations together."
)


class Writer:
    """Writes the steps of some lines, whose quantities are named in `rules`."""

    def __init__(self, rules: Rules, notation: Notation, letter: str, are_tries: bool) -> None:
        """`letter` is the one that is asked for. Counts that `are_tries` give only an estimate."""
        self.rules, self.notation, self.letter, self.are_tries = rules, notation, letter, are_tries

    def steps(self, goals: Sequence[Line]) -> list[Step]:
        lines = [*dict.fromkeys(line for goal in goals for line in goal.steps)]
        # A pupil fills in the missing branches before multiplying along any.
        lines[:-1] = sorted(lines[:-1], key=_is_a_first_step, reverse=True)
        steps = [step for line in lines for step in self._steps(line)]
        again = (replace(b, text=AGAIN) if a.text == b.text else b for a, b in pairwise(steps))
        return [*steps[:1], *again]

    def label(self, line: Line) -> Expression:
        quantity = line.quantity
        if quantity == LETTER:
            return words(self.letter)
        if quantity in (ONE, ZERO):
            return self.number(line)
        event, given = self.rules.names[quantity]
        write = self.notation
        return words(write.chance(event, given) if quantity.whole else write.count(event))

    def number(self, line: Line) -> Expression:
        """The value of a line. A stated fraction is not reduced."""
        top, _, bottom = line.written.partition("/")
        if top.isdecimal() and bottom.isdecimal() and int(top) <= int(bottom):
            return as_expression(Chance(int(top), int(bottom)))
        return self.notation.number(line.value)

    def _steps(self, line: Line) -> Iterator[Step]:
        by, value = line.by, self.number(line)
        if isinstance(by, Rule) and line.gap:
            yield from self._solving(line, by, line.gap)
        elif isinstance(by, Rule):
            yield self._step(line, by)
        elif by is Source.LET:
            text = f"No rule gives {self.label(line)} straight away, so call it {value}."
            yield Step(text, equation(self.label(line), value))
        elif by is Source.SUBSTITUTED and (gap := line.inputs[1].gap):
            lettered, letter = line.inputs
            put_in = self.notation.number(lettered.value, self.number(letter))
            sides = self.label(line), self.number(lettered), put_in, value
            yield Step(f"Put in the value of {gap.letter}.", equation(*sides))
        else:
            yield Step(TOGETHER, equation(self.label(line), value))

    def _step(self, line: Line, rule: Rule) -> Step:
        """Apply a rule: in names, then in numbers, and then what that comes to."""
        names = self._sum(line, rule, [*map(self.label, line.inputs)])
        sums = [self._sum(line, rule, [*map(self.number, line.inputs)])]
        if rule.law is Law.ADDITION or len(names.text) <= LONGEST_NAMED:
            sums.insert(0, names)
        formula = equation(self.label(line), *sums, self.number(line))
        return Step(self._saying(line, rule), formula)

    def _sum(self, line: Line, rule: Rule, terms: Sequence[Expression]) -> Expression:
        """Join a line's inputs, of which those across the rule from it come first."""
        on_left = line.quantity in rule.left
        across = len(rule.right if on_left else rule.left)
        first, rest = terms[:across], terms[across:]
        if not rule.is_product:
            if rule.law is Law.ADDITION and on_left and len(first) == 4:
                return add(subtract(add(*first[:3]), *rest), first[3])
            return subtract(add(*first), *rest)
        if on_left:
            return multiply(*first)
        whole = all(term.exact is not None and term.value.denominator == 1 for term in terms)
        return (over if whole and line.quantity.whole else divide)(first[0], multiply(*rest))

    def _saying(self, line: Line, rule: Rule) -> str:
        law, quantity = rule.law, line.quantity
        gives_left = quantity in (rule.left[0], LETTER)
        counts = any(not each.whole and each.part > 0 for each in rule.left)
        laws = [each.by.law for each in line.inputs if isinstance(each.by, Rule)]
        if law is Law.ADDITION and gives_left and len(rule.right) > 2:
            return THREE_EVENTS
        if law is Law.ADDITION and quantity in rule.left[1:] and len(rule.right) == 2:
            return OVERLAP
        if rule.right == (ZERO,):
            return NEVER_BOTH
        if law is Law.PARTS and gives_left and Law.MULTIPLICATION in laws and not counts:
            return PATHS
        if law is Law.MULTIPLICATION and quantity == rule.right[1]:
            if counts and self.rules.names[quantity].given != ALL:
                return OUT_OF_SOME
            if counts:
                return ESTIMATE if self.are_tries else OUT_OF_ALL
            both = line.inputs[0].by
            return BAYES if isinstance(both, Rule) and both.law is law else CONDITIONAL
        saying = ((counts and COUNTING.get(law)) or SAYINGS[law])[not gives_left]
        events = (self.rules.names[each].event for each in rule.right if each.part > 0)
        if law is Law.INDEPENDENT and any(isinstance(each, Not) for each in events):
            return f"{saying} {OPPOSITES_TOO}"
        return saying.format(whole=self.label(Line(rule.left[0], 1)))

    def _solving(self, line: Line, rule: Rule, gap: Unknown) -> Iterator[Step]:
        """Make a rule into an equation, and solve it."""
        left, right = line.inputs[: len(rule.left)], line.inputs[len(rule.left) :]

        def written(write: Callable[[Line], Expression]) -> Formula:
            whole, *overlaps = map(write, left)
            joined = (multiply if rule.is_product else add)(*map(write, right))
            return equation(subtract(joined, *overlaps), whole)

        named = str(written(self.label))
        how = f"So {named}, which" if len(named) <= LONGEST_NAMED else "That"
        yield Step(f"{self._saying(line, rule)} {how} makes an equation.", written(self.number))
        times, plus = (gap.times, -gap.plus) if gap.times > 0 else (-gap.times, gap.plus)
        letter, number = gap.letter, self.notation.number
        text = f"Collect the terms in {letter} on one side, and the numbers on the other."
        yield Step(text, equation(number(Unknown(times, 0, letter)), number(plus)))
        if times != 1:
            sides = words(letter), divide(number(plus), number(times)), self.number(line)
            yield Step(f"Divide to find {letter}.", equation(*sides))


def _is_a_first_step(line: Line) -> bool:
    is_from_one = isinstance(line.by, Rule) and line.by.left == (ONE,)
    return is_from_one and len(line.steps) == 1 and line.quantity != LETTER
