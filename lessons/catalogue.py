"""The lessons in `content/` and the plans in `plans/`. Each opens with TOML between `+++` lines."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from django.urls import reverse
from propcache import cached_property

from poker_desk.calculator.receipts.glossary import Term, terms_in
from poker_desk.courses import COURSES, Course

HERE = Path(__file__).parent


@dataclass(frozen=True, eq=False)
class Lesson:
    """A lesson or a plan. Its figures come from `cases`: desk links such as "outs?targets=9"."""

    slug: str
    route: str
    text: str
    title: str
    summary: str
    course: str
    order: int
    audience: str
    minutes: int
    cases: Mapping[str, str] = field(default_factory=dict)

    @property
    def path(self) -> str:
        return reverse(self.route, args=[self.slug])

    @cached_property
    def terms(self) -> list[Term]:
        """The glossary's words that this lesson uses, outside its figures and addresses."""
        prose = re.sub(r"\{.*?\}|:::.*|\]\(.*?\)", "", self.text)
        return terms_in(prose, poker=self.course == "poker")

    def neighbour(self, step: int) -> "Lesson | None":
        """The next or previous lesson. Courses stay apart, since one is for young children."""
        course = lessons_of(self.course)
        place = course.index(self) + step
        return course[place] if 0 <= place < len(course) else None


@cache
def lessons() -> dict[str, Lesson]:
    return read_folder(HERE / "content", "lesson")


def lessons_of(course: str) -> list[Lesson]:
    return [lesson for lesson in lessons().values() if lesson.course == course]


def lessons_by_course() -> dict[Course, list[Lesson]]:
    return {course: lessons_of(slug) for slug, course in COURSES.items() if course.listed}


@cache
def plans() -> dict[str, Lesson]:
    """A plan for teaching each course. It is written as a lesson is."""
    return read_folder(HERE / "plans", "plan")


def read_folder(folder: Path, route: str) -> dict[str, Lesson]:
    found = []
    for file in folder.glob("*.md"):
        _, front_matter, text = file.read_text("utf-8").split("+++\n", 2)
        found.append(Lesson(file.stem, route, text, **tomllib.loads(front_matter)))
    found.sort(key=lambda lesson: (list(COURSES).index(lesson.course), lesson.order))
    return {lesson.slug: lesson for lesson in found}
