"""Each method against a plain loop over phevaluator, and against itself with things swapped."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, product
from math import prod

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from poker_desk.maths import Card, Category, Range, Showdown, best_hand
from poker_desk.maths.cards import DECK, SUITS
from poker_desk.maths.showdown.combos import COMBOS, NUMBER_OF_COMBO, square_name
from poker_desk.maths.showdown.known import runouts_by_winners, tally
from poker_desk.maths.showdown.ledger import Result, ledger, next_cards
from poker_desk.maths.showdown.showdown import ShowdownError
from tests.oracle import evaluate_cards

TIGHT = "77+,A9s+,KTs+,QTs+,AJo+,KQo"
WIDE = "66+,A4s+,K8s+,Q9s+,J9s+,T9s,A9o+,KTo+,QTo+,JTo"
PEER_NUMBER = {card: 4 * (card.rank - 2) + SUITS.index(card.suit) for card in DECK}

# The cards in play come from one of these first, so that rare endings become common.
FAVOURED = [
    list(DECK),
    [card for card in DECK if card.suit in "hs"],  # flushes
    [card for card in DECK if card.suit == "h" or card.rank in (5, 6, 14)],  # straight flushes
    [card for card in DECK if card.rank in (2, 7, 8, 13, 14)],  # full houses and quads
    [card for card in DECK if card.rank in (14, 2, 3, 4, 5, 6)],  # low straights and split pots
]


@st.composite
def decks(draw):
    favoured = draw(st.sampled_from(FAVOURED))
    rest = [card for card in DECK if card not in favoured]
    shuffler = draw(st.randoms(use_true_random=True))
    return shuffler.sample(favoured, len(favoured)) + shuffler.sample(rest, len(rest))


@st.composite
def known_showdowns(draw, boards=(0, 3, 4, 5)):
    deck, players, shown = draw(decks()), draw(st.integers(2, 9)), draw(st.sampled_from(boards))
    hands = tuple((deck.pop(0), deck.pop(0)) for _ in range(players))
    # With no board, most of the deck is exposed so that the plain loop can finish.
    unseen = draw(st.integers(5, 30 if shown else 12))
    return Showdown(hands, tuple(deck[:shown]), tuple(deck[shown + unseen :]))


@st.composite
def range_showdowns(draw, boards=(0, 3, 4, 5)):
    deck, shown = draw(decks()), draw(st.sampled_from(boards))
    in_play = deck[: shown + draw(st.integers(9, 16 if shown else 13))]
    combos = st.sampled_from([NUMBER_OF_COMBO[frozenset(two)] for two in combinations(in_play, 2)])
    weights = st.sampled_from([1_000_000, 1_000_000, 250_000, 333_333, 1])
    ranges = [draw(st.dictionaries(combos, weights, min_size=2, max_size=6)) for _ in range(2)]
    players = tuple(Range(tuple(r.get(n, 0) for n in range(len(COMBOS)))) for r in ranges)
    try:
        return Showdown(players, tuple(in_play[:shown]), tuple(deck[len(in_play) :]))
    except ShowdownError:
        assume(False)


@st.composite
def three_players(draw, boards=(3, 4, 5)):
    """Ranges from so few cards that most combos clash, and sometimes a known hand or two."""
    deck, shown = draw(decks()), draw(st.sampled_from(boards))
    in_play = deck[: shown + draw(st.integers(8, 11))]
    numbers = [NUMBER_OF_COMBO[frozenset(two)] for two in combinations(in_play[shown - 1 :], 2)]
    weights = st.sampled_from(
        draw(st.sampled_from([[1_000_000], [1_000_000, 250_000], [1_000_000, 999_983, 1]]))
    )
    held = st.dictionaries(st.sampled_from(numbers), weights, min_size=4, max_size=8)
    first = draw(held)
    ranges = [first, draw(held), draw(held | st.just(first))]
    players = [Range(tuple(r.get(n, 0) for n in range(len(COMBOS)))) for r in ranges]
    for seat in draw(st.sampled_from([(), (), (), (0,), (1,), (2,), (0, 2)])):
        players[seat] = tuple(in_play[shown + 2 * seat :][:2])
    try:
        return Showdown(tuple(players), tuple(in_play[:shown]), tuple(deck[len(in_play) :]))
    except ShowdownError:
        assume(False)


def endings(hands, board, exposed):
    """Each runout, with the seats that win or share it."""
    seen = {*board, *exposed, *(card for hand in hands for card in hand)}
    for runout in combinations([card for card in DECK if card not in seen], 5 - len(board)):
        yield runout, leaders(hands, board + runout)


def leaders(hands, board):
    places = [evaluate_cards(*(PEER_NUMBER[card] for card in hand + board)) for hand in hands]
    return [seat for seat, place in enumerate(places) if place == min(places)]


def plain_count(hands, board, exposed):
    counts = Counter()
    for _, seats in endings(hands, board, exposed):
        counts["total"] += 1
        for seat in seats:
            counts["wins" if len(seats) == 1 else "ties", seat] += 1
            counts["pots", seat] += Fraction(1, len(seats))
    return counts


def assert_agrees(tallies, counts):
    for seat, mine in enumerate(tallies):
        expected = [counts[name, seat] for name in ("wins", "ties", "pots")]
        assert [mine.wins, mine.ties, mine.pots, mine.total] == [*expected, counts["total"]]
    assert sum(mine.equity for mine in tallies) == 1


@given(known_showdowns())
def test_known_hands_agree_with_a_plain_loop(showdown):
    counts = plain_count(showdown.hands, showdown.board, showdown.exposed)
    assert_agrees(showdown.count().tallies, counts)
    assert showdown.count().boards == counts["total"]


@given(known_showdowns(boards=(3, 4, 5)))
def test_counting_by_patterns_agrees_with_scoring_each_runout(showdown):
    counts = runouts_by_winners(showdown.hands, showdown.street)
    seats = range(len(showdown.players))
    assert tuple(tally(counts, seat) for seat in seats) == showdown.count().tallies


@pytest.mark.parametrize("showdowns", [range_showdowns(), three_players()], ids=["two", "three"])
@given(data=st.data())
def test_weighted_ranges_agree_with_listing_every_deal(showdowns, data):
    showdown = data.draw(showdowns)
    seen = {*showdown.board, *showdown.exposed}
    counts, square_pots, square_totals, matchups = Counter(), Counter(), Counter(), 0
    for deal in product(*(Range.of(player).weights.items() for player in showdown.players)):
        hands, weights = zip(*deal, strict=True)
        if len({card for hand in hands for card in hand} - seen) == 2 * len(hands):
            matchups, weight = matchups + 1, prod(weights)
            one = plain_count(hands, showdown.board, showdown.exposed)
            counts.update({key: weight * count for key, count in one.items()})
            for seat, (high, low) in enumerate(hands):
                if isinstance(showdown.players[seat], Range):
                    square = seat, square_name(high.rank, low.rank, suited=high.suit == low.suit)
                    square_pots[square] += weight * one["pots", seat]
                    square_totals[square] += weight * one["total"]

    outcome = showdown.count()
    assert_agrees(outcome.tallies, counts)
    assert outcome.matchups == matchups
    assert {
        (seat, name): square.equity
        for seat, chart in outcome.charts.items()
        for name, square in chart.items()
        if square.live
    } == {square: Fraction(square_pots[square], total) for square, total in square_totals.items()}


@given(decks(), st.sampled_from((0, 3, 4)), st.integers(0, 3))
def test_a_range_of_one_combo_counts_as_the_known_hand_does(deck, shown, exposed):
    hands = (deck[0], deck[1]), (deck[2], deck[3])
    known = Showdown(hands, tuple(deck[4 : 4 + shown]), tuple(deck[9 : 9 + exposed]))
    ranges = replace(known, players=tuple(map(Range.of, hands)))
    assert ranges.count().tallies == known.count().tallies


@given(
    known_showdowns() | range_showdowns() | three_players(), st.permutations(SUITS), st.randoms()
)
def test_swapping_suits_or_seats_changes_no_equity(showdown, suits, shuffler):
    def swapped(cards):
        return tuple(Card(card.rank, suits[SUITS.index(card.suit)]) for card in cards)

    def swapped_player(player):
        if not isinstance(player, Range):
            return swapped(player)
        places = [NUMBER_OF_COMBO[frozenset(swapped(combo))] for combo in COMBOS]
        return Range(tuple(player.millionths[n] for n in np.argsort(places)))

    seats = shuffler.sample(range(len(showdown.players)), len(showdown.players))
    players = tuple(swapped_player(showdown.players[seat]) for seat in seats)
    other = Showdown(players, swapped(showdown.board), swapped(showdown.exposed))
    before = showdown.count().equities
    assert other.count().equities == tuple(before[seat] for seat in seats)


def result_for_first(seats):
    return Result.LOSE if 0 not in seats else Result.WIN if len(seats) == 1 else Result.TIE


@given(known_showdowns(boards=(3, 4)))
def test_each_next_card_has_the_equity_of_the_showdown_that_follows_it(showdown):
    cards = next_cards(showdown)
    assert len({next_card.card for next_card in cards}) == showdown.unseen
    for next_card in cards:
        board = (*showdown.board, next_card.card)
        assert next_card.equity == replace(showdown, board=board).count().equities[0]
        assert next_card.standing == result_for_first(leaders(showdown.hands, board))
        assert next_card.category == best_hand(showdown.hands[0] + board).category


@given(range_showdowns(boards=(3, 4)) | three_players(boards=(3, 4)))
def test_each_next_card_has_the_equity_that_follows_it_for_ranges_too(showdown):
    expected = {}
    for card in set(DECK) - {*showdown.board, *showdown.exposed}:
        with suppress(ShowdownError):  # no matchup is left
            expected[card] = replace(showdown, board=(*showdown.board, card)).count().equities[0]
    assert showdown.outcome().equity_after == expected


@given(known_showdowns(boards=(3, 4)), st.sampled_from(Category))
def test_the_ledger_sorts_every_runout_and_its_examples_belong(showdown, goal):
    showdown = replace(showdown, exposed=showdown.exposed + unseen_cards(showdown)[8:])
    belongs = {}
    for runout, seats in endings(showdown.hands, showdown.board, showdown.exposed):
        hit = best_hand(showdown.hands[0] + showdown.board + runout).category >= goal
        belongs[runout] = hit, result_for_first(seats)
    counts = Counter(belongs.values())
    for ending, line in ledger(showdown, goal).items():
        assert line.runouts == counts[ending]
        assert belongs.get(line.example) == (ending if line.runouts else None)


def unseen_cards(showdown):
    return tuple(next_card.card for next_card in next_cards(showdown))


@pytest.mark.parametrize(("player", "board"), [("KK", "2c 3c 4c"), ("Ks Kh", "")])
def test_a_draw_needs_known_hands_and_a_flop_or_turn(player, board):
    with pytest.raises(ValueError, match="known hands and a flop or turn"):
        next_cards(Showdown.read("As Ah", player, board=board))


def test_the_largest_weighted_count_does_not_overflow():
    outcome = Showdown.read("any:0.999999", "any", board="2c 7d Jh").count()
    assert outcome.matchups == 1176 * 1081
    assert outcome.tallies[0].total == Fraction(999_999, 10**6) * outcome.matchups * 990
    assert outcome.equities == (Fraction(1, 2), Fraction(1, 2))


@pytest.mark.parametrize(
    ("first", "equity"), [(TIGHT, "0.347565627"), ("AhKh", "0.515472690")], ids=["range", "hand"]
)
def test_three_players_on_a_flop_agree_with_ompeval(first, equity):
    equities = Showdown.read(first, WIDE, TIGHT, board="Jh Th 2c").count().equities
    assert (round(equities[0], 9), sum(equities)) == (Fraction(equity), 1)


@pytest.mark.parametrize("hands", ["any", "22+:0.999983, A2+, K2+, Q2+, J2+, T2+, 92+, 82+, 72+"])
def test_three_wide_ranges_that_are_alike_take_a_third_each_without_overflow(hands):
    outcome = Showdown.read(hands, hands, hands, board="Ah Jh 7h 2h").count()
    assert {*outcome.equities, *outcome.equity_after.values()} == {Fraction(1, 3)}
