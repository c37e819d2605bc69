"""Fills in a lesson's figures: `{flush.one_card}` reads one from a desk's receipt."""

import re
from collections.abc import Callable

from lessons.catalogue import Lesson
from poker_desk.calculator.desk import Desk
from poker_desk.calculator.receipts import formats
from poker_desk.calculator.receipts.formats import Exact
from poker_desk.calculator.registry import DESKS
from poker_desk.maths import Chance

REFERENCE = re.compile(r"\{(\w+)\.([\w.-]+)\}")


class LessonError(Exception):
    """A lesson names something that does not exist."""


def _counted(value: Exact) -> Chance:
    if not isinstance(value, Chance):
        raise LessonError("Only a counted chance has ways and a total.")
    return value


READINGS: dict[str, Callable[[Exact], str]] = {
    "ratio": formats.ratio,
    "lowest": lambda value: formats.ratio(formats.as_fraction(value)),
    "ways": lambda value: formats.count(_counted(value).ways),
    "total": lambda value: formats.count(_counted(value).total),
    "percent": formats.percent,
    "points": formats.points,
    "number": formats.number,
    "odds": formats.odds,
    "one_in": formats.one_in,
}


class Cases:
    """The desks that one lesson names."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.desks = {case: self.desk(case) for case in lesson.cases}

    def desk(self, case: str, place: str = "id") -> Desk:
        slug, _, query = self.lesson.cases.get(case, "").partition("?")
        if slug not in DESKS:
            raise LessonError(f"{self.lesson.slug} has no case {case!r} that names a desk.")
        desk = DESKS[slug](query, place=place)
        if unknown := desk.unknown(desk.data):
            raise LessonError(f"{self.lesson.slug}: {case} has unknown fields {sorted(unknown)}.")
        if not desk.is_valid():
            raise LessonError(f"{self.lesson.slug}: {case} is refused: {desk.errors.as_text()}")
        return desk

    def fill(self, text: str) -> str:
        return REFERENCE.sub(self._look_up, text)

    def _look_up(self, reference: re.Match[str]) -> str:
        try:
            return _read(self.desks[reference[1]], *reference[2].split("."))
        except (KeyError, StopIteration, TypeError) as lack:
            raise LessonError(f"{self.lesson.slug} cannot read {reference[0]}.") from lack


def _read(desk: Desk, name: str, reading: str = "", mistake_as: str = "percent") -> str:
    """The desk's link, a figure, a reading of a figure, one of its usual mistakes, or an input."""
    if name == "link":
        return desk.link
    if name not in desk.receipt.figures and not reading:
        return formats.count(given) if isinstance(given := desk.inputs[name], int) else str(given)
    figure = desk.receipt.figures[name]
    if not reading:
        return figure.text
    if reading in READINGS and not isinstance(figure.value, str | list):
        return READINGS[reading](figure.value)
    mistakes = desk.prompts[name].mistakes
    return READINGS[mistake_as](
        next(mistake.value for mistake in mistakes if mistake.id == reading)
    )
