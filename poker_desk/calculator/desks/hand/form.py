"""The hand desk's form, and the cards that it reads into."""

import json
from dataclasses import dataclass
from typing import Any, cast

from django.core.exceptions import ValidationError
from django.http import QueryDict
from propcache import cached_property

from poker_desk.calculator.desk import Desk, Example, Page
from poker_desk.calculator.inputs.card_fields import CardsField, CategoryField
from poker_desk.courses import POKER
from poker_desk.maths import Card, Hand, best_hand


@dataclass(frozen=True)
class HeldCards:
    """Five to seven cards, which may only `stand_in` for a category that was chosen."""

    cards: tuple[Card, ...]
    stand_in: bool = False

    @cached_property
    def hand(self) -> Hand:
        return best_hand(self.cards)


# The cards that stand in when a category is chosen.
STAND_INS = {
    "high-card": "Ks Jh 8d 5c 2s",
    "one-pair": "9s 9h Ad 7c 4s",
    "two-pair": "Js Jh 4d 4c Qs",
    "three-of-a-kind": "7s 7h 7d Kc 3s",
    "straight": "9s 8h 7d 6c 5s",
    "flush": "Ah Jh 8h 6h 2h",
    "full-house": "Ks Kh Kd 4c 4s",
    "four-of-a-kind": "Qs Qh Qd Qc 5s",
    "straight-flush": "9c 8c 7c 6c 5c",
    "royal-flush": "As Ks Qs Js Ts",
}


class HandDesk(Desk[HeldCards]):
    slug = "hand"
    title = "How rare is this hand?"
    summary = "What five to seven cards make, and how many hands make the same."
    asks = "What do these five cards make, and how often is that dealt?"
    course = POKER
    order = 50
    lesson = "ranking-hands"
    page = Page(button="Rank the hand")
    examples = (
        Example("Full house", {"category": "full-house"}),
        Example("Ace plays low", {"cards": "Ac 2d 3h 4s 5d"}),
        Example("Round the corner", {"cards": "Qc Kh Ah 2d 3c"}),
        Example("Three pairs", {"cards": "Kd Ks 8h 8c Jd 4c 4d"}),
        Example("Straight or flush?", {"cards": "7d 8s 9s Ts 2s Js 3c"}),
    )

    cards = CardsField(
        [5, 6, 7],
        label="Your cards",
        help_text="5 to 7 cards, such as As 10h 7d 7c 2s",
        initial=STAND_INS["royal-flush"],
    )
    category = CategoryField(label="Or choose a category", blank="From my cards")
    category.widget.attrs["data-stand-ins"] = json.dumps(STAND_INS)

    class Media:
        css = {"all": ("css/hand.css",)}  # noqa: RUF012
        js = ("js/hand.js",)

    def __init__(self, *args: Any, **options: Any) -> None:
        """Put a chosen category's cards in the box, so that the two fields always agree."""
        super().__init__(*args, **options)
        data = cast(QueryDict, self.data)
        try:
            chosen = self.fields["category"].clean(data.get("category"))
        except ValidationError:
            return
        if not chosen:
            return
        stand_in = STAND_INS[chosen.slug]
        # With no script, the form says which category it `showed`. If that still stands and the
        # cards have changed, the reader has typed over them.
        edited = data.get("cards", "").strip() not in ("", stand_in)
        if edited and data.get("showed") == chosen.slug:
            data["category"] = ""
        else:
            data["cards"] = stand_in

    @property
    def shows_example_cards(self) -> bool:
        return bool(self.data.get("category")) or super().shows_example_cards

    def read(self) -> HeldCards:
        return HeldCards(self.cleaned_data["cards"], stand_in=bool(self.cleaned_data["category"]))
