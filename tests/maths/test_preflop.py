import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from poker_desk.maths import Category, Chance, read_cards
from poker_desk.maths.cards import DECK
from poker_desk.maths.preflop import FlopDraw, Preflop
from tests.maths.test_improvement import peer

RUNS = [{14, 2, 3, 4, 5}, *({*range(low, low + 5)} for low in range(2, 11))]


def straight(ranks):
    return any(run <= ranks for run in RUNS)


def draws_of(hole, flop):
    """Each draw that a flop gives, with the test of whether seven cards have completed it."""
    cards, found = [*hole, *flop], {}
    for suit in {card.suit for card in hole}:
        count = sum(card.suit == suit for card in cards)
        if draw := {4: FlopDraw.FLUSH, 3: FlopDraw.BACKDOOR_FLUSH}.get(count):
            found[draw] = lambda seven, suit=suit: sum(card.suit == suit for card in seven) >= 5
    ranks = {card.rank for card in cards}
    helping = sum(straight(ranks | {rank}) for rank in range(2, 15))
    if helping and not straight(ranks):
        draw = FlopDraw.OPEN_STRAIGHT if helping > 1 else FlopDraw.INSIDE_STRAIGHT
        found[draw] = lambda seven: straight({card.rank for card in seven})
    return found


@pytest.mark.parametrize(
    "deck",
    [DECK, DECK[:26], [card for card in DECK if card.rank in (14, 2, 3, 4, 5, 6)]],
    ids=["whole deck", "two suits", "six ranks"],
)
def test_a_few_unseen_cards_agree_with_dealing_every_board(deck):
    shuffle = random.Random(len(deck))
    for _ in range(8):
        first, second, *unseen = shuffle.sample(deck, 2 + shuffle.choice([5, 9, 12]))
        hole = (first, second)
        exposed = tuple(card for card in DECK if card not in [*hole, *unseen])
        found = Preflop(hole, (), Category.STRAIGHT, exposed)
        for size, hands in ((3, found.flops), (5, found.finals)):
            dealt = Counter(peer([*hole, *board]) for board in combinations(unseen, size))
            assert hands == {kind: Chance(dealt[kind], dealt.total()) for kind in dealt}

        flopped, completed = Counter(), {}
        for flop in combinations(unseen, 3):
            runouts = list(combinations(set(unseen) - set(flop), 2))
            for draw, done in draws_of(hole, flop).items():
                flopped[draw] += 1
                completed.setdefault(draw, []).extend(done([*hole, *flop, *r]) for r in runouts)
        assert {draw: (c.flopped.ways, c.completed) for draw, c in found.draws.items()} == {
            draw: (flopped[draw], Chance(sum(ends), len(ends))) for draw, ends in completed.items()
        }


def test_a_full_deck_agrees_with_dealing_every_flop():
    hole = read_cards("Jh Th")
    flops = list(combinations([card for card in DECK if card not in hole], 3))
    found = Preflop(hole, (), Category.FLUSH)
    made = Counter(peer([*hole, *flop]) for flop in flops)
    assert {kind: chance.ways for kind, chance in found.flops.items()} == made
    drawn = Counter(draw for flop in flops for draw in draws_of(hole, flop))
    assert {draw: chances.flopped.ways for draw, chances in found.draws.items()} == drawn
    assert found.draws[FlopDraw.FLUSH].completed.fraction == Fraction(378, 1081)


@pytest.mark.parametrize(
    ("hole", "exposed"), [("As", ""), ("As Ks", "As"), ("As Ks", " ".join(map(str, DECK[6:])))]
)
def test_an_impossible_deal_is_refused(hole, exposed):
    with pytest.raises(ValueError, match="card"):
        Preflop(read_cards(hole), (), Category.FLUSH, read_cards(exposed))
