"""What five cards are worth, and the best five of more."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import IntEnum
from itertools import combinations

from poker_desk.maths.cards import ACE, RANK_NAMES, Card, rank_plural


class Category(IntEnum):
    """The ten kinds of hand. The value is the kind's strength."""

    HIGH_CARD = 1
    ONE_PAIR = 2
    TWO_PAIR = 3
    THREE_OF_A_KIND = 4
    STRAIGHT = 5
    FLUSH = 6
    FULL_HOUSE = 7
    FOUR_OF_A_KIND = 8
    STRAIGHT_FLUSH = 9
    ROYAL_FLUSH = 10

    @property
    def slug(self) -> str:
        return self.name.lower().replace("_", "-")

    @property
    def words(self) -> str:
        return self.name.lower().replace("_", " ")

    @property
    def phrase(self) -> str:
        """The category as it reads after "makes".

        >>> Category.FLUSH.phrase, Category.TWO_PAIR.phrase
        ('a flush', 'two pair')
        """
        bare = self <= Category.THREE_OF_A_KIND or self is Category.FOUR_OF_A_KIND
        return self.words if bare else f"a {self.words}"

    @property
    def or_better(self) -> str:
        """The category as it reads for a goal.

        >>> Category.FLUSH.or_better, Category.ROYAL_FLUSH.or_better
        ('a flush or better', 'a royal flush')
        """
        return self.phrase + ("" if self is Category.ROYAL_FLUSH else " or better")


# A category, then the ranks that break its ties. Scores sort as hands do.
HandScore = tuple[Category, tuple[int, ...]]

# The ten sets of five ranks in a row. In the first, the ace plays low.
STRAIGHTS = [{rank if rank > 1 else ACE for rank in range(low, low + 5)} for low in range(1, 11)]

_BY_REPEATS: dict[tuple[int, ...], Category] = {
    (2, 1, 1, 1): Category.ONE_PAIR,
    (2, 2, 1): Category.TWO_PAIR,
    (3, 1, 1): Category.THREE_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (4, 1): Category.FOUR_OF_A_KIND,
}

# How many cards make each category that does not need all five.
_MADE_OF = {
    Category.HIGH_CARD: 1,
    Category.ONE_PAIR: 2,
    Category.TWO_PAIR: 4,
    Category.THREE_OF_A_KIND: 3,
    Category.FOUR_OF_A_KIND: 4,
}

_WORDINGS = {
    Category.HIGH_CARD: "{top} high",
    Category.ONE_PAIR: "a pair of {first}",
    Category.TWO_PAIR: "two pair, {first} and {second}",
    Category.THREE_OF_A_KIND: "three {first}",
    Category.STRAIGHT: "a straight, {top} high",
    Category.FLUSH: "a flush, {top} high",
    Category.FULL_HOUSE: "a full house, {first} full of {second}",
    Category.FOUR_OF_A_KIND: "four {first}",
    Category.STRAIGHT_FLUSH: "a straight flush, {top} high",
    Category.ROYAL_FLUSH: "a royal flush",
}


def score(ranks: Iterable[int], *, flush: bool) -> HandScore:
    """What five ranks are worth, in one suit or not.

    >>> score([4, 13, 4, 13, 4], flush=False)
    (<Category.FULL_HOUSE: 7>, (4, 13))
    """
    five = list(ranks)
    groups = sorted({(five.count(rank), rank) for rank in five}, reverse=True)
    repeats, order = zip(*groups, strict=True)
    if repeats in _BY_REPEATS:
        return _BY_REPEATS[repeats], order
    if order == (ACE, 5, 4, 3, 2):
        order = (5, 4, 3, 2, 1)
    if order[0] - order[4] != 4:
        return (Category.FLUSH if flush else Category.HIGH_CARD), order
    if not flush:
        return Category.STRAIGHT, order[:1]
    return (Category.ROYAL_FLUSH if order[0] == ACE else Category.STRAIGHT_FLUSH), order[:1]


def has_straight(cards: Collection[Card]) -> bool:
    """Whether any five of the cards are in a row, whatever else they make."""
    return any(straight <= {card.rank for card in cards} for straight in STRAIGHTS)


@dataclass(frozen=True)
class Hand:
    """Five cards, those that count most first, and what they are worth."""

    cards: tuple[Card, ...]
    score: HandScore

    @property
    def category(self) -> Category:
        return self.score[0]

    @property
    def kickers(self) -> tuple[Card, ...]:
        """The cards that are no part of the category, and only break ties."""
        return self.cards[_MADE_OF.get(self.category, 5) :]

    @property
    def words(self) -> str:
        """The hand as a player would say it, without its kickers.

        >>> from poker_desk.maths.cards import read_cards
        >>> best_hand(read_cards("7s 7d 7h Qh 2c")).words
        'three sevens'
        """
        ranks = self.score[1]
        first, second = rank_plural(ranks[0]), rank_plural(ranks[:2][-1])
        return _WORDINGS[self.category].format(top=RANK_NAMES[ranks[0]], first=first, second=second)


def best_hand(cards: Iterable[Card]) -> Hand:
    """The best five of five to seven different cards.

    >>> from poker_desk.maths.cards import read_cards
    >>> hand = best_hand(read_cards("Ac 2d 3h 4s 5d Kd Kh"))
    >>> hand.category.words, [str(card) for card in hand.cards]
    ('straight', ['5d', '4s', '3h', '2d', 'Ac'])
    """
    held = tuple(cards)
    if not 5 <= len(held) <= 7 or len(set(held)) < len(held):
        raise ValueError("A hand is made from five to seven different cards.")
    five = max(combinations(held, 5), key=_score_cards)
    worth = _score_cards(five)
    repeats = Counter(card.rank for card in five)
    ordered = sorted(five, key=lambda card: (repeats[card.rank], card.rank), reverse=True)
    if worth[1] == (5,) and ordered[0].rank == ACE:
        ordered.append(ordered.pop(0))
    return Hand(tuple(ordered), worth)


def _score_cards(five: tuple[Card, ...]) -> HandScore:
    return score([card.rank for card in five], flush=len({card.suit for card in five}) == 1)
