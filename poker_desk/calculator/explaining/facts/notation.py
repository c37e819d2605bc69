"""Writes events, facts and numbers in the style in which they were stated."""

import re
from dataclasses import dataclass
from fractions import Fraction

from poker_desk.calculator.receipts import formats
from poker_desk.calculator.receipts.expressions import (
    Expression,
    add,
    as_expression,
    multiply,
    negative,
    over,
    shown,
    subtract,
    words,
)
from poker_desk.maths.bags.logic import And, Not, Or, leaves
from poker_desk.maths.facts.regions import MOST_EVENTS
from poker_desk.maths.facts.stated import (
    ALL,
    Event,
    Exclusive,
    Fact,
    Frequency,
    Independent,
    Probability,
    Property,
    Unknown,
    events_of,
)
from poker_desk.reading.english import SMALL_NUMBERS, dictionary_forms, table
from poker_desk.reading.lexicon import HABITS, NEGATIONS, QUANTITIES
from poker_desk.reading.stated.notation import so_many, written_name

Value = Fraction | int | Unknown
# Verbs that the dictionary also has as nouns, yet that are seldom nouns in an event's name.
_VERBS = HABITS | table(
    """buy catch close cycle do drink drive fail finish go hit land miss need pass rain read score
    sing smoke snow start stop swim test use walk watch win work"""
)
# Past tenses that are not passives, when they begin a name or follow a person's.
_PAST = table("ate bought drank drove failed missed passed played scored took walked went won")
# After one of these, “not” beside the verb would not give the opposite: “someone does not win”.
_VAGUE = QUANTITIES | NEGATIONS | {*SMALL_NUMBERS}
_VAGUE |= table("an and or someone anyone always often sometimes usually who which that")


def denied(name: str) -> str:
    """Put “not” where English has it. If that would change the meaning, put it before brackets.

    >>> [denied(name) for name in ("Bo scores", "bus is late", "cats", "someone wins")]
    ['Bo does not score', 'bus is not late', 'not cats', 'not (someone wins)']
    """
    said = name.split()
    for at in range(len(said)):
        if verb := _denied_verb(said, at):
            if (
                any(word.lower() in _VAGUE or word == "a" for word in said[:at])
                or name[0].isdigit()
            ):
                return f"not ({name})"
            return " ".join([*said[:at], verb, *said[at + 1 :]])
    is_action = said[1:2] in (["a"], ["an"], ["the"], ["at"], ["to"]) and said[0] in _VERBS
    return f"do not {name}" if is_action and said[0] not in ("rain", "snow") else f"not {name}"


def _denied_verb(said: list[str], at: int) -> str:
    """Give the word at a place with its “not”, such as “does not score”, if it is a verb."""
    before, word, after = ["", *said, ""][at : at + 3]
    forms, is_perfect = dictionary_forms(word), set(dictionary_forms(after)) == {"VERB"}
    if word in ("is", "are", "was", "were", "will") or (word == "has" and is_perfect):
        return f"{word} not"
    verb = forms.get("VERB", [word])[0]
    follows_a_name = before.istitle() and not dictionary_forms(before.lower())
    if word in _PAST and after != "by" and (follows_a_name or not before):
        return f"did not {verb}"
    is_described = not after and (before.isdigit() or "ADJ" in dictionary_forms(before))
    is_verb = (verb in _VERBS and not is_described) or after in ("a", "an", "the")
    if (is_verb or "NOUN" not in forms) and word.endswith("s") and word != verb:
        return f"does not {verb}"
    return ""


def in_english(typed: str) -> str:
    """Put each “not” where English has it, in facts or an event as they would be typed.

    >>> in_english("P(late | not rains) = 0.1"), in_english("not bus is late and not cats")
    ('P(late | does not rain) = 0.1', 'bus is not late and not cats')
    """
    name = r'(?:^|(?<=\()|(?<=\| )|(?<=and )|(?<=or ))not ([^"|()\n]+?)(?= and | or | \||\)|$)'
    return re.sub(name, lambda found: denied(found[1]), typed)


@dataclass(frozen=True)
class Notation:
    """`symbols` are ∩, ∪ and ′ in place of words. With `quotes`, what it writes can be read back.

    >>> Notation().chance("late", Not("rain")), Notation(symbols=True).count(Or(("A", Not("B"))))
    ('P(late | not rain)', 'n(A ∪ B′)')
    """

    symbols: bool = False
    decimals: bool = True
    quotes: bool = False
    names: tuple[str, ...] = ()  # All of the facts', so that “only” can be said.

    def event(self, event: Event) -> str:
        match event:
            case Not(str(name)) if not (self.symbols or self.quotes):
                return denied(name)
            case Not(part):
                return f"{self._inner(part)}′" if self.symbols else f"not {self._inner(part)}"
            case And(parts):
                return " ∩ ".join(map(self._inner, parts)) if self.symbols else self._both(parts)
            case Or(parts):
                joint = " ∪ " if self.symbols else " or "
                return self._how_many(event) or joint.join(map(self._inner, parts))
        return written_name(event) if self.quotes else event

    def _inner(self, event: Event) -> str:
        return f"({self.event(event)})" if isinstance(event, And | Or) else self.event(event)

    def _both(self, parts: tuple[Event, ...]) -> str:
        # “Not A and B” could be read as the opposite of “A and B”, so it is “B and not A”.
        said = sorted(
            map(self._inner, parts),
            key=lambda text: text.startswith(("not ", "do not ", "did not ")),
        )
        kept = [self._inner(part) for part in parts if not isinstance(part, Not)]
        gone = [self._inner(part.part) for part in parts if isinstance(part, Not)]
        if parts[2:] and not kept:
            return f"none of {', '.join(gone)}"
        if parts[2:] and gone and sorted(kept + gone) == sorted(self.names):
            return f"{' and '.join(kept)} only"
        if len(gone) == 2 and said == [f"not {each}" for each in gone]:
            return f"neither {gone[0]} nor {gone[1]}"
        return " and ".join(said)

    def _how_many(self, event: Or[Event]) -> str:
        """A short name for a long event that only counts how many things happen, if it is one."""
        names = list(dict.fromkeys(leaves(event)))
        size, among = len(names), ", ".join(map(self.event, names))
        for many in range(1, size if size <= MOST_EVENTS else 0):
            bounds = {"exactly": (many, many), "at least": (many, size), "at most": (0, many)}
            for bound, within in bounds.items():
                if _regions(event) == _regions(so_many(names, *within)) and within != (1, size):
                    return f"{bound} {SMALL_NUMBERS[many]} of {among}"
        return ""

    def chance(self, event: Event, given: Event = ALL) -> str:
        condition = "" if given == ALL else f" | {self.event(given)}"
        return f"P({self.event(event) or 'anything'}{condition})"

    def count(self, event: Event) -> str:
        return "total" if event == ALL else f"n({self.event(event)})"

    def fact(self, fact: Fact) -> str:
        match fact:
            case Probability(event, value, given, written):
                return f"{self.chance(event, given)} = {written or self.number(value)}"
            case Frequency(event, value):
                number = str(self.number(value))
                return f"{self.count(event)} = {number.replace(',', '') if self.quotes else number}"
            case Independent(parts, given):
                condition = "" if given == ALL else f" given {self.event(given)}"
                return f"{formats.listed(map(self.quoted, parts))} are independent{condition}"
            case Exclusive(parts):
                return f"{formats.listed(map(self.quoted, parts))} are mutually exclusive"

    def quoted(self, part: "Event | Property") -> str:
        name = "/".join(map(self._inner, events_of(part)))
        return name if self.quotes or len(name) == 1 else f"“{name}”"

    def outcomes(self, names: Property) -> str:
        return f"one of: {', '.join(map(self.event, names))}"

    def number(self, value: Value, letter: Expression | None = None) -> Expression:
        """Write a number exactly: as a decimal if the facts are decimals and it can be one.

        An unknown is written with its letter, or with the value of the `letter` put in.
        """
        if not isinstance(value, Unknown):
            text = self.decimals and formats.in_full(value)
            return shown(value, lambda _: text) if text else as_expression(value)
        times, term = abs(Fraction(value.times)), letter or words(value.letter)
        is_decimal = self.decimals and formats.in_full(times)
        top, bottom = (times, 1) if is_decimal else times.as_integer_ratio()
        term = multiply(self.number(top), term, sign="×" if letter else "") if top != 1 else term
        term = over(term, bottom) if bottom != 1 else term
        if not value.plus:
            return term if value.times > 0 else negative(term)
        if value.times < 0:
            return subtract(self.number(value.plus), term)
        return (add if value.plus > 0 else subtract)(term, self.number(abs(Fraction(value.plus))))


def _regions(event: Event) -> set[object]:
    """The parts of a union of intersections, whatever their order."""
    parts = event.parts if isinstance(event, Or) else (event,)
    return {frozenset(part.parts) if isinstance(part, And) else part for part in parts}
