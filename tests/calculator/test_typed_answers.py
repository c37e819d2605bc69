"""Answers as pupils type them, and what holds for every line of working."""

from fractions import Fraction
from functools import cache
from pathlib import Path
from random import Random

import pytest
from django.utils.http import urlencode

from poker_desk.calculator.questions.guesses import UnreadableError
from poker_desk.calculator.questions.mistakes import Mistake
from poker_desk.calculator.questions.question import Question
from poker_desk.calculator.receipts.formats import decimal, magnitude
from poker_desk.calculator.receipts.receipt import Figure
from poker_desk.calculator.registry import DESKS
from poker_desk.maths import Chance

OVER = [(1, "/"), (3, "/"), (1, " out of "), (2, " out of "), (2, " over ")]


def mark(guess, figure, mistakes=(), **options):
    return Question("", "", "", "", figure, mistakes=mistakes, **options).mark(guess)


def typed_answers():
    setting = ""
    for line in Path(__file__).with_name("typed_answers.txt").read_text("utf-8").splitlines():
        if line.startswith("@ "):
            setting = line[2:]
        elif line and not line.startswith("#"):
            typed, reply = line.rsplit(" => ", 1)
            yield pytest.param(setting, typed.replace("\\n", "\n"), reply, id=typed)


@cache
def asked(setting):
    desk, query = setting.split(" | ")
    fields = dict(field.split("=") for field in query.split("&"))
    name, estimate = fields.pop("ask"), bool(fields.pop("estimate", ""))
    return DESKS[desk](urlencode(fields)).question(name, estimate=estimate)


def reply(marker, *given, **options):
    try:
        marking = marker(*given, **options)
    except UnreadableError:
        return "refused"
    return marking.mistake.id if marking.mistake else str(marking.verdict)


@pytest.mark.parametrize(("setting", "typed", "expected"), list(typed_answers()))
def test_an_answer_is_read_as_it_is_meant(setting, typed, expected):
    assert reply(asked(setting).mark, typed) == expected


def chances(seed, how_many=150):
    random = Random(seed)
    for _ in range(how_many):
        bottom = random.randint(3, 60)
        yield random, Chance(random.randint(1, bottom - 1), bottom)


def spellings_of(value):
    """A number as a fraction, a sum, and a decimal and a percentage of four digits."""
    top, bottom, places = value.numerator, value.denominator, 3 - magnitude(value)
    rounded = [decimal(value, places), decimal(100 * value, max(places - 2, 0), "%")]
    return [f"{top}/{bottom}", f"{3 * top} out of {3 * bottom}", f"{top}/2 × 2/{bottom}", *rounded]


@pytest.mark.parametrize("estimate", [False, True])
def test_no_line_with_a_false_equals_is_right(estimate):
    for random, chance in chances("false equals"):
        figure, answer = Figure.chance("", chance), chance.fraction
        sides = [random.choice(spellings_of(answer)) for _ in range(random.randint(1, 3))]
        name = random.choice(["", "P(red) = ", "2 + 3 = 5, so "])
        assert reply(mark, name + " = ".join(sides), figure, estimate=estimate) == "right", sides
        other = answer * Fraction(random.choice([1, 10, 50, 80, 93]), 100)
        sides.insert(random.randint(0, len(sides)), random.choice(spellings_of(other)))
        line = " = ".join(sides)
        for typed in (name + line, f"{line}, so P(red) = {answer}"):
            assert reply(mark, typed, figure, estimate=estimate) in ("wrong", "refused"), typed


@pytest.mark.parametrize("estimate", [False, True])
def test_no_answer_a_hundred_times_too_large_is_right(estimate):
    for random, chance in chances("a hundred times"):
        large = chance.fraction / random.choice([1, 10, 100])
        figure = Figure.chance("", large / 100)
        for typed in [*spellings_of(large), f"{large / 2} + {large / 2}", f"1 - {1 - large}"]:
            assert reply(mark, typed, figure, estimate=estimate) in ("wrong", "refused"), typed


@pytest.mark.parametrize("estimate", [False, True])
def test_equal_numbers_get_equal_replies(estimate):
    random, seen = Random("equal numbers"), set()
    for _ in range(300):
        points = random.randint(2, 95)
        value = Fraction(points, 100)
        answer, slip = (value + Fraction(random.randint(-30, 30), 1999) for _ in range(2))
        mistakes = [Mistake("slip", "", "", slip, "A slip.")] if slip != value else []
        forms = [f"{points}%", f"0.{points:02}", f"0.{points:02}".rstrip("0"), f"{points} percent"]
        forms += [f"{n * value.numerator}{over}{n * value.denominator}" for n, over in OVER]
        figure = Figure.chance("", answer)
        marked = [mark(typed, figure, mistakes, estimate=estimate) for typed in forms]
        assert len({(each.verdict, each.why, each.value) for each in marked}) == 1, (value, answer)
        seen.add(marked[0].verdict)
    assert len(seen) >= 3
