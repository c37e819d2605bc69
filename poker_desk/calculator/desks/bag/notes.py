"""Notes on how a question was read, where that may not be what its writer expects."""

from collections.abc import Iterator

from poker_desk.calculator.receipts.formats import count, listed
from poker_desk.calculator.receipts.receipt import Note
from poker_desk.maths.bags.clauses import Clause, Count, Different, Order, Straight
from poker_desk.maths.bags.logic import Not, leaves
from poker_desk.maths.bags.predicates import Compare, Has, Rank, Test, passes
from poker_desk.maths.bags.problem import Problem
from poker_desk.maths.bags.things import Feature, Thing
from poker_desk.reading.plain import plain_test

NUMBERS = Note("Only 2 to 10 have a number.", "Aces, jacks, queens and kings have none.", True)
UNLIKE = Note("No two things here are the same.", "Say what to compare, as in “same colour”.", True)
EITHER_END = Note("An ace is high or low.", "It can start a run or end one, drawn in any order.")
DIFFERENT = Note(
    "“Different” means that no two are alike.", "For less, ask for “not all the same”."
)
ACES = Note("Aces are high.", "The order is 2 to 10, jack, queen, king and then ace.")


def notes_on(problem: Problem) -> tuple[Note, ...]:
    things = [thing for bag in problem.experiment.bags for thing in bag.counts]
    joined = (test for clause in problem.clauses for test in clause.tests)
    tests = list(dict.fromkeys(leaf for test in joined for leaf in leaves(test)))
    notes = []
    absent = [
        f"“{plain_test(test)}”"
        for test in tests
        if (isinstance(test, Has) or (isinstance(test, Compare) and test.sign == "="))
        and not any(passes(thing, test) for thing in things)
    ]
    if absent:
        text = f"Nothing here is {listed(absent, 'or')}, so that is never drawn."
        notes.append(Note("Not in the bag.", text, warning=True))
    notes += _wider_names(tests, things)
    if _compares_unlike_things(problem):
        notes.append(UNLIKE)
    if any(thing.card and thing.number is None for thing in things):
        if any(not isinstance(test, Has | Rank) for test in tests):
            notes.append(NUMBERS)
        if any(isinstance(clause, Straight) for clause in problem.clauses):
            notes.append(EITHER_END)
        elif any(isinstance(each, Rank | Order) for each in (*tests, *problem.clauses)):
            notes.append(ACES)
    for clause in problem.clauses:
        if Not(clause) not in (problem.event, problem.given):
            notes += _on_draws(clause, len(clause.places) or problem.experiment.length)
    return tuple(dict.fromkeys(notes))


def _wider_names(tests: list[Test], things: list[Thing]) -> Iterator[Note]:
    """Says that "red" takes in dark red, if the bag has both."""
    names = {thing.name for thing in things if not thing.card}
    for word in (test.word for test in tests if isinstance(test, Has) and test.word in names):
        if wider := [t.name for t in things if word in t.words and t.name != word and not t.card]:
            text = f"It covers {listed(wider[:3])}. To leave any out, add “but not”."
            yield Note(f"“{word}” is in more than one name.", text, warning=True)


def _compares_unlike_things(problem: Problem) -> bool:
    """Whether it asks if whole things are the same, when none can come twice."""
    experiment = problem.experiment
    return (
        any(getattr(clause, "feature", None) == Feature.NAME for clause in problem.clauses)
        and not (experiment.bag2 or experiment.puts_back(1))
        and all(part.count <= 1 for part in experiment.bag.parts)
    )


def _on_draws(clause: Clause, draws: int) -> list[Note]:
    match clause:
        case Count(_, Compare("=" | ">=", wanted)) if wanted > draws:
            text = f"That takes {count(int(wanted))} draws, and you make {count(draws)}."
            return [Note("Too few draws.", text, warning=True)]
        case Different() if draws > 2:
            return [DIFFERENT]
    return []
