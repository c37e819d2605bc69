"""The ways into practice and quizzes, from a receipt and from a lesson."""

from functools import cache
from urllib.parse import quote

from django.urls import reverse

from poker_desk.calculator.desk import Desk
from poker_desk.calculator.registry import LISTED_TOPICS
from poker_desk.calculator.topics import Topic
from poker_desk.quizzes.topics import for_desk

_path = cache(reverse)  # Every receipt has these links, and `reverse` is slow.


def adding_link(link: str) -> str:
    """The address that adds a receipt, a question or a topic to “my quiz”."""
    return f"{_path('quiz-add')}?q={quote(link, safe='')}"


def practice_link(desk: Desk) -> str:
    """Link to a desk's first topic, or if it has none to those of its course."""
    topics = for_desk(type(desk))
    return topics[0].path if topics else f"{_path('practice')}#{desk.course.slug}"


def lesson_topics(lesson: str) -> list[Topic]:
    return [topic for topic in LISTED_TOPICS if topic.lesson == lesson]
