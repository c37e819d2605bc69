"""Makes the bag for each sort of holder: a pack, a die, a coin, a spinner or a plain bag."""

from collections.abc import Sequence
from dataclasses import replace

from poker_desk.maths.bags.clauses import Every
from poker_desk.maths.bags.experiment import Experiment
from poker_desk.maths.bags.predicates import passes
from poker_desk.maths.bags.things import Bag, Part, Thing
from poker_desk.maths.quoting import quoted
from poker_desk.reading.bags import Contents, contents_of
from poker_desk.reading.doubts import Doubts, WordingError
from poker_desk.reading.english import singular, table
from poker_desk.reading.events import only_question
from poker_desk.reading.facts import Entry, Gives, Holder, Kind, Size
from poker_desk.reading.lexicon import SIDES
from poker_desk.reading.scene import Scene
from poker_desk.reading.sentences.entries import MOST_KINDS
from poker_desk.reading.words import Words, tokens_of, typed

MOST_PACKS = 20

PACK = Bag.pack()
JOKER = Thing("joker", ("joker",), plural="jokers")
COIN = replace(Bag.of(heads=1, tails=1), noun="side", nouns="sides", unchanging=True)
_PACK_SCENE = Scene(Experiment(PACK))
_JOINING = table(", and or nor")


def contents_for(holder: Holder, entries: Sequence[Entry], doubts: Doubts) -> Contents:
    """Make the bag that a holder stands for, from all that was said of it."""
    if holder.kind == Kind.PACK:
        counts = [each.size.count for each in entries if each.gives == Gives.COUNT and each.size]
        if not holder.is_fair and len(counts) > 2 and sum(counts) != PACK.size:
            doubts.confirm("Is it a whole pack of 52?", "Yes, a whole pack")
        return Contents(_pack(holder.count or 1, entries))
    if holder.kind == Kind.BAG:
        if any(entry.gives == Gives.WITHOUT for entry in entries):
            raise WordingError("Say what is left in the bag, as in “7 red, 5 blue”.")
        labelled = [at for at, entry in enumerate(entries) if entry.gives == Gives.ONE]
        later = entries[labelled[-1] + 1 :] if labelled else ()
        if not later or any(entry.gives != Gives.COUNT or entry.numbers for entry in later):
            return contents_of(entries, doubts)
        contents = contents_of(entries[: -len(later)], doubts)
        for entry in later:
            _check_restated(entry, contents.bag.counts, Scene(Experiment(contents.bag)))
        return contents
    return Contents(_device(holder, [_without_sides(entry) for entry in entries], doubts))


def _without_sides(entry: Entry) -> Entry:
    """Take “sides” or “sections” out of a name. Alone, it marks the total."""
    name = tuple(word for word in entry.name if singular(word.lower()) not in SIDES)
    is_total = entry.name and not name and not entry.numbers and entry.among is None
    return replace(entry, name=name, gives=Gives.TOTAL if is_total else entry.gives)


def _device(holder: Holder, entries: list[Entry], doubts: Doubts) -> Bag:
    """Make the bag for a die, a coin or a spinner."""
    sides = {entry.size for entry in entries if entry.gives == Gives.TOTAL and entry.size}
    listed = [entry for entry in entries if entry.gives != Gives.TOTAL]
    if any(entry.is_share for entry in listed):
        return _spun(contents_of(entries if sides else listed, doubts).bag, holder)
    if holder.is_fair is False:
        raise WordingError("Give the chance of each result, as in “heads 0.6, tails 0.4”.")
    if holder.kind == Kind.COIN:
        names = {entry.singulars[0] for entry in listed if entry.name}
        if [len(entry.numbers) for entry in listed] == [2] and not sides:
            return _spun(Bag.numbered(listed[0].numbers), holder)
        has_numbers = any(entry.size or entry.numbers for entry in listed) or sides - {Size(2)}
        if has_numbers or names not in ({"heads", "tails"}, set()):
            raise WordingError("Give the chance of each side, as in “heads 0.6, tails 0.4”.")
        return COIN
    if not listed and holder.kind == Kind.DIE:
        count = int(next(iter(sides), Size(6)).count)
        if not 2 <= count <= MOST_KINDS or len(sides) > 1:
            raise WordingError(f"A die has from 2 to {MOST_KINDS:,} sides, numbered from 1.")
        return _spun(Bag.numbered(range(1, count + 1)), holder)
    entries = entries if sides else [replace(entry, among=None) for entry in entries]
    return _spun(contents_of(entries, doubts).bag, holder)


def _spun(bag: Bag, holder: Holder) -> Bag:
    """Make a bag into the faces or sections of a device, which no throw uses up."""
    noun = "face" if holder.kind == Kind.DIE else "section"
    return bag if bag.shares else replace(bag, noun=noun, nouns=f"{noun}s", unchanging=True)


def _pack(packs: int, entries: Sequence[Entry]) -> Bag:
    """Make some packs, with any jokers added and any cards taken out."""
    if not 1 <= packs <= MOST_PACKS:
        raise WordingError(f"Use from 1 to {MOST_PACKS} packs.")
    counts = {part.thing: packs for part in PACK.parts} | {JOKER: 0}
    for at, entry in enumerate(entries):
        wholes = (e for e in entries[:at] if _is_split(e, entry))
        if entry.gives == Gives.WITHOUT:
            _take_out(entry.trait, counts)
        elif entry.size and not entry.trait and entry.singulars == ["joker"]:
            counts[JOKER] += int(entry.size.count)
        else:
            _check_restated(entry, counts, _PACK_SCENE, *wholes)
    if not any(counts.values()) or counts[JOKER] < 0:
        raise WordingError("That leaves no cards. Take fewer out.")
    return replace(PACK, parts=tuple(Part(*each) for each in counts.items() if each[1]))


def _is_split(whole: Entry, part: Entry) -> bool:
    """Whether a later entry may count some of an earlier, as “3 are kings” may of “12 cards”."""
    return whole.gives == Gives.TOTAL or (whole.among is None and part.among is not None)


def _check_restated(entry: Entry, counts: dict[Thing, int], scene: Scene, *wholes: Entry) -> None:
    """Check a fact such as “13 hearts”, which must be true of the bag or of one of the `wholes`."""
    own, everything = _things_of(entry, scene), set(scene.things)
    parts = [things for each in wholes if (things := _things_of(each, scene)) != everything]
    own |= {JOKER} & counts.keys() if own == everything else set()
    if entry.gives == Gives.ONE and any(own <= each for each in parts):
        return
    sizes = [sum(counts[thing] for thing in own & each) for each in (own, *parts)]
    size = entry.size
    stated = size and size.count * (sum(counts.values()) if size.is_share else 1)
    if entry.gives not in (Gives.COUNT, Gives.TOTAL) or entry.is_denied or stated not in sizes:
        name = " ".join(entry.name).lower()
        raise WordingError(f"That does not agree with the rest, which gives {sizes[0]} {name}.")


def _things_of(entry: Entry, scene: Scene) -> set[Thing]:
    """Give the things that an entry counts."""
    name = typed(entry.trait) or " ".join(entry.name).lower()
    if name not in ("", "cards", "playing cards"):
        return set(_cards(tokens_of(name), scene))
    numbers = " or ".join(f"{number}’s" for number in entry.numbers)
    return set(_cards(tokens_of(numbers), scene) if numbers else scene.things)


def _take_out(words: Words, counts: dict[Thing, int]) -> None:
    """Take out one copy of each card that is named, or all that pass any other test."""
    names = _named(words)
    if all("#values" in word.forms and "#card" in word.forms for word in words):
        rank = words[0].text[:-1]
        raise WordingError(
            f"{quoted(words[0].text)} could be one spade or all four of that rank. Write"
            f" “{rank} of spades”, or “{rank}’s”."
        )
    if len(names) > 1 and all(word.word != "of" for word in words):
        # Read as a whole, “red kings and queens” has two meanings, and so is refused.
        _cards(tokens_of(" or ".join(dict.fromkeys(map(typed, names)))))
    for name in names:
        cards = _cards(name)
        is_the_one = name[0].word == "the" and "#plural" not in name[-1].forms
        is_one = is_the_one or name[0].word in ("a", "an", "1")
        if len(cards) > 1 and is_one and "#values" not in name[-1].forms:
            raise WordingError(f"Say which card {quoted(typed(name))} is, as in “without Kh”.")
        for card in cards:
            if len(cards) == 1 and not counts[card]:
                raise WordingError(f"{card.name} is taken out too often. Remove one mention.")
            counts[card] = counts[card] - 1 if len(cards) == 1 else 0


def _named(words: Words) -> list[Words]:
    """Split a list of cards. All three get their suit in “the king, queen and jack of clubs”."""
    names: list[Words] = [()]
    for word in words:
        follows_a_card = names[-1] and "#card" in word.forms & names[-1][-1].forms
        if word.word in _JOINING or follows_a_card:
            names.append(())
        if word.word not in _JOINING | {"all"} and (names[-1] or word.word != "of"):
            names[-1] += (word,)
    suit: Words = ()
    suited = []
    for name in filter(None, reversed(names)):
        is_rank = name[-1].word in ("jack", "queen", "king", "ace") or "#count" in name[-1].forms
        full = name + suit if is_rank and len(name) <= 2 else name
        has_suit = len(full) > 2 and full[-2].word == "of" and "#plural" not in full[-3].forms
        suit = full[-2:] if has_suit else ()
        suited.append(full)
    return suited[::-1]


def _cards(words: Words, scene: Scene = _PACK_SCENE) -> list[Thing]:
    """Give the things that some words describe."""
    try:
        event = only_question(words, scene).event
    except WordingError:
        event = None
    is_counted = len(words) > 1 and "#count" in words[0].forms and words[1].word not in ("of", "or")
    if not isinstance(event, Every) or is_counted:
        raise WordingError(
            f"The desk cannot tell which cards {quoted(typed(words))} are. Write it as in “pack"
            " without Ah Kh” or “pack without face cards”."
        )
    return [thing for thing in scene.things if passes(thing, event.test)]


def matched(bag: Bag, other: Bag) -> tuple[Bag, Bag]:
    """Make two bags spell each word alike. A noun that tells them apart becomes a name."""
    spelling = {w.lower(): w for each in (other, bag) for p in each.parts for w in p.thing.words}
    are_cards = any(part.thing.card for part in bag.parts + other.parts)
    are_thrown = bag.unchanging or other.unchanging

    def renamed(one: Bag, two: Bag) -> Bag:
        tells_apart = one.noun in spelling or one.noun != two.noun != ""
        extra = one.noun if tells_apart and not (are_thrown or are_cards) else ""
        parts = []
        for part in one.parts:
            thing = part.thing
            words = tuple(spelling[word.lower()] for word in thing.words)
            name = " ".join(spelling.get(word.lower(), word) for word in thing.name.split())
            thing = thing if thing.card else replace(thing, name=name, words=words)
            if extra and extra in spelling:
                many = f"{name} {one.nouns}"
                thing = replace(thing, name=f"{name} {extra}", words=(*words, extra), plural=many)
            elif extra:
                thing = replace(thing, words=(*words, extra))
            parts.append(replace(part, thing=thing))
        noun, nouns = ("", "") if extra in spelling else (one.noun, one.nouns)
        return replace(one, parts=tuple(parts), noun=noun, nouns=nouns)

    return renamed(bag, other), renamed(other, bag)
