"""The five games: their lines, their own pays, and the line that a hand is on."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from poker_desk.maths.cards import ACE, Card
from poker_desk.maths.hands import STRAIGHTS

MOST_PAY = 1_000_000
DEUCE, TEN, JACK = 2, 10, 11


class PayLine(StrEnum):
    """A row of a pay table, the highest first. A hand is on the first one that fits it."""

    ROYAL_FLUSH = auto()
    FOUR_DEUCES = auto()
    WILD_ROYAL = auto()
    FIVE_OF_A_KIND = auto()
    STRAIGHT_FLUSH = auto()
    FOUR_ACES_KICKER = auto()
    FOUR_LOW_KICKER = auto()
    FOUR_ACES = auto()
    FOUR_LOW = auto()
    FOUR_OF_A_KIND = auto()
    FULL_HOUSE = auto()
    FLUSH = auto()
    STRAIGHT = auto()
    THREE_OF_A_KIND = auto()
    TWO_PAIR = auto()
    JACKS_OR_BETTER = auto()
    NOTHING = auto()

    @property
    def words(self) -> str:
        return _WORDS.get(self, self.replace("_", " "))


_WORDS = {
    PayLine.WILD_ROYAL: "wild royal flush",
    PayLine.FOUR_ACES_KICKER: "four aces with a 2, 3 or 4",
    PayLine.FOUR_LOW_KICKER: "four 2s, 3s or 4s with an ace, 2, 3 or 4",
    PayLine.FOUR_LOW: "four 2s, 3s or 4s",
}


@dataclass(frozen=True, eq=False)
class Game:
    """A game's rules, and what each of its lines usually pays for one coin."""

    slug: str
    name: str
    pays: dict[PayLine, int]
    deuces_wild: bool = False

    @property
    def lines(self) -> tuple[PayLine, ...]:
        """The lines that pay, the highest first, and then the one for every other hand."""
        return (*self.pays, PayLine.NOTHING)

    def is_wild(self, rank: int) -> bool:
        return self.deuces_wild and rank == DEUCE

    def line_of(self, cards: Sequence[Card]) -> PayLine:
        """The highest line that five cards fit.

        >>> from poker_desk.maths.cards import read_cards
        >>> GAMES["deuces-wild"].line_of(read_cards("2c Ah Kh Jh Th")).words
        'wild royal flush'
        """
        fits = _fits([card for card in cards if not self.is_wild(card.rank)])
        return next((line for line in self.pays if fits[line]), PayLine.NOTHING)


def _fits(natural: Sequence[Card]) -> dict[PayLine, bool]:
    """Which lines some cards reach, when wild cards make up the five.

    Only the highest counts, so no test needs to rule out the lines above it.
    """
    ranks, wilds = [card.rank for card in natural], 5 - len(natural)
    repeats = Counter(ranks).most_common()
    (commonest, times), (kicker, _) = repeats[0], repeats[-1]
    of_a_kind = times + wilds
    flush = len({card.suit for card in natural}) == 1
    straight = times == 1 and any(run.issuperset(ranks) for run in STRAIGHTS)
    royal = straight and flush and min(ranks) >= TEN
    four_aces, four_low = times == 4 and commonest == ACE, times == 4 and commonest <= 4
    return {
        PayLine.ROYAL_FLUSH: royal and not wilds,
        PayLine.FOUR_DEUCES: wilds == 4,
        PayLine.WILD_ROYAL: royal,
        PayLine.FIVE_OF_A_KIND: of_a_kind == 5,
        PayLine.STRAIGHT_FLUSH: straight and flush,
        PayLine.FOUR_ACES_KICKER: four_aces and kicker <= 4,
        PayLine.FOUR_LOW_KICKER: four_low and (kicker <= 4 or kicker == ACE),
        PayLine.FOUR_ACES: four_aces,
        PayLine.FOUR_LOW: four_low,
        PayLine.FOUR_OF_A_KIND: of_a_kind == 4,
        PayLine.FULL_HOUSE: len(repeats) == 2,
        PayLine.FLUSH: flush,
        PayLine.STRAIGHT: straight,
        PayLine.THREE_OF_A_KIND: of_a_kind == 3,
        PayLine.TWO_PAIR: len(repeats) == 3,
        PayLine.JACKS_OR_BETTER: times == 2 and commonest >= JACK,
    }


# A column for each game below. None means that the game has no such line.
_PAYS: dict[PayLine, tuple[int | None, ...]] = {
    PayLine.ROYAL_FLUSH: (800, 800, 800, 800, 800),
    PayLine.FOUR_DEUCES: (None, None, None, None, 200),
    PayLine.WILD_ROYAL: (None, None, None, None, 25),
    PayLine.FIVE_OF_A_KIND: (None, None, None, None, 15),
    PayLine.STRAIGHT_FLUSH: (50, 50, 50, 50, 9),
    PayLine.FOUR_ACES_KICKER: (None, None, None, 400, None),
    PayLine.FOUR_LOW_KICKER: (None, None, None, 160, None),
    PayLine.FOUR_ACES: (None, 80, 160, 160, None),
    PayLine.FOUR_LOW: (None, 40, 80, 80, None),
    PayLine.FOUR_OF_A_KIND: (25, 25, 50, 50, 5),
    PayLine.FULL_HOUSE: (9, 8, 10, 9, 3),
    PayLine.FLUSH: (6, 5, 7, 6, 2),
    PayLine.STRAIGHT: (4, 4, 5, 4, 2),
    PayLine.THREE_OF_A_KIND: (3, 3, 3, 3, 1),
    PayLine.TWO_PAIR: (2, 2, 1, 1, None),
    PayLine.JACKS_OR_BETTER: (1, 1, 1, 1, None),
}


def _column(number: int) -> dict[PayLine, int]:
    return {line: pay for line, row in _PAYS.items() if (pay := row[number]) is not None}


GAMES = {
    game.slug: game
    for game in (
        Game("jacks-or-better", "Jacks or Better", _column(0)),
        Game("bonus", "Bonus Poker", _column(1)),
        Game("double-bonus", "Double Bonus", _column(2)),
        Game("double-double-bonus", "Double Double Bonus", _column(3)),
        Game("deuces-wild", "Deuces Wild", _column(4), deuces_wild=True),
    )
}
