"""Writes a story's facts as the facts desk takes them, with a short name for each event."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from poker_desk.maths.bags.logic import Not
from poker_desk.maths.facts.regions import MOST_EVENTS
from poker_desk.maths.facts.stated import ALL, Event
from poker_desk.reading import lexicon
from poker_desk.reading.english import plural, singular
from poker_desk.reading.stated.claims import Kind
from poker_desk.reading.stated.clauses import Description, is_label, keys, proper_names
from poker_desk.reading.stated.lines import both
from poker_desk.reading.stated.linking import Linker
from poker_desk.reading.stated.notation import counted, written_event
from poker_desk.reading.words import has_any


def related(names: Sequence[str], how: str) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]} are {how}"


@dataclass
class Writer:
    """Writes what has been bound so far. A table or notation has already `named` some events."""

    linker: Linker
    named: tuple[str, ...]

    @property
    def pairs(self) -> list[tuple[Event, Event]]:
        """The events whose opposites have names of their own, as “late” has “on time”."""
        events = self.linker.events
        taken = {*self.named, *events.grouped}
        return [(name, Not(name)) for name in events.opposites if name not in taken]

    @property
    def assumed(self) -> tuple[str, ...]:
        opposites = [
            f"“{self._renamed(other)}” is taken to mean not “{self._renamed(one)}”."
            for one, other in self.pairs
            if not has_any(self.linker.events[one].words, *lexicon.SEXES)
        ]
        notes = dict.fromkeys(line.claim.note for line in self.linker.stated if line.claim.note)
        return (*notes, *self.linker.relations.assumed, *opposites)

    @property
    def names_differ(self) -> bool:
        events = (*self.linker.events.said, *dict(self.pairs).values())
        names = [self.event(each).casefold() for each in events]
        return len(set(names)) == len(names)

    def event(self, event: Event, is_inside: bool = False) -> str:
        written = self._counted(event) or written_event(self._renamed(event))
        return f"({written})" if is_inside and not isinstance(event, str) else written

    def facts(self) -> list[str]:
        """Write every fact in notation, one to a line."""
        groups = (*self.linker.relations.properties, *self.pairs)
        lines = [f"one of: {', '.join(map(self.event, each))}" for each in groups]
        for line in (each for each in self.linker.stated if each.is_bound):
            claim, counted = line.claim, both(line.given, line.event)
            if claim.kind == Kind.COUNT:
                size = "total" if counted == ALL else f"n({self.event(counted)})"
                lines.append(f"{size} = {claim.value}")
            elif claim.kind == Kind.SHARE:
                given = f" | {self.event(line.given)}" if line.given != ALL else ""
                lines.append(f"P({self.event(line.event)}{given}) = {claim.written or claim.value}")
        for line in self.linker.lines if self.linker.has_table else ():
            if line.claim.kind == Kind.CHOSEN and line.claim.value:  # So that the table checks it.
                size = "total" if line.given == ALL else f"n({self.event(line.given)})"
                lines.append(f"{size} = {line.claim.value}")
        for one, times, other in self.linker.relations.comparisons:
            lines.append(
                f"P({self.event(one)}) = {'' if times == 1 else times}P({self.event(other)})"
            )
        for kind, events in self.linker.relations.links:
            how = "independent" if kind == Kind.INDEPENDENT else "mutually exclusive"
            lines += [related(list(map(self.event, events)), how)] if len(events) > 1 else []
        return list(dict.fromkeys(lines))

    def _counted(self, event: Event) -> str:
        """Write “exactly two of A, B, C”, if that is what an event is."""
        names = self.linker.events.loose
        for bound, number in product(("exactly", "at least", "at most"), ("one", "two")):
            if 2 < len(names) <= MOST_EVENTS and event == counted(names, bound, number):
                return f"{bound} {number} of {', '.join(map(self.event, names))}"
        return ""

    def _renamed(self, event: Event) -> Event:
        events = self.linker.events
        if isinstance(event, str):
            return event if event in self.named else self._name(events[event], event)
        if not isinstance(event, Not):
            return type(event)(tuple(map(self._renamed, event.parts)))
        if (event.part, event) in self.pairs:
            return self._name(events.opposites[str(event.part)], event.part)
        return Not(self._renamed(event.part))

    def _name(self, said: Description, own: Event) -> str:
        """Name an event by its fewest words: “late” will do, unless the story has two people."""
        others = [each[0] for name, each in self.linker.events.said.items() if name != own]
        is_person = len(said.subject) == 1 and "#capital" in said.subject[0].forms
        is_alone = all(proper_names(each.subject) <= keys(said.subject) for each in others)
        if is_person and is_alone and said.told and not any(e.told & said.told for e in others):
            said = replace(said, subject=())
        is_distinct = not any(keys(each.core) == keys(said.core) for each in others)
        if said.core and is_distinct and not said.subject and has_any(said.verb, "#habit"):
            said = replace(said, verb=())
        name = self._among_its_list(said, own) or _agreeing(said)
        # One of “machines A and B” is “machine A”.
        name = re.sub(r"\w+(?= [A-Z\d]+$)", lambda noun: singular(noun[0]), name)
        return name.replace('"', "")

    def _among_its_list(self, said: Description, own: Event) -> str:
        """Shorten “lands on red” to “red”, if its list of outcomes has “lands on blue” too."""
        names = next((each for each in self.linker.relations.properties if own in each), ())
        others = [self.linker.events[name].keys for name in names if name != own]
        last = said.words[-1]
        is_enough = all(keys([last]) <= said.keys - each for each in others)
        shares_the_rest = any(said.keys - keys([last]) <= each for each in others)
        return last.text if is_enough and shares_the_rest and not is_label(last) else ""


def _agreeing(said: Description) -> str:
    """Write “Bo passes” for “Bo will pass” or “Bo passing”."""
    name = str(said)
    if (
        said.subject
        and len(said.verb) == 1
        and not has_any(said.subject[-1:], "#plural", "i", "you")
    ):
        (verb,) = said.verb
        is_timeless = verb.word.endswith("ing") or has_any(said.words, "=will")
        if is_timeless and not has_any(said.words, "be"):
            return name.replace(f" {verb.text}", f" {plural(verb.stem)}", 1)
    return name
