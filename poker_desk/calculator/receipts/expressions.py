"""An expression is a calculation as a value: a tree whose leaves are numbers and words.

Its text and its MathML are both made from the tree, so a leaf can be swapped for a blank. The
functions here build one, work out its exact value, and put in the brackets that it needs. They take
an `int` as a count, a `Chance` as the fraction that was counted, and a `Fraction` in lowest terms.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from functools import lru_cache
from html import escape
from math import prod
from typing import Any, TypeVar

from propcache import cached_property

from poker_desk.calculator.receipts.formats import Exact, Shown, as_fraction, count, terms
from poker_desk.maths import Chance, choose

Each = TypeVar("Each")
MOST_TERMS = 6  # A longer sum or product has a gap in it.

# How tightly each sign holds what is beside it. The empty sign is the one in 3x.
PRECEDENCE = {"+": 1, "−": 1, "×": 2, "÷": 2, "": 2, "/": 3, "^": 4}
UNBREAKABLE = 5
SPACED_SIGNS = ("+", "−", "×", "÷")
IN_BRACKETS = '<mrow><mo stretchy="false">(</mo>{}<mo stretchy="false">)</mo></mrow>'


class Shape(Enum):
    """What a leaf is, or the last thing that is done in working an expression out."""

    NUMBER = auto()
    WORDS = auto()
    BLANK = auto()
    CHOICE = auto()
    FACTORIAL = auto()
    POWER = auto()
    FRACTION = auto()
    PRODUCT = auto()
    TOTAL = auto()
    DIFFERENCE = auto()
    NEGATIVE = auto()


@dataclass(frozen=True)
class Expression:
    """A sum, or any part of one."""

    shape: Shape
    exact: int | Fraction | None  # None if it holds a word, a letter, a gap or a blank.
    written: str = ""  # The text of a leaf, or the sign between the parts.
    parts: tuple["Expression", ...] = ()
    is_rounded: bool = False  # Some number in it is written less exactly than it is known.
    bracketed: bool = False
    rounded_to: int | None = None  # The significant digits of a decimal that a pupil typed.

    @property
    def value(self) -> Fraction:
        assert self.exact is not None, f"{self} is not made of numbers alone."
        return Fraction(self.exact)

    @property
    def digits(self) -> int | None:
        """The significant digits of its least precise typed decimal, if it has any."""
        known = [self.rounded_to, *(part.digits for part in self.parts)]
        return min(filter(None, known), default=None)

    @property
    def is_plain(self) -> bool:
        """Whether it is a number, or a fraction of two whole numbers, with nothing to work out."""
        if self.shape is Shape.NEGATIVE:
            return self.parts[0].is_plain
        if self.written == "/":
            return all(part.text.replace(",", "").isdecimal() for part in self.parts)
        return self.shape is Shape.NUMBER and self.exact is not None

    def walk(self) -> Iterator["Expression"]:
        """Give it and everything inside it, in reading order."""
        yield self
        for part in self.parts:
            yield from part.walk()

    def swapped(self, swap: Callable[["Expression"], "Expression | None"]) -> "Expression":
        """Put what `swap` gives in place of each part, in reading order, and work it out again.

        >>> both = multiply(over(7, 12), over(6, 11))
        >>> slip = both.swapped(lambda part: over(6, 12) if part.text == "6/11" else None)
        >>> print(slip, slip.value)
        7/12 × 6/12 7/24
        """
        if new := swap(replace(self, bracketed=False)):
            return replace(new, bracketed=self.bracketed)
        if not self.parts:
            return self
        again = _joined(self.shape, self.written, *(part.swapped(swap) for part in self.parts))
        return replace(again, bracketed=self.bracketed)

    @cached_property
    def precedence(self) -> int:
        """How tightly it holds together. It needs brackets beside a sign that binds more."""
        if self.bracketed or self.shape in (Shape.CHOICE, Shape.FACTORIAL):
            return UNBREAKABLE
        if self.shape is Shape.NEGATIVE:
            return 0
        if self.parts:
            return PRECEDENCE[self.written]
        if self.written.startswith("−"):
            return 0
        is_label = self.written.endswith(")")  # Such as P(late | rain).
        return PRECEDENCE["×"] if " " in self.written and not is_label else UNBREAKABLE

    def __str__(self) -> str:
        return self.text

    @cached_property
    def text(self) -> str:
        text, parts = self.written, [part.text for part in self.parts]
        if len(parts) == 1:
            text = f"{parts[0]}!" if self.shape is Shape.FACTORIAL else f"−{parts[0]}"
        elif parts and self.shape is Shape.CHOICE:
            text = f"C({parts[0]}, {parts[1]})"
        elif parts:
            text = (f" {text} " if text in SPACED_SIGNS else text).join(parts)
        return f"({text})" if self.bracketed else text

    @cached_property
    def mathml(self) -> str:
        """One MathML element."""
        return IN_BRACKETS.format(self._unbracketed) if self.bracketed else self._unbracketed

    @cached_property
    def _unbracketed(self) -> str:
        """The same without its own brackets, which a top, a bottom and a power do not need."""
        sign, parts = self.written, self.parts
        if not parts:
            return self._leaf()
        if sign == "/":
            return f"<mfrac>{parts[0]._unbracketed}{parts[1]._unbracketed}</mfrac>"
        if sign == "^":
            return f"<msup>{parts[0].mathml}{parts[1]._unbracketed}</msup>"
        drawn = [part.mathml for part in parts]
        if self.shape is Shape.CHOICE:
            both = '<mtext>,</mtext><mspace width="0.25em"></mspace>'.join(drawn)
            return f"<mrow><mtext>C</mtext>{IN_BRACKETS.format(both)}</mrow>"
        if self.shape is Shape.FACTORIAL:
            return f"<mrow>{drawn[0]}<mtext>!</mtext></mrow>"
        if self.shape is Shape.NEGATIVE:
            return f"<mrow><mo>−</mo>{drawn[0]}</mrow>"
        return f"<mrow>{(f'<mo>{sign}</mo>' if sign else '').join(drawn)}</mrow>"

    def _leaf(self) -> str:
        text = escape(self.written)
        if self.shape is Shape.BLANK:
            return f'<mtext class="to-find{" asked" if self == ASKED else ""}">{text}</mtext>'
        if self.shape is Shape.WORDS:
            is_variable = len(text) == 1 and text.isalpha()
            return f"<mi>{text}</mi>" if is_variable else f"<mtext>{text}</mtext>"
        if text.startswith("−"):
            return f"<mrow><mo>−</mo><mn>{text[1:]}</mn></mrow>"
        return f"<mn>{text}</mn>"


Term = Expression | Exact


def words(text: str) -> Expression:
    """Make a name that stands for a number. A single letter is drawn as a variable."""
    return Expression(Shape.WORDS, None, text)


GAP = words("…")
ASKED = Expression(Shape.BLANK, None, "?")  # The blank that is to be filled now.
WAITING = Expression(Shape.BLANK, None, "…")  # One whose turn has not come.


def shown(value: Exact, write: Callable[[Any], Shown]) -> Expression:
    """Make a number that is written in one of the `formats`, and keeps its exact value."""
    text = write(value)
    exact = as_fraction(value) if isinstance(value, Chance) else value
    return Expression(Shape.NUMBER, exact, text, (), text.is_rounded)


def as_expression(term: Term) -> Expression:
    return term if isinstance(term, Expression) else _number(term)


@lru_cache(maxsize=2048, typed=True)  # Workings use the same few numbers again and again.
def _number(value: Exact) -> Expression:
    top, bottom = terms(value)
    if bottom == 1 and not isinstance(value, Chance):
        return shown(top, count)
    return over(top, bottom) if top >= 0 else negative(over(-top, bottom))


def in_brackets(term: Term) -> Expression:
    return replace(as_expression(term), bracketed=True)


def _bracketed_below(term: Term, precedence: int) -> Expression:
    """Put a term in brackets, unless it holds together at least so tightly."""
    part = as_expression(term)
    return part if part.precedence >= precedence else in_brackets(part)


# How each shape is worked out from the values of its parts.
_WORK_OUT: dict[Shape, Callable[[Any], Any]] = {
    Shape.CHOICE: lambda both: choose(*map(int, both)),
    Shape.POWER: lambda both: Fraction(both[0]) ** both[1],
    Shape.FRACTION: lambda both: Fraction(*both),
    Shape.PRODUCT: prod,
    Shape.TOTAL: sum,
    Shape.DIFFERENCE: lambda both: both[0] - both[1],
    Shape.NEGATIVE: lambda one: -one[0],
}


def _joined(shape: Shape, sign: str, *parts: Expression) -> Expression:
    values = [part.exact for part in parts if part.exact is not None]
    exact = _WORK_OUT[shape](values) if len(values) == len(parts) else None
    return Expression(shape, exact, sign, parts, any(part.is_rounded for part in parts))


def _spread(sign: str, given: Sequence[Term]) -> Iterator[Expression]:
    """Give the parts of `a × b × c` as three, however they were grouped."""
    for part in map(as_expression, given):
        yield from part.parts if part.parts and part.written == sign else [part]


def add(*given: Term) -> Expression:
    """Add any number of terms.

    >>> both = add(multiply(Chance(7, 12), Chance(5, 11)), Fraction(1, 2))
    >>> print(both, both.value)
    7/12 × 5/11 + 1/2 101/132
    """
    if len(given) < 2:
        return as_expression(given[0] if given else 0)
    first, *rest = _spread("+", given)
    rest = [_bracketed_below(part, PRECEDENCE["+"]) for part in rest]
    return _joined(Shape.TOTAL, "+", first, *rest)


def subtract(first: Term, *rest: Term) -> Expression:
    left = as_expression(first)
    for term in rest:
        right = _bracketed_below(term, PRECEDENCE["×"])
        left = _joined(Shape.DIFFERENCE, "−", left, right)
    return left


def multiply(*given: Term, sign: str = "×") -> Expression:
    if len(given) < 2:
        return as_expression(given[0] if given else 1)
    factors = _spread("×", given) if sign else given
    parts = (_bracketed_below(part, PRECEDENCE["×"]) for part in factors)
    return _joined(Shape.PRODUCT, sign, *parts)


def over(top: Term, bottom: Term) -> Expression:
    """Make a fraction.

    >>> print(over(multiply(47, 46), 2))
    (47 × 46)/2
    """
    parts = _bracketed_below(top, PRECEDENCE["^"]), _bracketed_below(bottom, PRECEDENCE["^"])
    return _joined(Shape.FRACTION, "/", *parts)


def divide(top: Term, bottom: Term) -> Expression:
    """Divide with ÷, which unlike a fraction can be broken across lines."""
    parts = _bracketed_below(top, PRECEDENCE["÷"]), _bracketed_below(bottom, PRECEDENCE["/"])
    return _joined(Shape.FRACTION, "÷", *parts)


def power(base: Term, exponent: Term) -> Expression:
    parts = _bracketed_below(base, UNBREAKABLE), _bracketed_below(exponent, PRECEDENCE["^"])
    return _joined(Shape.POWER, "^", *parts)


def raised(base: Term, times: int) -> Expression:
    """Multiply a term by itself. A power of 1 is not written."""
    return as_expression(base) if times == 1 else power(base, times)


def negative(term: Term) -> Expression:
    return _joined(Shape.NEGATIVE, "", _bracketed_below(term, PRECEDENCE["×"]))


@lru_cache(maxsize=512)
def choice(things: int, taken: int) -> Expression:
    """Make C(things, taken)."""
    return _joined(Shape.CHOICE, "", _number(things), _number(taken))


def shortened(
    items: Sequence[Each], write: Callable[[Each], Term], most: int = MOST_TERMS, start: int = 2
) -> list[Term]:
    """Write a term for each item. With more than `most`, keep only the `start` and the last.

    >>> print(add(*shortened(range(1, 101), int)))
    1 + 2 + … + 100
    """
    if len(items) <= most:
        return [write(item) for item in items]
    return [*map(write, items[:start]), GAP, write(items[-1])]
