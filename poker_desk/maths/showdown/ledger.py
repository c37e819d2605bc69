"""The first player's draw on a flop or turn: what each next card does, and whether hits win."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import lcm

import numpy as np

from poker_desk.maths.cards import Card
from poker_desk.maths.chance import choose
from poker_desk.maths.hands import Category
from poker_desk.maths.multisets import CARD_OF, Ints
from poker_desk.maths.showdown.showdown import MOST_PLAYERS, Showdown
from poker_desk.maths.strengths import categories

POT = lcm(*range(1, MOST_PLAYERS + 1))  # In so many parts, it divides among any players.


class Result(StrEnum):
    WIN = "win"
    TIE = "tie"
    LOSE = "lose"


_ENDINGS = list(product((True, False), Result))


@dataclass(frozen=True)
class NextCard:
    card: Card
    equity: Fraction  # over the rivers that may follow it
    standing: Result  # if the hands were shown straight after it
    category: Category  # of the first player's hand straight after it


@dataclass(frozen=True)
class Ending:
    """The runouts with one ending."""

    runouts: int
    example: tuple[Card, ...]  # empty if there are none
    best_opposing: tuple[Category, ...]  # weakest first


def next_cards(showdown: Showdown) -> list[NextCard]:
    """What each card that can come next does for the first player.

    >>> cards = next_cards(Showdown.read("Ah Kh", "7s 7d", board="Qh 7h 2c"))
    >>> len(cards), sum(card.standing is Result.WIN for card in cards)
    (45, 8)
    """
    rivers, final = _to_the_river(showdown)
    best = final == final.max(axis=0)  # [player, runout]
    taken = best[0] * (POT // best.sum(axis=0))  # [runout]
    cards, strengths = showdown.deal(1)
    with_card = ((cards[:, None] & rivers != 0) @ taken).tolist()  # [card]
    pots = POT * choose(showdown.unseen - 1, showdown.to_come - 1)
    results, made = list(Result), categories()[strengths[0]].tolist()
    rows = zip(cards.tolist(), with_card, _results(strengths).tolist(), made, strict=True)
    return [
        NextCard(CARD_OF[card], Fraction(part, pots), results[result], Category(hand))
        for card, part, result, hand in rows
    ]


def ledger(showdown: Showdown, goal: Category) -> dict[tuple[bool, Result], Ending]:
    """Every runout, by whether the first player ends with the goal or better, and who wins.

    >>> endings = ledger(Showdown.read("Ah Kh", "7s 7d", board="Qh 7h 2c"), Category.FLUSH)
    >>> endings[True, Result.LOSE].runouts, endings[False, Result.WIN].runouts
    (116, 9)
    """
    dealt, strengths = _to_the_river(showdown)
    # Each is [runout].
    hits = categories()[strengths[0]] >= goal
    opposing = categories()[strengths[1:].max(axis=0)]
    width = len(Category) + 1
    cells = (len(Result) * ~hits + _results(strengths)) * width + opposing
    counts = np.bincount(cells, minlength=len(_ENDINGS) * width).reshape(-1, width).tolist()

    endings = {}
    for row, (ending, by_opposing) in enumerate(zip(_ENDINGS, counts, strict=True)):
        # The example shows the commonest way for it to happen.
        commonest = row * width + by_opposing.index(max(by_opposing))
        example = int(dealt[(cells == commonest).argmax()]) if any(by_opposing) else 0
        endings[ending] = Ending(
            sum(by_opposing),
            example=tuple(card for bit, card in CARD_OF.items() if bit & example),
            best_opposing=tuple(Category(made) for made, n in enumerate(by_opposing) if n),
        )
    return endings


@lru_cache(maxsize=1)  # A receipt wants the same runouts for its next cards and its ledger.
def _to_the_river(showdown: Showdown) -> tuple[Ints, Ints]:
    if not showdown.known or len(showdown.board) not in (3, 4):
        raise ValueError("A draw needs known hands and a flop or turn.")
    return showdown.deal(showdown.to_come)


def _results(strengths: Ints) -> Ints:
    """[runout]: the first player's place in Result."""
    results: Ints = 1 - np.sign(strengths[0] - strengths[1:].max(axis=0))
    return results
