"""Writes the lines of a working: each labelled, and in the form in which the question was put."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from propcache import cached_property

from poker_desk.calculator.explaining.labels import Labels, numbers_apart
from poker_desk.calculator.explaining.say_experiment import SUCCESS, is_binomial_in
from poker_desk.calculator.receipts import formats
from poker_desk.calculator.receipts.expressions import (
    Term,
    add,
    divide,
    shortened,
    shown,
    subtract,
    words,
)
from poker_desk.calculator.receipts.formats import LONG, Exact, Shown, in_full, rounded
from poker_desk.calculator.receipts.formulas import Ending, Formula, comes_to, equation
from poker_desk.calculator.receipts.receipt import LONGEST_HEADLINE, Figure, Step
from poker_desk.maths.bags.clauses import Count, Different, Event, Every, Same
from poker_desk.maths.bags.logic import Not, leaves, with_leaves
from poker_desk.maths.bags.predicates import Compare, Has, Sign, Test
from poker_desk.maths.bags.problem import quotient
from poker_desk.maths.chance import Chance
from poker_desk.reading.plain import plain, unbracketed
from poker_desk.reading.scene import BOTH, REST, Scene

LONGEST_LABEL = 30  # A line cannot break inside one.
SHORT_TOTAL = 10_000
_TURNED: dict[Sign, Sign] = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}


def as_test(event: "Event | None") -> "Test | None":
    """What an event asks of a single draw, if it is made of tests alone."""
    if event is None or not all(isinstance(leaf, Every) for leaf in leaves(event)):
        return None
    test: Test = with_leaves(event, lambda clause: clause.test)
    return test


def as_decimal(chance: Exact) -> Shown:
    """Write a probability in full, or else to four significant digits.

    >>> from fractions import Fraction
    >>> as_decimal(Fraction(19, 100)), as_decimal(Fraction(12, 19))
    ('0.19', '0.6316')
    """
    if exact := in_full(chance):
        return exact
    places = 3 - formats.magnitude(formats.as_fraction(chance))
    if places >= 10:
        return formats.number(chance)
    below_one = (formats.decimal(chance, n) for n in range(places, 10) if rounded(chance, n) < 1)
    return next(below_one, formats.NEARLY_ALL)


def easier_to_read(event: str) -> str:
    """Leave out brackets that only the desk's reader needs, and keep numbers apart.

    >>> [easier_to_read(each) for each in ("total is (at least 9)", "not (both red)", "2 6s")]
    ['total is at least 9', 'not both red', 'two 6s']
    >>> easier_to_read("first is (red or blue)")
    'first is (red or blue)'
    """
    needless = r"\b(is|both|all|not(?= \((?:both|all) )) \(((?:(?! and | or )[^()])+)\)"
    return numbers_apart(re.sub(needless, r"\1 \2", event))


class Lines(Labels):
    """Labels and writes the probabilities of one problem."""

    @cached_property
    def in_decimals(self) -> bool:
        bags = self.problem.experiment.bags
        return all(bag.shares and bag.notation.shares != "fractions" for bag in bags)

    def _name(self, event: Event, otherwise: str) -> str:
        experiment, name = self.problem.experiment, otherwise
        if isinstance(event, Count) and (bound := self._binomial_bound(event)):
            name = bound
        elif experiment.length == 1 and (test := as_test(event)):
            name = self.test(test)
        else:
            with suppress(TypeError):
                name = easier_to_read(unbracketed(plain(event, experiment), Scene(experiment)))
        if len(name) > LONGEST_LABEL:  # On this desk, a number alone means exactly that many.
            name = name.replace("exactly ", "")
        return name if len(name) <= LONGEST_LABEL else otherwise

    def _binomial_bound(self, event: Count) -> str:
        """Name a number of successes as a book does: X ≤ 2."""
        wanted, is_binomial = event.wanted, is_binomial_in(self.problem.experiment)
        if not (is_binomial and isinstance(wanted, Compare)):
            return ""
        sign, value = wanted.sign.replace("<=", "≤").replace(">=", "≥"), wanted.value
        if event == Count(Has("failure"), wanted) and value <= self.problem.experiment.draws:
            mirrored = sign.translate(str.maketrans("<>≤≥", "><≥≤"))
            return f"X {mirrored} {self.problem.experiment.draws - value}"
        return f"X {sign} {value}" if event == Count(Has(SUCCESS), wanted) else ""

    @cached_property
    def event(self) -> str:
        """A short name for the event, to stand in P(…)."""
        return self._name(self.problem.event, "event")

    @cached_property
    def given(self) -> str:
        return self._name(self.problem.given, "condition") if self.problem.given else ""

    def _joined(self, joint: str) -> str:
        if len(self.event + self.given) > LONGEST_LABEL:
            return f"event {joint} condition"
        is_mixed = joint == "and" and " or " in self.event + self.given
        return "event and condition" if is_mixed else f"{self.event} {joint} {self.given}"

    @property
    def both(self) -> str:
        return self._joined("and")

    @property
    def asked(self) -> str:
        """The name of the event, with any condition."""
        return self._joined("|") if self.given else self.event

    @property
    def opposite(self) -> str:
        match self.problem.event:
            case Not(part):
                return self._name(part, "opposite")
            case Different(feature, places=()) if self.problem.experiment.length == 2:
                return self._name(Same(feature), "opposite")
            case Count(_, Compare(sign, value)) as some if sign != "=":
                wanted = (
                    Compare("=", 0) if (sign, value) == (">=", 1) else Compare(_TURNED[sign], value)
                )
                return self._name(replace(some, wanted=wanted), "opposite")
        return "opposite"

    def written(self, chance: Exact) -> Term:
        """Give a probability to put in a sum: as a decimal, if that is the form and it is exact."""
        return shown(chance, as_decimal) if self.in_decimals and in_full(chance) else chance

    def found(self, name: str, chance: Chance) -> Term:
        """Give the result of an earlier line, or its label if it cannot be written out exactly."""
        is_written = in_full(chance) if self.in_decimals else chance.total < LONG
        return self.written(chance) if is_written else words(f"P({name})")

    def short(self, chance: Chance) -> str:
        """Write a probability for a picture or a table."""
        if chance.total < SHORT_TOTAL and not self.in_decimals:
            return formats.ratio(chance)
        text = as_decimal(chance)
        return f"≈ {text}" if text.is_rounded else text

    def figure(self, label: str, chance: Chance) -> Figure:
        figure, lowest = Figure.fraction(label, chance), chance.fraction
        is_long = lowest.denominator >= LONGEST_HEADLINE
        if self.in_decimals:
            exact = () if is_long or lowest.denominator == 1 else (f"= {formats.ratio(lowest)}",)
            detail = exact or (formats.equals_percent(chance),)
            return replace(figure, text=as_decimal(chance), detail=detail)
        return replace(figure, detail=(formats.one_in(chance),)) if is_long else figure

    def line(self, name: str, chance: Exact, *sums: Term, last: bool = True) -> Formula:
        """Write P(name) = a sum = its result. Only the `last` line is put in lowest terms."""
        label = words(f"P({name})")
        if not self.in_decimals:
            ending = Ending.AS_FRACTION if last else Ending.COUNTED
            return comes_to(chance, label, *sums, ending=ending)
        lowest = formats.as_fraction(chance)
        exact = [lowest] if not in_full(chance) and lowest.denominator < SHORT_TOTAL else []
        return equation(label, *sums, *exact, shown(chance, as_decimal))

    def answer(self, chance: Chance, *sums: Term) -> Formula:
        return self.line(self.asked, chance, *sums)

    def from_one(self, opposite: Chance) -> Step:
        """Find the answer from the probability of its opposite."""
        taken = subtract(1, self.found(self.opposite, opposite))
        text = "That is the opposite, or complement, of what is asked. So take it from 1."
        return Step(text, self.answer(opposite.complement, taken))

    def divided(self, both: Chance, condition: Chance) -> Step:
        """Give the last step of a question with a condition."""
        written = divide(self.found(self.both, both), self.found(self.given, condition))
        text = "Divide the probability of both by the probability of the condition."
        return Step(text, self.answer(quotient(both, condition), written))

    def rest_steps(self, variable: str = "") -> Iterator[Step]:
        """Find any count or probability that the question leaves to be worked out.

        `variable` starts the label of a probability, as “X = ” does in P(X = 2).
        """
        for bag in self.problem.experiment.bags:
            if len(bag.parts) == 4 and bag.parts[3].thing.name == BOTH:
                first, second, neither, both = (part.count for part in bag.parts)
                text = "The two groups and those in neither come to too many, as those in both are"
                overlap = subtract(add(first + both, second + both, neither), bag.size)
                yield Step(f"{text} counted twice.", equation(words("both"), overlap, both))
            others = [part for part in bag.parts if part.thing != bag.notation.rest]
            if not (rest := bag.notation.rest) or not others or bag.has_unknown:
                continue
            left = bag.size - sum(part.count for part in others)
            is_opposite = rest.name == REST and len(others) == 1
            name = f"not {others[0].thing.name}" if is_opposite else rest.name
            if bag.shares:
                known = add(*shortened([Chance(p.count, bag.size) for p in others], self.written))
                line = self.line(
                    variable + name, Chance(left, bag.size), subtract(1, known), last=False
                )
                yield Step("The probabilities add up to 1.", line)
            else:
                taken = subtract(bag.size, add(*shortened(others, lambda part: part.count)))
                text = f"The rest are {rest.plural or name}."
                yield Step(text, equation(words("rest"), taken, left))
