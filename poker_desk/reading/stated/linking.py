"""Binds a story's claims to named events, and finds which events share out a whole."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from poker_desk.maths.bags.logic import leaves, negated
from poker_desk.maths.facts.stated import ALL, Event
from poker_desk.reading import lexicon
from poker_desk.reading.doubts import Doubts, WordingError
from poker_desk.reading.english import table
from poker_desk.reading.stated.binding import Events, UnboundError
from poker_desk.reading.stated.claims import NUMERIC, Claim, Kind
from poker_desk.reading.stated.clauses import (
    DENYING,
    Description,
    described,
    is_content,
    is_telling,
    key,
    keys,
    proper_names,
    subjects_differ,
    verb_at,
    without,
)
from poker_desk.reading.stated.fields import Statement
from poker_desk.reading.stated.frames import scenery, with_subjects_apart, world_of
from poker_desk.reading.stated.joining import EventReader
from poker_desk.reading.stated.lines import Line, both, check_all_used, parts_of, size_of
from poker_desk.reading.stated.outcomes import crossed, listed_in, named_among
from poker_desk.reading.stated.screening import in_plain_terms, other_names
from poker_desk.reading.stated.sentences import labelled
from poker_desk.reading.words import Words, has_any, tokens_of, typed

_POINTING = table("these those them whom which their such")
_ON_A_TEST = re.compile(r"(?i)on (a|the) (medical |blood )?test( for (the|this|it)\b.*)?")
_OCCASION = re.compile(r"\bon a (school|work|working|[A-Z]\w+) (day|morning|evening|night)$")
_TIMES = table("today tomorrow tonight")
_THE_EVENTS = table("event probability outcome result day 2 3")
# Where one of these is spoken of, “late” and “on time” are not all that can happen.
_THIRDS = table(
    "early inconclusive neutral merit distinction blank unanswered binary cancel medium"
)
_OTHERS = keys(tokens_of("other remaining rest remainder otherwise"))
# These only lead up to a table's heading, as in “the spinner lands on red”.
_LEADING_UP = lexicon.HABITS | table(
    "prefer favourite eat drink land score draw live work base earn sit spinner die ticket group"
)


class Linker:
    """Binds the claims that one part of an exercise depends on, given any table or notation."""

    def __init__(
        self, claims: Sequence[Claim], stories: list[Words], start: Statement, doubts: Doubts
    ) -> None:
        story = sum(stories, ())
        named = {name: _described_name(name) for name in start.names}
        claims = with_subjects_apart(in_plain_terms(claims, doubts), named.values())
        self.world = world_of(claims, story, frozenset(k for d in named.values() for k in d.keys))
        clauses = [each for claim in claims for each in claim.clauses]
        setting = _setting(clauses, story) | self.world.true_of_all
        self.lists = {words: items for words in stories if (items := listed_in(words))}
        setting |= _LEADING_UP if start.is_table or self.lists else set()
        self.doubts, self.has_table = doubts, start.is_table
        self.events = Events(doubts, setting, _listed(sum(clauses, ()), story), _partners(story))
        for name, description in named.items():
            if not _denies_another(description, named.values(), start):
                self.events.add(description, name)
        self.events.headings = list(named.values()) * start.is_table
        self.events.grouped = {name for each in start.properties for name in each}
        self.lines = [Line(claim) for claim in claims]
        self.has_question = any(claim.asks for claim in claims)
        self.stated = [line for line in self.lines if line.claim.kind in NUMERIC]
        self.properties: list[tuple[str, ...]] = []
        self.links: list[tuple[Kind, list[Event]]] = []
        self.comparisons: list[tuple[Event, Fraction, Event]] = []
        self.assumed: list[str] = []
        self._frames: dict[Words, Event] = {}

    def _event(self, words: Words, is_new: bool = False, but: Line | None = None) -> Event:
        """Read an event. The condition of a line may name any other event, in new words."""
        are_open = [name for name in self.events.said if but and name not in leaves(but.event)]
        reader = EventReader(self.events, self.world.nouns, is_new, are_open, but in self.stated)
        return reader.event(words)

    def bind_facts(self) -> None:
        """Bind plain events first, as “both”, “only” and every condition depend on them."""
        for line in self.stated:
            EventReader(self.events, self.world.nouns, is_new=True).meet(line.claim.said)
        cells = self._bind_cells()
        for line in sorted(self.stated, key=lambda line: _lateness(line.claim.said)):
            claim = line.claim
            if line in cells:
                continue
            if claim.said:
                line.event = ALL if self._is_total(line) else self._event(claim.said, is_new=True)
            elif claim.kind == Kind.COUNT and (own := self.world.narrowing(claim.among[-1])):
                is_rest = has_any(own, "other", "remaining") and len(own) == 1
                line.event = self._the_others(line) if is_rest else self._event(own, is_new=True)
                self._frames[claim.among[-1]] = line.event
        self._add_other_names()
        self._bind_branches()
        self._bind_comparisons()
        self._bind_lists()
        for last, line in zip([None, *self.stated], self.stated, strict=False):
            if not line.claim.said and line.claim.kind != Kind.COUNT:
                line.event = self._shared_event(line, last)
            line.given = both(self._condition(line, last), self._carried_on(line, last))
            if line.claim.said and is_settled(line.event, line.given):
                raise UnboundError(line.claim.said)
            line.is_bound = True
        self._find_properties()
        check_all_used(self.lines, self.events, self.has_table)
        for line in self.lines:
            if line.claim.kind in (Kind.INDEPENDENT, Kind.EXCLUSIVE):
                self.links.append((line.claim.kind, self._linked(line.claim)))

    def _bind_cells(self) -> list[Line]:
        """Bind four counts that are the cells of a two-way table, if nothing else is stated."""
        lines = self.stated[-4:]
        if self.stated[5:] or any(line.claim.kind != Kind.COUNT for line in self.stated):
            return []
        groups = [line.claim.said or line.claim.among[-1] for line in lines]
        cells = crossed(groups, self.events, self.world.nouns - keys(sum(groups, ())))
        for line, cell in zip(lines, cells, strict=False):
            line.event = cell
            self._frames |= {} if line.claim.said else {line.claim.among[-1]: cell}
        for side in zip(*(parts_of([cell]) for cell in cells), strict=True):
            if len(names := tuple(dict.fromkeys(n for n in side if isinstance(n, str)))) > 1:
                self.properties.append(names)
                self.events.grouped.update(names)
        return lines if cells else []

    def _add_other_names(self) -> None:
        """Let “the disease” mean the one thing that a test is for, and “A” the share of kiln A."""
        plain = [line for line in self.stated if isinstance(line.event, str)]
        others = [each for each in plain if not has_any(each.claim.said, "positive", "negative")]
        is_tested = len(others) == 1 < len(plain)
        for line in others if is_tested else (each for each in others if not each.claim.is_clause):
            ways = self.events.said[str(line.event)]
            ways += map(described, other_names(ways[0], is_tested))

    def _bind_branches(self) -> None:
        """Add an event that has no number of its own, but an “if” and an “if not”."""
        clauses = [each for line in self.stated for each in line.claim.given]
        said = [described(each, self.world.nouns) for each in clauses]
        for own in said:
            is_split = any(each.is_denied and each.told and each.told <= own.told for each in said)
            is_unheard = not any(own.told & each[0].keys for each in self.events.said.values())
            if (
                is_split
                and is_unheard
                and not own.is_denied
                and not has_any(own.words, "and", "or")
            ):
                self.events.add(own)

    def _bind_comparisons(self) -> None:
        """Bind the two events of each claim that one is so many times as likely as another."""
        for claim in (each.claim for each in self.lines if each.claim.kind == Kind.AS_LIKELY):
            one, other = (self._event(each, is_new=True) for each in (claim.said, claim.rival))
            if claim.among or claim.given or one == other:
                raise UnboundError(claim.said)
            self.comparisons.append((one, claim.value, other))

    def _bind_lists(self) -> None:
        """Make a property of each list of which just one happens, if it is about these events."""
        for words, items in list(self.lists.items()):
            names = named_among(items, self.events, self.world.nouns)
            if not names:
                del self.lists[words]
            elif self.events.grouped.isdisjoint(names):
                self.properties.append(names)
                self.events.grouped.update(names)
            elif not self.events.grouped.issuperset(names):
                raise UnboundError(words)

    def meanings(self) -> dict[str, Event]:
        """Bind the letters that the story gives to events."""
        defined = [line.claim for line in self.lines if line.claim.kind == Kind.DEFINED]
        own = [claim for claim in defined if claim.written not in self.events.said]
        if narrowed := [c for c in own if self._condition(Line(c), None) != ALL]:
            raise UnboundError(narrowed[0].said)
        return {claim.written: self._event(claim.said) for claim in own}

    def _is_total(self, line: Line) -> bool:
        """Whether “26 people are having dinner” counts everyone. Unless it is said again, ask."""
        counts = [each.claim for each in self.stated if each.claim.kind == Kind.COUNT]
        claim, others = line.claim, counts[1:]
        if counts[:1] != [claim] or not claim.among or any(c.value > claim.value for c in others):
            return False
        if any(each.value == claim.value and each.is_scope for each in others):
            return True
        is_done = has_any(claim.said[:1], "#participle") and self.stated[1:]
        if is_done and has_any(sum(self.stated[1].claim.among, ()), "them"):
            return True  # “200 people booked. 120 of them…”
        is_echoed = any(keys(claim.said) & keys(each.said) for each in others)
        question = f"Are there {claim.value} in all?"
        return not is_echoed and self.doubts.choose(question, False, True, labels=["", "Yes"])

    def _the_others(self, line: Line) -> Event:
        """Bind “the other 18 pupils”, who are those that the story's first split leaves out."""
        earlier = self.stated[: self.stated.index(line)]
        counts = [each for each in earlier if not _points(each.claim)]
        sizes = [each.claim.value for each in counts]
        if len(counts) != 2 or counts[0].event != ALL or sizes[0] - sizes[1] != line.claim.value:
            raise UnboundError(line.claim.among[-1])
        return negated(counts[1].event)

    def _shared_event(self, line: Line, last: Line | None) -> Event:
        """Find the event that “and 0.1 if not” shares with the claim before it."""
        if not last or not (line.claim.among or line.claim.given) or last.given == ALL:
            raise WordingError("The desk cannot tell what one of the numbers measures.")
        return last.event

    def _carried_on(self, line: Line, last: Line | None) -> Event:
        """Ask whom the second number is out of, in “half of the men smoke and 30% drink”."""
        claim = line.claim
        is_open = claim.said and not (claim.among or claim.given or claim.is_clause)
        if not (is_open and last and last.claim.among and last.claim.sentence == claim.sentence):
            return ALL
        if last.claim.is_bare or last.given == ALL or is_settled(line.event, last.given):
            return ALL
        labels = [f"Only “{typed(last.claim.among[-1])}”", "All of them"]
        question = f"Who or what is “{typed(claim.said)}” counted out of?"
        return self.doubts.choose(question, last.given, ALL, labels=labels)

    def _condition(self, line: Line, last: Line | None) -> Event:
        """Bind all that narrows a claim: whom it is among, and what is given."""
        parts = [self._frame(each, line, last) for each in line.claim.among]
        for each in line.claim.given:  # “When Dan takes a penalty” may only set the scene.
            may_be_scene = self.has_question and line in self.stated[:1]
            is_scene = may_be_scene and (
                self._is_occasion(each, line) or self._is_everyone(each, is_likely=True)
            )
            parts.append(ALL if is_scene else self._clause(each, line, last))
        return both(*parts)

    def _is_occasion(self, words: Words, line: Line) -> bool:
        """Whether a clause such as “when Jo leaves for work” only says when a tree starts."""
        said = described(words, self.world.nouns)
        is_root = all(each.claim.given for each in self.stated[1:]) and len(self.stated) > 2
        is_after = words[0].start > line.claim.said[0].start if line.claim.said else False
        is_doer = has_any(said.subject, "#capital") and not has_any(line.claim.said, "he", "she")
        return is_root and is_after and is_doer and not self.events.find(said)

    def _clause(self, words: Words, line: Line, last: Line | None) -> Event:
        """Bind a condition. “If it does not” and “otherwise” look back to the last claim."""
        is_looked_at = has_any(words[1:2], "=tested", "=examined") and has_any(words[2:3], "and")
        if is_looked_at and words[3:] and not self.events.find(described(words[:2])):
            words = words[3:]  # “Is tested and” only leads up to what is known.
        line.is_denied, own = has_any(words, *DENYING), described(words, self.world.nouns)
        if words[-1].word in DENYING and (own.keys or has_any(words[:-1], *DENYING)):
            raise UnboundError(words)
        if own.keys - _OTHERS or has_any(words, "both", "either"):
            is_new = (own.is_sex or not self.has_question) and bool(last or line in self.stated)
            return self._event(words, is_new, but=line)
        if not last or (last.given != ALL and last.event != line.event):
            raise UnboundError(words)
        if last.given == ALL:
            meant, was_denied = last.event, has_any(last.claim.said, *DENYING)
        else:
            meant, was_denied = last.given, last.is_denied
        if not (own.keys or has_any(words, "otherwise")):
            return negated(meant) if was_denied != line.is_denied else meant
        bound = [each.event for each in self.stated if each.is_bound]
        beside = bound.count(line.event) if last.given != ALL else len(bound) - bound.count(ALL)
        if beside > 1:
            raise UnboundError(words)
        return negated(meant)

    def _frame(self, frame: Words, line: Line, last: Line | None) -> Event:
        """Bind “of the girls” or “of these”, once for all the claims that it stands over."""
        if frame not in self._frames:
            own = self.world.narrowing(frame)
            is_first = line in self.stated[:1]
            own = () if self._is_place(frame, own, is_first) else own
            is_narrow = own and not self._is_everyone(own, is_likely=is_first)
            event = self._clause(own, line, last) if is_narrow else ALL
            if last and has_any(frame[:1], *_POINTING) and not (own and frame[0].word == "those"):
                event = both(self._pointed_at(frame, line, last), event)
            self._frames[frame] = event
        return self._frames[frame]

    def _is_place(self, frame: Words, own: Words, is_first: bool) -> bool:
        """Whether a phrase only says where, as “at a petrol station” or “on a test for it” do."""
        if any(map(is_telling, own)) or has_any(own, *DENYING):
            return False
        if _ON_A_TEST.fullmatch(typed(frame)):
            return not has_any(frame, "#plural", "with", "who")
        is_a_place = typed(frame[:2]).lower() in ("in a", "at a")
        return is_first and is_a_place and not self.events.find(described(own))

    def _is_everyone(self, words: Words, is_likely: bool) -> bool:
        """Ask whether words that match no event are true of everyone, as “in stock” may be."""
        mention = described(words, self.world.nouns)
        is_narrow = mention.is_denied or any(map(is_telling, words))
        if not mention.keys or is_narrow or self.events.find(mention):
            return False
        question = f"Does “{mention}” go for everyone or everything in this question?"
        labels = sorted(["", "Yes, for all"], reverse=is_likely)
        if is_everyone := self.doubts.choose(question, is_likely, not is_likely, labels=labels):
            self.world = replace(self.world, true_of_all=self.world.true_of_all | mention.keys)
        return is_everyone

    def _pointed_at(self, frame: Words, line: Line, last: Line) -> Event:
        """Find whom “of these” or “of them” means: those of the last claim, or else everyone."""
        meant = both(last.given, last.event)
        beside = [each for each in self.stated if each.claim.sentence == last.claim.sentence]
        is_alone = sum(each.event != ALL for each in beside) == 1
        is_near = is_alone or last.claim.sentence == line.claim.sentence
        pointer = frame[0].word
        is_loose = pointer == "them" or (len(frame) > 1 and pointer not in ("their", "such"))
        if line.claim.is_sweeping and not is_alone:
            return ALL
        if last.given == ALL and _points(last.claim):
            if pointer == "them":
                return ALL
        elif meant == ALL or (is_near and not (is_loose and last.claim.said)):
            return meant
        labels = ["All of them", f"Only “{typed(last.claim.said or last.claim.among[-1])}”"]
        question = f"Who or what is meant by “{typed(frame)}”?"
        return self.doubts.choose(question, ALL, meant, labels=labels, about=str(frame[0].start))

    def _find_properties(self) -> None:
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
                self.properties.append(tuple(str(each.event) for each in own))
                self.events.grouped.update(self.properties[-1])
                run.clear()

    def _share_out(self, run: list[Line]) -> bool:
        """Whether events whose sizes add up to the whole exclude each other. In doubt, it asks."""
        names = {line.event for line in run}
        if any(len(names.intersection(leaves(line.event))) > 1 for line in self.stated):
            return False
        said = [self.events[line.event] for line in run]
        are_stages = all(any(name == line.given for line in self.stated) for name in names)
        are_habits = any(each.is_lasting for each in said)
        groups = [line.claim.among[-1] for line in run if line.claim.is_bare]
        are_people = any(
            word.stem.endswith(("er", "or", "ist")) or word.stem in lexicon.ANY_PEOPLE
            for each in groups
            for word in each
        )
        listed = " or ".join(f"“{each}”" for each in said)
        are_rivals = any(all(each.keys <= one for each in said) for one in lexicon.FAMILIES)
        if are_rivals or (are_stages and not are_habits and not are_people):
            self.assumed.append(f"It is always just one of {listed}, as they add up to the whole.")
            return True
        question = f"Is it always just one of {listed}?"
        return self.doubts.choose(question, False, True, labels=["", "Yes, exactly one"])

    def _linked(self, claim: Claim) -> list[Event]:
        """Find which events are said to be independent, or exclusive."""
        named = [tuple(w for w in each if key(w) not in _THE_EVENTS) for each in claim.clauses]
        if claim.among or has_any(claim.said, *DENYING):
            raise UnboundError(claim.said)
        is_of_tries = has_any(claim.said[:1], "their") and not claim.given
        if is_of_tries and any(word.value > len(self.events.loose) for word in claim.said):
            raise UnboundError(claim.said)
        is_pointing = has_any(claim.said[:1], "these") and len(keys(claim.said)) == 1
        loose = self.events.loose
        said = [self.events[name] for name in loose]
        are_tries = subjects_differ(said) or all(each.told & said[0].told for each in said)
        # “The decisions” stands for them all, if each event is the same thing tried again.
        noun = keys(named[0]) - self.world.nouns
        is_plural = (
            len(named[0]) == 2
            and has_any(named[0][1:], "#plural")
            and has_any(named[0][:1], "the", "his", "her")
        )
        is_pointing |= bool(
            is_plural and noun and are_tries and not self.events.find(described(named[0]))
        )
        if is_of_tries or (is_pointing and not claim.given) or not any(map(keys, named)):
            is_two = not has_any(claim.said, "2") or len(loose) == 2
            return list(loose) if (claim.said or are_tries) and is_two else []
        return parts_of([self._event(each) for each in named])

    def knows(self, words: Words) -> bool:
        """Take a clause such as “a can tests positive” as known, if it binds with nothing asked."""
        words = self._without_stranger(words)
        claims = [*(line.claim for line in self.lines), Claim(Kind.KNOWN, given=(words,))]
        line, asking = Line(with_subjects_apart(claims, self.events.headings)[-1]), self.doubts
        self.doubts = self.events.doubts = trial = Doubts()
        try:
            self._condition(line, None)
        except WordingError:
            return False
        finally:
            self.doubts = self.events.doubts = asking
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
        conditions += [event for _, events in self.links for event in events]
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
        has_group = any(line.claim.kind == Kind.COUNT for line in self.stated)
        for line in late:
            claim = line.claim
            is_of_one = len(late) > 1 or claim.among or claim.given
            if has_any(claim.said[:1], "they") and has_group and not is_of_one:
                raise UnboundError(claim.said)
            if claim.said and not has_any(claim.said, "#notation"):
                line.event = self._event(claim.said)
            line.given = self._condition(line, None)
            known += [line.given, ALL if claim.asks else line.event]
            event = line.event if claim.asks else event
        return event, both(*known)


def _points(claim: Claim) -> bool:
    """Whether a claim is among those of an earlier one, as after “of these”."""
    return any(has_any(each[:1], *_POINTING) for each in claim.among)


def _partners(story: Words) -> dict[str, Words]:
    """Give what goes with “first”, and with each of two things that “and” joins."""
    found, said = {"first": tokens_of("second")}, without(story, ("a", "an", "one", "1"))
    for at in (at for at in range(1, len(said) - 1) if said[at].word == "and"):
        shares_noun = at > 1 and has_any(said[at + 2 :][:1], said[at - 1].word)
        start, other = at - 1 - shares_noun, said[at + 1]
        is_third = has_any(said[:start][-1:], ",") and not has_any(said[:start], "2")
        if is_content(said[start]) and is_content(other) and not is_third:
            found |= {key(said[start]): (other,), key(other): (said[start],)}
    return found


def _denies_another(said: Description, others: Iterable[Description], start: Statement) -> bool:
    """Whether a heading such as “Does not swim” only denies the one beside it."""
    alike = [typed(each.words).lower() for each in others if each.keys == said.keys]
    pairs = ({name.lower() for name in each} for each in start.properties)
    return said.is_denied and len(alike) == 2 and set(alike) in pairs


def _described_name(name: str) -> Description:
    return described(labelled(tokens_of(name.upper() if len(name) == 1 else name)))


def _setting(clauses: list[Words], story: Words) -> frozenset[str]:
    """Give the words that only set the scene, with the day and the person if there is just one."""
    times = keys(sum(clauses, ())) & _TIMES or keys(story) & _TIMES or {"today"}
    people = proper_names(sum((described(each).subject for each in clauses), ()))
    if any(has_any(each, "he", "she") for each in clauses):
        people |= proper_names(story[:1])  # That is who “she” is.
    occasions = {found[0] for each in clauses if (found := _OCCASION.search(typed(each)))}
    if len(occasions) == 1 and _OCCASION.search(typed(next(filter(None, clauses)))):
        story += tokens_of(occasions.pop())
    return scenery(story).union(*(each for each in (times, people) if len(each) == 1))


def _listed(spoken: Words, story: Words) -> frozenset[str]:
    """Give the words that may be one of three or more outcomes."""
    if has_any(story + spoken, *_THIRDS):
        return keys(story + spoken)
    near = (w for at, w in enumerate(story) if has_any(story[max(at - 3, 0) : at + 2], ","))
    return keys(near) | (keys(story + spoken) & {"draw", "tie"})


def _lateness(said: Words) -> int:
    if has_any(said, "and", "or", "nor", "but", "who"):
        return 1
    return 2 * has_any(said, "both", "neither", "none", "only", "all", "least", "exactly")


def is_settled(event: Event, given: Event) -> bool:
    """Whether a condition is the event or its opposite, which shows that one was misread."""
    return event != ALL and given in (event, negated(event))
