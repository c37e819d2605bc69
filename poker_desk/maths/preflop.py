"""From two hole cards to the hands and draws that the flop brings, and the hands by the river."""

from dataclasses import dataclass
from enum import StrEnum, auto

import numpy as np
from propcache import cached_property

from poker_desk.maths.cards import SUITS
from poker_desk.maths.chance import Chance, choose
from poker_desk.maths.draws import Draw
from poker_desk.maths.hands import STRAIGHTS, Category
from poker_desk.maths.improvement import Drawing
from poker_desk.maths.multisets import RANK_BITS, Ints, multisets

_RUNS = np.array([sum(1 << rank - 2 for rank in straight) for straight in STRAIGHTS])  # As masks.


class FlopDraw(StrEnum):
    """An unfinished flush or straight. One flop can give both."""

    FLUSH = auto()  # Four of a suit.
    BACKDOOR_FLUSH = auto()  # Three of a suit, with a hole card among them.
    OPEN_STRAIGHT = auto()  # No straight yet, and either of two ranks would make one.
    INSIDE_STRAIGHT = auto()  # Only one rank would.


@dataclass(frozen=True)
class DrawChances:
    """How often a draw is `flopped`, and how often it is then `completed` by the river."""

    flopped: Chance
    completed: Chance


class Preflop(Drawing):
    """A drawing hand with no board yet.

    >>> from poker_desk.maths.cards import read_cards
    >>> suited = Preflop(read_cards("Ah Kh"), (), Category.FLUSH)
    >>> suited.on_flop, suited.draws[FlopDraw.FLUSH].flopped
    (Chance(ways=185, total=19600), Chance(ways=2145, total=19600))
    """

    @cached_property
    def flops(self) -> dict[Category, Chance]:
        return self.hands_after(3)

    @property
    def on_flop(self) -> Chance:
        return self.reaching(self.flops)

    @cached_property
    def draws(self) -> dict[FlopDraw, DrawChances]:
        """The draws that can be flopped."""
        counts = {
            FlopDraw.FLUSH: self._flush_draws(short=1),
            **self._straight_draws(),
            FlopDraw.BACKDOOR_FLUSH: self._flush_draws(short=2),
        }
        total, runouts = choose(len(self.unseen), 3), choose(len(self.unseen) - 3, 2)
        return {
            draw: DrawChances(Chance(flops, total), Chance(completed, flops * runouts))
            for draw, (flops, completed) in counts.items()
            if flops
        }

    def _flush_draws(self, short: int) -> tuple[int, int]:
        """Count the flops that leave a flush so many cards short, and the runouts that fill it."""
        flops = completed = 0
        for suit in SUITS:
            held = sum(card.suit == suit for card in self.hole)
            left = 13 - sum(card.suit == suit for card in self.seen)
            flopped = 5 - short - held
            if held and (ways := Draw(len(self.unseen), left, 3).exactly(flopped).ways):
                flops += ways
                completed += (
                    ways * Draw(len(self.unseen) - 3, left - flopped, 2).at_least(short).ways
                )
        return flops, completed

    def _straight_draws(self) -> dict[FlopDraw, tuple[int, int]]:
        """Count the flops of each straight draw, and their runouts that make a straight."""
        left = 4 - np.bincount([card.rank - 2 for card in self.seen], minlength=13)  # [rank]
        flops, runouts = multisets(3), multisets(2)
        ways = flops.ways(left).astype(np.int64)  # [flop]
        held = sum({1 << card.rank - 2 for card in self.hole})
        ranks = (flops.counts > 0) @ RANK_BITS | held  # [flop]
        completing = _is_straight(ranks[:, None] | RANK_BITS).sum(axis=1)  # [flop]
        completing[_is_straight(ranks)] = 0
        then = runouts.ways(np.maximum(left - flops.counts, 0).T)  # [runout, flop]
        made = (then * _is_straight(((runouts.counts > 0) @ RANK_BITS)[:, None] | ranks)).sum(0)
        kinds = {FlopDraw.OPEN_STRAIGHT: completing > 1, FlopDraw.INSIDE_STRAIGHT: completing == 1}
        return {
            draw: (int(ways[these].sum()), int((ways * made)[these].sum()))
            for draw, these in kinds.items()
        }


def _is_straight(masks: Ints) -> np.typing.NDArray[np.bool_]:
    """Whether each mask of ranks holds five in a row."""
    return np.asarray((masks[..., None] & _RUNS == _RUNS).any(axis=-1))
