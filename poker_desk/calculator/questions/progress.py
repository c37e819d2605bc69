"""How far someone has got with a question, in a lesson, a practice run or a class set."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, NamedTuple, Self

from django.db.models import TextChoices

from poker_desk.calculator.questions.guesses import UnreadableError
from poker_desk.calculator.questions.guide import Guide
from poker_desk.calculator.questions.marking import Marking
from poker_desk.calculator.questions.question import Question

LONGEST_RECORD = 100  # More than every mistake on every branch of the largest tree.
ESTIMATES_KEPT = 5

_SHARE = re.compile("[0-9]{1,13}(/[1-9][0-9]{0,12})?")


class Outcome(TextChoices):
    """Where a question stands. Class sets store the values."""

    UNTRIED = "", "Not tried"
    TRYING = "trying", "Trying"
    FIRST_TRY = "first-try", "Right first time"
    LATER = "later", "Right in the end"
    SHOWN = "shown", "Answer shown"


RIGHT = {Outcome.FIRST_TRY, Outcome.LATER}
FINISHED = {*RIGHT, Outcome.SHOWN}


class Try(NamedTuple):
    """An answer that has been marked. `part` is a part's letter, or blank for the final answer."""

    part: str
    guess: str
    marking: Marking

    @property
    def miss(self) -> str:
        """Its name in a record, such as "added" or "c:wrong". It is blank if it was accepted."""
        if self.marking.accepted:
            return ""
        name = self.marking.mistake.id if self.marking.mistake else "wrong"
        return f"{self.part}:{name}" if self.part else name


@dataclass(frozen=True)
class Progress:
    """The record (`outcome`, `misses` and `helped`), the help on show, and the latest replies.

    >>> str(Progress.read("added.right")), Progress.read("added.right").outcome.label
    ('added.right', 'Right in the end')
    """

    outcome: Outcome = Outcome.UNTRIED
    misses: tuple[str, ...] = ()  # The `miss` of each try that was not accepted.
    hint: bool = False
    steps: int = 0  # Of the working, shown whole because a link asked for them.
    guide: Guide | None = None  # The way through the blanks, once that help has been taken.
    guess: str | None = None  # What is in the box, whether or not it has been checked.
    marking: Marking | None = None
    error: str = ""  # Why the guess could not be read.
    estimates: tuple[Fraction, ...] = ()  # The guesses at an estimate, for the line from 0 to 100%.
    parts: Mapping[str, Self] = field(default_factory=dict)  # Each is marked on its own.
    helped: bool = False  # A hint, a step or the answer has been seen, now or earlier.

    @classmethod
    def read(cls, record: str) -> Self:
        """Read a record from the text that links carry, which `str` writes."""
        events = [event for event in record.split(".")[:LONGEST_RECORD] if event]
        misses = tuple(each for each in events if each not in ("begun", "hint", "right", "shown"))
        if "right" in events:
            return cls(Outcome.FIRST_TRY if events[0] == "right" else Outcome.LATER, misses)
        if "shown" in events:
            return cls(Outcome.SHOWN, misses)
        return cls(Outcome.TRYING if events else Outcome.UNTRIED, misses, helped="hint" in events)

    @classmethod
    def sent(cls, question: Question, sent: Mapping[str, Any]) -> Self:
        """Read it from an answer form, where nothing is stored and the form carries it all."""
        return cls.read(sent.get("so_far", "")).after(question, sent)

    def __str__(self) -> str:
        match self.outcome:
            case Outcome.FIRST_TRY:  # Any miss is at a part that was filled in afterwards.
                return ".".join(["right", *self.misses])
            case Outcome.LATER:
                return ".".join([*(self.misses or ["hint"]), "right"])
            case Outcome.SHOWN:
                return ".".join([*self.misses, "shown"])
            case Outcome.TRYING:
                return ".".join(self.misses or ["hint" if self.helped else "begun"])
        return ""

    @property
    def tries(self) -> list[Try]:
        """The answers in the form that have been marked, the final one last."""
        boxes: dict[str, Progress] = {**self.parts, "": self}
        return [Try(name, box.checked, box.marking) for name, box in boxes.items() if box.marking]

    @property
    def checked(self) -> str:
        """The guess that the reply is about."""
        return self.guess if self.guess and (self.marking or self.error) else ""

    @property
    def fields(self) -> dict[str, str]:
        """What a form or a link must carry for `sent` to go on from here."""
        fields = {
            "so_far": str(self),
            "hint": "1" if self.hint else "",
            "steps": str(self.steps or ""),
            "guided": str(self.guide or ""),
            "estimates": " ".join(map(str, self.estimates)),
            "checked": self.checked,
            **{f"checked_{name}": part.checked for name, part in self.parts.items()},
        }
        return {name: value for name, value in fields.items() if value}

    @property
    def right(self) -> bool:
        return self.outcome in RIGHT

    @property
    def to_mend(self) -> set[str]:
        """The parts that keep it from being right: those once wrong, and not right now."""
        missed = {miss.partition(":")[0] for miss in self.misses} & set(self.parts)
        mended = {each.part for each in self.tries if not each.miss}
        return set() if self.finished else missed - mended

    @property
    def unaided(self) -> bool:
        return not (self.helped or self.misses)

    @property
    def first_try(self) -> bool:
        return self.outcome == Outcome.FIRST_TRY

    @property
    def finished(self) -> bool:
        return self.outcome in FINISHED

    def reveals(self, question: Question) -> bool:
        """Whether the working has been followed as far as the answer."""
        return self.guide.done if self.guide else self.steps > question.open_steps

    def after(self, question: Question, sent: Mapping[str, Any]) -> Self:
        """Take in what an answer form sent. Once it is finished, its outcome stays."""
        wanted, steps = sent.get("help", ""), sent.get("steps", "")
        on_show = int(steps) if re.fullmatch("[0-9]{1,4}", steps) else 0
        on_show = max(self.steps, question.open_steps + 1 if wanted == "answer" else on_show)
        earlier = filter(_SHARE.fullmatch, sent.get("estimates", "").split()[-ESTIMATES_KEPT:])
        parts = {
            part.name: type(self)()._with_guess(part, sent, f"_{part.name}", optional=True)
            for part in question.parts
        }
        now = replace(
            self,
            hint=self.hint or wanted == "hint" or sent.get("hint") == "1",
            steps=on_show,
            guide=self._guide_after(question, sent, on_show),
            estimates=tuple(share for share in map(Fraction, earlier) if share <= 1),
            parts=parts,
        )._with_guess(question, sent, optional=any(part.guess for part in parts.values()))
        return now._with_outcome(question)

    def _guide_after(
        self, question: Question, sent: Mapping[str, Any], on_show: int
    ) -> Guide | None:
        """Begin the guide, or make a move at the blank that the form was drawn for."""
        guide, wants_step = self.guide, sent.get("help") == "step"
        if not question.steps or sent.get("help") == "answer":
            return None
        if not guide and (record := sent.get("guided")):
            guide = Guide.read(question, record)
        if not guide:
            return Guide.begin(question, sent.get("checked", ""), on_show) if wants_step else None
        if sent.get("at") != str(guide.place):  # It was sent twice, or from an older tab.
            return guide
        if wants_step:
            return guide.after_showing()
        at_parts = any(sent.get(f"guess_{part.name}") for part in question.parts)
        typed = sent.get("blank", "")
        return guide if at_parts and not typed else guide.after_try(typed)

    def _with_guess(
        self, question: Question, sent: Mapping[str, Any], suffix: str = "", *, optional: bool
    ) -> Self:
        """Mark what is in a box. Asking for help keeps a verdict, but checks nothing new."""
        checked = sent.get(f"checked{suffix}")
        guess = sent.get(f"guess{suffix}", checked)
        is_set_aside = sent.get("help") or ("at" in sent and not suffix)
        half_typed = is_set_aside and guess != checked
        if guess is None or half_typed or (optional and not guess.strip()):
            return replace(self, guess=guess)
        try:
            marking = question.mark(guess)
        except UnreadableError as error:
            return replace(self, guess=guess, error=str(error))
        estimates = self.estimates
        if question.estimate and marking.value is not None and 0 <= marking.value <= 1:
            latest = marking.value.limit_denominator(10**12)
            estimates = (*(each for each in estimates if each != latest), latest)
        return replace(self, guess=guess, marking=marking, estimates=estimates[-ESTIMATES_KEPT:])

    def _with_outcome(self, question: Question) -> Self:
        # Once the answer is known, only the parts are still worth trying.
        tries = [each for each in self.tries if each.part or not self.finished]
        misses = dict.fromkeys([*self.misses, *(each.miss for each in tries if each.miss)])
        helped = self.helped or self.hint or self.steps > 0 or bool(self.guide)
        now = replace(self, misses=tuple(misses), helped=helped)
        if self.finished:
            return now
        if now.guide and now.guide.solved:
            return replace(now, outcome=Outcome.LATER)
        if now.reveals(question):
            return replace(now, outcome=Outcome.SHOWN)
        if now.marking and now.marking.accepted and not now.to_mend:
            return replace(now, outcome=Outcome.FIRST_TRY if now.unaided else Outcome.LATER)
        has_begun = tries or now.hint or now.steps or now.guide
        return replace(now, outcome=Outcome.TRYING) if has_begun else now
