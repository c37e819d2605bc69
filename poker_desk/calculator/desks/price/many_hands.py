"""The same call over many hands: the chance of being behind, and how the results spread."""

from itertools import pairwise
from math import ceil

from poker_desk.calculator.desks.price import working
from poker_desk.calculator.desks.price.spot import Spot, amount
from poker_desk.calculator.questions.mistakes import Mistakes
from poker_desk.calculator.questions.question import Prompt
from poker_desk.calculator.receipts.expressions import (
    Term,
    add,
    choice,
    multiply,
    over,
    raised,
    shortened,
)
from poker_desk.calculator.receipts.formats import count, percent, plural
from poker_desk.calculator.receipts.formulas import Ending, comes_to, worked_out
from poker_desk.calculator.receipts.pictures.charts import Bar, Bars
from poker_desk.calculator.receipts.receipt import Figure, Step
from poker_desk.maths import Chance
from poker_desk.maths.deals import usual_counts
from poker_desk.maths.prices import RepeatedCall

MIDDLE_BARS = 7  # So many cover the usual results, with one more at each end for the rest.
MOST_BY_HAND = 6

mistake = Mistakes(
    "betting", {"one-hand-only": "spread", "level-as-behind": "spread", "complement": "spread"}
)


def figures(calls: RepeatedCall) -> dict[str, Figure]:
    hands, total = plural(calls.hands, "hand"), calls.hands * calls.price.ev(calls.win)
    needed = f"with fewer than {plural(calls.wins_needed, 'win')}"
    return {
        "behind": Figure.chance(f"Behind after {hands}", calls.behind, needed),
        "total_ev": working.mean(f"Expected in {hands}", total),
    }


def steps(spot: Spot, calls: RepeatedCall) -> list[Step]:
    if not calls.wins_needed:
        return [Step("The call costs nothing, so the chance of being behind is 0%.")]
    (win, lose), prize, call = spot.terms, spot.prize, spot.call

    def exactly(wins: int) -> Term:
        losses = raised(lose, calls.hands - wins)
        return multiply(choice(calls.hands, wins), raised(win, wins), losses) if wins else losses

    losing = add(*shortened(range(calls.wins_needed), exactly, most=3))
    return [
        Step(
            f"To come out level over {plural(calls.hands, 'hand')}, the wins must pay for every"
            " call. Divide all the calls by the chips that one win collects.",
            worked_out(over(multiply(calls.hands, call), working.one_line(add(prize, call)))),
        ),
        Step(
            f"So you are behind with fewer than {plural(calls.wins_needed, 'win')}. The hands are"
            " independent, so add the binomial chances of those numbers of wins.",
            comes_to(calls.behind, losing, ending=Ending.PERCENT),
        ),
    ]


def spread(calls: RepeatedCall) -> Bars:
    """Group the numbers of wins so that no bar mixes results that are behind with others."""
    usual = usual_counts(Chance(*calls.win.as_integer_ratio()), calls.hands)
    width, level = ceil(len(usual) / MIDDLE_BARS), calls.wins_needed
    middle = (n for n in range(usual.start, usual.stop + 1) if not (n - level) % width)
    bars = []
    for start, stop in pairwise(sorted({0, level, *middle, calls.hands + 1})):
        nets = dict.fromkeys([calls.net(start), calls.net(stop - 1)])
        ends = (f"+{amount(net)}" if net > 0 else amount(net) for net in nets)
        chance = calls.chance(range(start, stop))
        bars.append(Bar(" to ".join(ends), chance, percent(chance), marked=stop <= level))
    return Bars(f"Your net result after {plural(calls.hands, 'hand')}", bars, "behind")


def prompt(spot: Spot, calls: RepeatedCall) -> Prompt:
    lost, ahead = 1 - calls.win, 1 - calls.behind
    why = f"{percent(lost)} is the chance of losing one hand. A win can pay for other hands."
    mistakes = [mistake("one-hand-only", lost, why)]
    why = f"{percent(ahead)} is the chance of being level or ahead."
    mistakes.append(mistake("complement", ahead, why))
    if not calls.net(calls.wins_needed):
        level = calls.chance(range(calls.wins_needed + 1))
        why = f"{percent(level)} takes in {count(calls.wins_needed)} won, which leaves you level."
        mistakes.append(mistake("level-as-behind", level, why))
    return Prompt(
        f"You make this call in {plural(calls.hands, 'hand')}. What is the chance that you end up"
        " behind?",
        "Find how many wins pay for all the losses. Then add the chances of fewer wins than that.",
        mistakes,
        [*working.chance_steps(spot), *steps(spot, calls)],
        estimate=calls.hands > MOST_BY_HAND,
    )
