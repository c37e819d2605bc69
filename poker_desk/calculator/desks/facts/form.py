"""The facts desk's form, which reads the facts and says what is missing or what clashes."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import inf
from typing import Any, ClassVar, TypeVar

from django import forms
from propcache import cached_property

from poker_desk.calculator.desk import Desk, Example, Inputs, Page, desk_link
from poker_desk.calculator.desks.facts import advice, variations
from poker_desk.calculator.explaining.facts.problem import FactsProblem
from poker_desk.calculator.inputs.fields import TypedField, WholeField
from poker_desk.courses import CHANCE
from poker_desk.maths.bags.logic import all_of
from poker_desk.maths.facts.solver import MOST_STEPS, ClashError, Facts
from poker_desk.maths.facts.stated import ALL
from poker_desk.maths.shuffles import Shuffler
from poker_desk.maths.work import TooMuchWorkError, Work
from poker_desk.reading.stated.exercise import read_written_facts
from poker_desk.reading.stated.fields import Statement, read_asked

T = TypeVar("T")

LONGEST_FACTS = 2_000
LONGEST_EVENT = 300
MOST_TIMES = 1_000_000_000
MOST_VARIED = 50  # Facts. Each takes a solving, to see whether the others settle it.
MOST_VARIED_SHARE = 0.01  # Of the limit on work.
SYMBOLS = re.compile(r"[∩∪′]|\b[A-Z]['’](?!\w)")
WORDED = ("facts", "event", "given")
RAIN = "P(rain) = 0.3\nP(late | rain) = 0.4\nP(late | not rain) = 0.1"


class FactsField(TypedField[str]):
    """Lines of text, kept as they were typed, since a table's tabs have a meaning."""

    widget = forms.Textarea(attrs={"rows": 4, "autocapitalize": "none"})
    most_characters = LONGEST_FACTS
    advice = "Write one fact to a line, such as P(rain) = 0.3."

    def to_python(self, value: Any) -> str | None:
        if super().to_python(value) is None:
            return None
        return "\n".join(str(value).splitlines()).strip("\n ")

    def read(self, text: str) -> str:
        return text

    def spell(self, value: str) -> str:
        return value


class EventField(FactsField):
    widget = forms.TextInput(attrs={"autocapitalize": "none"})  # type: ignore[assignment]
    most_characters = LONGEST_EVENT
    advice = "Use the names in the facts, with “and”, “or” and “not”."


def _example(name: str, facts: str, event: str, given: str = "") -> Example:
    return Example(name, {"facts": facts, "event": event, "given": given})


class FactsDesk(Desk[FactsProblem]):
    slug = "facts"
    title = "Use stated facts"
    summary = "Any tree, table or Venn diagram: say what you know, and ask for the rest."
    asks = (
        "If it rains, you are late 4 times in 10. How often are you late? If your question states"
        " probabilities or counts, as on a tree, a table or a Venn diagram, start here."
    )
    course = CHANCE
    order = 15
    lesson = "stated-chances"
    page = Page(assumes="that the facts are exact", topic="stated-tree", picture_leads=True)
    examples = (
        _example("Tree", RAIN, "rain", "late"),
        _example(
            "Medical test",
            "P(ill) = 1%\nP(positive | ill) = 90%\nP(positive | not ill) = 10%",
            "ill",
            "positive",
        ),
        _example(
            "Venn",
            "total = 40\nn(cat) = 19\nn(dog) = 22\nn(neither cat nor dog) = 6",
            "how many cat and dog",
        ),
        _example(
            "Table", "\twalk\tbus\tcar\nYear 7\t24\t18\t8\nYear 8\t15\t27\t8", "Year 7", "bus"
        ),
        Example(
            "Experiment",
            {"facts": "total = 40\nn(point up) = 14", "event": "point up", "times": 240},
        ),
        _example("A and B", "P(A) = 1/2\nP(B) = 1/3\nP(A ∪ B) = 3/4", "A ∩ B′"),
        _example(
            "Independent",
            "P(Ana scores) = 0.7\nP(Bo scores) = 0.6\nAna scores and Bo scores are independent",
            "Ana scores or Bo scores",
        ),
        _example(
            "Find x", "one of: win, draw, lose\nP(win) = 2x\nP(draw) = 0.25\nP(lose) = x", "win"
        ),
    )

    facts = FactsField(
        label="What do you know?", initial=RAIN, help_text="One fact to a line, or paste a table"
    )
    event = EventField(label="Probability of…", initial="late")
    given = EventField(label="Given…", required=False)
    times = WholeField(
        1,
        MOST_TIMES,
        label="How many new tries?",
        required=False,
        help_text="To see how often to expect it",
    )

    class Media:
        css: ClassVar = {"all": ("css/diagrams.css", "css/facts.css")}

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.remedies: dict[str, str] = {}  # Links that add a missing fact, by their words.
        self.clashing: list[str] = []  # The words of the facts that cannot all be true.
        self._share = 0.0  # Of the limit on work.

    def clean(self) -> None:
        if not (statement := self._reading("facts", read_written_facts)):
            return
        asked = self._reading("event", partial(read_asked, statement=statement))
        known = self._reading("given", partial(read_asked, statement=statement))
        if known and (known.letter or known.is_count or known.given != ALL):
            self.add_error("given", "Put only an event here, and the question in the first box.")
        if known and asked and (known.tested or asked.tested):
            self.add_error("given", "A test of independence takes no condition. Clear this.")
        is_no_chance = asked and (asked.letter or asked.is_count or asked.tested)
        if is_no_chance and self.cleaned_data.get("times"):
            self.add_error("times", "New tries need a probability. Ask for one, or clear this.")
        work = Work(MOST_STEPS)
        try:
            facts = Facts(statement.facts, statement.properties, work)
            if asked and not self.errors:
                symbols = any(SYMBOLS.search(self.cleaned_data[name] or "") for name in WORDED)
                given = all_of([asked.given, known.event if known else ALL])
                problem = FactsProblem(facts, asked.event, given, asked.is_count, asked.letter)
                times, sources = self.cleaned_data["times"], statement.sources
                problem = replace(
                    problem, symbols=symbols, times=times, sources=sources, tested=asked.tested
                )
                self._check(problem, statement)
        except ClashError as clash:
            self.clashing = [statement.sources[statement.facts.index(f)] for f in clash.facts]
            self.add_error("facts", advice.on_clash(statement, clash.facts))
        except TooMuchWorkError:
            self.add_error("facts", "That is too much work to solve exactly. Use fewer facts.")
        except ValueError as limit:
            self.add_error("facts", str(limit))
        # The receipt only reads off what is now solved, so it must not be stopped part way.
        self._share, work.limit = work.share, inf

    def _reading(self, name: str, read: Callable[[str], T]) -> T | None:
        try:
            return read(text) if (text := self.cleaned_data.get(name)) else None
        except ValueError as unsure:
            self.add_error(name, str(unsure))
            return None

    def _check(self, problem: FactsProblem, statement: Statement) -> None:
        """Refuse a problem that has no answer, and say what would give it one."""
        self._problem, data = problem, dict(self.cleaned_data)
        if fault := advice.on_parts_of_things(problem):
            self.add_error("facts", fault)
        elif problem.facts.chance(problem.given) == 0 and not problem.asks_count:
            name = "given" if data["given"] else "event"
            self.add_error(name, "By these facts, what is given never happens. Change one of them.")
        elif (problem := problem.still_open or problem).answer is None:
            self.add_error("facts", advice.on_missing(problem, statement))
            for words, fact in advice.assumptions(problem).items():
                more = {"facts": f"{data['facts']}\n{fact}"}
                self.remedies[words] = desk_link(self.slug, data | more)

    def read(self) -> FactsProblem:
        return self._problem

    @cached_property
    def work(self) -> Work:
        self.is_valid()
        return Work(steps=self._share)

    @cached_property
    def can_vary(self) -> bool:
        is_small = self.is_valid() and self._share <= MOST_VARIED_SHARE
        return is_small and len(self.value.facts.stated) <= MOST_VARIED and bool(self._varier.free)

    @cached_property
    def _varier(self) -> variations.Varier:
        return variations.Varier(self.value)

    def nearby(self, shuffler: Shuffler) -> Inputs:
        typed = {name: value for name, value in self.inputs.items() if value is not None}
        return typed | {"facts": self._varier.text(shuffler)}
