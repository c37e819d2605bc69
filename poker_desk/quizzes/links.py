"""The ways into practice and quizzes, from a receipt and from a lesson."""

from functools import cache
from urllib.parse import quote

from django.urls import reverse

from poker_desk.calculator.desk import Desk
from poker_desk.calculator.registry import TOPICS
from poker_desk.calculator.topics import Topic
from poker_desk.quizzes.items import TopicItem
from poker_desk.quizzes.quiz import Quiz

READY_MADE_LENGTH = 6


def adding_link(link: str) -> str:
    """The address that adds a receipt, a question or a topic to “my quiz”."""
    return f"{reverse('quiz-add')}?q={quote(link, safe='')}"


@cache
def for_desk(desk: type[Desk]) -> list[Topic]:
    """A desk's topics, with the one nearest to its headline first."""
    topics = [topic for topic in TOPICS.values() if topic.desk.slug == desk.slug]
    return sorted(topics, key=lambda topic: topic.slug != desk.page.topic)


def practice_link(desk: Desk) -> str:
    """Link to a desk's nearest topic, or if it has none to those of its course."""
    topics = sorted(for_desk(type(desk)), key=lambda topic: topic.slug != desk.nearest_topic)
    return topics[0].path if topics else desk.course.link("practice")


def nearest_lesson(desk: Desk) -> str:
    """A desk's own lesson, unless its inputs belong to a topic that another one teaches."""
    is_usual = desk.errors or desk.nearest_topic == desk.page.topic
    return desk.lesson if is_usual else TOPICS[desk.nearest_topic].lesson


def lesson_topics(lesson: str) -> list[Topic]:
    return [topic for topic in TOPICS.values() if topic.lesson == lesson]


def ready_made_quiz(lesson: str, title: str) -> Quiz:
    """Make a quiz of a lesson's topics, with as many questions on each as fit on one sheet."""
    topics = lesson_topics(lesson)
    repeats = max(READY_MADE_LENGTH // len(topics), 1) if topics else 0
    return Quiz([TopicItem(topic) for topic in topics for _ in range(repeats)], title)
