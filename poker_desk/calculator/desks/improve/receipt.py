"""The figures and tables of the improve receipt."""

from poker_desk.calculator.desks.improve import preflop, working
from poker_desk.calculator.receipts.formats import odds, plural
from poker_desk.calculator.receipts.receipt import Figure, Receipt, Table
from poker_desk.maths import Chance
from poker_desk.maths.cards import faces
from poker_desk.maths.improvement import Improvement
from poker_desk.maths.preflop import Preflop


def receipt(drawing: Improvement | Preflop) -> Receipt:
    if isinstance(drawing, Preflop):
        return preflop.receipt(drawing)
    on_flop, one, river = drawing.to_come == 2, drawing.one_card, drawing.by_river
    among = f"{plural(one.ways, 'target')} in {plural(one.total, 'card')}"
    now = drawing.now.category
    figures = {
        "now": Figure.words("Your hand now", now.slug, drawing.now.words.capitalize()),
        "unseen": Figure.count("Unseen cards", one.total),
        "targets": Figure.count("Targets", one.ways, f"of {plural(one.total, 'unseen card')}"),
        "one_card": Figure.chance("Next card", one, among, odds(one)),
        "by_river": working.share_of("By the river", river, "runout"),
        "runouts": Figure.count("Runouts", river.total),
        "fixed_targets": Figure.chance("With fixed targets", drawing.fixed.at_least(1)),
        "backdoor": Figure.chance(
            "Reaching the goal with no target", Chance(len(drawing.backdoors), river.total)
        ),
        "shared_targets": Figure.count("Targets that only improve the board", len(drawing.shared)),
    }
    return Receipt(
        setting=working.setting(drawing),
        question="Which cards get you there, and how often?",
        figures=figures,
        headlines=("one_card", "by_river") if on_flop else ("targets", "by_river"),
        steps=[*working.to_next_card(drawing), *working.to_river(drawing)],
        tables={
            "targets": _targets_table(drawing),
            "finals": working.hands_table(
                "The runouts, by your final hand", "Runouts", drawing.finals
            ),
        },
        notes=list(working.notes(drawing)),
    )


def _targets_table(drawing: Improvement) -> Table:
    return Table(
        "The targets, by what they make",
        {"category": "Makes", "count": "Targets", "cards": "Cards"},
        [
            (kind.words.capitalize(), len(cards), faces(cards))
            for kind, cards in drawing.makes.items()
        ],
    )
