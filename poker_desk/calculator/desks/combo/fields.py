"""The fields of the combo desk, and how ticked names are found in a list."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

from django import forms

from poker_desk.calculator.desks.combo.wording import BOUNDS
from poker_desk.calculator.inputs.deck_lists.deck_list import DeckList
from poker_desk.calculator.inputs.deck_lists.reader import MOST_CARDS
from poker_desk.calculator.inputs.deck_lists.text import name_key
from poker_desk.calculator.inputs.fields import WholeField, choice_field
from poker_desk.calculator.inputs.spellings import quoted

NEEDS = range(1, 7)
NEED_PARTS = ("need", "bound", "min", "max", "way", "given")
TICKED = (*(f"need{n}" for n in NEEDS), "keep")
MOST_LABELS = 100


class ListField(forms.Field):
    """The text as typed. The desk reads it, since other fields bear on how."""

    widget = forms.Textarea(attrs={"rows": 9, "spellcheck": "false", "autocapitalize": "off"})

    def validate(self, value: Any) -> None:
        """Accept any text. The reader has its own message for an empty list."""


class TicksField(forms.Field):
    """Names, one to a tick box."""

    widget = forms.MultipleHiddenInput

    def __init__(self, label: str, initial: list[str] | None = None) -> None:
        super().__init__(label=label, initial=initial, required=False)

    def to_python(self, value: Any) -> list[str]:
        return [name for name in value or () if name.strip()]


def need_fields() -> dict[str, forms.Field]:
    first_ticks = {1: ["Ember Fox"], 2: ["Old Map"]}
    fields: dict[str, forms.Field] = {}
    for n in NEEDS:
        fields |= {
            f"need{n}": TicksField("Cards that you need", first_ticks.get(n)),
            f"bound{n}": choice_field("How many", {bound: bound for bound in BOUNDS}),
            f"min{n}": WholeField(0, MOST_CARDS, label="Number", initial=1),
            f"max{n}": WholeField(0, MOST_CARDS, label="At most", required=False),
            f"way{n}": WholeField(1, len(NEEDS), label="And, or else, given", initial=1),
            f"given{n}": WholeField(0, 1, label="Given", required=False),
        }
    return fields


def typed_labels(data: Mapping[str, Any]) -> dict[str, str]:
    """Give the names typed for numbered cards, even for a card that has left the list."""
    typed = {
        name.removeprefix("label_"): " ".join(data[name].split())
        for name in data
        if name.startswith("label_")
    }
    return {card: label for card, label in typed.items() if card.isdecimal() and label}


def label_fields(deck: DeckList | None, labels: Mapping[str, str]) -> dict[str, forms.Field]:
    """Make a box for each card that has been named, and for as many others as the limit allows."""
    numbers = [card for card in (deck.cards if deck else ()) if card.isdecimal()]
    named_first = list(dict.fromkeys([*labels, *numbers]))
    boxes = set(named_first[:MOST_LABELS])
    copies = {card: f" ×{deck.cards[card]}" for card in numbers} if deck else {}
    return {
        f"label_{number}": forms.CharField(
            label=f"#{number}{copies.get(number, '')}", max_length=80, required=False
        )
        for number in (*numbers, *labels)
        if number in boxes
    }


def find_card(deck: DeckList, name: str) -> str | None:
    key = name_key(name[:500])
    # "4 X Whistle" is read as four of "Whistle", but someone may ask for it by its whole name.
    return deck.spellings.get(key) or deck.spellings.get(key.removeprefix("x "))


def find_cards(deck: DeckList, names: list[str]) -> list[str]:
    """Find the cards that some names mean, once each and in the list's order."""
    found = set()
    for name in names:
        if not (card := find_card(deck, name)):
            raise forms.ValidationError(_not_in_deck(deck, name))
        found.add(card)
    return [card for card in deck.cards if card in found]


def _not_in_deck(deck: DeckList, name: str) -> str:
    key = name_key(name[:500])
    if place := deck.elsewhere.get(key):
        return (
            f"{quoted(name)} is set aside under {quoted(place)}, so it is never drawn. Untick it,"
            " or tick that section under “My deck”."
        )
    short = [spelling for spelling in deck.spellings if len(spelling) < 40]
    if close := get_close_matches(key[:40], short[:200], n=1, cutoff=0.8):
        meant = quoted(deck.spellings[close[0]])
        return f"{quoted(name)} is not in the list. Untick it, and tick {meant} if you mean that."
    return f"{quoted(name)} is not in the list. Untick it, or put it back in the list."
