"""What the price desk can ask, and the usual mistakes in answering."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from poker_desk.calculator.desks.price import bet, many_hands, working
from poker_desk.calculator.desks.price.spot import BetSpot, Spot, amount, mean_amount
from poker_desk.calculator.explaining.draws.holdem import ask_about, ask_for_a_target
from poker_desk.calculator.explaining.misconceptions import WrongAnswer, explained
from poker_desk.calculator.explaining.odds import odds_step, wrong_odds
from poker_desk.calculator.questions.mistakes import Mistakes
from poker_desk.calculator.questions.question import Prompt
from poker_desk.calculator.receipts.formats import number, percent
from poker_desk.maths import Draw

mistake = Mistakes(
    "price-of-a-call",
    {
        "call-left-out": "break-even",
        "bet-twice": "the-pot",
        "bet-left-out": "the-pot",
        "other-share": "break-even",
        "call-as-winnings": "expected-value",
        "odds-reversed": "pot-odds",
        "one-in": "pot-odds",
        "loss-left-out": "expected-value",
        "call-always-lost": "expected-value",
        "sign-dropped": "expected-value",
        "shortfall": "implied-odds",
        "later-left-out": "betting#implied-odds",
        "later-always": "betting#implied-odds",
        "fold-share": "defence",
        "equity-for-defence": "defence",
    },
)


def prompts(spot: Spot | BetSpot) -> dict[str, Prompt]:
    if isinstance(spot, BetSpot):
        return bet.prompts(spot)
    asked: dict[str, Prompt] = {}
    if spot.price.call:
        asked |= {"required_equity": _required_equity(spot), "pot_odds": _pot_odds(spot)}
    asked["ev"] = _ev(spot)
    if spot.later and spot.price.call:
        asked["implied_equity"] = _implied_equity(spot)
    if spot.repeated:
        asked["behind"] = many_hands.prompt(spot, spot.repeated)
    if spot.extra:
        without = replace(spot, later=0)
        asked["extra_needed"] = replace(_extra(without), setting=working.setting(without))
    if spot.price.minimum_defence is not None:
        asked["mdf"] = _defence(spot, spot.price.minimum_defence)
    if spot.draw:
        drawn = {"draw": _draw(spot.draw)}
        if against := spot.hit.odds_against:
            drawn["odds_against"] = _odds_against(spot, spot.draw, against)
        setting, listed = working.draw_setting(spot.draw), bool(spot.priced)
        asked |= {name: replace(p, setting=setting, listed=listed) for name, p in drawn.items()}
    return asked


def _draw(draw: Draw) -> Prompt:
    usual = ask_for_a_target(draw) if draw.cards == 1 else ask_about(draw).at_least()
    question = "What is the chance that a target comes?"
    return Prompt(question, usual.hint, usual.mistakes, [working.hit(draw)])


def _odds_against(spot: Spot, draw: Draw, against: Fraction) -> Prompt:
    return Prompt(
        "The odds against a target coming are how many to 1?",
        "Odds against set the ways to miss against the ways to hit.",
        explained(mistake, against, wrong_odds(spot.hit, "hits", "misses"), number),
        [working.hit(draw), odds_step(spot.hit, "hits", "misses")],
    )


def _pot_odds(spot: Spot) -> Prompt:
    offered = Fraction(spot.price.pot, spot.price.call)
    why = (
        f"to 1 adds another {spot.call} to the pot. Their bet is in it already, and your own call"
        " only comes back to you."
    )
    wrong = [WrongAnswer("call-as-winnings", offered + 1, why)]
    if offered > 1:
        why = f"uses the {spot.before} that was there before the bet. A win takes their bet too."
        wrong.append(WrongAnswer("bet-left-out", offered - 1, f"to 1 {why}"))
        why = "is the call divided by the pot. Pot odds put what you can win first."
        wrong.append(WrongAnswer("odds-reversed", 1 / offered, why))
    return Prompt(
        "The pot odds are how many to 1?",
        "Compare what you can win with what you must risk.",
        explained(mistake, offered, wrong, number),
        [*working.pot_odds(spot)],
        setting=working.price_setting(spot),
    )


def _required_equity(spot: Spot) -> Prompt:
    pot, call = spot.price.pot, spot.price.call
    wrong = []
    if pot:
        why = (
            f"is {spot.call}/{spot.pot}, which leaves your own call out. The winner takes that too,"
            " so it belongs in the total."
        )
        wrong.append(WrongAnswer("call-left-out", Fraction(call, pot), why))
    why = (
        f"is {spot.call}/{amount(pot + 2 * call)}, which adds their bet again. The pot of"
        f" {spot.pot} already holds it."
    )
    wrong.append(WrongAnswer("bet-twice", Fraction(call, pot + 2 * call), why))
    why = (
        "is the share of the final pot that was there before your call. That is how often you could"
        " lose and still break even."
    )
    wrong.append(WrongAnswer("other-share", Fraction(pot, pot + call), why))
    return Prompt(
        "What chance of winning makes the call break even?",
        "How large is the pot once you have called, and what share of it is your call?",
        explained(mistake, spot.price.required_equity, wrong),
        [working.required_equity(spot)],
        setting=working.price_setting(spot),
    )


def _implied_equity(spot: Spot) -> Prompt:
    now = spot.price.required_equity
    return Prompt(
        "Counting that, what chance of winning makes the call break even?",
        "Add the later winnings to the pot, and then find your call’s share of the final pot.",
        [mistake("later-left-out", now, f"{percent(now)} counts only the pot as it stands.")],
        [*working.with_later(spot), working.implied_equity(spot)],
        setting=f"{working.price_setting(spot)} A win brings in {amount(spot.later)} more later.",
    )


def _ev(spot: Spot) -> Prompt:
    mistakes = explained(mistake, spot.ev, _wrong_values(spot), mean_amount)
    if spot.ev < 0:
        why = "The size is right. Check which is larger: what the wins gain or what the rest lose."
        mistakes.append(mistake("sign-dropped", -spot.ev, why))
    return Prompt(
        "A win takes the pot, and otherwise the call is lost. What is the call’s expected value?",
        "Multiply each result by its chance, and add. A win gains the pot, and a loss is negative.",
        mistakes,
        [*working.chance_steps(spot), *working.with_later(spot), working.ev(spot)],
        instruction=working.SIGNED,
    )


def _wrong_values(spot: Spot) -> Iterator[WrongAnswer]:
    pot, call = spot.implied.pot, spot.price.call
    lost = f"Every other time the call of {spot.call} is lost, and that must come off."
    yield WrongAnswer("loss-left-out", spot.win * pot, f"is what the wins bring in. {lost}")
    own = f"Your own {spot.call} only comes back to you, so a win gains {amount(pot)}."
    why = f"counts a win as {amount(pot + call)}. {own}"
    yield WrongAnswer("call-as-winnings", spot.ev + spot.win * call, why)
    why = "takes off the call every time. On a win it comes back."
    yield WrongAnswer("call-always-lost", spot.win * pot - call, why)
    if spot.later:
        now = spot.price.ev(spot.win)
        why = "counts only the pot as it stands. A win brings in more later."
        yield WrongAnswer("later-left-out", now, why)
        why = "collects the later chips every time. Only wins do."
        yield WrongAnswer("later-always", now + spot.later, why)


def _extra(spot: Spot) -> Prompt:
    why = (
        f"{mean_amount(-spot.ev)} is the mean loss over all the calls. Only the wins can make it"
        " up, so each of them must bring in more."
    )
    return Prompt(
        "A win takes the pot, and otherwise the call is lost. How much more must each win bring in"
        " later for the call to break even?",
        "Work out how many calls are lost for each win. The pot pays for only part of them.",
        [mistake("shortfall", -spot.ev, why)],
        [*working.chance_steps(spot), *working.extra(spot)],
    )


def _defence(spot: Spot, defence: Fraction) -> Prompt:
    pot, call = spot.price.pot, spot.price.call
    twice = (
        f"is {spot.pot}/{amount(pot + call)}, as if {spot.pot} were there before the bet. That pot"
        " already holds the bet."
    )
    folds = "is how often a bluff must get a fold to break even. The defence is the rest."
    equity = (
        "is the chance that one hand needs for a call. This asks what share of all your hands must"
        " call."
    )
    wrong = [
        WrongAnswer("bet-twice", Fraction(pot, pot + call), twice),
        WrongAnswer("fold-share", 1 - defence, folds),
        WrongAnswer("equity-for-defence", spot.price.required_equity, equity),
    ]
    return Prompt(
        "How often must this bet be called so that a pure bluff gains nothing?",
        "A bluff risks the bet to win what was in the pot before the bet.",
        explained(mistake, defence, wrong),
        [*working.defence(spot)],
        listed=bool(call),
        setting=working.price_setting(spot),
    )
