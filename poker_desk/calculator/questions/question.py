"""A question is a desk, its inputs and one figure to find."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from django.urls import reverse
from propcache import cached_property

from poker_desk.calculator.questions import marking
from poker_desk.calculator.questions.hiding import step_that_gives
from poker_desk.calculator.questions.mistakes import Mistake
from poker_desk.calculator.receipts.formats import percent, ratio, terms
from poker_desk.calculator.receipts.pictures.picture import Picture
from poker_desk.calculator.receipts.receipt import Figure, Kind, Step


@dataclass(frozen=True)
class Prompt:
    """What a desk writes to ask for one figure.

    `question` follows the receipt's setting. The last of the `steps` reaches the answer, and with
    none the receipt's are used.
    """

    question: str
    hint: str
    mistakes: Sequence[Mistake] = ()
    steps: Sequence[Step] = ()
    estimate: bool = False  # It cannot be worked out by hand, so menus ask for an estimate.
    listed: bool = True  # Menus offer it.
    setting: str = ""  # In place of the receipt's, where that would give the answer away.
    picture: Picture | None = None  # Of what is given. It never shows the answer.
    parts: Sequence["Question"] = ()  # Steps on the way, each named by a letter and marked alone.
    diagram: Picture | str = ""  # What the steps speak of, such as a grid. It shows the answer.
    instruction: str = ""  # How to write the answer. It is left out where the answer is on show.


@dataclass(frozen=True)
class Question:
    """One figure to find, as plain values that can be stored. `desk` is a slug."""

    desk: str
    query: str
    name: str
    text: str
    figure: Figure
    hint: str = ""
    mistakes: Sequence[Mistake] = ()
    steps: Sequence[Step] = ()
    estimate: bool = False  # A close guess will do.
    picture: Picture | str = ""  # Once stored, it is the HTML that it drew.
    parts: Sequence["Question"] = ()
    diagram: Picture | str = ""  # Shown only with the whole of the working.
    stored_aid: str = ""  # The HTML that `aid` drew, in a question that has been stored.

    @property
    def aid(self) -> Picture | str:
        """The diagram with nothing marked, if it is one that a pupil needs to count on."""
        return getattr(self.diagram, "unmarked", self.stored_aid)

    @property
    def answer(self) -> Fraction:
        assert self.figure.exact is not None, "Only a number can be asked for."
        return self.figure.exact

    @property
    def solution(self) -> str:
        """The answer as the receipt shows it, and for a chance any fractions that are short."""
        value, text = self.figure.value, self.figure.text
        if self.figure.kind is not Kind.CHANCE or isinstance(value, str | list):
            return text
        if "/" in text:
            return f"{text}, or {percent(value)}"
        if terms(value)[1] == 1 or self.estimate:  # A fraction would tell nobody anything.
            return text
        forms = dict.fromkeys([ratio(value), ratio(self.answer)])
        fractions = " = ".join(form for form in forms if "/" in form and len(form) <= 24)
        return f"{text}, or {fractions}" if fractions else text

    @cached_property
    def open_steps(self) -> int:
        """How many steps can be shown with the answer still hidden. The last one never can."""
        return step_that_gives(self.figure, self.steps[:-1])

    @cached_property
    def all_mistakes(self) -> dict[str, Mistake]:
        """Its own mistakes and its parts', by the names that a record of tries gives them."""
        found = {mistake.id: mistake for mistake in self.mistakes}
        for part in self.parts:
            for mistake in part.mistakes:
                why = f"Look at “{part.text}”. {mistake.why}"
                found[f"{part.name}:{mistake.id}"] = replace(mistake, why=why)
        return found

    @property
    def receipt_link(self) -> str:
        return f"{reverse('desk', args=[self.desk])}?{self.query}"

    @cached_property
    def link(self) -> str:
        return f"{self.receipt_link}&ask={self.name}{'&estimate=1' if self.estimate else ''}"

    def mark(self, guess: str) -> marking.Marking:
        return marking.mark(guess, self)
