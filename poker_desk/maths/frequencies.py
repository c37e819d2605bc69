"""How many hands of five, six or seven cards fall in each category."""

from collections.abc import Collection
from functools import cache

import numpy as np

from poker_desk.maths.cards import Card
from poker_desk.maths.chance import Chance, choose
from poker_desk.maths.hands import Category
from poker_desk.maths.multisets import bits
from poker_desk.maths.strengths import categories, weighted_deals


def category_counts(cards: int) -> dict[Category, int]:
    """The hands of so many cards whose best five make each category, weakest first.

    >>> category_counts(5)[Category.FLUSH], category_counts(7)[Category.ROYAL_FLUSH]
    (5108, 4324)
    """
    if cards not in (5, 6, 7):
        raise ValueError("A hand is made from five to seven cards.")
    return dict(_from_a_full_deck(cards))


def frequency(category: Category, cards: int = 5, *, or_better: bool = False) -> Chance:
    """The chance that the best five of so many cards make a category.

    >>> frequency(Category.STRAIGHT_FLUSH), frequency(Category.STRAIGHT_FLUSH, or_better=True)
    (Chance(ways=36, total=2598960), Chance(ways=40, total=2598960))
    """
    counts = category_counts(cards)
    better = sum(count for kind, count in counts.items() if kind > category) if or_better else 0
    return Chance(counts[category] + better, choose(52, cards))


def deals_by_category(
    dealt: int, held: Collection[Card] = (), exposed: Collection[Card] = ()
) -> dict[Category, int]:
    """Count the deals of so many unseen cards by what they make with those held, weakest first.

    >>> from poker_desk.maths.cards import read_cards
    >>> deals_by_category(3, read_cards("5s 5d"))[Category.FOUR_OF_A_KIND]
    48
    """
    counts = np.zeros(1 + len(Category), np.int64)
    for [strengths], ways in weighted_deals(np.array([bits(held)]), bits([*held, *exposed]), dealt):
        np.add.at(counts, categories()[strengths], ways)
    return dict(zip(Category, counts[1:].tolist(), strict=True))


_from_a_full_deck = cache(deals_by_category)
