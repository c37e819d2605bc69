"""A question as JSON, so that an upgrade never changes old work.

Any change to the format, but for a new key that a reader can do without, needs a migration.

A formula is a list of its sides with their signs between, and is empty for a step that has none.
Each side is a tree:

    47                                   a count
    "P(red)"                             words
    ["rounded", "33.33%", "1/3"]         any other number, "rounded" or "exact", and its value
    ["×", ["/", 7, 12], ["/", 6, 11]]    one of the OPERATIONS, and its parts
"""

import re
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

from django.utils.safestring import SafeString

from poker_desk.calculator.questions.mistakes import Mistake
from poker_desk.calculator.questions.question import Question
from poker_desk.calculator.receipts import expressions
from poker_desk.calculator.receipts.expressions import Expression, Shape, Term, as_expression
from poker_desk.calculator.receipts.formulas import Formula
from poker_desk.calculator.receipts.receipt import Figure, Kind, Step
from poker_desk.maths import Chance

OPERATIONS: dict[str, Callable[..., Expression]] = {
    "+": expressions.add,
    "−": expressions.subtract,
    "×": expressions.multiply,
    "": partial(expressions.multiply, sign=""),
    "/": expressions.over,
    "÷": expressions.divide,
    "^": expressions.power,
    "C": expressions.choice,
    "negative": expressions.negative,
    "()": expressions.in_brackets,
}


def store(question: Question) -> dict[str, Any]:
    figure = question.figure
    counted = figure.value if isinstance(figure.value, Chance) else None
    return {
        "desk": question.desk,
        "inputs": question.query,
        "figure": question.name,
        "text": question.text,
        "label": figure.label,
        "kind": figure.kind.value,
        "answer": str(question.answer),
        "answer_text": figure.text,
        "counts": [str(counted.ways), str(counted.total)] if counted else None,
        "hint": question.hint,
        "mistakes": [
            {
                "id": mistake.id,
                "title": mistake.title,
                "section": mistake.section,
                "value": str(mistake.value),
                "why": mistake.why,
            }
            for mistake in question.mistakes
        ],
        "steps": [[step.text, _store_formula(step.formula)] for step in question.steps],
        "picture": _html(question.picture),
        "parts": [store(part) for part in question.parts],
        "estimate": question.estimate,
        "diagram": _html(question.diagram),
        "aid": _html(question.aid),
    }


def _html(picture: object) -> str:
    """What a picture draws. Every pupil has a copy, so its indentation is left out."""
    return re.sub(r"\n[ \n]+", "\n", str(picture))


def restore(kept: dict[str, Any]) -> Question:
    value = Chance(*map(int, kept["counts"])) if kept["counts"] else Fraction(kept["answer"])
    return Question(
        desk=kept["desk"],
        query=kept["inputs"],
        name=kept["figure"],
        text=kept["text"],
        figure=Figure(kept["label"], Kind(kept["kind"]), value, kept["answer_text"]),
        hint=kept["hint"],
        mistakes=[
            Mistake(**each | {"value": Fraction(each["value"])}) for each in kept["mistakes"]
        ],
        steps=[Step(text, _restore_formula(formula)) for text, formula in kept["steps"]],
        picture=SafeString(kept.get("picture", "")),
        parts=[restore(part) for part in kept.get("parts", ())],
        estimate=kept.get("estimate", False),
        diagram=SafeString(kept.get("diagram", "")),
        stored_aid=SafeString(kept.get("aid", "")),
    )


def _store_formula(formula: Formula | None) -> list[Any]:
    if not formula:
        return []
    kept = [_store_tree(formula.sides[0])]
    for sign, side in zip(formula.signs, formula.sides[1:], strict=True):
        kept += [sign, _store_tree(side)]
    return kept


def _restore_formula(kept: list[Any]) -> Formula | None:
    sides = tuple(as_expression(_restore_tree(side)) for side in kept[::2])
    return Formula(sides, tuple(kept[1::2])) if kept else None


def _store_tree(part: Expression) -> Any:
    if part.bracketed:
        return ["()", _store_tree(replace(part, bracketed=False))]
    if part.parts:
        sign = {Shape.CHOICE: "C", Shape.NEGATIVE: "negative"}.get(part.shape, part.written)
        return [sign, *map(_store_tree, part.parts)]
    if part.exact is None:
        return part.written
    if not part.is_rounded and part == as_expression(int(part.exact)):
        return int(part.exact)
    return ["rounded" if part.is_rounded else "exact", part.written, str(part.exact)]


def _restore_tree(kept: Any) -> Term:
    match kept:
        case ["rounded" | "exact" as kind, text, value]:
            # A number such as 1.27 × 10³⁰ has no value if it was first stored as text.
            exact = Fraction(value) if value else None
            return Expression(Shape.NUMBER, exact, text, is_rounded=kind == "rounded")
        case [sign, *parts]:
            return OPERATIONS[sign](*map(_restore_tree, parts))
        case str():
            return expressions.words(kept)
    return int(kept)
