from fractions import Fraction

import numpy as np
import pytest

from poker_desk.maths import Showdown
from poker_desk.maths.showdown import table, two_ranges
from poker_desk.maths.showdown.combos import COMBOS
from poker_desk.maths.showdown.table import NO_BOARD, NoBoardTable
from poker_desk.serving.no_board import prepare


@pytest.fixture
def builds(monkeypatch):
    """Notes each build, and saves it the time by handing over the real table."""
    wins, noted = NO_BOARD.wins(), []
    monkeypatch.setattr(table, "count_wins", lambda *_: noted.append(1) or (wins, wins.T))
    return noted


@pytest.fixture
def fresh(monkeypatch, builds):
    fresh = NoBoardTable()
    monkeypatch.setattr(two_ranges, "NO_BOARD", fresh)
    return fresh


def test_the_table_agrees_with_counting_known_hands():
    wins = NO_BOARD.wins()
    for first, second in np.random.default_rng(5).integers(len(COMBOS), size=(150, 2)):
        hands = COMBOS[first], COMBOS[second]
        shared = set(hands[0]) & set(hands[1])
        assert wins[first, second] == (0 if shared else Showdown(hands).count().tallies[0].wins)


def test_narrow_ranges_get_the_same_answer_before_the_table_exists(fresh, builds):
    showdown = Showdown.read("TT+, AQs+:0.5, 7h6h", "22+, AJ+, KsQd")
    before = showdown.count()
    assert not builds
    fresh.wins()
    assert showdown.count() == before


def test_wide_ranges_wait_for_the_table(fresh, builds):
    assert Showdown.read("any", "any").count().equities[0] == Fraction(1, 2)
    assert len(builds) == 1


def test_a_question_asked_while_the_table_is_filling_does_not_count_it_again(builds):
    filling = NoBoardTable()
    thread = prepare(filling)
    assert filling.wins() is NO_BOARD.wins()
    thread.join()
    assert len(builds) == 1
