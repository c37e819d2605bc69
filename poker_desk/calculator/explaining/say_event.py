"""Says an event back as part of a sentence, in the user's nouns: "both counters are red"."""

from __future__ import annotations

from propcache import cached_property

from poker_desk.calculator.receipts.formats import listed
from poker_desk.maths.bags import clauses, predicates
from poker_desk.maths.bags.clauses import Clause, Count, Event, Every
from poker_desk.maths.bags.experiment import Experiment
from poker_desk.maths.bags.logic import And, Not, Or
from poker_desk.maths.bags.predicates import Between, Compare, Has, NumberTest, Rank, Test, Whole
from poker_desk.maths.bags.things import Feature
from poker_desk.reading import english
from poker_desk.reading.english import cardinal, ordinal
from poker_desk.reading.lexicon import COLOURS, PEOPLE, RIVALS, SEXES
from poker_desk.reading.plain import (
    BOUNDS,
    CARD_NAMES,
    CARD_NOUNS,
    COUNTS,
    HEIGHTS,
    digits,
    rank_word,
    scope,
)
from poker_desk.reading.scene import Scene

# A die has faces, but what is drawn from it is a roll.
GOES = {"face": "roll", "side": "toss", "section": "spin"}
PERSONS = (PEOPLE | SEXES) - {"male", "female", "patient"}
_CONTESTS = {
    "=": "as many {nouns}are {left} as are {right}",
    "<": "fewer {nouns}are {left} than are {right}",
    "<=": "no more {nouns}are {left} than are {right}",
    ">": "more {nouns}are {left} than are {right}",
    ">=": "at least as many {nouns}are {left} as are {right}",
}


def with_article(words: str) -> str:
    """Put “a” or “an” in front, by the sound.

    >>> [with_article(words) for words in ("king", "ace", "8", "F", "U")]
    ['a king', 'an ace', 'an 8', 'an F', 'a U']
    """
    first = words.split()[0]
    is_letter = len(first) == 1 and first.isalpha()
    sounds_vowel = first in "AEFHILMNORSX" if is_letter else first[0] in "aeiou8"
    return f"{'an' if sounds_vowel or first in ('11', '18') else 'a'} {words}"


class Sayer:
    """Puts the events and tests of one experiment into English."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment, self.scene = experiment, Scene(experiment)
        nouns = {
            GOES.get(bag.noun, "result") if bag.unchanging else bag.noun for bag in experiment.bags
        }
        self.noun = nouns.pop() if len(nouns) == 1 else ""
        bag = experiment.bag
        self.nouns = self.noun and (english.plural(self.noun) if bag.unchanging else bag.nouns)
        things = self.scene.things
        self.noun_words = {thing.words[-1] for thing in things if thing.plural}
        self.noun_words |= {letter.upper() for letter in self.scene.letters}
        self.noun_words |= {"vowel", "consonant", "joker", "success", "failure", *PERSONS}
        if self.scene.cards:
            self.noun_words |= CARD_NOUNS

    @property
    def goes(self) -> str:
        """What several draws are called."""
        bag = self.experiment.bag
        return "tries" if bag.shares else self.nouns if bag.unchanging else "draws"

    def event(self, event: Event) -> str:
        return self._whole_draw(event) or self._one_of_a_kind(event) or self._event(event)

    def _whole_draw(self, event: Event) -> str:
        """Counts that leave no draw over, and so need no "exactly"."""
        counts = [
            (int(part.wanted.value), part.test)
            for part in (event.parts if isinstance(event, And) else ())
            if isinstance(part, Count) and isinstance(part.wanted, Compare) and not part.places
            if part.wanted.sign == "=" and part.wanted.value
        ]
        if not isinstance(event, And) or len(counts) < len(event.parts):
            return ""
        if sum(n for n, _ in counts) != self.experiment.length:
            return ""
        if not self.scene.are_disjoint([test for _, test in counts]):
            return ""
        if self.experiment.length == 2:
            one, other = (self.test(test) for _, test in counts)
            return f"{f'one {self.noun}'.rstrip()} is {one} and the other is {other}"
        said = (
            f"{cardinal(n)} {'are' if n > 1 else 'is'} {self.test(t, n > 1)}" for n, t in counts
        )
        return f"{listed(said)}, in any order"

    def _one_of_a_kind(self, event: Event) -> str:
        """Whether a thing is drawn, if there is only one of it."""
        count = event.part if isinstance(event, Not) else event
        match count:
            case Count(Has(word) as test, Compare("=", 0 | 1 as wanted)) if not count.places:
                if self.scene.is_one_of_a_kind(test):
                    name = self.test(test) if word[0].isupper() or word in CARD_NAMES else ""
                    is_drawn = bool(wanted) == (count is event)
                    return name and f"{name} is {'drawn' if is_drawn else 'not drawn'}"
        return ""

    def _event(self, event: Event) -> str:
        match event:
            case clauses.Chosen(bag):
                return f"the {ordinal(bag)} bag is picked"
            case Not(Every(test) as every) if self._draws(every) > 1:
                which = "both" if self._draws(every) == 2 else "all"
                return self._scoped(f"they are not {which} {self.test(test, many=True)}", every)
            case Not(clauses.Same() as same):
                return self._scoped(f"they are not all the same{_feature(same.feature)}", same)
            case Not(clauses.Different() as apart):
                return self._scoped(f"at least two are the same{_feature(apart.feature)}", apart)
            case Not(clauses.Straight() as run):
                return self._event(run).replace(" are ", " are not ", 1)
            case Not(part):
                return f"it is not true that ({self.event(part)})"
            case And(parts) | Or(parts):
                said = [
                    f"({self.event(part)})" if isinstance(part, And | Or) else self.event(part)
                    for part in parts
                ]
                return ", or ".join(said) if isinstance(event, Or) else listed(said)
        if isinstance(event, Every) and self._draws(event) == 1:
            return f"{self._one(event.places)} is {self.test(event.test)}"
        if isinstance(event, clauses.Order) and self._draws(event) == 2:
            one, other = event.places or (1, 2)
            return f"{self._one((one,))} is {HEIGHTS[event.sign]} the {ordinal(other)}"
        return self._scoped(self._clause(event), event)

    def _draws(self, clause: Clause) -> int:
        return len(clause.places) or self.experiment.length

    def _one(self, places: tuple[int, ...]) -> str:
        if not places:
            return f"the {self.noun}" if self.noun else "it"
        has_bags = not all(bag.unchanging for bag in self.experiment.bags)
        if self.experiment.bag2 and not has_bags:
            return f"the {ordinal(places[0])} result"
        if self.experiment.bag2 and (where := scope(places, self.experiment)).startswith("from"):
            return f"the {self.noun or 'one'} {where}"
        return f"the {ordinal(places[0])} {self.noun}".rstrip()

    def _scoped(self, said: str, clause: Clause) -> str:
        return f"{said} {scope(clause.places, self.experiment)}" if clause.places else said

    def _clause(self, clause: Clause) -> str:
        draws = self._draws(clause)
        every = f"{'both' if draws == 2 else f'all {cardinal(draws)}'} {self.nouns}".rstrip()
        match clause:
            case Every(test):
                return f"{every} are {self.test(test, many=True)}"
            case Count(test, Compare("=", 0)):
                subject = "neither" if draws == 2 else "no" if self.noun else "none"
                return f"{f'{subject} {self.noun}'.rstrip()} is {self.test(test)}"
            case Count(test, Compare(_, 1) as wanted):
                return f"{f'{amount(wanted)} {self.noun}'.rstrip()} is {self.test(test)}"
            case Count(test, wanted):
                nouns = self.nouns or ("them" if isinstance(wanted, Whole) else "")
                return f"{f'{amount(wanted)} {nouns}'.rstrip()} are {self.test(test, many=True)}"
            case clauses.InARow(test, length) if self.scene.copies(test) == length:
                said = self.test(test, many=True)
                are_named = all(each.istitle() for each in said.split(" or "))
                who = f"all the {said}" if english.is_plural(said) else f"all that are {said}"
                who = said.replace(" or ", " and ") if are_named else who
                return f"{who} are next to each other"
            case clauses.InARow(test, length):
                return f"at least {cardinal(length)} in a row are {self.test(test, many=True)}"
            case clauses.Contest(left, sign, right):
                sides = {"left": self.test(left, many=True), "right": self.test(right, many=True)}
                return _CONTESTS[sign].format(nouns=self.nouns and f"{self.nouns} ", **sides)
            case clauses.Same(feature):
                return f"{every} are the same{_feature(feature)}"
            case clauses.Different(feature) if draws == 2:
                return f"they are different{_feature(feature, 's')}"
            case clauses.Different(feature):
                return f"no two are the same{_feature(feature)}"
            case clauses.Variety(feature, wanted):
                kinds = _feature(feature, "s") or " kinds"
                return f"the number of different{kinds} is {self._number(wanted)}"
            case clauses.Sets(feature, (largest, *others)):
                sets = [f"{cardinal(largest)} are the same{_feature(feature)}"]
                sets += [f"{cardinal(size)} are another" for size in others]
                return listed(sets + ["no others match"] * (largest + sum(others) < draws))
            case clauses.Straight():
                return f"the {'ranks' if self.scene.cards else 'numbers'} are consecutive"
            case clauses.Score(measure, wanted):
                return f"the {measure} is {self._number(wanted)}"
            case clauses.Order(sign):
                return f"each is {HEIGHTS[sign]} the next"
        raise TypeError(clause)

    def test(self, test: Test, many: bool = False) -> str:
        """What follows "it is", or for `many` "they are"."""
        match test:
            case Has(word) if word in CARD_NAMES:
                return f"the {CARD_NAMES[word]}"
            case Has(word):
                return self._named([word], many)
            case And(parts) if all(isinstance(part, Has) for part in parts):
                words = [part.word for part in parts if isinstance(part, Has)]
                nouns = [word for word in words if word in self.noun_words]
                if len(nouns) == 1 and len(words) == 2 and set(words) & COLOURS:
                    return self._named([*(set(words) - set(nouns)), *nouns], many)
            case Compare("=", value):
                return f"{digits(value)}s" if many else with_article(digits(value))
            case Not(Or((one, other))):
                return f"neither {self._part(one, many)} nor {self._part(other, many)}"
        match test:
            case Not(part):
                return f"not {self._part(part, many)}"
            case And((one, Not(other))):
                return f"{self._part(one, many)} but not {self._part(other, many)}"
            case And(parts):
                return listed([self._part(part, many, brackets_not=True) for part in parts])
            case Or((one, other)) if self.scene.passing(And((one, other))):
                return f"{self._part(one, many, True)}, {self._part(other, many, True)}, or both"
            case Or(parts):
                return listed([self._part(part, many, brackets_not=True) for part in parts], "or")
            case Rank(of_rank):
                return _height(of_rank)
        return self._number(test, many)

    def _part(self, test: Test, many: bool, brackets_not: bool = False) -> str:
        said = self.test(test, many)
        is_joined = isinstance(test, And | Or) and any(
            f" {w} " in said for w in ("and", "or", "but")
        )
        return f"({said})" if is_joined or (brackets_not and isinstance(test, Not)) else said

    def _named(self, words: list[str], many: bool) -> str:
        if self.scene.groups and words[-1] not in PERSONS:
            return f"in the {' '.join(words)} group"
        name, bag = " ".join(words), self.experiment.bag
        if words[-1] not in self.noun_words:
            if english.is_plural(name) and name not in ("heads", "tails") and name.islower():
                return name if many else with_article(english.singular(name))
            if _describes(name) or not (bag.shares or name in self._categories):
                return name
            if name.istitle() and self.scene.is_one_of_a_kind(Has(name)):
                return name
            return f"“{name}”" if bag.shares else f"in the “{name}” group"
        if many:
            last = f"{words[-1]}s" if len(words[-1]) == 1 else english.plural(words[-1])
            return " ".join([*words[:-1], last])
        return with_article(" ".join(words))

    @cached_property
    def _categories(self) -> set[str]:
        """The words that cannot follow “it is”: each verb, such as “walk”, and those beside it."""
        things = self.scene.things
        columns = [set(each) for each in zip(*(t.words for t in things if t.words), strict=False)]
        tastes = frozenset().union(*RIVALS)
        return {
            word
            for column in columns
            if any(
                "VERB" in english.dictionary_forms(w) and not _describes(w) for w in column - tastes
            )
            for word in column
        }

    def _number(self, test: Test, many: bool = False) -> str:
        match test:
            case Compare(sign, value):
                return digits(value) if sign == "=" else f"{BOUNDS[sign]} {digits(value)}"
            case Between(least, most):
                return f"from {digits(least)} to {digits(most)}"
            case predicates.MultipleOf(value) | predicates.FactorOf(value):
                noun = "multiple" if isinstance(test, predicates.MultipleOf) else "factor"
                return f"{noun}s of {value}" if many else f"a {noun} of {value}"
            case Whole.SQUARE | Whole.CUBE:
                return f"{test.value} numbers" if many else f"a {test.value} number"
            case Whole():
                return str(test.value)
            case Not(part):
                return f"not {self._number_part(part)}"
            case And(parts) | Or(parts):
                return listed(
                    map(self._number_part, parts), "and" if isinstance(test, And) else "or"
                )
        raise TypeError(test)

    def _number_part(self, test: Test) -> str:
        return f"({self._number(test)})" if isinstance(test, And | Or | Not) else self._number(test)


def _describes(word: str) -> bool:
    """Whether a word reads well after “it is”, as “red”, “broken” and “heads” do."""
    is_participle = word.endswith(("ed", "en", "ing"))
    return english.is_adjective(word) or is_participle or word in COLOURS | {"heads", "tails"}


def amount(wanted: NumberTest) -> str:
    """How many: "at least two", "an even number of"."""
    match wanted:
        case Compare(sign, value):
            return f"{COUNTS[sign]} {cardinal(value)}"
        case Between(least, most):
            return f"from {cardinal(least)} to {cardinal(most)}"
        case Whole():
            return f"an {wanted.value} number of"
        case And(parts) | Or(parts):
            return listed(map(amount, parts), "and" if isinstance(wanted, And) else "or")
    raise TypeError(wanted)


def _height(test: NumberTest) -> str:
    match test:
        case Compare(sign, value):
            return f"{HEIGHTS[sign]} {with_article(rank_word(value))}"
        case Between(least, most):
            return f"from {with_article(rank_word(least))} to {with_article(rank_word(most))}"
        case And(parts):
            return listed(map(_height, parts))
    raise TypeError(test)


def _feature(feature: Feature, ending: str = "") -> str:
    return "" if feature == Feature.NAME else f" {feature}{ending}"
