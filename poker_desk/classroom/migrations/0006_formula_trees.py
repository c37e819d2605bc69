"""A step's formula was stored as text, and is now the tree that `classroom/stored.py` describes.

Text has lost the digits that were rounded away, so each number is kept as exactly what it says.
That is how it was read until now, and so a pupil's guided steps have the same blanks as before.
"""

import operator
import re
from fractions import Fraction
from functools import cache, lru_cache
from itertools import pairwise
from math import comb
from typing import Any

from django.db import migrations
from lark import Lark, Token, UnexpectedInput

GRAMMAR = r"""
?start: side

?side: product
    | "−" product -> negative
    | side "+" product -> add
    | side "−" product -> subtract

?product: fraction
    | product "×" fraction -> multiply
    | product "÷" fraction -> divide
    | product fraction -> side_by_side

?fraction: power
    | fraction "/" power -> over

?power: atom
    | atom "^" power -> power

?atom: NUMBER | MONEY | SHORTENED | WORDS | LABEL
    | _CHOOSE NUMBER ", " NUMBER ")" -> choice
    | "(" side ")" -> in_brackets

NUMBER: /\d+(,\d{3})*(\.\d+)?%?/
SHORTENED.2: /\d\.\d+ × 10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+%?/
LABEL.2: /(P|n|E|Var)\(([^()]|\(([^()]|\([^()]*\))*\))*\)/
MONEY: /[£$€]\d+(,\d{3})*(\.\d+)?/
_CHOOSE.2: "C("
WORDS: /[a-z]+( ([a-z]+|\d+(,\d{3})*))*/i | "…"

%ignore " "
"""

# For each rule of the grammar: the sign that is stored, and how its value is worked out.
RULES: dict[str, tuple[str, Any]] = {
    "add": ("+", operator.add),
    "subtract": ("−", operator.sub),
    "multiply": ("×", operator.mul),
    "side_by_side": ("", operator.mul),
    "divide": ("÷", operator.truediv),
    "over": ("/", operator.truediv),
    "power": ("^", operator.pow),
    "choice": ("C", lambda things, taken: Fraction(comb(int(things), int(taken)))),
    "negative": ("negative", operator.neg),
    "in_brackets": ("()", operator.pos),
}
LONGEST_COUNT = 10**18

Read = tuple[Any, Fraction | None]  # What is stored for an expression, and its value if it has one.


@cache
def parser() -> Lark:
    return Lark(GRAMMAR, parser="lalr")


def leaf(token: Token) -> Read:
    text = str(token)
    if token.type in ("WORDS", "LABEL"):
        return text, None
    if token.type == "SHORTENED":
        return ["exact", text, None], None
    value = Fraction(text.replace(",", "").strip("£$€%")) / (100 if text.endswith("%") else 1)
    is_count = value < LONGEST_COUNT and text == f"{int(value):,}"
    return (int(value) if is_count else ["exact", text, str(value)]), value


def expression(parsed: Any) -> Read:
    if isinstance(parsed, Token):
        return leaf(parsed)
    sign, work_out = RULES[parsed.data]
    parts, values = zip(*map(expression, parsed.children), strict=True)
    value = None if None in values else work_out(*values)
    if sign == "C":
        return [sign, *(int(each) for each in values)], value
    if sign == "negative" and value and isinstance(parsed.children[0], Token):
        return ["exact", f"−{parsed.children[0]}", str(value)], value  # −6 is one number.
    return [sign, *parts], value


def can_be_true(left: Fraction | None, sign: str, right: Fraction | None, written: str) -> bool:
    """Whether two sides stand as their sign says. `written` is the text of the right one."""
    if left is None or right is None:
        return True
    if sign == ">":
        return left > right
    if sign == "=" or left == right:
        return left == right
    decimals = written.partition(".")[2]
    unit = Fraction(1, 10 ** (len(decimals.removesuffix("%")) + (2 if written[-1] == "%" else 0)))
    nearest = (abs(left) + unit / 2) // unit * unit
    return right == (nearest if left >= 0 else -nearest)


@lru_cache(maxsize=10_000)  # A class has the same formulas many times over.
def formula(text: str) -> list[Any]:
    """Read a formula. One that is unreadable or false is kept as words, and so is still shown."""
    pieces = re.split(r" ([=≈>]) (?![^(]*\))", text)  # The sign in P(X = 2) parts nothing.
    try:
        trees, values = zip(*(expression(parser().parse(it)) for it in pieces[::2]), strict=True)
    except (UnexpectedInput, ArithmeticError, ValueError):
        return [text]
    for (left, right), sign, written in zip(
        pairwise(values), pieces[1::2], pieces[2::2], strict=True
    ):
        if not can_be_true(left, sign, right, written):
            return [text]
    pieces[::2] = trees
    return pieces


def convert_question(question: dict[str, Any]) -> None:
    question["steps"] = [[said, formula(text) if text else []] for said, text in question["steps"]]
    for part in question.get("parts", ()):
        convert_question(part)


def convert(apps: Any, schema_editor: Any) -> None:
    sets, tasks = (apps.get_model("classroom", name).objects for name in ("ClassSet", "Task"))
    for pk in list(tasks.values_list("pk", flat=True)):  # One at a time, since each may be large.
        convert_question((task := tasks.get(pk=pk)).question)
        task.save(update_fields=["question"])
    for class_set in sets.all():
        for item in class_set.quiz:
            for question in filter(None, [item.get("question"), item.get("spare")]):
                convert_question(question)
        class_set.save(update_fields=["quiz"])


class Migration(migrations.Migration):
    dependencies = [("classroom", "0005_guided_steps")]

    operations = [migrations.RunPython(convert)]
