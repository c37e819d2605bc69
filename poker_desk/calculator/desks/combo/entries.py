"""What is entered on the combo desk: a deck list, the needs ticked in it, and the opening rules."""

from typing import Any

from django import forms
from django.http import QueryDict

from poker_desk.calculator.desks.combo import fields
from poker_desk.calculator.desks.combo.edits import apply_edits
from poker_desk.calculator.desks.combo.examples import STARTER
from poker_desk.calculator.desks.combo.fields import MOST_LABELS, NEEDS, TICKED
from poker_desk.calculator.desks.combo.opening_rules import OpeningRules
from poker_desk.calculator.desks.combo.pasted_list import PastedList
from poker_desk.calculator.desks.combo.presets import PRESETS
from poker_desk.calculator.inputs.deck_lists.reader import MOST_CARDS
from poker_desk.calculator.inputs.fields import WholeField, choice_field
from poker_desk.calculator.inputs.query_form import QueryForm
from poker_desk.calculator.receipts.formats import plural

MOST_MULLIGANS = 10
MULLIGANS = {
    "redraw": "Redraw the hand",
    "london": "London, as in Magic",
    "swap": "Swap some cards",
    "guarantee": "Guarantee a Basic",
}

NeedFields = type("NeedFields", (forms.Form,), fields.need_fields())


class ComboEntries(QueryForm, NeedFields):  # type: ignore[misc, valid-type]
    """The fields, and every check that needs no counting."""

    list = fields.ListField(
        label="Deck list",
        help_text="Paste it just as your app gives it, or type lines like “4 Ember Fox”.",
        initial=STARTER,
    )
    file = forms.FileField(label="Or choose a file", required=False, allow_empty_file=True)
    include = fields.TicksField("Sections in the deck")
    exclude = fields.TicksField("Sections left out")
    last_block = choice_field("Last block", {"deck": "deck", "sideboard": "sideboard"})
    preset = choice_field("Game", {name: preset.name for name, preset in PRESETS.items()})
    drawn = WholeField(
        0,
        MOST_CARDS,
        span="0 to the size of the deck",
        label="Cards drawn",
        help_text="In all",
        initial=7,
    )
    opening = WholeField(1, 100, label="Opening hand", help_text="Drawn first", initial=7)
    prizes = WholeField(0, 100, label="Prizes", help_text="Set aside", initial=0)
    mulligan = choice_field("Kind of mulligan", MULLIGANS, initial="redraw")
    mulligans = WholeField(
        0, MOST_MULLIGANS, label="Most mulligans", help_text="Then keep any", required=False
    )
    free = WholeField(0, 3, label="Free ones", help_text="With no card put back", initial=0)
    keep_min = WholeField(
        0, 100, label="Fewest to keep", help_text="Of the ticked cards", initial=1
    )
    keep_max = WholeField(
        0, 100, label="Most to keep", help_text="Of the ticked cards", required=False
    )
    keep = fields.TicksField("Cards to mulligan for")

    field_order = ("list", "file", "include", "exclude", "last_block")

    def __init__(self, *given: Any, **options: Any) -> None:
        """Read the list, or a file in its place, and apply the page's edits."""
        super().__init__(*given, **options)
        assert isinstance(self.data, QueryDict)
        self.pasted = PastedList(self.data, self.files.get("file"))
        self.entered = self.data.copy()  # As the page shows it, and not as it is counted.
        apply_edits(self.data)
        self.rules = OpeningRules(self.data, self.pasted.deck)
        self.deck, self.labels = self.pasted.deck, fields.typed_labels(self.data)
        self.fields |= fields.label_fields(self.deck, self.labels)

    def check_fields(self) -> None:
        """Check the fields against each other and against the list."""
        for name, message in self.pasted.refusals.items():
            self.add_error(name, message)
        if len(self.labels) > MOST_LABELS:
            self.add_error("list", f"Only {MOST_LABELS} cards can be given names. Name fewer.")
        for n in NEEDS:
            self._read_amount(n)
        if not self.deck:
            return
        for name in TICKED:
            try:
                self.cleaned_data[name] = fields.find_cards(self.deck, self.cleaned_data[name])
            except forms.ValidationError as error:
                self.add_error(name, error)
        self._check_draw(self.deck.size)

    def _read_amount(self, n: int) -> None:
        """Set a need's least and most. The page sends a bound, with its number in `min<n>`."""
        given, low, high = self.cleaned_data, f"min{n}", f"max{n}"
        least, most = given.get(low), given.get(high)
        spans = {"at least": (least, None), "at most": (0, least), "exactly": (least, least)}
        if given.get(f"bound{n}") == "none":
            given[low] = given[high] = 0
        elif least is not None and given.get(f"bound{n}") in spans:
            given[low], given[high] = spans[given[f"bound{n}"]]
        elif given[f"need{n}"] and least and most is not None and most < least:
            self.add_error(
                high,
                f"No number is at least {least} and at most {most}. Lower the first number to"
                f" {most}, or raise the second.",
            )

    def _check_draw(self, size: int) -> None:
        drawn, opening, prizes = map(self.cleaned_data.get, ("drawn", "opening", "prizes"))
        if drawn is None:
            return
        if drawn > size:
            self.add_error(
                "drawn", f"The deck has only {plural(size, 'card')}. Enter {size} or fewer."
            )
        elif self.cleaned_data.get("keep") and opening and drawn < opening:
            self.add_error(
                "drawn",
                f"The cards drawn include the opening hand. Enter {opening} or more, or make the"
                " opening hand smaller.",
            )
        elif prizes and drawn + prizes > size:
            self.add_error(
                "prizes",
                f"Drawing {drawn} of {size} leaves {size - drawn}. Enter that many or fewer, or"
                " draw fewer cards.",
            )
