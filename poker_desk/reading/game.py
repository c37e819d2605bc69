"""The story of a question whose results have values: its variables, experiment and events."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from propcache import cached_property

from poker_desk.maths.bags.clauses import Event
from poker_desk.maths.bags.experiment import Experiment
from poker_desk.reading import lexicon, titles
from poker_desk.reading.agreement import PERIODS, check_traits
from poker_desk.reading.asked import Asked
from poker_desk.reading.chart import Mark, Reading
from poker_desk.reading.doubts import Doubts, WordingError, refuse_if, require
from poker_desk.reading.facts import Entry, Gives, Valued
from poker_desk.reading.problems import Reader, marks_of, story_of
from poker_desk.reading.rules import Role
from poker_desk.reading.setup import NOT_PUT_BACK, Setup, setup_of
from poker_desk.reading.values import UNLETTERED, Named, Stop
from poker_desk.reading.words import Words, has_any, spanning, typed

Kind = TypeVar("Kind", bound=Valued)

_MAY_MATTER = lexicon.QUANTITIES - {"next", "last"} | lexicon.NEGATIONS | {"#number", "#money"}
NO_PRIZE = "Any other result pays nothing."


class Game:
    """One reading of a question whose results have values."""

    def __init__(
        self, reader: Reader, words: Words, readings: Sequence[Reading], doubts: Doubts
    ) -> None:
        self.reader, self.words, self.doubts = reader, words, doubts
        self.story = story_of(words, readings)
        self.marks = marks_of(readings, self.story.wanted)
        self.assumed: list[str] = []

    def all(self, kind: type[Kind]) -> list[Kind]:
        return [fact for fact in self.story.valued if isinstance(fact, kind)]

    @cached_property
    def title(self) -> Words:
        """All that is said of what some listed values are."""
        title = sum((each.title for each in self.all(Named)), ())
        require(not title or any(each.name and not each.words for each in self.all(Named)))
        return title

    @cached_property
    def variables(self) -> list[Named]:
        """The letters for quantities. A table with none takes its title's, or else is of X."""
        title = titles.letter_of(self.title)
        named = (each for each in self.all(Named) if each.name and not each.facts)
        return [replace(each, name=title) if each.name == UNLETTERED else each for each in named]

    @property
    def letters(self) -> list[str]:
        """The capitals other than X that stand for a distribution, which the desk calls X."""
        own = {each.name.upper() for each in self.variables if not each.words} - {"X"}
        return sorted(own.intersection(word.text for word in self.words))

    def meaning(self, name: str) -> Words:
        """Give the words that a variable's letter stands for."""
        own = [each.words for each in self.variables if each.name == name]
        if name == "x" and self.letters and not own:
            raise WordingError("Say what X stands for.")
        if len({typed(words) for words in own if words}) > 1:
            raise WordingError(f"{name.upper()} is given two meanings.")
        if any(has_any(words[:2], "square", "cube") for words in own):
            raise WordingError("The desk takes a square only in a mean, as in E(X²).")
        if not own or (any(own) and (all(own) or self.story.steps)):
            return max(own, key=len, default=())
        story = self.story
        is_binomial = any(e.name == ("success",) for s in story.sources for e in s.entries)
        is_alone = len(story.filled) == len({each.name for each in self.variables}) == 1
        is_repeated = story.steps[1:] or any(s.count > 1 and not is_binomial for s in story.steps)
        if not is_alone or is_repeated:
            raise WordingError("The desk works with one variable at a time.")
        return spanning("number of successes" if is_binomial else "total", self.words)

    def check_unread(self) -> None:
        """Refuse unread words that could hold a value, and ask about any others."""
        unread = sorted(mark for mark in self.marks if mark.role == Role.UNREAD)
        for mark in unread:
            words = [word for word in self.words if mark.start <= word.start < mark.end]
            if has_any(words, *_MAY_MATTER):
                raise WordingError(f"The desk cannot read “{typed(words)}”, which may matter.")
            question = f"Does “{typed(words) or 'an earlier part'}” change the answer?"
            self.doubts.confirm(question, "No, it is only the story")

    @cached_property
    def setup(self) -> Setup:
        """The experiment. If no draws are stated, each die is thrown once."""
        story = self.story
        thrown = next((each.holder.count or 1 for each in story.sources if each.is_thrown), 1)
        if self.all(Stop):
            if story.steps or thrown > 1 or story.known:
                raise WordingError("The desk draws one thing at a time until it stops.")
            setup = setup_of(story, self.doubts, 2)  # So that putting back is settled.
            refuse_if(setup.has_draws or has_any(self.words, *PERIODS - {"second"}))
            if NOT_PUT_BACK in setup.assumed:
                self.doubts.confirm("Is each kept out?", "Yes, each is kept out")
            return replace(setup, experiment=replace(setup.experiment, draws=1))
        if any(each.unit for each in self.all(Named)) and _leaves_some(story.filled[0].entries):
            story.filled[0].entries.append(Entry(Gives.REST, numbers=(0,)))
            self.assumed.append(NO_PRIZE)
        setup = setup_of(story, self.doubts, thrown)
        if setup.experiment.has_unknown or not setup.experiment.is_possible or setup.seen:
            raise WordingError("Give every count, with enough things for the draws.")
        return replace(setup, has_draws=setup.has_draws or thrown > 1)

    def sure_event(self, words: Words, experiment: Experiment) -> Event:
        """Read words that must have one meaning, with no condition."""
        meant = self.reader.events.meanings(words, replace(self.setup, experiment=experiment))
        require(not meant.question and not meant.options[0].given)
        check_traits(self.setup.story.traits, words, meant.options[0].event, self.doubts)
        return meant.options[0].event

    def event(self, words: Words, experiment: Experiment) -> Event:
        """Read an event, and ask about it if need be."""
        setup = replace(self.setup, experiment=experiment)
        meant, unknown = self.reader.events.question(Asked(words, ()), setup, self.doubts)
        self.marks += [Mark(word.start, word.end, Role.UNREAD) for word in unknown]
        if meant.given:
            raise WordingError("The desk cannot take a condition there.")
        return meant.event


def _leaves_some(entries: list[Entry]) -> bool:
    """Whether some prizes leave tickets, or a probability, that nothing is said of."""
    sizes = [(entry.size.count, bool(entry.numbers)) for entry in entries if entry.size]
    whole = next((size for size, is_prize in sizes if not is_prize), 1)
    return len(sizes) == len(entries) and sum(size for size, is_prize in sizes if is_prize) < whole
