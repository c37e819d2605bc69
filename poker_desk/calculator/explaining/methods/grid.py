"""Two draws that are added or compared: count the cells of a grid."""

from collections import Counter

from poker_desk.calculator.explaining.drawings.grid import OutcomeGrid
from poker_desk.calculator.explaining.lines import Lines
from poker_desk.calculator.explaining.methods.method import Method, there_are
from poker_desk.calculator.receipts.expressions import multiply, words
from poker_desk.calculator.receipts.formats import plural
from poker_desk.calculator.receipts.formulas import equation
from poker_desk.calculator.receipts.receipt import Step
from poker_desk.maths.bags.problem import End
from poker_desk.maths.chance import Chance


def by_grid(outcomes: OutcomeGrid, labels: Lines) -> Method:
    cells = Counter(ending for row in outcomes.endings for ending in row if ending)
    chance = Chance(cells[End.COUNTS], cells[End.COUNTS] + cells[End.FAILS])
    rows, columns = len(outcomes.firsts), len(outcomes.seconds) - (not outcomes.repeats)
    text = "The grid is the sample space: each first draw with each second, all equally likely."
    if not outcomes.repeats:
        text += f" No {labels.noun} can be drawn twice."
    steps = [Step(text, equation(words("outcomes"), multiply(rows, columns), cells.total()))]
    if outcomes.problem.given:
        steps.append(Step(f"The condition leaves {plural(chance.total, 'cell')}."))
    found = there_are(chance.ways)
    steps.append(Step(f"Count the cells that would do. {found}", labels.answer(chance)))
    hint = "Draw a grid, with the first draw down the side and the second along the top."
    return Method("grid", "count the cells of a grid", hint, steps, chance)
