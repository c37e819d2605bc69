from fractions import Fraction
from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from poker_desk.calculator.questions.guesses import FORMS, UnreadableError
from poker_desk.calculator.questions.mistakes import Mistake
from poker_desk.calculator.questions.question import Question
from poker_desk.calculator.receipts.receipt import Figure, Kind
from poker_desk.calculator.registry import DESKS
from poker_desk.maths import Chance

FLUSH, ROYAL = Fraction(378, 1081), Fraction(4, 2_598_960)
CHANCE, PERCENT, COUNT, NUMBER, ODDS = FORMS


def mark(guess, kind, answer, mistakes=(), desk="outs", **options):
    figure = Figure("", kind, answer, "its own text")
    return Question(desk, "", "", "", figure, mistakes=mistakes, **options).mark(guess)


def mistake(name, value):
    return Mistake(name, "", "", Fraction(value), "")


# The kind, the answer, guesses that are right and guesses that are wrong.
TABLE = [
    (
        CHANCE,
        FLUSH,
        "378/1081; 756/2162; 378 / 1,081; 378 in 1081; 378 out of 1,081; 34.97%; 34,97 %; 34,968%;"
        " 34,968; 35; 35.0; 0.35; .35; 0,350; 0.3497; 35 per cent; about 35%; ≈35%; ٣٥٪; 1 in 3;"
        " One in 2.9; 1 in 2.86; 1.86 to 1; 1.9:1 against; 703 to 378; 378 to 703 on;"
        " 7/20; 35/100; 35%.; about 35% chance; 378 ÷ 1081; 378 of 1,081 pairs; 1in3; 1-in-3;"
        " it is 35%; The answer is 0.35; I think it's about 35% of the time; P(hit) = 35%",
        "0.3; 30%; 34.98%; 35.00%; 34.9; 3.5; 0.35%; 1/3; 1 in 2; 1 in 3.0; 2 to 1;"
        " 1.86 to 1 on; 378:703; 0; 1; 120%; 350",
    ),
    (
        CHANCE,
        ROYAL,
        "0.000154%; 0.00015%; 0.0000015; 1 in 649,740; 1/649740; 649,739 to 1;"
        " 1.54 × 10⁻⁶; 1.5 x 10^-4 %",
        "0; 0%; 0.00%; 0.0002%; 0.000002; 1 in 650,000; 0/1; 649,740 to 1",
    ),
    (CHANCE, Fraction(0), "0; 0%; 0.00; 0/47; 0 in 47", "0.001%; 1 in 1000000; 1; 1 to 1"),
    (CHANCE, Fraction(1), "1; 100; 100%; 1.0; 47/47; 1 in 1", "99.99%; >99.99%; 1%; 0; 10"),
    (CHANCE, Fraction(99_999, 100_000), ">99.99%; 99.999%", "99.99%; 1/1; 100%; 1.0"),
    (CHANCE, Fraction(96, 100), "96; 24 to 1 on; 1 to 24", "1; 100%; 24 to 1"),
    (CHANCE, Fraction(1, 2), "½; 0.5; 50; evens; 1 to 1, or evens; 1:1", "5; 0.5%"),
    (CHANCE, Fraction(1, 100), "1%; 0.01", "100%"),
    (CHANCE, Fraction(1, 32), "3.13%; 3.1%; 3.125%", "3.12%; 3%"),
    (CHANCE, Fraction(496, 10_000), "5%; 0.05; 4.96", "4.9%"),
    (PERCENT, Fraction(-76, 10_000), "-0.76%; 0.76 under; -0.0076; -19/2500", "0.76%; -1%; -0.8%"),
    (PERCENT, Fraction(6, 5), "120%; 120; 6/5", "100%; 1"),
    (COUNT, Fraction(1081), "1081; 1,081; 1 081; 1081 pairs; 2162/2; 1.081", "1080; 1100; 1081.4"),
    (COUNT, Fraction(2**100), f"{2**100}; 1.27 × 10³⁰", f"{2**100 + 1}; 1.28 × 10³⁰"),
    (
        NUMBER,
        Fraction(-5, 23),
        "-0.22; −0.217; -$0.22; $-0.22; - 0,22 €; -5/23; -.22 chips",
        "0.22; +0.22; -0.2; -0.21; 5/23; 0; -0",
    ),
    (NUMBER, Fraction(12_504, 10), "1,250; 1250.4; +1 250,40; £1,250.40", "1,300; 1251; 1.25"),
    (NUMBER, Fraction(0), "0; -0; 0.00; $0", "0.01"),
    (
        ODDS,
        Fraction(37, 9),
        "4.11 to 1; 4.1:1; 4.11 to 1 against; 4.11-to-1; 37:9; 74 to 18; 37/9; 4.11;"
        " 4,11; 41 to 10;"
        " 9 to 37 on; 1 to 4.11 in favour",
        "4 to 1; 4; 9:37; 4.11 to 1 on; 1 to 4.11; 5.11 to 1; evens",
    ),
    (ODDS, Fraction(496, 585), "1.18 to 1 on; 0.85 to 1; 1 to 1.18; 496:585", "1.18 to 1; 1.18"),
    (ODDS, Fraction(4), "4 to 1; 4-1; 40:10; 4; 4.00 to 1", "5 to 1; 1 to 4"),
    (
        CHANCE,
        Fraction(38_962, 97_527),
        "1 in 2.5; 1 chance in 2.50; about 40 games in 100; 40 in 100; 40 times out of 100;"
        " 399 in 1,000; 39.95 in every 100; 0.3994…; 0.39...; 100% − 60.05%; 100 - 60.05%;"
        " 4 in 10; 40/100; 1 - C(56,7)/C(60,7); 1 − 56C7 ÷ 60c7; a 40% chance;"
        " 1 - 56 choose 7 / nCr(60, 7); 39.95%, or 38,962/97,527; 1 - 0.6005 = 0.4; 40% =",
        "100% - 60%; 1 - 0.6; 100 - 61;"
        " 1 in 3; 1 in 2; 41 in 100; 4 in 100; 0.3…; 1 - 0.6006; 1 - 0.60051;"
        " 1 - 0.6005 = 0.5; 1 - (56/60)^7; 0.3 - 0.7",
    ),
    (
        CHANCE,
        Fraction(1, 60),
        "100% − 98.33%; 1 - 0.983; 100 - 98.3 = 1.7%",
        "1 - 0.98; 1 - 0.9834",
    ),
    (CHANCE, Fraction(6, 7), "1 in 1.2; 1 in 1.17; 0.857142…; 0.(857142)", "1 in 1; 1 in 1.0"),
    (CHANCE, Fraction(99, 100), "all but 1 game in 100; 1 in 1.01", "1 in 1; all but 1 in 50"),
    (
        CHANCE,
        Fraction(1906, 10_000),
        "1 in 5; about 1 game in 5; one time in 5",
        "1 in 6; 1 in 5.0",
    ),
    (CHANCE, Fraction(1904, 10_000), "1 in 5.3", "1 in 5"),
    (CHANCE, Fraction(51, 100), "1 in 2; 1 in 2.0", "1/2"),
    (CHANCE, Fraction(52, 100), "1 in 1.9", "1 in 2"),
    (CHANCE, Fraction(10, 104), "1 in 10", "1 in 11"),
    (
        CHANCE,
        Fraction(2, 3),
        "66 2/3%; 66⅔ %; 66 2/3; ⅔; 0.666…; 0.6...; 0,6666...; 66.6…%; 0.6 recurring; 0.(6);"
        " 0.6\u0307; 2 over 3; 4 counters out of 6; 1 - 1/3; 100% - 33 1/3%; 2/3 × 100; 2 x 3^-1",
        "1 in 2; 1 in 1; 66 1/3%; 0.66; 0.61…; 0.(61)",
    ),
    (CHANCE, Fraction(1, 6), "0.1666…; 0.16 recurring; 0.1(6); 1/2/3; 1/3!", "0.(16)"),
    (CHANCE, Fraction(1, 8), "0.5 × 0.25; 0.5³; (1/2)**3; (1/2)(1/4); 1/2^3; 1/4 ÷ 2/1", "0.5^2"),
    (CHANCE, ROYAL, "1.54E-06; 1.5e-6; 1.54e-4%; 4/C(52,5); 4 × 5!47!/52!", "1.54E-05; 2e-6"),
    (CHANCE, Fraction(0), "never; impossible; 0/1,081 = 0; 1 - 1; C(1,2)", "certain"),
    (CHANCE, Fraction(1), "certain; every game", "never"),
    (
        PERCENT,
        Fraction(-27, 2350),
        "1.15 points under; 1.1 under; -1.15 points; 1.15% under",
        "1.15 points over; 1.15 points; 1.2 points under",
    ),
    (COUNT, Fraction(15), "15 combos; 15 Kombinationen; 9 + 8 - 2; 6C2; 3 times 5", "16 combos"),
    (COUNT, Fraction(1081), "47 × 46 / 2; 47*23 pairs; C(47, 2); 47!/(2! × 45!)", "47 × 46"),
    (COUNT, Fraction(comb(200, 100)), "C(200,100); 200C100", "C(200,10)"),
    (COUNT, Fraction(499_500), "C(1,000, 2); C(1,000,2); C(1000,2)", "C(100,2)"),
    (
        NUMBER,
        Fraction(4, 3),
        "1 1/3; 1⅓ cards; 1 and 1/3; 1.3…; 1.33 counters",
        "11/3; 1 2/3",
    ),
    (NUMBER, Fraction(25, 8), "3.125 counters; 3 1/8 gold counters; 5 × 5/8", "3 counters"),
    (
        NUMBER,
        Fraction(-5, 23),
        "9/46 × 40 − 37/46 × 10; the call loses 0.22 on average; 0.22 loss; minus 0.22;"
        " negative 0.22; 9/46 × $40 + 37/46 × -$10",
        "the call gains 0.22 on average",
    ),
    (ODDS, Fraction(37, 9), "(46 - 9)/9; 37 ÷ 9; 37 misses to 9 hits", "(46 - 9)/46"),
    (
        CHANCE,
        Fraction(1, 3),
        "a third; One third; about one-third; one in three; 1 in three; two out of six;"
        " two sixths; thirty-three percent; a one in three chance; thirty three in a hundred",
        "two thirds; a half; a quarter; one in four; three; thirty percent",
    ),
    (CHANCE, Fraction(1, 2), "a half; fifty-fifty; 50-50; an even chance; 5 tenths", "an eighth"),
    (COUNT, Fraction(120), "a hundred and twenty; ten times twelve", "twenty; one hundred"),
    (NUMBER, Fraction(3, 2), "one and a half; one point five", "one and a third"),
    (COUNT, Fraction(2), "x = 2; x/(x + 5) = 2/7, 5x = 10, x = 2", "5x = 10, x = 5"),
    (ODDS, Fraction(4), "four to one", "one to four"),
    (ODDS, Fraction(0), "0 to 1; 0", "1 to 1; 2 to 1 on"),
]


def cases(column):
    return [(row[0], row[1], guess.strip()) for row in TABLE for guess in row[column].split(";")]


@pytest.mark.parametrize(("kind", "answer", "guess"), cases(2))
def test_a_right_guess_is_right_however_it_is_written(kind, answer, guess):
    assert mark(guess, kind, answer).verdict == "right"


@pytest.mark.parametrize(("kind", "answer", "guess"), cases(3))
def test_a_guess_that_the_answer_does_not_round_to_is_wrong(kind, answer, guess):
    assert mark(guess, kind, answer).verdict == "wrong"


@pytest.mark.parametrize(
    ("kind", "guess", "cause"),
    [
        (CHANCE, " ", "no answer"),
        (CHANCE, "about half", "rough guess"),
        (COUNT, "2 hundred", "not a number"),
        (CHANCE, "%", "“%” is not a number"),
        (CHANCE, "nan", "not a number"),
        (CHANCE, "1/0", "divides by zero"),
        (CHANCE, "1 in 0", "divides by zero"),
        (CHANCE, "-5%", "cannot be negative"),
        (CHANCE, "1e-999999", "scientific"),
        (CHANCE, "1 × 10^999999", "too large"),
        (CHANCE, "9" * 5000, "too long"),
        (CHANCE, "1 in 2 million", "not a number"),
        (CHANCE, "35 or 36", "two answers"),
        (CHANCE, "30-40%", "is a range"),
        (CHANCE, "1/(2-2)", "divides by zero"),
        (CHANCE, "9^9^9^9", "too large"),
        (CHANCE, "1 - 38/47 ×", "not finished"),
        (CHANCE, "1 - (38/47", "brackets"),
        (COUNT, "5 + 3 4", "needs a sign"),
        (COUNT, "35%", "asks for a count"),
        (COUNT, "-3", "cannot be negative"),
        (NUMBER, "20%", "asks for a plain number"),
        (NUMBER, "--2", "two signs"),
        (ODDS, "19.57%", "asks for odds"),
        (ODDS, "1 in 5", "asks for odds"),
        (ODDS, "4 to 0", "divides by zero"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_unreadable_guess_gets_its_cause_and_cure(kind, guess, cause):
    with pytest.raises(UnreadableError, match=f"{cause}.* Enter "):
        mark(guess, kind, FLUSH)


@pytest.mark.parametrize(
    ("kind", "answer", "guess", "cure"),
    [
        (CHANCE, ROYAL, "0.000154", "% sign"),
        (CHANCE, Fraction(1, 100), "1", "% sign"),
        (CHANCE, FLUSH, "100 - 65", "% sign"),
        (PERCENT, Fraction(-76, 10_000), "−0.76", "% sign"),
        (PERCENT, Fraction(6, 5), "1.2", "Multiply it by 100"),
        (NUMBER, Fraction(25, 8), "3,125", "use a point"),
    ],
)
def test_a_guess_that_would_be_right_in_other_terms_is_asked_about(kind, answer, guess, cure):
    with pytest.raises(UnreadableError, match=cure):
        mark(guess, kind, answer)


@pytest.mark.parametrize("desk", DESKS)
def test_a_bare_ratio_is_a_chance_only_on_the_poker_desks(desk):
    assert mark("5 to 3 against", CHANCE, Fraction(3, 8), desk=desk).right
    if not DESKS[desk]().poker:
        with pytest.raises(UnreadableError, match="A ratio is not a probability"):
            mark("5:3", CHANCE, Fraction(3, 8), desk=desk)
    else:
        assert mark("5:3", CHANCE, Fraction(3, 8), desk=desk).right


def test_a_false_equals_after_a_right_sum_does_not_give_its_value():
    marked = mark("1 - 38/47 × 37/46 = 45%", CHANCE, FLUSH)
    assert (marked.formula, marked.restated, marked.value) == (None, None, Fraction(45, 100))


def test_only_in_an_estimate_is_a_simple_fraction_a_rounding():
    asked = ("1/3", CHANCE, Fraction(331, 1000))
    assert (mark(*asked, estimate=True).verdict, mark(*asked).verdict) == ("right", "wrong")


def test_fifty_out_of_fifty_is_certain_where_it_is_counted_or_said_to_be():
    assert Question("", "", "", "", Figure.chance("", Chance(50, 50))).mark("50/50").right
    assert mark("50/50 = 1", CHANCE, Fraction(1)).right


def test_the_answer_comes_before_any_mistake_and_mistakes_come_in_order():
    values = {
        "near": Fraction(3463, 10_000),
        "first": Fraction(3164, 10_000),
        "second": Fraction(319, 1000),
        "big": 2,
    }
    mistakes = [mistake(name, value) for name, value in values.items()]
    assert mark("35%", CHANCE, FLUSH, mistakes).verdict == "right"
    names = [mark(g, CHANCE, FLUSH, mistakes).mistake.id for g in ("34.6", "32", "31.9", "200%")]
    assert names == list(values)


@pytest.mark.parametrize(
    ("kind", "answer", "guess", "said"),
    [
        (CHANCE, FLUSH, "0.3", "one more digit"),
        (CHANCE, FLUSH, "34.98%", "round once"),
        (CHANCE, FLUSH, "8/23", "not exact"),
        (CHANCE, FLUSH, "150%", "more than 100%"),
        (CHANCE, FLUSH, "80", "80%, which is too high"),
        (CHANCE, Fraction(3, 4), "9 counters", "9%, which is too low"),
        (CHANCE, FLUSH, "350", "more than 100%"),
        (CHANCE, FLUSH, "0.1", "too low"),
        (CHANCE, ROYAL, "0%", "too low"),
        (CHANCE, FLUSH, "1 in 9", "11.11%, which is too low"),
        (CHANCE, FLUSH, "3 to 1 on", "75.00%, which is too high"),
        (CHANCE, FLUSH, "1 in 0.5", "more than 100%"),
        (CHANCE, FLUSH, "100 - 75%", "too low"),
        (CHANCE, FLUSH, "1 - 38/47 × 37/46 = 45%", "sum is right"),
        (CHANCE, Fraction(35, 66), "35/132 + 35/132 = 70/264", "add only the tops"),
        (CHANCE, Fraction(35, 66), "7/12 × 5/11 = 35/132 × 2", "a comma before each new step"),
        (CHANCE, Fraction(3, 8), "3/8 = 0.4", "rounded too far"),
        (CHANCE, FLUSH, "9/47 + 9/46 = 35%", "9/47 + 9/46 is not equal to 35%"),
        (CHANCE, Fraction(1295, 1296), "100%", "Only what is certain"),
        (COUNT, Fraction(3744), "3744/2598960", "whole number"),
        (NUMBER, Fraction(-5, 23), "-3", "too low"),
        (COUNT, Fraction(1081), "1080", "a count must be exact"),
        (NUMBER, Fraction(-5, 23), "0.22", "the sign"),
    ],
)
def test_a_wrong_guess_is_told_what_can_be_told(kind, answer, guess, said):
    assert said in mark(guess, kind, answer).why


def test_one_in_n_that_is_exactly_a_mistake_is_that_mistake_though_the_answer_rounds_to_it():
    answer, added = Fraction(1915, 10_000), [mistake("added", "1/5")]
    assert mark("1 in 5", CHANCE, answer).right
    assert mark("1 in 5", CHANCE, answer, added).mistake.id == "added"
    assert mark("1 in 5.2", CHANCE, answer, added).right


@pytest.mark.parametrize(
    ("guess", "verdict"),
    [
        ("35.99%", "wrong"),
        ("36%", "close"),
        ("3 in 8", "close"),
        ("38", "mistake"),
        ("40", "right"),
        ("1 in 2.3", "close"),
        ("0.44", "close"),
        ("44.01%", "wrong"),
    ],
)
def test_an_estimate_is_close_within_exactly_a_tenth_of_the_answer(guess, verdict):
    asked = (guess, CHANCE, Fraction(2, 5), [mistake("replaced", "0.383")])
    assert mark(*asked, estimate=True).verdict == verdict
    assert mark(*asked).verdict == verdict.replace("close", "wrong")


def test_an_estimate_that_a_mistake_gives_is_told_if_it_is_near_but_earns_no_mark():
    mistakes = [mistake("replaced", "0.383"), mistake("added", "7/15")]
    near, far = (mark(g, CHANCE, Fraction(2, 5), mistakes, estimate=True) for g in ("38", "47"))
    assert (near.verdict, near.near, near.accepted) == ("mistake", True, False)
    assert (far.verdict, far.near, far.accepted) == ("mistake", False, False)
    assert not mark("38", CHANCE, Fraction(2, 5), mistakes).near


def test_a_fraction_that_a_mistake_gives_in_other_terms_is_tied_to_them():
    replaced = [Mistake("replaced", "", "", Fraction(9, 25), "9/25 puts it back.")]
    restated = [
        mark(guess, CHANCE, Fraction(1, 3), replaced).restated
        for guess in ("36 / 100", "9/25", "0.36", "30/90", "1/2")
    ]
    assert [str(formula or "") for formula in restated] == [
        "36/100 = 9/25 = 36.00%",
        "",
        "",
        "",
        "",
    ]


def test_a_sum_is_shown_with_every_digit_by_which_it_is_marked():
    marked = mark("0.1957 × 40 - 0.8043 × 10", NUMBER, Fraction(-5, 23))
    assert (marked.verdict, str(marked.formula).split()[-1]) == ("wrong", "−0.2150")


def test_nothing_is_close_to_zero_and_no_chance_past_certainty_is_close():
    assert mark("0.1%", CHANCE, Fraction(0), estimate=True).verdict == "wrong"
    assert mark("103%", CHANCE, Fraction(98, 100), estimate=True).verdict == "wrong"
    assert mark("-0.2", NUMBER, Fraction(-5, 23), estimate=True).verdict == "close"


def test_only_a_guess_within_a_fiftieth_is_told_that_it_is_near():
    far, low, high, further = (
        mark(f"{top}/1000", CHANCE, Fraction(1, 2)).why for top in (489, 490, 510, 511)
    )
    assert low == high
    assert len({far, low, further}) == 3


def test_an_amount_in_pounds_can_be_given_in_pence():
    question = Question("bag", "", "", "", Figure.number("", Fraction(1, 2), text="£0.50"))
    assert all(question.mark(guess).right for guess in ("50p", "50 pence", "0.5", "£0.50"))
    assert not any(question.mark(guess).right for guess in ("5p", "0.5p", "0.5 pence", "50"))


def test_odds_that_are_upside_down_are_not_called_high_or_low():
    assert mark("8 to 1 on", ODDS, Fraction(4)).why == "Have another go."


ASKS = ("after it.", "add a % sign.", "use a point.", "mean one.")
PIECES = [*"0019.,/%-+:$ ", " in ", " to ", " on", " × 10^", "⁹", "cards", "about ", "½", "\x00"]
PIECES += ["…", "e", "=", "all but ", " under", "(", ")", "100", "loses ", " recurring"]
PIECES += ["=", " or ", "p(a)", " of ", "r", "·", "\u0307", "50/50", "!", "≈", ";", "half"]
PIECES += ["one", "two ", "third", "hundred"]


@settings(max_examples=400, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(PIECES), max_size=7).map("".join),
    st.sampled_from([Fraction(0), Fraction(1), FLUSH]),
)
def test_any_text_is_marked_or_refused(text, answer):
    for kind in set(Kind) - {Kind.WORDS}:
        try:
            said = mark(text, kind, answer).verdict
        except UnreadableError as error:
            said = str(error)
        assert said in ("right", "wrong") or said.endswith((f"Enter {FORMS[kind]}.", *ASKS))
