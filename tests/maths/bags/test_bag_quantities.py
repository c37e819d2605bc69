"""Distributions and counts of ways, against icepool and lists of every draw."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, permutations
from math import perm
from random import Random

import icepool
import pytest
from scipy.stats import geom

from poker_desk.maths import Bag, Compare, Count, Every, Experiment, Has, Measure, Whole
from poker_desk.maths.bags.clauses import happens
from poker_desk.maths.bags.problem import ImpossibleConditionError
from poker_desk.maths.bags.quantities import (
    NumberOf,
    Prizes,
    Profit,
    QuantityError,
    Transformed,
    Until,
    Variable,
    Ways,
)
from tests.bags import every_draw, random_event, random_experiment

RED = Has("red")
DIE = replace(Bag.numbered(range(1, 7)), unchanging=True)


def chances(variable):
    return {value: each.fraction for value, each in variable.distribution.chances.items()}


@pytest.mark.parametrize("seed", range(8))
def test_distributions_agree_with_icepool(seed):
    random = Random(seed)
    numbers, draws = random.choices(range(-3, 9), k=random.randint(6, 16)), random.randint(1, 5)
    put_back = seed % 2 == 0
    hand = icepool.Die(numbers).pool(draws) if put_back else icepool.Deck(numbers).deal(draws)
    evens = hand.keep_outcomes(range(-2, 9, 2)).size()
    two_evens = Prizes(((7, Count(Whole.EVEN, Compare(">=", 2))),), otherwise=-1)
    dice = {
        Measure.TOTAL: hand.sum(),
        Measure.HIGHEST: hand.highest(1).sum(),
        Measure.LOWEST: hand.lowest(1).sum(),
        NumberOf(Whole.EVEN): evens,
        Profit(two_evens, 3, is_organisers=True): evens.map(lambda n: -4 if n >= 2 else 4),
        Transformed(Measure.TOTAL, -3, 2): hand.sum().map(lambda n: 2 - 3 * n),
        Transformed(Measure.TOTAL, power=2): hand.sum().map(lambda n: n * n),
    }
    for quantity, die in dice.items():
        variable = Variable(Experiment(Bag.numbered(numbers), draws, put_back), quantity)
        assert chances(variable) == {value: die.probability(value) for value in die}
        assert variable.distribution.mean == die.mean()
        assert variable.distribution.variance == die.variance()


def test_two_bags_and_conditions_agree_with_listing_every_draw():
    random = Random(1)
    for _ in range(120):
        experiment = random_experiment(random)
        given, measure = random_event(random, experiment, 1), random.choice(list(Measure))
        listed = Counter()
        for chosen, drawn, weight in every_draw(experiment):
            if happens(given, drawn, chosen):
                listed[measure.of([thing.number for thing in drawn])] += weight
        variable = Variable(experiment, measure, given)
        if not listed.total():
            with pytest.raises(ImpossibleConditionError):
                chances(variable)
            continue
        assert chances(variable) == {v: n / listed.total() for v, n in listed.items() if n}


def test_the_wait_for_a_first_hit():
    sixes = Variable(Experiment(DIE), Until(Compare("=", 6))).distribution
    assert (sixes.mean, sixes.variance) == pytest.approx(geom.stats(1 / 6))
    assert sixes.chances[3].fraction == Fraction(25, 216)
    waits = Counter(order.index("r") + 1 for order in permutations("rrbbb"))
    kept_out = Variable(Experiment(Bag.of(red=2, blue=3)), Until(RED))
    assert chances(kept_out) == {n: Fraction(ways, 120) for n, ways in waits.items()}


def test_prizes_that_overlap_are_refused():
    prizes = Prizes(((2, Every(Whole.EVEN)), (5, Every(Compare("=", 6)))))
    with pytest.raises(QuantityError, match="together"):
        chances(Variable(Experiment(DIE), prizes))


def test_ways_agree_with_lists():
    three = Experiment(Bag.of(red=3, blue=4), 3)
    two_red = Count(RED, Compare("=", 2))
    for in_order, each in ((False, combinations), (True, permutations)):
        listed = sum(drawn.count("r") == 2 for drawn in each("rrrbbbb", 3))
        assert Ways(three, two_red, in_order).count() == listed
    assert Ways(Experiment(Bag.numbered(range(40)), 30), in_order=True).count() == perm(40, 30)
    rows = Ways(replace(three, draws=7), Every(RED, places=(1,)), True, are_identical=True)
    assert rows.count() == sum(row[0] == "r" for row in set(permutations("rrrbbbb")))
    with pytest.raises(QuantityError, match="order matters"):
        Ways(three, Every(RED, places=(1,))).count()
