"""Part a line that holds several cards, as in "24 Moss Field, 4 Dusk Owl, 32 Ember Fox"."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from poker_desk.calculator.inputs.deck_lists.deck_list import USUAL_SIZES, unreadable
from poker_desk.calculator.inputs.deck_lists.headings import (
    LONGEST_HEADING,
    is_word_for_cards,
    read_heading,
)

_COUNT = r"(?:[x×]?\d{1,3}[x×]?|\(\d{1,3}x?\))"
_STARTS_CARD = re.compile(rf"{_COUNT} (?:[x×] )?[^\W\d]", re.IGNORECASE)
_COUNT_FIRST = re.compile(rf"{_COUNT} \S", re.IGNORECASE)  # Enough, after a comma or the like.
_COUNT_LAST = re.compile(rf"[^\W\d].*\s{_COUNT}$", re.IGNORECASE)
_LABEL = re.compile(rf"([^\W\d][^\d:]{{0,40}}:) (?={_STARTS_CARD.pattern}|\D)", re.IGNORECASE)
_SEPARATOR = re.compile(
    r"( ?[,;] (?:and )?|,(?!\d{3})|[;\t]|\. (?=\w+:)| (?:and|[&+/|•·]) )", re.IGNORECASE
)
_SPACE_BEFORE_CARD = re.compile(rf" (?={_STARTS_CARD.pattern})", re.IGNORECASE)
# Numbers in these are not counts: words in brackets, a name in quotes, and a comment.
_ASIDE = re.compile(
    r'\((?!\d+x?\))[^()]*\)|\[[^\[\]]*\]|(?<!^)"[^"]*"|^"[^"]*"(?!$)| # .*|^(?:#|//).*'
)
_NUMBER = re.compile(r"\b(?!20\d\d\b)[x×]?\d+[x×]?\b", re.IGNORECASE)  # But not a year.
_MARKED_COUNT = re.compile(r"(?<!\S)(?:[x×]\d+|\d+[x×])(?!\S)")
_SPREADSHEET_ROW = re.compile(r'(?:^|[,;\t]) ?"?\d+"? ?(?:[,;\t]|$)')
_ONE_TO_A_LINE = "It seems to hold several cards. Put each on a line of its own."


def part_lines(lines: Sequence[str], prose: re.Pattern[str]) -> Iterator[tuple[int, str]]:
    """Give each card or heading with the number of its line. A line of `prose` stays whole.

    >>> list(part_lines(["1 Vix, the Sly, 4 Owl", "", "Hare x2; Moss x9"], re.compile("Name:")))
    [(1, '1 Vix, the Sly'), (1, '4 Owl'), (3, 'Hare x2'), (3, 'Moss x9')]
    """
    numbered = [line for line in lines if _NUMBER.search(line) and not _is_heading(line)]
    for number, line in enumerate(lines, start=1):
        parts = [line]
        if line and not prose.match(line):
            parts = _part_at_marks(line)
            if len(parts) == 1:
                parts = _part_at_spaces(number, line, is_alone=numbered == [line])
        yield from ((number, part) for part in parts if part)


def _without_asides(line: str) -> str:
    """Blank out the asides, and keep everything else in its place."""
    return _ASIDE.sub(lambda aside: "_" * len(aside[0]), line)


def _part_at_marks(line: str) -> list[str]:
    """Cut at the commas and the like that stand between cards, and leave those within a name."""
    bare = _without_asides(line).removesuffix(".")
    marks = [mark.span() for mark in _SEPARATOR.finditer(bare)]
    if not marks or _SPREADSHEET_ROW.search(bare):
        return [line]
    cells: list[tuple[int, int]] = []
    for (_, start), (end, _) in zip([(0, 0), *marks], [*marks, (len(bare), 0)], strict=True):
        label = _LABEL.match(bare, start, end)
        if label and (read_heading(label[1]) or _STARTS_CARD.match(bare, label.end(), end)):
            cells.append(label.span(1))
        else:
            label = None
        cells.append((label.end() if label else start, end))
    texts = [bare[start:end] for start, end in cells]
    headings = [_is_heading(text) for text in texts]
    first = next((text for text, heading in zip(texts, headings, strict=True) if not heading), "")
    counts_first = bool(_COUNT_FIRST.match(first))
    counted = [bool((_COUNT_FIRST if counts_first else _COUNT_LAST).match(text)) for text in texts]
    is_sum = is_word_for_cards(first.partition(" ")[2])  # Such as "60 cards, 15 sideboard".
    if is_sum or sum(counted) < 2 or not (counts_first or counted[-1]):
        return [line]
    parts = cells[:1]
    for at, (start, end) in enumerate(cells[1:], start=1):
        if headings[at] or headings[at - 1] or counted[at if counts_first else at - 1]:
            parts.append((start, end))
        else:
            parts[-1] = (parts[-1][0], end)
    return [line[start:end] for start, end in parts]


def _is_heading(text: str) -> bool:
    """A word such as "Hero" may be the end of a name, unless a colon marks it."""
    found = len(text) <= LONGEST_HEADING and read_heading(text)
    is_sure = found and (":" in text or found.role in ("deck", "aside"))
    return bool(is_sure) or text.endswith(":")


def _part_at_spaces(number: int, line: str, *, is_alone: bool) -> list[str]:
    """Cut a list whose line ends were lost. A name can hold a number, so it must make a deck."""
    bare = _without_asides(line).partition(" #")[0]
    cuts = [space.end() for space in _SPACE_BEFORE_CARD.finditer(bare)]
    starts_card = bool(_STARTS_CARD.match(bare))
    if starts_card and len(cuts) > (0 if is_alone else 1):
        parts = [line[start:end].strip(" -–") for start, end in pairwise([0, *cuts, len(line)])]
        size = sum(int(part.split()[0].strip("xX×()")) for part in parts)
        if size in USUAL_SIZES[""] and not any(map(_is_heading, bare.split())):
            return parts
        raise unreadable(number, line, _ONE_TO_A_LINE)
    # A card that starts with its count may end with its number in a set.
    numbers = _NUMBER.findall(re.sub(r" \d+$", "", bare) if starts_card else bare)
    if (is_alone and len(numbers) > 1) or len(_MARKED_COUNT.findall(bare)) > 1:
        raise unreadable(number, line, _ONE_TO_A_LINE)
    return [line]
