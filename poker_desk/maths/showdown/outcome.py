"""What a showdown comes to."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from poker_desk.maths.cards import Card
from poker_desk.maths.multisets import Ints
from poker_desk.maths.showdown.combos import COMBO_SQUARES, SQUARES
from poker_desk.maths.showdown.ranges import Range, weights_of

# Runouts are whole numbers until a range has weights.
Count = int | Fraction


def whole_if_can(count: Fraction) -> Count:
    return count.numerator if count.denominator == 1 else count


@dataclass(frozen=True, slots=True)
class PlayerTally:
    """One player's runouts: those won alone, those shared, and all of them.

    >>> tally = PlayerTally(wins=4, splits={2: 3, 3: 3}, total=20)
    >>> tally.win, tally.tie, tally.equity
    (Fraction(1, 5), Fraction(3, 10), Fraction(13, 40))
    """

    wins: Count
    splits: dict[int, Count]  # by how many players share the pot
    total: Count

    @property
    def ties(self) -> Count:
        return sum(self.splits.values())

    @property
    def losses(self) -> Count:
        return self.total - self.wins - self.ties

    @property
    def pots(self) -> Count:
        """A whole pot for each win, and a part of one for each tie."""
        return self.wins + sum(Fraction(ties, players) for players, ties in self.splits.items())

    @property
    def win(self) -> Fraction:
        return Fraction(self.wins, self.total)

    @property
    def tie(self) -> Fraction:
        return Fraction(self.ties, self.total)

    @property
    def equity(self) -> Fraction:
        return Fraction(self.pots, self.total)


class Square(NamedTuple):
    """One square of a range's chart, such as AKs."""

    named: int  # combos that the range names
    live: int  # those that share no card with the board, the exposed cards or every opposing combo
    taken: int  # the parts of a pot that the range's player takes with them, by weight
    played: int  # all the parts

    @property
    def equity(self) -> Fraction | None:
        return Fraction(self.taken, self.played) if self.live else None


def chart(
    hands: Range, combos: Ints, taken: NDArray[Any], played: NDArray[Any]
) -> dict[str, Square]:
    """Sum what some of a range's combos have taken and played into the squares that it names."""
    named = np.bincount(COMBO_SQUARES[weights_of(hands) > 0], minlength=len(SQUARES)).tolist()
    live, won, total = ([0] * len(SQUARES) for _ in range(3))  # The sums may pass 64 bits.
    columns = COMBO_SQUARES[combos].tolist(), taken.tolist(), played.tolist()
    for square, part, whole in zip(*columns, strict=True):
        live[square] += whole > 0
        won[square] += part
        total[square] += whole
    return {
        name: Square(named[n], live[n], won[n], total[n])
        for n, name in enumerate(SQUARES)
        if named[n]
    }


@dataclass(frozen=True, slots=True)
class ShowdownOutcome:
    """The counts of a whole showdown. Each tuple has an entry for each player, in order."""

    tallies: tuple[PlayerTally, ...]
    hands: tuple[int, ...]  # combos that the board and exposed cards leave
    matchups: int  # sets of hands that share no card
    boards: int  # runouts for one matchup
    charts: dict[int, dict[str, Square]] = field(default_factory=dict)  # by seat, for ranges
    # The first player's, after each card that can come next. It is found only for ranges.
    equity_after: dict[Card, Fraction] = field(default_factory=dict)

    @property
    def equities(self) -> tuple[Fraction, ...]:
        return tuple(tally.equity for tally in self.tallies)
