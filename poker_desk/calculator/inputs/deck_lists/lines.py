"""Say what each line of a text list is: some cards, a heading, or something to skip."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from poker_desk.calculator.inputs.deck_lists.counts import (
    Columns,
    Counted,
    looks_like_a_card,
    read_columns,
    read_counts,
)
from poker_desk.calculator.inputs.deck_lists.deck_list import unreadable
from poker_desk.calculator.inputs.deck_lists.headings import Heading, read_heading
from poker_desk.calculator.inputs.deck_lists.run_on_lines import part_lines
from poker_desk.calculator.inputs.deck_lists.text import check_line_count, straighten

LONGEST_LINE = 400

# "SB: 2 Ember Fox". A longer word is a heading unless a whole card follows it.
_PREFIX = re.compile(
    r"sb ?:\s*(?=\S)|(sideboard|commander|companion) ?:\s*(?=\d+x? (?!cards?\W*$)\D)", re.IGNORECASE
)
_PASSCODE = re.compile(r"(\d{1,10})(?:\s*(?:#|--).*)?")
_YEAR = r"(?:199\d|20(?!00)[0-4]\d)"
# Titles with a number where a count could be.
_NUMBERED_TITLE = re.compile(
    rf"{_YEAR}\b|\D.*[,;] ?{_YEAR}$|\d+(?:st|nd|rd|th)\b|\d+[-/.]\d+[-/.]\d+"
    r"|\d+-(?:card|colou?r)|\d+ card (?:deck|list)",
    re.IGNORECASE,
)
# What deck builders write about a deck.
_DETAIL = re.compile(
    r"\d+ (?:influence spent|agenda points?|experience|xp|unique cards|distinct cards)\b"
    r"|energy(?: types?)? ?: ?[^\d]+$|layout (?:main|sideboard):"
    r"|(?:(?:deck )?name|author|format|description|sep) ?[:=]",
    re.IGNORECASE,
)


@dataclass
class ListLine:
    """A line that is not blank. With no cards, heading or reason to skip it, it is just words."""

    number: int
    text: str
    gap: int  # Blank lines above it.
    cards: Counted | None = None
    heading: Heading | None = None
    skipped: str = ""  # Why.

    @property
    def is_comment(self) -> bool:
        return self.text.startswith(("#", "//"))

    @property
    def prefix(self) -> str:
        """The section outside the deck that the line starts by naming."""
        found = _PREFIX.match(self.text)
        return (found[1] or "sideboard").title() if found else ""


class LineReader:
    def __init__(self, texts: Sequence[str]) -> None:
        self.parts = list(part_lines([*map(straighten, texts)], prose=_DETAIL))
        check_line_count(len(self.parts))
        self.columns: Columns | None = None
        self.about = self.seen_cards = self.counts_last = False
        # A .ydk file has a card's number on each line, and no counts.
        numbers = [text for text in texts if text[:1].isdecimal()]
        self.ydk = any(text.lower().replace(" ", "") == "#main" for text in texts) or (
            bool(numbers) and all(len(text) > 4 and text.isdecimal() for text in numbers)
        )

    def read(self) -> list[ListLine]:
        bare = [
            _without_prefix(text) if len(text) <= LONGEST_LINE else "" for _, text in self.parts
        ]
        counted, self.counts_last = read_counts(bare)
        lines: list[ListLine] = []
        for (number, text), cards in zip(self.parts, counted, strict=True):
            if text.strip(',; \t"'):
                gap = max(number - 1 - (lines[-1].number if lines else 0), 0)
                lines.append(ListLine(number, text, gap))
                self._read(lines[-1], cards)
                self.seen_cards |= bool(lines[-1].cards)
        return lines

    def _read(self, line: ListLine, cards: Counted | None) -> None:
        text, start = line.text, line.text[:LONGEST_LINE]
        if self.columns and text == start:
            cards = self.columns.read(text)
        heading = read_heading(text) if text == start else None
        in_table = bool(self.columns and self.columns.separator in text)
        if cards and (total := read_heading(cards.name)) and total.role == "total":
            line.heading = replace(total, number=cards.count)
        # "Energy,12" in a spreadsheet is twelve cards, not a heading.
        elif heading and not (cards and (self.counts_last or self.columns)):
            line.heading, self.about = heading, heading.role == "about"
        elif not in_table and (why := self._reason_to_skip(start)):
            line.skipped = why
        elif line.is_comment and not (in_table or read_columns(start)):
            return
        elif self.ydk and (passcode := _PASSCODE.fullmatch(text)):
            line.cards = Counted(1, passcode[1])
        elif cards:
            line.cards = cards
        elif columns := read_columns(start):
            self._use_columns(line, columns)
        elif in_table or looks_like_a_card(_without_prefix(start), counts_last=self.counts_last):
            raise unreadable(line.number, text, self._advice(text))

    def _use_columns(self, line: ListLine, columns: Columns) -> None:
        if not {"count", "name"} <= columns.places.keys():
            advice = "A spreadsheet needs a column called Count and one called Name."
            raise unreadable(line.number, line.text, advice)
        self.columns, line.skipped = columns, "It names the columns."

    def _advice(self, text: str) -> str:
        if len(text) > LONGEST_LINE:
            return "It is too long for one card."
        if self.ydk:
            return "In a .ydk file, each line is one card’s number."
        if self.columns:
            return "Give it a whole number and a name, in the columns that the first row names."
        advice = "Write a whole number and then the name, such as “4 Ember Fox”."
        return advice if self.seen_cards else f"{advice} If it is a title, delete it."

    def _reason_to_skip(self, text: str) -> str:
        if _DETAIL.match(text) or (self.about and (text.lower().startswith("name") or "=" in text)):
            return "It is about the deck."
        if not self.seen_cards and _NUMBERED_TITLE.match(text) and not text.isdecimal():
            return "It looks like a title."
        return ""


def _without_prefix(text: str) -> str:
    return text[prefix.end() :] if (prefix := _PREFIX.match(text)) else text
