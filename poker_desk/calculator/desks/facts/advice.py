"""What to say when the facts give no answer: some clash, or one is missing."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from poker_desk.calculator.explaining.facts.notation import Notation, in_english
from poker_desk.calculator.explaining.facts.problem import FactsProblem
from poker_desk.calculator.receipts.formats import listed
from poker_desk.maths.bags.logic import all_of
from poker_desk.maths.facts.solver import Facts
from poker_desk.maths.facts.stated import (
    ALL,
    Asked,
    Exclusive,
    Fact,
    Frequency,
    Independent,
    Probability,
    Unknown,
)
from poker_desk.reading.stated.fields import Statement, read_asked

MOST_NAMED = 8  # Facts in one message.
MOST_OFFERED = 3


def on_clash(statement: Statement, clashing: Sequence[Fact]) -> str:
    """Name the facts that clash, and what the others make the last of them."""
    sources = [f"“{statement.sources[statement.facts.index(fact)]}”" for fact in clashing]
    *others, last = dict.fromkeys(sources)
    if not others:
        return f"{last} cannot be true. Check it."
    if len(others) > MOST_NAMED:
        others[MOST_NAMED - 1 :] = [f"{len(others) - MOST_NAMED + 1} more"]
    *before, fact = clashing
    value = None
    with suppress(ValueError):  # The last fact may be the only one to use a name.
        value = Facts(before, statement.properties).value_for(fact)
    why = "Part of the diagram would be negative."
    if value is not None:
        number = Notation(decimals="/" not in "".join(sources)).number(value)
        why = f"To fit {'those' if others[1:] else 'that'}, it would have to be {number}."
    elif not all(isinstance(each, Probability | Frequency) for each in clashing):
        why = "They cannot all be true."
    return f"{last} clashes with {listed(others)}. {why} Change one of them."


def on_parts_of_things(problem: FactsProblem) -> str:
    """Refuse counts that could only be true of parts of things, such as half a person."""
    facts = problem.facts
    counts = [fact.value for fact in facts.stated if isinstance(fact, Frequency)]
    are_whole = all(isinstance(each, Unknown) or each.denominator == 1 for each in counts)
    if len(counts) < len(facts.stated) or not are_whole:
        return ""
    for region in map(all_of, facts.regions.each):
        if (size := facts.count(region)) is not None and size.denominator > 1:
            name, number = problem.notation.count(region), problem.notation.number(size)
            return f"These counts make {name} = {number}, which is not a whole number. Check them."
    return ""


def on_missing(problem: FactsProblem, statement: Statement) -> str:
    """Say that the facts leave the question open, and which more would settle it."""
    facts = problem.facts
    said = f"These facts do not settle {problem.label}."
    if facts.unused:
        said = (
            f"This desk cannot find {problem.label}. It would have to multiply two unknowns, to"
            f" use the fact that {problem.notation.fact(facts.unused[0])}."
        )
    if problem.letter:
        return f"{said} Add another fact."
    if problem.asks_count and facts.chance(problem.both) is not None:
        return f"{said} Add how many there are in all, as in “total = 200”."
    if (problem.asks_count or facts.has_counts) and facts.count() is None:
        return f"{said} Add the total, as in “total = 200”, or more counts."
    asked = (problem.both,) if problem.asks_count else (problem.event, problem.given)
    ways = facts.missing(*asked)
    if problem.counting:
        ways = [way for way in ways if all(given == ALL for _, given in way)] or ways
    names = [
        listed(_to_type(each, problem, statement) for each in way)
        for way in ways[:MOST_OFFERED]
        if len(way) <= MOST_NAMED
    ]
    return f"{said} Add {listed(names, 'or') if names else 'more facts'}."


def _to_type(asked: Asked, problem: FactsProblem, statement: Statement) -> str:
    """Name a missing count or probability so that it can be typed: in English, if that is read."""
    write = replace(problem.notation, quotes=True)
    is_count = problem.counting and asked.given == ALL
    typed = write.count(asked.event) if is_count else write.chance(*asked)
    with suppress(ValueError):
        if read_asked(in_english(typed), statement) == read_asked(typed, statement):
            return in_english(typed)
    return typed


def assumptions(problem: FactsProblem) -> dict[str, str]:
    """The facts that a question often leaves unsaid and that would settle it, by their words."""
    facts, write = problem.facts, replace(problem.notation, quotes=True)
    events = tuple(names[0] for names in facts.properties if len(names) == 1)
    both = "both happen" if len(events) == 2 else "happen together"
    offers: dict[str, Fact] = {}
    if len(facts.properties) > 1 and all(len(names) <= 2 for names in facts.properties):
        offers["They are independent"] = Independent(tuple(names[0] for names in facts.properties))
    if len(events) > 1:
        offers[f"They cannot {both}"] = Exclusive(events)
    found = {}
    for words, fact in offers.items():
        with suppress(ValueError):
            more = Facts([*facts.stated, fact], facts.properties, facts.work)
            if replace(problem, facts=more).answer is not None:
                found[words] = write.fact(fact)
    return found
