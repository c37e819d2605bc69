"""Gives counts to parts that are only compared, as in “twice as many red as blue”."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

from poker_desk.reading.doubts import WordingError
from poker_desk.reading.english import singular
from poker_desk.reading.facts import Entry, Gives, Size

_GIVE_COUNTS = "Give each part its count, as in “7 red, 5 blue”."


def with_comparisons_settled(listed: list[Entry], total: Entry | None) -> list[Entry]:
    """Count a part that is compared with another, from the other's count or from what is left."""
    listed = _with_ratios_joined(listed)
    compared = [entry for entry in listed if entry.gives == Gives.COMPARED]
    if not compared:
        return listed
    entry, others = compared[0], [each for each in listed if each not in compared]
    assert entry.size
    times, extra = entry.size.per_x, entry.size.count
    than = {singular(word.lower()) for word in entry.than}
    known = [each for each in others if than <= {*each.singulars} or {*each.singulars} < than]
    sizes = [each.size for each in others if each.size and each.gives != Gives.REST]
    are_fixed = len(sizes) == len(others) and not any(size.per_x for size in sizes)
    if len(compared) > 1 or len(known) > 1 or not are_fixed:
        raise WordingError(_GIVE_COUNTS)
    if known and (base := known[0].size) and not (base.is_share and extra):
        size = replace(base, count=base.count * times + extra)
        return [*others, replace(entry, gives=Gives.COUNT, size=size)]
    whole = total.size if total and total.size else Size(1, is_share=True)
    if (whole.is_share and extra) or any(size.is_share != whole.is_share for size in sizes):
        raise WordingError(_GIVE_COUNTS)
    other = Fraction(whole.count - sum(size.count for size in sizes) - extra, times + 1)
    if other < 0 or (other.denominator > 1 and not whole.is_share):
        raise WordingError("Those counts do not come out as whole numbers. Check them.")
    for name, count in (entry.name, other * times + extra), (entry.than, other):
        size = Size(count, is_share=True) if whole.is_share else Size(int(count))
        others.append(Entry(Gives.COUNT, size, name))
    return others


def _with_ratios_joined(listed: list[Entry]) -> list[Entry]:
    """Make one ratio from two that share a name, such as red to blue and blue to green."""
    if len(listed) != 4 or any(entry.gives != Gives.RATIO for entry in listed):
        return listed
    names = [entry.singulars for entry in listed]
    links = [(one, other) for one, other in product((0, 1), (2, 3)) if names[one] == names[other]]
    if len(links) != 1:
        return listed
    [(one, other)] = links
    new = 3 if other == 2 else 2
    terms = [Fraction(entry.size.count if entry.size else 0) for entry in listed]
    terms = [*terms[:2], terms[new] * terms[one] / terms[other]]
    named = zip((*listed[:2], listed[new]), terms, strict=True)
    return [replace(entry, size=Size(term / sum(terms), is_share=True)) for entry, term in named]
