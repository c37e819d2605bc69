"""Reads an event from its simple clauses: with “and”, “or”, “only”, “both” or “exactly one”."""

import re
from dataclasses import dataclass, field
from itertools import dropwhile, pairwise

from poker_desk.maths.bags.logic import And, Not, Or, all_of, any_of, leaves, negated
from poker_desk.maths.facts.stated import Event
from poker_desk.reading import lexicon
from poker_desk.reading.english import table
from poker_desk.reading.stated.binding import Events, UnboundError, verbs_differ
from poker_desk.reading.stated.clauses import (
    COMPARING,
    DENYING,
    OPPOSITES,
    Description,
    described,
    is_content,
    is_telling,
    key,
    keys,
    leading_verb,
    place_of,
    subjects_differ,
    verb_at,
    without,
)
from poker_desk.reading.stated.notation import counted
from poker_desk.reading.stated.numbered import numbered_among
from poker_desk.reading.words import Words, has_any, spanning, typed

# Longer ways to say “or both”, “only” and “exactly one”.
_OR_BOTH = re.compile(r" or (do\w* both|both [a-z]+s)$")
_NO_OTHERS = re.compile(r" but (neither|none) of the other( two)?( \w+)?$")
_ONE_NOT_BOTH = re.compile(r"\bone of (these|the two)( \w+)? but not (both|the other)$")
_KINDS = table(
    """subject sport language activity event category type club item option game test feature
    topping course stroke job"""
)
_OF_THE = table("of #determiner them #count")
_ONLY = table("only just alone")
_OF_SEVERAL = table("both either neither none")


@dataclass
class EventReader:
    """Reads events. Words that match none may name a new one, while `is_new` is set."""

    events: Events
    nouns: frozenset[str]  # Those that everyone in the story answers to.
    is_new: bool = False
    are_open: list[str] = field(default_factory=list)  # Events that unknown words may mean.
    is_stated: bool = False  # The words are in a fact, and not in the question.

    def event(self, words: Words) -> Event:
        words = _plainer(words)
        if numbered := numbered_among(words, self.events.said):
            idle = self.events.setting | self.nouns | {"number", "get", "show"}
            if keys(numbered[1]) <= idle and not has_any(numbered[1], *DENYING, "or", "and"):
                return numbered[0]
        if has_any(words[-2:-1], "or", "not") and words[-1].word == "both":
            is_one = words[-2].word == "not"
            either = self._joined(words[: -3 if is_one else -2], "or")
            if not isinstance(either, Or):
                raise UnboundError(words)
            return counted(either.parts, "", "one") if is_one else either
        but = place_of(words, "but")
        if but and has_any(words[but + 1 : but + 2], "neither") and not has_any(words, "not"):
            return all_of([self._joined(words[:but]), self._joined(words[but + 1 :])])
        if has_any(words, *_ONLY) and not _quantifier(words):
            return self._only(words)
        start, end, bound, number = _quantifier(words) or (1, 0, "", "")
        is_verb_first = start == 1 and end > 1 and has_any(words[:1], "#verb", "do")
        is_of_a_list = has_any(words[end : end + 1], "of") and has_any(words[end:], "and")
        if (not start or is_verb_first) and is_of_a_list:
            listed = self._joined(words[:start] + words[end + 1 :])  # “Exactly one of A and B.”
            if isinstance(listed, And) and all(isinstance(each, str) for each in listed.parts):
                return counted(listed.parts, bound, number)
        return self._joined(words)

    def meet(self, words: Words) -> None:
        """Get to know the events in “only A”, so that each is known when “only B” is read."""
        if has_any(words, *_ONLY) and not _quantifier(words):
            self._joined(without(words, _ONLY))

    def _only(self, words: Words) -> Event:
        """Give the event that these happen, and none of the others."""
        event = self._joined(without(words, _ONLY))
        own, loose = set(leaves(event)), self.events.loose
        said = [self.events[name] for name in loose]
        have_verbs = {bool(each.verb or each.families) for each in said}
        are_alike = len(have_verbs) == 1 or not any(each.subject for each in said)
        if has_any(words, "or", "but", *DENYING) or not own < set(loose) or not are_alike:
            raise UnboundError(words)
        # In “only Jo fails”, the others pass.
        opposites = {OPPOSITES.get(each) for each in keys(words)}
        others = {name: self.events[name].keys for name in loose if name not in own}
        parts = event.parts if isinstance(event, And) else (event,)
        is_turned = any(isinstance(part, Not) for part in parts)
        if is_turned and not all(each & (opposites | keys(words)) for each in others.values()):
            raise UnboundError(words)
        return all_of([event, *(n if its & opposites else Not(n) for n, its in others.items())])

    def _joined(self, words: Words, by_commas: str = "") -> Event:
        parts, join = _parts(words, by_commas)
        if len(parts) == 1:
            are_several = len(self.events.loose) > 1 or (self.is_new and has_any(words, "them"))
            if has_any(words, *_OF_SEVERAL) or (_quantifier(words) and are_several):
                return self._so_many(words)
            return self._simple(parts[0])
        if any(has_any(part, *_OF_SEVERAL) for part in parts[1:]):
            raise UnboundError(words)
        parts[0] = self._with_ending(parts[0], parts[-1])
        events = [self._simple(self._with_verb(part, parts[0]), is_listed=True) for part in parts]
        names = [name for each in events for name in set(leaves(each))]
        if len(set(names)) < len(names):
            raise UnboundError(words)
        is_denied = has_any(parts[0], *DENYING)
        if join == "nor":
            if has_any(words, "neither") and has_any(words, *DENYING):
                raise UnboundError(words)
            first = events[0] if is_denied else negated(events[0])
            return all_of([first, *map(negated, events[1:])])
        joined = any_of if join == "or" else all_of
        if not is_denied or join == "but" or all(map(_stands_alone, parts[1:])):
            return joined(events)
        if join == "and" and not has_any(parts[0], "both"):
            raise UnboundError(words)  # “Does not swim and run” has two meanings.
        return negated(joined([negated(events[0]), *events[1:]]))

    def _with_ending(self, first: Words, last: Words) -> Words:
        """Give “leaves” the end of “leaves and arrives on time”, if that is a known event."""
        ending = last[len(leading_verb(last)) :]
        if not (has_any(first[-1:], "#verb") and leading_verb(last) and ending):
            return first
        if self.events.find(described(first, self.nouns), is_listed=True):
            return first
        return first + ending if self.events.find(described(first + ending, self.nouns)) else first

    def _with_verb(self, part: Words, first: Words) -> Words:
        """Give an event its verb, where it is only the end of “passes Physics and English”."""
        mention, leader = described(part, self.nouns), described(first, self.nouns)
        if leader.subject and part is not first and typed(part[-2:]) in ("does not", "do not"):
            return part + first[first.index(leader.subject[-1]) + 1 :]  # “A wins and B does not”.
        is_bare = not mention.has_verb and (leader.core or leader.tail) and part is not first
        if not is_bare or self.events.find(mention, is_listed=True, is_fact=self.is_new):
            return part
        joint = first[: first.index((leader.core + leader.tail)[0])][-2:]
        joint = tuple(w for w in joint if "#preposition" in w.forms and not leader.core)
        is_verb = has_any(part[:1], "#participle") and len(part) == 1 and bool(leader.subject)
        return leader.subject + (leader.verb + joint) * (not is_verb) + part

    def _simple(self, words: Words, is_listed: bool = False) -> Event:
        mention = described(words, self.nouns)
        if not mention.keys or sum(word.word in DENYING for word in words) > 1:
            raise UnboundError(words)
        found = self.events.find(mention, is_listed, self.is_new)
        if not found and not self.is_new:
            found = self._by_anyone(mention)
        if not found and self.is_stated:
            found = self.events.shortened(mention, self.are_open)
            found = found or self.events.lost(mention, self.are_open)
        if not found and (not self.is_new or has_any(words[:1], "be")):
            found = self._two_at_once(words)
        return found or self.events.guess(mention, self.is_new, self.are_open)

    def _by_anyone(self, mention: Description) -> "Event | None":
        """Read “the puzzle is solved” as that at least one of those who try solves it."""
        said = [self.events[name] for name in self.events.loose]
        is_passive = has_any(mention.words, "be") and has_any(mention.words[-1:], "#participle")
        have_it = all(each.words[-1].word == "it" and each.told == mention.told for each in said)
        if not (
            is_passive
            and have_it
            and len(said) >= max(2, self.events.most)
            and keys(mention.subject) <= self.events.setting
        ):
            return None
        anyone = any_of(self.events.loose)
        return negated(anyone) if mention.is_denied else anyone

    def _two_at_once(self, words: Words) -> "Event | None":
        """Read “a girl who walks” or “a faulty bolt from A”, if both events are known."""
        for at in range(1, len(words)):
            halves = [described(half, self.nouns) for half in (words[:at], words[at:])]
            is_denied = halves[0].is_denied and halves[0].has_verb
            if is_denied or words[at - 1].word in DENYING or not all(each.keys for each in halves):
                continue
            one, other = map(self.events.find, halves)
            if one and other and set(leaves(one)) != set(leaves(other)):
                is_one_thing = self.are_open or has_any(words[:at], "be", *lexicon.DRAWING)
                is_a_cell = bool(self.events.headings) and has_any(words[:2], "be")
                if not is_a_cell and (not is_one_thing or has_any(words, "on", "for")):
                    question = f"Does “{typed(words)}” mean that both things happen?"
                    self.events.doubts.confirm(question, "Yes, both")
                return all_of([one, other])
        return None

    def _so_many(self, words: Words) -> Event:
        """Read “both pass”, “plays exactly one of the sports” or “uses none of them”."""
        start, end, bound, number = _quantifier(words) or (0, 0, "", "")
        is_subject = not has_any(words[:start], "#verb", *lexicon.AUXILIARIES)
        rest = tuple(dropwhile(lambda word: word.forms & _OF_THE, words[end:]))
        onward = len(words) - len(rest)
        is_noun = not is_subject or verb_at(rest) == 1 or not has_any(rest[:1], "#verb")
        noun = tuple(filter(is_content, rest[:1])) * is_noun
        mention = described(words[:start] + rest[len(noun) :], self.nouns)
        if self.is_new and len(self.events.loose) == 1:
            self.events.add_partner(self.events.loose[0])
        covered = self._covered(mention, is_subject)
        knowns = [self.events[name] for each in covered for name in leaves(each)]
        if (
            (not mention.told and any(each.is_denied for each in knowns))
            or sum(word.word in DENYING for word in words) > 1
            or (is_subject and len(covered) < self.events.most)
            or (not mention.told and len(covered) < len(self.events.loose))
            or (is_subject and mention.told and mention.has_verb and not subjects_differ(knowns))
            or any(has_any(each.core[:1], "#number") for each in knowns)  # “Has 2 pets”.
            or any(word.value not in (0, len(covered)) for word in words[end:onward])
            or (
                noun
                and not self._names_them(
                    noun, knowns, onward > end or not number.isdigit() or bound == "all"
                )
            )
        ):
            raise UnboundError(words)
        event = counted(covered, bound, number)
        return negated(event) if mention.is_denied and not is_subject else event

    def _covered(self, mention: Description, is_subject: bool) -> list[Event]:
        """Give the events of which the words around “both” are true, or their opposites."""
        covered: list[Event] = []
        for name in self.events.loose:
            known = self.events[name]
            linking = keys(mention.verb if mention.families and not known.verb else ())
            own = self.events.turned(mention, known)
            spare = mention.tail + mention.subject * (not is_subject and not known.subject)
            extra = own - known.keys - linking - (self.events.setting & keys(spare))
            if not (known.subject or is_subject):  # It was “it”, and goes on from the first.
                extra -= keys(self.events[self.events.loose[0]].subject)
            if not extra and not verbs_differ(mention, known):
                is_turned = (own != mention.keys) != (mention.is_denied and is_subject)
                covered.append(Not(name) if is_turned else name)
        return covered

    def _names_them(self, noun: Words, knowns: list[Description], is_definite: bool) -> bool:
        """Whether the noun in “both subjects” or “at least one pet” means just these events."""
        sharing = sum(keys(noun) <= each.keys for each in knowns)
        if sharing:  # “The first set” and “the second” share it too.
            sharing = sum(keys(noun) <= each.keys or _lacks_noun(each) for each in knowns)
        if 0 < sharing < len(knowns) or is_telling(noun[0]):
            return False
        if key(noun[0]) in self.nouns - {"item", "day"}:
            return all(each.subject for each in knowns)  # “Both pupils” are people, not events.
        is_familiar = noun[0].stem in _KINDS or key(noun[0]) in self.events.setting
        if not (sharing or is_definite or is_familiar):
            listed = " and ".join(f"“{each}”" for each in knowns)
            self.events.doubts.confirm(f"Does “{typed(noun)}” mean just {listed}?", "Yes")
        return True


def _plainer(words: Words) -> Words:
    said, but = typed(words), place_of(words, "but")
    if _OR_BOTH.search(said):
        last = max(at for at, word in enumerate(words) if word.word == "or")
        return words[: last + 1] + spanning("both", words[last + 1 :])
    if _NO_OTHERS.search(said):
        return words[:but] + spanning("only", words[but:])
    if _ONE_NOT_BOTH.search(said):
        at = place_of(words, "1")
        return words[:at] + spanning("exactly", words[at:but]) + words[at:but]
    return words


def _lacks_noun(said: Description) -> bool:
    return any(has_any(each[-1:], "#ordinal", "other") for each in (said.subject, said.words))


def _quantifier(words: Words) -> tuple[int, int, str, str] | None:
    """Find words such as “at least one”. Give their start and end, the bound and the number."""
    for at, word in enumerate(words):
        before = " ".join(each.word for each in words[max(at - 2, 0) : at])
        if word.word in ("1", "2", "3"):
            if before in ("at least", "at most"):
                return at - 2, at + 1, before, word.word
            if has_any(words[at - 1 : at], "exactly", "only", "just", "all"):
                return at - 1, at + 1, words[at - 1].word, word.word
        if word.word == "once" and before.endswith(("at least", "exactly")):
            return (at - 2, at + 1, before, "1") if "least" in before else (at - 1, at + 1, "", "1")
        if word.word in _OF_SEVERAL:
            return at, at + 1, "", word.word
        if word.word in ("all", "any") and has_any(words[at + 1 : at + 2], "of"):
            return (at, at + 1, "", "all") if word.word == "all" else (at, at + 1, "at least", "1")
    return None


def _parts(words: Words, by_commas: str) -> tuple[list[Words], str]:
    """Cut at each comma and joining word, but not in “25 or older”. Give the one kind of join."""
    relative = next((at for at, word in enumerate(words) if word.word == "who"), 0)
    if not has_any(words[: min(relative, 2)], "be") or has_any(words[:relative], *DENYING):
        relative = -1  # Only “is a girl who walks” says two things.
    cuts = [
        at
        for at, word in enumerate(words)
        if word.word in ("and", "or", "but", "nor", ",") or at == relative
        if not has_any(words[at + 1 : at + 2], *COMPARING)
        or has_any(words[at + 2 :][:1], "#number")
    ]
    parts = list(filter(None, (words[a + 1 : b] for a, b in pairwise([-1, *cuts, len(words)]))))
    joins = {"and" if at == relative else words[at].word for at in cuts} - {","} or {by_commas}
    if joins == {"and", "but"} and not has_any(parts[0], *DENYING):
        joins = {"but"}
    if not parts or len(joins) > 1 or (len(parts) > 1 and joins == {""}):
        raise UnboundError(words)
    at = verb_at(parts[-1])
    is_subjects = all(verb_at(part, 0) is None or len(part) == 1 for part in parts[:-1])
    if at and is_subjects and has_any(parts[0], "#capital", "#determiner", *_OF_SEVERAL):
        parts[:-1] = [part + parts[-1][at:] for part in parts[:-1]]  # “Jo and Al do not pass”.
    return parts, joins.pop()


def _stands_alone(words: Words) -> bool:
    """Whether an earlier “not” stops short of these words, as they have their own tense."""
    is_finite = "#verb" in words[0].forms and words[0].word.endswith(("s", "ed")) and len(words) > 1
    return is_finite or has_any(words, *lexicon.AUXILIARIES, *DENYING) or bool(verb_at(words))
