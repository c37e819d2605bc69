"""Turns a question's working into blanks: small questions that end at its answer.

A step gives up to three kinds, in this order: a count in its sentence, the numbers that set its sum
up, and what the sum comes to. A number that the working has already shown is never asked for.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import takewhile

from poker_desk.calculator.questions.hiding import gives_away
from poker_desk.calculator.questions.question import Question
from poker_desk.calculator.receipts.expressions import (
    ASKED,
    WAITING,
    Expression,
    Shape,
    as_expression,
    shown,
)
from poker_desk.calculator.receipts.formats import count, number
from poker_desk.calculator.receipts.formulas import Formula
from poker_desk.calculator.receipts.receipt import Figure, Step
from poker_desk.maths import Chance

MOST_CHANCES = 2  # Asked for in one sum. The second shows the pattern of the rest.
LARGEST_COUNTED = 1000  # A larger number in a sum cannot be read off the question.

# A number as a sentence says it. The 7 of 7♠ is not one.
NUMBER = re.compile(
    r"(?<![\w.,/])(?:1 in )?\d+(?:,\d{3})*(?:\.\d+)?(?:/\d+(?:,\d{3})*|%)?(?![\w♠♥♦♣]|[.,/]\d)"
)


class Role(Enum):
    SAID = auto()  # A count in the step's sentence.
    USED = auto()  # A number in its sum.
    RESULT = auto()


@dataclass(frozen=True)
class Blank:
    """One number of the working, asked for alone."""

    role: Role
    step: int
    asked: Question  # What a try at it is marked against.
    forms: Sequence[Expression]  # Each way in which the working writes the number.
    source: Expression  # What a pupil works it out from. It may be the number itself.
    line: Formula | None = None  # The step's formula as far as this blank, if it stands in one.
    draw: int = 0  # 1 or 2, for the first or second of some chances that are multiplied.


def blanks_of(question: Question) -> list[Blank]:
    """List a question's blanks. The last is always its answer."""
    steps, answer = guided_steps(question), question.figure
    blanks: list[Blank] = []
    told: set[str] = set()  # The numbers in the sentences and the results so far.
    used: set[str] = set()  # Those in the sums so far.
    for place, step in enumerate(steps):
        names, sums, results = _sides(step)
        spoilers = {answer.text, *(side.text.lstrip("−") for side in results)} - told
        named = {text for name in names for text in NUMBER.findall(name.text)}
        said = _blanks_in_sentence(question, place, steps[place:], told | spoilers | named)
        told |= set(NUMBER.findall(step.text)) - spoilers
        set_up = _blanks_in_sum(question, place, names, sums[0], told | used) if sums else []
        used |= {_bare(part).text for side in (*names, *sums) for part in side.walk()}
        told |= {blank.source.text for blank in set_up}
        if not question.estimate:  # Its counts may be beyond anyone, so it asks only for results.
            blanks += [*said, *set_up]
        # The sum that was set up, or else the simplest.
        calculation = sums[:1] if set_up else sums[-1:]
        if step is steps[-1]:
            if not _comes_to(step, answer):
                names, calculation, results = [], [], [shown(question.answer, number)]
            asked = replace(
                question, estimate=False, mistakes=() if calculation else question.mistakes
            )
        elif results and results[0].text.lstrip("−") not in {"0", "1", *told, *used}:
            asked = _asking(question, results[0], calculation)
        else:
            continue
        line = _line(*names, *calculation, ASKED) if names or calculation else None
        blanks.append(Blank(Role.RESULT, place, asked, results, [*calculation, *results][0], line))
        told |= {part.text for side in results for part in side.walk()}
    return blanks


def guided_steps(question: Question) -> list[Step]:
    """Give the working without steps that only check the answer, or read out the parts' answers."""
    *steps, last = question.steps
    while steps and _comes_to(last, question.figure) and _comes_to(steps[-1], question.figure):
        last = steps.pop()
    parts = [part.figure for part in question.parts]
    return [*(s for s in steps if s.formula or not any(gives_away(s.text, p) for p in parts)), last]


def _sides(step: Step) -> tuple[list[Expression], list[Expression], list[Expression]]:
    """Sort a formula's sides: those in words or letters, the sums, and the result's forms."""
    sides = step.formula.sides if step.formula else ()
    before = list(takewhile(lambda side: not side.is_plain, sides))
    return (
        [side for side in before if side.exact is None],
        [side for side in before if side.exact is not None],
        [side for side in sides if side.is_plain],
    )


def _line(*sides: Expression) -> Formula:
    return Formula(sides, ("=",) * (len(sides) - 1))


def _comes_to(step: Step, answer: Figure) -> bool:
    # A formula that was first stored as text has only the rounded digits of a long number.
    _, sums, results = _sides(step)
    is_equal = any(side.exact == answer.exact for side in (*sums, *results))
    return bool(results) and (is_equal or results[-1].text == answer.text)


def _blanks_in_sentence(
    question: Question, place: int, steps: Sequence[Step], known: set[str]
) -> list[Blank]:
    """Ask for a count that the first step's sentence says once, and that a sum goes on to use."""
    sides = [side for step in steps if step.formula for side in step.formula.sides]
    needed = {part.text for side in sides for part in side.walk()} - known - {"0", "1"}
    said = NUMBER.findall(steps[0].text)
    counts = [text for text in said if text.isdecimal() and said.count(text) == 1]
    counts = [text for text in reversed(counts) if text in needed]
    chosen = _hardest_count(question, [as_expression(int(text)) for text in counts])
    return [Blank(Role.SAID, place, _asking(question, each), [each], each) for each in chosen]


def _blanks_in_sum(
    question: Question,
    place: int,
    names: Sequence[Expression],
    calculation: Expression,
    known: set[str],
) -> list[Blank]:
    """Ask for the first chances in a sum that are new, or if there are none, for one new count."""
    new = [
        part
        for part in map(_bare, calculation.walk())
        if part.is_plain and not part.is_rounded and part.text not in known
        if max(part.value.as_integer_ratio()) <= LARGEST_COUNTED
    ]
    counts = [p for p in new if p.text.isdecimal() and p.value > 1 and new.count(p) == 1]
    wanted = [p for p in new if 0 < p.value < 1][:MOST_CHANCES] or _hardest_count(question, counts)
    products = (part.parts for part in calculation.walk() if part.shape is Shape.PRODUCT)
    openings = ([factor for factor in factors if factor.value < 1][:2] for factors in products)
    in_turn = len(wanted) == 2 and wanted in openings
    blanks = []
    for turn, each in enumerate(wanted):
        line = _line(*names, _with_blanks(calculation, wanted, turn))
        draw = turn + 1 if in_turn else 0
        blanks.append(Blank(Role.USED, place, _asking(question, each), [each], each, line, draw))
    return blanks


def _with_blanks(calculation: Expression, wanted: Sequence[Expression], turn: int) -> Expression:
    """Write a sum with one of the wanted numbers asked for, and those after it still to come."""
    fillings = iter([*wanted[:turn], ASKED])
    return calculation.swapped(lambda part: next(fillings, WAITING) if part in wanted else None)


def _hardest_count(question: Question, counts: Sequence[Expression]) -> list[Expression]:
    """Pick at most one count, and rather one that takes thought than one that can be copied."""
    given = NUMBER.findall(question.text)
    return sorted(counts, key=lambda each: each.text in given)[:1]


def _bare(part: Expression) -> Expression:
    return replace(part, bracketed=False)


def _asking(question: Question, written: Expression, sums: Sequence[Expression] = ()) -> Question:
    """Ask for a number of the working. If it is stored rounded, its sum knows it exactly."""
    value = (sums[0] if sums else written).value
    if written.written == "/" and 0 < value <= 1:
        figure = Figure.chance("", Chance(*(int(part.value) for part in written.parts)))
    elif 0 < value < 1 and written.text[0].isdigit():  # “£0.50” is no chance.
        figure = Figure.chance("", value)
    elif written.text == count(int(value)):
        figure = Figure.count("", int(value))
    else:
        figure = Figure.number("", value)
    return Question(question.desk, question.query, "step", "", figure)
