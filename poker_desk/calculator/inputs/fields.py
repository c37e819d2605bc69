"""Strict text fields. Django's own number fields take `9.0`, `1_0` and `1e-999999`."""

import unicodedata
from collections.abc import Mapping
from fractions import Fraction
from typing import Any, Generic, TypeVar

from django import forms

from poker_desk.calculator.inputs import spellings
from poker_desk.calculator.inputs.spellings import quoted
from poker_desk.calculator.receipts import formats

T = TypeVar("T")

LARGEST_AMOUNT = 10**12
LONGEST_TEXT = 1000


class DescribedField(forms.BoundField):
    """A field that is drawn with its label, its hint and a place for its error."""

    template_name = "calculator/field.html"

    @property
    def aria_describedby(self) -> str:
        """Name the error's place even while it is empty, since a script may fill it."""
        return f"{self.auto_id}_helptext {self.auto_id}_error"


class SiteForm(forms.Form):
    """A form that leaves every refusal to the server, which can give advice with it."""

    use_required_attribute = False
    bound_field_class = DescribedField

    @property
    def refusals(self) -> list[str]:
        """Each field's errors after its label, for a page that does not show the fields."""
        return [f"{field.label}: {error}" for field in self for error in field.errors]


class TypedField(forms.Field, Generic[T]):
    """A text box that reads one value. A refusal gives its cause, then `advice`.

    Blank cleans to None.
    """

    inputmode = "text"
    advice = ""
    most_characters = LONGEST_TEXT

    def read(self, text: str) -> T:
        """Read text that is not blank, or raise a ValueError that names the cause."""
        raise NotImplementedError

    def spell(self, value: T) -> int | str:
        """Write the value as links and JSON give it. It must read back as itself."""
        raise NotImplementedError

    def to_python(self, value: Any) -> T | None:
        text = "" if value is None else str(value).strip()
        try:
            # Before any reading: putting a long run of accents in order can take minutes.
            if len(text) > self.most_characters:
                raise ValueError(f"This is too long, at over {self.most_characters:,} characters.")
            if spellings.tidy(text):
                return self.read(text)
            if self.required:
                raise ValueError("This is blank.")
        except ValueError as cause:
            raise forms.ValidationError(f"{cause} {self.advice}".strip()) from None
        return None

    def widget_attrs(self, widget: forms.Widget) -> dict[str, str]:
        return {"inputmode": self.inputmode, "spellcheck": "false"}


class WholeField(TypedField[int]):
    """A whole number in a range. `span` words the range where another field sets its top."""

    inputmode = "numeric"

    def __init__(self, least: int, most: int, *, span: str = "", **options: Any) -> None:
        self.least, self.most = least, most
        self.advice = f"Enter a whole number from {span or f'{least:,} to {most:,}'}."
        options.setdefault("help_text", f"{least:,} to {most:,}")
        super().__init__(**options)

    def read(self, text: str) -> int:
        plain = spellings.tidy(text).removeprefix("+")
        if "/" in plain or any("FRACTION" in unicodedata.name(c, "") for c in plain):
            raise ValueError(f"{quoted(text)} is a fraction.")
        value = spellings.read_decimal(plain)
        if value.as_tuple().exponent:
            raise ValueError(f"{quoted(text)} has a decimal part.")
        if value < self.least:
            raise ValueError(f"{quoted(text)} is too small.")
        if value > self.most:
            raise ValueError(f"{quoted(text)} is too large.")
        return int(value)

    def spell(self, value: int) -> int:
        return value


class AmountField(TypedField[Fraction]):
    """An amount of money, with up to two decimals."""

    inputmode = "decimal"
    advice = "Enter an amount such as 40, 12.50 or 1,250."

    def read(self, text: str) -> Fraction:
        value = spellings.read_decimal(spellings.without_currency(spellings.tidy(text)))
        places = -int(value.as_tuple().exponent)
        if places == 3 and 1 <= value < 1000:
            raise ValueError(f"{quoted(text)} could mean thousands or three decimals.")
        if places > 2:
            raise ValueError(f"{quoted(text)} has more than two decimals.")
        if value > LARGEST_AMOUNT:
            raise ValueError(f"{quoted(text)} is over the limit of {LARGEST_AMOUNT:,}.")
        return Fraction(value)

    def spell(self, value: Fraction) -> int | str:
        return int(value) if value.denominator == 1 else formats.decimal(value).replace(",", "")


class ChanceField(TypedField[Fraction]):
    """A chance, as a percentage or a fraction."""

    advice = "Enter a chance from 0% to 100%, such as 25% or 9/46."

    def read(self, text: str) -> Fraction:
        plain = spellings.tidy(text)
        chance = spellings.read_fraction(plain)
        if chance is None:
            typed = spellings.read_decimal(plain.removesuffix("%").strip(), thousands=False)
            if 0 < typed <= 1 and not plain.endswith("%"):
                raise forms.ValidationError(
                    f"{quoted(text)} could mean {typed:f}% or {(typed * 100).normalize():f}%."
                    " Write the one that you mean, with its % sign."
                )
            chance = Fraction(typed) / 100
        if chance > 1:
            raise ValueError(f"{quoted(text)} is more than 100%.")
        return chance

    def spell(self, value: Fraction) -> str:
        if (value * 10_000).denominator > 1:
            return str(value)
        return formats.decimal(value * 100).rstrip("0").rstrip(".") + "%"


# Emoji and several scripts need these. Other invisible characters could reorder a page.
JOINERS = "\u200c\u200d"


class LineField(TypedField[str]):
    """A line of text in any script."""

    def __init__(self, longest: int, what: str, **options: Any) -> None:
        self.longest = longest
        self.advice = f"Enter {what} of up to {longest} characters."
        super().__init__(**options)

    def read(self, text: str) -> str:
        spaced = " ".join(unicodedata.normalize("NFC", text).split())
        seen = (c for c in spaced if c in JOINERS or unicodedata.category(c) not in {"Cc", "Cf"})
        line = " ".join("".join(seen).split())
        if not line.strip(JOINERS):
            raise ValueError("This is blank.")
        if len(line) > self.longest:
            raise ValueError(f"This has {len(line):,} characters.")
        return line


def choice_field(
    label: str, choices: Mapping[str, str], initial: str = "", **options: Any
) -> forms.ChoiceField:
    """Make a choice that may be left out, and then is `initial` or blank."""
    advice = f"Choose {formats.listed(filter(None, choices), 'or')}."
    return forms.ChoiceField(
        label=label,
        choices={str(value): words for value, words in choices.items()},
        required=bool(initial),
        initial=str(initial) or None,
        error_messages={
            "invalid_choice": f"That is not one of the choices. {advice}",
            "required": f"This is blank. {advice}",
        },
        **options,
    )
