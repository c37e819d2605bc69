"""Finds which of a story's events a simple clause means. Every word must be accounted for."""

from dataclasses import dataclass, field

from poker_desk.maths.bags.logic import Not, negated
from poker_desk.maths.facts.stated import Event
from poker_desk.reading.doubts import Doubts, WordingError
from poker_desk.reading.stated.clauses import (
    OPPOSITES,
    OWNING,
    Description,
    is_label,
    is_telling,
    key,
    keys,
    verb_at,
)
from poker_desk.reading.words import Words, has_any, typed

MOST_EVENTS = 12
MOST_OPTIONS = 4


class UnboundError(WordingError):
    """Some `words` that match no event."""

    def __init__(self, words: Words) -> None:
        super().__init__(f"The desk cannot tell what “{typed(words)}” means here.")
        self.words = words


@dataclass
class Events:
    """A story's events, each under a provisional name, with every way that it has been said."""

    doubts: Doubts
    setting: frozenset[str]  # Words that only say who, where and when.
    listed: frozenset[str]  # Words of a list of three or more, which have no one opposite.
    either: list[frozenset[str]]  # The two words of “by car or by bike”.
    said: dict[str, list[Description]] = field(default_factory=dict)
    opposites: dict[str, Description] = field(default_factory=dict)
    grouped: set[str] = field(default_factory=set)  # The values of properties.

    def __getitem__(self, name: Event) -> Description:
        """Give the words in which an event was first said."""
        return self.said[str(name)][0]

    @property
    def loose(self) -> list[str]:
        """The events that are not one value among others, as “girl” and “machine A” are."""
        return [name for name in self.said if name not in self.grouped and not self._is_sex(name)]

    def _is_sex(self, name: str) -> bool:
        return self[name].keys <= {"boy", "girl", "male", "female"}

    def add(self, description: Description, name: str = "") -> str:
        if len(self.said) >= MOST_EVENTS:
            raise WordingError("That names too many events.")
        self.said[name := name or f"#{len(self.said)}"] = [description]
        return name

    def find(
        self, mention: Description, is_listed: bool = False, is_fact: bool = False
    ) -> "Event | None":
        """Find the one event that some words surely mean. Those in a list may be cut shorter."""
        for is_exact in (True, False):
            found: set[Event] = set()
            for name, known in ((name, each) for name, ways in self.said.items() for each in ways):
                own = self.turned(mention, known)
                is_alike = own == known.keys or (
                    not is_exact and self._fits(mention, own, known, is_listed, is_fact)
                )
                if is_alike and not verbs_differ(mention, known):
                    found.add(name if own == mention.keys else Not(name))
            found = {each for each in found if isinstance(each, str)} or found
            if len(found) == 1:
                return self._note(mention, found.pop(), is_listed and is_fact)
        others = (name for name, each in self.opposites.items() if each.keys == mention.keys)
        return next((self._note(mention, Not(name), is_kept=False) for name in others), None)

    def _note(self, mention: Description, meant: Event, is_kept: bool) -> Event:
        """Remember another way to say an event or its opposite, and apply any “not”."""
        if isinstance(meant, Not):
            self.opposites.setdefault(str(meant.part), mention)
        elif is_kept:
            self.said[str(meant)].append(mention)
        return negated(meant) if mention.is_denied else meant

    def turned(self, mention: Description, known: Description) -> frozenset[str]:
        """Give a mention's keys, with an opposite such as “fail” turned to the known “pass”."""
        ends = mention.verb or (() if OWNING in mention.families else mention.core[-1:])
        for word in map(key, ends):
            for other in known.keys - mention.keys:
                is_pair = other == OPPOSITES.get(word) or _is_prefixed(word, other)
                if is_pair and self.listed.isdisjoint({word, other}):
                    return mention.keys - {word} | {other}
        return mention.keys

    def _fits(
        self,
        mention: Description,
        own: frozenset[str],
        known: Description,
        is_listed: bool,
        is_fact: bool,
    ) -> bool:
        """Whether all the words that two descriptions do not share may be left unsaid."""
        dropped, added = known.keys - own, own - known.keys
        others = [each[0] for each in self.said.values() if known not in each]
        is_named = has_any(mention.words, "#capital") and not (mention.has_verb and known.told)
        is_told = own & known.told or (own & known.keys and is_named)
        if not is_told or any(each.told and each.told <= dropped | added for each in others):
            return False
        is_vague = not known.subject or has_any(known.words[:1], "his", "her")
        addable = mention.tail + mention.subject * is_vague + mention.verb * (not known.verb)
        verbs = keys(tuple(word for each in others for word in each.verb))
        if not added <= (self.setting | verbs) & _unless_telling(addable):
            return False
        droppable = known.tail * (not added & keys(mention.tail)) + known.verb * (
            not mention.has_verb and (is_listed or bool(own & keys(known.core)))
        )
        if _may_stand_for(mention, known):
            droppable += known.subject[
                : -1 if mention.subject and not is_label(mention.subject[-1]) else None
            ]
        is_definite = has_any(
            mention.words[verb_at(mention.words, 0) or 0 :], "the", "this", "such"
        )
        if any(map(is_label, mention.core)) or (is_listed and is_fact and not mention.has_verb):
            droppable += known.core
        elif is_definite:  # “The disease” is the rare disease that was spoken of.
            droppable += known.core[:-1]
        shared = (
            keys(each.core) for each in others if keys(each.core[-1:]) == keys(known.core[-1:])
        )
        if (common := next(shared, None)) is not None:  # “French and German papers”.
            droppable += tuple(
                word for word in known.core[-1 if mention.core else 0 :] if key(word) in common
            )
        return dropped <= _unless_telling(droppable)

    def guess(self, mention: Description, is_new: bool, are_open: list[str]) -> Event:
        """Ask which event some words mean. In a fact, they may simply name another.

        Words that share nothing with an event may mean it, or its opposite, only if it `are_open`.
        """
        options: dict[str, Event] = {"": ""}
        for name in sorted(self.said, key=lambda name: -len(mention.keys & self[name].keys)):
            known = self[name]
            unshared = tuple(
                w for w in mention.words + known.words if key(w) in mention.keys ^ known.keys
            )
            shared = mention.told & known.keys
            in_tails = keys(mention.tail) & keys(known.tail)  # “On Monday” alone is no likeness.
            shares_half = 2 * len(shared) >= min(len(mention.told), len(known.told))
            is_near = shares_half and not shared <= in_tails
            if any(map(is_telling, unshared)) or _are_rivals(mention, known):
                continue
            if name in are_open and any(
                each <= mention.keys | known.keys
                for each in self.either
                if each & mention.keys and each & known.keys
            ):
                return self._note(mention, Not(name), is_kept=False)
            if is_near or name in are_open:
                options[f"The same as “{known}”"] = name
            if name in are_open:
                options[f"Not “{known}”"] = Not(name)
        labels = list(options)[: MOST_OPTIONS + 1]
        meant = self.doubts.choose(
            f"What does “{mention}” mean here?", *map(options.get, labels), labels=labels
        )
        if not meant and not is_new:
            raise UnboundError(mention.words)
        return self._note(mention, meant or self.add(mention), is_kept=bool(meant))


def verbs_differ(one: Description, other: Description) -> bool:
    """Whether two verbs that only link still differ, as in “owns a car” and “goes by car”."""
    return bool(one.families and other.families and one.families.isdisjoint(other.families))


def _unless_telling(words: Words) -> frozenset[str]:
    return keys(tuple(word for word in words if not is_telling(word)))


def _are_rivals(mention: Description, known: Description) -> bool:
    """Whether two say the same of different people, or use one verb of different things."""
    names = [(_names(each.subject), _names(each.core + each.tail)) for each in (mention, known)]
    has_other_name = any(a and b and a.isdisjoint(b) for a, b in zip(*names, strict=True))
    has_other_object = keys(mention.verb) == keys(known.verb) and keys(mention.core).isdisjoint(
        keys(known.core)
    )
    return has_other_name or bool(mention.verb and mention.core and known.core and has_other_object)


def _names(words: Words) -> frozenset[str]:
    return keys(tuple(word for word in words if "#capital" in word.forms))


def _may_stand_for(mention: Description, known: Description) -> bool:
    """Whether a mention's subject, if it has one, could be the known one's."""
    if mention.subject or not known.subject:
        return True
    is_named = "#capital" in known.subject[-1].forms
    before = mention.words[: verb_at(mention.words) or 0]
    if has_any(before, "he", "she", "i", "you"):
        return is_named
    return not before or (has_any(before, "it", "they") and not is_named)


def _is_prefixed(*pair: str) -> bool:
    """Whether one word is another with “un” or “non” before it, as “unvaccinated” is."""
    short, long = sorted(pair, key=len)
    rest = long.removeprefix("un").removeprefix("non")
    return len(short) > 3 and rest != long and rest in (short, f"{short}d", f"{short}ed")
