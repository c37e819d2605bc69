"""Bars and line plots. Floats only place the ink: every figure shown is exact."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise, starmap
from math import ceil, floor, log10

from propcache import cached_property

from poker_desk.calculator.receipts import formats
from poker_desk.calculator.receipts.formats import Exact, as_fraction
from poker_desk.calculator.receipts.pictures.picture import Picture

Point = tuple[Exact, Exact]
Place = tuple[float, float]

LEFT, RIGHT, TOP, BOTTOM = 50, 342, 24, 196
WIDTH, HALF_HEIGHT = 360, 8  # Of the whole picture, and of a line of text.
GAP = 8  # Between a mark and a label at its side.


def round_up(value: Fraction) -> Fraction:
    """Round up to 1, 2 or 5 times a power of ten.

    >>> [str(round_up(Fraction(n, 10))) for n in (0, 3, 10, 21)]
    ['0', '1/2', '1', '5']
    """
    unit = Fraction(10) ** formats.magnitude(value) if value else Fraction(0)
    return next(unit * size for size in (1, 2, 5, 10) if value <= unit * size)


@dataclass(frozen=True)
class Bar:
    label: str
    value: Exact
    text: str
    marked: bool = False
    ruled_out: bool = False


@dataclass(frozen=True)
class Bars(Picture):
    """A table with a bar in each row. `mark` says in words what a starred bar is."""

    template = "pictures/bars.html"

    caption: str
    bars: Sequence[Bar]
    mark: str = ""
    logarithmic: bool = False

    @property
    def rows(self) -> list[tuple[Bar, str]]:
        """Each bar with its width. Anything above zero gets at least a sliver."""
        sizes = [float(as_fraction(bar.value)) for bar in self.bars]
        if self.logarithmic:
            least = min(size for size in sizes if size)
            sizes = [log10(size / least) + 0.5 if size else 0 for size in sizes]
        longest = max(sizes) or 1
        widths = [max(100 * size / longest, 0.6) if size else 0 for size in sizes]
        return [(bar, f"{width:.1f}%") for bar, width in zip(self.bars, widths, strict=True)]


@dataclass(frozen=True)
class Axis:
    """One axis of a plot. `whole` keeps the ticks on whole numbers."""

    title: str
    low: Exact
    high: Exact
    show: Callable[[Fraction], str]
    whole: bool = False

    @classmethod
    def of_chances(cls, title: str, low: Exact = 0, high: Exact = 1) -> "Axis":
        return cls(title, low, high, lambda tick: f"{float(tick * 100):g}%")

    @classmethod
    def of_counts(cls, title: str, low: int, high: int) -> "Axis":
        return cls(title, low, high, formats.number, whole=True)

    @cached_property
    def span(self) -> Fraction:
        return as_fraction(self.high) - as_fraction(self.low) or Fraction(1)

    def ticks(self, start: int, end: int) -> list[tuple[float, str]]:
        """Place and label up to six ticks, at multiples of a round number."""
        step = max(round_up(self.span / 5), Fraction(1 if self.whole else 0))
        first, last = ceil(as_fraction(self.low) / step), floor(as_fraction(self.high) / step)
        values = [step * tick for tick in range(first, last + 1)]
        return [(self.place(value, start, end), self.show(value)) for value in values]

    def place(self, value: Exact, start: int, end: int) -> float:
        # Exactly, since a pupil may guess a number that no float can hold.
        share = float((as_fraction(value) - as_fraction(self.low)) / self.span)
        return round(start + (end - start) * min(max(share, 0), 1), 1)


@dataclass(frozen=True)
class Line:
    points: Sequence[Point]
    dashed: bool = False


@dataclass(frozen=True)
class Mark:
    """A labelled point. The reader's own is solid, and any other is hollow."""

    point: Point
    label: str
    own: bool = True


@dataclass(frozen=True)
class Label:
    """The box that a mark's words fill, by its centre and half its width."""

    x: float
    y: float
    reach: float

    @property
    def in_frame(self) -> bool:
        return self.x - self.reach >= LEFT and self.x + self.reach <= WIDTH and self.y < BOTTOM - 6

    def touches(self, start: Place, end: Place) -> bool:
        """Whether a line that runs from left to right passes through it."""
        left, right = max(start[0], self.x - self.reach), min(end[0], self.x + self.reach)
        if left > right:
            return False
        slope = (end[1] - start[1]) / (end[0] - start[0] or 1)
        heights = [start[1] + slope * (x - start[0]) - self.y for x in (left, right)]
        return min(heights) < HALF_HEIGHT and max(heights) > -HALF_HEIGHT


@dataclass(frozen=True)
class Plot(Picture):
    """A line plot. `description` is for a screen reader, and `band` outlines a shaded area."""

    template = "pictures/plot.html"

    caption: str
    description: str
    x: Axis
    y: Axis
    lines: Sequence[Line]
    marks: Sequence[Mark] = ()
    band: Sequence[Point] = ()

    @property
    def ticks(self) -> tuple[list[tuple[float, str]], ...]:
        """Those along the bottom, and those up the side."""
        return self.x.ticks(LEFT, RIGHT), self.y.ticks(BOTTOM, TOP)

    @property
    def placed_marks(self) -> list[tuple[Mark, Place, Label]]:
        """The marks, each with its label on the side that touches the fewest lines."""
        ink = [piece for line in self.lines for piece in pairwise(map(self._place, line.points))]
        placed = []
        for mark in self.marks:
            (x, y), reach = self._place(mark.point), 3.8 * len(mark.label)
            sides = [
                Label(round(x + across * (reach + GAP), 1), round(y + down, 1), reach)
                for across in (0, 1, -1)
                for down in (-15, 15)
            ]
            label = min(sides, key=lambda s: (not s.in_frame, sum(starmap(s.touches, ink))))
            ink.append(((label.x - reach, label.y), (label.x + reach, label.y)))
            placed.append((mark, (x, y), label))
        return placed

    def _place(self, point: Point) -> Place:
        return self.x.place(point[0], LEFT, RIGHT), self.y.place(point[1], BOTTOM, TOP)

    def outline(self, points: Sequence[Point]) -> str:
        return " ".join("{},{}".format(*self._place(point)) for point in points)
