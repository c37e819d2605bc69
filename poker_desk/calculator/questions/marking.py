"""Marks a guess. It needs only values, so stored work can be marked without its desk."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum, auto
from fractions import Fraction
from typing import TYPE_CHECKING

from poker_desk.calculator.inputs.spellings import tidy
from poker_desk.calculator.questions.comparing import first_difference, mend_equals
from poker_desk.calculator.questions.guesses import (
    FORMS,
    Line,
    UnclearError,
    UnreadableError,
    other_meanings,
    read_guess,
)
from poker_desk.calculator.questions.mistakes import Mistake
from poker_desk.calculator.questions.readings import (
    AS_TYPED,
    MOST_PLACES,
    ROUNDING,
    FromDecimals,
    Reading,
)
from poker_desk.calculator.questions.sides import Side
from poker_desk.calculator.questions.sums import read_sum
from poker_desk.calculator.receipts import formats
from poker_desk.calculator.receipts.expressions import Expression, shown
from poker_desk.calculator.receipts.formulas import Formula, equation
from poker_desk.calculator.receipts.receipt import Figure, Kind
from poker_desk.maths import Chance

if TYPE_CHECKING:
    from poker_desk.calculator.questions.question import Question

CLOSE = Fraction(1, 10)  # An estimate is close within this share of the answer.
NEARLY = Fraction(1, 50)  # Any other guess so near has probably been rounded too soon.
SMALL_BOTTOM = 12  # In an estimate, a fraction with no larger a bottom may be a rounding.
# On these desks a player may give a chance as bare odds, such as 4:1. Elsewhere that is a ratio.
POKER_DESKS = frozenset({"hand", "improve", "outs", "price", "showdown", "video-poker"})

_FRACTION = re.compile("[0-9]{1,9}/[0-9]{1,9}")
_PENCE = re.compile(r"(?<![£\d.,/])(\d{1,4}(?:\.\d{1,3})?) ?p(?:ence)?\b", re.IGNORECASE)
_VAGUE = re.compile(r"(?:about|roughly|around|nearly|almost) half|\D+ or so")


class Verdict(StrEnum):
    RIGHT = auto()
    CLOSE = auto()
    MISTAKE = auto()
    WRONG = auto()


@dataclass(frozen=True)
class Marking:
    """What is said of a guess. Nothing in it gives the answer."""

    verdict: Verdict
    mistake: Mistake | None = None
    why: str = ""  # For any guess that is not right.
    value: Fraction | None = None  # What the guess was taken to mean.
    formula: Formula | None = None  # A sum as it was read, with its value.
    restated: Formula | None = None  # A fraction, in the forms that a mistake's reply may use.
    near: bool = False  # A mistake that would have been close, as an estimate.

    @property
    def right(self) -> bool:
        return self.verdict is Verdict.RIGHT

    @property
    def accepted(self) -> bool:
        """Whether it does what was asked, which for an estimate is to come close."""
        return self.verdict in (Verdict.RIGHT, Verdict.CLOSE)


def mark(guess: str, question: "Question") -> Marking:
    """Read a guess, and compare what it says with the answer. Raises UnreadableError.

    >>> from poker_desk.calculator.questions.question import Question
    >>> flush = Question("outs", "", "", "", Figure.chance("", Fraction(378, 1081)))
    >>> [mark(guess, flush).right for guess in ("35", "1 - 38/47 × 37/46", "0.3", "1/3 = 35%")]
    [True, True, False, False]
    """
    figure, answer = question.figure, question.answer
    if "£" in figure.text:
        guess = _PENCE.sub(lambda pence: str(Decimal(pence[1]).scaleb(-2)), guess)
    kind, typed = figure.kind, tidy(guess).lower()
    if typed in (tidy(figure.text).lower(), _as_counted(figure)):
        return Marking(Verdict.RIGHT, value=answer)
    line = read_guess(guess, kind)
    # Small print may be rounded further than a guess may, but it cannot be called wrong.
    is_printed = tidy(guess) in map(tidy, figure.small_print)
    if is_printed and line.claim.reading.is_within(ROUNDING, answer):
        return Marking(Verdict.RIGHT, value=answer)
    if question.desk not in POKER_DESKS and any(side.is_ratio for side in line.sides):
        raise UnreadableError(f"A ratio is not a probability. Enter {FORMS[kind]}.")
    if not question.estimate and _VAGUE.fullmatch(typed):
        raise UnreadableError(f"That is a rough guess, and this can be exact. Enter {FORMS[kind]}.")
    marking = _mark_line(question, line)
    if marking.accepted:
        return marking
    for meant, how_to_say_so in other_meanings(line, kind):
        if _accepts(question, meant):
            raise UnclearError(how_to_say_so)
    return marking


def _as_counted(figure: Figure) -> str:
    """Write an answer before it is simplified, such as 12/51."""
    return formats.ratio(figure.value) if isinstance(figure.value, Chance) else figure.text


def _accepts(question: "Question", guess: str) -> bool:
    try:
        return _mark_line(question, read_guess(guess, question.figure.kind)).accepted
    except UnreadableError:
        return False


def _mark_line(question: "Question", line: Line) -> Marking:
    marking, typed = _mark_claim(question, line), line.claim.text.replace(" ", "")
    if line.false_step:
        left, right = line.false_step
        said = f"{left} is not equal to {right}."
        is_result = left in line.sides and not right.sum
        if marking.accepted or not is_result:  # The value of its sum could give the answer.
            praise = "Your sum is right, but " if is_result and line.sum else ""
            why = f"{praise}{said} {mend_equals(left, right)}"
            return Marking(Verdict.WRONG, why=why, value=line.sides[-1].reading.value)
        why = f"{said} Now look at {line.claim} itself. {marking.why}"
        marking = replace(marking, why=why, near=False)
    if line.sum:
        return replace(marking, formula=_with_value(line.sum, question.figure.kind))
    if marking.mistake and _FRACTION.fullmatch(typed) and typed not in marking.why:
        return replace(marking, restated=_with_value(read_sum(typed), question.figure.kind))
    return marking


def _mark_claim(question: "Question", line: Line) -> Marking:
    """Compare a guess with the answer, and then with each usual mistake in turn."""
    answer, kind, mistakes = question.answer, question.figure.kind, question.mistakes
    as_typed, value = line.claim.reading, line.claim.reading.value
    reading = as_typed.as_decimal() if _may_be_rounded(question, line) else as_typed
    is_estimate = question.estimate and not line.sum  # A sum is working, and is right or wrong.
    possible = kind is not Kind.CHANCE or (reading.value or 0) < 1
    is_close = is_estimate and possible and reading.is_within(CLOSE, answer)
    made = [mistake for mistake in mistakes if mistake.value == value != answer]
    # A decimal may be the answer rounded. Any other form of a mistake's exact value is that.
    is_decimal = type(as_typed) is Reading and as_typed.places is not None
    is_right = reading.fits(answer) or (is_close and _is_simple(value, answer))
    if isinstance(reading, FromDecimals):  # Its result may be nearer: 0.167 × 300 = 50.
        is_right |= not line.false_step and line.sides[-1].reading.fits(answer)
    if is_right and (is_decimal or not made):
        return Marking(Verdict.RIGHT, value=value)
    made += [mistake for mistake in mistakes if reading.fits(mistake.value)]
    if line.claim.is_bare and not is_close and (value or 0) > 0:  # A slip's 1.13 is not 1.13%.
        plain = replace(as_typed, scale=AS_TYPED)
        made += [each for each in mistakes if each.value > 1 and plain.fits(each.value)]
    if made:
        return Marking(Verdict.MISTAKE, made[0], made[0].why, value, near=is_close)
    if is_close:
        side = "high" if (value or 0) > answer else "low"
        return Marking(Verdict.CLOSE, why=f"It is only a little {side}.", value=value)
    if is_estimate:
        return Marking(Verdict.WRONG, why=_high_or_low(reading, kind, answer), value=value)
    pointer = first_difference(line.sum, question.steps) if line.sum else ""
    why = pointer or _nudge(line.claim, reading, kind, answer)
    return Marking(Verdict.WRONG, why=why, value=value)


def _may_be_rounded(question: "Question", line: Line) -> bool:
    """Whether a guess such as 2/5 may be marked as the rounded decimal that it equals."""
    if line.sum or question.figure.kind is Kind.COUNT:
        return False
    # 12/50 for 12/51 is a slip in counting, though both are 0.24.
    top, _, bottom = line.claim.text.replace(" ", "").partition("/")
    if bottom.strip("0") not in ("", "1") and _as_counted(question.figure).startswith(f"{top}/"):
        return question.estimate
    return not (question.figure.kind is Kind.CHANCE and line.claim.reading.value == 1)


def _is_simple(value: Fraction | None, answer: Fraction) -> bool:
    """Whether it is a fraction of small numbers that has the answer's first two digits."""
    if not value or not 1 < value.denominator <= SMALL_BOTTOM:
        return False
    places = max(1 - formats.magnitude(value), 1)
    return formats.rounded(value, places) == formats.rounded(answer, places)


def _nudge(claim: Side, reading: Reading, kind: Kind, answer: Fraction) -> str:
    """Reply to a wrong guess that is no usual mistake."""
    if kind is Kind.COUNT and (reading.value or Fraction()).denominator > 1:
        return "This asks how many, so the answer is a whole number."
    if reading.is_rough(answer):
        return "That is too rough to be sure of. Give one more digit, or the exact fraction."
    if answer and kind is not Kind.CHANCE and reading.fits(-answer):
        return "Look again at the sign."
    if reading.is_within(NEARLY, answer) and (kind is not Kind.CHANCE or (reading.value or 0) < 1):
        if kind is Kind.COUNT:
            return "That is near, but a count must be exact."
        return "That is near, but not exact. Check each number, and round once, at the end."
    # A bare 9 is taken as 9%, but is as likely to be the top of a fraction.
    if kind is Kind.CHANCE and claim.text.isdecimal() and 1 < (top := int(claim.text)) < 100:
        side = "high" if top > 100 * answer else "low"
        return (
            f"As a chance that means {top}%, which is too {side}. If you counted {top}, say out of"
            " how many."
        )
    return _high_or_low(reading, kind, answer)


def _high_or_low(reading: Reading, kind: Kind, answer: Fraction) -> str:
    """Say whether a guess is too high or too low, where that can mean only one thing."""
    if (meant := reading.value) is None:
        return "Have another go."
    if kind is Kind.CHANCE and not 0 <= meant <= 1:
        return "No chance is more than 100%." if meant > 1 else "No chance is less than 0%."
    if kind is Kind.CHANCE and meant == 1:
        return "That is too high. Only what is certain has a chance of 1, or 100%."
    side = "high" if meant > answer else "low"
    if not (reading.scale.as_odds or reading.scale.inverted):
        return f"That is too {side}. Have another go."
    if kind is Kind.CHANCE:
        return (
            f"That is a chance of {formats.percent(meant)}, which is too {side}. Have another go."
        )
    return "Have another go."


def _with_value(worked: Expression, kind: Kind) -> Formula:
    """Give a sum with its value: as a fraction if that is short, and then as a receipt would."""
    value = worked.value
    is_short = value.denominator > 1 and not worked.digits and len(formats.ratio(value)) <= 16
    as_share = kind in (Kind.CHANCE, Kind.PERCENT) and (abs(value) <= 1 or "%" in str(worked))

    def write(value: Fraction) -> formats.Shown:
        if worked.digits and worked.digits > 2 and value:  # Show every digit that is marked.
            scaled, unit = (100 * value, "%") if as_share else (value, "")
            if 2 < (places := worked.digits - 1 - formats.magnitude(scaled)) <= MOST_PLACES:
                return formats.decimal(scaled, places, unit)
        return formats.percent(value) if as_share else formats.number(value)

    return equation(worked, value if is_short else worked, shown(value, write))
