"""A topic turns a seed into questions, and must turn it into the same ones in every release.

So each topic has its own stream of random numbers, and a draft lists the mistakes that its numbers
must keep apart. A new topic or mistake then disturbs no other. A topic's words may be improved,
but for other numbers or more stories add a new topic.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from fractions import Fraction
from functools import lru_cache

from django.urls import reverse
from propcache import cached_property

from poker_desk.calculator.desk import Desk
from poker_desk.calculator.questions.question import Question
from poker_desk.calculator.receipts.formats import magnitude
from poker_desk.maths.shuffles import Shuffler

# After so many draws with nothing new, a topic starts to repeat itself.
PATIENCE = 200
EXACTLY = 9  # The `digits` of a count, which is marked exactly, so that any two differ.
NAMES = ("Amira", "Ben", "Chloe", "Dev", "Elif", "Finn", "Grace", "Hugo", "Ines", "Jun", "Kofi")


class Level(StrEnum):
    EASY = auto()
    HARDER = auto()


@dataclass(frozen=True)
class Draft:
    """The numbers and the story that a topic proposes for a question.

    It is used only if the answer and each of the `mistakes` differ at `digits` significant digits.
    `desk` is a subclass of the topic's desk, for a story that is told in other nouns.
    """

    query: str
    figure: str
    story: str
    mistakes: tuple[str, ...]
    digits: int = 2
    desk: type[Desk] | None = None


Drafter = Callable[[Shuffler, Level], Draft]


@dataclass(frozen=True)
class Topic:
    """A kind of practice question. `section` is where it is taught, as "lesson#anchor"."""

    slug: str
    title: str
    summary: str
    section: str
    desk: type[Desk]
    draft: Drafter
    order: int = 0  # Its place among topics, if not its desk's.

    @property
    def course(self) -> str:
        return self.desk.course.slug

    @cached_property
    def path(self) -> str:
        return reverse("topic", args=[self.slug])

    @property
    def lesson(self) -> str:
        return self.section.partition("#")[0]

    def questions(self, seed: int | str, level: Level = Level.EASY) -> Iterator[Question]:
        """Draw an endless run, with no repeat until the topic is short of new numbers."""
        shuffler = Shuffler("practice", self.slug, level, seed)
        asked: set[tuple[str, str]] = set()
        while True:
            for _ in range(PATIENCE):
                draft = self.draft(shuffler, level)
                if (numbers := (draft.query, draft.figure)) in asked:
                    continue
                desk = draft.desk or self.desk
                if question := _asked(desk, *numbers, draft.mistakes, draft.digits):
                    asked.add(numbers)
                    yield replace(question, text=draft.story or question.text)
                    break
            else:
                if not asked:
                    raise LookupError(f"The topic {self.slug} drew no good numbers.")
                asked.clear()


class Topics(list[Topic]):
    """A desk's topics, in the order that they are added."""

    def __init__(self, desk: type[Desk]) -> None:
        self.desk = desk

    def add(
        self, slug: str, title: str, summary: str, section: str, order: int = 0
    ) -> Callable[[Drafter], Drafter]:
        """Decorate the function that drafts a topic. A bare anchor is in the desk's own lesson."""
        section = section if "#" in section else f"{self.desk.lesson}#{section}"

        def added(draft: Drafter) -> Drafter:
            self.append(Topic(slug, title, summary, section, self.desk, draft, order))
            return draft

        return added


def tell_apart(one: Fraction, other: Fraction, digits: int) -> bool:
    """Whether no rounding to that many significant digits, or more, could make them the same.

    >>> [tell_apart(Fraction("34.97"), Fraction("34.63"), digits) for digits in (2, 3)]
    [False, True]
    """
    larger = max(abs(one), abs(other))
    return one != other and abs(one - other) >= Fraction(10) ** (magnitude(larger) + 1 - digits)


@lru_cache(maxsize=1024)  # Each question holds about 10 KB.
def _asked(
    desk: type[Desk], query: str, figure: str, mistakes: Sequence[str], digits: int
) -> Question | None:
    """Make a draft's question, or None if its numbers make a poor one."""
    question = desk(query).question(figure)
    named = {mistake.id: mistake.value for mistake in question.mistakes}
    kept: dict[str, Fraction] = {}
    # A mistake is kept only if it cannot be taken for the answer, or for one that came before it.
    for id in dict.fromkeys([*mistakes, *named]):
        others = (question.answer, *kept.values())
        if id in named and all(tell_apart(named[id], other, digits) for other in others):
            kept[id] = named[id]
        elif id in mistakes:
            return None
    return replace(question, mistakes=[each for each in question.mistakes if each.id in kept])
