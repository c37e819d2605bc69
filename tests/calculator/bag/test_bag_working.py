"""Every method of the bag desk reaches the engine's answer, by sums that are true."""

import re
from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from poker_desk.calculator.desks.bag.form import BagDesk
from poker_desk.calculator.desks.bag.pictures import pictures
from poker_desk.calculator.desks.bag.questions import prompts
from poker_desk.calculator.desks.bag.receipt import receipt
from poker_desk.calculator.desks.bag.value import Asked
from poker_desk.calculator.explaining.methods.equation import Unknown
from poker_desk.maths.bags.clauses import Count, Different, Every, Same
from poker_desk.maths.bags.experiment import Experiment
from poker_desk.maths.bags.logic import And, Not
from poker_desk.maths.bags.predicates import Compare, Has
from poker_desk.maths.bags.problem import Problem
from poker_desk.maths.bags.things import Bag, Feature, Part
from poker_desk.maths.bags.unknown import fitting_x
from tests.arithmetic import check_formula, value_of
from tests.bags import random_bag, random_event, random_problems


def longer_problems(seed, how_many):
    """Too many draws for a tree."""
    random = Random(seed)
    for _ in range(how_many):
        bag = random.choice(
            [Bag.pack(), Bag.of(red=5, blue=5, green=5), random_bag(random, most=7)]
        )
        draws = random.randint(4, 7)
        experiment = Experiment(bag, draws, draws > bag.size or random.random() < 0.4)

        def clause(draws=draws):
            test = Has(random.choice(["red", "blue", "heart", "king"]))
            places = tuple(sorted(random.sample(range(1, draws + 1), random.choice([0, 0, 1, 2]))))
            wanted = Compare(random.choice(["=", ">=", "<"]), random.randint(0, 2))
            feature = random.choice([Feature.COLOUR, Feature.SUIT])
            return random.choice(
                [
                    Every(test, places=places),
                    Count(test, wanted, places=places),
                    random.choice([Same, Different])(feature, places=places),
                ]
            )

        event = random.choice([clause(), clause(), Not(clause()), And((clause(), clause()))])
        problem = Problem(experiment, event, random.choice([None, None, clause()]))
        if problem.condition.ways:
            yield problem


@pytest.mark.parametrize("problems", [random_problems, longer_problems])
def test_the_formulas_add_up_to_the_answer(problems):
    methods, checked = set(), 0
    for problem in problems(11, 250):
        asked = Asked(problem, "", "", times=60)
        for method in asked.working.methods:
            methods.add(method.name)
            assert method.counted.fraction == problem.chance.fraction, (method, problem)
            checked += sum(check_formula(step.formula) for step in method.steps)
            last = str(method.steps[-1].formula).split(" ≈ ")[0].split(" = ")[-1]
            assert value_of(last) in (problem.chance.fraction, None), (method, problem)
        for step in receipt(asked).steps:
            check_formula(step.formula)
            assert not step.formula or step.formula.__html__()
        assert all(map(str, pictures(asked).values()))
        values = [mistake.value for mistake in prompts(asked)["chance"].mistakes]
        assert len({problem.chance.fraction, *values}) == len(values) + 1
    assert checked > 250
    assert methods >= {"count", "combinations", "binomial", "outcomes"}
    assert methods >= ({"chain"} if problems is longer_problems else {"tree", "opposite", "grid"})


def test_the_equation_holds_for_each_x_that_fits_and_no_other():
    random, equations = Random(4), 0
    for problem in random_problems(12, 80):
        first, second, *rest = (bag := problem.experiment.bag).parts
        parts = (Part(first.thing, 0, random.randint(1, 2)), Part(second.thing, 20, -1), *rest)
        experiment = replace(problem.experiment, bag=replace(bag, parts=parts))
        problem = replace(problem, experiment=experiment, event=random_event(random, experiment, 0))
        chance = problem.with_x(7).chance.fraction
        unknown = Unknown(problem, chance, fitting_x(problem, chance))
        asked = Asked(problem.with_x(unknown.fits[0]), "", "", unknown=unknown)
        assert all(map(str, pictures(asked).values()))
        for step in receipt(asked).steps[:-2]:
            equations += 1
            for x in (7, 11):
                sides = re.sub(r"([\d,]+)(x(\^\d+)?)", r"(\1 × \2)", str(step.formula))
                sides = sides.replace("x", str(x))
                left, right = map(value_of, sides.split(" = "))
                assert (Fraction(left) == right) == (x in unknown.fits), step
    assert equations > 40


@pytest.mark.parametrize(
    ("method", "bag", "replace", "draws", "events"),
    [
        ("sets", "pack", "no", [4, 5], ["one pair", "two pair", "3 of a kind"]),
        ("sets", "a die", "yes", [5], ["one pair", "full house", "4 of a kind"]),
        ("runs", "pack", "no", [4, 5], ["consecutive ranks", "straight flush", "royal flush"]),
        ("runs", "pack", "no", [5], ["suited and not consecutive", "consecutive and not suited"]),
        ("streak", "7 red, 5 blue", "no", [4, 5, 6], ["3 red in a row"]),
        ("streak", "7 red, 5 blue", "yes", [4, 7, 10], ["2 red in a row", "3 blue in a row"]),
    ],
)
def test_a_pattern_is_worked_by_its_own_sum(method, bag, replace, draws, events):
    for number, event in product(draws, events):
        asked = BagDesk({"bag": bag, "draws": number, "replace": replace, "event": event})
        assert asked.is_valid(), asked.errors
        first = asked.value.working.methods[0]
        assert (first.name, first.counted.fraction) == (method, asked.value.problem.chance.fraction)
        assert all(check_formula(step.formula) for step in first.steps)


@pytest.mark.parametrize(
    ("bag", "draws", "event", "said"),
    [
        ("a die", 2, "total at least 9", "P(total is at least 9)"),
        ("a die", 1, "6", "There is just one."),
        ("a die", 3, "total at most 5", "(1, 2, 2), (1, 1, 3), (1, 1, 2) and (1, 1, 1)."),
        ("a die", 5, "exactly 2 sixes", "two 6s and three non-6s"),
        ("a die", 5, "exactly 2 sixes", "P(exactly two 6s) = C(5, 2) × (1/6)^2 × (5/6)^3"),
        ("a die", 30, "at least 25 sixes", "P(at least 25 sixes)"),
        ("a die", 5, "from 2 to 4 sixes", "P(from two to four 6s)"),
        ("a die", 5, "3 sixes in a row", "with three 6s."),
        ("3 10p, 4 50p coins", 4, "exactly 2 10p", "P(exactly two 10p)"),
        ("7 red, 5 blue", 2, "not both red", "P(not both red)"),
        ("4 red, 6 blue", 5, "1 or 2 red", "(C(4, 1) × C(6, 4))/252 + (C(4, 2) × C(6, 3))/252"),
        ("a coin", 9, "exactly 1 head", "1 head and"),
        ("a pack", 5, "exactly 2 aces", "2 aces and 3 non-aces"),
        ("a pack", 1, "not (club or queen)", "P(neither club nor queen)"),
        ("3 10p, 2 50p coins", 2, "total", "3 × 10p and 2 × 50p coins"),
        ("3 10p, 2 50p coins", 2, "total", "P(X = 20) = 3/5 × 2/4"),
        ("letters of LEVEL", 2, "both L", "the letters L, L, E, E, V."),
        ("5 red, 4 blue, 3 green", 2, "all different", "Start with the opposite."),
        ("5 red, 4 blue, 3 green", 2, "all different", "P(all the same)"),
        ("30% success, the rest failure", 6, "at least 5 failures", "P(X ≤ 1) = 0.7^6"),
        ("30% success", 6, "at least 5 successes", "results are successes?"),
    ],
)
def test_a_receipt_is_in_plain_english(bag, draws, event, said):
    shown = BagDesk({"bag": bag, "draws": draws, "event": event}).receipt
    assert said in " ".join([shown.setting, shown.question, *map(str, shown.steps)])


@pytest.mark.parametrize("event", ["number of successes", "exactly 2 successes"])
@pytest.mark.parametrize("share", ["10%", "0.001%"])
def test_a_column_of_decimals_has_no_percentage_in_it(event, share):
    bars = BagDesk({"bag": f"{share} success", "draws": 9, "event": event}).pictures["bars"].bars
    assert not [bar.text for bar in bars if "%" in bar.text]
