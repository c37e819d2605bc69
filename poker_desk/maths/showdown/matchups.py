"""Two ranges with no board: count the boards on which each combo of one beats each of the other.

The count is made by ranks alone and then corrected once for each suit.
docs/building/showdowns.md explains the method.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from poker_desk.maths.multisets import (
    ALL_RANKS,
    RANK_BITS,
    Ints,
    joined,
    multisets,
    suit_masks,
)
from poker_desk.maths.showdown.combos import COMBO_BITS, COMBO_RANKS
from poker_desk.maths.showdown.street import Street
from poker_desk.maths.strengths import flush_strengths, holdem_strengths

# Comparisons made in one step: enough to keep NumPy busy, few enough to stay in the CPU's cache.
_BATCH = 500_000

# Ways to compare two strengths: greater for a win, and less for a loss.
_Tests = tuple[np.ufunc, ...]
_REVERSED: dict[np.ufunc, np.ufunc] = {np.greater: np.less, np.less: np.greater}


@dataclass(frozen=True, eq=False)
class _Views:
    """Combos as one suit sees them: their two ranks, and which of them are in that suit."""

    ranks: Ints  # [view]: a place among the 91 multisets of two cards
    in_suit: Ints  # [view]: a mask

    def __len__(self) -> int:
        return len(self.ranks)

    def __getitem__(self, part: slice) -> "_Views":
        return _Views(self.ranks[part], self.in_suit[part])

    def holding(self, cards: int) -> int:
        """How many views hold at least so many cards of the suit. They come first."""
        return int(np.count_nonzero(np.bitwise_count(self.in_suit) >= cards))

    @property
    def off_suit(self) -> Ints:
        """[rank, view]: its cards in the other suits."""
        return multisets(2).counts[self.ranks].T - (RANK_BITS[:, None] & self.in_suit > 0)


def count_wins(first: Ints, second: Ints, street: Street) -> tuple[Ints, Ints]:
    """Two of [first combo, second combo]: the runouts that the first wins, and that it loses.

    Both are 0 where the combos share a card.
    """
    # When a range faces itself, its losses are its wins seen from the other side.
    mirrored = np.array_equal(first, second)
    tests = (np.greater,) if mirrored else (np.greater, np.less)

    (views1, place1), (views2, place2) = _views(first, None), _views(second, None)
    counts = _by_ranks(views1, views2, street, tests)[:, place1].take(place2, axis=2)

    for suits in _alike_suits(first, second, street):
        correction = None
        for suit in suits:
            (views1, place1), (views2, place2) = _views(first, suit), _views(second, suit)
            if correction is None:
                correction = _correction(views1, views2, street, suit, tests)
            counts += correction[:, place1].take(place2, axis=2)

    counts *= COMBO_BITS[first, None] & COMBO_BITS[second] == 0
    return counts[0], counts[0].T if mirrored else counts[1]


def work(first: Ints, second: Ints, street: Street) -> int:
    """About how many comparisons of two strengths count_wins would make, without making them."""
    sizes = [len(_views(combos, None)[0]) for combos in (first, second)]
    # Weighing a multiset, or scoring a view, costs about as much as this many comparisons.
    weighing, scoring = 24, 12
    total = weighing * sizes[0] * sizes[1] * len(multisets(5).keys)
    for suit, *_ in _alike_suits(first, second, street):
        views1, views2 = _views(first, suit)[0], _views(second, suit)[0]
        for suited, rows, columns in _blocks(views1, views2):
            others = multisets(5 - suited)
            patterns = len(street.free_masks(suit, suited)) * len(others.keys)
            height, width = len(views1[rows]), len(views2[columns])
            total += patterns * (4 * height * width + scoring * (height + width))
    return total


def _views(combos: Ints, suit: int | None) -> tuple[_Views, Ints]:
    """The different views of some combos, those with most of the suit first, and each one's place.

    With no suit, only ranks tell combos apart.
    """
    in_suit = 0 * combos if suit is None else COMBO_BITS[combos] >> 13 * suit & ALL_RANKS
    off_suit = 2 - np.bitwise_count(in_suit).astype(np.int64)
    keys, place = np.unique(off_suit << 20 | COMBO_RANKS[combos] << 13 | in_suit, False, True)
    return _Views(keys >> 13 & 127, keys & ALL_RANKS), place


def _alike_suits(first: Ints, second: Ints, street: Street) -> list[list[int]]:
    """The suits, grouped where one correction will do for several."""
    groups: dict[tuple[object, ...], list[int]] = {}
    for suit in range(4):
        views = [_views(combos, suit)[0] for combos in (first, second)]
        held = [(view.ranks.tobytes(), view.in_suit.tobytes()) for view in views]
        groups.setdefault((street.free[suit].tobytes(), *held), []).append(suit)
    return list(groups.values())


def _by_ranks(first: _Views, second: _Views, street: Street, tests: _Tests) -> Ints:
    """[test, first view, second view]: the runouts that would pass if there were no flushes."""
    strengths1, strengths2 = holdem_strengths()[first.ranks].T, holdem_strengths()[second.ranks].T
    left = _left(street.free.sum(axis=0), first, second)
    counts = np.empty((len(tests), len(first), len(second)), np.int32)
    for rows in _batches(len(first), len(strengths2) * len(second)):
        ways = multisets(5).ways(left[:, rows])  # [multiset, first, second]
        for test, count in zip(tests, counts, strict=True):
            passed = test(strengths1[:, rows, None], strengths2[:, None, :])
            count[rows] = (ways * passed).sum(axis=0, dtype=np.int32)
    return counts


def _correction(first: _Views, second: _Views, street: Street, suit: int, tests: _Tests) -> Ints:
    """[test, first view, second view]: the runouts that flushes in one suit add or take away."""
    correction = np.zeros((len(tests), len(first), len(second)), np.int32)
    left = _left(street.free.sum(axis=0) - street.free[suit], first, second)
    for suited, rows, columns in _blocks(first, second):
        ways = multisets(5 - suited).ways(left[:, rows, columns])
        each = len(street.free_masks(suit, suited)) * (len(first[rows]) + len(second[columns]))
        batches = list(_batches(len(ways), each))
        for others, (plain1, best1), (plain2, best2) in zip(
            batches,
            _strengths(first[rows], street, suit, suited, batches),
            _strengths(second[columns], street, suit, suited, batches),
            strict=True,
        ):
            for test, count in zip(tests, correction, strict=True):
                gained = _count(test, best1, best2) - _count(test, plain1, plain2)
                count[rows, columns] += (gained * ways[others]).sum(axis=0, dtype=np.int32)
    return correction


def _blocks(first: _Views, second: _Views) -> Iterator[tuple[int, slice, slice]]:
    """For each number of cards to come in the suit, the pairs of views in which one has a flush."""
    for suited in range(6):
        flushes1, flushes2 = first.holding(5 - suited), second.holding(5 - suited)
        if flushes1:
            yield suited, slice(flushes1), slice(None)
        if flushes2 and flushes1 < len(first):
            yield suited, slice(flushes1, None), slice(flushes2)


def _left(free: Ints, first: _Views, second: _Views) -> Ints:
    """[rank, first view, second view]: the `free` cards that neither holds off the suit."""
    after_first = (free[:, None] - first.off_suit).astype(np.int8)
    left: Ints = after_first[:, :, None] - second.off_suit.astype(np.int8)[:, None, :]
    return left.clip(min=0)


def _strengths(
    views: _Views, street: Street, suit: int, suited: int, batches: list[slice]
) -> Iterator[tuple[Ints, Ints]]:
    """For each batch of other cards, two of [mask, other cards, view]: without flushes and with.

    Both strengths are 0 where the mask needs the view's own card, so that it corrects nothing.
    """
    places = street.free_masks(suit, suited)
    masks = suit_masks(suited)[places, None, None]
    multiset = joined(suited, 5 - suited)[places]  # [mask, other cards]
    by_ranks = np.ascontiguousarray(holdem_strengths()[views.ranks].T)
    possible = (masks & views.in_suit == 0).astype(np.int16)
    flush = flush_strengths()[masks | views.in_suit] * possible
    for others in batches:
        plain = by_ranks.take(multiset[:, others], axis=0)
        plain *= possible
        yield plain, np.maximum(plain, flush)


def _count(test: np.ufunc, first: Ints, second: Ints) -> Ints:
    """[other cards, i, j]: the masks where first[mask, other cards, i] and second[..., j] pass."""
    masks, others, height = first.shape
    width = second.shape[2]
    if height > width:  # NumPy is quickest with the longer axis last.
        return _count(_REVERSED[test], second, first).transpose(0, 2, 1)
    counts = np.zeros((others, height, width), np.int16)
    for some in _batches(others, min(masks, 255) * height * width):
        for part in _batches(masks, counts[some].size, most=255):  # so that a byte holds the sum
            passed = test(first[part, some, :, None], second[part, some, None, :])
            counts[some] += passed.view(np.uint8).sum(axis=0, dtype=np.uint8)
    return counts


def _batches(things: int, each: int, most: int = _BATCH) -> Iterator[slice]:
    step = min(most, max(1, _BATCH // max(each, 1)))
    return (slice(start, start + step) for start in range(0, things, step))
