"""Tells a total from a part, and parts that exclude each other from groups that may overlap."""

from itertools import dropwhile, pairwise

from poker_desk.maths.quoting import quoted
from poker_desk.reading import lexicon
from poker_desk.reading.doubts import Doubts, WordingError, refuse_if
from poker_desk.reading.english import is_adjective, is_plural, singular, table
from poker_desk.reading.facts import Entry, Gives, Size

_HOLDERS = lexicon.CONTAINERS - {"cup", "bowl", "hat", "bottle", "pot"} | table(
    "class team group set row"
)
_USERS = table("customer driver guest passenger visitor")  # They use what is counted.
_BROAD = lexicon.GENERAL_NOUNS | lexicon.PEOPLE | lexicon.GROUPS | lexicon.SIDES
_WHOLES = lexicon.GROUPS | lexicon.CONTAINERS | lexicon.SIDES
_TOTAL_FIRST = "Start with the total, as in “20 bulbs: 4 faulty”."


def _is_same_count(one: Entry, other: Entry) -> bool:
    """Whether two entries have one size and one noun."""
    return one.size == other.size and one.singulars[-1:] == other.singulars[-1:]


def _counts_a_noun(entry: Entry) -> bool:
    """Whether an entry is like “4 pens”, and not like “4 red” or “4 are pens”."""
    has_noun = any(map(is_plural, entry.name[-1:]))
    return entry.gives == Gives.COUNT and entry.among is None and has_noun


def with_total_found(
    entries: list[Entry], doubts: Doubts
) -> tuple[Entry | None, list[Entry], list[Entry]]:
    """Part some entries into the total, the parts, and the kinds that were named with no count."""
    kinds = [entry for entry in entries if entry.gives == Gives.KIND]
    listed = [entry for entry in entries if entry.gives not in (Gives.KIND, Gives.TOTAL)]
    totals = [entry for entry in entries if entry.gives == Gives.TOTAL]
    for mention in (entry for entry in entries if entry.gives == Gives.MENTION):
        listed.remove(mention)
        parts = [entry for entry in listed if entry.size != mention.size]
        is_split = all(entry.among is not None for entry in parts) or _adds_up(mention, parts)
        refuse_if((mention.size and not is_split) or mention.sorts not in (0, len(parts)))
        totals.append(mention)
    is_said_twice = len(listed) > 2 and listed[0].size and _is_same_count(*listed[:2])
    if is_said_twice and len(listed[1].name) == 1:
        totals.append(listed.pop(0))  # “There are 20 pens. Of these 20 pens, …”
    singles = [entry for entry in listed if entry.gives == Gives.ONE]
    counted = {word for entry in listed if entry.size for word in entry.singulars}
    if any(counted.intersection(entry.singulars) for entry in singles):
        kinds += [entry for entry in singles if not entry.numbers]  # “Red or blue. 4 are red.”
        listed = [entry for entry in listed if entry not in kinds]
    labels = [entry for entry in singles if entry.numbers]
    if len(labels) == 2 and labels[0].numbers == labels[1].numbers and not labels[1].name:
        listed.remove(labels[1])
    for entry in [each for each in listed if each.gives == Gives.COUNT and each.among is None]:
        others = [other for other in listed if other is not entry]
        is_repeated = any(_is_same_count(total, entry) for total in totals)
        is_open = not any(total.size for total in totals)
        if is_repeated or (is_open and _is_total(entry, others, listed[0] is entry, doubts)):
            totals, listed = [*totals, entry], others
    sizes = {total.size for total in totals if total.size}
    if len(sizes) > 1 or any(size.is_share for size in sizes):
        raise WordingError("A bag has one total, at the start: “12 sweets: 3 lime, 9 plum”.")
    name = next((total.name for total in totals if total.name), ())
    total = Entry(Gives.TOTAL, next(iter(sizes), None), name) if totals else None
    own = {word for entry in totals for word in entry.singulars}
    _check_nouns(listed, own)
    for entry in listed:
        _check_among(entry, listed, own, has_total=bool(sizes))
    return total, listed, kinds


def _check_nouns(listed: list[Entry], own: set[str]) -> None:
    """Refuse a count of boxes, or a noun after a split that is not among the total's `own`."""
    bare = [entry for entry in listed if entry.among is None and len(entry.name) == 1]
    if any(is_plural(entry.name[0]) and entry.singulars[0] in _HOLDERS for entry in bare):
        raise WordingError("Say how many things there are in all, and not how many boxes of them.")
    split = list(dropwhile(lambda entry: entry.among is None, listed))
    for entry in filter(_counts_a_noun, split):
        if own.isdisjoint(entry.singulars) and not _are_alternatives(split[0], entry):
            raise WordingError(
                "It is not clear which counts are among the first. Use “are” for each that is."
            )


def _check_among(entry: Entry, listed: list[Entry], own: set[str], has_total: bool) -> None:
    """Refuse “6 of the seniors are girls”, which splits a part and not the whole."""
    if entry.among is None:
        return
    among = {singular(word) for word in entry.among}
    is_count = not entry.is_share
    is_lone_trait = entry.trait and all(each.gives != Gives.NEITHER for each in listed)
    is_foreign = own and among and not among & (own | _BROAD) and not own & _BROAD
    are_people = (own - lexicon.SIDES) & (_BROAD | lexicon.ANY_PEOPLE | _USERS)
    is_foreign = is_foreign or (own and among & _USERS and not are_people)
    if is_count and (is_foreign or (is_lone_trait and not has_total)):
        raise WordingError(_TOTAL_FIRST)
    others = {word for other in listed if other is not entry for word in other.singulars}
    wholes = {singular(word) for each in listed if each is not entry for word in each.among or ()}
    if entry.gives in (Gives.BOTH, Gives.NEITHER) and not among <= wholes | own | _BROAD:
        raise WordingError("Count “both” and “neither” out of them all.")
    has_several_wholes = len({each.among for each in listed}) > 1
    is_of_a_part = has_several_wholes and (among - own - lexicon.SIDES) & others
    if is_of_a_part and entry.gives != Gives.CHANCE:
        raise WordingError("That splits one part again. List each sort, as in “4 tall boys”.")
    groups = [each.among - _WHOLES for each in listed if each.among and each.gives == Gives.COUNT]
    if not (is_count or own) and any(a and b and not a & b for a, b in pairwise(groups)):
        raise WordingError("Those are shares of different groups. Give the shares of one.")
    is_adrift = not has_total and any(other.among is None for other in listed)
    is_narrower = own and any(map(is_adjective, among - own))
    if is_count and (is_adrift or is_narrower):
        raise WordingError(_TOTAL_FIRST)


def _is_total(entry: Entry, others: list[Entry], is_first: bool, doubts: Doubts) -> bool:
    """Whether “12 counters” is the total in “12 counters, 7 red, 5 blue”. In doubt, it asks."""
    gives = {other.gives for other in others}
    if Gives.COMPARED in gives:
        compared_with = [singular(other.than[0]) for other in others if other.than]
        return is_first and len(entry.name) == 1 and entry.singulars[0] not in compared_with
    if not others or not entry.size or entry.size.is_share or not _counts_a_noun(entry):
        return False
    is_a_sort = entry.numbers or entry.is_denied or entry.singulars[-1] in lexicon.COLOURS
    if is_a_sort or any(_are_alternatives(entry, other) for other in others):
        return False
    if is_first and _split_something(others):
        fills_it = others[0].size != entry.size and _adds_up(entry, others)
        return fills_it or not _counts_a_noun(others[0])
    left = entry.size - sum((other.size or Size(len(other.numbers)) for other in others), Size())
    if Gives.REST in gives or (left.count < 0 and left.per_x <= 0):
        return False
    is_sure, is_possible = _names_suggest_total(entry, others, adds_up=left == Size())
    # The last in “3 apples, 2 pears and 5 sweets” may be their sum only by chance.
    if not (_follows_at_once(entry, others) if is_sure else is_first and is_possible):
        return is_sure
    said = quoted(f"{entry.size.count} {' '.join(entry.name)}")
    labels = "Yes, the others are among them", "No, it is one more part"
    return doubts.choose(f"Is {said} the total?", True, False, labels=labels)


def _follows_at_once(entry: Entry, others: list[Entry]) -> bool:
    """Whether no more than “, and” stands between another entry and this one."""
    gaps = (entry.spelling[0].start - e.spelling[-1].end for e in others if e.spelling)
    return bool(entry.spelling) and any(0 < gap <= len(", and ") for gap in gaps)


def _split_something(entries: list[Entry]) -> bool:
    """Whether some entries need a whole: they are shares, labels, a rest or regions of it."""
    gives = {entry.gives for entry in entries}
    if any(entry.among is not None or entry.is_share for entry in entries):
        return True
    has_regions = len(entries) > 2 and not gives.isdisjoint({Gives.BOTH, Gives.NEITHER})
    return has_regions or gives == {Gives.ONE} or (Gives.REST in gives and len(entries) > 1)


def _names_suggest_total(entry: Entry, others: list[Entry], adds_up: bool) -> tuple[bool, bool]:
    """Say whether the others' names are surely sorts of an entry's, and whether they may be."""
    noun = entry.singulars[-1]
    lasts = [other.name[-1].lower() for other in others if other.name]
    heads = set(map(singular, lasts))
    qualities = {head for head in heads if head in {noun, *lexicon.COLOURS} or _is_quality(head)}
    describe = heads == qualities != {"orange"}
    are_nouns = any(is_plural(w) and singular(w) not in {noun, *lexicon.COLOURS} for w in lasts)
    are_sexes = (noun in lexicon.PEOPLE or adds_up) and heads <= lexicon.SEXES
    if are_sexes and not heads <= lexicon.SORTS_OF_PEOPLE.get(noun, heads):
        return False, adds_up  # Men are not among “5 children”, but may be among “5 students”.
    is_general = are_sexes or noun in lexicon.GENERAL_NOUNS | lexicon.SIDES
    is_plain = not any(map(is_adjective, entry.name[:-1]))
    is_everyday = noun in lexicon.EVERYDAY_NOUNS | lexicon.PEOPLE
    if adds_up:
        is_listed_out = is_everyday and len(entry.name) == 1 < len(others) and not are_nouns
        is_sure = describe or is_general or is_listed_out
    else:
        is_sure = describe and is_plain and bool(lasts)
    has_counts = any(other.name and other.size != Size(1) for other in others)
    are_qualities = not are_nouns and (has_counts or not heads.isdisjoint(lexicon.COLOURS))
    may_describe = are_qualities and (is_plain or adds_up or describe)
    may_be_sorts = adds_up and is_everyday and heads.isdisjoint(lexicon.EVERYDAY_NOUNS)
    return is_sure, may_describe or may_be_sorts or is_general or noun == "card"


def _adds_up(entry: Entry, others: list[Entry]) -> bool:
    """Whether the others come to an entry's size, or have a rest that will."""
    sizes = [other.size for other in others if other.size]
    return Gives.REST in {o.gives for o in others} or entry.size == sum(sizes, Size())


def _is_quality(word: str) -> bool:
    """Whether a word can only describe a thing, as “rotten” does, and “toffee” does not."""
    is_opposite = any(word in side for pair in lexicon.OPPOSITES[-1:] for side in pair)
    return is_opposite or (is_adjective(word) and word.endswith(("ed", "ive", "ing", "y")))


def _are_alternatives(one: Entry, other: Entry) -> bool:
    """Whether the other cannot be some of the one, as blue counters are not red counters."""
    first, second = set(one.singulars), set(other.singulars)
    rivals = [*lexicon.FAMILIES[:-1], *(a | b for a, b in lexicon.OPPOSITES)]
    if any(family & first and family & second for family in rivals):
        return True
    return one.singulars[-1:] == other.singulars[-1:] and not first <= second


def are_exclusive(total: Entry | None, listed: list[Entry], kinds: list[Entry], fill: bool) -> bool:
    """Whether the parts of a total are values of one property. They `fill` it if none is left."""
    own = set(total.singulars) if total else set()
    names = [set(entry.singulars) - own for entry in listed if not entry.numbers]
    is_divided = any(e.gives in (Gives.REST, Gives.RATIO, Gives.ONE) or e.is_denied for e in listed)
    are_rivals = any(all(name & family for name in names) for family in lexicon.RIVALS)
    if len(names) < 2 or kinds or is_divided or are_rivals:
        return True
    traits = [entry.trait for entry in listed if entry.trait and entry.gives != Gives.CHANCE]
    if any("be" not in trait[0].forms for trait in traits):  # One who swims may also run.
        return False
    words = set().union(*names)
    if fill:
        return words.isdisjoint(lexicon.SEXES) or all(is_plural(e.name[-1]) for e in listed)
    are_of_things = bool(own) and own.isdisjoint(lexicon.PEOPLE)
    has_quality = words & (lexicon.COLOURS - {"orange"} | lexicon.SEXES)
    are_sorts = are_of_things and not has_quality and not any(map(is_adjective, words))
    return are_sorts or all(len(word) == 1 for word in words)
