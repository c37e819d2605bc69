"""Checks that a pasted table counts each of them once, and holds what its question asks about."""

import re
from itertools import permutations

from poker_desk.reading import lexicon
from poker_desk.reading.doubts import Doubts, WordingError
from poker_desk.reading.stated.claims import Claim, Kind
from poker_desk.reading.stated.clauses import DENYING, keys
from poker_desk.reading.stated.notation import plainly
from poker_desk.reading.stated.tables import Row, find_table, is_total
from poker_desk.reading.words import has_any, tokens_of

_OF_ALL = re.compile(
    r"(?i)asked|surveyed|sampled|tested|checked|entered|applied|sat|took the (test|exam)|planted"
    r"|sown|played|attempted|made|produced"
)


def check_table(table: str, claims: list[Claim], doubts: Doubts) -> None:
    """Ask about headings that may overlap, and refuse a question that the table does not fit."""
    _, grid = find_table(plainly(table).splitlines())
    if not grid:
        return
    for side in (grid, [list(column) for column in zip(*grid, strict=True)]):
        lines = [line for line in side[1:] if not is_total(line[0])]
        if any(_may_hold(one, other) for one, other in permutations(lines, 2)):
            listed = " and ".join(f"“{line[0]}”" for line in lines)
            doubts.confirm(f"Is each of them counted under just one of {listed}?", "Yes, just one")
    late = [claim for claim in claims if claim.is_late]
    counted = keys(word for claim in late for frame in claim.among for word in frame)
    values = grid[0][1:] if len(grid) == 2 else [row[0] for row in grid[1:]]
    if all(map(str.isdigit, values)) and counted & keys(tokens_of(grid[0][0])):
        raise WordingError(f"The table counts groups of {grid[0][0].lower()}, and not each one.")
    asked, headings = sum((claim.said for claim in late), ()), tokens_of(table)
    has_ages = has_any(headings, "man", "woman") and has_any(headings, "boy", "girl", "child")
    if has_ages and has_any(asked, "male", "female"):
        raise WordingError("Name the rows or columns that you mean, such as “men or boys”.")
    if any(claim.kind == Kind.INDEPENDENT for claim in claims) and len(grid) == 2:
        raise WordingError("A table of outcomes has just one happen, so they are not independent.")


def _may_hold(one: Row, other: Row) -> bool:
    """Whether a line such as “Both”, “Tested” or “Pupils” may count those of another line again."""
    own, its = tokens_of(one[0]), tokens_of(other[0])
    if has_any(own, "both"):
        return True
    pairs = zip(one[1:], other[1:], strict=True)
    is_larger = all(int(a) >= int(b) for a, b in pairs if a.isdigit() and b.isdigit())
    are_people = len(own) == 1 and has_any(own, *lexicon.PEOPLE) and has_any(own, "#plural")
    is_of_all = _OF_ALL.fullmatch(one[0]) or (are_people and not has_any(its, "#plural"))
    return bool(is_larger and is_of_all and not has_any(its, *DENYING))
