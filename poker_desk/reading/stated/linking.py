"""Binds a story's claims to named events, and then its question."""

import re
from collections.abc import Sequence

from poker_desk.maths.bags.logic import leaves, negated
from poker_desk.maths.facts.stated import ALL, Event
from poker_desk.reading import lexicon
from poker_desk.reading.doubts import Doubts, WordingError
from poker_desk.reading.stated.binding import UnboundError
from poker_desk.reading.stated.claims import NUMERIC, Claim, Kind
from poker_desk.reading.stated.clauses import (
    described,
    is_person,
    keys,
    verb_at,
)
from poker_desk.reading.stated.conditions import Conditions, is_settled, looks_back
from poker_desk.reading.stated.fields import Statement
from poker_desk.reading.stated.frames import World, with_subjects_apart, world_of
from poker_desk.reading.stated.joining import EventReader
from poker_desk.reading.stated.lines import Line, both, check_all_used
from poker_desk.reading.stated.outcomes import listed_in
from poker_desk.reading.stated.relations import Relations
from poker_desk.reading.stated.screening import in_plain_terms, other_names
from poker_desk.reading.stated.setting import LEADING_UP, first_events, names_in
from poker_desk.reading.words import Words, has_any, typed

_MORE_OF_THEM = re.compile(r"\b(and|each|every|per|an? (hour|day|week|month|year))\b")


class Linker:
    """Binds the claims that one part of an exercise depends on, given any table or notation."""

    def __init__(
        self, claims: Sequence[Claim], stories: list[Words], start: Statement, doubts: Doubts
    ) -> None:
        story, named = sum(stories, ()), names_in(start).values()
        claims = with_subjects_apart(in_plain_terms(claims, doubts), named)
        world = world_of(claims, story, frozenset(key for each in named for key in each.keys))
        self.lists = list(filter(listed_in, stories))  # The sentences that list the outcomes.
        idle = world.true_of_all | (LEADING_UP if self.lists else set())
        clauses = [each for claim in claims for each in claim.clauses]
        self.events = first_events(start, clauses, story, idle, doubts)
        self.has_loose_number = any("#count" in word.forms and word.value > 1 for word in story)
        self.doubts, self.has_table = doubts, start.is_table
        self.lines = [Line(claim) for claim in claims]
        self.stated = [line for line in self.lines if line.claim.kind in NUMERIC]
        self.reader = Conditions(world, self.events, self.stated, any(c.asks for c in claims))
        self.relations = Relations(self.reader)

    @property
    def world(self) -> World:
        return self.reader.world

    @property
    def may_be_repeated(self) -> bool:
        """Whether a story has one probability, and a number such as that of “packs of 4”."""
        counts = [line for line in self.stated if line.claim.kind == Kind.COUNT]
        shares = [line for line in self.stated if line not in counts]
        is_linked = any(line.given not in (ALL, line.event) for line in self.stated)
        is_alone = len(shares) == 1 and not (is_linked or self.relations.properties)
        has_total = any(line.event == ALL for line in counts)
        return is_alone and not has_total and (bool(counts) or self.has_loose_number)

    def claims(self, *kinds: Kind) -> list[Claim]:
        return [line.claim for line in self.lines if line.claim.kind in kinds]

    def bind_facts(self) -> None:
        """Bind the events first, as every condition depends on them."""
        self._bind_events()
        self._add_other_names()
        self._add_branches()
        for claim in self.claims(Kind.AS_LIKELY):
            self.relations.add_comparison(claim)
        self.lists = list(filter(self.relations.add_list, self.lists))
        for last, line in zip([None, *self.stated], self.stated, strict=False):
            if not line.claim.said and line.claim.kind != Kind.COUNT:
                line.event = self._shared_event(line, last)
            line.given = both(self.reader.condition(line, last), self.reader.carried_on(line, last))
            if line.claim.said and is_settled(line.event, line.given):
                raise UnboundError(line.claim.said)
            line.is_bound = True
        self.relations.find_properties()
        self._check_total()
        check_all_used(self.lines, self.events, self.has_table)
        for claim in self.claims(Kind.INDEPENDENT, Kind.EXCLUSIVE):
            self.relations.links.append((claim.kind, self.relations.linked(claim)))

    def _bind_events(self) -> None:
        """Bind what each number measures. Plain events come before “both” and “only”."""
        for line in self.stated:
            EventReader(self.events, self.world.nouns, is_new=True).meet(line.claim.said)
        cells = self.relations.bind_cells()
        others = (line for line in self.stated if line not in cells)
        for line in sorted(others, key=lambda line: _lateness(line.claim.said)):
            claim = line.claim
            if claim.said:
                line.event = (
                    ALL if self._is_total(line) else self.reader.event(claim.said, is_new=True)
                )
            elif claim.kind == Kind.COUNT and (own := self.world.narrowing(claim.among[-1])):
                is_rest = has_any(own, "other", "remaining") and len(own) == 1
                line.event = (
                    self._the_others(line) if is_rest else self.reader.event(own, is_new=True)
                )
                self.reader.frames[claim.among[-1]] = line.event

    def _add_other_names(self) -> None:
        """Let “the disease” mean the one thing that a test is for, and “A” the share of kiln A."""
        plain = [line for line in self.stated if isinstance(line.event, str)]
        others = [each for each in plain if not has_any(each.claim.said, "positive", "negative")]
        is_tested = len(others) == 1 < len(plain)
        for line in others if is_tested else (each for each in others if not each.claim.is_clause):
            ways = self.events.said[str(line.event)]
            ways += map(described, other_names(ways[0], is_tested))

    def _add_branches(self) -> None:
        """Add an event that has no number of its own, but an “if” and an “if not”."""
        clauses = [each for line in self.stated for each in line.claim.given]
        said = [described(each, self.world.nouns) for each in clauses]
        for own in said:
            is_split = any(each.is_denied and each.told and each.told <= own.told for each in said)
            is_heard = any(own.told & each[0].keys for each in self.events.said.values())
            if is_split and not (is_heard or own.is_denied or has_any(own.words, "and", "or")):
                self.events.add(own)

    def _is_total(self, line: Line) -> bool:
        """Whether “26 people are having dinner” counts everyone. Unless it is said again, ask."""
        counts = [each.claim for each in self.stated if each.claim.kind == Kind.COUNT]
        claim, others = line.claim, counts[1:]
        if counts[:1] != [claim] or not claim.among or any(c.value > claim.value for c in others):
            return False
        if any(each.value == claim.value and each.is_scope for each in others):
            return True
        is_done = has_any(claim.said[:1], "#participle") and len(self.stated) > 1
        is_done = is_done and all(w.value < 2 and w.word != "not" for w in claim.said)
        if is_done and has_any(sum(self.stated[1].claim.among, ()), "them"):
            return True  # “200 people booked. 120 of them…”
        is_echoed = any(keys(claim.said) & keys(each.said) for each in others)
        question = f"Are there {claim.value} in all?"
        return not is_echoed and self.doubts.choose(question, False, True, labels=["", "Yes"])

    def _check_total(self) -> None:
        """Ask about a total of “12 classes” before counts of pupils, or of those “in one class”."""
        counts = [line for line in self.stated if line.claim.kind == Kind.COUNT]
        if not counts or counts[0].event != ALL or not counts[0].claim.among:
            return
        total, *others = counts
        own = sum(total.claim.among, total.claim.story + total.claim.said)
        later = (line.claim for line in others if line.claim.sentence != total.claim.sentence)
        frames = [frame for claim in later for frame in claim.among if not keys(frame) & keys(own)]
        counts_others = has_any(sum(frames, ()), *lexicon.PEOPLE)
        counts_others = counts_others and not any(map(is_person, total.claim.among[-1]))
        places = (frame for frame in frames if has_any(frame[:1], "in"))
        beside = (line.claim for line in others if line.claim.sentence == total.claim.sentence)
        is_listed = total.claim.is_bare and any(has_any(each.said[:1], "with") for each in beside)
        has_more = is_listed or any(_MORE_OF_THEM.search(typed(each)) for each in total.claim.among)
        if counts_others or has_more or has_any(sum(places, ()), *lexicon.GROUPS):
            self.doubts.confirm(f"Are those counted out of all {total.claim.value}?", "Yes")

    def _the_others(self, line: Line) -> Event:
        """Bind “the other 18 pupils”, who are those that the story's first split leaves out."""
        earlier = self.stated[: self.stated.index(line)]
        counts = [each for each in earlier if not looks_back(each.claim)]
        sizes = [each.claim.value for each in counts]
        if len(counts) != 2 or counts[0].event != ALL or sizes[0] - sizes[1] != line.claim.value:
            raise UnboundError(line.claim.among[-1])
        return negated(counts[1].event)

    def _shared_event(self, line: Line, last: Line | None) -> Event:
        """Find the event that “and 0.1 if not” shares with the claim before it."""
        if not last or not (line.claim.among or line.claim.given) or last.given == ALL:
            raise WordingError("The desk cannot tell what one of the numbers measures.")
        return last.event

    def meanings(self) -> dict[str, Event]:
        """Bind the letters that the story gives to events."""
        own = [
            claim for claim in self.claims(Kind.DEFINED) if claim.written not in self.events.said
        ]
        if narrowed := [c for c in own if self.reader.condition(Line(c), None) != ALL]:
            raise UnboundError(narrowed[0].said)
        return {claim.written: self.reader.event(claim.said) for claim in own}

    def knows(self, words: Words) -> bool:
        """Take a clause such as “a can tests positive” as known, if it binds with nothing asked."""
        words = self._without_stranger(words)
        claims = [*(line.claim for line in self.lines), Claim(Kind.KNOWN, given=(words,))]
        line = Line(with_subjects_apart(claims, self.events.headings)[-1])
        self.events.doubts = trial = Doubts()
        try:
            self.reader.condition(line, None)
        except WordingError:
            return False
        finally:
            self.events.doubts = self.doubts
        is_sure = not any(choice.label for choice in trial.choices)
        self.lines += [line] * is_sure
        return is_sure

    def _without_stranger(self, words: Words) -> Words:
        """Drop “Mr Osei” or “an inspector finds”, if the question goes on with “he” or “it”."""
        at, asked = verb_at(words) or 0, self.lines[-1].claim.said
        is_heard = any(keys(words[:at]) & each[0].keys for each in self.events.said.values())
        is_named = all("#capital" in w.forms and "#small" not in w.forms for w in words[:at])
        if is_named and not is_heard and has_any(asked[:1], "he", "she"):
            return words[at:]
        finds_one = has_any(words[at : at + 1], "find") and has_any(words[at + 1 :][:1], "a", "an")
        return words[at + 1 :] if finds_one and has_any(asked[:1], "it") else words

    def asides(self, asked: Event, questions: Words) -> list[Claim]:
        """Find claims about something that no question turns on, as in “3 boys leave”.

        Such a claim may change the group and not describe it. What people own or play does not.
        """
        conditions = [asked, *(line.given for line in self.stated)]
        conditions += [event for _, events in self.relations.links for event in events]
        own = set(leaves(asked))
        conditions += [line.event for line in self.stated if own.intersection(leaves(line.event))]
        used = {name for each in conditions for name in leaves(each)}
        verbs = {keys(self.events[name].verb) for name in own} - {frozenset()}

        def is_aside(name: str) -> bool:
            said = self.events[name]
            is_asked = said.told <= keys(questions) or keys(said.verb) in verbs
            return not (name in used or said.is_lasting or is_asked)

        asides = set(filter(is_aside, self.events.loose))
        later = (line for line in self.stated[1:] if line.claim.said and not line.claim.is_clause)
        return [line.claim for line in later if asides.intersection(leaves(line.event))]

    def question(self) -> tuple[Event, Event]:
        """Bind what is asked, and all that is known when it is asked."""
        event: Event = ALL
        known: list[Event] = []
        late = [line for line in self.lines if line.claim.is_late or line.claim.kind == Kind.KNOWN]
        told = sum((line.claim.said for line in self.stated), ())
        has_group = any(line.claim.kind == Kind.COUNT for line in self.stated)
        for line in late:
            claim = line.claim
            is_of_one = len(late) > 1 or claim.among or claim.given
            if has_any(claim.said[:1], "they") and has_group and not is_of_one:
                raise UnboundError(claim.said)
            if has_any(claim.said, "never") and not has_any(told, "never"):
                raise UnboundError(claim.said)  # It says more than “not”.
            if claim.said and not has_any(claim.said, "#notation"):
                line.event = self.reader.event(claim.said)
            line.given = self.reader.condition(line, None)
            known += [line.given, ALL if claim.asks else line.event]
            event = line.event if claim.asks else event
        asked = next(line for line in late if line.claim.asks)
        if both(*known) != asked.given and not self._is_of_the_same(asked.claim, late):
            return event, asked.given
        return event, both(*known)

    def _is_of_the_same(self, asked: Claim, late: list[Line]) -> bool:
        """Whether a question is about the one who was chosen before it. After “a”, it asks."""
        openings = [frame[:2] for frame in asked.among] + [asked.said[:2]] * asked.is_clause
        is_any = any(
            has_any(each[:1], "a", "an", "all") or has_any(each, "next") for each in openings
        )
        is_apart = any(
            line.claim.sentence != asked.sentence or line.claim.kind == Kind.KNOWN for line in late
        )
        if not (is_apart and (is_any or asked.kind == Kind.HOW_MANY)):
            return True
        labels = "Yes, the same one", "No, any of them"
        question = "Is this still about the one who was chosen or described before?"
        return self.doubts.choose(question, True, False, labels=labels, about=str(asked.sentence))


def _lateness(said: Words) -> int:
    if has_any(said, "and", "or", "nor", "but", "who"):
        return 1
    return 2 * has_any(said, "both", "neither", "none", "only", "all", "least", "exactly")
