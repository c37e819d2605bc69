"""A desk is one calculator: a form that reads its query string into one frozen value.

Its receipt is the worked solution, and a figure is one named result on that receipt. Plain
functions in the other files of the desk's folder make these from the value:

`receipt.py` has `receipt(value)`, `questions.py` has `prompts(value)`, and `pictures.py`, if there
is one, has `pictures(value)`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any, ClassVar, Generic, cast

from django.urls import reverse
from propcache import cached_property
from typing_extensions import TypeVar

from poker_desk.calculator.inputs.query_form import Inputs, QueryForm, as_query
from poker_desk.calculator.inputs.spellings import quoted
from poker_desk.calculator.questions.question import Prompt, Question
from poker_desk.calculator.receipts.formats import listed
from poker_desk.calculator.receipts.glossary import Term, terms_in
from poker_desk.calculator.receipts.pictures.picture import Picture
from poker_desk.calculator.receipts.receipt import Receipt
from poker_desk.courses import POKER, Course
from poker_desk.maths.shuffles import Shuffler
from poker_desk.maths.work import Work

__all__ = ["Desk", "Example", "Inputs", "Page", "UnaskableError", "as_query", "desk_link"]

Value = TypeVar("Value", default=Any)


class UnaskableError(ValueError):
    """The receipt has no such figure to ask for. The message lists those that it has."""


@cache
def desk_path(slug: str) -> str:
    return reverse("desk", args=[slug])


def desk_link(slug: str, inputs: Inputs) -> str:
    return f"{desk_path(slug)}?{as_query(inputs)}"


@dataclass(frozen=True)
class Example:
    name: str
    inputs: Inputs

    @property
    def query(self) -> str:
        return as_query(self.inputs)


@dataclass(frozen=True, kw_only=True)
class Page:
    """How a desk's pages differ from the usual ones."""

    button: str = "Work it out"
    assumes: str = "a fair shuffle"  # For the small print under a receipt.
    topic: str = ""  # The one that "Practise" leads to, if that is not the desk's first.
    live: bool = True  # Recount when typing pauses.
    picture_leads: bool = False  # The working speaks of the picture, so slides show it first.
    places_its_examples: bool = False  # Among its fields, and not after them.
    changes_template: str = ""  # Sent with each result, for a script to update the form.
    warms_up: bool = True  # Render it at start-up, so that no visitor waits for its lookup tables.


class Desk(QueryForm, Generic[Value]):
    """A subclass declares form fields, whose `initial` is the default, and implements `read`."""

    slug: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    asks: ClassVar[str] = ""  # A question that it answers, by which to pick it from the list.
    course: ClassVar[Course]
    order: ClassVar[int]  # Its place wherever desks are listed.
    lesson: ClassVar[str]
    examples: ClassVar[Sequence[Example]]
    varied: ClassVar[Sequence[str]] = ()  # The whole numbers that change from pupil to pupil.
    page: ClassVar[Page] = Page()

    def read(self) -> Value:
        """Make the desk's value from `cleaned_data`."""
        raise NotImplementedError

    @classmethod
    @cache
    def module(cls, name: str) -> ModuleType | None:
        """Import a file of this desk's folder, if it has one of that name."""
        path = f"{import_module(cls.__module__).__package__}.{name}"
        return import_module(path) if find_spec(path) else None

    def _call(self, module: str, function: str) -> Any:
        return getattr(self.module(module), function)(self.value)

    @cached_property
    def value(self) -> Value:
        if not self.is_valid():
            raise ValueError(f"The {self.slug} desk refused its inputs: {self.errors.as_text()}")
        return self.read()

    @cached_property
    def receipt(self) -> Receipt:
        return cast(Receipt, self._call("receipt", "receipt"))

    @cached_property
    def pictures(self) -> Mapping[str, Picture]:
        """Named pictures, for the desk's template and for lessons."""
        return self._call("pictures", "pictures") if self.module("pictures") else {}

    @cached_property
    def prompts(self) -> Mapping[str, Prompt]:
        """The wording, hint and usual mistakes for the figures that make good questions."""
        return dict(self._call("questions", "prompts"))

    @cached_property
    def askable(self) -> list[str]:
        """The figures that are numbers, the headlines first."""
        figures = self.receipt.figures
        names = dict.fromkeys([*self.receipt.headlines, *figures])
        return [name for name in names if name in figures and figures[name].exact is not None]

    @cached_property
    def offers(self) -> list[Question]:
        """The questions that menus offer, each with its own wording, hint and working."""
        names = [name for name in self.askable if name in self.prompts]
        return [self.offer(name) for name in names if self.prompts[name].listed]

    @property
    def has_offers(self) -> bool:
        """Whether it offers a question. Override it with a cheap check if `offers` can be empty."""
        return True

    @property
    def menu(self) -> list[tuple[str, str]]:
        """The name and label of each question on offer."""
        return [(question.name, question.figure.label) for question in self.offers]

    def offer(self, name: str) -> Question:
        """Ask for a figure as a menu does: for an estimate, if it cannot be found by hand."""
        return self.question(name, estimate=name in self.prompts and self.prompts[name].estimate)

    def question(self, name: str, *, estimate: bool = False) -> Question:
        """Ask for any figure that is a number. One with no prompt has no hint and no working."""
        receipt = self.receipt
        if name not in self.askable:
            cause = "is not a number" if name in receipt.figures else "is not on this receipt"
            said = f"{quoted(name)} {cause}." if name else "No figure is named."
            raise UnaskableError(f"{said} Ask for {listed(self.askable, 'or')}.")
        figure = receipt.figures[name]
        prompt = self.prompts.get(name) or Prompt(f"Work out this figure: “{figure.label}”.", "")
        return Question(
            self.slug,
            self.query,
            name,
            f"{prompt.setting or receipt.setting} {prompt.question} {prompt.instruction}".rstrip(),
            figure,
            prompt.hint,
            prompt.mistakes,
            prompt.steps or (receipt.steps if name in self.prompts else ()),
            estimate=estimate,
            picture=prompt.picture or "",
            parts=prompt.parts,
            diagram=prompt.diagram,
        )

    @property
    def shows_example_cards(self) -> bool:
        """Whether its card boxes hold the defaults or an example's, which a first tap replaces."""
        # Go by the link, not by the cards: a player may enter the same cards as an example.
        return not self.from_link or "example" in self.data

    @cached_property
    def work(self) -> Work:
        """What it costs to work out, even if it is refused. Most desks cost next to nothing."""
        return Work()

    @property
    def nearest_topic(self) -> str:
        """The slug of the topic that "Practise" leads to. Blank means the desk's first topic."""
        return self.page.topic

    @property
    def can_vary(self) -> bool:
        return bool(self.varied)

    def nearby(self, shuffler: Shuffler) -> Inputs:
        """Draw inputs like these, with other numbers. The desk may refuse them."""
        inputs = {name: value for name, value in self.inputs.items() if value is not None}
        for name in self.varied:
            if isinstance(value := inputs.get(name), int):
                reach = min(max(value // 4, 2), 1000)
                inputs[name] = shuffler.between(max(value - reach, min(value, 2)), value + reach)
        return inputs

    @property
    def path(self) -> str:
        return desk_path(self.slug)

    @property
    def link(self) -> str:
        return f"{self.path}?{self.query}"

    @property
    def question_link(self) -> str:
        """The link to its first question, which is the one to give to pupils."""
        return self.offers[0].link if self.offers else self.link

    @property
    def link_is_complete(self) -> bool:
        """Whether the link holds all that was typed, so that a POST can move to it."""
        return True

    @property
    def poker(self) -> bool:
        """Whether its pages may use betting words."""
        return self.course is POKER

    @property
    def template(self) -> str:
        return f"desks/{self.slug}.html"

    @property
    def terms(self) -> list[Term]:
        """The glossary's words that this receipt uses."""
        receipt = self.receipt
        text = " ".join([receipt.setting, receipt.summary, *(step.text for step in receipt.steps)])
        return terms_in(text, poker=self.poker)
