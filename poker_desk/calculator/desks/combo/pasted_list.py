"""Read the combo form's list, with its file and the sections that the player overruled."""

from collections.abc import Sequence
from typing import IO

from django.http import QueryDict

from poker_desk.calculator.desks.combo.edits import drop_sample, follow_deck, is_from_page
from poker_desk.calculator.inputs.deck_lists.deck_list import DeckList, ListError, ListSection
from poker_desk.calculator.inputs.deck_lists.reader import read_list
from poker_desk.calculator.inputs.deck_lists.text import MOST_BYTES, decode, name_key, split_lines
from poker_desk.calculator.inputs.spellings import quoted
from poker_desk.calculator.receipts.formats import listed


class PastedList:
    """What became of the list. Reading it can change the form's `data`."""

    def __init__(self, data: QueryDict, file: IO[bytes] | None) -> None:
        self.deck: DeckList | None = None
        self.sections: Sequence[ListSection] = ()
        self.refusals: dict[str, str] = {}  # By field.
        if file:
            self._use_file(data, file)
        drop_sample(data)
        text = data.get("list", "")
        self._read(text, {})
        self.is_new = bool(self.deck and follow_deck(data, self.deck))
        self.overruled = self._overruled(data)
        if self.overruled and self.sections:
            self._read(text, self.overruled)

    def _use_file(self, data: QueryDict, file: IO[bytes]) -> None:
        try:
            text = decode(file.read(MOST_BYTES + 1))
            split_lines(text)  # What is not text must not replace what was typed.
            data["list"] = text
        except ListError as error:
            self.refusals["file"] = str(error)

    def _read(self, text: str, overruled: dict[str, bool]) -> None:
        self.refusals.pop("list", None)
        try:
            self.deck = read_list(text, overruled)
            self.sections = self.deck.sections
        except ListError as error:
            self.deck, self.sections, self.refusals["list"] = None, error.sections, str(error)

    def _overruled(self, data: QueryDict) -> dict[str, bool]:
        """Say by key which sections were put in the deck, and which out of it.

        An empty tick box sends nothing. So the page sends `exclude` for each section that starts
        in the deck, and takes that back with `included` while its box is ticked.
        """
        overruled = {}
        last = self.sections[-1] if len(self.sections) > 1 else None
        if last and not last.place.has_heading and data.get("last_block"):
            overruled[last.key] = data["last_block"] == "deck"
        known, ticked = {section.key for section in self.sections}, set(data.getlist("included"))
        for field in ("exclude", "include"):
            for title in filter(None, data.getlist(field)):
                key = name_key(title[:500])
                if title not in ticked:
                    overruled[key] = field == "include"
                if known and key not in known and not is_from_page(data):
                    titles = [quoted(section.place.title) for section in self.sections[:20]]
                    self.refusals[field] = (
                        f"The list has no section {quoted(title)}. Choose {listed(titles, 'or')}."
                    )
        return overruled
