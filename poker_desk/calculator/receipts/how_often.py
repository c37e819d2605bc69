"""Chances said as so many games in so many, for the desks that use no betting words."""

from collections.abc import Iterable
from fractions import Fraction

from poker_desk.calculator.receipts.formats import (
    LONG,
    count,
    fits_one_in,
    magnitude,
    one_in,
    percent,
    plural,
    rounded,
)
from poker_desk.calculator.receipts.later import later
from poker_desk.calculator.receipts.receipt import Figure, Kind
from poker_desk.maths import Chance


def how_often(chance: Chance, unlike: Iterable[Fraction] = ()) -> str:
    """Say a chance as so many games, in words that would be marked right as an answer.

    It is not rounded to a "1 in" that is exactly one of `unlike`, the values of the usual
    mistakes. Those are seldom read, so give a generator.

    >>> how_often(Chance(96, 500)), how_often(Chance(399, 1000)), how_often(Chance(499, 500))
    ('about 1 game in 5', 'about 40 games in 100', 'all but 1 game in 500')
    >>> how_often(Chance(657, 10_000), unlike=[Fraction(1, 15)])
    'about 66 games in 1,000'
    """
    share = chance.fraction
    if share in (0, 1):
        return "every game" if share else "never"
    if 100 * chance.ways > 95 * chance.total:
        return f"all but {how_often(chance.complement)}"
    whole = int(rounded(1 / share, 0))
    fair = 100 * chance.ways < 21 * chance.total and fits_one_in(whole, share)
    if share.numerator == 1 or (fair and Fraction(1, whole) not in unlike):
        return one_in(chance, "game")
    games = 10 ** (1 - magnitude(share))
    nearest = int(rounded(share * games, 0))
    return f"{'' if nearest == share * games else 'about '}{nearest} games in {count(games)}"


def chance_figure(
    label: str, chance: Chance, counted: str = "hand", unlike: Iterable[Fraction] = ()
) -> Figure:
    """Make a figure whose small print says how often, and out of how many are `counted`."""

    def small_print() -> tuple[str, ...]:
        if chance.total >= LONG or not counted:
            return (how_often(chance, unlike),)
        return how_often(chance, unlike), f"{count(chance.ways)} of {plural(chance.total, counted)}"

    # A page shows it only under the headlines.
    return Figure(label, Kind.CHANCE, chance, percent(chance), later(small_print))
