"""One question, or one whole receipt, as a projector shows it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from urllib.parse import parse_qsl

from django import forms
from propcache import cached_property

from poker_desk.calculator.desk import Desk
from poker_desk.calculator.questions.hiding import gives_away, picture_gives, step_that_gives
from poker_desk.calculator.questions.mistakes import Mistake
from poker_desk.calculator.questions.question import Question
from poker_desk.calculator.receipts.dealing import Dealable, Simulation
from poker_desk.calculator.receipts.diagrams.cells import Cell, Diagram
from poker_desk.calculator.receipts.formats import as_fraction, ratio
from poker_desk.calculator.receipts.pictures.picture import Picture
from poker_desk.calculator.receipts.receipt import Figure, Kind, Step
from poker_desk.fragments import fragment
from poker_desk.maths.bags.problem import End


@dataclass(frozen=True)
class Slide:
    """One slide. Each of its links leads to a page on which the answer is still hidden."""

    desk: Desk
    question: Question | None  # None for the whole receipt.
    form: Desk  # For changing the numbers. It may hold what was refused.
    hidden: Sequence[tuple[str, str | int]]  # Sent with the form, to a quiz's slide.
    reset: str
    pupil_link: str
    way_out: str
    redraw: str = ""  # To the same question with new numbers.
    previous: str = ""
    following: str = ""
    first: str = ""  # From the last slide, for the next class.
    place: str = ""  # Such as "2 of 5".
    mistake_name: str = ""  # Of a mistake to put up for the class to find.
    problems: Sequence[str] = ()
    media: forms.Media = field(default_factory=forms.Media)

    @property
    def text(self) -> str:
        receipt = self.desk.receipt
        return self.question.text if self.question else f"{receipt.setting} {receipt.question}"

    @property
    def steps(self) -> Sequence[Step]:
        return self.question.steps if self.question else self.desk.receipt.steps

    @property
    def answers(self) -> list[Figure]:
        return [self.question.figure] if self.question else self.desk.receipt.headline_figures

    @cached_property
    def answer_places(self) -> list[int]:
        """For each answer, the step that is shown with it. One that none gives follows them all."""
        if self.question:
            return [self.question.open_steps]
        places = [step_that_gives(answer, self.steps) for answer in self.answers]
        # One answer's small print may give another, and then they are shown together.
        printed = [" ".join([answer.text, *answer.small_print]) for answer in self.answers]
        return [
            min(at for at, text in zip(places, printed, strict=True) if gives_away(text, answer))
            for answer in self.answers
        ]

    @cached_property
    def diagram(self) -> Diagram | None:
        """The diagram that the working speaks of, which is revealed a cell at a time."""
        drawn = self.question.diagram if self.question and self.question.parts else self._lead
        return drawn if isinstance(drawn, Diagram) else None

    @cached_property
    def cells(self) -> list[Cell]:
        """The cells that start empty: those that the question asks for, or else all."""
        asked = {part.name for part in self.question.parts} if self.question else set()
        cells = self.diagram.cells if self.diagram else []
        return [cell for cell in cells if (cell.name in asked if asked else cell.text)]

    @cached_property
    def answer_cells(self) -> list[Cell]:
        """A cell that is itself the answer waits for it, unless others that count are the same."""
        answers = {answer.exact for answer in self.answers}
        counting = [cell for cell in self.cells if cell.ending == End.COUNTS]
        same = [c for c in counting if c.value is not None and as_fraction(c.value) in answers]
        return [] if same[1:] else same

    @property
    def _lead(self) -> Picture | None:
        return self.desk.pictures.get("lead") if self.steps else None

    @cached_property
    def lead(self) -> Picture | None:
        """Any other picture that the working speaks of, if it can be shown before the answer."""
        lead = None if self.diagram else self._lead
        return None if lead and any(picture_gives(each, lead) for each in self.answers) else lead

    @cached_property
    def picture(self) -> str:
        """The receipt's own picture, which may hold the answer."""
        desk, receipt = self.desk, self.desk.receipt
        context = {"desk": desk, "value": desk.value, "receipt": receipt, "pictures": desk.pictures}
        context |= {"figures": receipt.figures, "tables": receipt.tables}
        drawn = fragment(desk.template, context | {"part": "calculator/parts/picture.html"})
        return drawn if drawn.strip() else ""

    @cached_property
    def trial(self) -> Dealable | None:
        """What “Deal it” simulates, if that is a chance which the slide asks for."""
        trial = self.desk.receipt.trial
        run, asked = trial and trial.deal(0, 1), [answer.exact for answer in self.answers]
        return trial if isinstance(run, Simulation) and run.chance.fraction in asked else None

    @cached_property
    def mistake(self) -> Mistake | None:
        """The mistake to find, unless with these numbers it would tell the class the answer."""
        if not (self.question and (made := self.question.all_mistakes.get(self.mistake_name))):
            return None
        answer = self.question.figure
        told = f"{answer.kind.show(made.value)} {made.why}"
        return None if answer.kind is Kind.CHANCE and gives_away(told, answer) else made

    @property
    def wrong_answer(self) -> str:
        """The mistake's value, as a fraction if the answer is one."""
        if not self.mistake:
            return ""
        answer, value = self.answers[0], self.mistake.value
        return ratio(value) if "/" in answer.text else answer.kind.show(value)

    @property
    def wrong_part(self) -> str:
        """The cell in which the mistake is made, if it is not in the final answer."""
        name = self.mistake_name.rpartition(":")[0]
        return next((cell.label for cell in self.cells if cell.name == name), "")

    @property
    def fields(self) -> list[forms.BoundField]:
        """The fields that the slide offers to change: those in use that take one value."""
        in_use = dict(parse_qsl(self.desk.query))
        return [
            each
            for each in self.form.visible_fields()
            if (each.name in in_use or each.errors)
            and not getattr(each.field.widget, "allow_multiple_selected", False)
        ]

    @property
    def other_errors(self) -> list[str]:
        """What was refused, apart from what the offered fields say for themselves."""
        offered = {each.name for each in self.fields}
        refused = self.form.errors.items()
        return [str(error) for name, errors in refused if name not in offered for error in errors]

    @property
    def other_fields(self) -> list[tuple[str, str]]:
        offered = {each.name for each in self.fields}
        return [pair for pair in parse_qsl(self.desk.query) if pair[0] not in offered]
