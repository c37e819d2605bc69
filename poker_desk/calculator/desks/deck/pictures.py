"""The pictures of the deck receipt."""

from dataclasses import replace
from math import ceil

from poker_desk.calculator.desks.deck import tables
from poker_desk.calculator.desks.deck.value import DeckProblem
from poker_desk.calculator.explaining.draws.pictures import growth, pile
from poker_desk.calculator.receipts.formats import percent, span
from poker_desk.calculator.receipts.later import later
from poker_desk.calculator.receipts.pictures.chain import Chain
from poker_desk.calculator.receipts.pictures.charts import Bar, Bars, Plot
from poker_desk.calculator.receipts.pictures.picture import Picture

MOST_POINTS = 60


def pictures(problem: DeckProblem) -> dict[str, Picture]:
    return {
        "pile": pile(problem),
        "bars": _bars(problem),
        "chain": Chain(problem.draw),
        "growth": later(_growth, problem),
    }


def _bars(problem: DeckProblem) -> Bars:
    bars = []
    for group, chance in tables.spread(problem.draw, problem.want).items():
        bars.append(Bar(span(group), chance, percent(chance), group[0] in problem.hits))
    mark = f"Hands with {problem.event}." if any(bar.marked for bar in bars) else ""
    return Bars("How many gold cards a hand holds", bars, mark)


def _growth(problem: DeckProblem) -> Plot:
    draw, last = problem.draw, tables.last_card(problem)
    seen = sorted({*range(0, last, ceil(last / MOST_POINTS)), draw.cards, last})
    chances = {cards: problem.chance(replace(draw, cards=cards)) for cards in seen}
    moves = "lowers" if problem.want else "raises"
    caption = f"The dot is your hand. Drawing more cards never {moves} the chance."
    return growth(chances, draw.cards, f"Chance of {problem.event}", caption)
