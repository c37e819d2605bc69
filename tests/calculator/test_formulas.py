from dataclasses import replace
from fractions import Fraction

import pytest
from bs4 import BeautifulSoup

from lessons.formulas import read_formula
from poker_desk.calculator.questions.sums import read_sum
from poker_desk.calculator.receipts.expressions import (
    add,
    choice,
    divide,
    multiply,
    over,
    power,
    subtract,
    words,
)
from poker_desk.calculator.receipts.formulas import (
    Ending,
    FalseFormulaError,
    Formula,
    comes_to,
    equation,
)
from poker_desk.maths import Chance
from tests.arithmetic import check_formula, value_of


def drawn(formula):
    return BeautifulSoup(read_formula(formula).__html__(), "html.parser")


@pytest.mark.parametrize(
    ("formula", "top", "bottom"),
    [
        ("378/1,081", "378", "1,081"),
        ("(47 × 46)/2", "47×46", "2"),
        ("C(56, 7)/C(60, 7)", "C(56,7)", "C(60,7)"),
        ("(2t(U − t))/(U(U − 1))", "2t(U−t)", "U(U−1)"),
        ("((a + b)(a − b))/2", "(a+b)(a−b)", "2"),
        ("−5/23", "5", "23"),
    ],
)
def test_a_fraction_has_its_top_and_bottom(formula, top, bottom):
    assert [part.text for part in drawn(formula).mfrac.children] == [top, bottom]


def test_a_number_with_a_comma_stays_whole():
    assert [number.text for number in drawn("1,081 + C(1,000, 7)")("mn")] == ["1,081", "1,000", "7"]


def test_a_power_raises_the_whole_bracket():
    assert [part.text for part in drawn("(56/60)^7").msup.children] == ["(5660)", "7"]


def test_a_long_chain_can_break_between_lines():
    chain = " × ".join(f"{56 - n}/{60 - n}" for n in range(12))
    assert len(drawn(chain)("math")) >= 3
    assert len(drawn(chain)("mfrac")) == 12


def test_text_stays_text():
    assert "<b>" not in equation(words("1 < <b>x</b> & 2")).__html__()


@pytest.mark.parametrize("false", ["1/3 = 33.33%", "1/3 ≈ 33.34%", "C(5, 2) = 20"])
def test_the_check_that_other_tests_use_catches_a_false_sum(false):
    with pytest.raises(AssertionError):
        check_formula(false)
    with pytest.raises(FalseFormulaError):
        read_formula(false)


def test_a_false_formula_cannot_be_made():
    with pytest.raises(AssertionError):
        check_formula("1/2 > 50%")
    with pytest.raises(FalseFormulaError):
        Formula((over(1, 2), over(2, 4)), (">",))
    with pytest.raises(FalseFormulaError):
        equation(multiply(Chance(38, 47), Chance(37, 47)), Chance(703, 1081))
    with pytest.raises(FalseFormulaError):
        comes_to(Chance(1, 3), Fraction(3333, 10_000), ending=Ending.PERCENT)


@pytest.mark.parametrize(
    ("built", "text"),
    [
        (subtract(9, add(2, 3)), "9 − (2 + 3)"),
        (subtract(9, subtract(5, 3)), "9 − (5 − 3)"),
        (multiply(add(1, 2), -3), "(1 + 2) × (−3)"),
        (over(over(1, 2), multiply(3, 4)), "(1/2)/(3 × 4)"),
        (divide(add(1, 2), multiply(3, 4)), "(1 + 2) ÷ (3 × 4)"),
        (power(Chance(2, 4), 3), "(2/4)^3"),
        (over(choice(1000, 2), 2), "C(1,000, 2)/2"),
    ],
    ids=str,
)
def test_an_expression_has_the_brackets_that_it_needs_and_a_pupil_can_type_it(built, text):
    assert str(built) == text
    assert read_sum(text).value == built.value == value_of(text)


@pytest.mark.parametrize(
    ("chance", "ending", "text"),
    [
        (Chance(2, 8), Ending.AS_PERCENT, "2/8 = 25.00%"),
        (Chance(1, 3), Ending.AS_PERCENT, "1/3 ≈ 33.33%"),
        (Chance(10**6 - 1, 10**6), Ending.AS_PERCENT, "999,999/1,000,000 > 99.99%"),
        (Chance(1, 3), Ending.AS_FRACTION, "1/3"),
        (Chance(2, 8), Ending.COUNTED, "2/8"),
        (Chance(10**20, 4 * 10**20), Ending.COUNTED, "1/4"),
        (Chance(1, 10**10), Ending.AS_FRACTION, "1/10,000,000,000 = 0.0000000100%"),
    ],
)
def test_how_a_sum_ends(chance, ending, text):
    assert str(comes_to(chance, ending=ending)) == text


def test_a_number_can_be_blanked_and_the_sum_keeps_its_value():
    whole = over(37, 46)
    top, bottom = whole.parts
    blanked = equation(replace(whole, parts=(top, replace(bottom, written="□"))))
    assert (str(blanked), blanked.sides[0].value) == ("37/□", Fraction(37, 46))
    assert "46" not in blanked.__html__()
