import re
from fractions import Fraction
from itertools import product

import pytest

from poker_desk.calculator.desks.price.form import PriceDesk
from tests.pages import (
    check_working,
    errors,
    exact,
    extra_notes,
    numbers,
    receipt,
    soup,
    texts,
    words,
)


def test_the_defaults_price_a_flush_draw_on_the_turn():
    assert {name: str(value) for name, value in exact("price").items()} == {
        "draw": "9/46",
        "odds_against": "37/9",
        "pot_odds": "4",
        "required_equity": "1/5",
        "ev": "-5/23",
        "extra_needed": "10/9",
        "mdf": "3/4",
    }


@pytest.mark.parametrize(
    ("query", "ev"),
    [
        ({"unseen": 47, "to_come": 2}, "8090/1081"),
        ({"targets": 2, "unseen": 50, "to_come": 5}, "-20/49"),
        ({"pot": 90, "call": 30, "win": "10%"}, "-18"),
        ({"win": "0%"}, "-10"),
        ({"pot": "$1,250.50", "call": "12,5", "win": "19,57 %"}, "2346691/10000"),
        ({"pot": 10, "call": 10}, "-140/23"),
    ],
)
def test_expected_value_uses_the_given_chance_or_else_the_draw(query, ev):
    assert exact("price", **query)["ev"] == Fraction(ev)


def test_a_given_chance_sets_the_extra_and_leaves_the_draw_alone():
    figures = exact("price", win="10%")
    assert (figures["extra_needed"], figures["odds_against"]) == (50, Fraction(37, 9))


def test_a_long_fraction_stays_exact_and_out_of_the_formulas():
    win = Fraction(10**40 + 1, 3 * 10**40 + 7)
    desk = PriceDesk({"win": str(win)})
    assert PriceDesk(desk.query).receipt.figures["ev"].exact == 50 * win - 10
    assert "p ≈ 33.33%" in desk.receipt.setting
    assert "p × 40 − (1 − p) × 10 ≈ 6.67" in [str(step.formula) for step in desk.receipt.steps]


def test_a_half_is_rounded_up():
    assert texts("price", pot=137, call=23)["required_equity"] == "14.38%"


def test_a_tiny_loss_has_no_minus_zero_and_is_still_called_a_loss():
    answer = receipt("price", win="19.999%")
    assert answer["figures"]["ev"]["text"] == "0.00"
    assert "loses 0.000500" in words(soup("/desks/price/", win="19.999%").select_one(".headlines"))


@pytest.mark.parametrize(
    ("query", "absent"),
    [
        ({"pot": 10, "call": 10}, {"mdf"}),
        ({"pot": 5, "call": 10}, {"mdf"}),
        ({"call": 0}, {"pot_odds"}),
        ({"pot": 0, "call": 0}, {"pot_odds", "mdf"}),
        ({"targets": 0}, {"odds_against", "extra_needed"}),
        ({"win": "0%"}, {"extra_needed"}),
    ],
)
def test_a_figure_that_does_not_exist_is_left_out_with_a_note(query, absent):
    assert set(exact("price")) - set(exact("price", **query)) == absent
    assert len(extra_notes("price", {"win": "10%"} if "win" in query else {}, **query)) >= len(
        absent
    )


def test_more_than_one_card_brings_a_warning_with_the_one_card_price():
    (warning,) = extra_notes("price", {"unseen": 47}, unseen=47, to_come=2)
    assert {"19.15%", "0.43"} <= set(numbers(warning))


@pytest.mark.parametrize(
    ("query", "field", "names"),
    [
        ({"win": "0.25"}, "win", "0.25%"),
        ({"win": "120%"}, "win", "120%"),
        ({"win": "1/0"}, "win", "1/0"),
        ({"win": "1e-999999"}, "win", "1e-999999"),
        ({"pot": "1.250"}, "pot", "1.250"),
        ({"pot": ""}, "pot", "12.50"),
        ({"call": "-5"}, "call", "-5"),
        ({"call": "nan"}, "call", "nan"),
        ({"to_come": 6}, "to_come", "1 to 5"),
        ({"unseen": 2, "targets": 1, "to_come": 3}, "to_come", "2"),
        ({"unseen": 8}, "targets", "8"),
    ],
)
def test_bad_input_is_refused_at_its_field(query, field, names):
    assert names in errors("price", **query)[field]


AMOUNTS = [(40, 10), (0, 0), (0, 5), (5, 0), (5, 5), ("0.01", 10**12), (10**12, "0.01")]
DRAWS = [(9, 46, 1), (0, 5, 5), (5, 5, 3), (1, 1, 1), (3, 4, 2), (1, 52, 5)]
WINS = ["", "0%", "100%", "19.57%", "1/3", f"1/{10**60}"]


@pytest.mark.parametrize(("pot", "call"), AMOUNTS)
@pytest.mark.sweep
def test_every_edge_has_true_sums_and_a_picture_and_gives_no_advice(pot, call):
    cases = [*product(DRAWS, WINS[:1]), *product(DRAWS[:2], WINS[1:])]
    for (targets, unseen, to_come), win in cases:
        draw = {"targets": targets, "unseen": unseen, "to_come": to_come}
        desk = PriceDesk({"pot": pot, "call": call, "win": win, **draw})
        assert desk.is_valid()
        assert check_working(desk) > 0 or (not call and len(win) > 20)
        shown = soup(desk.link).select_one(".receipt")
        assert shown.select(".plot circle.own")
        assert not re.search(r"should (call|fold)|None|−0\.00\b", words(shown))


def test_the_table_of_bet_sizes_marks_this_bet():
    row = soup("/desks/price/").select_one("[data-fold=bet-sizes] [aria-current]")
    assert numbers(words(row)) == ["4", "1", "20.00%", "75.00%"]


@pytest.mark.parametrize(
    "draw", [{"targets": ""}, {"targets": "", "unseen": "", "to_come": ""}, {"unseen": 5}]
)
def test_a_given_chance_needs_no_draw(draw):
    figures = exact("price", win="25%", **draw)
    assert (figures["ev"], "draw" in figures) == (Fraction(5, 2), False)
    assert soup("/desks/price/", win="25%", **draw).select(".receipt")
    assert errors("price", **draw)


def test_a_question_is_not_told_a_chance_that_is_its_answer():
    question = PriceDesk({"pot": 20, "call": 10, "win": "1/3"}).question("required_equity")
    assert numbers(question.text) == ["20", "10"]
