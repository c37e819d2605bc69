"""Known hands: count the runouts that each set of players wins."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from poker_desk.maths.cards import Card
from poker_desk.maths.multisets import Ints, bits
from poker_desk.maths.showdown.outcome import PlayerTally
from poker_desk.maths.showdown.street import Street
from poker_desk.maths.strengths import weighted_deals

_SEATS = np.array([1 << seat for seat in range(9)], np.int16)


def winners(strengths: Ints) -> Ints:
    """[runout]: the best of strengths[player, runout], as a number with a bit for each player."""
    best = strengths == strengths.max(axis=0)
    seats: Ints = (best * _SEATS[: len(strengths), None]).sum(axis=0, dtype=np.int16)
    return seats


def runouts_by_winners(hands: Sequence[Sequence[Card]], street: Street) -> Ints:
    """[set of winners]: how many runouts exactly those players win or share.

    The hands' own cards must be among those gone from the street.
    """
    held = np.array([bits((*hand, *street.board)) for hand in hands])
    counts = np.zeros(1 << len(hands), np.int64)
    for strengths, ways in weighted_deals(held, street.seen, street.to_come):
        np.add.at(counts, winners(strengths), ways)
    return counts


def tally(runouts_won: Ints, seat: int) -> PlayerTally:
    """One player's part in runouts_won[set of winners]."""
    counts, by_sharers = runouts_won.tolist(), Counter[int]()
    for seats, count in enumerate(counts):
        if count and seats >> seat & 1:
            by_sharers[seats.bit_count()] += count
    return PlayerTally(by_sharers.pop(1, 0), dict(sorted(by_sharers.items())), sum(counts))
