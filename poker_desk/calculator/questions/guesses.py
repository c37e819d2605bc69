"""Reads a guess as a line of working, and checks each `=` in it. It never sees the answer."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from poker_desk.calculator.inputs.spellings import quoted
from poker_desk.calculator.questions.notation import standard
from poker_desk.calculator.questions.readings import AS_TYPED, IN_POINTS, ROUNDING, Reading
from poker_desk.calculator.questions.sides import FIFTY_FIFTY, PLAIN_TOTAL, SHARES, Side, read_side
from poker_desk.calculator.questions.sums import LONGEST_SUM
from poker_desk.calculator.receipts.expressions import Expression
from poker_desk.calculator.receipts.receipt import Kind

# No example has digits in it, since they could be the answer.
FORMS = {
    Kind.CHANCE: "a fraction, a decimal, a percentage or the sum that gives it",
    Kind.PERCENT: "a percentage, a fraction, a decimal or the sum that gives it",
    Kind.COUNT: "a whole number, or the sum that gives it",
    Kind.NUMBER: "a number, or the sum that gives it",
    Kind.ODDS: "odds, as “… to 1” or as two whole numbers",
}

_JOINT = re.compile(r"((?: ?(?:[=≈|]|;(?![^()]*\))) ?)+)")
_WORDS = re.compile("^[a-z]|[a-z]{2}")
_ARITHMETIC = re.compile(r"\d ?[-+×x*÷/^%.] ?[\d(]|%")
_MAY_BE_POINTS = re.compile(r"[\d.]+(?: ?[-+] ?[\d.]+)+|\d+ ?[×x*] ?\d+")
_DASHED = re.compile(r"(\d+/\d+|[\d.]+%|0?\.\d+)(?: ?- ?|: )(\d+/\d+|[\d.]+%?)")
_BRACKETED_END = re.compile(r"(.*[\w%…])( ?)\(([^()]+)\)")


class UnreadableError(ValueError):
    """The text cannot be marked, and so is no try. The message gives the cause and the cure."""


class UnclearError(UnreadableError):
    """The text would be right in other terms, so saying so tells something of the answer."""


@dataclass(frozen=True)
class Line:
    """The last step of some working, whose sides all say the same unless an `=` is false."""

    sides: tuple[Side, ...]
    claim: Side  # The side that the others are roundings of, which is the one to mark.
    false_step: tuple[Side, Side] | None = None  # Either side of the first false `=`, in any step.

    @property
    def sum(self) -> Expression | None:
        return next((side.sum for side in self.sides if side.sum), None)

    def with_side(self, side: Side, *, roughly: bool) -> "Line | None":
        """The line with one more side, or None if that says something else."""
        last, claim, sides = self.sides[-1], self.claim, (*self.sides, side)
        if not claim.sum and _rounds_to(side, claim, roughly=False):
            is_finer = side.sum or not _rounds_to(claim, side, roughly=False)
            return replace(self, sides=sides, claim=side if is_finer else claim)
        if any(_rounds_to(earlier, side, roughly=roughly) for earlier in (last, claim)):
            return replace(self, sides=sides)
        if roughly and not claim.sum and _rounds_to(side, claim, roughly=True):
            return replace(self, sides=sides, claim=side)
        return None


def read_guess(text: str, kind: Kind) -> Line:
    """Read a guess. Raises UnreadableError.

    >>> line = read_guess("P(red) = 1/2 × 1/3 = 2/6", Kind.CHANCE)
    >>> str(line.claim.reading.value), [str(side) for side in line.false_step]
    ('1/6', ['1/2 × 1/3', '2/6'])
    """
    try:
        if len(text) > LONGEST_SUM:
            raise ValueError(f"{quoted(text.strip())} is too long.")
        return _checked(_in_like_terms(list(_sides(standard(text), kind)), kind))
    except ValueError as cause:
        raise UnreadableError(f"{cause} Enter {FORMS[kind]}.") from None


def _checked(sides: list[tuple[str, Side]]) -> Line:
    """Check each side against those before it. Each comes with the signs that stand before it."""
    (opening, first), *others = sides
    line, is_working = Line((first,), first), "=" in opening
    for joint, side in others:
        last = line.sides[-1]
        if longer := line.with_side(side, roughly="≈" in joint):
            line, is_working = longer, is_working or "=" in joint
        elif ";" in joint and "|" not in joint and is_working:
            line, is_working = Line((side,), side, line.false_step), "=" in joint
        elif ";" in joint or "|" in joint:
            raise ValueError(f"{quoted(str(last))} and {quoted(str(side))} are two answers.")
        else:
            line = Line((*line.sides, side), line.claim, line.false_step or (last, side))
            is_working = True
    return line


def _rounds_to(exact: Side, shown: Side, *, roughly: bool) -> bool:
    """Whether one side is another, or a fair rounding of it. After ≈ one digit is enough."""
    if (value := exact.reading.value) is None:
        return False
    near = shown.reading.is_within(ROUNDING, value) or shown.reading.as_decimal().is_rough(value)
    return shown.reading.value == value or shown.reading.fits(value) or (roughly and near)


def _sides(text: str, kind: Kind) -> Iterator[tuple[str, Side]]:
    """Read each side but those that only name something, as "P(red)" and "2 heads" do."""
    pieces = _JOINT.split(text.rstrip(" =≈|;"))
    solves_for_x = "x" in pieces
    joint, found, refusal = "", False, ValueError("There is no answer here yet.")
    for place in range(0, len(pieces), 2):
        piece, is_last = pieces[place], place == len(pieces) - 1
        joint += pieces[place - 1] if place else ""
        if not piece or re.search(r"\bp\b", piece):
            continue
        in_words = _WORDS.search(piece) and not _ARITHMETIC.search(piece)
        may_name = in_words and (not is_last or (";" in joint and not found))
        try:
            sides = _said_once_or_twice(piece, kind, is_last=is_last)
        except ValueError as cause:
            if re.search(r"\d", piece) and not may_name and not (solves_for_x and "x" in piece):
                raise
            refusal = cause
            continue
        if not (may_name and kind is Kind.CHANCE and sides[0].is_bare):
            yield from zip((joint, "="), sides, strict=False)
            joint, found = "", True
    if not found:
        raise refusal


def _said_once_or_twice(text: str, kind: Kind, *, is_last: bool) -> list[Side]:
    """Read a side. In "1/2 (50%)" the brackets say it again, and in "1/2(1/3)" they multiply."""
    if (ending := _BRACKETED_END.fullmatch(text)) and ending[1] != ending[3]:
        with suppress(ValueError):
            first, again = read_side(ending[1], kind), read_side(ending[3], kind)
            in_another_form = ending[2] and not again.sum and "/" not in again.text
            if in_another_form or Line((first,), first).with_side(again, roughly=False):
                return [first, again]
    if kind is Kind.CHANCE and (both := _restated_after_a_dash(text)):
        return both
    try:
        return [read_side(text, kind)]
    except ValueError:
        if is_last or not text.endswith("%"):
            raise
        return [read_side(text, Kind.PERCENT)]  # The way to a count may lead through a chance.


def _restated_after_a_dash(text: str) -> list[Side]:
    """Read "3/8 - 37.5%" as one chance in two forms. Any other dash subtracts."""
    dashed = _DASHED.fullmatch(text)
    if not dashed or dashed[1] == dashed[2]:
        return []
    first, again = (read_side(part, Kind.CHANCE) for part in dashed.groups())
    in_one_form = all(text.count(sign) != 1 for sign in "/%")
    if first.reading.value == 1 or (in_one_form and first.reading.value != again.reading.value):
        return []
    if Line((first,), first).with_side(again, roughly=False):
        return [first, again]
    if _rounds_to(first, again, roughly=True):
        raise ValueError(
            f"{quoted(text)} could be a subtraction, or one answer given twice. Give just one."
        )
    return []


def _in_like_terms(sides: list[tuple[str, Side]], kind: Kind) -> list[tuple[str, Side]]:
    """Decide from its neighbours whether a side with no % sign is a percentage."""
    for place, (joint, side) in enumerate(sides):
        for _, other in (*sides[max(place - 1, 0) : place], *sides[place + 1 : place + 2]):
            if kind in SHARES and (meant := _as_meant_beside(side, other)):
                sides[place] = joint, meant
                break
    return sides


def _as_meant_beside(side: Side, other: Side) -> Side | None:
    """The side as it is meant in "1/221 × 100 = 0.45", "100 - 65 = 35%" or "50/50 = 1"."""
    reading, scale = side.reading, other.reading.scale
    if FIFTY_FIFTY.fullmatch(side.text) and "/" in side.text:
        meant = replace(side, reading=Reading(reading.typed * 2))
    elif side.is_bare and "%" not in other.text and scale in (AS_TYPED, IN_POINTS):
        meant = replace(side, reading=replace(reading, scale=scale))
    elif _MAY_BE_POINTS.fullmatch(side.text) and "%" in other.text:
        meant = read_side(side.text + "%", Kind.PERCENT) if side.sum else side
    else:
        return None
    agree = _rounds_to(other, meant, roughly=False) or _rounds_to(meant, other, roughly=False)
    return meant if agree and not (side.is_bare and other.is_bare) else None


def other_meanings(line: Line, kind: Kind) -> Iterator[tuple[str, str]]:
    """Give each guess that the pupil may have meant to type, with advice on how to type it."""
    text, last = " = ".join(side.text for side in line.sides), line.sides[-1]
    if kind in SHARES and "%" not in last.text:
        if last.is_bare or PLAIN_TOTAL.fullmatch(last.text):
            yield text + "%", "Is that a percentage? If so, put the % sign after it."
        if last.is_bare and kind is Kind.PERCENT:
            yield (
                text + " × 100",
                "That reads as a percentage. Multiply it by 100, and add a % sign.",
            )
    if (pointed := re.sub(r"(?<=\d),(?=\d{3}\b)", ".", text)) != text:
        yield pointed, "That comma reads as marking thousands. For a decimal, use a point."
    if text.endswith("!"):
        yield text[:-1], "A “!” after a number is a factorial. Leave it out, unless you mean one."
