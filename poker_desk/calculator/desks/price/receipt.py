"""The figures and tables of the price receipt."""

from fractions import Fraction

from poker_desk.calculator.desks.price import bet, many_hands, working
from poker_desk.calculator.desks.price.spot import BetSpot, Spot
from poker_desk.calculator.explaining.odds import odds_step
from poker_desk.calculator.receipts.formats import number, percent
from poker_desk.calculator.receipts.later import later
from poker_desk.calculator.receipts.receipt import Figure, Receipt, Table
from poker_desk.maths import Price

BET_SIZES = {
    "A quarter": Fraction(1, 4),
    "A third": Fraction(1, 3),
    "Half": Fraction(1, 2),
    "Two thirds": Fraction(2, 3),
    "Three quarters": Fraction(3, 4),
    "The same": Fraction(1),
    "Double": Fraction(2),
}


def receipt(spot: Spot | BetSpot) -> Receipt:
    if isinstance(spot, BetSpot):
        return bet.receipt(spot)
    figures, steps = _figures(spot), working.chance_steps(spot)
    if spot.priced and spot.hit.odds_against:
        steps.append(odds_step(spot.hit, "hits", "misses"))
    steps += [*working.pot_odds(spot), working.required_equity(spot)]
    if spot.later and spot.price.call:
        steps += [*working.with_later(spot), working.implied_equity(spot)]
    steps.append(working.ev(spot))
    if calls := spot.repeated:
        figures |= many_hands.figures(calls)
        steps += many_hands.steps(spot, calls)
    results = ("Win", spot.win, spot.implied.pot), ("Lose", 1 - spot.win, -spot.price.call)
    return Receipt(
        setting=working.setting(spot),
        question="What is the call worth?",
        figures=figures,
        headlines=("implied_equity" if spot.later else "required_equity", "ev", "behind"),
        steps=steps,
        tables={
            "results": later(working.results_table, *results),
            "bet_sizes": later(_bet_sizes_table, spot.price),
        },
        notes=[*working.warnings(spot), *working.remarks(spot)],
        more_steps={"further": later(lambda: [*working.extra(spot), *working.defence(spot)])},
    )


def _pot_odds(offered: Fraction, label: str = "Pot odds") -> Figure:
    return Figure.odds(label, offered, text=f"{number(offered)} to 1")


def _figures(spot: Spot) -> dict[str, Figure]:
    price = spot.price
    yours = (f"to break even, and you have {percent(spot.win)}",)
    figures = {"draw": Figure.chance("Chance of a hit", spot.hit)} if spot.draw else {}
    if spot.draw and (against := spot.hit.odds_against) is not None:
        figures["odds_against"] = Figure.odds("Odds of a hit", against)
    if price.pot_odds is not None:
        figures["pot_odds"] = _pot_odds(price.pot_odds)
    figures["required_equity"] = Figure.chance("Required equity", price.required_equity, *yours)
    if spot.later:
        needed = spot.implied.required_equity
        figures["implied_equity"] = Figure.chance("Equity with implied odds", needed, *yours)
        if offered := spot.implied.pot_odds:
            figures["implied_odds"] = _pot_odds(offered, "Implied odds")
    figures["ev"] = working.mean("Expected value", spot.ev, f"the call {working.gains(spot.ev)}")
    if spot.extra is not None:
        label = "Least that must be won later" if spot.later else "Extra needed later"
        figures["extra_needed"] = working.mean(label, spot.extra)
    if price.minimum_defence is not None:
        figures["mdf"] = Figure.chance("Minimum defence frequency", price.minimum_defence)
    return figures


def _bet_sizes_table(own: Price) -> Table:
    prices = {name: Price(pot=1 + size, call=size) for name, size in BET_SIZES.items()}
    odds = [price.pot_odds for price in prices.values()]
    return Table(
        "The bet, beside the pot before it",
        {"bet": "Bet", "pot_odds": "Pot odds", "required_equity": "Equity", "mdf": "Defence"},
        [
            (
                name,
                _pot_odds(price.pot_odds),
                Figure.chance("", price.required_equity),
                Figure.chance("", price.minimum_defence),
            )
            for name, price in prices.items()
            if price.pot_odds and price.minimum_defence
        ],
        marked=odds.index(own.pot_odds) if own.pot_odds in odds else None,
    )
