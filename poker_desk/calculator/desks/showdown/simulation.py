"""“Deal it”, for a showdown that cannot be counted exactly."""

from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from poker_desk.calculator.desks.showdown.spot import ShowdownSpot
from poker_desk.calculator.receipts.dealing import MOST_DEALS, Run
from poker_desk.calculator.receipts.formats import count, decimal, plural
from poker_desk.calculator.receipts.pictures.table import TablePicture
from poker_desk.calculator.receipts.receipt import Table
from poker_desk.maths.showdown.outcome import PlayerTally
from poker_desk.maths.showdown.sampling import deal, interval


@dataclass(frozen=True)
class Estimate(Run):
    """The shares in one run of deals. There is no exact chance to plot them against."""

    summary: str
    verdict: str
    latest: TablePicture | str = ""
    kept: ClassVar = 0


@dataclass(frozen=True)
class ShowdownTrial:
    spot: ShowdownSpot

    units: ClassVar = ("showdown", "showdowns")
    most: ClassVar = MOST_DEALS
    invitation: ClassVar = (
        "Deal each player a hand from their range, finish the board, and see who takes the pot."
        " More deals give a narrower interval."
    )

    def deal(self, seed: int, deals: int) -> Estimate:
        tallies = deal(self.spot.showdown, seed, deals)
        if not (dealt := int(tallies[0].total)):
            advice = "In every try, two ranges needed the same card. Widen a range."
            return Estimate(seed, deals, "No showdown could be dealt.", advice)
        rows = [
            (self.spot.name(seat).capitalize(), _rough(tally.equity), _interval(tally))
            for seat, tally in enumerate(tallies)
        ]
        verdict = (
            f"Your true share is likely to be from {rows[0][2]}. About 19 runs in 20 give an"
            " interval that holds it."
        )
        if dealt < deals:
            verdict += f" The ranges share so many cards that {count(deals)} could not be dealt."
        columns = {"player": "Player", "share": "In this run", "interval": "95% interval"}
        return Estimate(
            seed,
            deals,
            f"In {plural(dealt, 'showdown')} you took {rows[0][1]} of the pots.",
            verdict,
            TablePicture(Table("Simulated shares of the pot", columns, rows)),
        )


def _rough(share: Fraction) -> str:
    return decimal(100 * share, 1, "%")


def _interval(tally: PlayerTally) -> str:
    return " to ".join(map(_rough, interval(tally)))
