"""A class set has pupils, a pupil has tasks, and a task has guesses."""

from datetime import datetime

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlencode
from propcache import cached_property

from poker_desk.calculator.questions.progress import Outcome, Progress
from poker_desk.calculator.questions.question import Question
from poker_desk.classroom import limits
from poker_desk.classroom.items import SetItem
from poker_desk.classroom.stored import restore


def expiry() -> datetime:
    """When a set that is used today will be deleted. It is the same moment all day."""
    return (timezone.now() + limits.LIFETIME).replace(hour=23, minute=59, second=59, microsecond=0)


class ClassSet(models.Model):
    """A quiz that has been given to a class."""

    code = models.CharField(max_length=12, unique=True)
    key_hash = models.CharField(max_length=64, unique=True)
    title = models.TextField()
    quiz = models.JSONField(default=list)  # The fields of each SetItem.
    unrevealed = models.JSONField(default=list)  # The questions, by number, that pupils wait on.
    is_open = models.BooleanField(default=True)
    # Pupils come in by the codes on their slips and never by nickname, even if the list is emptied.
    has_list = models.BooleanField(default=False, db_default=False)
    expires = models.DateTimeField(db_index=True)

    pupils: "models.Manager[Pupil]"

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        """Where pupils join."""
        return reverse("classroom:pupil", args=[self.code])

    @classmethod
    def unexpired(cls) -> models.QuerySet["ClassSet"]:
        return cls.objects.filter(expires__gt=timezone.now())

    @cached_property
    def items(self) -> list[SetItem]:
        places = enumerate(self.quiz, start=1)
        return [SetItem(**kept | {"label": kept.get("label") or str(n)}) for n, kept in places]

    @property
    def guess_first(self) -> bool:
        return any(item.guess_first for item in self.items)

    @property
    def quiz_link(self) -> str:
        query = {"title": self.title, "q": [item.link for item in self.items if item.part == 1]}
        return f"{reverse('quiz')}?{urlencode(query, doseq=True)}"

    @property
    def expires_soon(self) -> bool:
        return self.expires <= timezone.now() + limits.NOTICE


class Pupil(models.Model):
    class_set = models.ForeignKey(ClassSet, models.CASCADE, related_name="pupils")
    key_hash = models.CharField(max_length=64, unique=True)
    nickname = models.TextField()
    namesake = models.PositiveIntegerField(default=1)  # The second Sam to join is 2.
    listed = models.BooleanField(default=False)  # The nickname is from the teacher's list.
    # The key itself, where the teacher hands it out and so must be able to print it again.
    personal_code = models.CharField(max_length=12, blank=True, default="")

    tasks: "models.Manager[Task]"

    def __str__(self) -> str:
        return self.nickname if self.namesake == 1 else f"{self.nickname} ({self.namesake})"

    def get_absolute_url(self) -> str:
        """The pupil's own page. Its address says whose it is, since a device may be shared."""
        return f"{self.class_set.get_absolute_url()}?pupil={self.pk}"

    def answers_to(self, nickname: str) -> bool:
        return nickname.casefold() in (self.nickname.casefold(), str(self).casefold())

    @property
    def slip_link(self) -> str:
        return f"{self.class_set.get_absolute_url()}?key={self.personal_code}"

    @property
    def slip_code(self) -> str:
        return f"{self.personal_code[:5]}-{self.personal_code[5:]}"


class Task(models.Model):
    """One pupil's question, as `stored` writes it, and how far they have got with it."""

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="tasks")
    number = models.PositiveSmallIntegerField()
    question = models.JSONField()
    outcome = models.CharField(max_length=12, choices=Outcome, blank=True)
    took_hint = models.BooleanField(default=False)
    steps_seen = models.PositiveSmallIntegerField(default=0)
    guided = models.TextField(blank=True, default="", db_default="")  # The record of a `Guide`.
    parts = models.JSONField(default=dict)  # The latest answer to each cell of a diagram, by name.

    guesses: "models.Manager[Guess]"

    class Meta:
        constraints = (models.UniqueConstraint(fields=["pupil", "number"], name="one_task_each"),)

    def __str__(self) -> str:
        return f"Question {self.label}"

    def get_absolute_url(self) -> str:
        path = reverse("classroom:question", args=[self.pupil.class_set.code, self.number])
        return f"{path}?pupil={self.pupil.pk}"

    @property
    def label(self) -> str:
        return self.pupil.class_set.items[self.number - 1].label

    @cached_property
    def asked(self) -> Question:
        return restore(self.question)

    @property
    def progress(self) -> Progress:
        return Progress(Outcome(self.outcome), hint=self.took_hint, steps=self.steps_seen)

    @property
    def part_guesses(self) -> dict[str, str]:
        """The answers to its parts, as an answer form would send them."""
        return {f"guess_{name}": text for name, text in self.parts.items()}

    @property
    def marked_parts(self) -> dict[str, Progress]:
        marked = Progress().after(self.asked, self.part_guesses).parts
        return {name: part for name, part in marked.items() if part.marking}

    def worded(self, text: str) -> str:
        """Write a stored try for a teacher: "(c) 6/11" becomes "6/11 for red, after red"."""
        for part in self.asked.parts:
            if (guess := text.removeprefix(f"({part.name}) ")) != text:
                return f"{guess} for {part.text}"
        return text

    @property
    def is_unrevealed(self) -> bool:
        return self.number in self.pupil.class_set.unrevealed

    @property
    def is_waiting(self) -> bool:
        """Whether the pupil has guessed, and can do no more until the teacher's reveal."""
        return self.is_unrevealed and self.outcome != Outcome.UNTRIED

    @property
    def is_to_do(self) -> bool:
        return not (self.progress.finished or self.is_waiting)

    @property
    def standing(self) -> str:
        return "Guessed, and waiting" if self.is_waiting else str(Outcome(self.outcome).label)


class Guess(models.Model):
    """An answer. One that waits for the reveal is not marked, so no page can give its mark away."""

    task = models.ForeignKey(Task, models.CASCADE, related_name="guesses")
    text = models.TextField()
    verdict = models.CharField(max_length=12)  # Blank until it is marked.
    mistake = models.TextField(blank=True)  # Its id, after a cell's name if it has one.
    mistake_id = models.TextField(blank=True, default="")  # Its id in the catalogue.
    mistake_title = models.TextField(blank=True)
    opening = models.BooleanField(default=False)  # The first, and made before any working was seen.

    class Meta:
        ordering = ("pk",)
        constraints = (
            models.UniqueConstraint(fields=["task", "text"], name="a_guess_counts_once"),
        )

    def __str__(self) -> str:
        return self.text


class RateCounter(models.Model):
    """How often something has been done from one address. The name is a keyed hash of both."""

    name = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return self.name


class Purge(models.Model):
    """When expired sets were last deleted, and so when the site last ran. There is one row."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.at)
