"""The examples that stand beside the reader's rules are true."""

import re

import pytest

from poker_desk.maths.bags.clauses import Measure
from poker_desk.maths.bags.experiment import Experiment, Link
from poker_desk.maths.bags.predicates import Has
from poker_desk.reading.chart import Chart
from poker_desk.reading.exercise import read_exercise
from poker_desk.reading.fields import read_bag
from poker_desk.reading.rules import RULES
from poker_desk.reading.scene import Bindings, Scene, Trait, Where
from poker_desk.reading.words import tokens_of

BAGS = (
    "20% red counters",
    "7 red, 5 blue, 3 green counters",
    "4 tall boys, 6 short girls",
    "a pack",
    "a die",
    "a coin",
    "letters of BANANA",
    "30 pupils: 18 football, 12 tennis, 6 both",
)
SCENES = [Scene(Experiment(read_bag(bag), draws=draws)) for bag in BAGS for draws in (1, 2, 3, 5)]
EACH_BAG = read_bag("3 red, 2 Ohio counters")
TWO_BAGS = [Experiment(EACH_BAG, 1, False, EACH_BAG, 1, link) for link in Link]
STORY = Bindings(
    draws=((frozenset(["dime"]), Where((1,))), (frozenset(["bo"]), Where((2,)))),
    traits=(Trait(frozenset(["hit", "target"]), frozenset(["hit"]), Has("red")),),
    measure=Measure.TOTAL,
)
SCENES += [*map(Scene, TWO_BAGS), Scene(TWO_BAGS[0], STORY)]
# The players' rules split some tokens further, and have tests of their own.
ALL_RULES = [rule for name, rules in RULES.items() for rule in rules if "player_" not in name]


def is_of_sentences(rule):
    return ".sentences." in rule.meaning.__module__


def scenes_for(rule):
    """A sentence is read before its experiment is known, and an event afterwards."""
    return [None] if is_of_sentences(rule) else SCENES


def reads(rule, example, scene):
    before, phrase, _ = re.fullmatch("(⟨.*⟩|)([^⟨]+)(⟨.*⟩|)", example).groups()
    start, length = len(tokens_of(before.strip("⟨⟩"))), len(tokens_of(phrase))
    chart = Chart(tokens_of(re.sub("[⟨⟩]", "", example)), scene)
    return any(reading.end == start + length for reading in chart.applied(rule, start))


@pytest.mark.parametrize("category", sorted({rule.category for rule in ALL_RULES if rule.examples}))
def test_each_example_is_wholly_read_by_its_own_rule(category):
    unread = [
        example
        for rule in RULES[category]
        for example in rule.examples
        if not any(reads(rule, example, scene) for scene in scenes_for(rule))
    ]
    assert not unread


def test_each_meaning_of_a_sentence_has_an_example():
    shown = {rule.meaning for rule in ALL_RULES if rule.examples}
    meanings = {rule.meaning for rule in ALL_RULES if is_of_sentences(rule)}
    assert not [meaning.__name__ for meaning in meanings - shown]


PIN = "When a drawing pin is dropped, the probability that it lands point up is 0.6."
TRAIN = "The probability that Asha's train is late is 0.2, independently of other days."
SPINNER = "A spinner has equal sections coloured red, red, blue and green."


@pytest.mark.parametrize(
    ("story", "asked", "inputs"),
    [
        (f"{PIN} It is dropped twice.", "it lands point up both times", "0.6 point; 2; both point"),
        ("The odds against winning a game are 9 to 2.", "she wins", "2/11 win; 1; win"),
        (TRAIN, "her train is not late", "0.2 late; 1; not late"),
        (TRAIN, "Asha is late", None),
        (TRAIN, "Ben's train is late", None),
        (SPINNER, "it lands on red", "a spinner with 2 red, 1 blue, 1 green; 1; red"),
    ],
)
def test_stories_that_state_their_chances(story, asked, inputs):
    (part,) = read_exercise(f"{story} What is the probability that {asked}?").parts
    found = part.figure and "; ".join(part.inputs[name] for name in ("bag", "draws", "event"))
    assert (found or None) == inputs
