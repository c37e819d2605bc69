"""Trees, mixtures and trials, each of which must tell the same story as the count."""

from collections import Counter
from fractions import Fraction
from itertools import islice
from random import Random

from scipy.stats import chisquare

from poker_desk.maths.bags.groups import mixtures_of
from poker_desk.maths.bags.problem import End
from poker_desk.maths.bags.tree import paths_of, tree_of
from poker_desk.maths.bags.trials import trials
from tests.bags import every_draw, random_experiment, random_problems


def shares_by_ending(problem):
    both, condition = problem.joint.fraction, problem.condition.fraction
    shares = {
        End.COUNTS: both,
        End.FAILS: condition - both,
        End.RULED_OUT: 1 - condition,
    }
    return +Counter(shares)


def test_the_paths_of_a_tree_add_up_to_each_chance():
    trees = 0
    for problem in random_problems(1, 600):
        shares = Counter()
        for path in paths_of(tree_of(problem)):
            shares[path.ending] += path.chance.fraction
        if shares:
            trees += 1
            assert shares == shares_by_ending(problem), problem
    assert trees > 400


def test_the_mixtures_add_up_to_each_chance():
    listed = 0
    for problem in random_problems(2, 400):
        ways = Counter()
        for mixture in mixtures_of(problem):
            ways[mixture.ending] += mixture.ways(problem.experiment.puts_back(1))
        if ways:
            listed += 1
            shares = {ending: Fraction(each, ways.total()) for ending, each in ways.items()}
            assert shares == shares_by_ending(problem), problem
    assert listed > 80


def test_trials_come_up_as_often_as_they_should():
    random = Random(3)
    for seed in range(15):
        experiment = random_experiment(random)
        chances = Counter()
        for chosen, drawn, chance in every_draw(experiment):
            chances[chosen, drawn] += chance
        seen = Counter((at, tuple(drawn)) for at, drawn in islice(trials(experiment, seed), 2000))
        assert set(seen) <= set(chances)
        if len(chances) > 1:
            expected = [float(2000 * chance) for chance in chances.values()]
            assert chisquare([seen[key] for key in chances], expected).pvalue > 1e-4
