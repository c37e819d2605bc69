"""Explains a function of a random variable, such as 4X − 3 or X²."""

from dataclasses import replace

from propcache import cached_property

from poker_desk.calculator.explaining.quantities import VariableWorking
from poker_desk.calculator.receipts.expressions import add, multiply, power, subtract, words
from poker_desk.calculator.receipts.receipt import Step
from poker_desk.maths.bags.quantities import Transformed, Variable
from poker_desk.reading.formulas import formula_of


class FunctionWorking(VariableWorking):
    """The working for X, and then the rule that gives the mean or variance of the function."""

    is_named = True

    def __init__(self, variable: Variable, function: Transformed) -> None:
        self.x = VariableWorking(replace(variable, quantity=function.inner))
        super().__init__(variable)
        self.function, self.labels = function, self.x.labels
        self.letter = formula_of(function).replace("-", "−")
        self.name = f"value of {self.letter}"

    @property
    def rules(self) -> str:
        return "" if self.x.is_named else f"{self.x.rules} X is the {self.x.name}.".strip()

    @cached_property
    def mean_steps(self) -> list[Step]:
        x, function, label = self.x.found, self.function, words(f"E({self.letter})")
        if function.power > 1:
            return [*self.x.mean_steps[:-1], self.x.spread("X")[0]]
        scaled = multiply(self.written(function.factor), self.written(x.mean))
        shift = self.written(max(function.shift, -function.shift))
        moved = subtract(scaled, shift) if function.shift < 0 else add(scaled, shift)
        line = self.line(label, self.found.mean, moved if function.shift else scaled)
        *before, mean = self.x.mean_steps
        mean = replace(mean, text=f"First find the mean of X. {mean.text}")
        return [*before, mean, Step("Use the rule E(aX + b) = aE(X) + b.", line)]

    @cached_property
    def variance_steps(self) -> list[Step]:
        if self.function.power > 1:
            return [Step("Let W be X²."), *self.spread("W")]
        factor, variance = map(self.written, (self.function.factor, self.x.found.variance))
        label, scaled = words(f"Var({self.letter})"), multiply(power(factor, 2), variance)
        text = "Use the rule Var(aX + b) = a²Var(X). Adding a number does not change the spread."
        return [*self.x.variance_steps, Step(text, self.line(label, self.found.variance, scaled))]
