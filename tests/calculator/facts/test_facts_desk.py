"""The facts desk: its answers, its working, its refusals, its mistakes and its new numbers."""

from fractions import Fraction
from itertools import islice
from pathlib import Path

import pytest

from lessons.catalogue import lessons
from lessons.figures import Cases
from poker_desk.calculator.desks.facts.form import RAIN, FactsDesk
from poker_desk.calculator.explaining.facts.notation import Notation
from poker_desk.calculator.explaining.facts.steps import TOGETHER
from poker_desk.classroom.stored import restore, store
from poker_desk.maths import ALL, Frequency
from poker_desk.quizzes.variations import variations
from tests.arithmetic import check_formula
from tests.calculator.test_hiding import leaks
from tests.pages import check_working, soup, words
from tests.worlds import World

ILLNESS = "P(ill) = 1%; P(positive | ill) = 90%; P(positive | not ill) = 10%"
PETS = "total = 40; n(cat) = 19; n(dog) = 22; n(neither) = 6"
HALVES = "P(A) = 0.5; P(B) = 0.4"


def exercises():
    lines = Path(__file__).with_name("exercises.txt").read_text("utf-8").splitlines()
    facts = ""
    for line in lines[3:]:
        if line.startswith(" "):
            yield facts, *line.strip().split(" => ")
        else:
            facts = line.replace("\\t", "\t").replace("\\n", "\n")


def desk(facts, event, given=""):
    return FactsDesk({"facts": facts, "event": event, "given": given})


def sums(*inputs):
    return [str(step.formula) for step in desk(*inputs).receipt.steps if step.formula]


def test_facts_can_be_plain_sentences():
    facts = (
        "The probability that it rains is 0.3\nIf it rains, the chance of being late is 0.4\n"
        "If it does not rain, the chance of being late is 0.1"
    )
    assert desk(facts, "late").receipt.figures["chance"].exact == Fraction("0.19")
    assert "facts" in desk(f"{facts}\nOn Mondays it is twice as likely", "late").errors


def test_an_unknown_is_found_even_if_only_the_diagram_needs_it():
    facts = "total = 40; n(only A) = x; n(only B) = 2x; n(A and B) = 7; n(neither) = 9"
    working = sums(facts, "A or B")
    assert "x = 24 ÷ 3 = 8" in working
    assert working[-1].endswith("31/40")


@pytest.mark.parametrize(
    ("facts", "event", "answer"),
    [
        (f"{HALVES}; P(A or B) = 0.7", "Are A and B independent?", "yes"),
        (f"{HALVES}; P(A or B) = 0.8", "independent", "no"),
        (f"{HALVES}; P(C) = 0.1; P(A | C) = 0.5", "are C and not A independent", "yes"),
        (PETS, "are they independent", "no"),
    ],
)
def test_independence_can_be_the_question(facts, event, answer):
    receipt = desk(facts, event).receipt
    assert receipt.question.endswith("independent?")
    assert receipt.figures["independent"].value == answer
    assert ("not independent" in receipt.steps[-1].text) == (answer == "no")


def test_a_test_of_independence_needs_all_three_probabilities():
    assert "settle P(A and B)" in desk(HALVES, "independent").errors["facts"][0]
    assert "settle P(B)" in desk("P(A) = 0.5; P(A and B) = 0.2", "independent").errors["facts"][0]
    assert desk("P(independent) = 0.3", "independent").value.answer == Fraction("0.3")


def test_listed_sets_are_said_back_as_they_were_given():
    receipt = desk("ξ = {1, 2, 3, 10}; A = {10, 2}; B = {3, 10}", "A ∩ B′").receipt
    assert receipt.setting == "ξ = {1, 2, 3, 10}, A = {2, 10} and B = {3, 10}."
    assert "A ∩ B′ = {2}" in receipt.steps[0].text


def test_every_exercise_is_answered_by_named_rules():
    found = list(exercises())
    assert len(found) > 80
    for facts, event, answer in found:
        asked = desk(facts, event)
        receipt = asked.receipt
        assert receipt.headline_figures[0].exact == Fraction(answer), (facts, event)
        assert receipt.steps[-1].formula.sides[-1].value == Fraction(answer)
        assert TOGETHER not in [step.text for step in receipt.steps]
        assert check_working(asked)


@pytest.mark.parametrize(
    "seeds", [range(24), pytest.param(range(24, 600), marks=pytest.mark.sweep)]
)
def test_random_facts_get_a_true_working_and_true_pictures(seeds):
    answered = 0
    for seed in seeds:
        world, write = World(seed), Notation(symbols=seed % 2, decimals=False, quotes=True)
        stated, (event, given) = world.facts(), world.asked()
        counted = [ALL, world.event(), world.event()] if seed % 3 else []
        stated += [Frequency(each, world.size(each)) for each in counted]
        lines = [*(write.outcomes(p) for p in world.properties if p[1:]), *map(write.fact, stated)]
        asked = desk("\n".join(lines), write.chance(event, given))
        if not asked.is_valid():
            assert any(why in asked.errors.as_text() for why in ("not settle", "No fact")), seed
            continue
        answered += 1
        answer = Fraction(world.size(event, given), world.size(given))
        assert asked.receipt.figures["chance"].exact == answer, seed
        assert all(map(str, asked.pictures.values()))
        for question in asked.offers:
            assert question.steps[-1].formula.sides[-1].value == answer, seed
            assert answer not in [mistake.value for mistake in question.mistakes]
            assert all(part.mark(part.figure.text).right for part in question.parts), seed
            for step in question.steps:
                check_formula(step.formula)
    assert answered > len(seeds) / 3


def test_bayes_is_worked_one_rule_to_a_step_in_decimals():
    assert sums(RAIN, "rain", "late") == [
        "P(not rain) = 1 − P(rain) = 1 − 0.3 = 0.7",
        "P(rain and late) = P(rain) × P(late | rain) = 0.3 × 0.4 = 0.12",
        "P(late and not rain) = P(not rain) × P(late | not rain) = 0.7 × 0.1 = 0.07",
        "P(late) = P(rain and late) + P(late and not rain) = 0.12 + 0.07 = 0.19",
        "P(rain | late) = P(rain and late) ÷ P(late) = 0.12 ÷ 0.19 = 12/19",
    ]


def test_a_letter_is_brought_in_only_when_no_rule_applies():
    assert "P(A) = x" in sums("P(B) = 0.5; P(B | A) = 0.8; P(B | not A) = 0.2", "A")
    assert "x" not in " ".join(sums("P(A) = 0.4; P(A or B) = 0.76; they are independent", "B"))


def test_a_stated_letter_is_solved_and_put_back():
    assert sums("one of: a, b, c; P(a) = 0.25; P(b) = x; P(c) = 2x", "c") == [
        "0.25 + x + 2x = 1",
        "3x = 0.75",
        "x = 0.75 ÷ 3 = 0.25",
        "P(c) = 2x = 2 × 0.25 = 0.5",
    ]


def test_an_equation_names_its_rule_before_the_numbers_go_in():
    steps = desk("one of: a, b; P(a) = 3x; P(b) = x", "b").receipt.steps
    assert "So P(b) + P(a) = 1, which makes an equation." in steps[0].text


def test_a_class_set_can_read_the_working_back():
    rain, union = desk(RAIN, "not (rain or late)"), desk("P(A ∪ B) = 2/3", "(A ∪ B)′")
    for question in [*rain.offers, *union.offers]:
        assert list(restore(store(question)).steps) == list(question.steps)


@pytest.mark.parametrize(
    ("facts", "event", "pictures"),
    [
        (RAIN, "late", ["tree", "venn", "table", "frequencies"]),
        (PETS, "cat", ["venn", "table", "tree"]),
        ("\twalk\tbus\nboy\t3\t4\ngirl\t5\t6", "boy", ["table", "tree"]),
    ],
)
def test_the_picture_suits_the_facts(facts, event, pictures):
    assert list(desk(facts, event).pictures) == [*pictures, "main", "lead"]


def test_a_tree_tells_stated_from_derived_and_is_also_frequencies():
    pictures = desk(ILLNESS, "ill", "positive").pictures
    assert [cell.text for cell in pictures["tree"].cells if cell.stated] == ["0.01", "0.9", "0.1"]
    assert [cell.value for cell in pictures["frequencies"].cells] == [1000, 10, 990, 9, 1, 99, 891]


@pytest.mark.parametrize(("both", "answer"), [("0.2", "yes"), ("0.3", "no")])
def test_two_events_are_tested_for_independence(both, answer):
    receipt = desk(f"{HALVES}; P(A and B) = {both}", "A or B").receipt
    assert receipt.figures["independent"].value == answer
    assert "0.5 × 0.4 = 0.2" in receipt.notes[0].text


def test_a_missing_fact_is_named_and_its_offers_settle_the_question():
    asked = desk(HALVES, "A or B")
    page = soup(asked.link)
    assert "do not settle P(A or B). Add P(A and B)" in words(page.select_one(".problems"))
    offers = {words(link): link["href"] for link in page.select(".problems a.button")}
    answers = {name: words(soup(link).select_one(".headline b")) for name, link in offers.items()}
    assert answers == {"They are independent": "0.7", "They cannot both happen": "0.9"}


def test_an_offer_that_would_clash_is_not_made():
    asked = desk("P(A) = 0.7; P(B) = 0.5", "A or B")
    assert not asked.is_valid()
    assert list(asked.remedies) == ["They are independent"]


@pytest.mark.parametrize(
    ("facts", "event", "field", "said"),
    [
        (
            "P(A) = 0.2; P(B) = 0.5; P(A and B) = 0.3",
            "B",
            "facts",
            "0.3” clashes with “P(A) = 0.2”.",
        ),
        ("P(A) = 0.3; P(not A) = 0.6", "A", "facts", "To fit that, it would have to be 0.7."),
        ("P(A and B) = 1/6; P(A or B) = 2/3; they are independent", "A", "facts", "two unknowns"),
        ("total = 10; n(A) = x; n(not A) = 2x", "A", "facts", "n(A) = 10/3"),
        ("P(A) = 0.3", "how many A", "facts", "how many there are in all"),
        ("P(A) = 0; P(B) = 0.3", "B given A", "event", "never happens"),
        ("P(A) = 0.3", "C", "event", "“C”"),
        ("; ".join(f"P({name}) = 0.5" for name in "ABCDE"), "A", "facts", "at most 4 events"),
        ("P(A) = 0.3\n" * 200, "A", "facts", "too long"),
    ],
)
def test_a_refusal_gives_its_cause(facts, event, field, said):
    assert said in desk(facts, event).errors[field][0]


@pytest.mark.parametrize(
    ("facts", "event", "mistakes"),
    [
        (ILLNESS, "ill given positive", {"reversed": "9/10", "joint": "9/1000"}),
        (RAIN, "rain given late", {"base-rate": "4/5", "condition-ignored": "3/10"}),
        (RAIN, "late", {"branches-added": "1/2", "one-path": "3/25"}),
        (RAIN, "rain and late", {"branch-only": "2/5", "multiplied": "57/1000"}),
        (PETS, "how many cat or dog", {"overlap": "41"}),
        (PETS, "only cat", {"only-ignored": "19/40"}),
        ("n(only A) = 5; n(A and B) = 3; n(only B) = 4", "how many A", {"overlap-left-out": "5"}),
    ],
)
def test_the_usual_mistakes_are_named(facts, event, mistakes):
    question = desk(facts, event).offers[0]
    assert {id: question.mark(wrong).mistake.id for id, wrong in mistakes.items()} == {
        id: id for id in mistakes
    }


@pytest.mark.parametrize("example", FactsDesk.examples, ids=lambda example: example.name)
def test_new_numbers_keep_the_story(example):
    own = FactsDesk(example.inputs)
    questions = list(islice(variations(own, own.askable[0], 1), 3))
    assert len({question.text for question in questions}) == 3
    for other in (FactsDesk(question.query).value for question in questions):
        assert other.question == own.value.question
        assert other.notation.decimals == own.value.notation.decimals
        assert len(other.facts.stated) == len(own.value.facts.stated)


def test_new_numbers_keep_a_table_in_step_with_its_totals():
    own = desk("\ta\tb\ttotal\nc\t13\t14\t27\nd\t15\t16\t31\ntotal\t28\t30\t58", "a")
    assert len(list(islice(variations(own, "chance", 1), 5))) == 5


def test_counts_of_tries_give_an_estimate_and_how_many_to_expect():
    pin = FactsDesk({"facts": "total = 40; n(up) = 14", "event": "up", "times": 240})
    assert pin.receipt.summary == "P(up): 0.35. Expected in 240 tries: 84."
    assert "relative frequency" in pin.receipt.steps[0].text
    assert str(pin.receipt.steps[-1].formula) == "expected = 240 × 0.35 = 84"
    marked = [pin.question("expected").mark(wrong).mistake.id for wrong in ("0.35", "120")]
    assert marked == ["not-scaled", "equally-likely"]
    assert "times" in FactsDesk({**pin.inputs, "given": "", "event": "how many up"}).errors


def test_a_path_that_is_the_answer_waits_for_it_on_a_slide():
    asked = desk(RAIN, "rain and late")
    assert list(leaks(f"{asked.link}&view=present", asked.receipt.headline_figures)) == []


def test_the_lesson_has_these_figures():
    desks = Cases(lessons()["stated-chances"]).desks
    found = {case: each.receipt.headline_figures[0].text for case, each in desks.items()}
    assert found == {
        "late": "0.19",
        "wet": "12/19",
        "dry": "0.07",
        "ill": "1/12",
        "pets": "7",
        "only": "3/10",
        "goals": "0.42",
        "bulbs": "3/7",
    }


def test_a_letter_that_was_never_typed_is_brought_in_by_the_working():
    receipt = desk("one of: A, B; P(A) = 2P(B)", "A").receipt
    assert "x" not in receipt.figures
    assert receipt.setting.endswith("P(A) = 2P(B).")
    assert receipt.steps[0].text == "Since P(A) = 2P(B), let P(A) = 2x and P(B) = x."


def test_counts_are_worked_towards_what_is_asked_and_divided_last():
    table = ",glasses,no glasses,Total\nboys,7,,25\ngirls,,,\nTotal,16,,60"
    assert sums(table, "girls", "no glasses")[-1].endswith("= 26/44 = 13/22")
    clubs = "total = 80; n(A) = 35; n(B) = 28; n(C) = 30; n(A and B) = 10; n(A and C) = 12"
    clubs += "; n(B and C) = 9; n(A and B and C) = 4"
    assert sums(clubs, "exactly one of A, B, C")[-2].endswith("= 17 + 13 + 13 = 43")


def test_listed_sets_and_typed_primes_are_said_back():
    receipt = desk("U = {1, 2, 3, 10}; A = {2, 10}", "A'").receipt
    assert receipt.setting == "ξ = {1, 2, 3, 10} and A = {2, 10}."
    assert receipt.question == "What is P(A′)?"


@pytest.mark.parametrize(
    ("name", "opposite"),
    [
        ("rains", "does not rain"),
        ("A wins", "A does not win"),
        ("owns a car", "does not own a car"),
        ("has red hair", "does not have red hair"),
        ("car starts", "car does not start"),
        ("stop at the first set", "do not stop at the first set"),
        ("walk to school is long", "walk to school is not long"),
        ("alarm B goes", "alarm B does not go"),
        ("ate cake", "did not eat cake"),
        ("Ann won", "Ann did not win"),
        ("Game won", "not Game won"),
        ("gold rings", "not gold rings"),
        ("has passed", "has not passed"),
        ("first serve is in", "first serve is not in"),
        *((name, f"not {name}") for name in ("cats", "long walks", "3 wins", "tickets to Rome")),
        *((name, f"not ({name})") for name in ("all are red", "always wins", "a child is late")),
    ],
)
def test_an_opposite_is_in_english_and_keeps_its_meaning(name, opposite):
    assert desk(f'P("{name}") = 0.3', f'not "{name}"').value.label == f"P({opposite})"


@pytest.mark.parametrize(
    ("name", "opposite"),
    [
        ("rains", "does not rain"),
        ("Erin's train is slow", "Erin's train is not slow"),
        ("ate cake", "not ate cake"),  # “Did not eat cake” would not be read.
    ],
)
def test_a_missing_fact_is_named_as_it_can_be_typed(name, opposite):
    facts = f"P({name}) = 0.3; P(late | {name}) = 0.4"
    assert f"P(late | {opposite})" in desk(facts, "late").errors["facts"][0]
    assert desk(f"{facts}; P(late | {opposite}) = 0.1", "late").value.answer == Fraction("0.19")


def test_a_pasted_question_with_no_answer_is_said_back_in_english():
    text = (
        "The probability that it rains is 0.3. If it rains, the probability that Erin's train is"
        " late is 0.4. Find the probability that Erin's train is not late."
    )
    assert "To find Erin's train is not late" in words(soup("/ask/", text=text).main)


@pytest.mark.parametrize(
    ("event", "said"),
    [
        ("A and not B and not C", "A only"),
        ("A and not B and C", "A and C only"),
        ("A and not B", "A and not B"),
        ("(B and not A) or (A and not B)", "exactly one of B, A"),
        ("at least two", "at least two of A, B, C"),
        ("at most one", "at most one of A, B, C"),
    ],
)
def test_a_long_event_has_a_short_name_that_reads_back(event, said):
    facts = f"{HALVES}; P(C) = 0.1; they are independent"
    asked = desk(facts, event).value
    assert asked.label == f"P({said})"
    assert desk(facts, said).value.answer == asked.answer


def test_bayes_adds_the_paths_of_its_own_condition():
    assert sums(RAIN, "rain", "not late")[-2].endswith("= 0.18 + 0.63 = 0.81")


def test_a_letter_that_the_working_brought_in_is_put_back():
    assert sums("P(B) = 0.5; P(B | A) = 0.8; P(B | not A) = 0.2", "A")[-1] == "P(A) = x = 0.5"
