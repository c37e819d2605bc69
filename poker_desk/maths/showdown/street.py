"""The board so far, and the cards that can still come, seen by rank and by suit."""

from dataclasses import dataclass

import numpy as np
from propcache import cached_property

from poker_desk.maths.cards import Card
from poker_desk.maths.chance import choose
from poker_desk.maths.multisets import (
    ALL_RANKS,
    RANK_BITS,
    Ints,
    bits,
    multisets,
    rank_keys,
    suit_masks,
    suits_of,
)
from poker_desk.maths.showdown.combos import COMBO_BITS, COMBO_RANKS
from poker_desk.maths.showdown.ranges import Player, weights_of
from poker_desk.maths.strengths import flush_strengths, holdem_strengths


@dataclass(frozen=True)
class Street:
    board: tuple[Card, ...]
    gone: tuple[Card, ...]  # other cards that cannot come

    @property
    def to_come(self) -> int:
        return 5 - len(self.board)

    @cached_property
    def seen(self) -> int:
        return bits(self.board + self.gone)

    def boards(self, players: int = 2) -> int:
        """Count the runouts that are left once so many more hands are dealt."""
        return choose(52 - self.seen.bit_count() - 2 * players, self.to_come)

    def count_live(self, player: Player) -> int:
        """Count a player's combos that have no card that has been seen."""
        return int(np.count_nonzero(weights_of(player)[COMBO_BITS & self.seen == 0]))

    @cached_property
    def free(self) -> Ints:
        """[suit, rank]: 1 if the card can still come, else 0."""
        return 1 - (np.int64(self.seen) >> np.arange(52) & 1).reshape(4, 13)

    def free_masks(self, suit: int, size: int) -> Ints:
        """The places in suit_masks(size) of the sets of cards that can still come in a suit."""
        return np.flatnonzero(suit_masks(size) & ~(self.free[suit] @ RANK_BITS) == 0)

    def strengths(self, combos: Ints, dealt: Ints) -> Ints:
        """[runout, combo]: strength after a flop, or 0 where the runout needs the combo's card."""
        held, boards = COMBO_BITS[combos], dealt | bits(self.board)
        strengths: Ints = holdem_strengths().T[multisets(5).find(rank_keys(boards))]
        strengths = strengths.take(COMBO_RANKS[combos], axis=1)
        for suit, masks in enumerate(suits_of(boards)):  # [runout]
            if len(rows := np.flatnonzero(np.bitwise_count(masks) >= 3)):
                few = np.flatnonzero(np.bincount(masks[rows]) > 0)  # Many runouts share a mask.
                flush = flush_strengths().take(few[:, None] | held >> 13 * suit & ALL_RANKS)
                strengths[rows] = np.maximum(strengths[rows], flush[few.searchsorted(masks[rows])])
        strengths *= dealt[:, None] & held == 0
        return strengths
