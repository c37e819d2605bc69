"""The grid of next cards, the chart of a range, and the hands on a full board."""

from bisect import bisect
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache

from propcache import cached_property

from poker_desk.calculator.desks.showdown.holds import RangeHolds
from poker_desk.calculator.desks.showdown.spot import ShowdownSpot
from poker_desk.calculator.receipts.formats import count, plural, terms, units
from poker_desk.calculator.receipts.pictures.cards import CardRow, CardRows
from poker_desk.calculator.receipts.pictures.picture import Picture
from poker_desk.maths import Card
from poker_desk.maths.cards import DECK
from poker_desk.maths.showdown.combos import SQUARES
from poker_desk.maths.showdown.ledger import Result
from poker_desk.maths.showdown.outcome import Square

SIGNS = {"good": "★", "level": "=", "dirty": "✕"}
SHADES = (25, 50, 75, 90)  # The percentages at which a square takes the next shade.


def pictures(spot: ShowdownSpot) -> dict[str, Picture]:
    drawn: dict[str, Picture] = {}
    if spot.showdown.board:
        drawn |= {f"holds{spot.numbers[seat]}": RangeHolds(spot, seat) for seat in spot.ranges}
    if spot.showdown.out_of_reach:
        return drawn
    if spot.equity_after:
        drawn["next_cards"] = NextCards(spot)
    if spot.hands_now and not spot.to_come:
        drawn["hands"] = _best_fives(spot)
    # For KK against AA, two charts of one square each would only repeat the headlines.
    if [len(spot.outcome.charts[seat]) for seat in spot.ranges] != [1, 1]:
        drawn |= {f"range{spot.numbers[seat]}": _chart(spot, seat) for seat in spot.ranges}
    return drawn


def whole_points(share: Fraction) -> str:
    """A percentage short enough for a small square. Only none reads 0, and only all reads 100.

    >>> [whole_points(Fraction(n, 1000)) for n in (0, 4, 775, 996, 1000)]
    ['0', '<1', '78', '>99', '100']
    """
    points = units(*terms(share), places=2)
    return str(points) if share.denominator == 1 else {0: "<1", 100: ">99"}.get(points, str(points))


def shade(share: Fraction) -> str:
    """The CSS class for a share of the pot."""
    return f"heat-{bisect(SHADES, 100 * share)}"


@dataclass(frozen=True)
class Tile(Picture):
    template = "pictures/next_card.html"

    card: Card
    kind: str  # one of SIGNS, a shade, "seen" or nothing
    points: str
    meaning: str

    signs = SIGNS


_tile = lru_cache(maxsize=4096)(Tile)  # Each keeps its drawing.


@dataclass(frozen=True)
class NextCards(Picture):
    template = "pictures/next_cards.html"

    spot: ShowdownSpot

    shades = SHADES

    @cached_property
    def meanings(self) -> dict[str, str]:
        spot = self.spot
        return {
            "good": "keeps you ahead" if spot.leaders == [0] else "a clean out: it puts you ahead",
            "level": "leaves you level",
            "dirty": f"a dirty out: it makes {spot.goal_words}, and you are still behind",
        }

    @property
    def tiles(self) -> Iterator[Tile]:
        for card in DECK:
            share, kind = self.spot.equity_after.get(card), self._kinds.get(card, "")
            if share is None:
                yield _tile(card, "seen", "", "")
            else:
                yield _tile(card, kind, whole_points(share), self.meanings.get(kind, ""))

    @property
    def key(self) -> list[tuple[str, str]]:
        used = set(self._kinds.values())
        return [(SIGNS[kind], meaning) for kind, meaning in self.meanings.items() if kind in used]

    @cached_property
    def _kinds(self) -> dict[Card, str]:
        spot = self.spot
        if spot.ranges:
            return {card: shade(share) for card, share in spot.equity_after.items()}
        level = (after.card for after in spot.next_cards if after.standing is Result.TIE)
        return (
            dict.fromkeys(spot.leading, "good")
            | dict.fromkeys(level, "level")
            | dict.fromkeys(spot.dirty, "dirty")
        )


@dataclass(frozen=True)
class RangeChart(Picture):
    """The 169 squares of a range. With none given, it is the blank chart for picking one."""

    template = "pictures/range_chart.html"

    player: str = ""  # the field that a click changes
    title: str = ""
    caption: str = ""
    squares: Mapping[str, Square] = field(default_factory=dict)
    shares: Mapping[str, Fraction] = field(default_factory=dict)  # of the live squares
    weighted: Collection[str] = ()  # the squares with a weight below 1

    names = SQUARES
    points, shade = staticmethod(whole_points), staticmethod(shade)


def _chart(spot: ShowdownSpot, seat: int) -> RangeChart:
    named, live = len(spot.ranges[seat]), spot.live(seat)
    charted = spot.charted_seat(seat)
    return RangeChart(
        player=f"player{spot.numbers[seat]}",
        title=f"{spot.whose(seat).capitalize()} range",
        caption=f"{plural(named, 'combo')} before blockers, and {count(live)} after. A square gives"
        f" {spot.whose(charted)} share of the pot {'with' if charted == seat else 'against'} those"
        " hands, as a percentage.",
        squares=spot.outcome.charts[seat],
        shares=spot.square_shares(seat),
        weighted={name for name in spot.outcome.charts[seat] if spot.weights(seat, name) != [1]},
    )


def _best_fives(spot: ShowdownSpot) -> CardRows:
    rows = []
    for seat, hand in enumerate(spot.hands_now):
        label = f"{'★ ' * (seat in spot.leaders)}{spot.name(seat).capitalize()}: {hand.words}"
        rows.append(CardRow(label, hand.cards))
    return CardRows(rows, "Each player’s best five cards. A star marks a hand that takes the pot.")
