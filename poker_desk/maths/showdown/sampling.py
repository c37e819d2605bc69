"""Deals showdowns from a seed: a simulation, for those that cannot be counted exactly."""

from fractions import Fraction
from math import sqrt

import numpy as np

from poker_desk.maths.multisets import Ints, bits
from poker_desk.maths.showdown.combos import COMBO_BITS
from poker_desk.maths.showdown.known import tally, winners
from poker_desk.maths.showdown.outcome import PlayerTally
from poker_desk.maths.showdown.ranges import live_weights
from poker_desk.maths.showdown.showdown import Showdown
from poker_desk.maths.shuffles import Shuffler
from poker_desk.maths.strengths import strengths_of

TRIES, ROUNDS = 10_000, 20  # Hands are picked so many times at once, and at most so often.
_FINE = 2**31  # Picks are made from so many equal parts of a range's weight.
_Z = 1.96  # The normal distribution has 95% within so many standard deviations.


def deal(showdown: Showdown, seed: int, deals: int) -> tuple[PlayerTally, ...]:
    """Tally some random deals. There are fewer if the ranges seldom fit together, or even none."""
    combos = _pick_hands(showdown, Shuffler("hands", seed), deals)  # [player, deal]
    held = COMBO_BITS[combos]
    gone = held.sum(axis=0) | showdown.street.seen  # [deal]
    # The cards to come are the free ones that draw the lowest numbers.
    drawn = Shuffler("boards", seed).many_below(_FINE, 52 * len(gone)).reshape(-1, 52)
    drawn[gone[:, None] >> np.arange(52) & 1 == 1] = _FINE
    to_come = drawn.argsort(kind="stable")[:, : showdown.to_come]  # [deal, card]

    seven = held | (1 << to_come).sum(axis=1) | bits(showdown.board)
    counts = np.bincount(winners(strengths_of(seven, 7)))
    return tuple(tally(counts, seat) for seat in range(len(combos)))


def _pick_hands(showdown: Showdown, shuffler: Shuffler, deals: int) -> Ints:
    """[player, deal]: combos picked by weight.

    A deal that needs a card twice is dropped whole. Picking again for one player would favour the
    hands of those before them.
    """
    so_far = live_weights(showdown.players, showdown.street.seen).cumsum(axis=1)
    kept = np.empty((len(so_far), 0), np.intp)
    for _ in range(ROUNDS):
        picks = shuffler.many_below(_FINE, len(so_far) * TRIES).reshape(len(so_far), -1)
        picks = picks * so_far[:, -1:] // _FINE
        combos = np.array(
            [row.searchsorted(at, "right") for row, at in zip(so_far, picks, strict=True)]
        )
        fits = np.bitwise_count(np.bitwise_or.reduce(COMBO_BITS[combos])) == 2 * len(combos)
        kept = np.hstack([kept, combos[:, fits]])
        if kept.shape[1] >= deals:
            break
    return kept[:, :deals]


def interval(dealt: PlayerTally) -> tuple[Fraction, Fraction]:
    """Wilson's 95% interval for the true equity. Split pots only make it wider than it need be.

    >>> [round(float(end), 3) for end in interval(PlayerTally(50, {}, 100))]
    [0.404, 0.596]
    """
    share, deals = float(dealt.equity), int(dealt.total)
    middle = share * deals + _Z**2 / 2
    reach = _Z * sqrt(deals * share * (1 - share) + _Z**2 / 4)
    low, high = (Fraction((middle + side) / (deals + _Z**2)) for side in (-reach, reach))
    return low if share else Fraction(0), high if share < 1 else Fraction(1)
