"""The bag desk's form, which reads words into a problem and says back what it understood."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, TypeVar

from django import forms
from propcache import cached_property

from poker_desk.calculator.desk import Desk, Example, Inputs, Page
from poker_desk.calculator.desks.bag import variations
from poker_desk.calculator.desks.bag.fields import KnownChanceField, WordsField
from poker_desk.calculator.desks.bag.notes import notes_on
from poker_desk.calculator.desks.bag.quantity import AskedQuantity, AskedWays
from poker_desk.calculator.desks.bag.suggestions import Buttons, suggestions
from poker_desk.calculator.desks.bag.value import Asked
from poker_desk.calculator.explaining.functions import FunctionWorking
from poker_desk.calculator.explaining.methods.equation import Unknown
from poker_desk.calculator.explaining.quantities import SYMBOLS, VariableWorking
from poker_desk.calculator.explaining.say_event import Sayer
from poker_desk.calculator.explaining.say_experiment import setting
from poker_desk.calculator.explaining.ways import WaysWorking
from poker_desk.calculator.inputs.fields import WholeField, choice_field
from poker_desk.calculator.receipts.dealing import DealMedia
from poker_desk.calculator.receipts.formats import count, plural
from poker_desk.courses import CHANCE
from poker_desk.maths.bags.clauses import Event, Measure, NoNumberError, Order, Score, Straight
from poker_desk.maths.bags.counting import MOST_MOVES
from poker_desk.maths.bags.experiment import Experiment, Link
from poker_desk.maths.bags.logic import leaves
from poker_desk.maths.bags.problem import ImpossibleConditionError, Problem
from poker_desk.maths.bags.quantities import QuantityError, Transformed, Variable, Ways
from poker_desk.maths.bags.things import Bag
from poker_desk.maths.bags.unknown import LARGEST_X, fitting_x, possible_x
from poker_desk.maths.shuffles import Shuffler
from poker_desk.maths.work import TooMuchWorkError, Work
from poker_desk.reading.doubts import WordingError
from poker_desk.reading.fields import (
    DrawsError,
    read_contents,
    read_event,
    turns_on_overlap,
)
from poker_desk.reading.holders import matched
from poker_desk.reading.quantities import Measured, as_event, read_sought
from poker_desk.reading.setup import MOST_DRAWS

T = TypeVar("T")

BINOMIAL = re.compile(r"~ ?b\w* ?\( ?(\d{1,9})", re.IGNORECASE)
VARIABLE = re.compile(
    r"(?i)^(?!.*\bwhere\b).*(?<![a-z])[XY](?![a-z])|^(the )?(mean|variance|(expected )?value)$"
)
MOMENT = re.compile(r"(the )?(mean|variance|expected value)", re.IGNORECASE)
MOST_TIMES = 1_000_000_000
SHARE_OF_A_KIND = 0.0001  # Of the limit on work, to read and list each different thing.
MOST_VARIED_SHARE = 0.02  # A set of sheets counts forty such questions.
UNCOUNTABLE = (ImpossibleConditionError, NoNumberError, TooMuchWorkError)
REPLACING = {"no": "Keep it out", "yes": "Put it back"}
LINKS: dict[str, str] = {
    Link.EACH: "Draw from the first, then from the second",
    Link.MOVE: "Move things from the first to the second, then draw",
    Link.CHOOSE: "Pick one bag at random, then draw",
}


def _example(name: str, bag: str, draws: int, event: str, **more: object) -> Example:
    return Example(name, {"bag": bag, "draws": draws, "event": event, **more})


class BagDesk(Desk[Asked | AskedQuantity | AskedWays]):
    slug = "bag"
    title = "Ask your own question"
    summary = "Say what is in the bag or the pack, and what you hope to draw."
    asks = (
        "Two counters from 7 red and 5 blue: are they the same colour? A king or a heart? If your"
        " question is about counters, cards, coins or dice, start here."
    )
    course = CHANCE
    order = 10
    lesson = "equally-likely"
    page = Page(
        assumes="that any draw, throw or spin is random",
        topic="kept-out",
        picture_leads=True,
        places_its_examples=True,
        changes_template="desks/bag/changes.html",
    )
    examples = (
        _example("Counters", "7 red and 5 blue counters", 2, "one of each"),
        _example("Cards", "a pack of cards", 1, "a king or a heart"),
        _example("1 to 12", "cards numbered 1 to 12", 1, "a multiple of 3"),
        _example("Dice", "a die", 2, "total is 7"),
        _example("Coins", "a coin", 3, "exactly 2 heads"),
        _example("Letters", "letters of BANANA", 1, "a vowel"),
        _example("Two groups", "30 pupils: 18 French, 14 German, 6 both", 1, "French or German"),
        _example("Mean", "4 red and 6 white balls", 3, "number of red"),
        _example("Prizes", "a die", 1, "£9 if 6; £3 if 4 or 5; cost £2"),
        _example("How many ways", "5 boys and 6 girls", 4, "ways to get exactly 2 girls"),
        _example("Find x", "x red and 5 blue counters", 2, "both red", chance="7/22"),
    )

    bag = WordsField(label="What is in the bag?", initial="7 red, 5 blue")
    draws = WholeField(1, MOST_DRAWS, label="Draws", initial=2, help_text="")
    replace = choice_field("Replacement", REPLACING, "no", widget=forms.RadioSelect)
    event = WordsField(label="Probability, or mean, of…", initial="both red")
    given = WordsField(
        label="Given that…", required=False, help_text="What is known to have happened"
    )
    bag2 = WordsField(label="What is in the second bag?", required=False)
    link = choice_field("How are the bags used?", LINKS, Link.EACH, widget=forms.RadioSelect)  # type: ignore[assignment]
    draws2 = WholeField(1, MOST_DRAWS, label="Draws from the second bag", initial=1, help_text="")
    chance = KnownChanceField(
        label="To find x: that probability is",
        required=False,
        help_text="A fraction, decimal or percentage",
    )
    times = WholeField(
        1,
        MOST_TIMES,
        label="How many tries?",
        required=False,
        help_text="To see how often to expect it",
    )

    class Media:
        css: ClassVar = {"all": (*DealMedia.css["all"], "css/bag.css")}
        js = (*DealMedia.js, "js/bag.js")

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.experiment: Experiment | None = None
        self.readings: dict[str, tuple[str, ...]] = {}
        self._overlapping = ""  # A field whose parts are not sure to exclude each other.
        self._measured: AskedQuantity | AskedWays | None = None
        self._gives_draws = False  # The bag's own words give the draws.
        self._share = 0.0  # Of the limit on work.

    def clean(self) -> None:
        data = self.cleaned_data
        self.experiment = experiment = self._experiment()
        if experiment is None:
            return
        if self._gives_draws and MOMENT.fullmatch(data.get("event") or ""):
            data["event"] = "X"
        question = self._reading("event", partial(read_sought, experiment))
        given = self._reading(
            "given", lambda text: read_event(as_event(text, experiment), experiment)
        )
        if isinstance(question, Measured):
            self._measure(question, given)
            return
        event, known = (question.event, question.given) if question else (None, None)
        if known and given:
            self.add_error("given", "The question above has a condition too. Keep one of them.")
        given = given or known
        if experiment.has_unknown and data.get("chance", "") is None:
            self.add_error(
                "chance", "The bag has an x. To find it, enter the event’s probability here."
            )
        if data.get("chance") is not None and not experiment.has_unknown:
            self.add_error("chance", "There is no x to find. Put one in the bag, or clear this.")
        if event and self._overlapping and turns_on_overlap(Problem(experiment, event, given)):
            self._ask_about_overlap()
        if event and not self.errors:
            self._solve(problem := Problem(experiment, event, given))
            kinds = sum(len(bag.parts) for bag in experiment.bags)
            self._share = min(problem.work.steps / problem.work.limit + kinds * SHARE_OF_A_KIND, 1)

    def _measure(self, measured: Measured, given: "Event | None") -> None:
        """Count a quantity or a number of ways now, as only that shows whether it has a value."""
        sought, times, work = measured.sought, self.cleaned_data.get("times"), Work(MOST_MOVES)
        if sought.experiment.has_unknown or self.cleaned_data.get("chance") is not None:
            self.add_error(
                "event", "An unknown is found from an event. Name one, or give every count."
            )
        elif isinstance(sought, Ways) and (given or times):
            self.add_error("given" if given else "times", "A number of ways has none. Clear this.")
        if self.errors:
            return
        try:
            if isinstance(sought, Ways):
                self._measured = AskedWays(sought, WaysWorking(sought, sought.count(work)))
            else:
                variable = replace(sought, given=given)
                work, unit = variable.work, measured.unit or self._unit(variable)
                working = VariableWorking(variable, unit)
                if isinstance(variable.quantity, Transformed):
                    working = FunctionWorking(variable, variable.quantity)
                tell = partial(setting, is_open=True) if working.is_wait else self.setting
                self._measured = AskedQuantity(variable, working, tell(variable.experiment), times)
                if self._overlapping and turns_on_overlap(working.labels.problem):
                    self._ask_about_overlap()
        except QuantityError as fault:
            self.add_error("event", str(fault))
        except UNCOUNTABLE as fault:
            self._refuse(fault)
        self._share = min(work.steps / work.limit + MOST_VARIED_SHARE / 4, 1)

    def _unit(self, variable: Variable) -> str:
        """Give the currency in which the bag lists its values, if they are what is measured."""
        symbols = set(SYMBOLS) & set(self.cleaned_data["bag"])
        return min(symbols, default="") if variable.quantity is Measure.TOTAL else ""

    def _ask_about_overlap(self) -> None:
        name = self._overlapping
        advice = "If so, add how many, as in “6 both”. If not, choose this."
        self.add_error(name, f"Can anything be in two of these? {advice}")
        self.readings[name] = (f"{self.data[name]}, the rest other",)

    def _reading(self, name: str, read: Callable[[str], T]) -> T | None:
        """What a field's words mean. If that is not sure, the field gets an error and readings."""
        try:
            return read(text) if (text := self.cleaned_data.get(name)) else None
        except WordingError as unsure:
            self.add_error(name, str(unsure))
            self.readings[name] = unsure.readings
            if isinstance(unsure, DrawsError) and name == "bag":
                self.readings["draws"] = (str(unsure.draws),)
            return None

    def _bag(self, name: str, draws: str) -> Bag | None:
        data = self.cleaned_data
        if name == "bag" and (binomial := BINOMIAL.search(data.get(name, ""))):
            self._gives_draws, data[draws] = True, min(max(int(binomial[1]), 1), MOST_DRAWS)
        read = partial(read_contents, draws=data.get(draws), put_back=data.get("replace") == "yes")
        contents = self._reading(name, read)
        if contents and contents.may_overlap:
            self._overlapping = name
        return contents.bag if contents else None

    def _experiment(self) -> Experiment | None:
        data = self.cleaned_data
        bag, bag2 = self._bag("bag", "draws"), self._bag("bag2", "draws2")
        if not bag or {"draws", "replace", "bag2", "draws2", "link"} & set(self.errors):
            return None
        is_distribution = bag.shares and all(p.thing.number is not None for p in bag.parts)
        if is_distribution and not bag2 and VARIABLE.search(data.get("event") or ""):
            self._gives_draws, data["draws"] = True, 1  # X is one value, whatever the draws were.
        experiment = Experiment(bag, data["draws"], data["replace"] == "yes")
        if bag2:
            bag, bag2 = matched(bag, bag2)
            link = Link(data["link"])
            experiment = replace(experiment, bag=bag, bag2=bag2, draws2=data["draws2"], link=link)
            if experiment.moves and (bag.unchanging or bag2.unchanging):
                self.add_error("link", "Nothing can move to or from a coin, a die or percentages.")
        for at, each in enumerate(experiment.bags, start=1):
            has = experiment.available(at)
            too_few = not experiment.puts_back(at) and experiment.draws_from(at) > has
            if too_few and not experiment.has_unknown:
                name = "draws2" if at == 2 and not experiment.chooses else "draws"
                things = each.nouns or "things"
                self.add_error(
                    name,
                    f"There are not that many {things}. Draw up to {count(has)}, or put each back.",
                )
                return None
        if experiment.has_unknown and not possible_x(experiment):
            self.add_error("bag", f"No x up to {LARGEST_X:,} allows these draws. Check the counts.")
        return None if {"bag", "link"} & set(self.errors) else experiment

    def _solve(self, problem: Problem) -> None:
        """Count now, as only counting shows whether a problem has an answer."""
        self._unknown, chance = None, self.cleaned_data["chance"]
        try:
            if chance is not None:
                if not (fits := fitting_x(problem, chance)):
                    advice = "Check it, and give it exactly: 1/3, not 0.33."
                    self.add_error(
                        "chance", f"No whole x up to {LARGEST_X:,} gives that probability. {advice}"
                    )
                    return
                self._unknown = Unknown(problem, chance, fits)
                problem = problem.with_x(fits[0])
            problem.chance  # noqa: B018
            self._problem = problem
        except UNCOUNTABLE as fault:
            uses_numbers = (isinstance(c, Score | Order | Straight) for c in leaves(problem.event))
            self._refuse(fault, isinstance(fault, NoNumberError) and not any(uses_numbers))

    def _refuse(self, fault: ValueError, in_condition: bool = False) -> None:
        """Say why something cannot be counted, and what to do, beside the field at fault."""
        advice = "That is too much work to count exactly. Draw fewer, or ask less at once."
        if isinstance(fault, NoNumberError):
            advice = (
                f"That needs a number on everything that can be drawn, and {fault.thing.name} has"
                " none. Change the bag, or ask something else."
            )
        elif isinstance(fault, ImpossibleConditionError):
            in_condition = True
            advice = "What is given cannot happen with these draws. Change it, or take it out."
        self.add_error("given" if in_condition and self.cleaned_data["given"] else "event", advice)

    def setting(self, experiment: Experiment) -> str:
        """Say what there is, and how it is drawn."""
        return setting(experiment)

    def read(self) -> Asked | AskedQuantity | AskedWays:
        if self._measured:
            return self._measured
        assert self.experiment
        problem, sayer = self._problem, Sayer(self.experiment)
        event, story = sayer.event(problem.event), self.setting(self.experiment)
        given = sayer.event(problem.given) if problem.given else ""
        if self._unknown:
            known = f"Given that {given}, the" if given else "The"
            story += f" {known} probability that {event} is {self.data['chance'].strip()}."
            question = f"What is {self.experiment.letter}?"
        elif given:
            question = f"Given that {given}, what is the probability that {event}?"
        else:
            question = f"What is the probability that {event}?"
        times = self.cleaned_data["times"]
        tries = f"{plural(times or 0, 'such try', 'such tries')}{given and f' in which {given}'}"
        how_often = f"In {tries}, how many times would you expect that {event}?"
        return Asked(problem, story, question, notes_on(problem), times, self._unknown, how_often)

    @cached_property
    def work(self) -> Work:
        self.is_valid()
        return Work(steps=self._share)

    @property
    def nearest_topic(self) -> str:
        return "expected-amount" if isinstance(self._measured, AskedQuantity) else self.page.topic

    @cached_property
    def can_vary(self) -> bool:
        return self.is_valid() and self._share <= MOST_VARIED_SHARE and variations.can_vary(self)

    def nearby(self, shuffler: Shuffler) -> Inputs:
        return variations.nearby(self, shuffler, self._experiment_in)

    @classmethod
    def _experiment_in(cls, inputs: Inputs) -> Experiment | None:
        desk = cls(inputs)
        desk.is_valid()
        return desk.experiment

    @cached_property
    def inputs(self) -> dict[str, Any]:
        """The valid inputs, without those about a second bag that is not there."""
        inputs = super().inputs
        return inputs if inputs.get("bag2") else inputs | {"draws2": None, "link": None}

    @cached_property
    def buttons(self) -> dict[str, Buttons]:
        """What to offer under each field of words: its readings, or else suggestions."""
        self.is_valid()
        suggested = dict.fromkeys(["bag", "draws", "event", "given", "bag2"], ()) | (
            suggestions(self.experiment) if self.experiment else {}
        )
        return {
            name: Buttons(name, self.readings.get(name) or texts, bool(self.readings.get(name)))
            for name, texts in suggested.items()
        }

    @property
    def idle_fields(self) -> list[str]:
        """The fields that make no difference to what is typed, and so stay out of sight."""
        self.is_valid()
        experiment, measured = self.experiment, self._measured
        idle = {"chance": not self.data.get("chance")}
        if experiment:
            is_wait = isinstance(measured, AskedQuantity) and measured.working.is_wait
            changing = [at for at in experiment.numbers if not experiment.bags[at - 1].unchanging]
            idle["chance"] &= not experiment.has_unknown
            idle["replace"] = not any(is_wait or experiment.draws_from(at) > 1 for at in changing)
            idle["draws"], idle["draws2"] = self._gives_draws or is_wait, experiment.chooses
        return [name for name, is_idle in idle.items() if is_idle and name not in self.errors]
