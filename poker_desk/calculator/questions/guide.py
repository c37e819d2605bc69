"""“Help me through it”: a pupil's way through a question's blanks, one at a time."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import takewhile
from typing import NamedTuple, Self

from poker_desk.calculator.inputs.spellings import tidy
from poker_desk.calculator.questions.blanks import NUMBER, Blank, Role, blanks_of, guided_steps
from poker_desk.calculator.questions.comparing import first_difference
from poker_desk.calculator.questions.guesses import UnreadableError, read_guess
from poker_desk.calculator.questions.marking import Marking, Verdict
from poker_desk.calculator.questions.question import Question
from poker_desk.calculator.questions.sums import LONGEST_SUM, read_sum
from poker_desk.calculator.receipts.expressions import (
    ASKED,
    WAITING,
    Expression,
    Shape,
    as_expression,
    multiply,
)
from poker_desk.calculator.receipts.formats import ratio
from poker_desk.calculator.receipts.formulas import Formula
from poker_desk.calculator.receipts.receipt import Figure, Kind, Step

# A guide is stored as one string, its record: "begun_=_6/11_" has three moves.
BEGUN, SEPARATOR = "begun", "_"
SHOW = ""  # The move that asks to see a blank's number. A try is the text that was typed.
ALREADY_RIGHT = "="  # The move that skips a blank which the pupil's wrong answer had right.
LARGEST_FOLLOWED = 10_000  # A wrong number is followed through only if that takes no time.
# These mistakes get the first draw right, and go wrong at the second.
AT_THE_SECOND_DRAW = ("replaced", "kept-out", "same-total", "same-count")

_ONE_NUMBER = re.compile(r"\d{1,9}/\d{1,9}|\d*\.\d{1,9}|[\d.]{1,9}%")


class Move(NamedTuple):
    """What was done at a blank. `number` is the pupil's own, as they wrote it."""

    place: int
    text: str
    verdict: str  # Besides a Verdict: "shown", "unreadable" or "partly".
    why: str = ""
    number: Expression | None = None

    @property
    def settles(self) -> bool:
        return self.verdict in (Verdict.RIGHT, "shown")

    @property
    def was_already_right(self) -> bool:
        """Whether the pupil's wrong answer had this number right, so that it was not asked for."""
        return self.text == ALREADY_RIGHT


@dataclass(frozen=True)
class Guide:
    """The moves that have been made. They are its whole state, which `str` writes as a record."""

    question: Question
    blanks: Sequence[Blank]
    moves: tuple[Move, ...] = ()

    @classmethod
    def read(cls, question: Question, record: str) -> Self:
        guide = cls(question, blanks_of(question))
        for text in record.split(SEPARATOR)[1 : 2 * len(guide.blanks) + 1]:
            guide = guide._after(text)
        return guide

    @classmethod
    def begin(cls, question: Question, miss: str, steps_seen: int) -> Self:
        """Start where a wrong answer left the working, and after any steps already on show."""
        guide = cls(question, blanks_of(question))
        right = _right_so_far(question, guide.blanks[:-1], miss)
        for place, blank in enumerate(guide.blanks[:-1]):
            if place < right or blank.step < steps_seen:
                guide = guide._after(ALREADY_RIGHT if place < right else SHOW)
        return guide

    def __str__(self) -> str:
        return SEPARATOR.join([BEGUN, *(move.text for move in self.moves)])

    def after_try(self, typed: str) -> Self:
        return self._after(tidy(typed.replace(SEPARATOR, " ")).strip("= ")[:LONGEST_SUM] or " ")

    def after_showing(self) -> Self:
        return self._after(SHOW)

    @property
    def latest(self) -> Move | None:
        return self.moves[-1] if self.moves else None

    @property
    def place(self) -> int:
        """How many blanks are behind it."""
        return self.latest.place + self.latest.settles if self.latest else 0

    @property
    def done(self) -> bool:
        return self.place == len(self.blanks)

    @property
    def solved(self) -> bool:
        """Whether the pupil gave the answer, and was not shown it at any step that comes to it."""
        shown = [self.blanks[move.place] for move in self.moves if move.verdict == "shown"]
        results = [blank.asked.answer for blank in shown if blank.role is Role.RESULT]
        return self.done and self.question.answer not in results

    @property
    def blank(self) -> Blank:
        return self.blanks[min(self.place, len(self.blanks) - 1)]

    @property
    def steps_behind(self) -> list[Step]:
        return guided_steps(self.question)[: self.blank.step]

    @property
    def sentence(self) -> list[str | Formula]:
        """The sentence of the step in hand, in pieces, with a box for each number still to find."""
        text = guided_steps(self.question)[self.blank.step].text
        return [self._masked(piece) for piece in re.split(f"({NUMBER.pattern})", text)]

    @property
    def line(self) -> Formula | None:
        """The formula of the step in hand as far as the blank, in the pupil's own numbers."""
        line, own = self.blank.line, self._numbers(right=True)
        return line and Formula(tuple(_substituted(side, own) for side in line.sides), line.signs)

    @property
    def carried(self) -> dict[str, str]:
        """The pupil's own numbers from earlier steps that the blank is worked out from."""
        earlier = {f.text for b in self.blanks if b.step < self.blank.step for f in b.forms}
        return {text: own for text, own in self._in_source(right=True).items() if text in earlier}

    def _in_source(self, *, right: bool) -> dict[str, str]:
        """Those of `_numbers` that the blank in hand is worked out from, as text."""
        own = self._numbers(right=right)
        parts = (part.text for part in self.blank.source.walk())
        return {text: own[text].text for text in parts if text in own}

    def _masked(self, said: str) -> str | Formula:
        for blank in self.blanks[self.place :] if NUMBER.fullmatch(said) else ():
            if blank.step == self.blank.step and _is_answer(said, blank):
                is_here = blank is self.blank and not blank.line
                return Formula((ASKED if is_here else WAITING,))
        return said

    def _numbers(self, *, right: bool) -> dict[str, Expression]:
        """The pupil's right numbers, or their wrong ones, by the text that the working has."""
        moves = [move for move in self.moves if move.place < self.place and move.settles == right]
        return {
            form.text: move.number
            for move in moves
            for form in self.blanks[move.place].forms
            if move.number
        }

    def _after(self, text: str) -> Self:
        """Make a move. Of the wrong tries at one blank, only the latest is kept."""
        if self.done:
            return self
        if text in (SHOW, ALREADY_RIGHT):
            credited = text == ALREADY_RIGHT and self.blank is not self.blanks[-1]
            own = self.blank.forms[0] if credited else None
            move = Move(self.place, text, Verdict.RIGHT if credited else "shown", number=own)
        else:
            move = self._marked(text)
        replaces = self.latest and not (self.latest.settles or move.settles)
        return replace(self, moves=(*(self.moves[:-1] if replaces else self.moves), move))

    def _marked(self, text: str) -> Move:
        blank, place = self.blank, self.place
        try:
            marking = blank.asked.mark(text)
        except UnreadableError as error:
            return Move(place, text, "unreadable", str(error))
        own = _as_written(text, marking, blank)
        if marking.right:
            return Move(place, text, Verdict.RIGHT, number=own)
        if rounded := self._follows(text, right=True):
            why = f"It follows from your {rounded}. With no rounding it is {blank.forms[0]}."
            return Move(place, text, Verdict.RIGHT, why, own)
        if slip := self._follows(text, right=False):
            why = f"That follows from your earlier {slip}, so your method is good."
            return Move(place, text, "partly", f"{why} Now use the corrected number.", own)
        if blank.draw == 1 and _accepts(self.blanks[place + 1].asked, text):
            return Move(place, text, "partly", "That one comes second. What comes before it?")
        if blank.role is not Role.SAID and _accepts(self.question, text):
            why = "That answers the whole question."
            return Move(len(self.blanks) - 1, text, Verdict.RIGHT, why)
        if blank.role is Role.USED and self._is_result(text):
            why = "That is what the whole sum comes to. First, what goes in the box?"
            return Move(place, text, "partly", why)
        return Move(place, text, marking.verdict, self._pointer(own) or marking.why, own)

    def _is_result(self, text: str) -> bool:
        """Whether a try is what the step in hand comes to."""
        results = (b for b in self.blanks if b.step == self.blank.step and b.role is Role.RESULT)
        with suppress(UnreadableError):
            return any(result.asked.mark(text).right for result in results)
        return False

    def _follows(self, text: str, *, right: bool) -> str:
        """Name the pupil's own earlier numbers, if a try is what they would lead to."""
        own, asked = self._numbers(right=right), self.blank.asked
        with suppress(ArithmeticError, ValueError):
            value = _substituted(self.blank.source, own).value
            theirs = replace(asked, figure=Figure("", asked.figure.kind, value, ""), mistakes=())
            if theirs.mark(text).right:
                return " and ".join(self._in_source(right=right).values())
        return ""

    def _pointer(self, own: Expression | None) -> str:
        """Say whether to look at the top or the bottom of a fraction, if the other is right."""
        model = self.blank.source
        if not (own and model.is_plain and own.shape is model.shape is Shape.FRACTION):
            return ""
        first = self.blanks[self.place - 1].forms if self.blank.draw == 2 else ()
        working = [Step("", Formula((multiply(*first, model),)))]
        return first_difference(multiply(*first, own), working)


def _substituted(total: Expression, numbers: Mapping[str, Expression]) -> Expression:
    return total.swapped(lambda part: numbers.get(part.text))


def _accepts(question: Question, text: str) -> bool:
    """Whether some text answers a question. A bare whole number too easily does so by chance."""
    with suppress(UnreadableError):
        return not text.isdecimal() and question.mark(text).right
    return False


def _is_answer(said: str, blank: Blank) -> bool:
    """Whether a number in a sentence gives a blank away. One that its sum shows tells nothing."""
    sides = blank.line.sides if blank.role is Role.RESULT and blank.line else ()
    if any(said == part.text for side in sides for part in side.walk()):
        return False
    written = [*(form.text for form in blank.forms), blank.asked.figure.text]
    written.append(ratio(blank.asked.answer))  # A sentence may say 70 for 70.00.
    is_written = any(NUMBER.findall(text)[:1] == [said] for text in written)
    return is_written or _accepts(blank.asked, said)


def _as_written(text: str, marking: Marking, blank: Blank) -> Expression | None:
    """Give the number that a try stands for, in the pupil's own form if it is only a number."""
    if (value := marking.value) is None:
        return None
    if not marking.right and max(map(abs, value.as_integer_ratio())) > LARGEST_FOLLOWED:
        return None
    if blank.asked.figure.kind is not Kind.COUNT and _ONE_NUMBER.fullmatch(text):
        with suppress(ValueError):
            if blank.forms[0].text.endswith("%") and text[-1] != "%" and "/" not in text:
                text = f"{Decimal(text).scaleb(2):f}%"  # The sums that follow are in percentages.
            if (typed := read_sum(text)).value <= 1 or typed.value == value:
                return typed
    return blank.forms[0] if marking.right else as_expression(value)


def _right_so_far(question: Question, blanks: Sequence[Blank], miss: str) -> int:
    """Count the blanks that a wrong answer got right, as far as its sum or its mistake tells."""
    try:
        marking, typed = question.mark(miss), read_guess(miss, question.figure.kind).sum
    except UnreadableError:
        return 0
    places = [place for place, blank in enumerate(blanks) if blank.role is not Role.SAID]
    if typed:
        values = {part.exact for part in typed.walk()}
        right = list(takewhile(lambda place: blanks[place].asked.answer in values, places))
    elif marking.mistake and marking.mistake.id in AT_THE_SECOND_DRAW:
        right = [place for place in places if blanks[place].draw == 1][:1]
    else:  # An answer that is one of the results on the way has only stopped too soon.
        results = (place for place in places if blanks[place].role is Role.RESULT)
        reached = marking.mistake.value if marking.mistake else marking.value
        right = [place for place in results if blanks[place].asked.answer == reached][:1]
    return right[-1] + 1 if right else 0
