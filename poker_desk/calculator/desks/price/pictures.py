"""The final pot as a strip, expected value against a chance, and the spread of many hands."""

from dataclasses import dataclass
from fractions import Fraction

from poker_desk.calculator.desks.price import many_hands
from poker_desk.calculator.desks.price.spot import BetSpot, Spot, amount, mean_amount
from poker_desk.calculator.receipts.formats import magnitude, percent
from poker_desk.calculator.receipts.later import later
from poker_desk.calculator.receipts.pictures.charts import Axis, Line, Mark, Plot
from poker_desk.calculator.receipts.pictures.picture import Picture

UNITS = ("", ", in thousands", ", in millions", ", in billions", ", in trillions")
WIDTH = 360


@dataclass(frozen=True)
class FinalPot(Picture):
    """What was there, their bet and your call, to scale. The pot must be able to hold the bet."""

    template = "pictures/final-pot.html"

    spot: Spot

    @property
    def total(self) -> str:
        return amount(self.spot.price.pot + self.spot.price.call)

    @property
    def places(self) -> dict[str, str]:
        bet = float(self.spot.price.required_equity * WIDTH)
        places = {"bet": WIDTH - 2 * bet, "call": WIDTH - bet, "width": bet}
        return {name: f"{place:.1f}" for name, place in places.items()}


def pictures(spot: Spot | BetSpot) -> dict[str, Picture]:
    if isinstance(spot, BetSpot):
        line, needed = (spot.called.ev, Fraction(spot.bet.pot)), spot.folds_needed
        return {"plot": _ev_plot("bet", "a fold", line, needed or None, spot.folds)}
    price = spot.implied
    line = Fraction(-price.call), Fraction(price.pot)
    plot = later(_ev_plot, "call", "winning", line, price.required_equity, spot.win)
    pictures: dict[str, Picture] = {"plot": plot}
    if 0 < spot.price.call <= spot.price.pot:
        pictures["pot"] = FinalPot(spot)
    if spot.repeated:
        pictures["spread"] = many_hands.spread(spot.repeated)
    return pictures


def _ev_plot(
    action: str,
    event: str,
    ends: tuple[Fraction, Fraction],
    even: Fraction | None,
    yours: Fraction | None,
) -> Plot:
    """Plot expected value against the chance of an event, between its values at 0% and 100%."""
    never, always = ends
    marks, text = [], ""
    if even is not None:
        marks.append(Mark((even, 0), f"Break-even: {percent(even)}", own=False))
        text += f" It is zero at {percent(even)}."
    if yours is not None:
        ev = never + yours * (always - never)
        marks.append(Mark((yours, ev), "You"))
        text += f" At your {percent(yours)} it is {mean_amount(ev)}."
    return Plot(
        f"Above the dashed line the {action} gains on average. Below it, the {action} loses.",
        f"Expected value runs in a straight line, from {mean_amount(never)} with no chance of"
        f" {event} to {mean_amount(always)} when that is certain.{text}",
        Axis.of_chances(f"Chance of {event}"),
        _amounts_axis(min(*ends, Fraction(0)), max(ends)),
        [Line([(0, 0), (1, 0)], dashed=True), Line([(0, never), (1, always)])],
        marks,
    )


def _amounts_axis(low: Fraction, high: Fraction) -> Axis:
    """Large amounts get a unit, so that their ticks fit. The margin leaves room for labels."""
    largest = max(-low, high)
    thousands = magnitude(largest) // 3 if largest >= 10_000 else 0
    margin = (high - low) / 7
    return Axis(
        f"Expected value{UNITS[thousands]}",
        low - margin,
        high + margin,
        lambda tick: f"{float(tick / 1000**thousands):,g}".replace("-", "−"),
    )
