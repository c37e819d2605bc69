"""Finds a table among some lines, as a spreadsheet or a question paper has it, and reads it."""

import csv
import re
from collections.abc import Iterator
from fractions import Fraction

from poker_desk.maths.bags.logic import Not, all_of
from poker_desk.maths.facts.stated import ALL, Event, Fact, Frequency, Probability, Unknown
from poker_desk.maths.quoting import quoted
from poker_desk.reading.doubts import WordingError
from poker_desk.reading.stated.notation import VALUE, Names, read_value

_BLANK = re.compile(r"[?_.\-]*")
_TOTAL = re.compile(r"(?i)(.+ )?totals?\b.*|(sum|all|overall|altogether):?")
_MEASURE = re.compile(r"(?i)(probability|chance|(relative )?frequency|count|number|p ?\().*")
_DENIED = re.compile(r"(?i)(?:not? |non-)(.+)|(.+)'")
_SEPARATORS = ("\t", "|", ";", ",", "  ", " ")

Row = list[str]


def find_table(lines: list[str]) -> tuple[range, list[Row]]:
    """Give the lines that the first table takes up, and its cells. A title is not part of it."""
    for separator in _SEPARATORS:
        rows = {at: row for at, line in enumerate(lines) if any(row := _cells(line, separator))}
        places = list(rows)
        for first, start in enumerate(places):
            body = []
            for at in places[first + 1 :]:
                if not _has_numbers(rows[at], is_marked=separator == "\t"):
                    break
                body.append(at)
            is_sideways = body and _MEASURE.fullmatch(next(filter(None, rows[body[0]])))
            is_heading = len(rows[start]) > 1 and (is_sideways or not _has_numbers(rows[start]))
            is_wide = separator != " " or any(len(rows[at]) > 2 for at in body)
            is_shaped = is_wide or _MEASURE.fullmatch(rows[start][-1])
            is_title = separator == " " and rows[start][-1].endswith((".", ":"))
            is_prose = separator == "," and not any(any(rows[at][1:]) for at in body)
            is_long = len(body) > 1 or is_sideways
            if is_heading and is_shaped and is_long and not (is_title or is_prose):
                grid = _squared([rows[at] for at in (start, *body)], separator.strip(" "))
                return range(start, body[-1] + 1), grid
    return range(0), []


def _cells(line: str, separator: str) -> Row:
    """Cut a line into cells. A rule under the headings has none."""
    if re.fullmatch(r"[-=+|:\s]*", line):
        return []
    if re.search(r"(\)|(?i:total)) ?=", line):
        return [line]
    if separator == "  ":
        return re.split(" {2,}", line.strip())
    if separator == " ":  # A name may have a number of its own, as “Year 10” has.
        return re.findall(r"(?i:(?:year|grade|class|not?|under|over) )?\S+", line)
    line = line.strip().strip("|") if separator == "|" else line
    return [cell.strip() for cell in next(csv.reader([line], delimiter=separator))]


def _has_numbers(row: Row, is_marked: bool = False) -> bool:
    """Whether a row is a name and then numbers. Tabs mark a row even if a number is mistyped."""
    while row and not row[0]:
        row = row[1:]
        if row and re.fullmatch(VALUE, row[0]):
            return False
    numbers = [bool(re.fullmatch(VALUE, cell) or _BLANK.fullmatch(cell)) for cell in row[1:]]
    is_mostly = len(row) > 2 and sum(numbers) >= len(numbers) - 1 and any(map(str.isdigit, row[1:]))
    return bool(numbers) and (is_marked or all(numbers) or (is_mostly and len(row[0]) < 20))


def _squared(rows: list[Row], keeps_blanks: str) -> list[Row]:
    """Give the headings their corner and each row its last blanks, and drop empty columns."""
    width = max(map(len, rows[1:]))
    if len(rows[0]) == width - 1 and rows[0][0]:
        rows[0] = ["", *rows[0]]
    if not keeps_blanks and (odd := [row for row in rows if len(row) != width]):
        raise WordingError(
            f"The row {quoted(' '.join(odd[0]).strip())} does not line up with the others. Put"
            " commas between the cells, or ? in each blank."
        )
    width = max(map(len, rows))
    columns = zip(*(row + [""] * (width - len(row)) for row in rows), strict=True)
    grid = [list(row) for row in zip(*filter(any, columns), strict=True)]
    return [[*row, ""] for row in grid] if len(grid[0]) < 2 else grid


def facts_in_table(grid: list[Row], names: Names) -> Iterator[tuple[Fact, str]]:
    """Give the fact in each cell that is not blank, with words that say where it is."""
    if len(grid) == 2:
        grid = [list(row) for row in zip(*grid, strict=True)]
    headings, *body = grid
    rows = _side([row[0] for row in body], names)
    columns = [ALL] if len(headings) == 2 else _side(headings[1:], names)
    if twice := [each for each in rows if isinstance(each, str) and each in columns]:
        raise WordingError(f"A row and a column are called {quoted(twice[0])}. Rename one of them.")
    cells: list[tuple[Event, Fraction | Unknown, str, str]] = []
    for row, (label, *texts) in zip(rows, body, strict=True):
        for column, heading, text in zip(columns, headings[1:], texts, strict=True):
            if not _BLANK.fullmatch(text):
                try:
                    value = read_value(text)
                except WordingError as error:
                    raise WordingError(f"In the cell for {label} and {heading}, {error}") from None
                cells.append((all_of([row, column]), value, text, f"{label}, {heading}"))
    is_chances = any(re.search(r"[/%]|\.\d*[1-9]", text) for _, _, text, _ in cells)
    is_chances |= len(headings) == 2 and bool(re.match(r"(?i)probabilit|p ?\(", headings[1]))
    for event, value, text, place in cells:
        fact = Probability(event, value, written=text) if is_chances else Frequency(event, value)
        yield fact, f"{place}: {text}"


def is_total(heading: str) -> bool:
    return bool(_TOTAL.fullmatch(heading))


def _side(headings: Row, names: Names) -> list[Event]:
    """Read the rows' or the columns' names, which are the values of one property and a total."""
    if not all(headings):
        raise WordingError("A row or a column of the table has no name. Give each one a name.")
    values = [each.rstrip(":").replace('"', "") for each in headings if not is_total(each)]
    events: list[Event] = []
    for step in (1, -1) if len(values) == 2 else ():
        one, other = values[::step]
        if (denied := _DENIED.fullmatch(other)) and one.lower() == (denied[1] or denied[2]).lower():
            name = names.name(one, is_literal=True)
            events = [name, Not(name)] if step == 1 else [Not(name), name]
    if len(values) < 2:
        raise WordingError("A table needs two or more outcomes on each side, besides its totals.")
    events = events or list(names.add_property(values))
    return [ALL if is_total(each) else events.pop(0) for each in headings]
