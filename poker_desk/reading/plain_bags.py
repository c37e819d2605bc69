"""Writes a bag in the desk's own plain words, which read back as the same bag."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby, pairwise

from poker_desk.maths.bags.things import Bag, Part, Thing
from poker_desk.reading.holders import COIN, JOKER, PACK
from poker_desk.reading.plain import CARD_NAMES, digits
from poker_desk.reading.scene import BOTH, REST

_LONGEST_LIST = 9
_MOST_LISTED = 20  # Past it, numbers that come many times are given by their counts.
_MOST_COPIES = 100
_MOST_LETTERS = 60


def wordings_of(bag: Bag) -> Iterator[str]:
    """Give ways to write a bag, from the most natural to the most careful."""
    is_thrown = bag.unchanging and not bag.shares
    device = "a die" if bag.noun == "face" else "a spinner"
    lead = f"{device} with " if is_thrown else ""
    numbers = [part.thing.number for part in bag.parts]
    if any(part.thing.card for part in bag.parts):
        yield from _packs(bag)
    elif bag == COIN:
        yield "a coin"
    elif device == "a die" and numbers == list(range(1, bag.size + 1)):
        yield "a die" if bag.size == 6 else f"a die with {bag.size} sides"
    elif None not in numbers and not bag.shares:
        has_few_numbers = len(numbers) <= _LONGEST_LIST
        if bag.size <= _MOST_LISTED or not has_few_numbers:
            yield (f"{device} numbered " if is_thrown else "") + _numbered(bag, is_thrown)
            yield _numbered(bag, is_bare=True)
        if has_few_numbers:
            yield lead + ", ".join(
                " ".join([str(p.count), *p.thing.words, "numbered", digits(p.thing.number or 0)])
                for p in bag.parts
            )
    else:
        yield from (lead + text for text in _counted(bag, is_thrown))


def _packs(bag: Bag) -> Iterator[str]:
    """Write some packs, with what is missing said by its sorts and then card by card."""
    counts = bag.counts
    packs = max(counts.get(part.thing, 0) for part in PACK.parts)
    gone = [t.thing for t in PACK.parts for _ in range(packs - counts.get(t.thing, 0))]
    said = "a pack" if packs == 1 else f"{packs} packs"
    jokers = f" and {counts[JOKER]} jokers" if JOKER in counts else ""
    left = {word for card in counts for word in card.words}
    sorts = list(dict.fromkeys(f"{w}s" for card in gone for w in card.words[1:] if w not in left))
    cards = [card.words[0] for card in gone]
    for names in (sorts[-1:], sorts, [CARD_NAMES[card] for card in cards], cards):
        yield said + (f" without {', '.join(names)}" if gone else "") + jokers


def _numbered(bag: Bag, is_bare: bool) -> str:
    """Write the numbers of each sort of thing, as a range where they make one."""
    said = []
    for words, group in groupby(bag.parts, key=lambda part: part.thing.words):
        values = [
            part.thing.number or 0 for part in group for _ in range(min(part.count, _MOST_COPIES))
        ]
        steps = {later - earlier for earlier, later in pairwise(values)}
        numbers = list(map(digits, values))
        if len(values) > 2 and steps == {1}:
            numbers = [f"{numbers[0]} to {numbers[-1]}"]
        elif len(values) >= _LONGEST_LIST and len(steps) == 1 and steps != {0}:
            numbers = [*numbers[:3], "...", numbers[-1]]
        owners = "" if is_bare else " ".join([*words, bag.nouns]).strip()
        said.append((f"{owners} numbered " if owners else "") + ", ".join(numbers))
    return ", ".join(said)


def stated_parts(bag: Bag) -> list[Part]:
    """Give the parts. Two groups that overlap are given whole, with the region that was stated."""
    both = next((part for part in bag.parts if part.thing.name == BOTH), None)
    if both is None:
        return list(bag.parts)
    groups = [
        Part(Thing(" ".join(part.thing.words)), part.count + both.count, part.per_x + both.per_x)
        for part in bag.parts[:2]
    ]
    return [*groups, bag.parts[2]]


def share_of(part: Part, bag: Bag) -> str:
    """Write a part's share of a bag, in the form in which it was given."""
    share = Fraction(part.count, bag.size)
    if bag.notation.shares == "percentages":
        return f"{digits(share * 100)}%"
    return digits(share) if bag.notation.shares == "decimals" else str(share)


def name_of(part: Part) -> str:
    """Name a part, in the plural unless there is just one."""
    is_one = (part.count, part.per_x) == (1, 0)
    return part.thing.name if is_one else part.thing.plural or part.thing.name


def _with_share(part: Part, bag: Bag) -> str:
    if part.thing.number is not None and len(bag.parts) <= _LONGEST_LIST:
        return f"{part.thing.name} with probability {share_of(part, bag)}"
    label = "" if part.thing.number is None else "numbered "
    return f"{share_of(part, bag)} {label}{part.thing.name}"


def _counted(bag: Bag, is_thrown: bool) -> Iterator[str]:
    """Write a bag by its shares, its letters, its names or its counts."""
    parts = [part for part in stated_parts(bag) if part.thing.name != REST]
    has_rest = any(part.thing.name == REST for part in bag.parts)
    rest = ", the rest other" if has_rest and len(parts) > 1 else ""
    if bag.shares:
        left = bag.notation.rest
        if left and len(parts) > 1 and not has_rest:
            stated = (_with_share(part, bag) for part in parts if part.thing != left)
            yield f"{', '.join(stated)}, the rest {left.name}"
        yield ", ".join(_with_share(part, bag) for part in parts if part.count) + rest
        return
    are_letters = all(len(part.thing.name) == 1 for part in parts)
    if are_letters and not has_rest and bag.size <= _MOST_LETTERS:
        yield "the alphabet"
        yield f"letters {', '.join(p.thing.name for p in parts for _ in range(p.count))}"
    if all(part.count == 1 for part in parts) and not has_rest:
        yield ", ".join(part.thing.name for part in parts)
    letter, left = bag.notation.letter, bag.notation.rest
    total = size_of(bag.size, sum(part.per_x for part in bag.parts), letter)
    each = {p.thing: f"{size_of(p.count, p.per_x, letter)} {name_of(p)}" for p in parts}
    if left and left in each and not is_thrown:
        given = ", ".join(text for thing, text in each.items() if thing != left)
        yield f"{total} {bag.nouns or 'things'}: {given}, the rest {left.plural or left.name}"
    said = ", ".join(each.values())
    if not has_rest and len(parts) == len(bag.parts):
        yield f"{said} {'' if is_thrown else bag.nouns}".strip()
    for nouns in (bag.nouns, "things"):
        yield f"{total} {nouns or 'things'}: {said}{rest}"


def size_of(fixed: int, per_x: int, letter: str = "x") -> str:
    """Write a count that may have x in it.

    >>> size_of(7, 0), size_of(0, 4), size_of(20, -1), size_of(-3, 1)
    ('7', '4x', '20 − x', 'x − 3')
    """
    unknown = f"{abs(per_x) if abs(per_x) > 1 else ''}{letter}"
    if per_x <= 0:
        return f"{fixed:,} − {unknown}" if per_x else f"{fixed:,}"
    return f"{unknown} {'+' if fixed > 0 else '−'} {abs(fixed):,}" if fixed else unknown
