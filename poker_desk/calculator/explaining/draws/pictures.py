"""The pictures of a draw."""

from collections.abc import Mapping
from fractions import Fraction

from poker_desk.calculator.explaining.drawings.tree import tree_diagram
from poker_desk.calculator.explaining.draws.problem import DrawProblem
from poker_desk.calculator.explaining.lines import Lines
from poker_desk.calculator.explaining.methods.paths import NamedTree
from poker_desk.calculator.receipts.diagrams.tree import Tree
from poker_desk.calculator.receipts.formats import count, percent, plural
from poker_desk.calculator.receipts.pictures.charts import Axis, Line, Mark, Plot
from poker_desk.calculator.receipts.pictures.pile import PilePicture
from poker_desk.maths import Bag, Chance, Compare, Count, Draw, Experiment, Has, Problem
from poker_desk.maths.bags.things import Part, Thing
from poker_desk.maths.bags.tree import tree_of

HIT, MISS = Thing("hit", ("hit",), "gold"), Thing("miss", ("miss",))
AXIS_TOPS = (Fraction(1, 20), Fraction(1, 5), Fraction(1, 2), Fraction(1))


def pile(problem: DrawProblem) -> PilePicture:
    draw, nouns = problem.draw, problem.nouns
    caption = f"{problem.targets(draw.targets).capitalize()} and {problem.misses}."
    if draw.targets:
        caption += f" A star marks a {nouns.target}."
    return PilePicture(draw.unseen, draw.targets, caption, counters=nouns.card == "counter")


def tree(draw: Draw) -> Tree:
    """Draw a few cards one at a time, and mark the paths with at least one hit."""
    bag = Bag((Part(HIT, draw.targets), Part(MISS, draw.misses)))
    problem = Problem(Experiment(bag, draw.cards), Count(Has("hit"), Compare(">=", 1)))
    return tree_diagram(
        NamedTree(problem, tree_of(problem), Lines(problem)),
        caption="Multiply along a path for its chance. A star marks each path with a hit.",
        product=percent,
    )


def growth(chances: Mapping[int, Chance], drawn: int, name: str, caption: str) -> Plot:
    """Plot a chance by the number of cards drawn, with a dot on the reader's own number."""
    first, last, own = min(chances), max(chances), chances[drawn]
    highest = max(chance.fraction for chance in chances.values())
    top = next(top for top in AXIS_TOPS if highest <= top)
    return Plot(
        caption,
        f"{name} goes from {percent(chances[first])} with {plural(first, 'card')} to"
        f" {percent(chances[last])} with {count(last)}. With {count(drawn)} it is {percent(own)}.",
        Axis.of_counts("Cards drawn", first, last),
        Axis.of_chances(name, high=top),
        [Line(list(chances.items()))],
        [Mark((drawn, own), percent(own))],
    )
