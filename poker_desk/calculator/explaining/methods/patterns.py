"""Patterns that have a sum of their own: matching sets, straights and flushes, and streaks."""

from collections import Counter
from math import factorial, perm, prod

from poker_desk.calculator.explaining.labels import numbers_apart
from poker_desk.calculator.explaining.lines import Lines
from poker_desk.calculator.explaining.methods.method import Method, sum_of
from poker_desk.calculator.explaining.methods.one_draw import passing
from poker_desk.calculator.receipts.expressions import (
    MOST_TERMS,
    Expression,
    Term,
    add,
    choice,
    multiply,
    over,
    power,
    raised,
    subtract,
    words,
)
from poker_desk.calculator.receipts.formats import listed, plural
from poker_desk.calculator.receipts.formulas import equation
from poker_desk.calculator.receipts.receipt import Step
from poker_desk.maths.bags.clauses import Every, InARow, Same, Sets, Straight
from poker_desk.maths.bags.counting import chance_of
from poker_desk.maths.bags.experiment import Experiment
from poker_desk.maths.bags.groups import all_ways
from poker_desk.maths.bags.logic import And, Not
from poker_desk.maths.bags.predicates import Compare, Rank
from poker_desk.maths.bags.problem import Problem
from poker_desk.maths.bags.things import Bag, Feature
from poker_desk.maths.chance import Chance

LONGEST_STREAK = 12


def by_pattern(problem: Problem, labels: Lines) -> Method | None:
    """The method for an event that is one pattern in all the draws from one bag."""
    experiment, event = problem.experiment, problem.event
    if problem.given or experiment.bag2 or any(clause.places for clause in problem.clauses):
        return None
    if isinstance(event, InARow):
        return _by_streak(experiment, event, labels)
    if isinstance(event, Sets):
        return _by_sets(experiment, event, labels)
    has_straight = any(isinstance(clause, Straight) for clause in problem.clauses)
    return _by_runs(problem, labels) if has_straight else None


def _out_of_all(labels: Lines, name: str, first: str, how: str, hands: Expression) -> Method:
    """Count the hands that would do, and divide. `first` is what is chosen first."""
    experiment, ways = labels.problem.experiment, int(hands.value)
    step = Step(how, equation(words("ways"), hands, ways))
    hint = f"Choose the {first}s first, and then count the ways to get them."
    size, draws = experiment.bag.size, experiment.draws
    chance = Chance(ways, all_ways(experiment))
    every = power(size, draws) if experiment.puts_back(1) else choice(size, draws)
    text = f"Divide by all the {'outcomes' if experiment.puts_back(1) else 'hands'}."
    steps = [step, Step(text, labels.answer(chance, over(ways, every)))]
    return Method(name, "count the hands", hint, steps, chance)


def _by_sets(experiment: Experiment, clause: Sets, labels: Lines) -> Method | None:
    """With the same number of each value: choose the values, and then the things of each."""
    copies: Counter[object] = Counter()
    for part in experiment.bag.parts:
        copies[part.thing.feature(clause.feature)] += part.count
    draws, each, put_back = experiment.draws, max(copies.values()), experiment.puts_back(1)
    sizes = [*clause.sizes, *[1] * (draws - sum(clause.sizes))]
    is_even = None not in copies and set(copies.values()) == {each}
    if not is_even or sum(sizes) != draws or len(sizes) > len(copies) or (put_back and each > 1):
        return None
    factors: list[Term] = []
    left, said = len(copies), []
    for size, sets in Counter(sizes).items():
        factors.append(choice(left, sets))
        if not put_back:
            factors += [choice(each, size)] * sets
        taken = f"and {labels.many(size)} of {'each' if sets > 1 else 'it'}"
        if put_back:
            taken = f"to come up {plural(size, 'time')}"
        said.append(f"{plural(sets, clause.feature)} {taken}")
        left -= sets
    text = f"Choose {'. Then choose '.join(said)}."
    if put_back:
        orders = factorial(draws) // prod(map(factorial, sizes))
        factors.append(orders)
        text += f" They can come in {plural(orders, 'order')}."
    return _out_of_all(labels, "sets", clause.feature, text, multiply(*factors))


def _by_runs(problem: Problem, labels: Lines) -> Method | None:
    """Straights and flushes of up to five cards from one whole pack."""
    experiment, event, cards = problem.experiment, problem.event, problem.experiment.draws
    if experiment.bag.counts != Bag.pack().counts or experiment.replace or not 1 < cards <= 5:
        return None
    run, suited, runs = Straight(cards), Same(Feature.SUIT), 15 - cards
    start = f"There are {runs} runs of ranks, from ace low to ace high."
    sums = {
        (run,): (f"{start} Each card has any suit.", multiply(runs, power(4, cards))),
        (suited, run): (f"{start} Each can be in any one suit.", multiply(runs, 4)),
        (run, Not(suited)): (
            f"{start} Each card has any suit, but in 4 of those ways all have the same.",
            multiply(runs, subtract(power(4, cards), 4)),
        ),
        (suited, Not(run)): (
            f"Choose a suit and {cards} of its ranks, but leave out the {runs} runs.",
            multiply(4, subtract(choice(13, cards), runs)),
        ),
        (suited, run, Every(Rank(Compare(">=", runs)))): (
            "Each suit has one such hand.",
            multiply(4, 1),
        ),
    }
    parts = set(event.parts if isinstance(event, And) else [event])
    for clauses, (text, written) in sums.items():
        if parts == set(clauses):
            return _out_of_all(labels, "runs", "rank", text, written)
    return None


def _by_streak(experiment: Experiment, clause: InARow, labels: Lines) -> Method | None:
    """Add the chances of the first streak starting at each draw."""
    length, size, falls = clause.length, experiment.bag.size, not experiment.puts_back(1)
    later, good = experiment.draws - length, passing(experiment.bag, clause.test)
    crowded = range(length, later)  # So many draws before a streak could hold one of their own.
    if not 1 < length <= LONGEST_STREAK or later < 1 or len(crowded) > (0 if falls else MOST_TERMS):
        return None
    if not (length if falls else 1) <= good < size:
        return None

    def streak(gone: int) -> tuple[Expression, Chance]:
        if not falls:
            each = labels.written(Chance(good, size))
            return raised(each, length), Chance(good**length, size**length)
        links = (Chance(good - at, size - gone - at) for at in range(length))
        return multiply(*links), Chance(perm(good, length), perm(size - gone, length))

    (written, first), (then, rest), miss = streak(0), streak(1), Chance(size - good, size)
    fresh = Chance(miss.ways * rest.ways, miss.total * rest.total)
    named = numbers_apart(f"{length} {labels.those(clause.test)}")
    steps = [
        Step(
            f"The run may start at once, with {named}.",
            labels.line("at once", first, written, last=False),
        ),
        Step(
            f"Or it starts straight after a miss, which leaves {plural(later, 'place')} for it.",
            labels.line("after a miss", fresh, multiply(labels.written(miss), then), last=False),
        ),
    ]
    clear = [chance_of(Experiment(experiment.bag, n, True), Not(clause)) for n in crowded]
    times = add(min(later, length), *map(labels.written, clear))
    text = "Add them."
    if clear:
        text = (
            "A late start counts only if no run came before the miss. Find that probability for"
            f" {listed(map(str, crowded))} draws in this same way, and then add."
        )
    late = [Chance(fresh.ways * each.ways, fresh.total * each.total) for each in clear]
    chance = sum_of([first, *[fresh] * min(later, length), *late])
    at_once, afresh = labels.found("at once", first), labels.found("after a miss", fresh)
    steps.append(Step(text, labels.answer(chance, add(at_once, multiply(times, afresh)))))
    hint = "Where could the first such run start? Find the probability for each place, and add."
    return Method("streak", "find where the run starts", hint, steps, chance)
