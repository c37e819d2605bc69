"""The fields that choose questions, and say how many of them to give out."""

from django import forms

from poker_desk.calculator.dealer import LARGEST_SEED
from poker_desk.calculator.inputs.fields import LineField, WholeField
from poker_desk.calculator.registry import TOPICS
from poker_desk.calculator.topics import Level
from poker_desk.courses import COURSES

LONGEST_TITLE = 80
MOST_VERSIONS = 20


class TopicTicks(forms.CheckboxSelectMultiple):
    template_name = "quizzes/topic_ticks.html"


def topics_field() -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(
        label="Topics",
        choices=lambda: [
            (course.title, [(t.slug, t.title) for t in TOPICS.values() if t.course == course.slug])
            for course in COURSES.values()
            if course.listed
        ],
        widget=TopicTicks,
        required=False,
        error_messages={"invalid_choice": "There is no such topic. Tick those that you want."},
    )


def seed_field() -> WholeField:
    return WholeField(0, LARGEST_SEED, label="Seed", required=False)


def title_field() -> LineField:
    return LineField(LONGEST_TITLE, "a title", label="Title", required=False)


def as_title(heading: str) -> str:
    """Give a sheet's heading as a quiz's title, or "" if it cannot be one."""
    try:
        return title_field().clean(heading) or ""
    except forms.ValidationError:
        return ""


def versions_field() -> WholeField:
    label = "Versions of each question"
    return WholeField(1, MOST_VERSIONS, label=label, initial=10, required=False)


def level_field(initial: Level | None = None) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label="Level",
        help_text="Harder has another step, or larger numbers",
        choices=[(level.value, level.capitalize()) for level in Level],
        initial=initial,
        coerce=Level,
        required=False,
        empty_value=Level.EASY,
        error_messages={"invalid_choice": "There is no such level. Choose easy or harder."},
    )
