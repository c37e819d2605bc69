"""A formula is a line of working: expressions with =, ≈ or > between them. It cannot be false."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Flag, auto
from fractions import Fraction
from html import escape
from itertools import pairwise
from textwrap import wrap
from typing import Any

from propcache import cached_property

from poker_desk.calculator.receipts import formats
from poker_desk.calculator.receipts.expressions import (
    SPACED_SIGNS,
    Expression,
    Shape,
    Term,
    as_expression,
    shown,
    words,
)
from poker_desk.maths import Chance

SHORT_FRACTION = 10**9  # One with a longer bottom cannot be taken in without its percentage.
# Browsers do not break a line inside <math>, so a formula is cut into runs of about this many
# characters, which fit a phone.
RUN_WIDTH = 20
LONGEST_LABEL = 24  # A longer one, such as P(…) of several names, is cut between its words.


class FalseFormulaError(ValueError):
    """Two sides of a formula do not stand as the sign between them says."""


@dataclass(frozen=True)
class Formula:
    """Printed, it is plain text for JSON. In a template it is MathML."""

    sides: tuple[Expression, ...]
    signs: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for (left, right), sign in zip(pairwise(self.sides), self.signs, strict=True):
            if not _can_be_true(left, sign, right):
                raise FalseFormulaError(f"{left} {sign} {right} is false.")

    def __str__(self) -> str:
        rest = (f" {sign} {side}" for sign, side in zip(self.signs, self.sides[1:], strict=True))
        return f"{self.sides[0]}{''.join(rest)}"

    def __html__(self) -> str:
        return self.mathml

    @cached_property
    def mathml(self) -> str:
        sides = map(_side, ["", *self.signs], self.sides)
        return f'<span class="formula">{"<wbr>".join(sides)}</span>'


def _side(relation: str, side: Expression) -> str:
    """Write a side in runs. One with several is a block, so that no other shares its last line."""
    runs, width = list[str](), RUN_WIDTH
    for sign, operand in _operands(side, relation):
        more = _width(operand) + (3 if sign else 1)
        if width + more > RUN_WIDTH:
            # A run starts with its sign, which must not read as the sign of a number.
            runs.append(f'<mo form="infix">{escape(sign)}</mo>' if sign else "")
            width = 0
        else:
            runs[-1] += f"<mo>{sign}</mo>"
        runs[-1] += operand.mathml
        width += more
    written = "<wbr>".join(f"<math>{run}</math>" for run in runs)
    return f'<span class="long-side">{written}</span>' if runs[1:] else written


def _operands(part: Expression, sign: str) -> Iterator[tuple[str, Expression]]:
    """Give each piece that a line may break before, with the sign that comes before it."""
    if part.shape is Shape.WORDS and len(part.text) > LONGEST_LABEL:
        for piece in wrap(part.text, LONGEST_LABEL):
            yield sign, words(f"{piece}\N{NO-BREAK SPACE}")
            sign = ""
        return
    if part.bracketed or part.written not in SPACED_SIGNS:
        yield sign, part
        return
    for inner in part.parts:
        is_short = len(inner.text) < RUN_WIDTH - 3 and inner.written != part.written
        yield from [(sign, inner)] if is_short else _operands(inner, sign)
        sign = part.written


def _width(part: Expression) -> int:
    if part.written == "/" and not part.bracketed:
        return max(len(part.parts[0].text), len(part.parts[1].text))
    return len(part.text)


def _can_be_true(left: Expression, sign: str, right: Expression) -> bool:
    if left.exact is None or right.exact is None:
        return True
    if sign == ">":
        return left.exact > right.exact
    if sign == "=" or left.exact == right.exact:
        return left.exact == right.exact
    _, _, decimals = str(right).partition(".")
    places = len(decimals.removesuffix("%")) + (2 if str(right).endswith("%") else 0)
    return formats.rounded(left.exact, places) == right.exact


def equation(*given: Term) -> Formula:
    """Join equal sides, with ≈ beside any that is rounded. A side that repeats is left out.

    >>> print(equation(Fraction(37, 9), shown(Fraction(37, 9), formats.number)))
    37/9 ≈ 4.11
    """
    sides = list({side.text: side for side in map(as_expression, given)}.values())
    signs = ["≈" if left.is_rounded or right.is_rounded else "=" for left, right in pairwise(sides)]
    if signs and sides[-1].written == formats.NEARLY_ALL:
        signs[-1], sides[-1] = ">", shown(Fraction("0.9999"), formats.percent)
    return Formula(tuple(sides), tuple(signs))


def worked_out(
    total: Expression, write: Callable[[Any], formats.Shown] = formats.number
) -> Formula:
    """End a sum with its own value, in one of the `formats`."""
    return equation(total, shown(total.value, write))


class Ending(Flag):
    """The forms in which a sum gives the chance that it comes to."""

    COUNTED = auto()
    LOWEST = auto()
    PERCENT = auto()
    AS_FRACTION = COUNTED | LOWEST
    AS_PERCENT = COUNTED | PERCENT


def comes_to(chance: formats.Exact, *sums: Term, ending: Ending = Ending.AS_PERCENT) -> Formula:
    """End some equal sums with the chance that they come to, in those forms that can be read.

    >>> print(comes_to(Chance(42, 132)))
    42/132 ≈ 31.82%
    >>> print(comes_to(Chance(42, 132), ending=Ending.AS_FRACTION))
    42/132 = 7/22
    >>> print(comes_to(Chance(1, 2**70), ending=Ending.AS_FRACTION))
    1/(1.18 × 10²¹) ≈ 8.47 × 10⁻²⁰%
    """
    sides, lowest = list(sums), formats.as_fraction(chance)
    counts_fit = formats.terms(chance)[1] < formats.LONG
    if counts_fit and ending is not Ending.PERCENT:
        sides.append(chance)
    needs_lowest = Ending.LOWEST in ending or (ending is Ending.COUNTED and not counts_fit)
    if needs_lowest and lowest.denominator < formats.LONG:
        sides.append(lowest)
    if Ending.PERCENT not in ending and lowest.denominator < SHORT_FRACTION:
        return equation(*sides)
    return equation(*(sides or [chance]), shown(chance, formats.percent))


def or_words(chance: Chance, name: str) -> Term:
    """Give a chance to work with, or a name for it if its counts are too long to print."""
    return chance if chance.total < formats.LONG else words(name)
