"""The pictures of the hand receipt."""

from functools import cache

from poker_desk.calculator.desks.hand import working
from poker_desk.calculator.desks.hand.form import HeldCards
from poker_desk.calculator.desks.hand.receipt import frequencies
from poker_desk.calculator.receipts.formats import percent
from poker_desk.calculator.receipts.pictures.cards import CardRow, CardRows
from poker_desk.calculator.receipts.pictures.charts import Bar, Bars
from poker_desk.calculator.receipts.pictures.picture import Picture
from poker_desk.calculator.receipts.pictures.table import TablePicture
from poker_desk.maths import Category
from poker_desk.maths.frequencies import frequency


def pictures(held: HeldCards) -> dict[str, Picture]:
    hand = held.hand
    spare = [card for card in held.cards if card not in hand.cards]
    words = hand.words.capitalize()
    row = CardRow(words, [*hand.cards, *spare], spare, "not in the best five")
    left_out = "The dashed card is" if len(spare) == 1 else "The dashed cards are"
    caption = f"{left_out} not in the best five." if spare else ""
    return {
        "cards": CardRows([row], caption, large=True),
        "chart": _chart(hand.category, len(held.cards)),
        "frequencies": _frequencies(hand.category, len(held.cards)),
    }


@cache  # There are only thirty of these, and of the charts. Each draws itself once.
def _frequencies(marked: Category, size: int) -> TablePicture:
    return TablePicture(frequencies(marked, size))


@cache
def _chart(marked: Category, size: int) -> Bars:
    chances = {kind: frequency(kind, size) for kind in reversed(Category)}
    return Bars(
        f"The share of {working.hands_of(size)}",
        [
            Bar(kind.words.capitalize(), chance, percent(chance), kind is marked)
            for kind, chance in chances.items()
        ],
        mark="This hand. The scale is logarithmic, so that rare hands show: each tenfold rise"
        " adds the same length to a bar.",
        logarithmic=True,
    )
