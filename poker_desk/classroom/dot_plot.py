"""The class's guesses as a dot plot."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import ceil, sqrt
from statistics import median_low

from propcache import cached_property

from poker_desk.calculator.questions.guesses import UnreadableError
from poker_desk.calculator.questions.question import Question
from poker_desk.calculator.receipts import formats
from poker_desk.calculator.receipts.pictures.charts import Axis, round_up
from poker_desk.calculator.receipts.pictures.picture import Picture
from poker_desk.calculator.receipts.receipt import Kind
from poker_desk.classroom.reteach import likeliest

LEFT, RIGHT, COLUMNS = 24, 336, 40
COLUMN_WIDTH = (RIGHT - LEFT) / COLUMNS
TOP, TALLEST = 26, 130


def value_of(guess: str, question: Question, *, revealed: bool = True) -> Fraction | None:
    """Read a guess's value. Of two readings, take the one that it is marked by, once revealed."""
    try:
        return question.mark(guess).value if revealed else likeliest(guess, question.figure.kind)
    except UnreadableError:
        return None


@dataclass(frozen=True)
class DotPlot(Picture):
    """A dot for each guess. Until it is `revealed`, not even the scale depends on the answer."""

    template = "classroom/dot_plot.html"

    question: Question
    guesses: Sequence[str]
    revealed: bool

    @cached_property
    def values(self) -> list[Fraction]:
        read = cache(lambda guess: value_of(guess, self.question, revealed=self.revealed))
        return sorted(value for value in map(read, self.guesses) if value is not None)

    @cached_property
    def axis(self) -> Axis:
        """An axis from zero to a round number past the guesses, leaving out wild ones."""
        kind, sizes = self.question.figure.kind, [abs(value) for value in self.values if value]
        reach = 10 * median_low(sizes) if sizes else 0
        shown = [Fraction(0), *(value for value in self.values if abs(value) <= reach)]
        shown += [self.question.answer] if self.revealed else []
        low, high = -round_up(-min(shown)), round_up(max(shown))
        high = high if high > low else Fraction(1)
        if kind is Kind.CHANCE:
            high = Fraction(1) if high > Fraction(1, 5) else high
        if kind in (Kind.CHANCE, Kind.PERCENT):
            return Axis("", low, high, lambda tick: f"{tick_label(tick * 100)}%")
        return Axis("", low, high, tick_label, whole=kind is Kind.COUNT)

    @cached_property
    def on_scale(self) -> list[Fraction]:
        low, high = formats.as_fraction(self.axis.low), formats.as_fraction(self.axis.high)
        return [value for value in self.values if low <= value <= high]

    @property
    def off_scale(self) -> int:
        return len(self.guesses) - len(self.on_scale)

    @cached_property
    def stacks(self) -> Counter[int]:
        return Counter(round(self.axis.place(value, 0, COLUMNS)) for value in self.on_scale)

    @cached_property
    def across(self) -> int:
        """How many dots stand side by side in a stack, so that the tallest fits."""
        tallest = max(self.stacks.values(), default=1)
        return ceil(sqrt(tallest * COLUMN_WIDTH / TALLEST))

    @property
    def radius(self) -> float:
        return round(0.46 * COLUMN_WIDTH / self.across, 2)

    @cached_property
    def baseline(self) -> int:
        rows = ceil(max(self.stacks.values(), default=0) / self.across)
        return TOP + max(40, ceil(rows * COLUMN_WIDTH / self.across))

    @property
    def dots(self) -> list[tuple[float, float]]:
        size, dots = COLUMN_WIDTH / self.across, []
        for column, height in self.stacks.items():
            for row, side in (divmod(dot, self.across) for dot in range(height)):
                x = LEFT + (column - 0.5) * COLUMN_WIDTH + (side + 0.5) * size
                dots.append((round(x, 1), round(self.baseline - 1 - (row + 0.5) * size, 1)))
        return dots

    @property
    def ticks(self) -> list[tuple[float, str]]:
        return self.axis.ticks(LEFT, RIGHT)

    @property
    def answer_mark(self) -> tuple[float, str]:
        x = self.axis.place(self.question.answer, LEFT, RIGHT)
        return x, "start" if x < LEFT + 50 else "end" if x > RIGHT - 50 else "middle"

    @property
    def summary(self) -> str:
        # In a class that can work it out, the middle guess is the answer.
        if not (self.revealed and self.values):
            return f"{formats.plural(len(self.guesses), 'pupil')} so far, with a dot each."
        share = self.question.figure.kind in (Kind.CHANCE, Kind.PERCENT)
        spread = (self.values[0], median_low(self.values), self.values[-1])
        lowest, middle, highest = map(formats.percent if share else formats.number, spread)
        return f"Lowest {lowest}, middle {middle}, highest {highest}."


def tick_label(tick: Fraction) -> str:
    """Write a tick briefly. Ticks are round numbers, so nothing is lost."""
    if tick and not Fraction(1, 10**5) <= abs(tick) < 10**7:
        power = formats.magnitude(tick)
        return f"{tick_label(tick / Fraction(10) ** power)}e{power}"
    return formats.decimal(tick, 7).rstrip("0").rstrip(".")
