"""The price of a bet that may be folded to: its receipt, its working and its questions."""

from collections.abc import Iterator
from fractions import Fraction

from poker_desk.calculator.desks.price import working
from poker_desk.calculator.desks.price.spot import BetSpot, amount, in_sums, mean_amount, written
from poker_desk.calculator.explaining.misconceptions import WrongAnswer, explained
from poker_desk.calculator.questions.mistakes import Mistakes
from poker_desk.calculator.questions.question import Prompt
from poker_desk.calculator.receipts.expressions import add, divide, multiply, over, shown, words
from poker_desk.calculator.receipts.formats import percent
from poker_desk.calculator.receipts.formulas import Ending, comes_to, equation
from poker_desk.calculator.receipts.receipt import Figure, Note, Receipt, Step

mistake = Mistakes(
    "betting",
    {
        "bet-over-pot": "bluff",
        "priced-as-call": "bluff",
        "complement": "bluff",
        "draw-left-out": "semi-bluff",
        "own-bet-won": "semi-bluff",
        "their-call-left-out": "semi-bluff",
        "folds-left-out": "fold-equity",
        "calls-left-out": "fold-equity",
        "always-called": "fold-equity",
    },
)


def receipt(spot: BetSpot) -> Receipt:
    stated = "" if spot.folds is None else f", and they fold {percent(spot.folds)}"
    called = spot.called
    figures = {
        "folds_needed": Figure.chance("Folds needed", spot.folds_needed, f"to break even{stated}"),
        "ev_called": working.mean("Expected value when called", called.ev),
    }
    if called.priced:
        figures["draw"] = Figure.chance("Chance of a hit", called.hit)
    if called.win:
        bluff = spot.bet.folds_needed(Fraction(0))
        figures["bluff_folds"] = Figure.chance("Folds for a pure bluff", bluff)
    steps, tables = _to_folds_needed(spot), {}
    if spot.folds is not None:
        pot, calls = spot.bet.pot, 1 - spot.folds
        figures["ev"] = working.mean("Expected value", spot.ev, f"the bet {working.gains(spot.ev)}")
        figures["fold_equity"] = working.mean("Fold equity", spot.folds * pot)
        steps.append(_ev(spot, spot.folds))
        tables["results"] = working.results_table(
            ("They fold", spot.folds, pot),
            ("Called, and win", calls * called.win, called.price.pot),
            ("Called, and lose", calls * (1 - called.win), -spot.bet.bet),
        )
    return Receipt(
        setting=_setting(spot, spot.folds),
        question="How often must they fold?" if spot.folds is None else "What is the bet worth?",
        figures=figures,
        headlines=("folds_needed", "ev"),
        steps=steps,
        tables=tables,
        notes=list(_notes(spot)),
    )


def _setting(spot: BetSpot, folds: Fraction | None) -> str:
    text, called = f"You bet {spot.called.call} into a pot of {amount(spot.bet.pot)}.", spot.called
    if folds is not None:
        text += f" The chance that your opponent folds is {working.stated(folds, 'f')}."
    if called.priced:
        return f"{text} If called, you need a target. {working.draw_setting(called.priced)}"
    if not called.win:
        return f"{text} If called, you always lose."
    return f"{text} If called, your chance of winning is {working.stated(called.win)}."


def _when_called(spot: BetSpot) -> list[Step]:
    called = spot.called
    if not called.win:
        text = "A pure bluff never wins when it is called, so a call costs you the bet."
        return [Step(text, equation(words("result"), shown(called.ev, mean_amount)))]
    rounded = [shown(called.ev, mean_amount)] if (100 * called.ev).denominator > 1 else []
    return [
        *working.chance_steps(called),
        Step(
            "If you are called, a win gains the pot and their call. Your own bet only comes back.",
            equation(add(written(spot.bet.pot), called.call), called.pot),
        ),
        Step(
            "A loss costs the bet. Weigh each by its chance, for the mean result when called.",
            equation(working.weighed(called), working.exactly(called.ev), *rounded),
        ),
    ]


def _to_folds_needed(spot: BetSpot) -> list[Step]:
    if not spot.folds_needed:
        last = Step("The bet does not lose on average even when called, so it needs 0% folds.")
        return [*_when_called(spot), last]
    loss, pot = working.exactly(-spot.called.ev), written(spot.bet.pot)
    share = (divide if isinstance(loss, Fraction) else over)(loss, add(pot, loss))
    last = Step(
        "Each fold wins the pot, and the folds must pay for what the calls lose. To break even,"
        " divide that loss by the pot and the loss together.",
        comes_to(spot.folds_needed, share, ending=Ending.PERCENT),
    )
    return [*_when_called(spot), last]


def _ev(spot: BetSpot, chance: Fraction) -> Step:
    (folds, calls), pot = in_sums(chance, "f"), written(spot.bet.pot)
    total = add(multiply(folds, pot), multiply(calls, working.exactly(spot.called.ev)))
    text = "Weigh a fold and a call by their chances."
    return Step(text, equation(total, shown(spot.ev, mean_amount)))


def _notes(spot: BetSpot) -> Iterator[Note]:
    yield from working.cards_to_come(spot.called.draw)
    if spot.folds is None:
        yield Note("No expected value yet.", "It needs the chance that your opponent folds.")
    yield Note(
        "A toy model.",
        "One opponent folds or calls, and nobody raises or bets again. Gains are measured against"
        " giving up the pot, and not against checking, which may also win it.",
    )


def prompts(spot: BetSpot) -> dict[str, Prompt]:
    asked = {"folds_needed": _ask_folds(spot)}
    if spot.folds is not None:
        asked["ev"] = _ask_ev(spot, spot.folds)
    asked["ev_called"] = Prompt(
        "What is the bet’s expected value when it is called?",
        "A win gains the pot and their call, and a loss costs your bet.",
        explained(mistake, spot.called.ev, _miscounted_wins(spot, Fraction(0)), mean_amount),
        _when_called(spot),
        listed=bool(spot.called.win),
        setting=_setting(spot, None),
        instruction=working.SIGNED,
    )
    return asked


def _ask_folds(spot: BetSpot) -> Prompt:
    return Prompt(
        "How often must your opponent fold for the bet to break even?",
        "Find what you lose, on average, when called. Each fold wins the pot to set against that.",
        explained(mistake, spot.folds_needed, _wrong_folds(spot)),
        _to_folds_needed(spot),
        listed=bool(spot.folds_needed),
        setting=_setting(spot, None),
    )


def _wrong_folds(spot: BetSpot) -> Iterator[WrongAnswer]:
    why = "is how often the bet could be called. This asks for the folds."
    yield WrongAnswer("complement", 1 - spot.folds_needed, why)
    why = "is the equity that a call of this bet needs. A fold adds no call."
    yield WrongAnswer("priced-as-call", spot.called.price.required_equity, why)
    why = "is for a pure bluff. This hand sometimes wins when it is called."
    yield WrongAnswer("draw-left-out", spot.bet.folds_needed(Fraction(0)), why)
    if spot.bet.pot:
        cure = "For a chance, divide what you risk by the risk and the prize together."
        why = f"is the bet over the pot, which is odds. {cure}"
        yield WrongAnswer("bet-over-pot", Fraction(spot.bet.bet, spot.bet.pot), why)


def _ask_ev(spot: BetSpot, folds: Fraction) -> Prompt:
    return Prompt(
        "What is the bet’s expected value, against giving up?",
        "First find the mean result when called. Then weigh that and a fold by their chances.",
        explained(mistake, spot.ev, _wrong_values(spot, folds), mean_amount),
        [*_when_called(spot), _ev(spot, folds)],
        instruction=working.SIGNED,
    )


def _wrong_values(spot: BetSpot, folds: Fraction) -> Iterator[WrongAnswer]:
    called, taken = spot.called.ev, folds * spot.bet.pot
    why = "is the mean result when called. A fold wins you the pot."
    yield WrongAnswer("folds-left-out", called, why)
    why = "is what the folds bring in. The other times, you are called."
    yield WrongAnswer("calls-left-out", taken, why)
    why = "counts a call every time. Weigh it by its chance."
    yield WrongAnswer("always-called", taken + called, why)
    yield from _miscounted_wins(spot, folds)


def _miscounted_wins(spot: BetSpot, folds: Fraction) -> Iterator[WrongAnswer]:
    """The answers that come of counting one bet too many, or too few, in a called win."""
    win = spot.called.win
    answer, one_bet = spot.bet.ev(folds, win), (1 - folds) * win * spot.bet.bet
    why = "counts your own bet as winnings. It only comes back."
    yield WrongAnswer("own-bet-won", answer + one_bet, why)
    why = "counts a win as the pot alone. You win their call too."
    yield WrongAnswer("their-call-left-out", answer - one_bet, why)
