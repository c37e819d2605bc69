"""Find the count on a line: before the name, after it, or in a column of its own."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass

from poker_desk.calculator.inputs.deck_lists.headings import read_heading
from poker_desk.calculator.inputs.deck_lists.text import name_key

_BULLET = re.compile(r"^(?:[*•·] ?(?=\d)|[*•·–-] )")
_BEFORE = re.compile(
    r"""(?: [x×]\s?(?P<marked>\d+)\s+
          | (?P<count>\d+) (?: \s*[x×*]\s+ | \s*× | (?-i:x(?=[A-Z])) | \s*:\s+ | \s+[-–|]\s+ | \s+ )
        ) (?P<name>\S.*)""",
    re.IGNORECASE | re.VERBOSE,
)
_POKEMON_X = re.compile(r"\d+ (X [A-Z][a-z]+ [A-Z]{3} \d+)")
_AFTER = re.compile(
    r"(?P<name>.*[^\s(])(?:(?:\s+\(?x|\s*\(?×)\s?(?P<count>\d+)\)?|\s+(?P<marked>\d+)[x×])",
    re.IGNORECASE,
)
# A number in these shapes could also be part of a name, a title or a heading.
_IN_BRACKETS = re.compile(r"[(\[]x?(?P<count>\d{1,3})x?[)\]] ?(?P<name>\S.*)", re.IGNORECASE)
_BARE_AFTER = re.compile(
    r"(?P<name>[^#/].*?)(?: ?[:=*] ?| [-–—|] | | ?[(\[](?=\d+x?[)\]]))"
    r"(?P<count>\d{1,3})(?:x?[)\]]| cop(?:y|ies))?",
    re.IGNORECASE,
)
_ENDS_IN_A_SET = re.compile(r"[a-z].* (?:[A-Z]{3}|[A-Z]\d[a-z]?|\([A-Z\d]{2,5}\))$")
_CELL_COUNT = re.compile(r"[x×]?(\d+)(?:[.,]00?)? ?[x×]?", re.IGNORECASE)
_FIRST_CELL = re.compile(
    r'("?)(?P<count>\d{1,4})(?:\.00?)?(?: ?[xX])?\1 ?(?P<separator>[,;\t]) ?(?!(?<=,)\d+\s)'
)
_NUMBER = r"[-+−]?[.,]?\d[\d.,/]*"
_STARTS_LIKE_A_CARD = re.compile(rf"\"?{_NUMBER}|[½¼¾]|.*(?:\s[x×]|\t){_NUMBER}$", re.IGNORECASE)
_ENDS_IN_A_NUMBER = re.compile(rf".*[,;] ?\"?{_NUMBER}\"?$")
_COLUMNS = {
    "count": "count, quantity, qty, copies, amount, anzahl, cantidad, quantite, number, #",
    "name": "name, card name, cardname, title, card title, card, product name, nom, nombre",
    "section": "section, board, zone, deck section, deck zone",
    "category": "category, categories",
    "sideboard": "sideboarded, sideboard, is sideboard, in sideboard",
    "maybeboard": "maybeboard, is maybeboard",
    "commander": "commander, is commander",
}
_OTHER_COLUMN = re.compile(r"\b(?:id|set|edition|code|number|no|rarity|price|type|foil)\b|#|^$")
_YES = frozenset(["yes", "y", "true", "x", "1", "sideboard", "side"])
_NO = frozenset(["no", "n", "false", "", "0", "-", "main"])


@dataclass(frozen=True)
class Counted:
    count: int
    name: str
    section: str = ""
    category: str = ""


@dataclass(frozen=True)
class Columns:
    """Where a spreadsheet's first row says that things are."""

    separator: str
    places: dict[str, int]  # By the keys of _COLUMNS.

    def read(self, line: str) -> Counted | None:
        row = dict(enumerate(_cells(line, self.separator)))
        cells = dict.fromkeys(_COLUMNS, "") | {
            of: row.get(at, "") for of, at in self.places.items()
        }
        count = _CELL_COUNT.fullmatch(cells["count"])
        flags = {board: cells[board].lower() for board in ("sideboard", "maybeboard")}
        if not (count and cells["name"] and {*flags.values()} <= _YES | _NO):
            return None
        flags["commander"] = cells["commander"].lower()  # It may hold a name instead.
        section = next((board for board, flag in flags.items() if flag in _YES), cells["section"])
        return Counted(int(count[1]), cells["name"], section, cells["category"].split(",")[0])


def read_columns(line: str) -> Columns | None:
    """Find the columns, if this line names them. They may lack a count or a name."""
    for separator in "\t;,":
        if separator not in line:
            continue
        titles = [name_key(cell.replace("_", " ")).strip(".:") for cell in _cells(line, separator)]
        places = {
            column: titles.index(title)
            for column, known in _COLUMNS.items()
            for title in reversed(known.split(", "))
            if title in titles
        }
        # Under a title that is not known, the name is in the first column that could hold it.
        free = [at for at, title in enumerate(titles) if not _OTHER_COLUMN.search(title)]
        name = places.get("name", next((at for at in free if at not in places.values()), None))
        if "count" in places and name is not None:
            return Columns(separator, places | {"name": name})
        others = [title for title in titles if title and _OTHER_COLUMN.search(title)]
        if places.keys() & {"count", "name"} and len(places) + len(others) > 1:
            return Columns(separator, places)
    return None


def read_counts(lines: Sequence[str]) -> tuple[list[Counted | None], bool]:
    """Find each line's count and name, and whether this list puts its counts last.

    "7 Sleepers x3" can be read both ways, so it follows the lines that cannot.
    """
    bare = [_BULLET.sub("", line).strip(",;") for line in lines]
    readings = [(_count_first(line), _count_last(line)) for line in bare]
    unsure = [_unmarked_count(line) for line in bare]
    if _has_unmarked_counts(lines, readings, unsure):
        chosen = [
            last or other or first for (first, last), other in zip(readings, unsure, strict=True)
        ]
        return chosen, True
    counts_last = sum(1 for _, last in readings if last) > sum(1 for first, _ in readings if first)
    chosen = [(last or first) if counts_last else (first or last) for first, last in readings]
    return chosen, counts_last


def _has_unmarked_counts(
    lines: Sequence[str],
    readings: Sequence[tuple[Counted | None, Counted | None]],
    unsure: Sequence[Counted | None],
) -> bool:
    """Say whether the lines are mainly like "Ember Fox 4" or "(4) Ember Fox"."""
    rows = list(zip(lines, readings, unsure, strict=True))
    # Headings have numbers too, so they count only if the list has nothing else.
    rows = [
        row for row in rows if not (row[0].startswith(("#", "//")) or read_heading(row[0]))
    ] or rows
    clear = sum(any(both) for _, both, _ in rows)
    unmarked = sum(bool(other) and not any(both) for _, both, other in rows)
    return unmarked > max(clear, len(rows) / 3)


def _unmarked_count(line: str) -> Counted | None:
    found = _IN_BRACKETS.fullmatch(line) or _BARE_AFTER.fullmatch(line)
    # The 12 of "Mossling ABC 12" is its number in a set.
    if not found or (
        line.endswith(f"{found['name']} {found['count']}") and _ENDS_IN_A_SET.search(found["name"])
    ):
        return None
    heading = read_heading(line)
    is_card = not heading or heading.role in ("type", "either")
    return Counted(int(found["count"]), found["name"]) if is_card else None


def looks_like_a_card(line: str, *, counts_last: bool) -> bool:
    line = _BULLET.sub("", line)
    return bool(_STARTS_LIKE_A_CARD.match(line) or (counts_last and _ENDS_IN_A_NUMBER.match(line)))


def _count_first(line: str) -> Counted | None:
    if cell := _FIRST_CELL.match(line):
        cells = _cells(line[cell.end() :], cell["separator"])
        name = cells[0] if len(cells) == 1 else line[cell.end() :]
        return Counted(int(cell["count"]), name) if name else None
    if line.startswith('"'):  # A spreadsheet quotes a whole line that holds a comma.
        line = " ".join(_cells(line, "\t"))
    found = _BEFORE.fullmatch(line)
    if not found or found["name"] in ("x", "X", "×"):
        return None
    # Pokémon tools never write "4 x", and a few of that game's names begin with an X.
    if pokemon := _POKEMON_X.fullmatch(line):
        return Counted(int(found["count"]), pokemon[1])
    return Counted(int(found["count"] or found["marked"]), found["name"])


def _count_last(line: str) -> Counted | None:
    if found := _AFTER.fullmatch(line):
        return Counted(int(found["count"] or found["marked"]), found["name"])
    for separator in "\t;,":
        name, _, last = line.rpartition(separator)
        count = _CELL_COUNT.fullmatch(last.strip(' "'))
        decimal_comma = separator == "," and re.search(r"(?:^|\s[xX×]|[\t;])\d{1,3}$", name)
        if count and name.strip() and not decimal_comma:
            return Counted(int(count[1]), name.strip())
    return None


def _cells(line: str, separator: str) -> list[str]:
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    return [cell.strip() for cell in cells] or [""]
