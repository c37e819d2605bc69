"""Quantities and ways on the bag desk, and the form in which a working is written."""

import re
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from poker_desk.calculator.desks.bag.form import BagDesk
from poker_desk.classroom.stored import restore, store
from tests.arithmetic import check_formula
from tests.pages import soup

GOLD = "£15 if both gold; £3 if exactly one gold"
CASES = [
    ("4 red and 6 white balls", 3, "number of red", {}, {"mean": "6/5", "variance": "14/25"}),
    ("a die", 1, "$9 if 6, $3 if 4 or 5", {}, {"mean": "5/2"}),
    ("X ~ B(12, 1/3)", 2, "X", {}, {"mean": "4", "variance": "8/3"}),
    ("X ~ B(6, 0.4)", 2, "P(X >= 5)", {}, {"chance": "128/3125"}),
    ("X ~ B(6, 0.5)", 2, "1 < X <= 3", {}, {"chance": "35/64"}),
    ("y 1 2 5 10 P(Y = y) 0.4 0.3 0.2 0.1", 1, "Y", {}, {"mean": "3", "variance": "38/5"}),
    ("1 with probability 0.4, otherwise 2", 2, "E(X)", {}, {"mean": "8/5"}),
    ("1 with probability 0.4, otherwise 2", 2, "X > 1", {}, {"chance": "3/5"}),
    ("1 with probability 0.4, otherwise 2", 3, "lowest", {}, {"mean": "152/125"}),
    ("X ~ B(8, 0.25)", 2, "mean", {}, {"mean": "2"}),
    ("3 red, 4 blue", 2, "until red", {}, {"mean": "2", "variance": "6/5"}),
    ("a spinner numbered 1 to 10", 1, "£8 if 10; charge £2", {"times": 120}, {"expected": "144"}),
    ("a coin", 5, "number of tails", {}, {"variance": "5/4"}),
    ("a coin", 200, "number of tails", {}, {"mean": "100", "variance": "50"}),
    ("$450 with probability 0.08, otherwise $0", 1, "value; charge $60", {}, {"mean": "24"}),
    ("3 gold, 7 black counters", 2, GOLD, {}, {"mean": "12/5"}),
    ("3 gold, 7 black counters", 2, "50p if both gold; cost £1", {}, {"mean": "-29/30"}),
    ("a pack", 1, "£10 if ace; cost £1", {}, {"mean": "-3/13"}),
    ("three 10p coins and two 50p coins", 2, "total", {}, {"mean": "52"}),
    ("a die with 8 sides", 3, "total", {}, {"mean": "27/2"}),
    ("a die", 2, "highest", {}, {"mean": "161/36"}),
    ("a pack", 13, "number of hearts", {}, {"mean": "13/4", "variance": "507/272"}),
    ("a die", 30, "highest", {}, {"mean": str(6 - sum(Fraction(n, 6) ** 30 for n in range(6)))}),
    ("a die", 2, "until the first six", {}, {"mean": "6", "variance": "30"}),
    ("4 red, 6 blue", 3, "number of red", {"given": "at least one red"}, {"mean": "36/25"}),
    ("X ~ B(10, 0.3)", 2, "3 - 2X", {}, {"mean": "-3", "variance": "42/5"}),
    ("1 with probability 0.4, otherwise 2", 2, "E(X²)", {}, {"mean": "14/5"}),
    ("1 with probability 0.4, otherwise 2", 2, "X/2, where X is total", {}, {"mean": "8/5"}),
    ("4 red, 6 white", 3, "5X + 1, where X is number of red", {}, {"mean": "7", "variance": "14"}),
    ("5 boys and 6 girls", 4, "ways to get exactly 2 girls", {}, {"ways": "150"}),
    ("5 boys and 6 girls", 4, "ways to get at least one boy", {}, {"ways": "315"}),
    ("5 boys and 6 girls", 2, "ways to get boy then girl", {}, {"ways": "30"}),
    ("1 to 11", 4, "in how many ways", {}, {"ways": "330"}),
    ("1 to 8", 3, "ways in order", {}, {"ways": "336"}),
    ("letters of LEVEL", 5, "arrangements", {}, {"ways": "30"}),
    ("a die", 1, "6 if even", {}, {"chance": "1/3"}),
    ("7 red, 5 blue", 2, "the number of reds is 2", {}, {"chance": "7/22"}),
]


def desk(bag, draws, event, **more):
    return BagDesk({"bag": bag, "draws": draws, "event": event, **more})


@pytest.mark.parametrize(("bag", "draws", "event", "more", "figures"), CASES)
def test_its_figures_and_working(bag, draws, event, more, figures):
    asked = desk(bag, draws, event, **more)
    assert {name: str(asked.receipt.figures[name].exact) for name in figures} == figures
    for question in asked.offers:
        assert question.mark(str(question.answer)).verdict == "right"
        assert question.answer not in [mistake.value for mistake in question.mistakes]
        for formula in filter(None, (step.formula for step in question.steps)):
            check_formula(formula)
        assert list(restore(store(question)).steps) == list(question.steps)


@pytest.mark.parametrize(
    ("field", "cure", "inputs"),
    [
        ("event", "but not", ("a die", 1, "£2 if even; £5 if 6")),
        ("event", "needs a number", ("7 red, 5 blue", 2, "total")),
        ("event", "never drawn", ("7 red, 5 blue", 2, "until green")),
        ("event", "currencies", ("a die", 1, "£2 if 1; $5 if 6")),
        ("event", "every count", ("x red, 5 blue", 2, "number of red")),
        ("event", "draw 12", ("7 red, 5 blue", 2, "arrangements")),
        ("event", "too much work", ("1 to 1000", 200, "total")),
        ("bag", "add up to 1", ("x 1 2 P(X = x) 0.5 0.6", 1, "X")),
    ],
)
def test_a_refusal_gives_its_cure(field, cure, inputs):
    assert cure in desk(*inputs).errors[field][0]


def test_the_usual_mistakes_in_a_profit():
    question = desk("a die", 1, "£9 if 6; £3 if 4 or 5; cost £3").question("mean")
    values = {mistake.id: mistake.value for mistake in question.mistakes}
    assert (values["price-left-out"], values["sign-dropped"]) == (Fraction(5, 2), Fraction(1, 2))


def test_the_draws_are_put_away_when_the_words_settle_them():
    assert "draws" in desk("X ~ B(12, 1/3)", 2, "X").idle_fields
    assert desk("3 red, 2 blue", 1, "until red").idle_fields == ["chance", "draws"]


def test_a_list_of_prizes_keeps_its_currency():
    assert (
        desk("£9 with probability 0.1, otherwise £0", 1, "value").receipt.figures["mean"].text
        == "£0.90"
    )


def test_the_page_has_bars_and_a_table():
    page = soup("/desks/bag/", bag="4 red, 6 white", draws=3, event="number of red")
    assert len(page.select(".bars tbody tr")) == 4
    assert "P(X = x)" in page.get_text()


@pytest.mark.parametrize(
    ("inputs", "more", "line"),
    [
        (("7 red, 5 blue", 2, "both red"), {}, "P(red, red) = 7/12 × 6/11 = 42/132 = 7/22"),
        (("0.65 win", 1, "not win"), {}, "P(not win) = 1 − 0.65 = 0.35"),
        (("0.6 heads", 2, "both tails"), {}, "P(tails, tails) = 0.4 × 0.4 = 0.16"),
        (("0.1 faulty", 40, "no faulty"), {}, "P(no faulty) = 0.9^40 ≈ 0.01478"),
        (("7 red, 5 blue, 3 green", 1, "red"), {}, "total = 7 + 5 + 3 = 15"),
        (("30 pupils: 18 art, 14 music, 4 neither", 1, "art"), {}, "both = 18 + 14 + 4 − 30 = 6"),
        (("n red, 12 blue", 1, "red"), {"chance": "2/5"}, "5 × n = 2 × (n + 12)"),
        (("n red, 12 blue", 1, "red"), {"chance": "2/5"}, "3n = 24"),
    ],
)
def test_the_working_is_labelled_and_in_the_form_of_the_question(inputs, more, line):
    assert line in [str(step.formula) for step in desk(*inputs, **more).receipt.steps]


@pytest.mark.parametrize(
    ("bag", "draws", "event", "line"),
    [
        ("a die", 2, "highest", "P(X = 3) = (3/6)^2 − (2/6)^2 = 5/36"),
        ("3 red, 4 blue", 2, "until red", "P(X = 2) = 4/7 × 3/6 = 2/7"),
        ("6 men, 4 women", 5, "ways to get at least 3 women", "= 6 × 1 + 15 × 4 = 66"),
        ("X ~ B(20, 0.15)", 2, "X <= 2", "P(X ≤ 2) = "),
    ],
)
def test_it_shows_the_line_that_earns_the_mark(bag, draws, event, line):
    assert any(line in str(step.formula) for step in desk(bag, draws, event).receipt.steps)


def test_a_multiple_of_n_is_a_count():
    asked = desk("n white, 4n green", 2, "both white", chance="1/35")
    assert asked.receipt.headline_figures[0].exact == 3


@pytest.mark.parametrize(
    ("inputs", "said"),
    [
        (("5 boys, 6 girls", 4, "ways to get exactly 2 girls"), "= 10 × 15 = 150"),
        (("5 boys, 6 girls", 2, "ways to get boy then girl"), "ways = 5 × 6 = 30"),
        (("a pack", 13, "number of hearts"), "Var(X) = 13 × 1/4 × 3/4 × 39/51 = 507/272"),
        (("1 to 3", 2, "total"), "P(X = 4) = 1/3 × 1/2 + 1/3 × 1/2 = 2/6"),
        (("a die", 1, "value"), "Var(X) = E(X²) − (E(X))^2 = 91/6 − (7/2)^2"),
        (("a die", 1, "value"), "Standard deviation = √(35/12) ≈ 1.71."),
        (("a die", 1, "$9 if 6"), "fair price to play. E(X) = 0 × 5/6 + 9 × 1/6 = $1.50"),
        (("a die", 1, "£9 if 6; cost £2"), "the prize less the price. profit = 0 − 2 = −2"),
        (("a die", 1, "£9 if 6; cost £2"), "for a prize of £9. profit = 9 − 2 = 7"),
        (("4 red, 6 blue", 3, "number of red"), "X is 1, which can happen in 3 ways."),
        (("1 with probability 0.4, otherwise 2", 1, "X"), "P(X = 2) = 1 − 0.4 = 0.6"),
        (("1 to 20", 1, "value; charge £12"), "other profits. profit = 12 − 20 = −8"),
    ],
)
def test_it_shows_the_step_that_a_mark_scheme_asks_for(inputs, said):
    assert any(said in str(step) for step in desk(*inputs).receipt.steps)


def test_the_probability_of_a_condition_is_found_before_it_is_divided_by():
    steps = desk("4 red, 6 blue", 2, "number of red", given="same colour").receipt.steps
    assert [str(step.formula) for step in steps[1:3]] == [
        "P(same colour) = 4/10 × 3/9 + 6/10 × 5/9 = 42/90 = 7/15",
        "P(X = 0) = (6/10 × 5/9) ÷ 7/15 = 5/7",
    ]


def test_x_stands_for_one_thing_in_a_receipt():
    bag = "$450 with probability 0.08, otherwise $0"
    assert "X" not in desk(bag, 1, "value; charge $60").receipt.setting
    assert "Let X" not in desk(bag, 1, "value").receipt.steps[0].text


def test_a_variance_that_is_too_long_to_write_is_refused(client):
    inputs = {"bag": "7901 red, 6 blue", "draws": 600, "replace": "yes"}
    reply = client.get("/desks/bag.json", inputs | {"event": "£2 if at least 1 blue"})
    assert reply.status_code == 400
    assert "Draw fewer" in reply.json()["errors"]["event"][0]


ROWS = {
    "the vowels are together": ("one block", lambda row: "V" * row.count("V") in row),
    "no two vowels are together": ("gap|one block", lambda row: "VV" not in row),
    "begin and end with a vowel": ("condition", lambda row: row[0] == row[-1] == "V"),
}


@pytest.mark.parametrize("condition", ROWS)
def test_rows_with_a_condition_agree_with_listing_them(condition):
    random, (method, holds) = Random(3), ROWS[condition]
    for _ in range(6):
        word = "".join(random.choices("AEI", k=random.randint(2, 3)) + random.choices("LMN", k=4))
        sorts = ("".join("CV"[each in "AEI"] for each in row) for row in set(permutations(word)))
        event = f"arrangements with {condition}"
        desk = BagDesk({"bag": f"letters of {word}", "draws": len(word), "event": event})
        assert desk.question("ways").answer == sum(map(holds, sorts))
        assert re.search(method, desk.read().receipt().steps[0].text)


def test_a_total_of_two_spins_has_a_grid_and_one_way_to_write_each_chance():
    inputs = {"bag": "a spinner numbered 1 to 4", "draws": 2, "event": "total"}
    page = soup("/desks/bag/", **inputs)
    assert len(page.select(".outcome-grid tbody tr")) == 4
    assert "2/16" in page.text
    assert "1/8" not in page.text
