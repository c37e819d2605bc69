"""The pictures of the improve receipt."""

from collections.abc import Mapping

from poker_desk.calculator.receipts.formats import percent, plural
from poker_desk.calculator.receipts.pictures.cards import CardRow, CardRows
from poker_desk.calculator.receipts.pictures.charts import Bar, Bars
from poker_desk.calculator.receipts.pictures.picture import Picture
from poker_desk.maths import Category, Chance
from poker_desk.maths.improvement import Improvement
from poker_desk.maths.preflop import Preflop


def pictures(drawing: Improvement | Preflop) -> dict[str, Picture]:
    finals = _chart("Your hand on the river", drawing.finals, drawing.goal)
    if isinstance(drawing, Preflop):
        flops = _chart("Your hand on the flop", drawing.flops, drawing.goal)
        return {"flops": flops, "finals": finals}
    pictures: dict[str, Picture] = {"finals": finals}
    if drawing.targets and not drawing.reached:
        pictures["targets"] = _targets_picture(drawing)
    if drawing.openers:
        rows = []
        for new, cards in drawing.openers.items():
            after = "each" if len(cards) > 1 else "this"
            rows.append(CardRow(f"{plural(new, 'new target')} after {after}", cards))
        pictures["openers"] = CardRows(rows)
    return pictures


def _targets_picture(drawing: Improvement) -> CardRows:
    rows = [
        CardRow(
            f"{plural(len(cards), 'card makes', 'cards make')} {kind.phrase}",
            cards,
            drawing.shared,
            "only improves the board",
        )
        for kind, cards in drawing.makes.items()
    ]
    caption = "Each target is shown once, under the best hand that it makes."
    if drawing.shared:
        caption += " A dashed card only improves the board, which everyone shares."
    return CardRows(rows, caption)


def _chart(caption: str, hands: Mapping[Category, Chance], goal: Category) -> Bars:
    bars = [
        Bar(kind.words.capitalize(), chance, percent(chance), kind >= goal)
        for kind, chance in hands.items()
    ]
    return Bars(caption, bars, "Reaches the goal." if any(bar.marked for bar in bars) else "")
