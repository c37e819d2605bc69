"""The showdown engine, uncached, against the fastest loops we could write over phevaluator.

Each loop calls phevaluator's C entry point from `map` or `starmap`, so no Python runs for a single
runout. Both sides start from cards already read, and must give the same counts.
"""

import sys
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from itertools import combinations, repeat, starmap
from operator import lt
from statistics import median
from time import process_time

import numpy as np
from phevaluator._pheval import evaluate_7cards

from benchmarks.shared import once, verdict
from poker_desk.maths import Card, Range, Showdown, read_cards
from poker_desk.maths.cards import DECK, SUITS
from poker_desk.maths.showdown.table import NO_BOARD

TIGHT = "77+,A9s+,KTs+,QTs+,AJo+,KQo"
WIDE = "66+,A4s+,K8s+,Q9s+,J9s+,T9s,A9o+,KTo+,QTo+,JTo"
ALMOST_ANY = "22+,A2+,K2+,Q2+,J2+,T2+,92+,82+,72+,62+,52+,42+,32s:0.5"
FLOP = "Jh Th 2c"
ROUNDS = 5

# Name, players, board, and how many times faster than the loop the engine must be.
RACES = [
    ("AhKh v QsQd, no board", ["AhKh", "QsQd"], "", 300),
    ("Three known hands, no board", ["AhKh", "QsQd", "JcTc"], "", 300),
    ("AhKh v QsQd, flop", ["AhKh", "QsQd"], FLOP, 1),
    ("AhKh v wide, flop", ["AhKh", WIDE], FLOP, 8),
    ("tight v wide, flop", [TIGHT, WIDE], FLOP, 5),
]
# Name, players, board, exposed cards, and the most milliseconds allowed.
LIMITS = [
    ("any v any, flop", ["any", "any"], FLOP, "", 250),
    ("any v almost any, one-suit flop", ["any", ALMOST_ANY], "Jh Th 2h", "", 250),
    ("any v almost any, three-suit flop", ["any", ALMOST_ANY], "Jh Ts 2c", "", 250),
    ("any v almost any, turn", ["any", ALMOST_ANY], "Jh Th 2c 5c", "", 250),
    ("AhKh v any v any, flop", ["AhKh", "any", "any"], FLOP, "", 250),
    ("any v any v any, turn", ["any"] * 3, "Jh Th 2c 5c", "", 250),
    ("30% v 30% v 30%, flop", ["30%"] * 3, FLOP, "", 750),
    ("tight v wide, no board", [TIGHT, WIDE], "", "", 20),
    ("any v almost any, no board", ["any", ALMOST_ANY], "", "", 20),
    ("AhKh v any, no board, 1 exposed", ["AhKh", "any"], "", "2c", 150),
    ("QQ+ v any, no board, 6 exposed", ["QQ+", "any"], "", "2c 3d 9h 7s 5h Jc", 250),
]
# Name, players, OMPEval's equity for the first of them, its time on one thread in loops, and how
# many times faster the engine must be. A loop scores one hand on all 1,712,304 boards.
THREE_WAY = [
    ("tight v wide v tight, flop", [TIGHT, WIDE, TIGHT], "0.347565627", 6.4, 5),
    ("AhKh v tight v wide, flop", ["AhKh", TIGHT, WIDE], "0.515472690", 0.083, 2),
]


def numbers(cards: tuple[Card, ...] | list[Card]) -> list[int]:
    return [4 * (card.rank - 2) + SUITS.index(card.suit) for card in cards]


def known_loop(showdown: Showdown) -> Callable[[], list[int]]:
    """A loop that counts each player's outright wins."""
    hands = [numbers(hand + showdown.board) for hand in showdown.hands]
    deck = sorted(set(numbers(DECK)).difference(*hands))
    to_come = 5 - len(showdown.board)

    def loop() -> list[int]:
        places = [
            list(starmap(partial(evaluate_7cards, *hand), combinations(deck, to_come)))
            for hand in hands
        ]
        if len(places) == 2:
            return [sum(map(lt, *places)), sum(map(lt, *reversed(places)))]
        table = np.array(places, np.int16)
        best = table == table.min(axis=0)
        return np.count_nonzero(best & (best.sum(axis=0) == 1), axis=1).tolist()

    return loop


def range_loop(showdown: Showdown) -> Callable[[], list[int]]:
    """A loop that scores each combo once on each runout, and leaves the comparing to NumPy."""
    board = numbers(showdown.board)
    ranges = [
        [numbers(combo) for combo in Range.of(player).weights if not {*combo} & {*showdown.board}]
        for player in showdown.players
    ]
    turns, rivers = np.array(list(combinations(set(numbers(DECK)) - set(board), 2))).T

    def places(combos: list[list[int]]) -> np.ndarray:
        table = np.full((len(combos), len(turns)), np.nan, np.float32)
        for row, (a, b) in zip(table, combos, strict=True):
            free = (turns != a) & (turns != b) & (rivers != a) & (rivers != b)
            held = map(repeat, (a, b, *board))
            scores = map(evaluate_7cards, *held, turns[free].tolist(), rivers[free].tolist())
            row[free] = np.fromiter(scores, np.int16)
        return table

    def loop() -> list[int]:
        first, second = map(places, ranges)
        cards = np.array(ranges[1]).T
        wins = losses = 0
        for row, (a, b) in zip(first, ranges[0], strict=True):
            opposing = second[((cards != a) & (cards != b)).all(axis=0)]
            wins += np.count_nonzero(row < opposing)
            losses += np.count_nonzero(row > opposing)
        return [wins, losses]

    return loop


def milliseconds(work: Callable[[], object]) -> float:
    """The CPU time of one call, repeated for long enough to read the clock well."""
    start, calls = process_time(), 0
    while (spent := process_time() - start) < 0.05:
        work()
        calls += 1
    return 1000 * spent / calls


def race(name: str, players: list[str], board: str, target: int) -> bool:
    showdown = Showdown.read(*players, board=board)
    loop = known_loop(showdown) if showdown.known else range_loop(showdown)
    if loop() != [tally.wins for tally in showdown.count().tallies]:
        sys.exit(f"{name}: the engine and the loop disagree.")
    rounds = [(milliseconds(showdown.count), milliseconds(loop)) for _ in range(ROUNDS)]
    ours, theirs = map(median, zip(*rounds, strict=True))
    return report(name, ours, theirs, target)


def report(name: str, ours: float, theirs: float, target: int) -> bool:
    met = theirs / ours >= target
    print(f"{name:36}{ours:10.2f}{theirs:10.2f}{theirs / ours:8.1f}×{target:>7}×  {verdict(met)}")
    return met


def one_hand_loop() -> None:
    hand, other = (numbers(read_cards(cards)) for cards in ("AhKh", "QsQd"))
    deck = sorted(set(numbers(DECK)).difference(hand, other))
    list(starmap(partial(evaluate_7cards, *hand), combinations(deck, 5)))


def three_way(name: str, players: list[str], equity: str, loops: float, target: int) -> bool:
    showdown = Showdown.read(*players, board=FLOP)
    if round(showdown.count().equities[0], 9) != Fraction(equity):
        sys.exit(f"{name}: the engine and OMPEval disagree.")
    rounds = [(milliseconds(showdown.count), milliseconds(one_hand_loop)) for _ in range(ROUNDS)]
    ours, loop = map(median, zip(*rounds, strict=True))
    return report(name, ours, loops * loop, target)


def limit(name: str, players: list[str], board: str, exposed: str, most: int) -> bool:
    showdown = Showdown.read(*players, board=board, exposed=exposed)
    ours = median(milliseconds(showdown.count) for _ in range(ROUNDS))
    print(f"{name:36}{ours:10.2f}{'':19}{most:>5} ms  {verdict(ours < most)}")
    return ours < most


def main() -> None:
    print(f"{'Work':36}{'Engine ms':>10}{'Loop ms':>10}{'Faster':>9}{'Target':>8}")
    met = [race(*row) for row in RACES]
    print("Against OMPEval, whose time is scaled by a loop in this run")
    met += [three_way(*row) for row in THREE_WAY]
    print(f"{'Building the no-board table':36}{once(NO_BOARD.wins):10.2f}")
    met += [limit(*row) for row in LIMITS]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
