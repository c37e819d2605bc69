"""Tables of hand strength, from 1 (7-5-4-3-2) to 7,462 (a royal flush), built on first use.

A hand is worth the better of two things: its ranks alone, and its best flush.
"""

from collections.abc import Iterator
from functools import cache

import numpy as np

from poker_desk.maths.hands import HandScore, score
from poker_desk.maths.multisets import (
    RANK_BITS,
    RANK_KEYS,
    Ints,
    joined,
    multisets,
    rank_keys,
    suit_masks,
    suits_of,
)


def strengths_of(sets: Ints, size: int) -> Ints:
    """[...]: the best five of each set, where all have the same `size`, from five to seven."""
    by_ranks = rank_strengths(size)[multisets(size).find(rank_keys(sets))]
    best: Ints = np.maximum(by_ranks, flush_strengths()[suits_of(sets)].max(axis=0))
    return best


def weighted_deals(held: Ints, seen: int, dealt: int) -> Iterator[tuple[Ints, Ints]]:
    """Score every deal of so many unseen cards with each of the sets held[player].

    Deals that score alike are one case. Each batch is strengths[player, case], with the number of
    deals in each case. docs/building/showdowns.md explains the method.
    """
    size, gone = int(held[0]).bit_count() + dealt, suits_of(np.array(seen))  # [suit]
    hands = multisets(size).find(rank_keys(held)[:, None] + multisets(dealt).keys)
    by_ranks = rank_strengths(size)[hands]  # [player, multiset]
    free = gone[:, None] & RANK_BITS == 0  # [suit, rank]
    left = free.sum(axis=0)  # [rank]
    no_flush = multisets(dealt).ways(left).astype(np.int64)  # [multiset]

    # Settle the deals that give someone a flush, suit by suit. No deal can do so in two suits.
    for suit, in_suit in enumerate(suits_of(held)):
        for suited in range(max(0, 5 - int(np.bitwise_count(in_suit).max())), dealt + 1):
            # A pattern is a mask of cards in this suit with a multiset of cards in the others.
            masks = suit_masks(suited) & gone[suit] == 0
            multiset = joined(suited, dealt - suited)[masks].T  # [other cards, mask]
            others = multisets(dealt - suited).ways(left - free[suit]).astype(np.int64)
            ways = others.repeat(masks.sum())  # [pattern]
            flush = flush_strengths()[in_suit[:, None, None] | suit_masks(suited)[masks]]
            yield np.maximum(by_ranks.take(multiset, axis=1), flush).reshape(len(held), -1), ways
            np.subtract.at(no_flush, multiset.ravel(), ways)

    # Ranks alone settle all the rest.
    yield by_ranks, no_flush


@cache
def categories() -> Ints:
    """[strength]: the value of its Category. Strength 0 stands for no hand.

    >>> categories()[[1, 7462]].tolist()
    [1, 10]
    """
    return np.array([0, *(category for category, _ in _strength_of_score())])


@cache
def rank_strengths(size: int) -> Ints:
    """[multiset]: the best five of five to seven cards, flushes aside."""
    if size == 5:
        return _strengths(_rank_scores())
    # Larger hands are worth the most that is left when one card is dropped.
    hands, smaller = multisets(size), multisets(size - 1)
    dropped = smaller.find(hands.keys - RANK_KEYS[:, None])  # [rank dropped, multiset]
    best: Ints = np.where(hands.counts.T > 0, rank_strengths(size - 1)[dropped], 0).max(axis=0)
    return best


@cache
def flush_strengths() -> Ints:
    """[mask]: the best flush among up to seven cards of a suit, or 0 with fewer than five."""
    best = np.zeros(1 << 13, np.int16)
    best[suit_masks(5)] = _strengths(_flush_scores())
    for size in (6, 7):
        masks = suit_masks(size)
        best[masks] = best[masks[:, None] & ~RANK_BITS].max(axis=1)
    return best


@cache
def holdem_strengths() -> Ints:
    """[multiset of two hole cards, multiset of five board cards]: the best five, flushes aside."""
    seven = multisets(7).find(multisets(2).keys[:, None] + multisets(5).keys)
    return rank_strengths(7)[seven]


def _rank_scores() -> list[HandScore]:
    ranks = np.nonzero(multisets(5).counts[:, :, None] > np.arange(4))[1].reshape(-1, 5) + 2
    return [score(five, flush=False) for five in ranks.tolist()]


def _flush_scores() -> list[HandScore]:
    ranks = np.nonzero(suit_masks(5)[:, None] & RANK_BITS)[1].reshape(-1, 5) + 2
    return [score(five, flush=True) for five in ranks.tolist()]


@cache
def _strength_of_score() -> dict[HandScore, int]:
    weakest_first = sorted(_rank_scores() + _flush_scores())
    return {worth: strength for strength, worth in enumerate(weakest_first, start=1)}


def _strengths(scores: list[HandScore]) -> Ints:
    strength_of = _strength_of_score()
    return np.array([strength_of[worth] for worth in scores], np.int16)
