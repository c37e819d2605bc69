"""Finds how a story's events are related: which share out a whole, and which are independent."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction

from poker_desk.maths.bags.logic import leaves, negated
from poker_desk.maths.facts.stated import ALL, Event
from poker_desk.reading import lexicon
from poker_desk.reading.english import table
from poker_desk.reading.stated.binding import UnboundError
from poker_desk.reading.stated.claims import Claim, Kind
from poker_desk.reading.stated.clauses import (
    DENYING,
    described,
    is_person,
    key,
    keys,
    subjects_differ,
)
from poker_desk.reading.stated.conditions import Conditions
from poker_desk.reading.stated.lines import Line, parts_of, size_of
from poker_desk.reading.stated.outcomes import crossed, listed_in, named_among
from poker_desk.reading.words import Words, has_any, typed

_WITH_A_LABEL = re.compile(r"s(?= [A-Z]$)")  # One of “machines A and B” is “machine A”.
_SIGNS = re.compile(r"\b[A-Z] ?('(?!s)|[∩∪])")
_THE_EVENTS = table("event probability outcome result day 2 3")


@dataclass
class Relations:
    """What is known of some events besides their numbers, and what was `assumed` to know it."""

    reader: Conditions
    properties: list[tuple[str, ...]] = field(default_factory=list)
    links: list[tuple[Kind, list[Event]]] = field(default_factory=list)
    comparisons: list[tuple[Event, Fraction, Event]] = field(default_factory=list)
    assumed: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.events, self.stated = self.reader.events, self.reader.stated

    def add_property(self, names: tuple[str, ...]) -> None:
        self.properties.append(names)
        self.events.grouped.update(names)

    def add_list(self, words: Words) -> bool:
        """Make a property of a sentence's list of outcomes, if it is about these events."""
        names = named_among(listed_in(words), self.events, self.reader.world.nouns)
        if names and self.events.grouped.isdisjoint(names):
            self.add_property(names)
        elif not self.events.grouped.issuperset(names):
            raise UnboundError(words)
        return bool(names)

    def add_comparison(self, claim: Claim) -> None:
        """Bind the two events of a claim that one is so many times as likely as another."""
        one, other = (self.reader.event(each, is_new=True) for each in (claim.said, claim.rival))
        if claim.among or claim.given or one == other:
            raise UnboundError(claim.said)
        self.comparisons.append((one, claim.value, other))

    def bind_cells(self) -> list[Line]:
        """Bind four counts that are the cells of a two-way table, if nothing else is stated."""
        lines = self.stated[-4:]
        if self.stated[5:] or any(line.claim.kind != Kind.COUNT for line in self.stated):
            return []
        groups = [line.claim.said or sum(line.claim.among[-1:], ()) for line in lines]
        cells = crossed(groups, self.events, self.reader.world.nouns - keys(sum(groups, ())))
        for line, cell in zip(lines, cells, strict=False):
            line.event = cell
            self.reader.frames |= {} if line.claim.said else {line.claim.among[-1]: cell}
        for side in zip(*(parts_of([cell]) for cell in cells), strict=True):
            if len(names := tuple(dict.fromkeys(n for n in side if isinstance(n, str)))) > 1:
                self.add_property(names)
        return lines if cells else []

    def find_properties(self) -> None:
        """Find runs of events that share out the whole, as the machines of a factory do."""
        groups = [line for line in self.stated if line.claim.is_bare]
        sorts, listed = {line.event for line in groups} - {ALL}, size_of(groups)
        if len(sorts) > 2 and any(negated(each) in sorts for each in sorts):
            raise UnboundError(groups[-1].claim.among[-1])  # Beside dogs, a girl is no “not boy”.
        total = next((line.claim.value for line in self.stated if line.event == ALL), listed)
        runs: dict[Event, list[Line]] = defaultdict(list)
        for line in self.stated:
            run = runs[ALL if line.claim.is_bare and line.given == line.event else line.given]
            taken = {*self.events.grouped, *(each.event for each in run)}
            if not isinstance(line.event, str) or line.event in taken:
                continue
            run.append(line)
            is_rest = line.claim.kind == Kind.REST
            whole = total if line.claim.kind == Kind.COUNT else 1
            tails = (run[start:] for start in range(len(run) - 1))
            own = next((each for each in tails if is_rest or size_of(each) == whole), None)
            if own and ((is_rest and line.given == ALL) or self._share_out(own)):
                self.add_property(tuple(str(each.event) for each in own))
                run.clear()

    def _share_out(self, run: list[Line]) -> bool:
        """Whether events whose sizes add up to the whole exclude each other. In doubt, it asks."""
        names = {line.event for line in run}
        if any(len(names.intersection(leaves(line.event))) > 1 for line in self.stated):
            return False
        said = [self.events[line.event] for line in run]
        are_stages = names <= {line.given for line in self.stated if not line.claim.is_bare}
        are_habits = any(each.is_lasting for each in said)
        are_people = any(is_person(line.claim.among[-1][-1]) for line in run if line.claim.is_bare)
        listed = " or ".join(f"“{_WITH_A_LABEL.sub('', str(each))}”" for each in said)
        are_rivals = any(all(each.keys <= one for each in said) for one in lexicon.FAMILIES)
        if are_rivals or (are_stages and not are_habits and not are_people):
            self.assumed.append(f"It is always just one of {listed}, as they add up to the whole.")
            return True
        question = f"Is it always just one of {listed}?"
        return self.events.doubts.choose(question, False, True, labels=["", "Yes, exactly one"])

    def linked(self, claim: Claim) -> list[Event]:
        """Find which events are said to be independent, or exclusive."""
        named = [tuple(w for w in each if key(w) not in _THE_EVENTS) for each in claim.clauses]
        loose, is_theirs = self.events.loose, has_any(claim.said[:1], "their") and not claim.given
        are_too_few = is_theirs and any(word.value > len(loose) for word in claim.said)
        has_signs = _SIGNS.search(typed(sum(claim.clauses, ())))
        is_of_several = has_any(sum(claim.given, ()), "and", "or")  # Those need not be, themselves.
        if (
            claim.among
            or has_any(claim.said, *DENYING)
            or are_too_few
            or has_signs
            or is_of_several
        ):
            raise UnboundError(claim.said)
        said = [self.events[name] for name in loose]
        are_tries = subjects_differ(said) or all(each.told & said[0].told for each in said)
        is_pointing = has_any(claim.said[:1], "these") and len(keys(claim.said)) == 1
        is_pointing = is_pointing or (are_tries and self._names_the_tries(named[0]))
        if is_theirs or (is_pointing and not claim.given) or not any(map(keys, named)):
            is_two = not has_any(claim.said, "2") or len(loose) == 2
            return list(loose) if (claim.said or are_tries) and is_two else []
        return parts_of([self.reader.event(each) for each in named])

    def _names_the_tries(self, words: Words) -> bool:
        """Whether some words are like “the decisions”, which is no event and not everyone."""
        is_definite = len(words) == 2 and has_any(words[:1], "the", "his", "her")
        is_new = keys(words) - self.reader.world.nouns and has_any(words[1:], "#plural")
        return bool(is_definite and is_new and not self.events.find(described(words)))
