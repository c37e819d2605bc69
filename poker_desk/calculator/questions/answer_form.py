"""The form in which a question is put and answered, wherever it stands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from django.urls import reverse
from django.utils.html import html_safe
from django.utils.http import urlencode
from django.utils.safestring import SafeString

from poker_desk.calculator.questions.guesses import FORMS
from poker_desk.calculator.questions.guide import Guide
from poker_desk.calculator.questions.number_line import NumberLine, Point
from poker_desk.calculator.questions.progress import Progress
from poker_desk.calculator.questions.question import Question
from poker_desk.calculator.receipts.diagrams.cells import Box, filled
from poker_desk.calculator.receipts.receipt import Kind, Step
from poker_desk.fragments import fragment

# The query fields that an answer form sends.
GUIDE_FIELDS = ("guided", "at", "blank")
ANSWER_FIELDS = ("guess", "hint", "steps", "help", "so_far", "estimates", "checked", *GUIDE_FIELDS)


@html_safe
@dataclass(frozen=True)
class AnswerForm:
    """Draws itself wherever a template prints it.

    It is sent to `action`, which must give a page with this form on it. With JavaScript only the
    reply is taken from that page.
    """

    question: Question
    action: str
    progress: Progress = field(default_factory=Progress)
    place: str = "question"  # Starts every id, so that one page can hold several forms.
    title: str = "Question"
    wording: str = ""  # HTML that stands in for the question's own text.
    button: str = "Check my answer"
    hidden: Sequence[tuple[str, str | int]] = ()  # Sent with every guess.
    onward: tuple[str, str] | None = None  # The label and address of the way on.
    like_follows: bool = False  # The way on is to a question like this one.
    csrf_token: str = ""  # With one, the form is posted.
    prefix: str = ""  # Starts the names of its fields in the address of a page with several forms.

    def __str__(self) -> SafeString:
        return fragment("calculator/answer_form.html", {"form": self})

    @property
    def steps(self) -> Sequence[Step]:
        return self.question.steps if self.revealed else self.question.steps[: self.progress.steps]

    @property
    def guide(self) -> Guide | None:
        """The guide, which takes the place of the answer box unless that holds the answer."""
        return None if self.right else self.progress.guide

    @property
    def like_link(self) -> str:
        """Leads to a question like this one, with new numbers."""
        return f"{reverse('like')}?{urlencode({'q': self.question.link})}"

    @property
    def revealed(self) -> bool:
        return self.progress.reveals(self.question)

    @property
    def right(self) -> bool:
        """Whether the answer in the box is right, and no part is left to mend."""
        marking = self.progress.marking
        return bool(marking and marking.right) and not self.progress.to_mend

    @property
    def to_fill(self) -> SafeString:
        """The question's diagram, with a box for each part."""
        boxes = {}
        for part in self.question.parts:
            reply = self.progress.parts.get(part.name, Progress())
            verdict, message = "unreadable" if reply.error else "", reply.error
            if reply.marking:
                verdict, message = reply.marking.verdict, reply.marking.why
            field, id = f"guess_{part.name}", f"{self.place}-{part.name}"
            boxes[part.name] = Box(field, part.text, reply.guess or "", verdict, message, id)
        return filled(self.question.picture, boxes)

    @property
    def part_verdicts(self) -> str:
        """Selects the replies to the parts, and the marks on their boxes."""
        ids = (f"#{self.place}-{part.name}" for part in self.question.parts)
        return ",".join(f"{id}-verdict,{id}-mark" for id in ids)

    @property
    def number_line(self) -> NumberLine | None:
        """The estimates beside the answer, once that is on show."""
        question, estimates = self.question, self.progress.estimates
        is_share = question.figure.kind in (Kind.CHANCE, Kind.PERCENT) and 0 <= question.answer <= 1
        if not (estimates and is_share and (self.revealed or self.right)):
            return None
        return NumberLine(Point(question.answer), [Point(each) for each in estimates])

    @property
    def address(self) -> str:
        """The query that puts this question. With a prefix, it is what puts the whole page."""
        of_page = [field for field in self.hidden if field[0] != "ask" and "." not in field[0]]
        return urlencode(of_page if self.prefix else self.hidden)

    @property
    def kept(self) -> dict[str, str]:
        """The fields that bring its progress back, as they are named in the page's address."""
        fields = self.progress.fields
        if self.csrf_token:  # Its answers are stored, and stay out of a shared browser's history.
            fields = {name: fields[name] for name in ("so_far", "estimates") if name in fields}
        return {self.prefix + name: value for name, value in fields.items()}

    @property
    def kept_query(self) -> str:
        return urlencode(self.kept)

    @property
    def spellings(self) -> str:
        return FORMS[self.question.figure.kind]


def on_one_page(forms: Sequence[AnswerForm], sent: Mapping[str, Any]) -> dict[str, AnswerForm]:
    """Restore each form's progress from the query, and give the forms by their `place`.

    `ask` names the form that has just been sent. Each form carries the others' progress in hidden
    fields, which have their prefixes.
    """
    forms = [_with_progress(form, sent) for form in forms]
    carrying = {}
    for form in forms:
        carried = [field for other in forms if other is not form for field in other.kept.items()]
        carrying[form.place] = replace(form, hidden=[*form.hidden, *carried])
    return carrying


def _with_progress(form: AnswerForm, sent: Mapping[str, Any]) -> AnswerForm:
    if form.place != sent.get("ask"):
        own = (name for name in sent if name.startswith(form.prefix))
        sent = {name.removeprefix(form.prefix): sent[name] for name in own}
    return replace(form, progress=Progress.sent(form.question, sent))


def section_link(section: str) -> str:
    """The address of a section given as "lesson#anchor"."""
    lesson, _, anchor = section.partition("#")
    return f"{reverse('lesson', args=[lesson])}#{anchor}"
