"""Reads the event and the conditions of a story, once its experiment is known."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import TypeVar, cast

from poker_desk.maths.bags.clauses import Count, Event, Every
from poker_desk.maths.bags.experiment import Experiment
from poker_desk.maths.bags.logic import And, Not, Or, all_of, leaves
from poker_desk.maths.bags.predicates import Compare, Has
from poker_desk.maths.quoting import quoted
from poker_desk.maths.work import Work
from poker_desk.reading.agreement import check_traits
from poker_desk.reading.doubts import Doubts, WordingError
from poker_desk.reading.english import ordinal
from poker_desk.reading.events import Meanings, idle_words, meanings_of, shortest, unknown_words
from poker_desk.reading.phrases.events import Question
from poker_desk.reading.scene import Places, Scene, Trait
from poker_desk.reading.setup import MOST_DRAWS, Setup
from poker_desk.reading.words import Words, has_any, spanning, typed

T = TypeVar("T")

MOST_CHOICES = 4
COST_OF_A_READING = 500  # Beside its parsing: the scene, and the search for a spelling.
COST_OF_WRITING = 600  # For each clause.


@dataclass(frozen=True)
class Asked:
    """The words of an event, and those of each thing that is known."""

    event: Words
    known: tuple[Words, ...]

    @property
    def words(self) -> Words:
        return sum(self.known, self.event)

    @property
    def is_about_next(self) -> bool:
        return any(word.word == "next" for word in self.event)


@dataclass
class EventReader:
    """Reads and writes the words of events, and remembers them for each experiment."""

    work: Work
    _found: dict[Hashable, object] = field(default_factory=dict)

    def question(self, asked: Asked, setup: Setup, doubts: Doubts) -> tuple[Question, Words]:
        """Give the event with all its conditions, and the words that were taken for story."""
        scene = Scene(setup.experiment)
        unread: Words = ()

        def read(words: Words, places: Places) -> Question:
            nonlocal unread
            meant, unknown = self._leniently(words, setup, places)
            unread += unknown
            if not (meant.question or unknown):
                return meant.options[0]
            options = meant.options[:MOST_CHOICES]
            question = meant.question or f"Is this what {quoted(typed(words))} means?"
            labels = [self._label(each, setup.experiment) for each in options]
            return doubts.choose(question, *options, labels=labels, about=str(words[-1].end))

        unseen = scene.places[setup.story.seen :]
        wanted = read(_with_next_numbered(asked.event), unseen)
        conditions = [read(words, places) for words, places in setup.seen]
        conditions += [read(words, unseen) for words in asked.known]
        if any(each.given for each in conditions):
            raise WordingError("There can be only one condition. Join its parts with “and”.")
        known = [each.event for each in conditions] + ([wanted.given] if wanted.given else [])
        given = all_of(known) if known else None
        check_traits(setup.story.traits, asked.words, all_of([wanted.event, *known]), doubts)
        if given and asked.is_about_next and not _follows(wanted.event, given):
            raise WordingError("It is not clear which draws come next.")
        parts = wanted.event.parts if isinstance(wanted.event, And) else ()
        is_in_a_list = asked.is_about_next and has_any(asked.event, "#ordinal", "last")
        if is_in_a_list and not all(_follows(later, one) for one, later in pairwise(parts)):
            raise WordingError("Say which draw is next, as in “the second”.")
        return Question(wanted.event, given), unread

    def implied_draws(self, asked: Asked, setup: Setup) -> int | None:
        """Find the number of draws that a question fixes, as “both” or “three heads” does."""
        numbers = [int(word.value) for word in asked.words if word.forms & {"#count", "#ordinal"}]
        counts = {1, 2, 3, *numbers, sum(numbers)}
        if asked.is_about_next and asked.known:
            spans = [int(word.value) for word in asked.words if "#count" in word.forms]
            counts = {sum(spans) if spans[1:] else sum(numbers) + (len(numbers) < 2)}
        first, noun, verb = (*asked.event, *asked.event[-1:] * 2)[:3]
        is_of_one = first.word in ("a", "an") and noun.stem in setup.story.nouns
        if is_of_one and verb.forms & {"have", "#habit"}:
            counts = {1}  # In “a family has two dogs”, two families are not drawn.
        allowed = sorted(count for count in counts if 0 < count <= MOST_DRAWS)
        return next((draws for draws in allowed if self._fixes(asked, setup, draws)), None)

    def turns_on_later(self, asked: Asked, setup: Setup, draws: int) -> bool:
        """Whether a question would mean something else if the draws went on past so many."""
        return self._events(asked, setup, draws) != self._events(asked, setup, draws + 1) or any(
            not getattr(leaf, "places", ())
            for event in self._events(asked, setup, draws)
            for leaf in leaves(event)
        )

    def meanings(self, words: Words, setup: Setup, places: Places = ()) -> Meanings:
        """Read some words about the draws at `places`, or about all of them."""

        def read() -> Meanings:
            self.work.spend(COST_OF_A_READING)
            return meanings_of(words, Scene(setup.experiment, setup.story), places, self.work)

        return self.remembered((words, setup.experiment, setup.story, places), read)

    def written(self, event: Event, experiment: Experiment) -> str:
        """Write an event in the desk's words, and pay for reading them back."""

        def write() -> str:
            self.work.spend(COST_OF_WRITING * len(list(leaves(event))))
            return shortest(event, Scene(experiment))

        return self.remembered((event, experiment), write)

    def remembered(self, key: Hashable, find: Callable[[], T]) -> T:
        """Do some slow work once for each key, even if it ends in a refusal."""
        if key not in self._found:
            try:
                self._found[key] = find()
            except WordingError as error:
                self._found[key] = error
        if isinstance(found := self._found[key], WordingError):
            raise found
        return cast(T, found)

    def _label(self, question: Question, experiment: Experiment) -> str:
        events = filter(None, (question.event, question.given))
        return " given ".join(self.written(event, experiment) for event in events)

    def _fixes(self, asked: Asked, setup: Setup, draws: int) -> bool:
        """Whether a question says what each of so many draws is, or would not suit one more."""
        bag, events = setup.experiment.bag, self._events(asked, setup, draws)
        if not events or (draws > bag.size and not bag.unchanging):
            return False
        said = {word.word for word in asked.words}
        has_bound = said & {"exactly", "all", "no", "none"} and not (draws == 1 and "no" in said)
        counts_throws = bag.unchanging and draws > 1 and has_any(asked.words, "#count")
        is_run = said & {"row", "consecutive", "succession"} and not said & {"least", "more"}
        if _fills(all_of(events), draws) and not has_bound and (is_run or not counts_throws):
            return True
        if asked.is_about_next and asked.known:
            return True
        if draws == 1:
            return {"either", "or"} <= said
        with_one_more = self._events(asked, setup, draws + 1)
        places = [getattr(leaf, "places", ()) for each in with_one_more for leaf in leaves(each)]
        return all(each and (asked.is_about_next or draws + 1 not in each) for each in places)

    def _events(self, asked: Asked, setup: Setup, draws: int) -> list[Event]:
        """Give the event and its conditions, if they have one meaning with so many draws."""
        setup = replace(setup, experiment=replace(setup.experiment, draws=draws))
        try:
            meant = [self._leniently(words, setup)[0] for words in (asked.event, *asked.known)]
        except WordingError:
            return []
        if any(each.question for each in meant):
            return []
        questions = [each.options[0] for each in meant]
        return [event for each in questions for event in (each.event, each.given) if event]

    def _leniently(self, words: Words, setup: Setup, places: Places = ()) -> tuple[Meanings, Words]:
        """Read some words, and give any that had to be taken for the story's own."""
        try:
            return self.meanings(words, setup, places), ()
        except WordingError:
            scene = Scene(setup.experiment, setup.story)
            unknown = tuple(unknown_words(words, scene))
            if any("#story" not in word.forms or "#colour" in word.forms for word in unknown):
                raise
            for some in dict.fromkeys([unknown, tuple(idle_words(words, scene))]):
                if some and (found := self._as_story(words, some, setup, places)):
                    return found, some
            raise

    def _as_story(
        self, words: Words, unknown: Words, setup: Setup, places: Places
    ) -> Meanings | None:
        """Read some words as if the `unknown` ones were the story's own."""
        stems, own = frozenset(word.stem for word in unknown), setup.story
        wider = replace(own, nouns=own.nouns | stems, actors=own.actors | stems)
        wider = replace(wider, verbs=own.verbs | stems, asides=own.asides | stems)
        tries = [[wider]]
        things = Scene(setup.experiment).things
        if len(things) == 2 and things[0].words:
            # The words may be another way to say what one of two sorts is, or its opposite.
            test, key = Has(things[0].words[-1]), frozenset([unknown[-1].stem])
            stems |= {stem for trait in own.traits for stem in trait.stems - trait.needed}
            traits = Trait(stems, key, test), Trait(stems, key, Not(test))
            tries.append([replace(wider, traits=(*own.traits, trait)) for trait in traits])
        for stories in tries:
            with suppress(WordingError):
                found = [self.meanings(words, replace(setup, story=s), places) for s in stories]
                return Meanings(tuple(option for each in found for option in each.options))
        return None


def _with_next_numbered(words: Words) -> Words:
    """Put “second” for “next” in “the first is red and the next is blue”."""
    found, last = list(words), 0
    for at, (word, after) in enumerate(zip(words, (*words[1:], words[-1]), strict=True)):
        if word.word == "next" and last and "#count" not in after.forms:
            (found[at],) = spanning(ordinal(last + 1), (word,))
        if found[at].forms & {"#ordinal", "last"}:
            last = 0 if "#count" in after.forms else int(found[at].value)
    return tuple(found)


def _follows(event: Event, given: Event) -> bool:
    """Whether an event is about the draws straight after those of its condition."""
    later, earlier = (
        [getattr(leaf, "places", ()) for leaf in leaves(each)] for each in (event, given)
    )
    return all(earlier + later) and max(map(max, earlier)) + 1 == min(map(min, later))


def _fills(event: Event, draws: int) -> bool:
    """Whether an event says what each of the draws is."""
    if isinstance(event, Or):
        return all(_fills(part, draws) for part in event.parts)
    parts = event.parts if isinstance(event, And) else (event,)
    counts = [part.wanted for part in parts if isinstance(part, Count)]
    counted = sum(each.value for each in counts if isinstance(each, Compare) and each.sign == "=")
    placed = [leaf.places or (draws,) for leaf in leaves(event) if isinstance(leaf, Every)]
    return counted == draws or any(draws in places for places in placed)
