"""The fifth stage: a desk's inputs for one part of a question."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise

from poker_desk.maths.bags.clauses import NoNumberError
from poker_desk.maths.bags.experiment import Experiment
from poker_desk.maths.bags.problem import Problem
from poker_desk.maths.bags.things import Bag, Thing
from poker_desk.maths.work import TooMuchWorkError, Work
from poker_desk.reading import fields
from poker_desk.reading.agreement import check_not_results, check_same_people
from poker_desk.reading.asked import Asked, EventReader
from poker_desk.reading.chart import Mark, Reading
from poker_desk.reading.doubts import Doubts, WordingError, refuse_if
from poker_desk.reading.english import table
from poker_desk.reading.facts import Gives, Wanted
from poker_desk.reading.money import by_worth
from poker_desk.reading.rules import Role
from poker_desk.reading.sentences.definitions import spelt_out
from poker_desk.reading.setup import Setup, setup_of
from poker_desk.reading.sources import Source
from poker_desk.reading.story import Story
from poker_desk.reading.taken import names_in
from poker_desk.reading.words import Token, Words, has_any, point_apart, stem_of, typed

COST_OF_A_TRY = 150
COST_OF_A_SORT = 10
COST_OF_A_MOVE = 1.5  # A move of counting is made here, and again by the desk and its picture.
_FROM_THE_REST = re.compile(r"(?i)(from|one of) (the (rest|remain|others)|those (available|left))")
_ARITHMETIC = table("multiply divide subtract halve")
_HOW_MANY_DRAWS = "Say how many are drawn."


@dataclass(frozen=True)
class Answer:
    """A desk's inputs, and the figure that is asked for, with its `value` if that was counted."""

    desk: str
    inputs: tuple[tuple[str, str], ...]
    figure: str
    value: Fraction | None = None
    assumed: tuple[str, ...] = ()
    marks: tuple[Mark, ...] = ()

    def agrees_with(self, other: "Answer") -> bool:
        """Whether two readings are sure to give one result."""
        times = {dict(each.inputs).get("times") for each in (self, other)}
        is_same_value = self.value is not None and self.value == other.value and len(times) == 1
        return self.figure == other.figure and (is_same_value or self.inputs == other.inputs)


class PartlyReadError(WordingError):
    """The experiment was understood and gave some `inputs`, but the question's `words` were not."""

    def __init__(self, message: str, inputs: dict[str, str], words: Words = ()) -> None:
        super().__init__(message)
        self.inputs, self.words = inputs, words


class Reader:
    """Reads the parts of one text. They share a limit on work, and what was read before."""

    def __init__(self, work: Work) -> None:
        self.work, self.events = work, EventReader(work)

    def answer(self, words: Words, readings: Sequence[Reading], doubts: Doubts) -> Answer:
        """Make the inputs from one reading of each sentence, whose `words` are given too."""
        self.work.spend(COST_OF_A_TRY + len(words))
        story = story_of(words, readings)
        marks = marks_of(readings, story.wanted)
        if not (wanted := story.wanted):
            setup = setup_of(story, doubts)
            check_passed_over(words, marks, story, setup)
            raise PartlyReadError("That asks nothing.", self.inputs(setup.experiment))
        if unread := sorted(mark for mark in marks if mark.role == Role.UNREAD):
            phrases = " or ".join(_phrase(words, mark) for mark in unread)
            if has_any(_marked(words, unread, Role.UNREAD), "#decimal", "percent"):
                raise WordingError(f"The desk cannot read {phrases}, and its figures may matter.")
            question = f"Does {phrases} change what there is, or how it is drawn?"
            doubts.confirm(question, "No, it is only the story", about=str(unread))
        known = tuple(each.words for each in story.known)
        asked = Asked(spelt_out(wanted.words, story.definitions), known)
        if point_apart(tuple(word for word in words if word not in asked.words), asked.words):
            raise WordingError("The question and the story use one word in contrary ways.")
        times = _tries(story, wanted)
        setup = self._with_draws(story, asked, doubts)
        check_passed_over(words, marks, story, setup, times)
        setup, asked = _with_money_valued(setup, asked)
        inputs = self.inputs(setup.experiment)
        try:
            meant, unknown = self.events.question(asked, setup, doubts)
            inputs["event"] = self.events.written(meant.event, setup.experiment)
            inputs["given"] = (
                self.events.written(meant.given, setup.experiment) if meant.given else ""
            )
            value = self._value(Problem(setup.experiment, meant.event, meant.given), setup, doubts)
        except WordingError as error:
            raise PartlyReadError(str(error), inputs, asked.event) from None
        if wanted.figure == "count" and (setup.experiment.bag.shares or meant.given):
            raise WordingError("To say how many, the desk needs the total.")
        if any(map(_has_overlaps, story.sources)):  # The reader of stated facts is surer of those.
            doubts.confirm(f"Is it drawn from “{inputs['bag']}”?", "Yes, that is right")
        check_same_people(story.sources, asked.event)
        inputs["times"] = str(times or "")
        filled = tuple((name, text) for name, text in inputs.items() if text)
        marks += [Mark(word.start, word.end, Role.UNREAD) for word in unknown]
        return Answer("bag", filled, wanted.figure, value, setup.assumed, tuple(marks))

    def inputs(self, experiment: Experiment) -> dict[str, str]:
        """Write an experiment as the bag desk's inputs."""
        inputs = {"bag": self._in_words(experiment.bag), "draws": str(experiment.draws)}
        inputs["replace"] = "yes" if experiment.replace else "no"
        if experiment.bag2:
            inputs |= {"bag2": self._in_words(experiment.bag2), "link": experiment.link.value}
            inputs["draws2"] = str(experiment.draws2)
        return inputs

    def _in_words(self, bag: Bag) -> str:
        """Write a bag, and pay for making it."""
        self.work.spend(COST_OF_A_SORT * len(bag.parts))
        return self.events.remembered(bag, lambda: fields.in_words(bag, self.work))

    def _with_draws(self, story: Story, asked: Asked, doubts: Doubts) -> Setup:
        """Make the experiment. If the story names no draws, the question must fix their number."""
        trial = None
        if not (story.steps or story.asks_how_many or len(story.filled) > 1):
            with suppress(WordingError):  # Another choice at a doubt may make sense of it.
                trial = setup_of(story.copy(), Doubts())
        if not trial or trial.has_draws:
            return setup_of(story, doubts)
        thrown = next((each.holder.count or 1 for each in story.sources if each.is_thrown), 1)
        if thrown > 1:
            return replace(setup_of(story, doubts, thrown), has_draws=True)
        could_be_those = story.is_changed and has_any(asked.event[:1], "both", "all", "they", "it")
        draws = 0 if could_be_those else self.events.implied_draws(asked, trial)
        if draws and not (story.goes_on and self.events.turns_on_later(asked, trial, draws)):
            return setup_of(story, doubts, draws)
        setup, fault = setup_of(story, doubts), _HOW_MANY_DRAWS
        try:
            self.events.meanings(asked.event, setup)
        except WordingError as error:
            fault = str(error)
        raise PartlyReadError(fault, self.inputs(setup.experiment), asked.event)

    def _value(self, problem: Problem, setup: Setup, doubts: Doubts) -> Fraction:
        """Count the answer, and look again at one that is 0 or 1."""
        experiment = problem.experiment
        if setup.may_overlap and fields.turns_on_overlap(problem):
            question = "Can anything be in two of these groups at once?"
            doubts.confirm(question, "No, nothing is in two of them")
        if experiment.has_unknown or not experiment.is_possible:
            raise WordingError(
                "There are not enough things for those draws, or a count is unknown."
            )
        value = self._counted(problem)
        if value in (0, 1):
            if not setup.has_draws and experiment.length > 1:
                raise WordingError(_HOW_MANY_DRAWS)
            if not all(_is_plain(thing) for bag in experiment.bags for thing in bag.counts):
                said = "is certain" if value else "cannot happen"
                question = f"As it was read, that {said}. Is the reading right?"
                doubts.confirm(question, "Yes, it is right")
        return value

    def _counted(self, problem: Problem) -> Fraction:
        """Count a problem in the work that is left. One that fails leaves some for the rest."""
        own = Work(int((self.work.limit - self.work.steps) / COST_OF_A_MOVE))
        try:
            _, condition, joint = problem.count(own)
        except NoNumberError as error:
            raise WordingError(f"That needs a number on everything, and {error}") from None
        except TooMuchWorkError:
            fault = "That is too much work to count here. Open it at the desk."
            raise WordingError(fault) from None
        finally:
            self.work.steps += min(COST_OF_A_MOVE * own.steps, own.limit)
        if not condition.ways:
            raise WordingError("What is given cannot happen with these draws.")
        return joint.fraction / condition.fraction


def story_of(words: Words, readings: Sequence[Reading]) -> Story:
    """Gather the facts of some readings, with the story's people and its loose words."""
    story = Story()
    for reading in readings:
        for fact in reading.value:
            story.add(fact)
    if _FROM_THE_REST.search(typed(words)) and len(story.steps) < 2 and not story.is_changed:
        raise WordingError("Say which things are left to draw from.")
    passed = _marked(words, [mark for each in readings for mark in each.marks], Role.STORY)
    story.loose_words |= {word.stem for word in passed if "#content" in word.forms}
    told = [word for word in words if not story.wanted or word.end <= story.wanted.words[0].start]
    owners = {stem for each in story.sources if each.is_trial for stem in each.holder.stems}
    names = (word.stem for word in told if {"#capital", "#story"} <= word.forms)
    story.people = frozenset(name for name in names if f"{name}'s" not in owners)
    return story


def marks_of(readings: Sequence[Reading], wanted: Wanted | None) -> list[Mark]:
    """Give the marks of some readings. Story straight after the event counts as unread."""
    marks = []
    for reading in readings:
        for mark in reading.marks:
            is_after = wanted and wanted in reading.value and mark.start >= wanted.words[-1].end
            is_unread = is_after and mark.role == Role.STORY
            marks.append(mark._replace(role=Role.UNREAD) if is_unread else mark)
    return marks


def _has_overlaps(source: Source) -> bool:
    """Whether a bag has some in both of two groups, or counts one sort in each of two groups."""
    sorts = [entry.name for entry in source.entries if entry.among is not None and entry.name]
    has_both = any(entry.gives in (Gives.BOTH, Gives.NEITHER) for entry in source.entries)
    return has_both or (len(set(sorts)) < len(sorts) and not source.is_trial)


def _phrase(words: Words, mark: Mark) -> str:
    """Quote the words under a mark. Those of an earlier question are not among the `words`."""
    own = [word for word in words if mark.start <= word.start < mark.end]
    return f"“{typed(own)}”" if own else "an earlier part"


def _marked(words: Words, marks: list[Mark], *roles: Role) -> set[Token]:
    """Pick out the words that have any of some roles."""
    spans = [(mark.start, mark.end) for mark in marks if mark.role in roles]
    return {word for word in words if any(start <= word.start < end for start, end in spans)}


def check_passed_over(
    words: Words, marks: list[Mark], story: Story, setup: Setup, times: int | None = None
) -> None:
    """Refuse to pass over a word that names some of the things, or a sentence about them."""
    bags = setup.experiment.bags
    used = _marked(words, marks, Role.THINGS, Role.FIND, Role.KNOWN, Role.UNREAD)
    taken = {tuple(word.stem for word in step.take.name) for step in story.steps}
    used |= {word for step in story.steps for word in step.take.name}
    used |= {one for one, on in pairwise(words) if (one.stem, on.stem) in taken}  # “The red pen”.
    passed = {word.stem for word in set(words) - used | _marked(words, marks, Role.STORY)}
    names = {name for bag in bags for name in names_in(bag) if len(name) > 1}
    labels = {stem for each in story.sources for stem in each.holder.stems} - story.loose_words
    refuse_if(passed & (names - labels) and not all(source.is_trial for source in setup.sources))
    if all(bag.shares for bag in bags):
        asking = _marked(words, marks, Role.FIND, Role.KNOWN, Role.UNREAD)
        chances = (entry for each in story.sources for entry in each.entries if entry.is_share)
        told = {word for entry in chances for word in entry.trait + entry.spelling}
        subjects = {stem for each in story.sources for e in each.entries for stem in e.among or ()}
        check_not_results(words, asking | told, names - subjects, times or setup.experiment.draws)
    topics = {stem_of(word) for bag in bags for word in bag.noun.split() if not bag.unchanging}
    topics |= {source.holder.kind.value for source in setup.sources} - {"bag"}
    topics |= {word.stem for word in _marked(words, marks, Role.FIND) if "#colour" in word.forms}
    sentences = [mark for mark in marks if mark.is_sentence]
    skipped = _marked(words, sentences, Role.STORY)
    refuse_if(any(word.stem in topics | _ARITHMETIC for word in skipped))
    if any(entry.gives == Gives.RATIO for each in story.sources for entry in each.entries):
        lists = (one for one, on in pairwise(words) if on.word == "and" and one in skipped)
        refuse_if(has_any(lists, "#plural"))  # It may list sorts that the ratio leaves out.


def _tries(story: Story, wanted: Wanted) -> int | None:
    """Give the number of tries, taking “420 times” off the steps if an expected count needs it."""
    times = wanted.times
    if wanted.figure == "expected" and not times:
        repeats = {step.take.times for step in story.steps}
        if len(repeats) != 1 or (times := repeats.pop()) == 1:
            raise WordingError("Say how many tries there are.")
        for step in story.steps:
            step.take, step.put_back = replace(step.take, times=1), None
    draws = sum(step.count for step in story.steps)
    if wanted.figure in ("count", "expected") and draws > 2:
        raise WordingError("It is not clear what one try is.")
    is_gone = any(s.take.verb in ("remove", "eat") and not s.take.is_random for s in story.steps)
    if wanted.figure == "count" and (draws > 1 or is_gone):
        raise WordingError("That counts the things in the bag, and some have been drawn.")
    return times


def _with_money_valued(setup: Setup, asked: Asked) -> tuple[Setup, Asked]:
    """Number coins by their worth, if a plain question is about an amount of money."""
    is_plain = not (setup.experiment.bag2 or asked.known or setup.seen)
    if not (is_plain and (valued := by_worth(setup.experiment.bag, asked.event))):
        return setup, asked
    bag, event = valued
    assumed = (*setup.assumed, "Each is numbered with what it is worth, in pence or cents.")
    setup = replace(setup, experiment=replace(setup.experiment, bag=bag), assumed=assumed)
    return setup, replace(asked, event=event)


def _is_plain(thing: Thing) -> bool:
    """Whether a thing is a colour, a number, a letter, a card or a side, and so hard to misread."""
    is_labelled = thing.number is not None or len(thing.name) == 1
    return bool(is_labelled or thing.colour or thing.card or thing.name in ("heads", "tails"))
