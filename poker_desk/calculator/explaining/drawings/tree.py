"""A problem's tree as a diagram."""

from collections.abc import Callable, Sequence

from poker_desk.calculator.explaining.lines import as_decimal
from poker_desk.calculator.explaining.methods.equation import UnknownTree
from poker_desk.calculator.explaining.methods.paths import NamedTree
from poker_desk.calculator.receipts.diagrams.cells import Cell, letter
from poker_desk.calculator.receipts.diagrams.tree import Branch, Tree
from poker_desk.calculator.receipts.formats import count
from poker_desk.maths.bags import tree as bags
from poker_desk.maths.chance import Chance
from poker_desk.reading.english import ordinal

Route = tuple[bags.Branch, ...]


def as_counted(chance: Chance) -> str:
    return f"{count(chance.ways)}/{count(chance.total)}"


def routes_of(tree: NamedTree) -> dict[str, Route]:
    """The way to each branch, by the name of its cell: a, b, c… one draw after another."""
    depth = max(len(path.branches) for path in tree.paths)
    ways = (path.branches[: at + 1] for at in range(depth) for path in tree.paths)
    routes = {route[-1]: route for route in ways}
    return {letter(at): route for at, route in enumerate(routes.values())}


def tree_diagram(
    tree: NamedTree,
    places: Sequence[int] = (1, 2, 3, 4),
    product: Callable[[Chance], str] | None = as_counted,
    caption: str = "A star marks each path that counts.",
) -> Tree:
    """Draw the draws at `places`. `product` writes the chance of a path, if that is wanted."""
    names = {route[-1]: name for name, route in routes_of(tree).items()}
    written = as_decimal if tree.labels.in_decimals else as_counted

    def drawn(branch: bags.Branch, before: Route) -> Branch:
        route, name, ending = (*before, branch), names[branch], branch.ending or ""
        label = tree.name(branch) + (f", after {tree.route(before)}" if before else "")
        cell = Cell(name, label, branch.chance, written(branch.chance), ending=ending)
        end = None
        if isinstance(tree, UnknownTree):
            cell = Cell(name, label, text=str(tree.fraction(branch)), ending=ending)
        elif product and not branch.onward:
            chance, path = bags.Path(route).chance, f"the path {tree.route(route)}"
            text = written(chance) if tree.labels.in_decimals else product(chance)
            end = Cell(f"path-{name}", path, chance, text, ending=ending)
        colours = {thing.colour for thing in branch.group.things}
        colour = (colours.pop() or "") if len(colours) == 1 else ""
        onward = [drawn(each, route) for each in branch.onward]
        return Branch(tree.name(branch), cell, onward, end, colour)

    caption += " The dashed paths are ruled out." if tree.problem.given else ""
    branches = [drawn(branch, ()) for branch in tree.branches]
    return Tree(_stages(tree, places), branches, caption=caption)


def _stages(tree: NamedTree, places: Sequence[int]) -> list[str]:
    experiment = tree.problem.experiment
    if experiment.bag2 and not experiment.chooses:
        stages = ["Moved" if experiment.moves else "Bag 1"] * experiment.draws
        stages += ["Bag 2"] * experiment.draws2
    else:
        stages = ["Bag"] if experiment.chooses else []
        stages += [ordinal(at).capitalize() for at in places]
    return stages[: max(len(path.branches) for path in tree.paths)]
