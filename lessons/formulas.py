"""Reads a formula as a lesson's author writes it."""

import re
from fractions import Fraction
from functools import cache, partial
from types import SimpleNamespace

from lark import Lark, UnexpectedInput

from poker_desk.calculator.receipts import expressions
from poker_desk.calculator.receipts.expressions import Expression, Shape
from poker_desk.calculator.receipts.formulas import Formula


def read_formula(text: str) -> Formula:
    """Read a formula from its text. One that is unreadable or false raises a ValueError.

    >>> read_formula("(47 × 46)/2 = pairs").sides[0].value
    Fraction(1081, 1)
    """
    pieces = re.split(r" ([=≈]) (?![^(]*\))", text)  # The sign in P(X = 2) parts nothing.
    try:
        sides = [_parser().parse(side) for side in pieces[::2]]
    except (UnexpectedInput, ZeroDivisionError):
        raise ValueError(f"The formula {text} cannot be read.") from None
    return Formula(tuple(sides), tuple(pieces[1::2]))  # type: ignore[arg-type]


def _number(text: str) -> Expression:
    value = Fraction(text.replace(",", "").removesuffix("%"))
    return Expression(Shape.NUMBER, value / 100 if text.endswith("%") else value, str(text))


@cache
def _parser() -> Lark:
    """Most rules of the grammar are named after the function in `expressions` that builds them."""
    named = "add subtract multiply divide over power negative in_brackets"
    builders = {name: getattr(expressions, name) for name in named.split()} | {
        "number": _number,
        "words": lambda text: expressions.words(str(text)),
        "choice": lambda *numbers: expressions.choice(*(int(_number(n).value) for n in numbers)),
        "side_by_side": partial(expressions.multiply, sign=""),
    }
    rules = {name: lambda parts, build=build: build(*parts) for name, build in builders.items()}
    return Lark.open(
        "formulas.lark", rel_to=__file__, parser="lalr", transformer=SimpleNamespace(**rules)
    )
