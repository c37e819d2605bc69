"""A pay table, perhaps with a deal, and how its figures read."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import takewhile

from propcache import cached_property

from poker_desk.calculator.receipts import formats
from poker_desk.maths import Card, PayTable
from poker_desk.maths.cards import faces
from poker_desk.maths.video_poker.games import Game, PayLine
from poker_desk.maths.video_poker.pay_tables import Hold, Outcomes

SHORT_RUN = 100


def fine_percent(value: Fraction) -> formats.Shown:
    """Write a percentage to four decimals, since returns differ by so little.

    >>> [fine_percent(Fraction(value)) for value in ("7817/23205", "1", "1e-8")]
    ['33.6867%', '100%', '0.00000100%']
    """
    if value == 1 or not formats.rounded(value, 6):
        return formats.percent(value)
    return formats.decimal(value * 100, 4, "%")


def coins(value: Fraction) -> formats.Shown:
    """Write a mean pay, to four decimals unless it is whole or tiny.

    >>> coins(Fraction(919, 47)), coins(Fraction(25)), coins(Fraction(4, 1_533_939))
    ('19.5532', '25', '0.00000261')
    """
    if value.denominator == 1 or abs(value) < Fraction(1, 100):
        return formats.number(value)
    return formats.decimal(value, 4)


def kept(hold: Hold) -> str:
    return faces(hold.cards) or "no cards"


def paying_lines(outcomes: Outcomes) -> list[PayLine]:
    return [line for line, ways in outcomes.ways.items() if ways and outcomes.pays[line]]


@dataclass(frozen=True)
class Play:
    table: PayTable
    deal: tuple[Card, ...]
    pays_left_behind: Game | None = None  # another game, whose changed pays were dropped

    @cached_property
    def best(self) -> Outcomes:
        return self.table.best_play()

    @cached_property
    def dealt(self) -> Outcomes:
        return self.table.no_draw()

    @cached_property
    def behind(self) -> Fraction:
        """The chance of being behind after a short run."""
        return self.best.behind_after(SHORT_RUN)

    @property
    def changed(self) -> dict[PayLine, int]:
        own = self.table.game.pays
        return {line: self.table.pays[line] for line in own if self.table.pays[line] != own[line]}

    @cached_property
    def holds(self) -> list[Hold]:
        """The holds of the deal, best first. There are none without a deal."""
        return self.table.holds(self.deal) if self.deal else []

    @cached_property
    def best_holds(self) -> list[Hold]:
        return list(takewhile(lambda hold: hold.value == self.holds[0].value, self.holds))

    @property
    def next_hold(self) -> Hold | None:
        """The first hold that is worth less than the best."""
        return next(iter(self.holds[len(self.best_holds) :]), None)
