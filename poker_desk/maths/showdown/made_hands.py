"""What each combo of a range has made on a board, and what it is drawing to."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum, auto
from functools import lru_cache

import numpy as np

from poker_desk.maths.cards import Card
from poker_desk.maths.hands import STRAIGHTS, Category
from poker_desk.maths.multisets import Ints, bits
from poker_desk.maths.showdown.combos import COMBO_BITS, COMBOS, Hole
from poker_desk.maths.strengths import categories, strengths_of


class Pair(StrEnum):
    """The classes below two pair, weakest first."""

    NOTHING = auto()
    UNDERPAIR = auto()
    WEAK_PAIR = auto()
    MIDDLE_PAIR = auto()
    TOP_PAIR = auto()
    OVERPAIR = auto()


class DrawTo(StrEnum):
    FLUSH_DRAW = auto()
    STRAIGHT_DRAW = auto()  # Two ranks would complete it.
    GUTSHOT = auto()
    COMBO_DRAW = auto()
    BACKDOOR_FLUSH_DRAW = auto()


Made = Pair | Category
MADE: tuple[Made, ...] = (*Pair, *(kind for kind in Category if kind >= Category.TWO_PAIR))


def classify(combos: Ints, board: tuple[Card, ...]) -> dict[Made | DrawTo, list[int]]:
    """List the combos in each class. Each is in one class of `MADE`, and in any number of draws."""
    strengths = strengths_of(COMBO_BITS[combos] | bits(board), 2 + len(board))
    alone = strengths_of(np.array(bits(board)), 5) if len(board) == 5 else 0
    ranks = tuple(card.rank for card in board)
    found: dict[Made | DrawTo, list[int]] = {kind: [] for kind in (*MADE, *DrawTo)}
    for combo, strength in zip(combos.tolist(), strengths.tolist(), strict=True):
        hole, category = COMBOS[combo], Category(categories()[strength])
        made = _made((hole[0].rank, hole[1].rank), ranks, category)
        found[Pair.NOTHING if strength == alone else made].append(combo)
        for draw in _draws(hole, board, category) if len(board) < 5 else ():
            found[draw].append(combo)
    return {kind: held for kind, held in found.items() if held}


@lru_cache(512)
def _made(hole: tuple[int, int], board: tuple[int, ...], category: Category) -> Made:
    """Class a hand by what its own two cards add to the board."""
    if category >= Category.STRAIGHT:
        return Pair.NOTHING if 4 in Counter(board).values() else category
    repeated = sorted(rank for rank, cards in Counter(hole + board).items() if cards > 1)
    own = set(repeated[-2:]).intersection(hole)  # A third pair does not play.
    if not own:
        return Pair.NOTHING
    if len(own) == 2 or category is Category.THREE_OF_A_KIND:
        return category
    [pair], shown = own, sorted(set(board), reverse=True)
    if pair >= shown[0]:
        return Pair.TOP_PAIR if pair == shown[0] else Pair.OVERPAIR
    if pair >= shown[1]:
        return Pair.MIDDLE_PAIR
    return Pair.WEAK_PAIR if pair >= shown[-1] else Pair.UNDERPAIR


def _draws(hole: Hole, board: tuple[Card, ...], category: Category) -> Iterator[DrawTo]:
    if category >= Category.FLUSH:
        return
    suits = [card.suit for card in hole + board]
    suited = max(suits.count(card.suit) for card in hole)
    ranks = _completing(frozenset(card.rank for card in hole + board))
    ranks -= _completing(frozenset(card.rank for card in board))
    outs = len(ranks) if category < Category.STRAIGHT else 0
    if suited == 4:
        yield DrawTo.FLUSH_DRAW
    if outs:
        yield DrawTo.STRAIGHT_DRAW if outs > 1 else DrawTo.GUTSHOT
    if suited == 4 and outs:
        yield DrawTo.COMBO_DRAW
    if suited == len(board) == 3:
        yield DrawTo.BACKDOOR_FLUSH_DRAW


@lru_cache(512)
def _completing(ranks: frozenset[int]) -> frozenset[int]:
    """The ranks of which one card would complete a straight."""
    lacking = (straight - ranks for straight in STRAIGHTS)
    return frozenset(rank for gap in lacking if len(gap) == 1 for rank in gap)
