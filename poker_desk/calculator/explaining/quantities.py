"""Explains a random variable: what it is, its distribution, its mean and its variance."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from math import isqrt

from propcache import cached_property

from poker_desk.calculator.explaining.drawings.grid import OutcomeGrid, outcomes_of
from poker_desk.calculator.explaining.lines import Lines
from poker_desk.calculator.explaining.say_event import Sayer
from poker_desk.calculator.explaining.say_experiment import SUCCESS, is_binomial_in
from poker_desk.calculator.explaining.working import Working
from poker_desk.calculator.receipts import formats
from poker_desk.calculator.receipts.expressions import (
    Expression,
    Shape,
    Term,
    add,
    as_expression,
    divide,
    in_brackets,
    multiply,
    power,
    shortened,
    shown,
    subtract,
    words,
)
from poker_desk.calculator.receipts.formulas import SHORT_FRACTION, Formula, equation
from poker_desk.calculator.receipts.receipt import Figure, Step
from poker_desk.maths.bags.clauses import Count, Event, Measure, Score
from poker_desk.maths.bags.logic import Or
from poker_desk.maths.bags.predicates import Compare, Has
from poker_desk.maths.bags.problem import Problem
from poker_desk.maths.bags.quantities import NumberOf, Prizes, Profit, Until, Variable, event_that
from poker_desk.maths.bags.things import Number
from poker_desk.maths.chance import Chance

MOST_WORKED = 5  # Values whose probabilities have a line each.
MOST_LISTED = 6  # The same, for a wait or an extreme.
MOST_SUMMED = 12
SYMBOLS = ("£", "$", "€", "₹")
EXPECTED = words("expected")
MEAN, VARIANCE = words("E(X)"), words("Var(X)")


class VariableWorking:
    """The working for a variable whose values are in a `unit`, such as “£”.

    >>> from poker_desk.maths import Bag, Experiment, Has
    >>> reds = Variable(Experiment(Bag.of(red=1, blue=2), 12, replace=True), NumberOf(Has("red")))
    >>> print(VariableWorking(reds).mean_steps[-1].formula)
    E(X) = 12 × 1/3 = 4
    """

    def __init__(self, variable: Variable, unit: str = "") -> None:
        self.variable, self.unit, self.found = variable, unit, variable.distribution
        self.experiment, quantity = variable.experiment, variable.quantity
        self.profit = quantity if isinstance(quantity, Profit) else None
        self.paid = quantity.paid if isinstance(quantity, Profit) else quantity
        self.labels = Lines(Problem(self.experiment, self._any_event(), variable.given))
        self.is_wait = isinstance(self.paid, Until)
        self.sayer = Sayer(self.experiment)
        self.letter = "X"  # What stands for it in a formula.

    def _any_event(self) -> Event:
        """An event that makes the same tests, so that they have names."""
        match self.paid:
            case NumberOf(test) | Until(test):
                return Count(test, Compare(">=", 1))
            case Prizes(amounts):
                return Or(tuple(event for _, event in amounts))
        return Score(Measure.TOTAL, Compare(">=", 1))

    @cached_property
    def name(self) -> str:
        """What X is, as words that follow “the”."""
        match self.variable.quantity:
            case NumberOf(test):
                return f"number of {self.labels.those(test)}"
            case Until():
                return f"number of {self.sayer.goes} that it takes"
            case Profit(is_organisers=is_organisers):
                return "organiser’s profit" if is_organisers else "player’s profit"
            case Prizes():
                return "prize"
            case _ if self.experiment.length == 1:
                return "value"
            case Measure.HIGHEST | Measure.LOWEST as measure:
                return f"{measure} number"
        return str(self.variable.quantity)

    @property
    def is_named(self) -> bool:
        """Whether the setting already calls it X, as in P(X = 1) = 0.4."""
        if is_binomial_in(self.experiment) and self.experiment.draws > 1:
            return self.variable.quantity == NumberOf(Has(SUCCESS))
        return self.experiment.bag.shares and self.name == "value"

    @cached_property
    def grid(self) -> OutcomeGrid | None:
        """The sample space, if X is a measure of two draws."""
        if not isinstance(self.paid, Measure) or self.variable.given:
            return None
        grid = outcomes_of(Problem(self.experiment, Score(self.paid, Compare(">=", 1))))
        return grid and grid.unmarked

    @property
    def rules(self) -> str:
        """Say what is paid, or when the draws stop."""
        said = []
        if isinstance(paid := self.paid, Until):
            how = f"draw {'with' if self.experiment.replace else 'without'} replacement"
            verb = "keep trying" if self.experiment.bag.unchanging else how
            said.append(f"You {verb} until the result is {self.sayer.test(paid.test)}.")
        elif isinstance(paid, Prizes):
            each = [f"{self.amount(n)} if {self.sayer.event(event)}" for n, event in paid.amounts]
            last = self.amount(paid.otherwise) if paid.otherwise else "nothing"
            said.append(f"The prize is {', '.join(each)}, and otherwise {last}.")
        elif self.profit:
            unpriced = VariableWorking(replace(self.variable, quantity=paid))
            said.append(f"That {unpriced.name} is the prize.")
        if self.profit and self.profit.price:
            said.append(f"It costs {self.amount(self.profit.price)} to play.")
        return " ".join(said)

    def amount(self, value: Number) -> str:
        """Write a value with its unit. One that is not exact in pence is rounded."""
        if self.unit in SYMBOLS:
            return formats.money(value, self.unit)
        return f"{_in_full(value)}{self.unit}"

    def written(self, value: Number) -> Expression:
        """Write a number in the form of the question: as a decimal or as a fraction."""
        if (self.unit or self.labels.in_decimals) and formats.in_full(value):
            return _in_full(value)
        is_short = value.denominator < SHORT_FRACTION
        return as_expression(value) if is_short else shown(value, formats.number)

    def figure(self, label: str, value: Fraction, has_unit: bool = True) -> Figure:
        """Make a figure in the form of the question, with any other form in the small print."""
        exact, rounded = str(self.written(value)), formats.in_full(value) or formats.number(value)
        if self.unit and has_unit:
            is_exact = (value * 100).denominator == 1
            detail = () if is_exact else (f"{exact}, before rounding",)
            return Figure.number(label, value, *detail, text=self.amount(value))
        detail = () if exact == rounded else (f"{'≈' if rounded.is_rounded else '='} {rounded}",)
        return Figure.number(label, value, *detail, text=exact)

    @property
    def deviation(self) -> str:
        """The standard deviation with its sign: exact, or to three significant digits or more."""
        scale, variance = 10**30, self.found.variance
        root = Fraction(isqrt(int(variance * scale**2)), scale)
        if root**2 == variance and (exact := formats.in_full(root)):
            return f"= {exact}"
        return f"≈ {formats.decimal(root, max(2 - formats.magnitude(root or variance), 2))}"

    @property
    def root_step(self) -> Step:
        variance = self.written(self.found.variance)
        root = f"√{variance if variance.shape is Shape.NUMBER else in_brackets(variance)}"
        said = f"{'≈' if variance.is_rounded else '='} {root} {self.deviation}"
        return Step(f"Take the square root of the variance. Standard deviation {said}.")

    def line(self, label: Expression, value: Number, *sums: Term) -> Formula:
        """Write a label, its sums and their value. A mean of money ends as an amount."""
        ends = [self.written(value)]
        if self.unit in SYMBOLS and label in (MEAN, EXPECTED):
            money = shown(value, lambda each: formats.money(each, self.unit))
            ends = [*ends, money] if money.is_rounded else [money]
        return equation(label, *sums, *ends)

    @cached_property
    def one_draw(self) -> "VariableWorking | None":
        """The working for one draw, if X is a sum of independent draws, or a long count."""
        experiment, quantity = self.experiment, self.variable.quantity
        if experiment.puts_back(1):
            is_sum = isinstance(quantity, NumberOf) or quantity is Measure.TOTAL
        else:
            is_sum = isinstance(quantity, NumberOf) and len(self.found.chances) > MOST_WORKED
        if not is_sum or experiment.draws == 1 or experiment.bag2 or self.variable.given:
            return None
        return VariableWorking(Variable(replace(experiment, draws=1), quantity), self.unit)

    @cached_property
    def mean_steps(self) -> list[Step]:
        let, mean, draws = f"Let X be the {self.name}.", self.found.mean, self.experiment.draws
        if self.found.is_endless:
            text = f"{let} The tries are independent, so X is geometric, with p = {self._p}."
            return [Step(f"{text} Its mean is 1 ÷ p.", self.line(MEAN, mean, divide(1, self._p)))]
        if not (one := self.one_draw):
            text = "Multiply each value by its probability, and add."
            if isinstance(self.variable.quantity, Prizes):
                text += " This mean is the fair price to play."
            steps = [*self._probabilities(), *self._profits()]
            steps.append(Step(text, self._summed(MEAN, mean, 1)))
            return steps if self.is_named else [Step(let), *steps]
        scaled = self.line(MEAN, mean, multiply(draws, self.written(one.found.mean)))
        if isinstance(self.paid, NumberOf):
            text = f"The tries are independent and alike, so X ~ B({draws:,}, {self._p})."
            if not self.experiment.puts_back(1):
                text = f"X is hypergeometric: taken alone, each draw counts with p = {self._p}."
            return [
                Step(text if self.is_named else f"{let} {text}"),
                Step("Its mean is n × p.", scaled),
            ]
        text = f"{let} For one result, Y, multiply each value by its probability, and add."
        return [
            Step(text, one._summed(words("E(Y)"), one.found.mean, 1)),
            Step(f"X is the sum of {draws:,} such results, and their means add.", scaled),
        ]

    @cached_property
    def variance_steps(self) -> list[Step]:
        """The steps that follow those for the mean."""
        variance, draws, one = self.found.variance, self.experiment.draws, self.one_draw
        if self.found.is_endless:
            each = divide(subtract(1, self._p), power(self._p, 2))
            return [Step("Its variance is (1 − p) ÷ p².", self.line(VARIANCE, variance, each))]
        if not one:
            return self.spread("X")
        if isinstance(self.paid, NumberOf):
            text, size = "Its variance is n × p × (1 − p)", self.experiment.bag.size
            each = multiply(draws, self._p, self.written(1 - self._p.value))
            if not self.experiment.puts_back(1):
                text += f" × (N − n)/(N − 1), as the draws are from N = {size:,}"
                each = multiply(each, Chance(size - draws, size - 1))
            return [Step(f"{text}.", self.line(VARIANCE, variance, each))]
        scaled = self.line(VARIANCE, variance, multiply(draws, self.written(one.found.variance)))
        text = "The results are independent, so their variances add too."
        return [*one.spread("Y"), Step(text, scaled)]

    @property
    def _p(self) -> Expression:
        return self.written(self.one_draw.found.mean if self.one_draw else 1 / self.found.mean)

    def spread(self, x: str) -> list[Step]:
        """Find the mean of the squares and then the variance, with the letter `x`."""
        found, square = self.found, words(f"E({x}²)")
        pairs = (
            (square, in_brackets(words(f"E({x})"))),
            map(self.written, (found.mean_square, found.mean)),
        )
        gaps = (subtract(squares, power(mean, 2)) for squares, mean in pairs)
        line = self.line(words(f"Var({x})"), found.variance, *(g for g in gaps if not g.is_rounded))
        text = f"For {square}, square each value, multiply by its probability, and add."
        first = Step(text, self._summed(square, found.mean_square, 2))
        return [first, Step("For the variance, take away the square of the mean.", line)]

    def _summed(self, label: Expression, total: Fraction, times: int) -> Formula:
        def term(value: Number) -> Expression:
            base = _in_full(value) if times == 1 else power(_in_full(value), times)
            name = f"{self.letter} = {_in_full(value)}"
            return multiply(base, self.labels.found(name, self.chance(value)))

        terms = shortened(list(self.found.chances), term, MOST_SUMMED)
        return self.line(label, total, add(*terms))

    def chance(self, value: Number) -> Chance:
        """The probability of a value, in lowest terms if a line of the working ends so."""
        chance = self.found.chances[value]
        return Chance(*chance.fraction.as_integer_ratio()) if self._has_lines else chance

    @property
    def _has_lines(self) -> bool:
        """Whether the probability of each value is worked out in a line of its own."""
        values = len(self.found.chances)
        if isinstance(self.variable.quantity, NumberOf | Measure):
            return self.experiment.length > 1 and values <= MOST_WORKED
        return isinstance(self.paid, Prizes) or (self.is_wait and values <= MOST_LISTED)

    def _probabilities(self) -> Iterator[Step]:
        """Find the probability of each value, unless it was given or there are many."""
        paid, quantity, given = self.paid, self.variable.quantity, self.variable.given
        if given and self._has_lines and self.experiment.length > 1:
            text = "Start with the probability of the condition, to divide by in the next lines."
            yield Step(text, Working(Problem(self.experiment, given)).in_one_line())
        if isinstance(paid, Prizes):
            yield from self._prizes(paid)
        elif self.experiment.length == 1 and not self.is_wait:
            yield from self.labels.rest_steps("X = " if self.name == "value" else "")
        elif isinstance(quantity, Until) and self._has_lines:
            yield from self._waits()
        elif quantity in (Measure.HIGHEST, Measure.LOWEST) and self._are_alike:
            yield from self._extremes()
        elif isinstance(quantity, NumberOf | Measure) and self._has_lines:
            for at, value in enumerate(self.found.chances):
                lead, x = "Next" if at else "Find each probability. First", _in_full(value)
                working = self._working(event_that(quantity, Compare("=", value)))
                paths = len(working.wanted_paths)
                ways = f", which can happen in {paths} ways" if paths > 1 and not given else ""
                yield Step(f"{lead}, X is {x}{ways}.", working.in_one_line(f"X = {x}"))
        else:
            yield Step("Count the outcomes that give each value. The table has the probabilities.")

    def _prizes(self, prizes: Prizes) -> Iterator[Step]:
        won: list[Term] = []
        for prize, event in prizes.amounts:
            text = f"The prize is {self.amount(prize)} if {self.sayer.event(event)}."
            working = self._working(event)
            yield Step(text, working.in_one_line())
            won.append(self.labels.written(working.problem.chance.fraction))
        if (left := subtract(1, *won)).exact:
            text = f"Otherwise it is {self.amount(prizes.otherwise)}."
            yield Step(text, self.labels.line("anything else", left.value, left))

    def _profits(self) -> Iterator[Step]:
        """Take the price from each prize, or each prize from the price. Of many, show one."""
        if not (profit := self.profit):
            return
        values, turn = list(self.found.chances), -1 if profit.is_organisers else 1
        how = " less the ".join(("prize", "price")[::turn])
        rest = " The table has the other profits." if values[MOST_WORKED:] else ""
        for at, value in enumerate(values[:1] if rest else values):
            prize = profit.price + turn * value
            pair = map(_in_full, (prize, profit.price)[::turn])
            text = f"With a prize of {self.amount(prize)}, the profit is the {how}.{rest}"
            text = f"Do the same for a prize of {self.amount(prize)}." if at else text
            yield Step(text, equation(words("profit"), subtract(*pair), _in_full(value)))

    def _waits(self) -> Iterator[Step]:
        """Without replacement, a wait is some misses and then a hit."""
        size, misses = self.experiment.bag.size, len(self.found.chances) - 1
        for wait, chance in enumerate(self.found.chances.values()):
            path = [Chance(misses - at, size - at) for at in range(wait)]
            product = multiply(*path, Chance(size - misses, size - wait))
            text = f"Or the hit comes after {formats.plural(wait, 'miss', 'misses')}."
            line = self.labels.line(f"X = {wait + 1}", chance.fraction, product)
            yield Step(text if wait else "The first draw may be a hit.", line)

    @property
    def _are_alike(self) -> bool:
        """Whether the draws are independent and from one bag, and there are few values to list."""
        is_plain = not (self.experiment.bag2 or self.variable.given)
        return is_plain and self.experiment.puts_back(1) and len(self.found.chances) <= MOST_LISTED

    def _extremes(self) -> Iterator[Step]:
        """The highest is some value if all are at most that, but not all are below it."""
        is_highest, bag = self.paid is Measure.HIGHEST, self.experiment.bag
        bound, beyond = ("at most", "below") if is_highest else ("at least", "above")
        before: list[Expression] = []
        reached = 0
        for value in sorted(self.found.chances, reverse=not is_highest):
            reached += sum(part.count for part in bag.parts if part.thing.number == value)
            every = power(self.labels.written(Chance(reached, bag.size)), self.experiment.draws)
            x = _in_full(value)
            text = f"X is {x} if all are {bound} {x}, but not all are {beyond} it."
            only = subtract(every, *before)
            line = self.labels.line(f"X = {x}", self.chance(value), only, last=False)
            yield Step(text if before else f"X is {x} if every result is {x}.", line)
            before = [every]

    def _working(self, event: Event) -> Working:
        return Working(Problem(self.experiment, event, self.variable.given))


def _in_full(value: Number) -> Expression:
    return shown(value, lambda each: formats.in_full(each) or formats.number(each))
