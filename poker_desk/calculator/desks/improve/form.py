"""The improve desk's form."""

from typing import Any

from django import forms

from poker_desk.calculator.desk import Desk, Example, Page
from poker_desk.calculator.inputs.card_fields import CardsField, CategoryField, refuse_shared_cards
from poker_desk.calculator.inputs.card_picker import starting_hand
from poker_desk.courses import POKER
from poker_desk.maths.cards import Card, card_words
from poker_desk.maths.improvement import Improvement
from poker_desk.maths.preflop import Preflop

# The deck, less two hole cards and a full board.
MOST_EXPOSED = 52 - 2 - 5
NO_BOARD = "-"


class HoleField(CardsField):
    """Two cards, or a starting hand. Before the flop, any suits that fit it give one answer."""

    def read(self, text: str) -> tuple[Card, ...]:
        if not (found := starting_hand(text)):
            return super().read(text)
        first, second, kind = found.groups()
        suited, offsuit = f"{first}s {second}s", f"{first}s {second}h"
        if kind.lower() == "s":
            return super().read(suited)
        cards = super().read(offsuit)
        if not kind and cards[0].rank != cards[1].rank:
            raise forms.ValidationError(
                f"Are they of one suit? Write {first}{second}s if so, or {first}{second}o if not."
            )
        return cards


class BoardField(CardsField):
    """A flop, a turn or no cards. A link says "-" for none, since no field means the default."""

    def __init__(self, **options: Any) -> None:
        super().__init__([3, 4], **options)
        self.advice = "Enter 3 or 4 cards, or leave it blank before the flop."

    def clean(self, value: Any) -> Any:
        return super().clean(value) if card_words(str(value or "")) else ()

    def spell(self, value: tuple[Card, ...]) -> str:
        return super().spell(value) or NO_BOARD

    def prepare_value(self, value: Any) -> Any:
        return "" if value == NO_BOARD else value


class ImproveDesk(Desk[Improvement | Preflop]):
    slug = "improve"
    title = "Which cards help?"
    summary = "From real cards: what you will flop, your targets, and your chance by the river."
    asks = "How often do I flop a set or a flush draw? On this board, what are my outs?"
    course = POKER
    order = 70
    lesson = "hit-or-win"
    page = Page(button="Find the chances", topic="counting-outs")
    examples = (
        Example("Two draws at once", {"hole": "9h 8h", "board": "7h 6h 2c", "goal": "straight"}),
        Example("Before the flop", {"hole": "Jh Th", "board": NO_BOARD, "goal": "straight"}),
        Example("Backdoor flush", {"hole": "Ah Kh", "board": "7h 9c 2d", "goal": "flush"}),
        Example("Changing targets", {"hole": "7s 7d", "board": "Qh 7h 2c", "goal": "full-house"}),
        Example("The board pairs", {"hole": "As Kd", "board": "9h 7s 2c", "goal": "one-pair"}),
        Example(
            "An exposed target",
            {"hole": "Ah Kh", "board": "2h 7h Qc 3s", "goal": "flush", "exposed": "9h"},
        ),
    )

    hole = HoleField([2], label="Your cards", help_text="2 cards", initial="9h 8h")
    board = BoardField(label="Board", help_text="3, 4 or no cards", initial="7h 6h 2c")
    goal = CategoryField(label="Goal", help_text="This or better", initial="straight")
    exposed = CardsField(
        range(1, MOST_EXPOSED + 1), label="Exposed", help_text="Any others seen", required=False
    )

    class Media:
        css = {"all": ("css/improve.css",)}  # noqa: RUF012

    def clean(self) -> None:
        given = self.cleaned_data
        has_no_suits = given.get("hole") and starting_hand(self["hole"].data)
        if has_no_suits and (given.get("board") or given.get("exposed")):
            self.add_error(
                "hole",
                "Suits matter once other cards are seen. Give both suits, as in"
                f" {' '.join(map(str, given['hole']))}, or clear the other cards to ask about the"
                " flop.",
            )
        fields = ("hole", "board", "exposed")
        refuse_shared_cards(self, {name: given.get(name) for name in fields})

    def read(self) -> Improvement | Preflop:
        given = self.cleaned_data
        street = Improvement if given["board"] else Preflop
        return street(given["hole"], given["board"], given["goal"], given["exposed"] or ())
