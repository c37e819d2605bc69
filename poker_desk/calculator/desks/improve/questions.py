"""What the improve desk can ask, and the usual mistakes in finding targets."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from poker_desk.calculator.desks.improve import preflop, working
from poker_desk.calculator.explaining.draws.holdem import ask_for_a_target
from poker_desk.calculator.questions.mistakes import Mistake, Mistakes, apart
from poker_desk.calculator.questions.question import Prompt
from poker_desk.calculator.receipts.formats import percent, plural
from poker_desk.maths import Draw
from poker_desk.maths.improvement import Improvement
from poker_desk.maths.preflop import Preflop

mistake = Mistakes(
    "hit-or-win",
    {
        "counted-twice": "one-card-and-two#overlap",
        "goal-only": "finding-outs",
        "board-left-out": "finding-outs",
        "exposed-counted": "one-card-and-two#unseen",
        "fixed-targets": "changing-targets",
    },
)


def prompts(drawing: Improvement | Preflop) -> dict[str, Prompt]:
    if isinstance(drawing, Preflop):
        return preflop.prompts(drawing)
    goal, miscounts = drawing.goal.or_better, list(_miscounts(drawing))
    one = Draw(len(drawing.unseen), len(drawing.targets), cards=1)
    # Once the targets are found, the mistakes are those of the outs desk.
    usual = ask_for_a_target(one).mistakes
    look = "Look for flushes, straights and matching ranks in turn, and list each card once."
    next_card = Prompt(
        f"What is the chance that you have {goal} after the next card?",
        f"{look} Then divide by the cards that you cannot see.",
        apart(drawing.one_card, [*_as_chances(miscounts, one), *usual]),
        working.to_next_card(drawing),
    )
    asked = {
        "targets": Prompt(
            f"How many of the unseen cards would give you {goal} if dealt next?",
            look,
            miscounts,
            working.targets(drawing),
        ),
        "one_card": next_card,
        "by_river": replace(next_card, listed=False),
    }
    if drawing.to_come == 2:
        fixed = drawing.fixed.at_least(1)
        why = (
            f"{percent(fixed)} counts only the cards that would be enough on their own. A miss on"
            " the turn can make new targets for the river."
        )
        mistakes = [
            mistake("fixed-targets", fixed, why),
            *ask_for_a_target(drawing.fixed).mistakes,
            *_as_chances(miscounts, drawing.fixed),
        ]
        asked["by_river"] = Prompt(
            f"What is the chance that you have {goal} by the river?",
            "Count the runouts that hold a target. Can two misses also get you there together?",
            apart(drawing.by_river, mistakes if drawing.targets else mistakes[:1]),
            [working.unseen(drawing), *working.targets(drawing), *working.to_river(drawing)],
            estimate=len(set(drawing.backdoors.values())) > 1,  # Too many kinds to count by hand.
        )
    setting = working.cards_in_view(drawing)
    return {name: replace(prompt, setting=setting) for name, prompt in asked.items()}


def _miscounts(drawing: Improvement) -> Iterator[Mistake]:
    if drawing.reached:
        return
    targets = len(drawing.targets)
    if drawing.twice_over:
        why = (
            f"That counts {working.named(drawing.twice_over)} for the flush and again for the"
            " straight. A card that helps in two ways is still one card."
        )
        yield mistake("counted-twice", targets + len(drawing.twice_over), why)
    if 0 < (exactly := len(drawing.makes.get(drawing.goal, ()))) < targets:
        goal = drawing.goal.phrase
        why = f"That counts only the cards that make {goal}. A better hand will do too."
        yield mistake("goal-only", exactly, why)
    if drawing.shared:
        why = (
            "That leaves out the cards that only improve the board. They help everyone, but they"
            " do reach your goal."
        )
        yield mistake("board-left-out", targets - len(drawing.shared), why)
    if gone := [card for card in replace(drawing, exposed=()).targets if card in drawing.exposed]:
        why = f"That counts {working.named(gone)}, but an exposed card cannot come."
        yield mistake("exposed-counted", targets + len(gone), why)


def _as_chances(miscounts: Iterable[Mistake], draw: Draw) -> Iterator[Mistake]:
    """The chance that each wrong count of the targets leads to."""
    for miscount in miscounts:
        if miscount.value <= draw.unseen:
            targets = int(miscount.value)
            chance = replace(draw, targets=targets).at_least(1)
            why = f"{percent(chance)} comes from {plural(targets, 'target')}. {miscount.why}"
            yield replace(miscount, value=chance.fraction, why=why)
