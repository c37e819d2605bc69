"""The second stage: every reading of a span of tokens, each found once."""

from collections.abc import Hashable, Iterator
from math import inf
from typing import Any, NamedTuple

from poker_desk.maths.work import Work
from poker_desk.reading.doubts import TooTangledError, WordingError
from poker_desk.reading.patterns import Slot
from poker_desk.reading.rules import RULES, Either, Role, Rule, openings
from poker_desk.reading.scene import Scene
from poker_desk.reading.words import Words

MOST_STEPS_A_WORD = 1000
MOST_PARSING_STEPS = 25_000
COST_OF_A_STEP = 3  # In moves of counting, which take a third as long.
MOST_UNLIKELY = 7  # Of the dearer readings of one span.
# A rare category is tried only in a sentence that has one of its forms, which saves work.
CUES: dict[str, frozenset[str]] = {}


class Mark(NamedTuple):
    """A stretch of the text, from one character up to another, and what it gave."""

    start: int
    end: int
    role: Role
    is_sentence: bool = False


Named = tuple[tuple[str, int], ...]  # The phrases in a rule's slots so far, by name and id.
Trail = tuple[int, tuple[Mark, ...], str]  # Their cost, their marks and any question.


class Reading(NamedTuple):
    """What the tokens up to `end` can mean."""

    end: int
    value: Any
    cost: int = 0
    marks: tuple[Mark, ...] = ()
    question: str = ""  # What to ask, if it took one of several meanings.


class Chart:
    """The readings of some tokens. A category is tried at a place only when a rule wants it."""

    def __init__(self, words: Words, scene: Scene | None = None, work: Work | None = None) -> None:
        self.words, self.scene = words, scene
        self.forms = [scene.forms_of(word) if scene else word.forms for word in words]
        self.forms.append(frozenset())
        self.reached = 0  # No rule took the token here, or any after it.
        self.refusals: list[tuple[int, int, WordingError]] = []
        self.work = work or Work(MOST_PARSING_STEPS * COST_OF_A_STEP)  # It may be shared.
        self.steps_left = min(MOST_STEPS_A_WORD * (len(words) + 5), MOST_PARSING_STEPS)
        self._found: dict[tuple[str, int], list[Reading]] = {}
        # Values go by their ids, which are quick to compare. Equal values are made one object.
        self._values: dict[int, Any] = {id(word): word for word in words}
        self._meant: dict[Hashable, Any] = {}

    def whole(self, category: str) -> list[Reading]:
        """Give the readings that take every token, the likeliest first."""
        found = [each for each in self.readings(category, 0) if each.end == len(self.words)]
        return sorted(found, key=lambda each: each.cost)

    def readings(self, category: str, start: int) -> list[Reading]:
        """Give the cheapest reading of each meaning, for each span that starts at a token."""
        if (found := self._found.get((category, start))) is not None:
            return found
        if category in CUES and all(map(CUES[category].isdisjoint, self.forms)):
            return self._found.setdefault((category, start), [])
        forms = self.forms[start]
        values: dict[Hashable, Any] = {}
        best: dict[tuple[int, int], Reading] = {}
        for rule in RULES[category]:
            for reading in () if forms.isdisjoint(rule.openings) else self.applied(rule, start):
                value = values.setdefault(reading.value, reading.value)
                self._values[id(value)] = value
                known = best.get(key := (reading.end, id(value)))
                if known is None or reading.cost < known.cost:
                    best[key] = reading if value is reading.value else reading._replace(value=value)
        found = self._found[category, start] = _likeliest(list(best.values()))
        return found

    def applied(self, rule: Rule, start: int) -> Iterator[Reading]:
        """Give the readings of one rule that start at a token."""
        for (end, named), (cost, marks, question) in self._matches(rule, start).items():
            try:
                value = self._meaning(rule, named, start, end)
            except WordingError as refusal:
                self.refusals.append((start, end, refusal.with_traceback(None)))
                continue
            if rule.role:
                marks = (Mark(self.words[start].start, self.words[end - 1].end, rule.role), *marks)
            if isinstance(value, Either):
                for option in value.options:
                    yield Reading(end, option, cost + rule.cost, marks, value.question)
            else:
                yield Reading(end, value, cost + rule.cost, marks, question)

    def _matches(self, rule: Rule, start: int) -> dict[tuple[int, Named], Trail]:
        """Fill a rule's slots in every way, and keep the cheapest for each end and its phrases."""
        matches: dict[tuple[int, Named], Trail] = {}
        costs: dict[tuple[Slot, int, Named], int] = {}
        waiting: list[tuple[list[Slot], int, Named, Trail]] = [(rule.first, start, (), (0, (), ""))]
        for slots, at, named, (cost, marks, question) in waiting:
            forms = self.forms[at]
            for slot in slots:
                for each in () if forms.isdisjoint(openings(slot)) else self._filling(slot, at):
                    is_kept = slot.name in rule.arguments
                    kept = (*named, (slot.name, id(each.value))) if is_kept else named
                    trail = cost + each.cost, marks + each.marks, question or each.question
                    if trail[0] < costs.get(state := (slot, each.end, kept), inf):
                        costs[state] = trail[0]
                        waiting.append((slot.following, each.end, kept, trail))
                        if slot.may_end and trail[0] <= matches.get(state[1:], trail)[0]:
                            matches[state[1:]] = trail
            self.steps_left -= 1
            if self.steps_left < 0:
                raise TooTangledError
        self.work.spend(len(waiting) * COST_OF_A_STEP)
        return matches

    def _filling(self, slot: Slot, at: int) -> list[Reading]:
        if slot.category:
            return self.readings(slot.category, at)
        self.reached = max(self.reached, at + 1)
        return [Reading(at + 1, self.words[at])]

    def _meaning(self, rule: Rule, named: Named, start: int, end: int) -> Any:
        # The same phrases give the very same value, so that equal readings can be merged.
        key = rule, named, (start, end) if rule.minds_its_place else None
        if key not in self._meant:
            arguments: dict[str, Any] = {name: [] for name in rule.lists}
            for name, value in named:
                if name in rule.lists:
                    arguments[name].append(self._values[value])
                else:
                    arguments[name] = self._values[value]
            if rule.minds_its_place or "scene" in rule.arguments:
                known: dict[str, object] = {"scene": self.scene, "words": self.words[start:end]}
                known |= {"previous": self.forms[start - 1], "following": self.forms[end]}
                arguments |= {name: known[name] for name in known.keys() & rule.arguments}
            self._meant[key] = rule.meaning(**arguments)
        return self._meant[key]


def _likeliest(readings: list[Reading]) -> list[Reading]:
    """Keep all the cheapest readings of each span, but only a few of the dearer ones."""
    if len(readings) <= MOST_UNLIKELY:
        return readings
    spans: dict[int, list[Reading]] = {}
    for reading in sorted(readings, key=lambda each: each.cost):
        kept = spans.setdefault(reading.end, [])
        if len(kept) <= MOST_UNLIKELY or reading.cost == kept[0].cost:
            kept.append(reading)
    return [reading for kept in spans.values() for reading in kept]
