"""Binds what narrows a claim: whom it is among, as in “of the girls”, and what is given."""

import re
from dataclasses import dataclass, field, replace

from poker_desk.maths.bags.logic import leaves, negated
from poker_desk.maths.facts.stated import ALL, Event
from poker_desk.reading.english import table
from poker_desk.reading.stated.binding import Events, UnboundError
from poker_desk.reading.stated.claims import Claim
from poker_desk.reading.stated.clauses import (
    DENYING,
    described,
    is_telling,
    keys,
)
from poker_desk.reading.stated.frames import World
from poker_desk.reading.stated.joining import EventReader
from poker_desk.reading.stated.lines import Line, both
from poker_desk.reading.words import Words, has_any, tokens_of, typed

_POINTING = table("these those them whom which their such")
_ON_A_TEST = re.compile(r"(?i)on (a|the) (medical |blood )?test( for (the|this|it)\b.*)?")
_OTHERS = keys(tokens_of("other remaining rest remainder otherwise"))


@dataclass
class Conditions:
    """Reads the events and conditions of some lines. Those that give a number are `stated`."""

    world: World
    events: Events
    stated: list[Line]
    has_question: bool
    frames: dict[Words, Event] = field(default_factory=dict)  # Those that have been bound.

    def event(self, words: Words, is_new: bool = False, but: Line | None = None) -> Event:
        """Read an event. The condition of a line may name any other event, in new words."""
        are_open = [name for name in self.events.said if but and name not in leaves(but.event)]
        reader = EventReader(self.events, self.world.nouns, is_new, are_open, but in self.stated)
        return reader.event(words)

    def condition(self, line: Line, last: Line | None) -> Event:
        """Bind all that narrows a claim: whom it is among, and what is given."""
        parts = [self._frame(each, line, last) for each in line.claim.among]
        for each in line.claim.given:  # “When Dan takes a penalty” may only set the scene.
            may_be_scene = self.has_question and line in self.stated[:1]
            is_scene = may_be_scene and (
                self._is_occasion(each, line) or self._is_everyone(each, is_likely=True)
            )
            parts.append(ALL if is_scene else self._clause(each, line, last))
        return both(*parts)

    def carried_on(self, line: Line, last: Line | None) -> Event:
        """Ask whom the second number is out of, in “half of the men smoke and 30% drink”."""
        claim = line.claim
        is_open = claim.said and not (claim.among or claim.given or claim.is_clause)
        if not (is_open and last and last.claim.among and last.claim.sentence == claim.sentence):
            return ALL
        if last.claim.is_bare or last.given == ALL or is_settled(line.event, last.given):
            return ALL
        labels = [f"Only “{typed(last.claim.among[-1])}”", "All of them"]
        question = f"Who or what is “{typed(claim.said)}” counted out of?"
        return self.events.doubts.choose(question, last.given, ALL, labels=labels)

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
        is_denied_twice = sum(word.word in DENYING for word in words) > 1
        if (words[-1].word in DENYING and own.keys) or (is_denied_twice and not own.keys):
            raise UnboundError(words)
        if own.keys - _OTHERS or has_any(words, "both", "either"):
            is_new = (own.is_sex or not self.has_question) and bool(last or line in self.stated)
            return self.event(words, is_new, but=line)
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
        if frame not in self.frames:
            own = self.world.narrowing(frame)
            is_first = line in self.stated[:1]
            own = () if self._is_place(frame, own, is_first) else own
            is_narrow = own and not self._is_everyone(own, is_likely=is_first)
            event = self._clause(own, line, last) if is_narrow else ALL
            if last and has_any(frame[:1], *_POINTING) and not (own and frame[0].word == "those"):
                event = both(self._pointed_at(frame, line, last), event)
            self.frames[frame] = event
        return self.frames[frame]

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
        if is_everyone := self.events.doubts.choose(
            question, is_likely, not is_likely, labels=labels
        ):
            self.world = replace(self.world, true_of_all=self.world.true_of_all | mention.keys)
        return is_everyone

    def _pointed_at(self, frame: Words, line: Line, last: Line) -> Event:
        """Find whom “of these” or “of them” means: those of the last claim, or else everyone."""
        meant = both(last.given, last.event)
        beside = [each for each in self.stated if each.claim.sentence == last.claim.sentence]
        is_alone = sum(each.event != ALL for each in beside) == 1
        before = [each for each in beside if each.is_bound and each.event != ALL][-2:]
        ends_a_list = len(before) == 2 and all(each.given == ALL for each in before)
        is_near = is_alone or (last.claim.sentence == line.claim.sentence and not ends_a_list)
        pointer = frame[0].word
        is_loose = pointer == "them" or (len(frame) > 1 and pointer not in ("their", "such"))
        if line.claim.is_sweeping and not is_alone:
            return ALL
        if last.given == ALL and looks_back(last.claim):
            if pointer == "them":
                return ALL
        elif meant == ALL or (is_near and not (is_loose and last.claim.said)):
            return meant
        labels = ["All of them", f"Only “{typed(last.claim.said or last.claim.among[-1])}”"]
        question = f"Who or what is meant by “{typed(frame)}”?"
        return self.events.doubts.choose(
            question, ALL, meant, labels=labels, about=str(frame[0].start)
        )


def looks_back(claim: Claim) -> bool:
    """Whether a claim is among those of an earlier one, as after “of these”."""
    return any(has_any(each[:1], *_POINTING) for each in claim.among)


def is_settled(event: Event, given: Event) -> bool:
    """Whether a condition is the event or its opposite, which shows that one was misread."""
    return event != ALL and given in (event, negated(event))
