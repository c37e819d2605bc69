"""Finds the claims in each sentence, and matches a list of numbers with a list of things."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from importlib import import_module

from poker_desk.maths.facts.regions import MOST_EVENTS
from poker_desk.maths.work import Work
from poker_desk.reading.chart import Chart, Mark
from poker_desk.reading.doubts import TooTangledError
from poker_desk.reading.english import ORDINALS
from poker_desk.reading.rules import Role
from poker_desk.reading.stated.claims import NUMERIC, Claim, Claims, Kind
from poker_desk.reading.stated.clauses import keys, place_of, verb_at, without
from poker_desk.reading.stated.lists import lists_of_numbers, lists_of_things
from poker_desk.reading.words import Words, has_any, spanning, typed

for _module in ("statements", "remarks", "questions", "sequences"):  # Each adds its rules.
    import_module(f"poker_desk.reading.stated.{_module}")


class Listener:
    """Reads sentences in turn, and remembers the lists that later numbers may be matched with."""

    def __init__(self, work: Work) -> None:
        self.work = work
        self.measured: list[Words] = []  # The last things that were given a number each.
        self.story: Words = ()  # The sentences before any number, which may list some people.
        self.has_numbers = False

    def reading(self, words: Words) -> tuple[Claims, tuple[Mark, ...]]:
        """Give the claims of a sentence and their marks, if it has one likeliest reading."""
        if shares := self._in_ratio(words):
            return shares, (Mark(words[0].start, words[-1].end, Role.FACTS),)
        claims, marks = list[Claim](), list[Mark]()
        versions, items = self._one_by_one(words)
        for at, version in enumerate(versions):
            found = []
            with suppress(TooTangledError):
                found = Chart(version, work=self.work).whole("claims")
            if not found or found[0].cost in (each.cost for each in found[1:]):
                claims = []
                break
            about = _among if self.measured else _done_by
            claims += [about(claim, items[at]) if items else claim for claim in found[0].value]
            marks += found[0].marks
        unique = tuple(dict.fromkeys(claims))
        self._remember(words, unique)
        return (unique, tuple(marks)) if unique and sum(c.asks for c in unique) < 2 else ((), ())

    def _in_ratio(self, words: Words) -> Claims:
        """Read “it buys from A, B and C in the ratio 5 : 2 : 3” as a share for each."""
        at = place_of(words, "ratio", "proportion")
        around: Words = ()
        terms, story = without(words[at + 1 :], [":"]), without(words[: at - 2], ["the"])
        is_ratio = len(terms) > 2 and all("#count" in word.forms and word.value for word in terms)
        is_ratio = is_ratio and typed(words[at - 2 : at]) == "in the"
        if not is_ratio or self.has_numbers or len(words[at + 1 :]) != 2 * len(terms) - 1:
            return ()
        if typed(story[:3]) == "Their chances of":
            self.measured = [who + story[3:-1] for who in self._people(len(terms), ())]
        elif len(lists := lists_of_things(story, len(terms))) == 1:
            self.measured = [story[each.start : each.stop] for each in lists[0]]
            around = story[: lists[0][0].start] + story[lists[0][-1].stop :]
        else:
            return ()
        if len(self.measured) != len(terms) or any(len(terms) < w.value for w in self.story):
            return ()
        whole, self.has_numbers = sum(word.value for word in terms), True
        note = f"The ratio has {' + '.join(n.text for n in terms)} = {whole} parts in all."
        share = Claim(Kind.SHARE, story=around, note=note)
        return tuple(
            replace(share, said=item, value=Fraction(n.value, whole), written=f"{n.value}/{whole}")
            for item, n in zip(self.measured, terms, strict=True)
        )

    def _remember(self, words: Words, claims: Claims) -> None:
        sized = [claim for claim in claims if claim.kind in NUMERIC and not claim.is_sweeping]
        groups = [claim.among[-1] for claim in sized if claim.is_bare]
        if len(groups) == len(sized) > 1:
            self.measured = groups
        elif len(sized) > 1 and not self.measured and all(claim.said for claim in sized):
            self.measured = [claim.said for claim in sized]
        self.has_numbers |= any(claim.kind == Kind.SHARE for claim in sized)
        self.story += () if self.has_numbers else words

    def _one_by_one(self, words: Words) -> tuple[list[Words], list[Words]]:
        """Turn “A and B make 60% and 40%” into a sentence for each, with any items left unsaid."""
        lists = lists_of_numbers(words)
        size = len(lists[0]) if len(set(map(len, lists))) == 1 else 0
        named = lists_of_things(words, size) if size else []
        items = [words[each.start : each.stop] for each in named[0]] if named else self.measured
        if size and not (items or self.has_numbers):
            items = self._people(size, words)
        if not size or len(named) > 1 or len(items) != size:
            return [words], []
        listed = {at for each in lists + named for at in range(each[0].start, each[-1].stop)}
        counts = {at for at, w in enumerate(words) if w.value == size and w.text.isalpha()}
        if not (named or self.measured) and 0 in counts:  # “Three archers hit it with…”.
            counts.add(1)
        listed |= {at for at in counts if "#ordinal" not in words[at].forms}
        for each in named:  # In “machines, A and B, make”, the commas go with the list.
            self.measured, ends = items, {each[0].start - 1, each[-1].stop}
            listed |= ends if all(has_any(words[at : at + 1], ",") for at in ends) else set()
        listed |= set() if named else self._pointing_back(words)
        owns = ({at for each in lists + named for at in each[n]} for n in range(size))
        versions = [
            tuple(word for at, word in enumerate(words) if at in own or at not in listed)
            for own in owns
        ]
        return versions, items if not named or has_any(words, "their") else []

    def _pointing_back(self, words: Words) -> set[int]:
        """Give the places of “for these modes” or “at the plants”, which mean the last list."""
        nouns, found = keys(sum(self.measured, ())), set[int]()
        for at, word in enumerate(words):
            end = place_of(words, "#plural", start=at + 1) + 1
            rest = words[at + 1 : end] if "#preposition" in word.forms and end <= at + 4 else ()
            rest = () if has_any(rest, "not") or any(w.value > MOST_EVENTS for w in rest) else rest
            is_known = has_any(rest[1:2], "#count") or keys(rest) & nouns
            points_back = has_any(rest[:1], "these") or (has_any(rest[:1], "the") and is_known)
            if self.measured and points_back:
                found.update(range(at, end))
        return found

    def _people(self, size: int, words: Words) -> list[Words]:
        """Name those whom the story lists, or else counts, and of whom nothing is yet measured."""
        for each in lists_of_things(self.story, size)[:1]:
            names = [self.story[own.stop - 1 : own.stop] for own in each]
            if all(has_any(name, "#capital") for name in names):
                return names
        is_counted = has_any(words, "they") or any(w.value == size for w in self.story + words[:1])
        return [
            spanning(f"the {ORDINALS[n + 1]}", (words or self.story)[:1])
            for n in range(min(size, MOST_EVENTS) * is_counted)
        ]


def _among(claim: Claim, item: Words) -> Claim:
    """Put a claim under the item of an earlier list that its number was matched with."""
    if claim.kind != Kind.SHARE or item[-1] in sum(claim.among, claim.said):
        return claim
    pointing = [each for each in claim.among if has_any(each[:1], "their", "which", "these")]
    idle = [each for each in pointing if not has_any(each, "#number", "not")]
    given = tuple(
        each for each in claim.given if not (has_any(each[:1], "they") and keys(each) <= keys(item))
    )
    among = (item, *(each for each in claim.among if each not in idle))
    return replace(claim, among=among, given=given)


def _done_by(claim: Claim, who: Words) -> Claim:
    """Give “they hit it” or “hitting it” the one whom its number was matched with."""
    said = claim.said[has_any(claim.said[:1], "they", "their") :]
    if claim.kind != Kind.SHARE or verb_at(said, 0) != 0:
        return claim
    is_bare = has_any(claim.said[:1], "they") and not has_any(said[:1], "#small")
    return replace(claim, said=who + spanning("will", said[:1]) * is_bare + said)
