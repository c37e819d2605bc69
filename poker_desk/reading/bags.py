"""Makes a bag from all the entries that were given for it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import lcm

from poker_desk.maths.bags.things import Bag, Notation, Part, Thing
from poker_desk.reading import lexicon
from poker_desk.reading.comparisons import with_comparisons_settled
from poker_desk.reading.doubts import Doubts, WordingError
from poker_desk.reading.english import is_plural, plural, singular, table
from poker_desk.reading.facts import Entry, Gives, Size
from poker_desk.reading.naming import Namer, shared_noun, with_nouns_shared
from poker_desk.reading.phrases.numbers import LARGEST_NUMBER
from poker_desk.reading.scene import BOTH, REST
from poker_desk.reading.sentences.entries import MOST_KINDS
from poker_desk.reading.totals import are_exclusive, with_total_found
from poker_desk.reading.words import stem_of, stems_of

Parts = list[tuple[Thing, Size]]
HOW_MANY = "Say how many there are of each, as in “7 red, 5 blue”."
_MISSING = table("absent away")
_REGIONS = Gives.BOTH, Gives.NEITHER


@dataclass(frozen=True)
class Contents:
    """A bag. If its parts `may_overlap`, it holds only for a question about one of them."""

    bag: Bag
    may_overlap: bool = False


def contents_of(entries: Sequence[Entry], doubts: Doubts) -> Contents:
    """Find the total, the parts and their names, and check that they fit together."""
    changes = [entry for entry in entries if entry.gives == Gives.CHANGE]
    total, listed, kinds = with_total_found([e for e in entries if e not in changes], doubts)
    listed = with_comparisons_settled(listed, total)
    _check_style(listed)
    if any(_MISSING.intersection(entry.name) and not entry.is_share for entry in listed):
        doubts.confirm("Can those who are not there still be chosen?", "Yes, count them too")
    if not total and len(listed) == 1 and _is_unsorted(listed[0]):
        raise WordingError("Say what sorts there are, or number them, as in “1 to 12”.")
    nouns = total.name if total and total.name else shared_noun(listed + kinds)
    listed = listed if nouns else with_nouns_shared(listed)
    counted, whole, are_shares = _in_counts(listed, total.size if total else None)
    namer = Namer(nouns, listed)
    named = [entry for entry in counted if entry.gives not in (Gives.REST, *_REGIONS)]
    parts = [(thing, entry.size or Size(1)) for entry in named for thing in namer.things(entry)]
    may_overlap, rest = False, []
    if any(entry.gives in _REGIONS for entry in listed):
        parts = _overlapping(parts, counted, whole)
    else:
        is_full = whole == _sum(parts)
        may_overlap = whole is not None and not are_exclusive(total, listed, kinds, is_full)
        parts += (rest := _rest(parts, counted, kinds, whole, namer, are_shares))
    for change in changes:
        parts = _changed(parts, namer.thing(change), change.size or Size(), are_shares)
    notation = _notation(entries, rest[0][0] if rest and not changes else None)
    return Contents(replace(_bag(parts, nouns, are_shares), notation=notation), may_overlap)


def _notation(entries: Sequence[Entry], rest: Thing | None) -> Notation:
    """Note how the sizes were written."""
    sizes = [entry.size for entry in entries if entry.size]
    symbols = {size.symbol for size in sizes}
    notation = Notation(letter="n" if "n" in symbols and "x" not in symbols else "x", rest=rest)
    if all(size.is_decimal for size in sizes) and sizes:
        return replace(notation, shares="percentages" if "%" in symbols else "decimals")
    return notation


def _is_unsorted(entry: Entry) -> bool:
    """Whether an entry is a bare count such as “12 counters”, with no colour and no numbers."""
    is_count = entry.size is not None and not entry.size.is_share and not entry.numbers
    has_colour = any(word.lower() in lexicon.COLOURS for word in entry.name)
    return is_count and any(map(is_plural, entry.name[-1:])) and not has_colour


def _sum(parts: Parts) -> Size:
    return sum((size for _, size in parts), Size())


def _check_style(entries: list[Entry]) -> None:
    """Refuse a list in which a number could be a count or a label."""
    if not entries:
        raise WordingError(HOW_MANY)
    if any(entry.is_denied for entry in entries) and len(entries) > 2:
        raise WordingError("With “not”, list just two parts, as in “7 red, 5 not red”.")
    if sum(entry.gives == Gives.REST for entry in entries) > 1:
        raise WordingError("“The rest” comes twice. Give one of them a count.")
    singles = [entry for entry in entries if entry.gives == Gives.ONE and not entry.numbers]
    bare = [e for e in entries if e.numbers and not e.name and e.gives == Gives.ONE]
    named = [entry for entry in entries if entry.name and not entry.numbers]
    if (singles and len(singles) < len(entries)) or (bare and (named or len(bare) > 1)):
        raise WordingError("Give each part a count and a name, as in “7 red, 5 blue”.")


def _in_counts(entries: list[Entry], total: Size | None) -> tuple[list[Entry], Size | None, bool]:
    """Give the entries and the total as counts, and say whether those are only proportions."""
    shares = [Fraction(e.size.count) for e in entries if e.size and e.size.is_share]
    if not shares:
        return entries, total, False
    if total is None:
        if any(e.gives != Gives.REST and not e.is_share for e in entries):
            raise WordingError("Use counts or chances, not both. Or start with the total.")
        scale = lcm(*(share.denominator for share in shares))
        if any(e.size and e.size.is_decimal for e in entries):
            scale = lcm(scale, 10 if 10 % scale == 0 else 100)
        if scale > LARGEST_NUMBER:
            raise WordingError("Those chances have too many digits. Round them.")
    else:
        scale = int(total.count)
        if total.per_x or any((share * scale).denominator > 1 for share in shares):
            raise WordingError("That share of the total is not a whole number. Give the count.")
    counts = [
        replace(e, size=Size(int(e.size.count * scale))) if e.size and e.size.is_share else e
        for e in entries
    ]
    return counts, Size(scale), total is None


def _rest(
    parts: Parts,
    entries: list[Entry],
    kinds: list[Entry],
    whole: Size | None,
    namer: Namer,
    are_shares: bool,
) -> Parts:
    """Give what the total leaves over, under its own name, the one kind with no count, or none."""
    rests = [entry for entry in entries if entry.gives == Gives.REST]
    named = {thing for thing, _ in parts} | {namer.thing(entry) for entry in rests}
    uncounted = [entry for entry in kinds if namer.thing(entry) not in named]
    if whole is None:
        if rests or uncounted:
            raise WordingError(
                "“The rest” needs a total, as in “12 sweets: 3 lime, the rest mint”."
            )
        return []
    left = whole - _sum(parts)
    if left.count < 0 and left.per_x <= 0:
        raise WordingError(
            f"The parts come to more than {'100%' if are_shares else 'the total'}. Lower one of"
            " them. If two groups overlap, add how many are in both, as in “6 both”."
        )
    is_labelled = any(e.gives == Gives.ONE and not _is_somebody(e) for e in entries)
    if (rests and rests[0].size not in (None, left)) or (is_labelled and left != Size()):
        raise WordingError("The parts do not come to the total. Check the counts.")
    if uncounted and any(entry.gives == Gives.RATIO for entry in entries):
        raise WordingError("The ratio leaves out some of the sorts. Give a term for each.")
    if not rests and left == Size():
        return []
    denied = [replace(e, is_denied=False) for e in entries if e.is_denied and len(entries) == 1]
    only_kind = uncounted if len(uncounted) == 1 else []
    rest = next(iter(rests + denied + only_kind), Entry(Gives.REST))
    thing = namer.things(replace(rest, gives=Gives.REST))[0]
    sides = {"heads", "tails"} - {own.name for own, _ in parts}
    if thing.name == REST and len(sides) == len(parts) == 1:
        thing = Thing(min(sides), tuple(sides))
    return [(thing, left)]


def _is_somebody(entry: Entry) -> bool:
    """Whether an entry is a proper name, such as “Amy”."""
    return bool(entry.name) and entry.name[0].istitle() and len(entry.name[0]) > 1


def _changed(parts: Parts, thing: Thing, change: Size, are_shares: bool) -> Parts:
    """Put things in, or take them out."""
    alike = [own for own, _ in parts if own == thing or (own.words[:-1] == thing.words != ())]
    is_new = not alike and change.count > 0 and thing.colour and all(t.colour for t, _ in parts)
    if are_shares or not (len(set(alike)) == 1 or is_new):
        raise WordingError("Say what is in the bag after the change, as in “7 red, 5 blue”.")
    return [*parts, (alike[0] if alike else thing, change)]


def _bag(parts: Parts, nouns: tuple[str, ...], are_shares: bool) -> Bag:
    """Add up the parts that are alike, and check the bag against the limits."""
    sizes: dict[Thing, Size] = {}
    for thing, size in parts:
        sizes[thing] = sizes.get(thing, Size()) + size
    many = " ".join(nouns).lower()
    one = " ".join([*nouns[:-1], *map(singular, nouns[-1:])]).lower()
    bag = Bag(
        tuple(Part(thing, int(size.count), size.per_x) for thing, size in sizes.items()),
        one,
        many if not nouns or is_plural(nouns[-1]) else plural(many),
        unchanging=are_shares,
        shares=are_shares,
    )
    if len(sizes) > MOST_KINDS:
        raise WordingError(f"A bag can hold {MOST_KINDS:,} different things at most. Use fewer.")
    if bag.size > LARGEST_NUMBER and not are_shares:
        raise WordingError(f"A bag can hold {LARGEST_NUMBER:,} things at most. Use fewer.")
    if any(part.count < 0 and part.per_x <= 0 for part in bag.parts):
        raise WordingError("That takes out more than there are. Check the counts.")
    if not bag.size and not bag.has_unknown:
        raise WordingError("This bag is empty. Put something in it.")
    return bag


def _verb_of(entry: Entry) -> str:
    """Give the verb of “8 missed both”, or none for one such as “do”, which stands for any."""
    verbs = [word.stem for word in entry.trait[:1] if "#content" in word.forms]
    return next(iter(verbs), "").replace("take", "study")


def _overlapping(parts: Parts, entries: list[Entry], total: Size | None) -> Parts:
    """Give the four regions of a Venn diagram, from two groups and two of the other counts."""
    known = {entry.gives: entry for entry in entries}
    both, neither = (known[g].size if g in known else None for g in _REGIONS)
    if len(parts) != 2 or len(entries) != 2 + bool(both) + bool(neither):
        raise WordingError("“Both” and “neither” need exactly two groups before them.")
    (one, first), (other, second) = parts
    if set(one.words) <= set(other.words) or set(other.words) <= set(one.words):
        raise WordingError("Give the two groups different names.")
    verbs = [_verb_of(entry) for entry in entries]
    is_told_with_verbs = any(entry.trait for entry in entries[:2])
    if is_told_with_verbs and any(verb and {*verbs[:2]} - {""} != {verb} for verb in verbs[2:]):
        raise WordingError("Use one verb for the two groups and for “both” or “neither”.")
    keys = [{stem_of(word.lower()) for word in thing.words} for thing in (one, other)]
    for entry in entries:
        said = stems_of(entry.trait)
        names_both = entry.gives == Gives.BOTH and any(w.word == "and" for w in entry.trait)
        if names_both and not all(key & said for key in keys):
            raise WordingError("“Both” needs the two groups that were counted before it.")
    if total is None and not (both and neither):
        raise WordingError("Start with the total, as in “30 pupils: 18 French, 14 German, 6 both”.")
    overlap = both or first + second + (neither or Size()) - (total or Size())
    outside = total - first - second + overlap if total else neither or Size()
    regions = [
        (Thing(f"only {one.name}", one.words), first - overlap),
        (Thing(f"only {other.name}", other.words), second - overlap),
        (Thing(BOTH, tuple(dict.fromkeys(one.words + other.words))), overlap),
        (Thing("neither"), outside),
    ]
    is_negative = any(size.count < 0 and size.per_x <= 0 for _, size in regions)
    if is_negative or outside != (neither or outside):
        raise WordingError("These counts do not fit together. Check the total and the overlap.")
    # The region that was stated comes first, so that saying it back gives nothing away.
    return regions if both else [*regions[:2], regions[3], regions[2]]
