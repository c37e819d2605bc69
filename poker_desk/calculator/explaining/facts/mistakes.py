"""The usual mistakes about stated facts, each the right answer to a changed problem."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations
from math import prod

from poker_desk.calculator.explaining.facts.problem import FactsProblem
from poker_desk.calculator.explaining.misconceptions import (
    WrongAnswer,
    condition_ignored,
    explained,
    stopped_at_both,
)
from poker_desk.calculator.questions.mistakes import Mistake, Mistakes
from poker_desk.calculator.receipts.formats import count
from poker_desk.maths.bags.logic import And, Not, Or, all_of, leaves, negated
from poker_desk.maths.facts.regions import values_of
from poker_desk.maths.facts.stated import ALL, Event, Probability

mistake = Mistakes(
    "stated-chances",
    {
        "branch-only": "paths",
        "branches-added": "paths",
        "one-path": "paths",
        "reversed": "reversed",
        "joint": "reversed",
        "condition-ignored": "reversed",
        "base-rate": "base-rate",
        "overlap": "overlap",
        "only-ignored": "overlap",
        "overlap-left-out": "overlap",
        "equally-likely": "experiments#relative",
        "not-scaled": "experiments#expected",
        "multiplied": "independent",
        "complement": "equally-likely#not",
    },
)
Found = Iterator[tuple[str, Fraction | None, str]]


def mistakes_in(problem: FactsProblem) -> list[Mistake]:
    """The mistakes that these facts settle the value of. Of two with one value, the first."""
    if problem.letter or problem.answer is None:
        return []
    if problem.asks_count:
        kinds = [_of_overlaps]
    elif problem.given == ALL:
        kinds = [_of_tries, _on_a_tree, _of_overlaps, _of_any]
    else:
        kinds = [_with_a_condition]
    wrong: dict[Fraction, WrongAnswer] = {}
    for id, value, why in (each for kind in kinds for each in kind(problem)):
        if value is not None and value >= 0 and all(id != each.id for each in wrong.values()):
            wrong.setdefault(value, WrongAnswer(id, value, why))
    return explained(
        mistake, problem.answer, wrong.values(), lambda value: str(problem.notation.number(value))
    )


def mistakes_in_expecting(problem: FactsProblem) -> list[Mistake]:
    """The mistakes in how often to expect an event in `times` tries."""
    times, chance = problem.times or 0, problem.answer or Fraction(0)
    why = f"is the probability for one try. Multiply it by all {count(times)}."
    found = [WrongAnswer("not-scaled", chance, why)]
    for id, value, why in _of_tries(problem):
        found.append(WrongAnswer(id, times * (value or 0), why))
    write = problem.notation.number
    return explained(mistake, times * chance, found, lambda value: str(write(value)))


def _of_tries(problem: FactsProblem) -> Found:
    (names, *others), event = problem.facts.properties, problem.event
    if problem.times and problem.counting and not others and event in values_of(names):
        why = "takes the outcomes to be equally likely. Nothing says so: use the results."
        yield "equally-likely", Fraction(1, len(values_of(names))), why


def _size(problem: FactsProblem, *events: Event) -> Fraction | None:
    """The counts of some events added up, or their probabilities if one of those is asked for."""
    size = problem.facts.count if problem.asks_count else problem.facts.chance
    sizes = [each for event in events if (each := size(event)) is not None]
    return sum(sizes, Fraction(0)) if len(sizes) == len(events) else None


def _with_a_condition(problem: FactsProblem) -> Found:
    facts, event, given = problem.facts, problem.event, problem.given
    write = problem.notation
    turned = facts.chance(given, event)
    why = f"is {write.chance(given, event)}, which is the other way round. Ask: out of which?"
    yield "reversed", turned, why
    if (both := facts.chance(problem.both)) is not None:
        yield "joint", both, stopped_at_both(both).why
    if (alone := facts.chance(event)) is not None:
        yield "condition-ignored", alone, condition_ignored(alone).why
    causes = next((values_of(names) for names in facts.properties if event in values_of(names)), ())
    rates = [rate for cause in causes if (rate := facts.chance(given, cause)) is not None]
    if turned and len(rates) == len(causes) > 0 and _branches_to(problem, given):
        why = (
            "takes the first branches to be equally likely, and they are not. Multiply each rate"
            " by the probability of the branch before it."
        )
        yield "base-rate", turned / sum(rates), why


def _branches_to(problem: FactsProblem, event: Event) -> list[Event]:
    """The conditions under which the facts state the probability of an event, or its opposite."""
    stated = (fact for fact in problem.facts.stated if isinstance(fact, Probability))
    found = (fact.given for fact in stated if fact.event in (event, negated(event)))
    return [given for given in dict.fromkeys(found) if given != ALL]


def _on_a_tree(problem: FactsProblem) -> Found:
    facts, event, write = problem.facts, problem.both, problem.notation
    for last in (parts := event.parts if isinstance(event, And) else ()):
        before = all_of(part for part in parts if part != last)
        if _branches_to(problem, last):
            why = f"is one branch, {write.chance(last, before)}. Multiply along the whole path."
            yield "branch-only", facts.chance(last, before), why
    conditions = _branches_to(problem, event)
    rates = [rate for given in conditions if (rate := facts.chance(event, given)) is not None]
    if len(rates) > 1:
        why = "adds branches that start from different points. Multiply along each path first."
        yield "branches-added", sum(rates, Fraction(0)), why
        path = And((conditions[0], event))
        why = f"is just one path, {write.chance(path)}. Add every path that leads there."
        yield "one-path", facts.chance(path), why


def _of_overlaps(problem: FactsProblem) -> Found:
    event, of, write = problem.both, problem.facts.regions.of, problem.notation
    parts = event.parts if isinstance(event, And | Or) else ()
    inside = [part for part in parts if not isinstance(part, Not)]
    twice = "counts the overlap twice: once in each event. It must be counted only once."
    if isinstance(event, Or) and all(of(And(pair)) for pair in combinations(parts, 2)):
        yield "overlap", _size(problem, *parts), twice
    elif isinstance(event, And) and not inside:
        total, added = _size(problem, ALL), _size(problem, *map(negated, parts))
        yield "overlap", None if total is None or added is None else total - added, twice
    elif isinstance(event, And) and len(inside) < len(parts):
        whole = all_of(inside)
        why = f"is for all of “{write.event(whole)}”. Take off the overlap, which is not wanted."
        if not any(_branches_to(problem, part) for part in parts):
            yield "only-ignored", _size(problem, whole), why
    elif isinstance(event, str) and not _branches_to(problem, event):
        names = [names[0] for names in problem.facts.properties if len(names) == 1]
        if event in names and names[1:]:
            only = And(tuple(name if name == event else Not(name) for name in names))
            why = f"is for “{event}” only. The overlap is part of “{event}” too."
            yield "overlap-left-out", _size(problem, only), why


def _of_any(problem: FactsProblem) -> Found:
    facts, event = problem.facts, problem.both
    if isinstance(event, And) and len(set(leaves(event))) == len(event.parts):
        chances = [each for part in event.parts if (each := facts.chance(part)) is not None]
        why = "multiplies the separate probabilities. That works only for independent events."
        if len(chances) == len(event.parts):
            yield "multiplied", prod(chances, start=Fraction(1)), why
    why = "is the probability that it does not happen. Take that from 1."
    yield "complement", facts.chance(Not(event)), why
