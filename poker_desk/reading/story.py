"""The fourth stage: the facts of all the sentences, gathered into one experiment."""

from dataclasses import dataclass, field, replace

from poker_desk.maths.bags.clauses import Measure
from poker_desk.reading import facts, lexicon
from poker_desk.reading.doubts import WordingError, refuse_if, require
from poker_desk.reading.english import table
from poker_desk.reading.facts import Entries, Entry, Gives, Holder, Kind, Stems, Take
from poker_desk.reading.sources import DEVICES, Source
from poker_desk.reading.words import Words

UNCLEAR_BAG = "It is not clear which bag that is about."
_TWO_QUESTIONS = "That asks two things at once. Give each its own sentence."
_ANOTHER = table("another other second")
_ONE_OF_TWO = table("first second 1 other")


@dataclass
class Step:
    """A Take, with its source once that is known, and whatever became of the things."""

    take: Take
    source: Source | None
    put_back: bool | None = None
    moved_to: Source | None = None
    seen: facts.Known | None = None

    @property
    def count(self) -> int:
        """How many draws it makes: as many as it says, or one for each die or coin."""
        holders = (self.take.holder, self.source and self.source.holder)
        devices = (holder.count for holder in holders if holder and holder.kind in DEVICES)
        return (self.take.count or next(filter(None, devices), 1)) * self.take.times


@dataclass
class Story:
    """What has been said so far."""

    sources: list[Source] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    current: Source | None = None
    put_back: set[bool] = field(default_factory=set)  # As said of no one draw.
    first_goes_back: bool = False
    picks_a_bag: bool = False
    is_independent: bool = False
    goes_on: bool = False
    measure: Measure | None = None
    scored_draws: int = 0
    presumed: dict[str, str] = field(default_factory=dict)
    definitions: dict[str, Words] = field(default_factory=dict)
    known: list[facts.Known] = field(default_factory=list)
    wanted: facts.Wanted | None = None
    valued: list[facts.Valued] = field(default_factory=list)
    people: Stems = frozenset()
    loose_words: Stems = frozenset()  # Those of phrases that were taken to add nothing.
    _is_named: bool = False  # The last fact named the current source.

    @property
    def filled(self) -> list[Source]:
        """The sources that have something to draw."""
        return [each for each in self.sources if not each.is_empty]

    @property
    def is_changed(self) -> bool:
        """Whether things are put in or taken out before the draws."""
        return any(entry.gives == Gives.CHANGE for each in self.sources for entry in each.entries)

    @property
    def asks_how_many(self) -> bool:
        return self.wanted is not None and self.wanted.figure == "count"

    def copy(self) -> "Story":
        """Give a story whose sources can be changed without changing this one's."""
        return replace(self, sources=[Source(s.holder, list(s.entries)) for s in self.sources])

    def add(self, fact: facts.Fact) -> None:
        """Take in the next fact, or refuse it if it does not fit the others."""
        was_named, self._is_named = self._is_named, False
        self.first_goes_back |= fact == facts.PutBack(is_so=True, is_of_first=True)
        match fact:
            case facts.Holds(holder, entries):
                self._hold(holder, entries)
            case facts.Take():
                self._take(fact, was_named)
            case facts.PutBack(is_so) if self.steps and self.steps[-1].put_back in (None, is_so):
                self.steps[-1].put_back = is_so
            case facts.Repeated(times) if {step.take.times for step in self.steps} == {1}:
                for step in self.steps:
                    step.take = replace(step.take, times=times + 1)
            case facts.Moved(holder):
                self._move(holder)
            case facts.Known():
                self._know(fact)
            case facts.GoesOn():
                self.goes_on = True
            case _:
                self._note(fact)

    def _note(self, fact: facts.Fact) -> None:
        """Keep a fact that is about no one bag or draw."""
        match fact:
            case facts.PutBack(is_so):
                self.put_back.add(is_so)
            case facts.Defined(name, words):
                self.definitions[name] = words
            case facts.Scored(measure, count):
                self.measure, self.scored_draws = measure, count
            case facts.Presumed(question, reply):
                self.presumed[question] = reply and self.presumed.get(question, reply)
            case facts.Independent():
                self.is_independent = True
            case facts.Valued():
                self.valued.append(fact)
            case facts.Wanted() if not self.wanted:
                self.wanted = fact
            case _:
                raise WordingError(_TWO_QUESTIONS)

    def _know(self, fact: facts.Known) -> None:
        """Keep a condition, or the result of the last draw."""
        if fact.is_of_last_take and self.steps and not self.steps[-1].seen:
            self.steps[-1].seen = fact
        elif not self.steps and (fact.is_told or not self.sources):
            raise WordingError("")
        else:
            self.known.append(fact)

    def _hold(self, holder: Holder | None, entries: Entries) -> None:
        """Add entries to the source that they are about, which becomes the current one."""
        if holder and holder.is_each and holder.kind == Kind.BAG and not entries:
            return
        source = self._source_of(holder, entries)
        if source.is_bag and entries:
            drawn = sum(step.count for step in self.steps if step.source in (source, None))
            source.check_fits(entries, drawn)
        if source.is_trial and source.is_thrown and holder and holder.is_fair:
            raise WordingError("It is not clear whether the fair one has that probability.")
        if not source.restates(entries):
            source.entries += entries
        if holder and holder.is_fair is not None:
            source.holder = replace(source.holder, is_fair=holder.is_fair)
        self.current, self._is_named = source, True

    def _source_of(self, holder: Holder | None, entries: Entries) -> Source:
        """Find or make the source that a sentence is about."""
        gives = entries[0].gives if entries else None
        if gives == Gives.CHANCE:
            return self._trial_of(entries[0])
        are_two_trials = len(self.sources) == 2 and all(each.is_trial for each in self.sources)
        if gives in (Gives.BOTH, Gives.NEITHER) and are_two_trials:
            one, other = self.sources
            require(one.holder.stems == other.holder.stems)
            one.entries += self.sources.pop().entries  # Two chances about one thing.
            return one
        if holder is None:
            return self.current or self._new(Holder())
        packets = [each for each in self.filled if each.is_bag and "pack" in each.holder.stems]
        if holder.kind == Kind.PACK and packets and not (holder.is_new or holder.is_fair):
            return packets[-1]  # It is the pack of pens, and not one of cards.
        if entries and holder.stems and holder.stems <= _ONE_OF_TWO:
            holder = self._one_of_pair(holder.stems) or holder
        find = self._bag_of if holder.kind == Kind.BAG else self._device_of
        return find(holder, entries)

    def _one_of_pair(self, stems: Stems) -> Holder | None:
        """Name “the first” or “the second”, if the story began with two bags or devices."""
        if not self.sources or self.sources[0].entries or self.sources[0].holder.count != 2:
            return None
        pair = self.sources[0].holder
        return replace(pair, stems=pair.stems | stems, count=1)

    def _device_of(self, holder: Holder, entries: Entries) -> Source:
        """Find a die, coin, spinner or pack. If the name fits several, each gets the entries."""
        alike = [each for each in self.sources if each.holder.kind == holder.kind]
        named = [each for each in alike if holder.stems <= each.holder.stems]
        if (holder.is_new and holder.kind != Kind.PACK) or not named:
            return self._new(holder)
        for source in named[:-1]:
            source.entries += entries
        return named[-1]

    def _bag_of(self, holder: Holder, entries: Entries) -> Source:
        """Find the bag that is named, make a new one, or take the name for the current one's."""
        named, current = self._named(holder), self.current
        named = [each for each in named if holder.owner & each.holder.stems] or named
        is_container = holder.stems & lexicon.CONTAINERS
        if len(named) > 1 and is_container and not entries and not self.picks_a_bag:
            raise WordingError(UNCLEAR_BAG)
        if len(named) == 1 and not (holder.is_new and entries and named[0].parts):
            return named[0]
        if not current or (entries and _is_another(holder, entries, current)):
            return self._new(holder)
        is_group = is_container or holder.stems & lexicon.GROUPS
        could_be_any = is_group and not named and len(self.filled) > 1 and not self.picks_a_bag
        is_drawn_from = is_container or holder.stems & {"pack", "deck", "supply"}
        comes_late = is_drawn_from and holder.is_new and self.steps and not entries
        if could_be_any or comes_late or _is_named_apart(holder, current):
            raise WordingError(UNCLEAR_BAG)
        said = {stem for entry in current.entries for stem in entry.stems}
        strange = holder.stems - said - current.holder.stems - self.loose_words
        if strange and current.parts and not (entries or is_group or self.steps):
            question = f"Does “{' '.join(sorted(strange))}” cover them all?"
            self.presumed[question] = "Yes, all of them"
        self.loose_words |= holder.stems
        if not current.parts:
            current.holder = replace(current.holder, stems=current.holder.stems | holder.stems)
        return current

    def _named(self, holder: Holder) -> list[Source]:
        """Give the sources that have every word of a name."""
        return [each for each in self.sources if holder.stems and holder.stems <= each.holder.stems]

    def _trial_of(self, entry: Entry) -> Source:
        """Find what a chance is about: the device or bag in hand, or else a new trial."""
        current, subject = self.current, entry.among or frozenset()
        if not current:
            kind = next((kind for kind in DEVICES if kind in subject), Kind.BAG)
            return self._new(Holder(kind, subject))
        places = subject & {"first", "second"}
        if places and (holder := self._one_of_pair(places)):
            return self._new(holder)
        if current.is_trial:
            return current if current.takes_chance(entry) else self._new(Holder(stems=subject))
        if current.parts or current.holder.kind == Kind.PACK:
            raise WordingError("A chance is given for things that are counted too.")
        return current

    def _new(self, holder: Holder) -> Source:
        """Add a source. A bare “another” is the same sort of container as the last."""
        if self.current and holder.stems <= _ANOTHER:
            container = self.current.holder.stems & lexicon.CONTAINERS
            holder = replace(holder, stems=holder.stems | container)
        self.sources.append(Source(holder))
        return self.sources[-1]

    def _take(self, take: Take, was_named: bool) -> None:
        """Add the steps of a take, from the source that was just named or the only one."""
        filled, current = self.filled, self.current
        is_clear = was_named or len(filled) < 2
        is_device = current and current.is_thrown and not current.is_trial
        if is_device and is_clear and take.count and not take.is_vague:
            raise WordingError("A die, coin or spinner is thrown, and nothing is taken from it.")
        if self.steps and take.holder and take.holder.kind == Kind.PACK and take.holder.is_new:
            raise WordingError("It is not clear whether that is the same pack.")
        owned = [each for each in filled if take.actor & each.holder.stems]
        if len(owned) == 1 and not is_clear:
            self.current, is_clear = owned[0], True
        is_from_each = take.holder and take.holder.is_each
        if _takes_a_bag(take, filled):
            if self.steps or take.count != 1 or self.picks_a_bag:
                raise WordingError(UNCLEAR_BAG)
            self.picks_a_bag = True
        elif take.holder and is_from_each and len(filled) > 1:
            alike = [each for each in filled if take.holder.kind in (Kind.BAG, each.holder.kind)]
            alike = [each for each in alike if each.entries] or alike
            self.steps += [Step(replace(take, holder=None), each) for each in alike]
        elif is_from_each and take.count:
            raise WordingError(UNCLEAR_BAG)
        elif is_clear or self.picks_a_bag:
            self.steps.append(self._step(take))
        elif all(each.is_trial for each in filled):
            raise WordingError("It is not clear how often each is tried.")
        else:
            raise WordingError(UNCLEAR_BAG)

    def _step(self, take: Take) -> Step:
        """Draw from the current source. Before there is one, only clear words mean drawing."""
        if self.current and not self.current.is_empty:
            return Step(take, self.current)
        refuse_if(take.is_vague and take.count == 1)
        is_weak = take.count and not take.is_random and take.verb not in lexicon.DRAWING
        return Step(replace(take, is_vague=True) if is_weak else take, None)

    def _move(self, holder: Holder) -> None:
        """Put what was last taken into another bag, or back into its own."""
        named = self._named(holder)
        if not self.steps or len(named) != 1 or self.steps[-1].source is None:
            raise WordingError(UNCLEAR_BAG)
        if named[0] is self.steps[-1].source:
            self.steps[-1].put_back = True
        else:
            self.steps[-1].moved_to = named[0]


def _is_another(holder: Holder, entries: Entries, current: Source) -> bool:
    """Whether some entries fill a new bag, and say nothing more of the current source."""
    if current.holder.count and current.is_empty:  # It is one of “two bags”.
        return True
    whole = Gives.COUNT, Gives.ONE, Gives.TOTAL
    lists_things = any(entry.among is None and entry.gives in whole for entry in entries)
    is_coloured = any(word in lexicon.COLOURS for entry in current.entries for word in entry.name)
    is_elsewhere = is_coloured and current.holder.stems and not holder.stems & current.holder.stems
    has_parts = current.parts or is_elsewhere  # “3 red balls” here is no total of those there.
    starts_afresh = lists_things and has_parts and not current.restates(entries)
    return bool((holder.stems or holder.is_new) and (starts_afresh or not current.is_bag))


def _is_named_apart(holder: Holder, source: Source) -> bool:
    """Whether a name has a label or a container that a source has not, as “bag B” or “the box”."""
    own = source.holder.stems
    extra = holder.stems - own - {"a"}
    is_labelled = any(len(stem) < 3 or stem in _ANOTHER or stem == "third" for stem in extra)
    are_containers = own & lexicon.CONTAINERS and extra & lexicon.CONTAINERS
    is_elsewhere = are_containers and not own & holder.stems
    return bool((is_labelled and source.entries) or (is_elsewhere and source.parts))


def _takes_a_bag(take: Take, filled: list[Source]) -> bool:
    """Whether what is taken is one of the bags itself, as in “a box is chosen”."""
    nouns = {word.stem for word in take.name}
    are_named = all(each.is_bag and nouns <= each.holder.stems for each in filled)
    return bool(nouns) and len(filled) > 1 and are_named and not take.holder
