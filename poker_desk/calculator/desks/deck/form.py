"""The deck desk's form."""

from typing import Any

from propcache import cached_property

from poker_desk.calculator.desk import Desk, Example, Page
from poker_desk.calculator.desks.deck.value import CARDS, DeckProblem
from poker_desk.calculator.inputs.fields import ChanceField, WholeField
from poker_desk.calculator.receipts.dealing import DealMedia
from poker_desk.courses import DECKS
from poker_desk.maths import Draw
from poker_desk.maths.work import Work

LARGEST_DECK = 1000
MOST_HANDS_DEALT = 100
# Hundreds of receipts for a larger deck would take too long, and nobody works one by hand.
LARGEST_VARIED_DECK = 100


def _cards_field(label: str, hint: str, initial: int) -> WholeField:
    span = "0 to the size of the deck"
    return WholeField(0, LARGEST_DECK, span=span, label=label, help_text=hint, initial=initial)


class DeckDesk(Desk[DeckProblem]):
    slug = "deck"
    title = "Will I draw my card?"
    summary = "The exact chance of drawing the cards that you hope for, from any deck or bag."
    asks = "4 copies in a deck of 60: is one in my first 7 cards?"
    course = DECKS
    order = 20
    lesson = "opening-hand"
    page = Page(topic="at-least-one")
    varied = ("size", "copies", "drawn")
    nouns = CARDS
    examples = (
        Example("Opening hand", {"size": 60, "copies": 4, "drawn": 7, "want": 1}),
        Example("Pokémon mulligan", {"size": 60, "copies": 12, "drawn": 7, "want": 1}),
        Example("40-card deck", {"size": 40, "copies": 3, "drawn": 5, "want": 1}),
        Example("3 lands from 99", {"size": 99, "copies": 37, "drawn": 7, "want": 3}),
        Example("Counters in a bag", {"size": 10, "copies": 3, "drawn": 2, "want": 1}),
        Example(
            "Anyone at the table", {"size": 50, "copies": 4, "drawn": 2, "want": 2, "players": 9}
        ),
    )

    size = WholeField(1, LARGEST_DECK, label="Deck size", help_text="All the cards", initial=60)
    copies = _cards_field("Gold cards", "In the deck", 4)
    drawn = _cards_field("You draw", "From the top", 7)
    want = WholeField(0, LARGEST_DECK, label="Gold wanted", help_text="In your hand", initial=1)
    aim = ChanceField(label="Aim", help_text="The chance you’d like", initial="90%")
    players = WholeField(
        1, MOST_HANDS_DEALT, label="Players", help_text="Sharing this deck", initial=1
    )

    Media = DealMedia

    def clean(self) -> None:
        fix = "Enter {size:,} or fewer, or make the deck bigger."
        self.refuse_above("copies", "size", f"That is more gold cards than the deck holds. {fix}")
        self.refuse_above("drawn", "size", f"That is more cards than the deck holds. {fix}")
        size, drawn, players = map(self.cleaned_data.get, ("size", "drawn", "players"))
        if size and drawn and players and players * drawn > size:
            self.add_error(
                "players",
                f"{players} hands of {drawn:,} take {players * drawn:,} cards, and the deck has"
                f" {size:,}. Enter {size // drawn} or fewer, or draw fewer cards.",
            )

    @cached_property
    def inputs(self) -> dict[str, Any]:
        """The inputs, without `players` if there is just one."""
        return {name: n for name, n in super().inputs.items() if (name, n) != ("players", 1)}

    @cached_property
    def work(self) -> Work:
        if not (self.is_valid() and self.value.about_everyone):
            return Work()
        wanted = self.value.players * min(self.value.want, self.value.draw.cards)
        return Work(steps=(wanted / LARGEST_DECK) ** 2 / 8)

    @property
    def can_vary(self) -> bool:
        return bool(self.inputs["size"] <= LARGEST_VARIED_DECK)

    def read(self) -> DeckProblem:
        given = self.cleaned_data
        draw = Draw(given["size"], given["copies"], given["drawn"])
        return DeckProblem(
            draw, given["want"], self.nouns, aim=given["aim"], players=given["players"]
        )
