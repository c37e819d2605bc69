"""The pictures of the outs receipt."""

from poker_desk.calculator.desks.outs.receipt import second_draw
from poker_desk.calculator.explaining.draws.pictures import pile, tree
from poker_desk.calculator.explaining.draws.problem import DrawProblem
from poker_desk.calculator.receipts.later import later
from poker_desk.calculator.receipts.pictures.pairs import Pairs
from poker_desk.calculator.receipts.pictures.picture import Picture
from poker_desk.maths import Draw


def pictures(one: Draw) -> dict[str, Picture]:
    cards, two = pile(DrawProblem(one)), second_draw(one)
    return (
        {"pile": cards, "pairs": Pairs(two), "tree": later(tree, two)} if two else {"pile": cards}
    )
