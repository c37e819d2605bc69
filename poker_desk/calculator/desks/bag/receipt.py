"""The bag receipt: the chance as a fraction, the figures that go with it, and the working."""

from dataclasses import replace

from poker_desk.calculator.desks.bag.dealing import trial_of
from poker_desk.calculator.desks.bag.quantity import AskedQuantity, AskedWays
from poker_desk.calculator.desks.bag.value import Asked
from poker_desk.calculator.explaining.methods.equation import Unknown, solved
from poker_desk.calculator.explaining.methods.paths import NamedTree
from poker_desk.calculator.receipts.expressions import multiply, shown, words
from poker_desk.calculator.receipts.formats import count, listed, number, plural
from poker_desk.calculator.receipts.formulas import equation
from poker_desk.calculator.receipts.later import later
from poker_desk.calculator.receipts.receipt import (
    LONGEST_HEADLINE,
    Figure,
    Note,
    Receipt,
    Step,
    Table,
)
from poker_desk.maths.bags.problem import End
from poker_desk.maths.chance import Chance

ENDINGS = {End.COUNTS: "yes", End.FAILS: "no", End.RULED_OUT: "ruled out", None: ""}


def receipt(asked: Asked | AskedQuantity | AskedWays) -> Receipt:
    if not isinstance(asked, Asked):
        return asked.receipt()
    first, *others = asked.working.methods
    steps, notes = list(first.steps), list(asked.notes)
    if unknown := asked.unknown:
        steps = [*solved(unknown), _check(asked, unknown)]
        notes += _other_values(unknown, asked.letter)
        others = []
    if asked.times:
        steps.append(expected_step(asked, asked.times))
    both = asked.explanation.two_properties
    tables = {"two_way": later(lambda: both.table)} if both else {}
    if asked.working.tree:
        tables["paths"] = later(_paths, asked.working.tree)
    return Receipt(
        asked.setting,
        asked.question,
        _figures(asked, first.counted),
        ("x" if unknown else "chance", "expected"),
        steps,
        tables,
        notes,
        more_steps={method.name: method.steps for method in others},
        trial=trial_of(asked.problem),
    )


def _figures(asked: Asked, chance: Chance) -> dict[str, Figure]:
    problem = asked.problem
    bag, figure = problem.experiment.bag, asked.working.labels.figure
    figures = {}
    if asked.unknown:
        figures["x"] = Figure.count(f"The value of {asked.letter}", asked.unknown.fits[0])
    figures["chance"] = figure("Probability", chance)
    figures["complement"] = figure("Probability that it does not happen", chance.complement)
    for name, diagram in asked.to_fill.items():
        label = f"Probability, by filling in the {diagram.noun}"
        figures[name] = replace(figures["chance"], label=label)
    if (against := chance.odds_against) is not None:
        figures["odds_against"] = Figure.odds("Odds", against)
    if not bag.shares:
        figures["size"] = Figure.count("Number in the bag", bag.size)
        if problem.experiment.length == 1 and not problem.experiment.bag2:
            figures["count"] = Figure.count("Number that would do", chance.ways)
    if problem.given:
        figures["condition"] = figure("Probability of the condition", problem.condition)
        figures["joint"] = figure("Probability of both", problem.joint)
        figures["unconditional"] = figure("Probability with no condition", problem.unconditional)
    if asked.times:
        label = f"Expected in {plural(asked.times, 'try', 'tries')}"
        figures["expected"] = Figure.number(label, asked.times * chance.fraction)
    return figures


def _check(asked: Asked, unknown: Unknown) -> Step:
    """Work the chance out again with the value that was found."""
    bags = asked.problem.experiment.bags
    parts = [
        asked.working.labels.counted(part.count, part.thing.name)
        for bag in bags
        for part in bag.parts
    ]
    text = f"Check: {asked.letter} = {count(unknown.fits[0])} gives {listed(parts)}."
    return Step(text, asked.working.in_one_line())


def expected_step(asked: Asked, times: int) -> Step:
    chance = asked.problem.chance.fraction
    labels = asked.working.labels
    is_short = chance.denominator < LONGEST_HEADLINE
    each = labels.written(chance) if is_short else words(f"P({labels.asked})")
    return Step(
        "Multiply by the number of tries. That is the mean over many runs, and any one may differ.",
        equation(words("expected"), multiply(times, each), shown(times * chance, number)),
    )


def _other_values(unknown: Unknown, letter: str) -> list[Note]:
    _, *others = unknown.fits
    if not others:
        return []
    named = [*map(count, others[:3]), *["more"] * (len(others) > 3)]
    text = f"The probability is the same with {letter} = {listed(named)}. This is the smallest."
    return [Note("More than one value fits.", text, warning=True)]


def _paths(tree: NamedTree) -> Table:
    rows = [(tree.route(p.branches), p.chance, ENDINGS[p.ending]) for p in tree.paths]
    return Table("Every path", {"path": "Path", "chance": "Probability", "counts": "Counts"}, rows)
