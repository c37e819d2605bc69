"""What a story draws from, and the checks on each new thing that is said of it."""

from dataclasses import dataclass, field
from math import inf

from poker_desk.reading import lexicon
from poker_desk.reading.doubts import WordingError
from poker_desk.reading.english import is_plural, singular
from poker_desk.reading.facts import Entries, Entry, Gives, Holder, Kind

DEVICES = Kind.DIE, Kind.COIN, Kind.SPINNER


@dataclass(eq=False)
class Source:
    """Something that is drawn from or thrown, with all that has been said of it."""

    holder: Holder
    entries: list[Entry] = field(default_factory=list)

    @property
    def parts(self) -> list[Entry]:
        """The entries that give some of the things, and not just how many there are in all."""
        others = Gives.TOTAL, Gives.MENTION, Gives.KIND, Gives.CHANGE
        listed = [entry for entry in self.entries if entry.gives not in others]
        is_total = len(listed) == 1 and listed[0].gives == Gives.COUNT and listed[0].among is None
        return [] if is_total else listed

    @property
    def is_trial(self) -> bool:
        """Whether it is something that is tried again and again, with stated chances."""
        return any(entry.gives == Gives.CHANCE for entry in self.entries)

    @property
    def is_thrown(self) -> bool:
        return self.holder.kind in DEVICES

    @property
    def is_bag(self) -> bool:
        return self.holder.kind == Kind.BAG

    @property
    def is_empty(self) -> bool:
        return self.is_bag and not self.entries

    def restates(self, entries: Entries) -> bool:
        """Whether some entries say again what is known, as “from these 20 bulbs” does."""
        if len(entries) == 1 and entries[0].size and entries[0].among is None and self.parts:
            new, first = entries[0], self.entries[0]
            is_same_total = new.size == first.size and new.gives in (Gives.COUNT, Gives.TOTAL)
            is_same_name = len(first.name) < 3 and new.name in (first.name, first.name[-1:], ())
            return is_same_total and is_same_name
        new_labels, labels = (
            [(entry.numbers, entry.gives) for entry in some if entry.numbers]
            for some in (entries, self.entries)
        )
        return (len(entries) == 1 and new_labels == labels != []) or list(entries) == self.entries

    def check_fits(self, entries: Entries, drawn: int) -> None:
        """Refuse entries that cannot be added to what a bag holds, once so many are drawn."""
        first, is_change = entries[0], entries[0].gives == Gives.CHANGE
        has_counts = not self.is_trial and not all(e.is_share for e in self.parts)
        if first.gives == Gives.MENTION and (has_counts or (self.entries and not first.size)):
            raise WordingError("")
        are_labels = all(part.gives == Gives.ONE for part in self.parts)
        describes = first.gives == Gives.CHANCE or (are_labels and first.gives == Gives.COUNT)
        adds = is_change or (self.parts and not describes)
        size = first.size.count if first.size and not first.is_share else inf
        if self.entries and first.among == frozenset() and size <= drawn:
            raise WordingError("It is not clear whether that counts some of those that are drawn.")
        if drawn and adds and not self.restates(entries):
            raise WordingError("The bag changes between the draws, which the desk cannot do.")
        if is_change and not self.entries:
            raise WordingError("Say first what is in the bag.")
        if not is_change and not self._has_same_things(entries):
            raise WordingError("It is not clear whether those are drawn from together.")

    def takes_chance(self, entry: Entry) -> bool:
        """Whether a stated chance is of one more result of this trial, and not of another."""
        earlier = [each for each in self.entries if each.gives == Gives.CHANCE]
        is_same_subject = not entry.among or entry.among <= (earlier[0].among or entry.among)
        is_one_draw = not self.is_bag or len(earlier) < len(self.entries)
        is_rival = all(_are_rivals(each, entry) for each in earlier)
        return is_same_subject and (is_rival or (is_one_draw and earlier[0].name != entry.name))

    def _has_same_things(self, entries: Entries) -> bool:
        """Whether entries suit the earlier ones, as “2 sisters” does not suit some counters."""
        old, new = _counted_nouns(tuple(self.entries)), _counted_nouns(entries)
        general = lexicon.GENERAL_NOUNS | lexicon.PEOPLE | lexicon.EVERYDAY_NOUNS
        is_total = len(self.entries) == 1 and old & general
        return bool(not old or not new or old & new or is_total)


def _counted_nouns(entries: Entries) -> set[str]:
    """Give the noun of each entry such as “7 red counters”."""
    names = [each.name for each in entries if each.gives == Gives.COUNT and each.among is None]
    return {singular(name[-1].lower()) for name in names if name and is_plural(name[-1])}


def _are_rivals(one: Entry, other: Entry) -> bool:
    """Whether two chances are of values of one property, such as winning and losing."""
    first, second = set(one.singulars), set(other.singulars)
    is_family = any(first & family and second & family for family in lexicon.RIVALS)
    return (is_family and first != second) or bool(one.numbers and other.numbers)
