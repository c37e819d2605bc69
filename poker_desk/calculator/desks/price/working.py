"""The sentences of the price receipt. They report what the model says, and never advise."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from poker_desk.calculator.desks.price.spot import (
    LONG_BOTTOM,
    Spot,
    amount,
    in_sums,
    mean_amount,
    written,
)
from poker_desk.calculator.explaining.draws import working as draw_working
from poker_desk.calculator.explaining.draws.problem import DrawProblem
from poker_desk.calculator.explaining.methods.method import taken_from_one
from poker_desk.calculator.receipts.expressions import (
    Expression,
    Term,
    add,
    multiply,
    over,
    shown,
    subtract,
)
from poker_desk.calculator.receipts.formats import number, percent, plural
from poker_desk.calculator.receipts.formulas import Ending, Formula, comes_to, equation, worked_out
from poker_desk.calculator.receipts.receipt import Figure, Note, Step, Table
from poker_desk.maths import Draw

WIDEST = 22  # Characters.
SIGNED = "Give a loss with a minus sign."


def setting(spot: Spot) -> str:
    given = f"Your chance of winning is {stated(spot.win)}."
    later = f" A win brings in {amount(spot.later)} more later." if spot.later else ""
    return f"{draw_setting(spot.priced) if spot.priced else given} {price_setting(spot)}{later}"


def stated(chance: Fraction, letter: str = "p") -> str:
    """Write a typed chance for a sentence, with its percentage if it is not one."""
    term, _ = in_sums(chance, letter)
    return str(term if "%" in str(term) else comes_to(chance, term, ending=Ending.PERCENT))


def price_setting(spot: Spot) -> str:
    return f"The pot is {spot.pot}, bet included, and the call is {spot.call}."


def draw_setting(draw: Draw) -> str:
    return (
        f"You have {plural(draw.targets, 'target')} in {plural(draw.unseen, 'unseen card')}, with"
        f" {draw.cards} to come."
    )


def gains(ev: Fraction) -> str:
    """What an expected value says, with enough decimals that a small one is still seen."""
    if not ev:
        return "breaks even"
    size = amount(abs(ev)) if (100 * ev).denominator == 1 else number(abs(ev))
    return f"{'gains' if ev > 0 else 'loses'} {size} on average"


def mean(label: str, value: Fraction, *detail: str) -> Figure:
    return Figure.number(label, value, *detail, text=mean_amount(value))


def exactly(value: Fraction) -> Term:
    """Write a mean for use in a later sum: exactly, unless its fraction is too long to read."""
    if (100 * value).denominator == 1:
        return written(value)
    return value if value.denominator < LONG_BOTTOM else shown(value, mean_amount)


def results_table(*results: tuple[str, Fraction, Fraction | int]) -> Table:
    """Lay out each result's name, chance and gain."""
    rows = [
        (name, Figure.chance("", p), Figure.number("", gain, text=amount(gain)), mean("", p * gain))
        for name, p, gain in results
    ]
    total = sum((p * gain for _, p, gain in results), Fraction(0))
    return Table(
        "Each result, weighed by its chance",
        {"result": "Result", "chance": "Chance", "gain": "Gain", "share": "Chance × gain"},
        rows,
        total=("All", Figure.chance("", 1), "", mean("", total)),
    )


def chance_steps(spot: Spot) -> list[Step]:
    return [hit(spot.priced)] if spot.priced else []


def hit(draw: Draw) -> Step:
    if draw.cards == 1:
        return draw_working.one_card(DrawProblem(draw))
    if not draw.targets:
        return Step("No card is a target, so the draw cannot hit: 0%.")
    if draw.misses < draw.cards:
        misses = plural(draw.misses, "miss", "misses")
        return Step(f"With {draw.cards} cards to come and {misses}, a target is certain: 100%.")
    every = "both" if draw.cards == 2 else f"all {draw.cards}"
    reason = (
        f"Each miss stays out, so both numbers fall by one. The draw hits unless {every} cards miss"
    )
    return taken_from_one(draw.exactly(0), reason, written=multiply(*draw.miss_chain()))


def pot_odds(spot: Spot) -> Iterator[Step]:
    if (offered := spot.price.pot_odds) is not None:
        yield Step(
            f"You risk the call to win the pot, so the pot odds are {number(offered)} to 1.",
            worked_out(over(spot.pot, spot.call)),
        )


def one_line(term: Expression) -> Expression:
    """Give a sum's value in its place if it is too long for a phone: a fraction cannot wrap."""
    return term if len(str(term)) <= WIDEST else written(term.value)


def _share_of_the_pot(pot: Expression, call: Expression) -> Formula:
    return worked_out(over(call, one_line(add(pot, call))), percent)


def required_equity(spot: Spot) -> Step:
    if not spot.price.call:
        return Step("The call costs nothing, so it cannot lose. The required equity is 0%.")
    return Step(
        "The call breaks even if you win as often as your share of the final pot, which holds"
        " your call too. That share is the required equity.",
        _share_of_the_pot(spot.pot, spot.call),
    )


def with_later(spot: Spot) -> Iterator[Step]:
    if spot.later:
        text = "A win gains the pot and what it brings in later."
        yield Step(text, equation(add(spot.pot, written(spot.later)), spot.prize))


def implied_equity(spot: Spot) -> Step:
    return Step(
        "At that price, which players call implied odds, the call needs less equity.",
        _share_of_the_pot(spot.prize, spot.call),
    )


def weighed(spot: Spot) -> Expression:
    """Weigh a win and a loss by their chances."""
    win, lose = spot.terms
    return subtract(multiply(win, spot.prize), multiply(lose, spot.call))


def ev(spot: Spot) -> Step:
    return Step(
        f"A win gains {spot.prize} and a loss costs {spot.call}. Weigh each by its chance.",
        equation(weighed(spot), shown(spot.ev, mean_amount)),
    )


def extra(spot: Spot) -> Iterator[Step]:
    if spot.extra:
        lost = multiply(_losses_per_win(spot), spot.call)
        yield Step(
            "To break even, each win must pay for the calls lost between wins. What the pot does"
            " not cover would have to be won later.",
            equation(subtract(lost, spot.pot), shown(spot.extra, mean_amount)),
        )


def _losses_per_win(spot: Spot) -> Term:
    if spot.given is None:
        return over(spot.hit.complement.ways, spot.hit.ways)
    win, lose = spot.terms
    return 1 / spot.win - 1 if isinstance(win, Fraction) else over(lose, win)


def defence(spot: Spot) -> Iterator[Step]:
    price = spot.price
    if price.minimum_defence is None:
        return
    text = (
        f"Now take the bettor’s side. A bluff risks {spot.call} to win the"
        f" {spot.before} that was there before. It gains nothing if it is"
        " called this often, the minimum defence frequency."
    )
    if not price.call:
        text = "With no bet, a bluff risks nothing. The minimum defence frequency is every hand."
    share = over(one_line(subtract(spot.pot, spot.call)), spot.pot)
    yield Step(text, comes_to(price.minimum_defence, share, ending=Ending.PERCENT))


def cards_to_come(draw: Draw | None, more: str = "") -> Iterator[Note]:
    if draw and draw.cards > 1:
        text = (
            f"Counting {draw.cards} cards holds only if there is no more betting, as when a player"
            f" is all in.{more}"
        )
        yield Note("More than one card to come.", text, warning=True)


def warnings(spot: Spot) -> Iterator[Note]:
    one = replace(spot, draw=replace(spot.draw, cards=1)) if spot.draw else spot
    more = f" If the call buys one card, the chance is {percent(one.win)}."
    more += f" The call then {gains(one.ev)}."
    yield from cards_to_come(spot.draw, more if one.win != spot.win else "")
    if spot.price.call > spot.price.pot:
        yield Note(
            "The call is larger than the pot.",
            "The pot should include the bet that you are calling. If you left it out, the pot is"
            f" {amount(spot.price.pot + spot.price.call)}.",
            warning=True,
        )


def remarks(spot: Spot) -> Iterator[Note]:
    if spot.given is not None:
        yield Note(
            "Your own chance is used.",
            "Targets and unseen cards play no part. Clear the win chance to price a draw.",
        )
    if spot.priced and not spot.priced.targets:
        yield Note("No odds against the draw.", "With no targets it is impossible.")
    if not spot.price.call:
        yield Note("No pot odds.", "A call of 0 risks nothing, so there is nothing to divide by.")
    if spot.extra is None:
        yield Note("No later winnings would help.", "With no chance of a win, none are collected.")
    if spot.price.minimum_defence is None:
        yield Note(
            "No minimum defence frequency.",
            "Take the bet out of this pot and nothing is left for a bluff to win.",
        )
    if spot.has_unused_bet:
        yield Note("Your own bet is not used.", "This prices a call. Choose “A bet” to price that.")
    later = "Every win is paid the later chips, and there is" if spot.later else ""
    yield Note(
        "A toy model.",
        "A win takes the whole pot, and a loss costs only the call."
        f" {later or 'There are no later bets,'} no rake and no split pot.",
    )
