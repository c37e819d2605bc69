"""What words mean in one experiment, and in the story that was told about it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

from propcache import cached_property

from poker_desk.maths.bags.clauses import Measure
from poker_desk.maths.bags.experiment import Experiment
from poker_desk.maths.bags.logic import And, Not, all_of, any_of
from poker_desk.maths.bags.predicates import Has, Test, passes
from poker_desk.maths.bags.things import Thing
from poker_desk.maths.cards import RANK_LETTERS, RANK_NAMES
from poker_desk.reading import lexicon
from poker_desk.reading.english import plural, singular, table
from poker_desk.reading.words import Token, Words

Places = tuple[int, ...]

BOTH = "both"  # The name of a thing that is in both of two overlapping groups.
REST = "other"  # The name of what a total leaves over, if it is given none.
_RANKS_BY_LETTER = {RANK_LETTERS[rank].lower(): RANK_NAMES[rank] for rank in range(11, 15)}
_ANYTHING = table("thing item object unit piece outcome result arrow pointer")
_OF_A_SEX = {"male": table("male boy man gentleman"), "female": table("female girl woman lady")}


@dataclass(frozen=True)
class Where:
    """Some of the draws: all of `places`, or any one of them. Or a bag that may be picked."""

    places: Places
    is_any: bool = False
    bag: int = 0
    is_listed: bool = False  # They were named one by one.


@dataclass(frozen=True)
class Trait:
    """Something that the story says in its own words, such as “hits the target”."""

    stems: frozenset[str]
    needed: frozenset[str]  # A phrase without all of these is about something else.
    test: Test
    narrowing: frozenset[str] = frozenset()  # A phrase without these may mean something wider.
    words: Words = ()
    people: frozenset[str] = frozenset()  # The names of those whom it is said of.


@dataclass(frozen=True)
class Bindings:
    """The story's own words, by their stems."""

    nouns: frozenset[str] = frozenset()  # For what is drawn: “jurors”.
    actors: frozenset[str] = frozenset()  # For the one who draws.
    taken: frozenset[str] = frozenset()
    holders: frozenset[str] = frozenset()
    verbs: frozenset[str] = frozenset()  # For drawing.
    asides: frozenset[str] = frozenset()
    draws: tuple[tuple[frozenset[str], Where], ...] = ()  # “The dime”, “bag B”, “the treasurer”.
    traits: tuple[Trait, ...] = ()
    measure: Measure | None = None  # How the score is made.
    seen: int = 0  # How many of the first draws the story has told the result of.
    has_several_actors: bool = False


class Scene:
    """The things of an experiment, and the words that may be used of them."""

    def __init__(self, experiment: Experiment, story: Bindings | None = None) -> None:
        self.experiment, self.has_story, self.story = experiment, bool(story), story or Bindings()
        self.places = tuple(range(1, experiment.length + 1))
        parts = [part for bag in experiment.bags for part in bag.parts]
        self.things = list(dict.fromkeys(part.thing for part in parts))
        self.names = {word.lower(): word for thing in self.things for word in thing.words}
        self.cards = [thing for thing in self.things if thing.card]
        self.has_numbers = any(thing.number is not None for thing in self.things)
        has_rest = any(thing.name == REST for thing in self.things)
        is_open = has_rest or any(bag.shares for bag in experiment.bags)
        self.may_hide_numbers = is_open and any(thing.number is None for thing in self.things)
        self.letters = {word for word in self.names if len(word) == 1}
        if self.cards:
            words = (word for word in self.names.values() if len(word) > 2)
            numbers = {RANK_NAMES[rank] for rank in range(2, 11)}
            self.names = {word.lower(): word for word in (*words, "joker") if word not in numbers}
        self._passing: dict[Test, frozenset[Thing]] = {}

    @cached_property
    def groups(self) -> tuple[Test, ...]:
        """The tests for two overlapping groups, if a bag has them."""
        for bag in self.experiment.bags:
            if any(part.thing.name == BOTH for part in bag.parts):
                one, other = (part.thing.words for part in bag.parts[:2])
                pairs = ((one, other), (other, one))
                return tuple(Has(next(w for w in own if w not in others)) for own, others in pairs)
        return ()

    @cached_property
    def nouns(self) -> frozenset[str]:
        """The words that stand for any of the things."""
        bags = self.experiment.bags
        nouns = {singular(word).lower() for bag in bags for word in bag.noun.split()}
        nouns |= lexicon.GOES | _ANYTHING
        has_own = any(len(thing.words) > 1 and thing.plural for thing in self.things)
        if not has_own and not self.story.traits and (len(self.cards) < len(self.things) - 1):
            nouns |= lexicon.EVERYDAY_NOUNS
        if (nouns & lexicon.PEOPLE or "population" in self.story.nouns) and not self.cards:
            nouns |= {"person", "individual"}
        return frozenset(nouns)

    def forms_of(self, token: Token) -> frozenset[str]:
        """Add the classes that a token has in this scene."""
        word, stem, story = singular(token.word), token.stem, self.story
        is_name = self.named(token.word) is not None
        is_person = {"#capital", "#story"} <= token.forms and len(word) > 1 and not self.has_story
        is_pronoun = "#pronoun" in token.forms and (word == "they" or not story.has_several_actors)
        names_a_draw = sum(stem in stems for stems, _ in story.draws) == 1  # “The dime.”
        is_general = "#plural" in token.forms or stem in story.taken
        is_free = not is_name and (is_general or not names_a_draw)
        classes = {
            "#name": is_name,
            "#letter": self.letter(token.word) is not None,
            "#noun": is_free and (word in self.nouns or stem in story.nouns),
            "#actor": not is_name and (is_pronoun or is_person or stem in story.actors),
            "#drawing": stem in story.verbs,
            "#aside": is_free and stem in story.asides,
            "#sample": not is_name and "#group" in token.forms and stem not in story.holders,
            "#holder": not is_name and bool(token.forms & {"#container", "#group", "pack", "deck"}),
            "#draws": any(stem in stems for stems, _ in story.draws),
            "#trait": any(stem in trait.stems for trait in story.traits),
        }
        has_own_verbs = story.traits or (self.has_story and self.groups)
        forms = token.forms - {"#habit"} if has_own_verbs and not classes["#trait"] else token.forms
        return forms | {name for name, holds in classes.items() if holds}

    def named(self, word: str) -> Test | None:
        """Find the test for a word that the bag uses, for its opposite, or for a colour."""
        if len(word) == 1 or (word[:-1] in self.letters and word.endswith("s")):
            return None
        of_its_sex = _OF_A_SEX.get(singular(word), frozenset()) & self.names.keys()
        if of_its_sex and all(lexicon.SEXES.intersection(thing.words) for thing in self.things):
            return any_of(Has(self.names[name]) for name in sorted(of_its_sex))
        for form in (word, singular(word), singular(plural(word))):
            if form in self.names:
                return self._just(self.names[form])
        word = singular(word)
        for same, opposite in lexicon.OPPOSITES_BOTH_WAYS:
            if word in same and (own := same & self.names.keys()):
                return Has(self.names[min(own)])
            if word in same and (own := opposite & self.names.keys()) and len(self.things) == 2:
                return Not(Has(self.names[min(own)]))
        if word.startswith(("un", "non")) and (own_word := word.partition("n")[2]):
            name = self.names.get(own_word.removeprefix("on") if word[0] == "n" else own_word)
            return Not(Has(name)) if name else None
        # Where something has no stated colour, it may have this one.
        are_coloured = all(thing.colour or thing.name == "joker" for thing in self.things)
        return Has(word) if word in lexicon.COLOURS and are_coloured else None

    def _just(self, name: str) -> Test:
        """Test for a name, and leave out “sugar free” if another thing is just “sugar”."""
        if all(thing.words != (name,) for thing in self.things):
            return Has(name)
        longer = [t for t in self.things if name in t.words[:-1] and t.name != BOTH]
        tests: list[Test] = [Has(name), *(Not(Has(t.words[-1])) for t in longer if not t.plural)]
        return all_of(tests)

    def letter(self, word: str) -> str | None:
        """Find what a single letter stands for: itself, a rank, or the name that it starts."""
        if not word[0].isalpha() or word[1:] not in ("", "s"):
            return None
        if self.letters:
            return word[0].upper()
        if self.cards:
            return _RANKS_BY_LETTER.get(word[0])
        starting = {name for key, name in self.names.items() if key.startswith(word[0])}
        return starting.pop() if len(starting) == 1 else None

    def passing(self, test: Test) -> frozenset[Thing]:
        """Give the things that pass a test."""
        if test not in self._passing:
            self._passing[test] = frozenset(t for t in self.things if passes(t, test))
        return self._passing[test]

    def with_plurals(self, text: str) -> str:
        """Put “both boys” for “both boy” in the desk's own words."""
        nouns = {thing.words[-1] for thing in self.things if thing.plural} | {"vowel", "consonant"}
        nouns |= {"heart", "spade"} if self.cards else set()
        several = r"\b(both|all|no|[2-9]|\d\d+) (\w+)"
        return re.sub(several, lambda m: f"{m[1]} {plural(m[2])}" if m[2] in nouns else m[0], text)

    def are_disjoint(self, tests: Iterable[Test]) -> bool:
        """Whether no thing passes two of some tests."""
        passing = map(self.passing, tests)
        return all(one.isdisjoint(other) for one, other in combinations(passing, 2))

    def copies(self, test: Test) -> int | None:
        """Count the things that pass a test, if none of them can be drawn twice."""
        experiment = self.experiment
        if experiment.bag2 or experiment.has_unknown or experiment.puts_back(1):
            return None
        return sum(experiment.bag.counts.get(thing, 0) for thing in self.passing(test))

    def is_one_of_a_kind(self, test: Test) -> bool:
        """Whether a test names one thing, such as Ann, that cannot be drawn twice."""
        return isinstance(test, Has) and test.word not in lexicon.COLOURS and self.copies(test) == 1

    def is_impossible_pair(self, test: Test) -> bool:
        """Whether a test asks for two names, such as red and blue, that nothing has together."""
        if not isinstance(test, And) or self.passing(test) or self.groups:
            return False
        return all(self.passing(part) and is_a_name(part) for part in test.parts)

    def places_of_bag(self, bag: int) -> Places:
        """Give the draws that are made from the first bag, 1, or the second, 2."""
        draws = self.experiment.draws
        if self.experiment.chooses:
            return self.places
        return self.places[:draws] if bag == 1 else self.places[draws:]


def is_a_name(test: Test) -> bool:
    """Whether a test is of a word or of one value, and not of a sort such as “even”."""
    if isinstance(test, And):
        return any(map(is_a_name, test.parts))
    return isinstance(test, Has) or getattr(test, "sign", "") == "="
