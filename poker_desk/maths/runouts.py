"""Lists and scores the runouts after a flop, which are few enough to take one by one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np

from poker_desk.maths.cards import DECK, SUITS, Card
from poker_desk.maths.multisets import ALL_RANKS, Ints, bits, card_places, multisets, rank_key
from poker_desk.maths.strengths import flush_strengths, rank_strengths

CARD_AT = {bits([card]).bit_length() - 1: card for card in DECK}  # By the place of its bit.


@dataclass(frozen=True, eq=False)
class Runouts:
    """Sets of zero, one or two cards that may be dealt next."""

    size: int
    bits: Ints  # [runout]
    multiset: Ints  # [runout]
    places: Ints  # [runout, card]: the card's bit, from 0 to 51

    def __len__(self) -> int:
        return len(self.bits)

    def cards(self, runout: int) -> tuple[Card, ...]:
        dealt = [CARD_AT[place] for place in self.places[runout].tolist()]
        return tuple(sorted(dealt, key=lambda card: (SUITS.index(card.suit), -card.rank)))

    def strengths(self, hands: Sequence[Sequence[Card]]) -> Ints:
        """[hand, runout]: the best five of the runout and each hand's cards, board included."""
        size = len(hands[0]) + self.size
        keys = np.array([[rank_key(hand)] for hand in hands]) + multisets(self.size).keys
        by_ranks = rank_strengths(size)[multisets(size).find(keys)]  # [hand, multiset]
        strengths = by_ranks.take(self.multiset, axis=1)
        for best, held in zip(strengths, map(bits, hands), strict=True):
            for shift in (0, 13, 26, 39):
                in_suit = held >> shift & ALL_RANKS
                if in_suit.bit_count() + self.size >= 5:
                    flush = flush_strengths()[self.bits >> shift & ALL_RANKS | in_suit]
                    np.maximum(best, flush, out=best)
        return strengths


def runouts(size: int, seen: int) -> Runouts:
    """Every set of so many cards with none of the `seen` bits.

    >>> len(runouts(2, bits(DECK[:7])))
    990
    """
    every = _from_a_full_deck(size)
    free = every.bits & seen == 0
    return Runouts(size, every.bits[free], every.multiset[free], every.places[free])


@cache
def _from_a_full_deck(size: int) -> Runouts:
    dealt = list(combinations(DECK, size))
    keys = np.array([rank_key(cards) for cards in dealt])
    sets = np.array([bits(cards) for cards in dealt])
    return Runouts(size, sets, multisets(size).find(keys), card_places(sets))
