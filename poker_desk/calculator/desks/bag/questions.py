"""What the bag desk can ask."""

from dataclasses import replace

from poker_desk.calculator.desks.bag.quantity import AskedQuantity, AskedWays
from poker_desk.calculator.desks.bag.receipt import expected_step
from poker_desk.calculator.desks.bag.value import Asked
from poker_desk.calculator.explaining.drawings.filling import to_fill
from poker_desk.calculator.explaining.drawings.tree import routes_of
from poker_desk.calculator.explaining.methods.equation import solved
from poker_desk.calculator.explaining.misconceptions import explained
from poker_desk.calculator.explaining.mistakes import branch_mistakes, mistake
from poker_desk.calculator.questions.mistakes import Mistake, apart
from poker_desk.calculator.questions.question import Prompt
from poker_desk.calculator.receipts.formats import count, ratio
from poker_desk.calculator.receipts.later import later


def prompts(asked: Asked | AskedQuantity | AskedWays) -> dict[str, Prompt]:
    if not isinstance(asked, Asked):
        return asked.prompts()
    if unknown := asked.unknown:
        x = asked.letter
        hint = f"Write the probability with {x} in it, and set it equal to the one that you know."
        smallest = " Give the smallest that fits." if unknown.fits[1:] else ""
        size = asked.problem.experiment.bag.size
        why = f"{count(size)} is how many there are in all. See which of the counts {x} stands for."
        mistakes = apart(unknown.fits[0], [mistake("whole-bag", size, why)])
        return {"x": Prompt(asked.question + smallest, hint, mistakes, solved(unknown))}
    chance = asked.explanation.prompt(asked.question)
    found = {"chance": chance}
    for name, diagram in asked.to_fill.items():
        if filling := to_fill(chance, diagram, later(_cell_mistakes, asked)):
            found[name] = filling
    if asked.times:
        found["expected"] = _expected(asked, asked.times, chance)
    return found


def _cell_mistakes(asked: Asked) -> dict[str, list[Mistake]]:
    """The usual mistakes at each cell of the diagram to fill in."""
    if both := asked.explanation.two_properties:
        return both.mistakes
    if not (tree := asked.working.tree):
        return {}
    return {
        name: explained(mistake, route[-1].chance, branch_mistakes(tree, route), ratio)
        for name, route in routes_of(tree).items()
    }


def _expected(asked: Asked, times: int, chance: Prompt) -> Prompt:
    why = f"That is the probability for one try. Multiply it by all {count(times)}."
    return replace(
        chance,
        question=asked.how_often,
        hint="Find the probability for one try, and multiply it by the number of tries.",
        mistakes=[mistake("not-scaled", asked.problem.chance, why)] if times > 1 else [],
        steps=[*chance.steps, expected_step(asked, times)],
    )
