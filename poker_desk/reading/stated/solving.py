"""Solves the inputs that were written for the facts desk, to see that they have an answer."""

from fractions import Fraction

from poker_desk.maths.bags.logic import all_of
from poker_desk.maths.facts.solver import ClashError, Facts
from poker_desk.maths.facts.stated import ALL, Probability
from poker_desk.maths.work import TooMuchWorkError, Work
from poker_desk.reading.doubts import Doubts, WordingError, require
from poker_desk.reading.stated.fields import read_asked, read_facts
from poker_desk.reading.stated.notation import written_name
from poker_desk.reading.stated.writing import related


def solved(inputs: dict[str, str], doubts: Doubts, work: Work) -> tuple[str, Fraction]:
    """Read the inputs as the desk will. If a fact is missing, ask how the events are linked."""
    statement = read_facts(inputs["facts"])
    wanted = read_asked(inputs["event"], statement)
    if wanted.tested:
        raise WordingError("A test of independence is at the desk. This link has it filled in.")
    known = read_asked(inputs["given"], statement).event if "given" in inputs else ALL
    given = all_of([wanted.given, known])
    try:
        facts = Facts(statement.facts, statement.properties, work)
    except ClashError as error:
        sources = (statement.sources[statement.facts.index(fact)] for fact in error.facts)
        raise WordingError(f"These facts cannot all be true: {'; '.join(sources)}.") from None
    except TooMuchWorkError:
        raise
    except ValueError as error:
        raise WordingError(str(error)) from None
    shares = [each for each in statement.facts if isinstance(each, Probability)]
    sizes = (facts.count(each.event) for each in shares if each.given == ALL)
    if any(size and size.denominator > 1 for size in sizes):
        raise WordingError("One of those shares is not a whole number of them. Check it.")
    if wanted.letter and (unknown := facts.value_of(wanted.letter)) is not None:
        return wanted.letter, unknown
    require(not wanted.letter)
    value = facts.count(wanted.event) if wanted.is_count else facts.chance(wanted.event, given)
    if value is not None and (not wanted.is_count or value.denominator == 1):
        return "count" if wanted.is_count else "chance", value
    names = [written_name(each[0]) for each in facts.properties if len(each) < 3]
    is_linked = facts.has_counts or " are " in inputs["facts"] or "|" in inputs["facts"]
    if len(names) < 2 or is_linked:
        raise WordingError("The facts that were read do not settle this.")
    apart = "No two can happen together" if len(names) > 2 else "They cannot both happen"
    labels = ["They are independent", apart]
    question = f"Nothing says how {related([f'“{n}”' for n in names], 'linked')}. Which is so?"
    how = doubts.choose(question, "independent", "mutually exclusive", labels=labels)
    inputs["facts"] += f"\n{related(names, how)}"
    return solved(inputs, doubts, work)
