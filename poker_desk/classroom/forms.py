"""What teachers and pupils type."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import Truncator

from poker_desk.calculator.inputs.fields import LineField, SiteForm, TypedField
from poker_desk.calculator.inputs.spellings import quoted
from poker_desk.classroom import class_lists, keys, limits
from poker_desk.classroom.class_lists import Columns, Entry
from poker_desk.classroom.items import SetItem
from poker_desk.classroom.list_rows import Table, read_table
from poker_desk.quizzes.fields import LONGEST_TITLE


class ListForm(SiteForm):
    """Cleans `labels` to entries. Even a list with a fault keeps its table, to be shown."""

    labels = forms.Field(
        label="Class list",
        help_text="One pupil a line, or paste from a spreadsheet. Each gets a slip with a code",
        widget=forms.Textarea(attrs={"rows": 6, "spellcheck": "false", "wrap": "off"}),
        required=False,
    )

    needs_a_list = True
    data: QueryDict
    table: Table | None = None

    def __init__(self, data: QueryDict | None, **options: Any) -> None:
        super().__init__(data, **options)
        self.entries: list[Entry] = []
        self.is_preview = "preview" in self.data

    def clean_labels(self) -> list[Entry]:
        text = self.cleaned_data["labels"] or ""
        if len(text) > limits.LIST_LENGTH:
            raise forms.ValidationError(
                f"This is too long, at over {limits.LIST_LENGTH:,} characters. Copy only the"
                " columns of names and ids."
            )
        if not text.strip() and (self.is_preview or not self.needs_a_list):
            return []
        try:
            self.kept = set(self.data.getlist("keep"))
            self.table = read_table(text, self.kept)
            self.columns = self.chosen_columns(self.table)
            entries = class_lists.entries_of(self.table, self.columns)
            blank = {entry.line for entry in entries if not entry.label}
            self.nameless = [row for row in self.table.rows if row.line in blank]
            self.entries = [entry for entry in entries if entry.label]
            class_lists.check(self.entries)
        except ValueError as fault:
            raise forms.ValidationError(str(fault)) from None
        return self.entries

    def chosen_columns(self, table: Table) -> Columns:
        """Take the teacher's choice, unless it was made for a list with other columns."""
        likely = class_lists.likely_columns(table)
        headings = [heading for heading, _ in table.columns]
        self.layout = sha256(ascii((headings, likely)).encode()).hexdigest()[:12]
        if self.data.get("layout") != self.layout or sum(bool(it) for _, it in table.columns) < 2:
            return likely
        ids, names = (
            [place for place in range(len(headings)) if str(place) in self.data.getlist(name)]
            for name in ("id_column", "name_columns")
        )
        return Columns(ids[0] if ids else None, names)

    @property
    def column_choices(self) -> dict[int, str]:
        """Name each column that has something in it, by its heading or else by its first cell."""
        return {
            place: Truncator(heading or f"“{cells[0]}”").chars(24)
            for place, (heading, cells) in enumerate(self.table.columns if self.table else [])
            if cells
        }


class CodeField(TypedField[str]):
    advice = (
        f"Enter your class’s code of {keys.CODE_LENGTH} letters and digits, or the"
        f" {keys.PERSONAL_CODE_LENGTH} on your slip."
    )

    def read(self, text: str) -> str:
        code = keys.read_code(text)
        if len(code) not in (keys.CODE_LENGTH, keys.PERSONAL_CODE_LENGTH):
            raise ValueError(f"{quoted(text)} has {len(code)} letters and digits.")
        if strangers := [sign for sign in code if sign not in keys.CODE_ALPHABET]:
            raise ValueError(f"No code has {quoted(strangers[0])} in it.")
        return code

    def widget_attrs(self, widget: forms.Widget) -> dict[str, str]:
        return super().widget_attrs(widget) | {"autocapitalize": "characters"}


class CodeForm(SiteForm):
    code = CodeField(label="Join code", help_text="It is on the board, or on your slip")


class SlipForm(CodeForm):
    code = CodeField(label="Your personal code", help_text="It is on your slip")


class JoinForm(SiteForm):
    nickname = LineField(
        limits.NICKNAME_LENGTH,
        "a nickname",
        label="Your nickname",
        help_text="One that your teacher will know. Do not use your full name.",
    )


class SetForm(ListForm):
    """Gives out some items."""

    ticket = forms.Field(required=False, initial=keys.new_ticket, widget=forms.HiddenInput)
    title = LineField(LONGEST_TITLE, "a title", label="Title", help_text="Pupils see this")
    marking = forms.ChoiceField(
        label="Questions that are the same for everyone",
        choices=[
            ("at-once", "Mark each answer at once"),
            ("guess-first", "Guess first: pupils wait for you to reveal the answer"),
        ],
        widget=forms.RadioSelect,
        required=False,
    )

    needs_a_list = False

    def __init__(self, data: QueryDict | None, items: Sequence[SetItem], title: str) -> None:
        marking = "guess-first" if any(item.guess_first for item in items) else "at-once"
        super().__init__(data, initial={"title": title, "marking": marking})
        self.items = items

    @property
    def can_guess_first(self) -> bool:
        return any(item.question for item in self.items)

    def clean(self) -> None:
        if not self.items:
            self.add_error(None, "There are no questions yet. Choose some first.")

    def chosen_items(self) -> list[SetItem]:
        marking = self.cleaned_data["marking"] or self.initial["marking"]
        return [item.marked(guess_first=marking == "guess-first") for item in self.items]
