"""The price desk's form."""

from math import log
from typing import Any

from django import forms
from django.utils.safestring import mark_safe
from propcache import cached_property

from poker_desk.calculator.desk import Desk, Example, Page
from poker_desk.calculator.desks.price.spot import BetSpot, Spot
from poker_desk.calculator.inputs.card_fields import TOO_MANY_TARGETS, targets_field, unseen_field
from poker_desk.calculator.inputs.fields import (
    LONGEST_TEXT,
    AmountField,
    ChanceField,
    WholeField,
    choice_field,
)
from poker_desk.calculator.inputs.spellings import tidy
from poker_desk.courses import POKER
from poker_desk.maths import Draw, Price
from poker_desk.maths.prices import Bet

MOST_HANDS = 1000
LONGEST_FRACTION = 10**4200  # Python will not write a whole number much longer than this.
POT_HELP = mark_safe(
    '<span class="for-calls">With their bet</span> <span class="for-bets">Before yours</span>'
)
DRAW_FIELDS = ("unseen", "targets", "to_come")
TOO_MANY_TO_COME = (
    "That is more cards than are unseen. Enter {unseen} or fewer, or raise the unseen cards."
)


class PriceDesk(Desk[Spot | BetSpot]):
    slug = "price"
    title = "What is a call or a bet worth?"
    summary = "Pot odds, fold equity and expected value, in a toy model."
    asks = "The pot is 40 and it costs 10 to call. Is that enough?"
    course = POKER
    order = 60
    lesson = "price-of-a-call"
    page = Page(button="Price it", topic="value-of-a-call")
    varied = ("pot", "call", "bet", "targets")
    examples = (
        Example("Flush draw", {"pot": 40, "call": 10, "targets": 9, "unseen": 46}),
        Example("All in on the flop", {"pot": 40, "call": 10, "unseen": 47, "to_come": 2}),
        Example("Inside straight", {"pot": 60, "call": 20, "targets": 4}),
        Example("Exactly even", {"pot": 20, "call": 10, "win": "1/3"}),
        Example("Catching a bluff", {"pot": 150, "call": 50, "win": "30%"}),
        Example("Pure bluff", {"action": "bet", "pot": 60, "bet": 40, "win": "0%"}),
        Example("Semi-bluff", {"action": "bet", "pot": 60, "bet": 40, "folds": "30%"}),
        Example("A hundred hands", {"pot": 40, "call": 10, "later": 15, "hands": 100}),
    )

    action = choice_field(
        "What to price", {"call": "A call", "bet": "A bet"}, "call", widget=forms.RadioSelect
    )
    pot = AmountField(label="Pot", help_text=POT_HELP, initial=40)
    call = AmountField(label="Call", help_text="What you pay", initial=10)
    bet = AmountField(label="Bet", help_text="What you bet", required=False)
    folds = ChanceField(label="Fold chance", help_text="Optional, in %", required=False)
    win = ChanceField(label="Win chance", help_text="Optional, in %", required=False)
    targets = targets_field()
    unseen = unseen_field(46)
    to_come = WholeField(1, 5, label="To come", help_text="1 to 5 cards", initial=1)
    later = AmountField(label="Won later", help_text="On top of the pot", required=False)
    hands = WholeField(1, MOST_HANDS, label="Number of hands", required=False)

    class Media:
        css = {"all": ("css/price.css",)}  # noqa: RUF012

    def __init__(self, *args: Any, **options: Any) -> None:
        """Require the call or the bet, and the draw unless a chance of winning takes its place."""
        super().__init__(*args, **options)
        # Three fields share a row on a phone.
        self.fields["targets"].label, self.fields["targets"].help_text = "Targets", "Your outs"
        self.fields["unseen"].label, self.fields["unseen"].help_text = "Unseen", "1 to 52 cards"
        self.is_bet = self.data.get("action") == "bet"
        self.fields["bet"].required, self.fields["call"].required = self.is_bet, not self.is_bet
        if self.is_bet and isinstance(targets := self.fields["targets"], WholeField):
            targets.advice += " Or give a win chance, which is 0 for a pure bluff."
        if tidy(self.data.get("win", "")[:LONGEST_TEXT]):
            for name in DRAW_FIELDS:
                self.fields[name].required = False

    def clean(self) -> None:
        if self.cleaned_data.get("win") is None:
            self.refuse_above("targets", "unseen", TOO_MANY_TARGETS)
            self.refuse_above("to_come", "unseen", TOO_MANY_TO_COME)
        if not self.errors and isinstance(spot := self.read(), Spot) and spot.hands:
            bottom = spot.win.denominator
            if bottom**spot.hands > LONGEST_FRACTION:
                self.add_error(
                    "hands",
                    "With so fine a chance of winning, the exact answer is too long to write. Enter"
                    f" {int(log(LONGEST_FRACTION, bottom)):,} or fewer, or give a rounded win"
                    " chance, such as 34.97%.",
                )

    def read(self) -> Spot | BetSpot:
        given = self.cleaned_data
        unseen, targets, to_come = counts = [given[name] for name in DRAW_FIELDS]
        whole = None not in counts and max(targets, to_come) <= unseen
        draw = Draw(unseen, targets, to_come) if whole else None
        if self.is_bet:
            bet = Bet(given["pot"], given["bet"])
            return BetSpot(bet, given["folds"], Spot(bet.when_called, draw, given["win"]))
        price, later = Price(given["pot"], given["call"]), given["later"] or 0
        return Spot(price, draw, given["win"], later, given["hands"], bool(given["bet"]))

    @property
    def nearest_topic(self) -> str:
        if self.is_bet:
            return "value-of-a-bet" if self.data.get("folds") else "folds-needed"
        return "behind" if self.data.get("hands") else self.page.topic

    @cached_property
    def inputs(self) -> dict[str, Any]:
        """Leave out the other action's fields, and from a call's link the action itself."""
        unused = ("call", "later", "hands") if self.is_bet else ("action", "bet", "folds")
        return super().inputs | dict.fromkeys(unused)
