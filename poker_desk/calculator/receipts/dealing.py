"""“Deal it”: seeded hands set beside a receipt's exact chance."""

from dataclasses import dataclass
from fractions import Fraction
from math import log10
from typing import ClassVar, Protocol

from propcache import cached_property

from poker_desk.calculator.receipts.formats import count, percent, plural, span
from poker_desk.calculator.receipts.pictures.charts import Axis, Line, Mark, Plot
from poker_desk.calculator.receipts.pictures.picture import Picture
from poker_desk.calculator.receipts.pictures.pile import PilePicture
from poker_desk.maths import Chance, Draw
from poker_desk.maths.deals import Deals, usual_counts

MOST_DEALS = 10_000
HANDS_SHOWN = 10
LONGEST_ROW = 10
LONGEST_HAND = 30
PLOTTED = 100


class DealMedia:
    """The `Media` of a desk that deals."""

    css: ClassVar = {"all": ("css/deal.css",)}
    js = ("js/deal.js",)


@dataclass(frozen=True)
class Run:
    """Some deals, which their seed replays."""

    seed: int
    deals: int


class Dealable(Protocol):
    """Something to simulate, up to `most` times. `units` are what one deal and many are called."""

    units: ClassVar[tuple[str, str]]

    @property
    def most(self) -> int: ...

    @property
    def invitation(self) -> str: ...

    def deal(self, seed: int, deals: int) -> Run: ...


@dataclass(frozen=True)
class Trial:
    """What a desk deals, and which numbers of targets count. `event` follows "hands held"."""

    draw: Draw
    wanted: range
    event: str
    target: str  # The desk's word for one.

    units: ClassVar = ("hand", "hands")
    most: ClassVar = MOST_DEALS

    @property
    def invitation(self) -> str:
        return (
            f"Shuffle and deal up to {count(self.most)} hands, and see how often you get"
            f" {self.event}. The cards go back after each hand."
        )

    @cached_property
    def chance(self) -> Chance:
        return self.draw.between(self.wanted.start, self.wanted.stop - 1)

    def holding(self, hits: int) -> str:
        return plural(hits, self.target) if hits else f"no {self.target}s"

    def deal(self, seed: int, deals: int) -> "Simulation":
        dealt = Deals(self.draw, seed, deals)
        running = dealt.running(self.wanted)
        summary = (
            f"{count(running[-1])} of {count(deals)} hands held {self.event}."
            f" That is {percent(Chance(running[-1], deals))}."
            if deals > 1
            else f"This hand holds {self.holding(dealt.hits[0])}."
        )
        latest = LatestHands(self, dealt)
        return Simulation(
            seed, deals, self.chance, self.event, self.units, running, summary, latest
        )


@dataclass(frozen=True)
class LatestHands(Picture):
    template = "pictures/latest_hands.html"

    trial: Trial
    deals: Deals

    @property
    def hands(self) -> dict[int, list[bool]]:
        """The hands on show, by number and the latest first. A target is True."""
        shown = HANDS_SHOWN if self.trial.draw.cards <= LONGEST_ROW else 1
        return {deal + 1: self.deals.hand(deal) for deal in range(self.deals.count)[::-1][:shown]}

    def pile(self, hits: int) -> PilePicture | None:
        """Give a hand as a pile, if it is too long to lay out card by card."""
        cards, caption = self.trial.draw.cards, f"Sorted, with any {self.trial.target}s first."
        return PilePicture(cards, hits, caption) if cards > LONGEST_HAND else None


@dataclass(frozen=True)
class Simulation(Run):
    """A run of deals, set beside the exact chance.

    `running` is how often the event has happened after 0, 1, 2, … deals, leaving out any that a
    condition rules out.
    """

    chance: Chance
    event: str
    units: tuple[str, str]
    running: list[int]
    summary: str
    latest: Picture

    @property
    def kept(self) -> int:
        return len(self.running) - 1

    @property
    def share(self) -> Chance:
        return Chance(self.running[-1], self.kept)

    @property
    def verdict(self) -> str:
        chance, usual = self.chance, usual_counts(self.chance, self.kept)
        one, many = self.units
        exact = f"The exact chance of {self.event} is {percent(chance)}"
        if chance.fraction in (0, 1):
            return f"{exact}, so luck plays no part."
        if self.kept <= 1:
            return f"{exact}. One {one} cannot show that, so deal some more."
        found = (
            "This run is a usual one."
            if self.share.ways in usual
            else "This run is an unusual one. Up to 1 run in 20 is, just by luck."
        )
        return f"{exact}, so the usual count in {count(self.kept)} {many} is {span(usual)}. {found}"

    @property
    def plot(self) -> Plot:
        last, chance, many = self.kept, self.chance, self.units[1]
        title = f"{many.capitalize()} so far"
        if last <= PLOTTED:
            across = {deals: Fraction(deals) for deals in range(1, last + 1)}
            x = Axis.of_counts(title, 1, last)
        else:
            stops = sorted({round(last ** (step / PLOTTED)) for step in range(PLOTTED + 1)})
            across = {deals: Fraction(log10(deals)) for deals in stops}
            title += ", ten times more at each mark"
            x = Axis(title, 0, across[last], lambda power: count(10 ** int(power)), whole=True)
        shares = [(at, Fraction(self.running[deals], deals)) for deals, at in across.items()]
        usual = {deals: usual_counts(chance, deals) for deals in across}
        lows = [(at, Fraction(usual[deals][0], deals)) for deals, at in across.items()]
        highs = [(at, Fraction(usual[deals][-1], deals)) for deals, at in across.items()]
        heights = [chance.fraction, *(height for _, height in (*shares, *lows, *highs))]
        y = _share_axis(many, min(heights), max(heights))
        return Plot(
            "The solid line is the share so far, and the dashed line is the exact chance. The"
            " shaded band is where the share usually lies.",
            f"The share of {many} with {self.event} ends at {percent(self.share)}, beside an"
            f" exact chance of {percent(chance)}.",
            x,
            y,
            [Line([(x.low, chance), (x.high, chance)], dashed=True), Line(shares)],
            [Mark(shares[-1], percent(self.share))],
            band=[*highs, *reversed(lows)],
        )


def _share_axis(units: str, low: Fraction, high: Fraction) -> Axis:
    """Make the axis, closing in on an extreme chance, which would lie along the edge."""
    reach = next(Fraction(top, 100) for top in (1, 5, 25, 100) if min(high, 1 - low) * 100 <= top)
    ends = (0, reach) if high <= reach else (1 - reach, 1)
    return Axis.of_chances(f"Share of {units} so far", *ends)
