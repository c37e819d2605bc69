"""The 1,326 pairs of hole cards, called combos, and the 169 squares that group them."""

from itertools import combinations

import numpy as np

from poker_desk.maths.cards import DECK, RANK_LETTERS, RANKS, Card
from poker_desk.maths.multisets import Ints, bits, multisets, rank_keys

Hole = tuple[Card, Card]


def square_name(first: int, second: int, *, suited: bool) -> str:
    """The name of the square for two ranks.

    >>> square_name(13, 14, suited=True), square_name(7, 7, suited=False)
    ('AKs', '77')
    """
    ranks = RANK_LETTERS[max(first, second)] + RANK_LETTERS[min(first, second)]
    return ranks if first == second else ranks + ("s" if suited else "o")


# The usual chart, row by row: pairs on the diagonal, suited above it and offsuit below.
SQUARES = tuple(
    square_name(row, column, suited=row > column)
    for row in reversed(RANKS)
    for column in reversed(RANKS)
)

COMBOS: tuple[Hole, ...] = tuple(combinations(sorted(DECK, key=lambda card: -card.rank), 2))
NUMBER_OF_COMBO = {frozenset(combo): number for number, combo in enumerate(COMBOS)}

_SQUARE_OF_COMBO = [square_name(a.rank, b.rank, suited=a.suit == b.suit) for a, b in COMBOS]

# [combo]: its cards, its place in SQUARES, and its place among the 91 multisets of two cards.
COMBO_BITS: Ints = np.array([bits(combo) for combo in COMBOS], np.int64)
COMBO_SQUARES: Ints = np.array([SQUARES.index(square) for square in _SQUARE_OF_COMBO])
COMBO_RANKS: Ints = multisets(2).find(rank_keys(COMBO_BITS))
# [first or second card, combo]: the card's bit, from 0 to 51.
COMBO_CARDS: Ints = np.nonzero(COMBO_BITS[:, None] >> np.arange(52) & 1)[1].reshape(-1, 2).T.copy()

COMBOS_OF_SQUARE = {
    square: np.flatnonzero(n == COMBO_SQUARES).tolist() for n, square in enumerate(SQUARES)
}
