"""Works out short formulas, such as k(x² + 1), and reads a function of a variable: 4X − 3."""

import ast
import re
from fractions import Fraction
from operator import add, mul, sub, truediv

from poker_desk.maths.bags.quantities import Quantity, Transformed
from poker_desk.reading.doubts import WordingError, require
from poker_desk.reading.plain import digits

LARGEST_POWER = 12
_SIGNS = {ast.Add: add, ast.Sub: sub, ast.Mult: mul, ast.Div: truediv}
_FORMULA = re.compile(r"[-+*/^().\da-z]{1,24}")
_UNWRITTEN_TIMES = re.compile(r"(?<=[\d)a-z])(?=[a-z(])|(?<=\))(?=\d)")
_UNCLEAR = re.compile(r"[/^][\d.]+[a-z(]|/[a-z][a-z(]|\^.*\^")  # As in 1/2x.


def worked_out(formula: str, letter: str, stands_for: Fraction | int) -> Fraction:
    """Give the value of a formula in one letter, or refuse it."""

    def value(node: ast.expr) -> Fraction:
        match node:
            case ast.Constant(number):
                return Fraction(str(number))
            case ast.Name(name) if name == letter:
                return Fraction(stands_for)
            case ast.UnaryOp(ast.USub(), operand):
                return -value(operand)
            case ast.BinOp(left, ast.Pow(), right) if value(right) in range(LARGEST_POWER + 1):
                return value(left) ** int(value(right))
            case ast.BinOp(left, sign, right):
                return Fraction(_SIGNS[type(sign)](value(left), value(right)))
        raise WordingError("")

    text = re.sub(r"(?<!\d) | (?!\d)", "", formula.replace("×", "*").replace("%", "/100"))
    require(_FORMULA.fullmatch(text) and not _UNCLEAR.search(text))
    try:
        return value(ast.parse(_UNWRITTEN_TIMES.sub("*", text).replace("^", "**"), "", "eval").body)
    except (SyntaxError, ValueError, KeyError, ZeroDivisionError):
        raise WordingError("") from None


def letter_in(formula: str) -> str:
    """Give the letter of a formula such as “4X − 3”, or nothing for any other words."""
    found = re.fullmatch(r"[-+*×/^().\d ]*([a-z])[-+*×/^().\d ]*", formula.lower())
    return found[1] if found and len(formula) > 1 else ""


def function_in(formula: str, inner: Quantity) -> Transformed:
    """Read aX + b or X², where the letter stands for a quantity."""
    points = range(2, 6)
    values = [worked_out(formula.lower(), letter_in(formula), x) for x in points]
    factor = values[1] - values[0]
    for found in (Transformed(inner, factor, values[0] - 2 * factor), Transformed(inner, power=2)):
        if factor and values == list(map(found.of, points)):
            return found
    raise WordingError("The desk works out a function such as 4X − 3, or X².")


def formula_of(function: Transformed) -> str:
    """Write a function of X."""
    top, bottom = function.factor.as_integer_ratio()
    factor = {1: "", -1: "-"}.get(top, str(top))
    term = f"{factor}X{'²' * (function.power - 1)}{f'/{bottom}' * (bottom > 1)}"
    size = max(function.shift, -function.shift)
    shift = size if 1000 % size.denominator else digits(size)
    return f"{term} {'-' if function.shift < 0 else '+'} {shift}" if function.shift else term
