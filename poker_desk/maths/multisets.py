"""Cards with their suits forgotten, so that a few thousand cases stand for millions.

In arrays a rank is a number from 0 (the two) to 12 (the ace). A *multiset* says how many cards
of each rank there are. Its *key* is the sum of 5 ** rank over its cards, so joining two multisets
adds their keys. The ranks held in one suit are a *mask*: 13 bits, one for each rank. A *set* of
cards is one number, made by `bits`.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray
from propcache import cached_property

from poker_desk.maths.cards import DECK, SUITS, Card
from poker_desk.maths.chance import choose

Ints = NDArray[np.signedinteger[Any]]

RANK_KEYS: Ints = 5 ** np.arange(13, dtype=np.int64)
RANK_BITS: Ints = 1 << np.arange(13, dtype=np.int64)
ALL_RANKS = (1 << 13) - 1
MASK_KEYS: Ints = (np.arange(1 << 13)[:, None] & RANK_BITS > 0) @ RANK_KEYS  # [mask]: its key

# [cards taken, cards left] of one rank
_CHOOSE = np.array([[choose(left, taken) for left in range(5)] for taken in range(5)], np.int16)


def bits(cards: Iterable[Card]) -> int:
    """Some cards as one number: the masks of the four suits, side by side."""
    return sum(1 << (13 * SUITS.index(card.suit) + card.rank - 2) for card in cards)


CARD_OF = {bits([card]): card for card in DECK}


def runouts(size: int, seen: int) -> Ints:
    """[runout]: every set of up to two cards with none that is `seen`, in the order of the deck.

    >>> len(runouts(2, bits(DECK[:7])))
    990
    """
    every = _from_a_full_deck(size)
    free: Ints = every[every & seen == 0]
    return free


@cache
def _from_a_full_deck(size: int) -> Ints:
    return np.array([bits(cards) for cards in combinations(DECK, size)])


def suits_of(sets: Ints) -> Ints:
    """[suit, ...]: the mask that each set of cards has in each suit."""
    return np.array([sets >> 13 * suit & ALL_RANKS for suit in range(4)])


def rank_keys(sets: Ints) -> Ints:
    """[...]: the key of each set's multiset."""
    keys: Ints = MASK_KEYS[suits_of(sets)].sum(axis=0)
    return keys


@dataclass(frozen=True, eq=False)
class Multisets:
    """Every multiset of one size, in order of key."""

    size: int
    keys: Ints  # [multiset]

    @cached_property
    def counts(self) -> Ints:
        """[multiset, rank]: how many cards of the rank it holds."""
        return self.keys[:, None] // RANK_KEYS % 5

    def find(self, keys: Ints) -> Ints:
        """The place of each key in this list.

        Five cards of a rank have no place and get an arbitrary one. That does no harm, because
        there are no ways to deal them.
        """
        return np.minimum(self.keys.searchsorted(keys), len(self.keys) - 1)

    def ways(self, left: Ints) -> Ints:
        """[multiset, ...]: the ways to deal it when left[rank, ...] cards of each rank remain.

        That is the product, over its ranks, of C(cards left, cards taken).

        >>> int(multisets(2).ways(np.full(13, 4)).sum())
        1326
        """
        factors = _CHOOSE.take(left, axis=1).reshape(5 * 13, *left.shape[1:])
        ways: Ints = factors.take(self._factors[0], axis=0)
        for factor in self._factors[1:]:
            ways *= factors.take(factor, axis=0)
        return ways

    @cached_property
    def _factors(self) -> Ints:
        """[factor, multiset]: where `ways` finds each factor. A rank not held is just 1."""
        held_first = np.sort(13 * self.counts + np.arange(13), axis=1)[:, ::-1]
        return np.ascontiguousarray(held_first[:, : max(self.size, 1)].T)


@cache
def multisets(size: int) -> Multisets:
    """List every multiset of so many cards.

    >>> [len(multisets(size).keys) for size in (0, 1, 2, 5)]
    [1, 13, 91, 6175]
    """
    if size == 0:
        return Multisets(0, np.zeros(1, np.int64))
    smaller = multisets(size - 1)
    one_more = smaller.keys[:, None] + RANK_KEYS  # [smaller multiset, rank]
    return Multisets(size, np.unique(one_more[smaller.counts < 4]))


@cache
def suit_masks(size: int) -> Ints:
    """[mask]: every way to hold so many cards of one suit.

    >>> len(suit_masks(5))
    1287
    """
    return np.array([sum(bits) for bits in combinations(RANK_BITS.tolist(), size)])


@cache
def joined(suited: int, others: int) -> Ints:
    """[mask, multiset]: the larger multiset that some cards of a suit make with some others."""
    keys = MASK_KEYS[suit_masks(suited), None] + multisets(others).keys
    return multisets(suited + others).find(keys)
