"""The items of a quiz. Each is a link: to a desk's question, or to a practice topic."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from textwrap import shorten
from threading import Lock
from typing import Any, Self
from urllib.parse import urlsplit

from cachetools import LRUCache, cached
from django.http import QueryDict
from propcache import cached_property

from poker_desk.calculator.ask.form import AskForm
from poker_desk.calculator.desk import Desk, UnaskableError, as_query
from poker_desk.calculator.inputs.fields import LineField, SiteForm, WholeField
from poker_desk.calculator.inputs.spellings import quoted
from poker_desk.calculator.questions.question import Question
from poker_desk.calculator.registry import DESKS, TOPICS
from poker_desk.calculator.topics import Level, Topic
from poker_desk.calculator.views import OPTIONS
from poker_desk.maths.work import TooMuchWorkError, Work
from poker_desk.quizzes.fields import level_field, seed_field
from poker_desk.quizzes.variations import variations
from poker_desk.quizzes.wordings import as_pasted, mismatch, other_answer

logger = logging.getLogger(__name__)

MOST_ITEMS = 20
MOST_WORK = 1.25  # The costliest question, and some others.
TOO_SLOW = "The questions up to here take too long to work out together. Move some to another quiz."
OUR_FAULT = "The site failed to work it out. Ask it in another way, or remove it."
LONGEST_WORDING = 600
RUN_AT_LIMIT = 100  # So many of a topic's questions take as long as one question may.
TITLE_END = 50  # The characters that a title keeps from each end of a wording.

# How many versions of a desk's question one request may draw, since each costs a receipt. The
# sheets that a seed gives depend on these numbers, so they are permanent.
MOST_VERSIONS = {"outs": 150, "price": 100, "deck": 80, "hand": 80, "video-poker": 20}
USUAL_MOST_VERSIONS = 40

Seed = int | str


class ItemError(ValueError):
    """A link makes no item. The message gives the cause."""


@dataclass(frozen=True, kw_only=True)
class Item:
    """A source of questions. `words` is a teacher's wording, used while the numbers are fixed."""

    words: str = ""
    unchecked: bool = False  # Nobody has vouched for the wording, so a mismatch holds it back.
    vary: bool = False
    part: int = 1  # Its place among the items of a pasted question, which share a link.
    label: str = ""  # And its letter there.
    work: Work = field(default_factory=Work, compare=False)  # Of reading its link.

    @property
    def link(self) -> str:
        raise NotImplementedError

    @property
    def title(self) -> str:
        """Its wording, with the middle left out if it is long: the end says what is asked."""
        text = " ".join((self.own if self.varies else self.worded).text.split())
        if len(text) <= 3 * TITLE_END:
            return text
        return f"{shorten(text, TITLE_END, placeholder=' …')} {text[-TITLE_END:].split(' ', 1)[-1]}"

    @property
    def desk(self) -> type[Desk]:
        return DESKS[self.own.desk]

    @property
    def items(self) -> Sequence["Item"]:
        """What it asks as an entry of a quiz. A pasted question has an item for each part."""
        return [self]

    @property
    def varies(self) -> bool:
        raise NotImplementedError

    @property
    def own(self) -> Question:
        """The question that it asks while its numbers are fixed, in the site's words."""
        raise NotImplementedError

    def varied(self) -> Self:
        """The same item with numbers for each pupil, if it can have them."""
        raise NotImplementedError

    def questions(self, seed: Seed) -> Iterator[Question]:
        """Draw its questions, which may run out. A teacher's own numbers come first."""
        raise NotImplementedError

    def for_pupil(self, seed: Seed) -> Iterator[Question]:
        return self.questions(seed)

    @property
    def most_versions(self) -> int:
        return MOST_VERSIONS.get(self.desk.slug, USUAL_MOST_VERSIONS)

    @property
    def can_vary(self) -> bool:
        return self.varied().varies

    @cached_property
    def as_read(self) -> AskForm | None:
        """What the reader of pasted questions makes of its wording."""
        return as_pasted(self.words) if self.words else None

    @cached_property
    def mismatch(self) -> str:
        """How its wording seems to differ from its question, if it does."""
        if not self.words:
            return ""
        return mismatch(self.words, self.own.text) or other_answer(self.as_read, self.own)

    @property
    def held_back(self) -> bool:
        """Whether its wording is set aside, since the answer might not be the answer to it."""
        return self.unchecked and not self.varies and bool(self.mismatch)

    @property
    def worded(self) -> Question:
        """Its own question as pupils get it. Nothing else joins a wording to an answer."""
        return replace(self.own, text=self.words) if self.words and not self.held_back else self.own

    @property
    def _options(self) -> dict[str, str | int | None]:
        checked = 1 if not self.unchecked and self.mismatch else None
        return {"vary": 1 if self.vary else None, "words": self.words, "checked": checked}


@dataclass(frozen=True)
class DeskItem(Item):
    """A desk's question, with its own numbers or, if `vary`, with others near them."""

    question: Question = field(compare=False)
    address: str  # The question's link, by which items are compared.
    menu: tuple[tuple[str, str], ...] = ()
    has_variations: bool = False

    @classmethod
    def of(cls, desk: Desk, figure: str = "", estimate: bool | None = None) -> Self:
        """Ask for a figure, or for the first on the desk's menu. Raises UnaskableError.

        It is an estimate if the menu's would be, unless `estimate` says otherwise.
        """
        question = desk.offer(figure or next(iter(dict(desk.menu)), ""))
        if estimate is not None:
            question = replace(question, estimate=estimate)
        menu = dict(desk.menu) | {question.name: question.figure.label}
        return cls(question, question.link, tuple(menu.items()), desk.can_vary)

    @property
    def link(self) -> str:
        options = as_query(self._options)
        return f"{self.address}&{options}" if options else self.address

    @property
    def varies(self) -> bool:
        return self.vary and self.has_variations

    @property
    def own(self) -> Question:
        return self.question

    def varied(self) -> Self:
        return replace(self, vary=self.has_variations)

    def questions(self, seed: Seed) -> Iterator[Question]:
        if not self.varies:
            return iter([self.worded])
        varied = variations(self.desk(self.question.query), self.question.name, seed)
        return (replace(question, estimate=self.question.estimate) for question in varied)

    def for_pupil(self, seed: Seed) -> Iterator[Question]:
        """Put the teacher's own numbers last, or every pupil would start with them."""
        questions = self.questions(seed)
        own = next(questions)
        return chain(questions, [own])


@dataclass(frozen=True)
class TopicItem(Item):
    """A question from a topic. With a `seed` it is fixed, as question `number` of that run."""

    topic: Topic
    level: Level = Level.EASY
    seed: int | None = None
    number: int = 1

    @property
    def link(self) -> str:
        fixed = {} if self.seed is None else {"seed": self.seed, "number": self.number}
        return f"{self.topic.path}?{as_query({'level': self.level, **fixed, **self._options})}"

    @property
    def title(self) -> str:
        return self.topic.title

    @property
    def desk(self) -> type[Desk]:
        return self.topic.desk

    @property
    def varies(self) -> bool:
        return self.seed is None or self.vary

    @cached_property
    def own(self) -> Question:
        return next(islice(self.topic.questions(self.seed or 0, self.level), self.number - 1, None))

    def varied(self) -> Self:
        """With a wording, it remembers the question that the wording is about."""
        if self.words and self.seed is not None:
            return replace(self, vary=True)
        return type(self)(self.topic, self.level)

    def questions(self, seed: Seed) -> Iterator[Question]:
        return self.topic.questions(seed, self.level) if self.varies else iter([self.worded])


def wording_field(**options: Any) -> LineField:
    return LineField(LONGEST_WORDING, "a wording", label="Wording", required=False, **options)


class ItemOptions(SiteForm):
    """What an item's link may hold beside a desk's fields."""

    words = wording_field()
    vary = WholeField(0, 1, label="Vary", required=False)
    checked = WholeField(0, 1, label="Checked", required=False)
    level = level_field()
    seed = seed_field()
    number = WholeField(1, 2 * MOST_ITEMS, label="Number", required=False)


@contextmanager
def within(work: Work) -> Iterator[None]:
    """Read one entry as part of a quiz's `work`. Whatever stops it becomes an ItemError."""
    try:
        work.spend(0)  # Once it is used up, nothing more is worked out.
        yield
    except TooMuchWorkError:
        raise ItemError(TOO_SLOW) from None
    except ItemError:
        raise
    except Exception as error:  # A bug in one desk must not cost a teacher the whole quiz.
        logger.exception("An item of a quiz could not be worked out.")
        raise ItemError(OUR_FAULT) from error


def read_item(link: str, work: Work | None = None) -> Item:
    """Read a link, with or without its site, as part of a quiz's `work`. Raises ItemError."""
    with within(work := work or Work(MOST_WORK)):
        item = _read(link, work)
        for each in (item.work, *(item.as_read.works if item.as_read else ())):
            work.include(each)
        return item


# A quiz's page, slides and run each read every item again.
@cached(LRUCache(256), key=lambda link, work: link, lock=Lock())
def _read(link: str, work: Work) -> Item:
    try:
        parts = urlsplit(link.strip())
    except ValueError:
        raise ItemError("This is not a link.") from None
    query = QueryDict(parts.query)
    options = _valid(ItemOptions(query)).cleaned_data
    words = options["words"] or ""
    common: dict[str, Any] = {"words": words, "unchecked": bool(words) and not options["checked"]}
    match parts.path.strip("/").split("/")[-2:]:
        case ["practice", slug] if slug in TOPICS:
            number = options["number"] or 1
            level, seed = options["level"], options["seed"]
            # A fixed question is reached by drawing all those before it in its run.
            run = Work(RUN_AT_LIMIT, 0 if seed is None else number, key=(slug, level, seed))
            vary = bool(options["vary"]) and seed is not None
            return TopicItem(TOPICS[slug], level, seed, number, vary=vary, work=run, **common)
        case ["desks", slug] if slug in DESKS:
            desk = DESKS[slug](query)
            if unknown := desk.unknown(query, *ItemOptions.base_fields, *OPTIONS, "deals"):
                raise ItemError(f"The desk has no field called {quoted(unknown[0])}.")
            work.include(desk.work)
            _valid(desk)
            try:
                figure, estimate = query.get("ask", "").strip(), query.get("estimate") == "1"
                item = DeskItem.of(desk, figure, estimate if figure or estimate else None)
            except UnaskableError as unaskable:
                raise ItemError(str(unaskable)) from None
            str(item.question.picture)  # It is drawn now, while a failure is only this item's.
            return replace(item, vary=bool(options["vary"]), work=desk.work, **common)
    raise ItemError(f"{quoted(parts.path or link)} is not the address of a desk or a topic.")


def _valid(form: SiteForm) -> SiteForm:
    if not form.is_valid():
        raise ItemError(form.refusals[0] if form.refusals else str(form.non_field_errors()[0]))
    return form
