"""A step's formula is stored as a tree. Migration 0006 made one from each that was text."""

import json
import sqlite3
from contextlib import closing
from importlib import import_module
from pathlib import Path

import pytest

from poker_desk.calculator.questions.blanks import blanks_of
from poker_desk.calculator.registry import DESKS, TOPICS
from poker_desk.classroom.stored import restore, store
from tests.factories import FLUSH_DRAW

MIGRATION = import_module("poker_desk.classroom.migrations.0006_formula_trees")
WITH_TEXT = [
    *(f"{nth}_format" for nth in ("first", "second", "third", "fourth", "fifth")),
    *("branch_tries", "pasted_parts"),
]


def stored_again(question):
    return restore(json.loads(json.dumps(store(question))))


def migrated(steps, kept=FLUSH_DRAW):
    """Open a question whose steps were stored as text."""
    kept = kept | {"steps": steps, "parts": []}
    MIGRATION.convert_question(kept)
    return restore(json.loads(json.dumps(kept)))


def as_text(question):
    return [[step.text, str(step.formula or "")] for step in question.steps]


def examples(desk):
    return [question for example in desk.examples for question in desk(example.query).offers]


@pytest.mark.parametrize("desk", DESKS.values(), ids=list(DESKS))
def test_a_desk_s_formulas_come_back_with_their_values_and_roundedness(desk):
    for question in examples(desk):
        assert list(stored_again(question).steps) == list(question.steps)


@pytest.mark.sweep
@pytest.mark.parametrize("topic", TOPICS.values(), ids=list(TOPICS))
def test_so_do_a_topic_s(topic):
    question = next(topic.questions(1))
    assert list(stored_again(question).steps) == list(question.steps)


@pytest.mark.parametrize("dump", WITH_TEXT)
def test_every_step_of_an_earlier_format_shows_the_same_text(dump):
    with closing(sqlite3.connect(":memory:")) as kept:
        kept.executescript(Path(__file__).with_name(f"{dump}.sql").read_text("utf-8"))
        rows = kept.execute("SELECT question FROM classroom_task").fetchall()
    questions = [json.loads(row) for (row,) in rows]
    assert questions
    for question in [*questions, *(part for each in questions for part in each.get("parts", ()))]:
        assert as_text(migrated(question["steps"])) == question["steps"]


def test_the_parts_of_a_question_are_migrated_too():
    kept = {"steps": [], "parts": [{"steps": [["Halve it.", "1/2 = 0.5"], ["So.", ""]]}]}
    MIGRATION.convert_question(kept)
    half = [["/", 1, 2], "=", ["exact", "0.5", "1/2"]]
    assert kept["parts"] == [{"steps": [["Halve it.", half], ["So.", []]]}]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("C(1,000, 2)/2 = 249,750", ["249750", "249750"]),
        ("(−4)^2 × 1/2 − 3 ÷ 2 = £6.50", ["13/2", "13/2"]),
        ("−5/23 ≈ −0.22", ["-5/23", "-11/50"]),
        ("1/8 ≈ 0.13", ["1/8", "13/100"]),
        ("999,999/1,000,000 > 99.99%", ["999999/1000000", "9999/10000"]),
        ("P(X = 2) = 1/(1.18 × 10²¹) ≈ 8.47 × 10⁻²⁰%", ["None"] * 3),
        ("3x^2 − 17x + … = 0", ["None", "0"]),
    ],
)
def test_migrated_text_has_the_values_that_it_says(text, values):
    [step] = migrated([["", text]]).steps
    assert (str(step.formula), [str(side.exact) for side in step.formula.sides]) == (text, values)


@pytest.mark.parametrize(
    "text", ["1/3 = 33.33%", "1/3 ≈ 33.34%", "1/2 > 50%", "1/0 = 1", "<b>9</b> ∑ (", "rounded"]
)
def test_text_that_is_false_or_unreadable_is_still_shown(text):
    [step] = migrated([["", text]]).steps
    assert str(step.formula) == text
    assert "<b>" not in step.formula.mathml


@pytest.mark.parametrize(
    "reopen", [stored_again, lambda it: migrated(as_text(it), store(it))], ids=["tree", "text"]
)
def test_a_typed_sum_and_the_guided_steps_are_marked_as_on_the_desk(reopen):
    def blanks(question):
        return [(str(blank.line), blank.asked.answer) for blank in blanks_of(question)]

    question = DESKS["outs"]("unseen=47&targets=9").question("at_least_one")
    back = reopen(question)
    assert blanks(back) == blanks(question)
    assert "Look at the bottom of 37/45" in back.mark("1 − 38/47 × 37/45").why
    for typed in ("1 − 38/47 × 37/46", "1 − 38/47 × 37/45", "38/47 × 37/46"):
        assert back.mark(typed) == question.mark(typed)
