"""A story about tries whose words are not read is answered only once the pupil has shaped it."""

from fractions import Fraction
from math import comb

import pytest

from poker_desk.reading.exercise import read_exercise
from tests.reading.test_exercises import answers

KILN = (
    "Whenever the kiln overheats, which ruins 30% of firings, the potter grumbles. She has booked"
    " 6 firings. What is the probability that the pots survive in at least 5 of them?"
)
GUARDS = (
    "A fox meets three hounds, whose noses work with probabilities 0.5, 0.6 and 0.9."
    " What is the probability that at least one picks up its scent?"
)


def after(text, *labels):
    replies = []
    for label in labels:
        assert not any(answers(text, replies))
        replies.append(read_exercise(text, replies).doubt.replies[label])
    return answers(text, replies)


def test_the_pupil_says_which_way_round_the_tries_are_counted():
    ruined = Fraction(3, 10)
    ways = [comb(6, k) * ruined**k * (1 - ruined) ** (6 - k) for k in range(7)]
    assert after(KILN, "Yes, 6 tries", "Its opposite: at least 5 of the 6") == [sum(ways[:2])]
    assert after(KILN, "Yes, 6 tries", "That result: at least 5 of the 6") == [sum(ways[5:])]


def test_tries_with_different_chances_go_to_the_facts_desk():
    assert after(GUARDS, "Yes, and none affects another", "Yes, at least 1") == [Fraction(49, 50)]


@pytest.mark.parametrize(
    "text",
    [
        KILN.replace("at least 5 of them", "at least 5 of them in a row"),
        KILN.replace("at least 5 of them", "the third and at least 2 of them"),
        KILN.replace("of them?", "of them, given that the potter is lucky?"),
        GUARDS.replace("A fox meets", "If it rains, a fox meets"),
    ],
)
def test_no_outline_is_offered_for_more_than_a_count(text):
    assert read_exercise(text).doubt is None
    assert not any(answers(text))


def test_a_percentage_in_words_is_said_back_in_figures():
    doubt = read_exercise(KILN.replace("30%", "thirty percent")).doubt
    assert doubt.question.endswith("each with a chance of 30%?")
