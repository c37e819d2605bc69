"""Bars for each count, when there are too many draws for a tree."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import groupby, pairwise
from math import ceil

from poker_desk.calculator.explaining.lines import as_decimal
from poker_desk.calculator.explaining.working import Working
from poker_desk.calculator.receipts.formats import count, percent, span
from poker_desk.calculator.receipts.pictures.charts import Bar, Bars
from poker_desk.maths.bags import clauses
from poker_desk.maths.bags.groups import Mixture, all_ways, groups_of
from poker_desk.maths.bags.predicates import passes
from poker_desk.maths.bags.problem import End
from poker_desk.maths.chance import Chance

MOST_BARS = 16
SLIGHT = 2_000  # In a long chart, a count this many times rarer than the likeliest is left out.
MARK = "These count."


def bars_of_things(working: Working) -> Bars | None:
    """One draw from a bag that is too large to lay out, or that holds shares."""
    problem, labels = working.problem, working.labels
    bag = problem.experiment.bag
    parts = [part for part in bag.parts if part.count]
    by_name = [clauses.Same()] if len(parts) <= MOST_BARS else problem.clauses
    groups = groups_of(problem.experiment, parts, by_name)
    bars = []
    for group in groups[: MOST_BARS + 1]:
        share, ending = Chance(group.size, bag.size), problem.ending([group.example])
        text = labels.short(share) if bag.shares else count(group.size)
        bars.append(_bar(labels.group(group, groups), share, text, ending))
    caption = "The probability of each" if bag.shares else f"All {labels.many(bag.size)}"
    return Bars(caption, bars, MARK) if len(bars) <= MOST_BARS else None


def _bar(label: str, chance: Chance, text: str, ending: End) -> Bar:
    return Bar(label, chance, text, ending == End.COUNTS, ending == End.RULED_OUT)


def bars_of_counts(working: Working) -> Bars | None:
    """The chance of each count. If that does not settle the event, the part of each that counts."""
    experiment = working.problem.experiment
    if not working.mixtures or not (measured := _measure(working)):
        return None
    name, measure = measured
    by_count: dict[int, list[Mixture]] = defaultdict(list)
    for mixture in working.mixtures:
        by_count[measure(mixture)].append(mixture)
    caption = f"The probability of each {name}"
    if any(len({mixture.ending for mixture in each}) > 1 for each in by_count.values()):
        caption = f"Where the probability comes from, by {name}"
        if working.problem.given:
            caption = f"Where the probability of both comes from, by {name}"
        wanted = {n: [m for m in each if m.ending == End.COUNTS] for n, each in by_count.items()}
        by_count = {number: each for number, each in wanted.items() if each}
    put_back = experiment.puts_back(1)
    ways = {n: sum(mixture.ways(put_back) for mixture in by_count[n]) for n in sorted(by_count)}
    endings = {number: each[0].ending for number, each in by_count.items()}
    total = all_ways(experiment)
    bins = _bins(ways, endings)
    bars = []
    for numbers in bins:
        chance = Chance(sum(ways[number] for number in numbers), total)
        text = as_decimal(chance) if working.labels.in_decimals else percent(chance)
        bars.append(_bar(span(numbers), chance, text, endings[numbers[0]]))
    if sum(map(len, bins)) < len(ways):
        caption += f", from {count(bins[0][0])} to {count(bins[-1][-1])}"
    return Bars(caption, bars, MARK * any(bar.marked for bar in bars)) if bars[1:] else None


def _measure(working: Working) -> tuple[str, Callable[[Mixture], int]] | None:
    """What the first clause counts, in words and in a mixture."""
    match clause := working.problem.clauses[0]:
        case clauses.Every(test) | clauses.Count(test) | clauses.Contest(test):
            return (
                f"number of {working.labels.those(test)}",
                lambda mixture: sum(n for group, n in mixture.used if passes(group.example, test)),
            )
        case clauses.Same(feature) | clauses.Different(feature) | clauses.Variety(feature):
            return (
                f"number of different {feature}s",
                lambda mixture: len({g.example.feature(feature) for g, _ in mixture.used} - {None}),
            )
    groups = working.mixtures[0].groups
    numbers = [{thing.number for thing in group.things} for group in groups]
    if not isinstance(clause, clauses.Score) or not all(
        len(each) == 1 and isinstance(next(iter(each)), int) for each in numbers
    ):
        return None
    measure = clause.measure
    return measure, lambda mixture: int(
        measure.of([clauses.number_of(g.example) for g, n in mixture.used for _ in range(n)])
    )


def _bins(ways: dict[int, int], endings: dict[int, End]) -> Sequence[Sequence[int]]:
    """The counts for each bar: in ranges if they are many, but never across a change of ending."""
    numbers = list(ways)
    if len(numbers) <= MOST_BARS:
        return [[number] for number in numbers]
    likeliest = max(numbers, key=ways.__getitem__)
    usual = [number for number in numbers if ways[number] * SLIGHT >= ways[likeliest]]
    runs = [list(run) for _, run in groupby(usual, key=endings.__getitem__)]
    if len(runs) <= 2:
        width = ceil(len(usual) / (MOST_BARS - 2))
        # The first run is cut from its end, so that the bars on both sides of the change are full.
        first = [runs[0][max(at - width, 0) : at] for at in range(len(runs[0]), 0, -width)]
        rest = [run[at : at + width] for run in runs[1:] for at in range(0, len(run), width)]
        return first[::-1] + rest
    changes = [after for before, after in pairwise(usual) if endings[before] != endings[after]]
    middle = min(changes, key=lambda number: abs(number - likeliest))
    nearest = sorted(numbers, key=lambda number: abs(number - middle))[: MOST_BARS - 1]
    return [[number] for number in sorted(nearest)]
