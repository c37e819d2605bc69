"""Finds what a player's question says, by covering all of it with one topic's phrases."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from poker_desk.reading.chart import Chart, Mark
from poker_desk.reading.doubts import Doubts, require
from poker_desk.reading.english import table
from poker_desk.reading.phrases.players import HARMLESS, STREETS
from poker_desk.reading.problems import Answer
from poker_desk.reading.rules import RULES, Role
from poker_desk.reading.words import Token, tokens_of

T = TypeVar("T")

MOST_COVERS = 200
_SOUGHT = table(
    """ask ask_odds ask_ev ask_extra ask_mdf need share often behind fold equity win tie hit miss
    want sign none"""
)


@dataclass(frozen=True)
class Said:
    """The names and values that some phrases gave, in the order of the text."""

    facts: tuple[tuple[str, Any], ...] = ()

    @property
    def names(self) -> str:
        return " ".join(name for name, _ in self.facts)

    def has(self, names: str) -> bool:
        return bool(self.all(names))

    def all(self, names: str) -> list[Any]:
        return [value for name, value in self.facts if name in names.split()]

    def one(self, names: str) -> Any:
        """Give the value of any of some names, or None. Two would be about different things."""
        require(len(self.all(names)) <= 1)
        return next(iter(self.all(names)), None)

    def one_name(self, names: str) -> str | None:
        """Give whichever of some names was said, or None. Two would ask different things."""
        self.one(names)
        return next((name for name in names.split() if self.has(name)), None)

    def runs(self, pattern: str) -> bool:
        """Whether some names come in an order, which is given as a regular expression."""
        return bool(re.search(pattern, self.names))

    def before(self, names: str) -> "Said":
        """Give what was said before the first of some names."""
        places = [at for at, (name, _) in enumerate(self.facts) if name in names.split()]
        return Said(self.facts[: min(places, default=None)])


def answer_at(desk: str, figure: str, *assumed: str, **inputs: object) -> Answer:
    """Make an answer that has no value yet, as its desk does the sum."""
    fields = tuple((name, str(value)) for name, value in inputs.items())
    return Answer(desk, fields, figure, assumed=tuple(filter(None, assumed)))


def only_or_ask(doubts: Doubts, question: str, options: dict[str, T]) -> T:
    """Take the only option, or else ask which is meant."""
    require(options)
    if len(options) == 1:
        return next(iter(options.values()))
    return doubts.choose(question, *options.values(), labels=list(options))


def street_among(doubts: Doubts, streets: Collection[str]) -> tuple[int, int]:
    """Give the unseen cards and the cards to come, at whichever of some streets is meant."""
    options = {label: cards for label, cards in STREETS.items() if label in streets}
    return only_or_ask(doubts, "Which cards are to come?", options)


def pieces_of(word: Token) -> Iterator[Token]:
    """Split “half-pot” and “ahkh”, which players write as freely as “half pot” and “Ah Kh”."""
    is_cards = re.fullmatch("([2-9tjqka][shdc]){2,}", word.word)
    is_joined = "-" in word.text and "#word" in word.forms
    is_range = re.fullmatch("[tjqka]{2}-[tjqka]{2}", word.word)  # “QQ-TT” needs its hyphen.
    if not (is_cards or is_joined):
        yield word
        return
    for part in re.finditer(".." if is_cards else "[^-]+|-" if is_range else "[^-]+", word.text):
        for piece in tokens_of(part[0]):
            yield replace(piece, start=word.start + part.start(), end=word.start + part.end())


def covers_of(chart: Chart, topic: str) -> list[tuple[Said, tuple[Mark, ...]]]:
    """Give the ways to account for every word that pass over the fewest as harmless."""
    words, veto = chart.words, f"player_not_{topic}"
    covers: list[dict[Said, tuple[Mark, ...]]] = [{Said(): ()}, *({} for _ in words)]
    costs = [0, *(len(words) + 1 for _ in words)]
    for at, word in enumerate(words):
        if len(covers[at]) > MOST_COVERS:
            return []
        if not covers[at]:
            continue
        steps = [(each.end, each.value, 0) for each in chart.readings(f"player_{topic}", at)]
        if word.word in HARMLESS[topic]:
            steps.append((at + 1, (), 1))
        for end, facts, cost in steps:
            if costs[at] + cost < costs[end]:
                covers[end], costs[end] = {}, costs[at] + cost
            role = Role.FIND if _SOUGHT & dict(facts).keys() else Role.THINGS
            mark = (Mark(word.start, words[end - 1].end, role),) if facts else ()
            if costs[at] + cost == costs[end]:
                covers[end] |= {Said(s.facts + facts): m + mark for s, m in covers[at].items()}
    if covers[-1] and veto in RULES and any(chart.readings(veto, at) for at in range(len(words))):
        return []
    return list(covers[-1].items())
