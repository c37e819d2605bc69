"""A story's claims once they are bound to events, and a check that none was bound in vain."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import product, takewhile
from operator import is_not

from poker_desk.maths.bags.logic import And, all_of, negated
from poker_desk.maths.facts.stated import ALL, Event
from poker_desk.reading.doubts import WordingError
from poker_desk.reading.english import is_adjective
from poker_desk.reading.stated.binding import Events, UnboundError
from poker_desk.reading.stated.claims import NUMERIC, Claim, Kind
from poker_desk.reading.stated.clauses import key
from poker_desk.reading.words import has_any


@dataclass
class Line:
    """A claim, with the event and the condition that its words were bound to."""

    claim: Claim
    event: Event = ALL
    given: Event = ALL
    is_denied: bool = False  # Its condition was said with “not”.
    is_bound: bool = False


def size_of(lines: list[Line]) -> Fraction | int:
    return sum(line.claim.value for line in lines)


def parts_of(events: Sequence[Event]) -> list[Event]:
    return [part for each in events for part in (each.parts if isinstance(each, And) else [each])]


def both(*events: Event) -> Event:
    """Join events by “and”, with none twice."""
    return all_of(dict.fromkeys(parts_of(events)))


def check_all_used(lines: list[Line], known: Events, has_table: bool) -> None:
    """Refuse “the rest” that fills up no list, “then”, and a pick from only some of them."""
    stated = [line for line in lines if line.claim.kind in NUMERIC]
    counts = [line for line in stated if line.claim.kind == Kind.COUNT]
    totals = [line.claim.value for line in counts if both(line.event, line.given) == ALL]
    totals = totals or [Fraction(size_of([line for line in counts if line.claim.is_bare]))]
    for line in lines:
        claim = line.claim
        earlier = takewhile(partial(is_not, line), stated)
        before = [each.event for each in earlier if each.given == line.given][-1:]
        fills_up = line.event in known.grouped or negated(line.event) in before
        is_loose_rest = claim.kind == Kind.REST and not fills_up
        is_sequel = claim.kind in NUMERIC and has_any(claim.said, "then")
        if is_sequel or (is_loose_rest and not _is_last_region(line, stated, known)):
            raise UnboundError(claim.said or claim.among[-1])
        if _may_be_one_sort(line, stated, known) or _lost_its_group(line, stated):
            raise UnboundError(claim.among[-1])
        if claim.kind == Kind.CHOSEN and claim.value not in (0, *totals) and not has_table:
            raise WordingError(f"Say which {claim.value} are chosen from, with “given that”.")


def _may_be_one_sort(line: Line, stated: list[Line], known: Events) -> bool:
    """Whether a late “total”, such as “10 white chocolates”, may count only some of them."""
    if not (line.claim.is_bare and line.event == ALL) or line is stated[0]:
        return False
    first = line.claim.among[-1][0]
    return key(first) in known.listed or is_adjective(first.word)


def _lost_its_group(line: Line, stated: list[Line]) -> bool:
    """Whether one of a list of numbers was taken to be of everyone, though the others were not."""
    listed = (each for each in stated if each.claim.said == line.claim.said and each.given != ALL)
    claim = line.claim
    is_whole = claim.kind == Kind.SHARE and line.given == ALL and claim.said and claim.among
    return bool(is_whole and not has_any(claim.among[-1], "all") and any(listed))


def _is_last_region(line: Line, stated: list[Line], known: Events) -> bool:
    """Whether it is the one region of two circles that the other counts leave out."""
    parts = [each for each in stated if each.event != ALL]
    names = known.loose
    regions = {frozenset(parts_of([each.event])) for each in parts if each.given == ALL}
    every = {frozenset(way) for way in product(*((name, negated(name)) for name in names))}
    return line in parts[-1:] and len(parts) == len(every) == 4 and regions == every
