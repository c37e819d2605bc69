"""Read the deck files that are XML: Magic Online's .dek and Cockatrice's .cod."""

import re
from collections.abc import Sequence
from xml.parsers import expat

from poker_desk.calculator.inputs.deck_lists.deck_list import (
    DECK,
    SIDEBOARD,
    CardEntry,
    Game,
    ListError,
    Place,
    Scan,
    unreadable,
)
from poker_desk.calculator.inputs.deck_lists.headings import read_heading, title_of
from poker_desk.calculator.inputs.deck_lists.other_formats import EXPORT
from poker_desk.calculator.inputs.deck_lists.text import straighten

_OPENING = re.compile(r"<(?:\?xml|!doctype|(?:cockatrice_)?deck[\s>]|cards\s)", re.IGNORECASE)
_DECLARATION = re.compile(r"<\?xml[^<>]*>", re.IGNORECASE)
_WHOLE_CARD = "A card needs a whole number and a name, and Sideboard must be true or false."
_EXPORT_AGAIN = "Export the file again, and use all of it."


def scan_xml(lines: Sequence[str]) -> Scan | None:
    first = next((at for at, line in enumerate(lines) if _OPENING.match(line)), None)
    if first is None:
        return None
    if re.search(r"<!(?:doctype|entity)", "\n".join(lines), re.IGNORECASE):
        raise ListError(f"This XML has a DTD, which a deck file never needs. {_EXPORT_AGAIN}")
    scan = _parse(lines, first)
    if not scan.entries:
        raise ListError(f"This looks like XML, but has no cards of a .dek or .cod file. {EXPORT}")
    return scan


def _parse(lines: Sequence[str], first: int) -> Scan:
    scan = Scan(game=Game.MAGIC)
    parser = expat.ParserCreate()
    depth, zone = 0, DECK

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth, zone
        depth += 1
        values = {key.lower(): " ".join(value.split()) for key, value in attributes.items()}
        line = parser.CurrentLineNumber
        if tag.lower() == "zone" and values.get("name"):
            zone = _zone(values["name"])
        elif tag.lower() in ("cards", "card") and values.keys() & {"quantity", "number"}:
            scan.entries.append(_entry(line, lines[line - 1], values, zone))
        elif tag.lower() in ("cards", "card") and scan.entries:
            raise unreadable(line, lines[line - 1], _WHOLE_CARD)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1

    def text(words: str) -> None:
        if depth == 1 and words.strip():
            scan.skip(parser.CurrentLineNumber, words, "It is outside the XML.")

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = text
    # An outer element lets a title, or a few <Cards> lines on their own, be read too.
    titles = [re.sub("[<&]", " ", line) for line in lines[:first]]
    body = _DECLARATION.sub(
        lambda found: "\n" * found[0].count("\n"), "\n".join([*titles, *lines[first:]])
    )
    try:
        parser.Parse(f"<list>{body}</list>", True)
    except expat.ExpatError as error:
        line = min(error.lineno, len(lines))
        raise unreadable(line, lines[line - 1], f"The XML is broken. {_EXPORT_AGAIN}") from None
    return scan


def _zone(name: str) -> Place:
    heading = read_heading(name)
    return Place(title_of(name), bool(heading and not heading.is_outside), sure=bool(heading))


def _entry(line: int, text: str, values: dict[str, str], zone: Place) -> CardEntry:
    count, name = values.get("quantity") or values.get("number", ""), values.get("name", "")
    place = {"true": SIDEBOARD, "false": zone}.get(values.get("sideboard", "false").lower())
    if not (re.fullmatch(r"\d{1,9}", count) and name and place):
        raise unreadable(line, text, _WHOLE_CARD)
    return CardEntry(line, int(count), straighten(name), place)
