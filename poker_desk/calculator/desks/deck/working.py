"""The steps of the deck receipt, with those that are its own: players, redraws and copies."""

from dataclasses import replace
from fractions import Fraction

from poker_desk.calculator.desks.deck.value import DeckProblem
from poker_desk.calculator.explaining.draws.working import (
    all_hands,
    all_miss,
    at_least,
    at_most,
    exactly,
    mean,
    steps_to_at_least,
)
from poker_desk.calculator.explaining.methods.method import taken_from_one
from poker_desk.calculator.receipts.expressions import choice, multiply, over, shown, words
from poker_desk.calculator.receipts.formats import LONG, count, number, percent
from poker_desk.calculator.receipts.formulas import Ending, comes_to, equation, or_words
from poker_desk.calculator.receipts.receipt import Step


def steps(problem: DeckProblem) -> list[Step]:
    """Work out the headlines, by the shortest way."""
    if problem.want == 0:
        return [all_miss(problem)]
    if problem.want == 1:
        return [all_miss(problem), at_least(problem)]
    counted = [all_hands(problem), _no_gold(problem), exactly(problem)]
    return [all_miss(problem), *counted, at_least(problem)]


def counting(problem: DeckProblem) -> list[Step]:
    """Work out what `steps` leaves, by counting hands."""
    if problem.want > 1:
        return [at_most(problem)]
    others = [exactly(problem), at_most(problem)] if problem.want else []
    return [all_hands(problem), _no_gold(problem), *others]


def _no_gold(problem: DeckProblem) -> Step:
    counted = exactly(replace(problem, want=0))
    return replace(counted, text=f"{counted.text} That gives the same chance as before.")


def someone(problem: DeckProblem) -> list[Step]:
    """Work out the chance that anyone has enough, from the places that the gold cards take."""
    draw, want, chance = problem.draw, problem.want, problem.someone
    one, dealt = problem.chance(draw), problem.players * draw.cards
    if want == 1:
        text = (
            f"It does not matter who has the gold card. So think of the {count(problem.players)}"
            f" hands as one big hand of {count(dealt)}."
        )
        together = replace(problem, draw=replace(draw, cards=dealt), players=1)
        return [Step(text), *steps_to_at_least(together)]
    if 2 * want > draw.targets:
        text = (
            f"That is the chance for one hand. With {problem.targets(draw.targets)} in the deck, no"
            f" two hands can both hold {count(want)}. So add it up for the {count(problem.players)}"
            " players."
        )
        added = multiply(problem.players, or_words(one, "chance for one"))
        return [
            *steps_to_at_least(problem),
            Step(text, comes_to(chance, added, ending=Ending.PERCENT)),
        ]
    return [
        Step(
            f"The hands share one deck, so their chances do not multiply. Count the ways to place"
            f" the {problem.targets(draw.targets)} among the {count(draw.unseen)} places in it.",
            equation(choice(draw.unseen, draw.targets), chance.total),
        ),
        Step(
            f"Now count those that leave every hand with fewer than {count(want)}. Go hand by hand,"
            f" choosing which of its {count(draw.cards)} places are gold, and put the other gold"
            f" cards in the places that are not dealt. There are {count(chance.complement.ways)}."
        ),
        taken_from_one(
            chance.complement, "In all the others someone has enough", written=chance.complement
        ),
    ]


def means(problem: DeckProblem) -> list[Step]:
    return [mean(problem), redraws(problem)] if problem.may_redraw else [mean(problem)]


def redraws(problem: DeckProblem) -> Step:
    kept = problem.draw.at_least(problem.want)
    mean = Fraction(kept.complement.ways, kept.ways)
    parts = over(kept.complement.ways, kept.ways)
    if kept.total >= LONG:
        parts = over(words("hands put back"), words("hands kept"))
    return Step(
        f"Say you shuffle and start again until a hand holds at least {problem.wanted}. For the"
        " mean number of redraws, divide the hands that you put back by those you keep.",
        equation(parts, shown(mean, number)),
    )


def copies_needed(problem: DeckProblem, needed: int) -> Step:
    reached = percent(replace(problem.draw, targets=needed).at_least(problem.want))
    text = (
        f"With {problem.targets(needed)} in the deck, the chance of at least {problem.wanted} is"
        f" {reached}, which reaches your aim of {problem.written_aim}."
    )
    if not needed:
        return Step(text)
    short = percent(replace(problem.draw, targets=needed - 1).at_least(problem.want))
    if short in (percent(problem.aim), reached):
        return Step(f"{text} With one fewer it falls short, by too little to show.")
    return Step(f"{text} With one fewer it is {short}, which falls short.")
