"""Finds which of a story's events a simple clause means. Every word must be accounted for."""

from dataclasses import dataclass, field

from poker_desk.maths.bags.logic import Not, negated
from poker_desk.maths.bags.predicates import Compare
from poker_desk.maths.facts.stated import Event
from poker_desk.reading.chart import Chart
from poker_desk.reading.doubts import Doubts, WordingError
from poker_desk.reading.english import table
from poker_desk.reading.phrases.numbers import opposite_bound
from poker_desk.reading.stated.clauses import (
    OWNING,
    Description,
    are_opposite,
    described,
    is_label,
    is_telling,
    key,
    keys,
    leading_verb,
    loose_keys,
    proper_names,
    verb_at,
    without,
)
from poker_desk.reading.words import Words, has_any, point_apart, spanning, typed

MOST_EVENTS = 12
MOST_OPTIONS = 4
_AGES = {"older": "more", "younger": "less"}
_OF_AN_AGE = table("years old age aged of")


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
    partners: dict[str, Words]  # The second of “Al and Bo”, by the key of the first.
    said: dict[str, list[Description]] = field(default_factory=dict)
    opposites: dict[str, Description] = field(default_factory=dict)
    headings: list[Description] = field(default_factory=list)  # Those of a table or a list.
    most: int = 0  # So many people are in the story, and “all of them” must cover each.
    grouped: set[str] = field(default_factory=set)  # The values of properties.

    def __getitem__(self, name: Event) -> Description:
        """Give the words in which an event was first said."""
        return self.said[str(name)][0]

    @property
    def loose(self) -> list[str]:
        """The events that are not one value among others, as “girl” and “machine A” are."""
        return [name for name in self.said if name not in self.grouped and not self[name].is_sex]

    def add(self, description: Description, name: str = "") -> str:
        if len(self.said) >= MOST_EVENTS:
            raise WordingError("That names too many events.")
        self.said[name := name or f"#{len(self.said)}"] = [description]
        return name

    def find(
        self, mention: Description, is_listed: bool = False, is_fact: bool = False
    ) -> "Event | None":
        """Find the one event that some words surely mean. Those in a list may be cut shorter."""
        if meant := self._by_bound(mention):
            return negated(meant) if mention.is_denied else meant
        for is_exact in (True, False):
            found: set[Event] = set()
            for name, known in ((name, each) for name, ways in self.said.items() for each in ways):
                own = self.turned(mention, known)
                fits = not is_exact and self._fits(mention, known, is_listed, is_fact)
                if (own == known.keys or fits) and not verbs_differ(mention, known):
                    found.add(name if own == mention.keys else Not(name))
            found = {each for each in found if isinstance(each, str)} or found
            if len(found) == 1:
                return self._note(mention, found.pop(), is_listed and is_fact)
        bare = mention.keys - (self.setting & proper_names(mention.subject))
        others = (n for n, each in self.opposites.items() if each.keys in (mention.keys, bare))
        return next((self._note(mention, Not(name), is_kept=False) for name in others), None)

    def _by_bound(self, mention: Description) -> "Event | None":
        """Find the event that “under 40” means, if the story has “aged 40 or over”."""
        bound, own = bound_in(mention)
        for name, ways in self.said.items() if bound else ():
            known, its = bound_in(ways[0])
            if bound and known and own == its and bound in (known, opposite_bound(known)):
                return name if bound == known else Not(name)
        return None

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
                if are_opposite(word, other) and self.listed.isdisjoint({word, other}):
                    return mention.keys - {word} | {other}
        return mention.keys

    def _fits(
        self, mention: Description, known: Description, is_listed: bool, is_fact: bool
    ) -> bool:
        """Whether all the words that two descriptions do not share may be left unsaid."""
        own = self.turned(mention, known)
        dropped, added = known.keys - own, own - known.keys
        others = [each[0] for each in self.said.values() if known not in each]
        is_named = has_any(mention.words, "#capital") and not (mention.has_verb and known.told)
        is_told = own & known.told or (own & known.keys and is_named)
        if not is_told or any(each.told and each.told <= dropped | added for each in others):
            return False
        is_vague = not known.subject or has_any(known.words[:1], "his", "her")
        addable = mention.tail + mention.subject * is_vague + mention.verb * (not known.verb)
        addable += mention.core * (known in self.headings)
        verbs = keys(word for each in others for word in each.verb)
        if not added <= (self.setting | verbs) & loose_keys(addable):
            return False
        droppable = _spare_subject(mention, known)
        droppable += _spare_core(mention, known, others, is_listed and is_fact)
        if not added & keys(mention.tail):
            droppable += known.tail
        if not mention.has_verb and (is_listed or own & keys(known.core)):
            droppable += known.verb
        return dropped <= loose_keys(droppable)

    def shortened(self, mention: Description, are_open: list[str]) -> "Event | None":
        """Find the event that a fact's condition says again in fewer words: “a [bus] strike”."""
        names = [name for name in are_open if mention.told and mention.keys < self[name].keys]
        if len(names) != 1:
            return None
        known = self[names[0]]
        is_loose = known.keys - mention.keys <= loose_keys(known.words)
        if is_loose and not verbs_differ(mention, known):
            return self._note(mention, names[0], is_kept=True)
        return None

    def lost(self, mention: Description, are_open: list[str]) -> "Event | None":
        """Read “if she loses it” as a tree's other branch, unless the story has draws."""
        if keys(mention.verb) != {"lose"} or not self.listed.isdisjoint({"draw", "tie"}):
            return None
        own = mention.keys - {"lose"} | {"win"}
        names = [name for name in are_open if own <= self[name].keys]
        return self._note(mention, Not(names[0]), is_kept=False) if len(names) == 1 else None

    def add_partner(self, name: str) -> None:
        """Add “Bo scores” beside “Al scores”, or the second test beside the first."""
        words = self[name].words
        others = tuple(each for word in words for each in self.partners.get(key(word), (word,)))
        if others != words:
            self.add(described(others))

    def guess(self, mention: Description, is_new: bool, are_open: list[str]) -> Event:
        """Ask which event some words mean. In a fact, they may simply name another.

        Words that share nothing with an event may mean it, or its opposite, only if it `are_open`.
        """
        options: dict[str, Event] = {"": ""}
        for name in sorted(self.said, key=lambda name: -len(mention.keys & self[name].keys)):
            known = self[name]
            odd = mention.keys ^ known.keys
            unshared = (w for w in mention.words + known.words if key(w) in odd)
            shared = mention.told & known.keys
            in_tails = keys(mention.tail) & keys(known.tail)  # “On Monday” alone is no likeness.
            shares_half = 2 * len(shared) >= min(len(mention.told), len(known.told))
            is_near = shares_half and not shared <= in_tails
            if any(map(is_telling, unshared)) or _are_rivals(mention, known):
                continue
            if is_near or name in are_open:
                options[f"The same as “{known}”"] = name
            if name in are_open:
                options[f"Not “{known}”"] = Not(name)
        labels = list(options)[: MOST_OPTIONS + 1]
        question = f"What does “{mention}” mean here?"
        meant = self.doubts.choose(question, *map(options.get, labels), labels=labels)
        if not meant and not is_new:
            raise UnboundError(mention.words)
        return self._note(mention, meant or self.add(mention), is_kept=bool(meant))


def bound_in(description: Description) -> tuple[Compare | None, frozenset[str]]:
    """Give any bound such as “at least 40” in some words, and the keys of the others."""
    said = without(description.words, _OF_AN_AGE)
    if not has_any(said, "#number"):
        return None, frozenset()
    words = tuple(spanning(_AGES[w.word], (w,))[0] if w.word in _AGES else w for w in said)
    chart = Chart(words)
    for at in range(len(words)):
        found = max(chart.readings("bound", at), key=lambda each: each.end, default=None)
        if found and isinstance(found.value, Compare) and found.value.sign != "=":
            return found.value, description.keys & keys(words[:at] + words[found.end :])
    return None, frozenset()


def _are_apart(one: frozenset[object], other: frozenset[object]) -> bool:
    return bool(one and other and one.isdisjoint(other))


def verbs_differ(one: Description, other: Description) -> bool:
    """Whether linking words still differ: “owns a car” and “goes by car”, or “to” and “from”."""
    names, its = ([key(w) for w in each.words if "#capital" in w.forms] for each in (one, other))
    is_passive = has_any(one.words, "by") != has_any(other.words, "by")
    is_turned = len(names) == 2 and its == (names if is_passive else names[::-1])
    is_turned = is_turned or point_apart(one.words, other.words)
    return is_turned or _are_apart(one.families, other.families)


def _are_rivals(mention: Description, known: Description) -> bool:
    """Whether two say the same of different people, or use one verb of different things."""
    sides = (mention.subject, known.subject), (mention.core + mention.tail, known.core + known.tail)
    has_other_name = any(_are_apart(*map(proper_names, pair)) for pair in sides)
    has_same_verb = bool(mention.verb) and keys(mention.verb) == keys(known.verb)
    return has_other_name or (has_same_verb and _are_apart(keys(mention.core), keys(known.core)))


def _spare_subject(mention: Description, known: Description) -> Words:
    """Give the words of a known subject that a mention may leave out, as “she” does a name."""
    if mention.subject:
        return known.subject if is_label(mention.subject[-1]) else known.subject[:-1]
    is_named = has_any(known.subject[-1:], "#capital")
    before = () if leading_verb(mention.words) else mention.words[: verb_at(mention.words) or 0]
    if has_any(before, "he", "she", "i", "you"):
        return known.subject if is_named else ()
    return known.subject if not before or (has_any(before, "it", "they") and not is_named) else ()


def _spare_core(
    mention: Description, known: Description, others: list[Description], is_listed: bool
) -> Words:
    """Give the words of a known object that a mention may leave out."""
    if any(map(is_label, mention.core)) or (is_listed and not mention.has_verb):
        return known.core
    predicate = mention.words[verb_at(mention.words, 0) or 0 :]
    # “The disease” is the rare disease that was spoken of.
    spare = known.core[:-1] if has_any(predicate, "the", "this", "such") else ()
    # In “French and German papers”, the events share their noun.
    alike = (keys(each.core) for each in others if keys(each.core[-1:]) == keys(known.core[-1:]))
    common = next(alike, frozenset())
    return spare + tuple(w for w in known.core[-1 if mention.core else 0 :] if key(w) in common)
