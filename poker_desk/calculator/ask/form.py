"""The box for a pasted question, and what the desks make of each part that is read from it."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, replace

from django import forms
from django.http import QueryDict
from django.urls import reverse
from django.utils.http import urlencode
from propcache import cached_property

from poker_desk.calculator.desk import Desk, UnaskableError
from poker_desk.calculator.desks.bag.form import BagDesk
from poker_desk.calculator.desks.facts.form import FactsDesk
from poker_desk.calculator.explaining.facts.notation import in_english
from poker_desk.calculator.explaining.lines import easier_to_read
from poker_desk.calculator.inputs.fields import SiteForm
from poker_desk.calculator.questions.question import Question
from poker_desk.calculator.receipts.receipt import Figure
from poker_desk.calculator.registry import DESKS
from poker_desk.maths.work import TooMuchWorkError, Work
from poker_desk.reading.doubts import WordingError
from poker_desk.reading.exercise import MOST_READING_WORK, Exercise, Part, read_exercise
from poker_desk.reading.rules import Role

BLANK = "The box is empty. Paste or type a question, with all of its numbers."
TOO_MUCH_WORK = "The earlier parts took all the time that one page has. Open this one at its desk."
# In a quiz, so many of the longest readings count as the costliest question. An everyday text takes
# a sixth of the longest, and a sheet of twenty has to fit.
READINGS_TO_A_QUESTION = 4
SET_IT_UP = "Let me set it up"


@dataclass(frozen=True)
class WorkedPart:
    """A part, with the desk that answered it and the question that it put, if it was understood."""

    part: Part
    desk: Desk | None = None
    question: Question | None = None

    @property
    def link(self) -> str:
        return self.desk.link if self.desk else draft_link(self.part)

    @cached_property
    def bare_figure(self) -> Figure | None:
        """The figure with no remark, if the rest of its receipt rests on the desk's defaults."""
        prompt = self.desk and self.desk.prompts.get(self.part.figure)
        if not (self.desk and self.question and prompt and prompt.setting):
            return None
        unsaid = {name: v for name, v in self.desk.inputs.items() if name not in self.part.inputs}
        defaults = DESKS[self.part.desk]().inputs
        has_defaults = any(value and value == defaults[name] for name, value in unsaid.items())
        return replace(self.question.figure, detail=()) if has_defaults else None


def draft_link(part: Part) -> str:
    """Open a desk with what was understood. No default fills a box, and no answer is shown yet."""
    desk = DESKS[part.desk]()
    boxes = [name for name, field in desk.fields.items() if not hasattr(field, "choices")]
    blanks = {name: "" for name in boxes if desk.inputs.get(name) is not None}
    return f"{desk.path}?{urlencode(blanks | part.inputs | {'draft': '1'})}"


class AskForm(SiteForm):
    """A text, and the replies to the reader's doubts about it."""

    text = forms.Field(required=False)

    def __init__(self, sent: QueryDict) -> None:
        super().__init__(sent if "text" in sent else None)
        # A browser sends each line break as two characters, which would count towards the limit.
        self.typed = sent.get("text", "").replace("\r\n", "\n").strip()
        self.replies = list(dict.fromkeys(sent.getlist("reply")))
        self.exercise, self.reading_work = Exercise((), ()), Work(MOST_READING_WORK)

    def clean_text(self) -> str:
        if not self.typed:
            raise forms.ValidationError(BLANK)
        try:
            self.exercise = read_exercise(self.typed, self.replies, self.reading_work)
        except WordingError as error:
            raise forms.ValidationError(str(error)) from None
        return self.typed

    @property
    def query(self) -> list[tuple[str, str]]:
        return [("text", self.typed), *(("reply", reply) for reply in self.replies)]

    def link(self, *more: tuple[str, str]) -> str:
        return f"{reverse('ask')}?{urlencode([*self.query, *more])}"

    @cached_property
    def parts(self) -> list[WorkedPart]:
        """Take each part to its desk. Together they get the time that one desk would."""
        work = Work()
        return [_worked(part, work) for part in self.exercise.parts]

    @property
    def works(self) -> list[Work]:
        """What the reading took, and each desk, for a quiz to count towards its limit."""
        reading = Work(READINGS_TO_A_QUESTION, self.reading_work.share)
        return [reading, *(each.desk.work for each in self.parts if each.desk)]

    def choices(self, *more: tuple[str, str]) -> dict[str, str]:
        """Give the link for each reply to the one question that is now being asked."""
        for part in self.exercise.parts:
            if part.doubt:
                replies = part.doubt.replies.items()
                links = {label: self.link(("reply", reply), *more) for label, reply in replies}
                return links if len(links) > 1 else links | {SET_IT_UP: draft_link(part)}
        return {}

    @property
    def stretches(self) -> list[tuple[str, str]]:
        """Cut the whole text into stretches, each with its role or none."""
        found, reached = [], 0
        for mark in self.exercise.marks:
            found += [(self.typed[reached : mark.start], "")]
            found += [(self.typed[mark.start : mark.end], str(mark.role))]
            reached = mark.end
        return [*found, (self.typed[reached:], "")]

    @property
    def understood(self) -> dict[str, str]:
        """Say what each role came to, in the parts for the bag desk and the facts desk."""
        said: dict[str, list[str]] = defaultdict(list)
        for each in self.parts:
            inputs, doubt, figure = each.part.inputs, each.part.doubt, each.part.figure
            if not doubt or len(doubt.replies) == 1:  # With more, they may be the very question.
                said[Role.THINGS] += [inputs.get("bag", ""), inputs.get("bag2", "")]
            if isinstance(each.desk, FactsDesk):
                problem, say = each.desk.value, each.desk.value.notation.event
                said[Role.FACTS].append(problem.setting.removesuffix("."))
                said[Role.KNOWN].append(say(problem.given))
                said[Role.FIND].append(problem.letter or say(problem.event))
            elif each.part.desk == "facts" and not doubt and not any(p.desk for p in self.parts):
                said[Role.FACTS] += (
                    in_english(inputs.get("facts", "")).replace("\t", " ").splitlines()
                )
                said[Role.KNOWN].append(in_english(inputs.get("given", "")))
                said[Role.FIND].append(in_english(inputs.get("event", "")))
            if isinstance(each.desk, BagDesk):
                experiment = each.desk.value.problem.experiment
                draws = str(experiment.length)
                if "replace" not in each.desk.idle_fields:
                    draws += ", each put back" if experiment.replace else ", not put back"
                said[Role.DRAWS].append(draws)
                said[Role.KNOWN].append(easier_to_read(inputs.get("given", "")))
                sought = easier_to_read(inputs["event"]) if figure == "chance" else each.part.words
                said[Role.FIND].append(sought)
        return {role: "; ".join(filter(None, dict.fromkeys(each))) for role, each in said.items()}

    @property
    def media(self) -> forms.Media:
        return sum((each.desk.media for each in self.parts if each.desk), forms.Media())

    @property
    def setting_link(self) -> str:
        """For a text that asks nothing, the desk with its setting, if that was understood."""
        inputs = self.exercise.inputs
        return draft_link(Part("", "", inputs=inputs)) if inputs else ""


def _worked(part: Part, work: Work) -> WorkedPart:
    """Take a part to its desk, unless the earlier parts have used up the `work`."""
    if not part.figure:
        return WorkedPart(part)
    if work.share == 1:
        return WorkedPart(replace(part, fault=TOO_MUCH_WORK))
    desk = DESKS[part.desk](part.inputs)
    refusal = " ".join(str(error) for errors in desk.errors.values() for error in errors)
    with suppress(TooMuchWorkError):  # This part is answered, and the next will not be.
        work.include(desk.work)
    if not refusal:
        with suppress(UnaskableError):
            return WorkedPart(part, desk, desk.offer(part.figure))
    return WorkedPart(replace(part, fault=refusal or "With these numbers, that has no value."))
