"""Every deal and every part of a deal, with the suits' names forgotten.

A set of cards is an integer with 13 bits for each suit. Its pattern is the same set with the
suits sorted, so sets that differ only by renaming suits have one pattern.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from poker_desk.maths.cards import RANKS, SUITS, Card
from poker_desk.maths.multisets import Ints, bits, suits_of

# Bit 4 of a hold keeps the deal's first card, and bit 0 its last.
HOLDS = range(32)
KEEP_ALL = HOLDS[-1]


def kept_places(hold: int) -> list[int]:
    """The places in a deal of the cards that a hold keeps.

    >>> kept_places(0b11001)
    [0, 1, 4]
    """
    return [place for place in range(5) if hold >> (4 - place) & 1]


def pattern_of(sets: Ints) -> Ints:
    suits = list(suits_of(sets).astype(np.int16))
    for a, b in ((0, 1), (2, 3), (0, 2), (1, 3), (1, 2)):  # These five swaps sort any four things.
        suits[a], suits[b] = np.maximum(suits[a], suits[b]), np.minimum(suits[a], suits[b])
    patterns = np.zeros_like(sets)
    for suit, ranks in enumerate(suits):
        patterns |= ranks.astype(np.int64) << (13 * suit)
    return patterns


@dataclass(frozen=True)
class Patterns:
    """The 134,459 patterns of five cards (deals) and the 18,370 of fewer (parts)."""

    deals: Ints  # [deal]
    deal_weights: Ints  # [deal] how many hands have the pattern
    parts: Ints  # [part], sorted
    part_weights: Ints  # [part] how many sets have the pattern
    held: NDArray[np.int16]  # [hold, deal] the part kept by each hold but KEEP_ALL

    def find_parts(self, sets: Ints) -> Ints:
        return np.searchsorted(self.parts, pattern_of(sets))


@cache
def all_patterns() -> Patterns:
    """List the patterns, once, for every game to share."""
    by_size = [np.zeros(1, np.int64)]
    for _ in range(5):
        by_size.append(_with_one_more_card(by_size[-1]))
    deals = by_size.pop()
    parts = np.sort(np.concatenate(by_size))
    cards = _cards_of(deals)
    held = np.empty((KEEP_ALL, len(deals)), np.int16)
    patterns = Patterns(deals, _weights(deals), parts, _weights(parts), held)
    for hold in range(KEEP_ALL):
        held[hold] = patterns.find_parts(cards[kept_places(hold)].sum(axis=0))
    return patterns


def _with_one_more_card(patterns: Ints) -> Ints:
    cards = [1 << bit for bit in range(4 * 13)]
    grown = np.concatenate([pattern_of(patterns[patterns & card == 0] | card) for card in cards])
    grown.sort()
    return grown[np.diff(grown, prepend=0) > 0]


def _weights(patterns: Ints) -> Ints:
    """How many sets have each pattern: 24 namings of the suits, less swaps of suits alike."""
    suits = suits_of(patterns)
    weights = np.full_like(patterns, 24)
    for suit in range(4):
        weights //= sum(suits[suit] == other for other in suits[: suit + 1])
    return weights


def _cards_of(deals: Ints) -> Ints:
    """[place, deal]: each card as a set of its own, by falling rank and then by suit."""
    in_order = np.array([bits([Card(rank, suit)]) for rank in reversed(RANKS) for suit in SUITS])
    holds = np.array([deals & card != 0 for card in in_order])  # [card, deal]
    return np.ascontiguousarray(in_order[np.nonzero(holds.T)[1]].reshape(-1, 5).T)
