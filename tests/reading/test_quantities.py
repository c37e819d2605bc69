"""Pasted questions about means, games and ways. They are model-written and model-labelled."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from poker_desk.calculator.registry import DESKS
from poker_desk.reading.exercise import read_exercise

ROWS = list(map(json.loads, Path(__file__).with_name("quantities.jsonl").read_text().splitlines()))


def answers(text):
    parts = read_exercise(text).parts
    return [DESKS[p.desk](p.inputs).question(p.figure).answer if p.figure else None for p in parts]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["text"][:40])
def test_an_exercise_is_answered_and_a_trap_is_never_answered_wrongly(row):
    found, right = answers(row["text"]), [each and Fraction(each) for each in row["answers"]]
    assert found == right or (row["kind"] == "traps" and set(found) <= {None})


ROWS_OF_Y = "y 1 2 3\nP(Y = y) 0.2 0.3 0.5"
BARE_ROWS = "Value 1 2 3\nProbability 0.2 0.3 0.5"


@pytest.mark.parametrize(
    "table",
    [
        ROWS_OF_Y,
        f"The random variable Y has the following distribution.\n{BARE_ROWS}",
        f"The table shows the probability distribution of Y.\n{BARE_ROWS}",
    ],
)
@pytest.mark.parametrize(("asked", "right"), [("E({})", "23/10"), ("P({} > 1)", "4/5")])
def test_a_table_of_y_answers_for_y_and_not_for_x(table, asked, right):
    of_y, of_x = (f"{table}\nFind {asked.format(letter)}." for letter in "YX")
    assert (answers(of_y), answers(of_x)) == ([Fraction(right)], [None])
    assert "What the question calls Y is called X here." in read_exercise(of_y).parts[0].assumed


def test_a_table_with_no_letter_is_of_x():
    assert answers(f"{BARE_ROWS}\nFind E(X).") == [Fraction(23, 10)]
