"""The price desk's bets, implied odds and many hands."""

import re
from fractions import Fraction
from itertools import product

import pytest

from poker_desk.calculator.desks.price.form import PriceDesk
from tests.pages import check_working, errors, exact, receipt, soup, words


@pytest.mark.parametrize(
    ("query", "figures"),
    [
        (
            {"action": "bet", "pot": 200, "bet": 140, "folds": "0%", "win": "0/1"},
            {"ev": "-140", "folds_needed": "7/17"},
        ),
        (
            {"action": "bet", "pot": 110, "bet": 80, "folds": "80%", "win": "2/23"},
            {"ev": "1764/23", "folds_needed": "130/383"},
        ),
        (
            {"action": "bet", "pot": 200, "bet": 140, "folds": "10%", "win": "3/23"},
            {"ev": "-1142/23", "folds_needed": "89/319"},
        ),
        (
            {"action": "bet", "pot": 120, "bet": 140, "folds": "20%", "win": "9/23"},
            {"ev": "856/23", "folds_needed": "0"},
        ),
        (
            {"pot": 100, "call": 10, "targets": 7, "unseen": 46, "later": 60, "hands": 10},
            {"ev": "365/23", "behind": "8140406085191601/42420747482776576"},
        ),
        (
            {"pot": 50, "call": 20, "targets": 15, "unseen": 46, "later": 30, "hands": 10},
            {"ev": "290/23", "behind": "4785571611081451/42420747482776576"},
        ),
    ],
)
def test_the_figures_are_exact(query, figures):
    found = exact("price", **query)
    assert {name: str(found[name]) for name in figures} == figures


def test_a_calls_link_is_as_it_was():
    assert PriceDesk().query == "pot=40&call=10&targets=9&unseen=46&to_come=1"


def test_a_bet_with_no_chance_of_a_fold_has_no_expected_value():
    figures = exact("price", action="bet", pot=60, bet=40, call="")
    assert (figures["folds_needed"], figures["bluff_folds"]) == (Fraction(29, 167), Fraction(2, 5))
    assert "ev" not in figures


def test_a_bet_that_is_not_priced_is_pointed_out():
    assert "not used" in " ".join(receipt("price", bet=20)["notes"])


def test_winning_the_extra_that_is_needed_breaks_even():
    figures = exact("price", pot=30, call=10, win="20%", later=10)
    assert (figures["extra_needed"], figures["ev"]) == (10, 0)
    assert figures["implied_equity"] == Fraction(1, 5)


@pytest.mark.parametrize(
    ("query", "field", "says"),
    [
        ({"action": "bet"}, "bet", "blank"),
        ({"action": "raise"}, "action", "call or bet"),
        ({"action": "bet", "bet": 5, "folds": "0.3"}, "folds", "30%"),
        ({"hands": 1001}, "hands", "1,000"),
        ({"hands": 1000, "unseen": 50, "to_come": 5}, "hands", "or fewer"),
    ],
)
def test_bad_input_is_refused_at_its_field(query, field, says):
    assert says in errors("price", **query)[field]


def test_a_thousand_hands_at_any_chance_with_two_decimals_are_exact():
    assert 0 < exact("price", win="19.57%", hands=1000)["behind"] < 1


@pytest.mark.parametrize("hands", [1, 5, 100, 1000])
def test_the_bars_cover_every_result_and_the_marked_ones_are_behind(hands):
    desk = PriceDesk({"hands": hands, "later": 15})
    bars = desk.pictures["spread"].bars
    assert len(bars) <= 10
    assert sum(bar.value for bar in bars) == 1
    assert sum(bar.value for bar in bars if bar.marked) == desk.receipt.figures["behind"].exact
    assert [bar.label.count("−") for bar in bars if not bar.marked] == [0] * sum(
        not bar.marked for bar in bars
    )


@pytest.mark.parametrize(("pot", "size"), [(60, 40), (0, 0), (0, 5), (5, 0), ("0.01", 10**12)])
@pytest.mark.sweep
def test_every_edge_has_true_sums_and_questions_that_end_at_their_answers(pot, size):
    bets = [{"action": "bet", "bet": size, "folds": f} for f in ("", "100%", f"1/{10**9 + 7}")]
    calls = [{"call": size, "later": 7, "hands": 9}, {"call": size, "hands": 1}]
    for asked, win in product(bets + calls, ["", "0%", "100%", "19.57%", f"1/{10**30}"]):
        desk = PriceDesk({"pot": pot, "win": win, **asked})
        check_working(desk)
        shown = words(soup(desk.link).select_one(".receipt"))
        assert not re.search(r"should (bet|call|fold)|None|−0\.00\b", shown)
        for question in desk.offers:
            last = question.steps[-1]
            reached = last.formula.sides[-1].exact if last.formula else 0
            assert abs(reached - question.answer) < Fraction(1, 10_000), question.link


BET = {"action": "bet", "pot": 100, "bet": 50, "win": "10%", "folds": "40%"}


def test_a_mistake_is_not_named_for_a_guess_with_the_other_sign():
    question = PriceDesk(BET).question("ev")
    assert question.mark("19").mistake.id == "their-call-left-out"
    assert not question.mark("-19").mistake
    assert "sign" in question.mark("-22").why


@pytest.mark.parametrize("path", ["/desks/price/", "/desks/price/result/"])
@pytest.mark.parametrize(
    ("query", "lesson", "topic"),
    [
        (BET, "betting", "value-of-a-bet"),
        (BET | {"folds": ""}, "betting", "folds-needed"),
        ({"hands": 10}, "betting", "behind"),
        ({"pot": 50}, "price-of-a-call", "value-of-a-call"),
    ],
)
def test_the_lesson_and_the_practice_suit_what_is_priced(path, query, lesson, topic):
    page = soup(path, **query)
    assert [a["href"] for a in page.select("#lesson-link")] == [f"/lessons/{lesson}/"]
    assert page.find("a", string="Practise this")["href"] == f"/practice/{topic}/"


def test_one_example_is_a_pure_bluff():
    [bluff] = [each for each in PriceDesk.examples if each.name == "Pure bluff"]
    assert exact("price", **bluff.inputs)["folds_needed"] == Fraction(2, 5)


@pytest.mark.parametrize("query", [BET, BET | {"folds": "5%"}, {"pot": 10}, {"pot": 90}])
def test_no_step_gives_away_the_sign_of_the_answer(query):
    question = PriceDesk(query).question("ev")
    assert question.text.endswith("minus sign.")
    assert not re.search("(bet|call) (gains|loses)", " ".join(s.text for s in question.steps))


def test_what_is_needed_later_is_not_called_extra_to_what_is_won_later():
    figure = receipt("price", pot=150, call=50, later=200)["figures"]["extra_needed"]
    assert (figure["label"], figure["text"]) == ("Least that must be won later", "55.56")


def test_the_lesson_separates_thousands_in_its_inputs():
    assert "1,000 2,000.00" in words(soup("/lessons/betting/").article)


def test_a_bet_with_no_draw_is_told_that_a_win_chance_will_do():
    assert "pure bluff" in errors("price", action="bet", bet=40, targets="")["targets"]
    assert "pure bluff" not in errors("price", targets="")["targets"]
