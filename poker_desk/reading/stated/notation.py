"""Reads and writes events and numbers in standard notation, such as “A ∩ B'” and “2x + 0.1”."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product

from poker_desk.maths.bags.logic import And, Not, all_of, any_of, negated
from poker_desk.maths.facts.stated import ALL, Asked, Event, Property, Unknown
from poker_desk.maths.quoting import quoted
from poker_desk.reading.doubts import WordingError
from poker_desk.reading.english import SMALL_NUMBERS, table
from poker_desk.reading.stated.numbered import numbered_among
from poker_desk.reading.words import stem_of, tokens_of

LONGEST_NAME = 60
MOST_PIECES = 250
MOST_COUNTED = 6
_SIGNS = str.maketrans("’‘′`´“”−–—⁄∣│⋂⋃∧∨[]", "'''''\"\"---/||∩\N{UNION}∩\N{UNION}()")  # noqa: RUF001
_OPPOSITE = re.compile(r"\^ ?\{?[cC]\b\}?|[ᶜ\u0304\u0305]")
_PIECE = re.compile(r"""\"[^"]+"|(?:[^\s"()'|,&~¬!\\/∩\u222a]|(?<=\w)'(?=s\b)|(?<=\d)/)+|\S""")
_AND, _OR = table("and ∩ & but n"), table("or \N{UNION} u")
_NOT, _GIVEN = table("not no ~ ¬ !"), table("| / given if")
_KEPT = _AND | _OR | _NOT | _GIVEN | table("( ) , ' \" \\ - + only neither nor either both")
_HOW_MANY = re.compile(
    r"(?:(exactly|only|just|at least|at most|all) )?(?:(?:the )?(\d|one|two|three|four)\b|"
    r"(none|neither|both|all|either)\b)(?: of (?:them|these)| of (?P<list>.+))?"
)
_NUMBER = r"(?:\d{1,3}(?:,\d{3}){1,4}(?!\d)|\d{0,15}\.\d{1,15}|\d{1,15})"
_LETTER = r"(?!(?<=\d)[ol])[a-z]"  # “1o” is a slip for 10.
_TERM = (
    rf"(?=[\d.a-z])({_NUMBER})?(?: ?/ ?({_NUMBER}))?( ?%)?(?: ?[*×]?({_LETTER}))?(?:/({_NUMBER}))?"
)
VALUE = rf"-?{_TERM}(?: ?[-+] ?{_TERM})?(?![\w%/(]|\.\d)"


def plainly(text: str) -> str:
    """Give one spelling to each sign, and drop what cannot be seen."""
    text = _OPPOSITE.sub("'", unicodedata.normalize("NFD", text.translate(_SIGNS)))
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", "+", text)
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS)
    return "".join(letter for letter in text if unicodedata.category(letter) != "Cf")


def read_value(text: str) -> Fraction | Unknown:
    """Read a number, or a sum with one letter in it.

    >>> read_value("40%"), read_value("1 - 2x").times
    (Fraction(2, 5), Fraction(-2, 1))
    """
    if not re.fullmatch(VALUE, text):
        raise WordingError(
            f"{quoted(text)} is not a number. Write it like 12, 0.4, 40%, 2/5 or 2x."
        )
    sums = {"": Fraction(0)}
    for sign, *numbers in re.findall(rf"(-?) ?{_TERM}", text):
        top, bottom, percent, letter, under = (each.replace(",", "") for each in numbers)
        divisor = Fraction(bottom or 1) * Fraction(under or 1) * (100 if percent else 1)
        if not divisor:
            raise WordingError(f"{quoted(text)} divides by zero.")
        sums[letter] = sums.get(letter, 0) + Fraction(sign + (top or "1")) / divisor
    plus = sums.pop("")
    if len(sums) > 1:
        raise WordingError(f"{quoted(text)} has two letters. Use one in each number.")
    return next((Unknown(times, plus, letter) for letter, times in sums.items()), plus)


def so_many(events: Sequence[Event], least: int, most: int) -> Event:
    """Give the event that the number of these that happen is within some bounds."""
    if (least, most) == (1, len(events)):
        return any_of(events)
    ways = product(*([(each, 1), (negated(each), 0)] for each in events))
    fitting = (way for way in ways if least <= sum(happens for _, happens in way) <= most)
    return any_of(all_of(each for each, _ in way) for way in fitting)


def counted(events: Sequence[Event], bound: str, number: str) -> Event:
    """Read words such as “at least”, “two” or “”, “neither” as an event about some others."""
    size = len(events)
    count = {"none": 0, "neither": 0, "both": 2, "all": size, "either": 1}.get(number)
    if count is None:
        count = int(number) if number.isdigit() else SMALL_NUMBERS.index(number)
    needed = 2 if number in ("both", "neither", "either") else count if bound == "all" else size
    if needed != size or not max(count, 2) <= size <= MOST_COUNTED:
        said = quoted(f"{bound} {number}".strip())
        raise WordingError(f"It is not clear which events {said} means. Name them.")
    is_least = bound == "at least" or number == "either"
    return so_many(events, 0 if bound == "at most" else count, size if is_least else count)


@dataclass
class Names:
    """The names met so far, as they were first typed. No more can be added if it `is_closed`."""

    known: list[str] = field(default_factory=list)
    properties: list[Property] = field(default_factory=list)
    is_closed: bool = False

    @property
    def events(self) -> list[Event]:
        """The names that are not values of a property."""
        return [name for name in self.known if not any(name in each for each in self.properties)]

    def find(self, text: str, is_literal: bool = False) -> str | None:
        """Find a name by its spelling, or else in any case, or else by its dictionary forms."""
        for key in (str, str.casefold) if is_literal else (str, str.casefold, _stems):
            if found := [name for name in self.known if key(name) == key(text)]:
                return found[0]
        return None

    def name(self, text: str, is_literal: bool = False) -> str:
        """Find a name, or add it."""
        if found := self.find(text, is_literal):
            return found
        if self.is_closed:
            names = ", ".join(map(quoted, self.known))
            raise WordingError(f"No fact mentions {quoted(text)}. The names are {names}.")
        if len(text) > LONGEST_NAME:
            raise WordingError(f"Shorten {quoted(text)} to {LONGEST_NAME} characters.")
        self.known.append(text)
        return text

    def add_property(self, texts: Sequence[str]) -> Property:
        """Note some names of which exactly one is true."""
        values = tuple(self.name(text.strip('"'), is_literal=True) for text in texts)
        others = [name for each in self.properties if set(each) != set(values) for name in each]
        if twice := [name for name in values if name in others or values.count(name) > 1]:
            raise WordingError(f"Two outcomes are called {quoted(twice[0])}. Rename one of them.")
        if set(values) not in map(set, self.properties):
            self.properties.append(values)
        return values

    def asked(self, text: str) -> Asked:
        """Read an event, with its condition if it has one.

        >>> Names().asked("late for school | rain'")
        Asked(event='late for school', given=Not(part='rain'))
        """
        pieces = _PIECE.findall(re.sub(r"(?i)\bgiven that\b", "given", text))
        if len(pieces) > MOST_PIECES or max(text.count("("), text.count("'")) > MOST_PIECES // 5:
            raise WordingError(f"{quoted(text)} is too long. Say it more simply.")
        sides, _ = ([pieces], []) if self.find(text) else _split(pieces, _GIVEN)
        if len(sides) > 2:
            raise WordingError(f"{quoted(text)} has two conditions. Join them with “and”.")
        return Asked(*map(self._event, sides))

    def listed(self, text: str) -> list[Event]:
        """Read a list of events, such as “A, B and C”."""
        parts, _ = _split(_PIECE.findall(text)[:MOST_PIECES], {",", "and", "or", "&"})
        return [self._event(part) for part in parts if part]

    def _event(self, pieces: list[str]) -> Event:
        text, lower = _typed(pieces), [piece.lower() for piece in pieces]
        if not pieces:
            raise WordingError("An event is missing. Write it as in P(A and not B).")
        if found := self.find(text):
            return found
        numbered = numbered_among(tokens_of(text), self.known) if self.is_closed else None
        if numbered and not numbered[1]:
            return numbered[0]
        if (many := _HOW_MANY.fullmatch(text.lower())) and (many[1] or many[3] or many["list"]):
            events = self.listed(text[many.start("list") :]) if many["list"] else self.events
            is_early = not many["list"] and not self.is_closed  # Later facts may name the events.
            return ALL if is_early else counted(events, many[1] or "", many[2] or many[3])
        if lower[-3:] == ["but", "not", "both"]:
            return counted(self.listed(_typed(pieces[:-3]).removeprefix("either ")), "", "one")
        if lower[0] == "neither":
            return all_of(negated(self._event(each)) for each in _split(pieces[1:], {"nor"})[0])
        if lower[0] in ("both", "either"):
            return self._event(pieces[1:])
        return self._joined(pieces[:-2] if lower[-2:] == ["or", "both"] else pieces)

    def _joined(self, pieces: list[str]) -> Event:
        parts, joins = _split(pieces, _AND | _OR | {",", "\\", "-"})
        if "only" in (pieces[0].lower(), pieces[-1].lower()) and not _OR.intersection(joins):
            kept = self.listed(_typed([piece for piece in pieces if piece.lower() != "only"]))
            if any(each not in self.events for each in kept):
                raise WordingError("“Only” needs the name of an event, as in “only A”.")
            return all_of([*kept, *(Not(each) for each in self.events if each not in kept)])
        if not joins:
            return self._single(pieces)
        events = [self._event(parts[0])]
        for join, part in zip(joins, parts[1:], strict=True):
            events.append(negated(self._event(part)) if join in "\\-" else self._event(part))
        if _OR.isdisjoint(joins):
            return all_of(events)
        if set(joins) <= _OR | {","}:
            return any_of(events)
        raise WordingError(f"Put brackets in {quoted(_typed(pieces))}, as in “(A or B) and C”.")

    def _single(self, pieces: list[str]) -> Event:
        if len(pieces) > 1 and pieces[0].lower() in _NOT:
            return negated(self._event(pieces[1:]))
        if pieces[-1] == "'":
            return negated(self._event(pieces[:-1]))
        if (pieces[0], pieces[-1]) == ("(", ")"):
            return self._event(pieces[1:-1])
        text = _typed(pieces)
        if "not" in pieces and (found := self.find(re.sub(r"\b(do(es)? )?not ", "", text))):
            return Not(found)  # “Does not rain”, “bus is not late”.
        if re.fullmatch('"[^"]+"', text):
            return self.name(text[1:-1], is_literal=True)
        if any(piece.lower() in _KEPT - {"no", "n", "u"} for piece in pieces) or '"' in text:
            raise WordingError(
                f"{quoted(text)} cannot be read. Join names with “and”, “or” and “not”, or put a"
                " name in double quotes."
            )
        if re.fullmatch("[A-Z][nuU]?[A-Z]", text) and self.find(text[0]) and self.find(text[-1]):
            return self._event([text[0], text[1:-1] or "and", text[-1]])  # AB, AnB or AUB.
        return self.name(text)


def _stems(text: str) -> list[str]:
    return [stem_of(word) for word in text.lower().split()]


def _typed(pieces: list[str]) -> str:
    return re.sub(r" (?=[,)'])|(?<=\() ", "", " ".join(pieces))


def _split(pieces: list[str], at: frozenset[str] | set[str]) -> tuple[list[list[str]], list[str]]:
    """Cut at some joining words, outside brackets. Give the parts, and the joins between them."""
    parts: list[list[str]] = [[]]
    joins, depth = list[str](), 0
    for place, piece in enumerate(pieces):
        depth += (piece == "(") - (piece == ")")
        is_name = piece.lower() in ("n", "u") and (not parts[-1] or place == len(pieces) - 1)
        if depth < 0:
            break
        if depth or is_name or piece == "N" or piece.lower() not in at:
            parts[-1].append(piece)
        elif joins[-1:] == [","] and not parts[-1]:
            joins[-1] = piece.lower()
        else:
            parts.append([])
            joins.append(piece.lower())
    if depth:
        raise WordingError(f"The brackets in {quoted(_typed(pieces))} do not match.")
    return parts, joins


def written_name(name: str) -> str:
    """Write a name so that it reads back, in quotes if it needs them."""
    pieces = _PIECE.findall(name.lower())
    is_plain = _KEPT.isdisjoint(pieces) and not re.search(r"[;:=]|\.( |$)|\d [^\W\d]", name)
    is_plain = is_plain and not re.fullmatch("[a-z]|[A-Z][nuU]?[A-Z]", name)
    return name if is_plain and not _HOW_MANY.fullmatch(name.lower()) else f'"{name}"'


def written_event(event: Event, is_inside: bool = False) -> str:
    """Write an event so that it reads back.

    >>> written_event(And(("fish and chips", Not(any_of("AB")))))
    '"fish and chips" and not (A or B)'
    """
    if isinstance(event, str):
        return written_name(event)
    if isinstance(event, Not):
        return f"not {written_event(event.part, is_inside=True)}"
    join = " and " if isinstance(event, And) else " or "
    text = join.join(written_event(part, is_inside=True) for part in event.parts)
    return f"({text})" if is_inside else text
