"""How many draws end on each line: for the holds of one deal, and for the best hold of all."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import lcm

import numpy as np
from numpy.typing import NDArray

from poker_desk.maths.cards import RANKS, SUITS, Card
from poker_desk.maths.chance import choose
from poker_desk.maths.multisets import CARD_OF, Ints, bits, rank_keys, suits_of
from poker_desk.maths.video_poker.games import GAMES, Game
from poker_desk.maths.video_poker.patterns import HOLDS, KEEP_ALL, all_patterns, kept_places

DRAWS = [choose(47, 5 - hold.bit_count()) for hold in HOLDS]
# Every deal is given this many equal shares, which any hold's draws divide among them.
SHARES = lcm(*DRAWS)
# Of two holds with one value, the later in this list is taken: more cards, then higher cards.
PREFERENCE = sorted(HOLDS, key=lambda hold: (hold.bit_count(), hold))

_SHARES_PER_DRAW = SHARES // np.array(DRAWS)
_BLOCK = 2048  # Deals valued together: few enough to stay in the processor's cache.


@dataclass(frozen=True)
class _Lines:
    """All that a game's rules settle before its pays are known."""

    of_deal: NDArray[np.int8]  # [deal] its line, as a place in game.lines
    containing: Ints  # [part, line] hands on the line that contain some one set with that pattern


@lru_cache(maxsize=len(GAMES))
def _lines(game: Game) -> _Lines:
    patterns = all_patterns()
    of_deal = _line_of_each_deal(game)
    # Count each pair of a hand and a part of it, then divide among the sets with that pattern.
    pairs = np.zeros((len(patterns.parts), len(game.lines)), np.int64)
    for parts in patterns.held:
        cells = parts.astype(np.int64) * len(game.lines) + of_deal
        np.add.at(pairs.reshape(-1), cells, patterns.deal_weights)
    return _Lines(of_deal, pairs // patterns.part_weights[:, None])


def _line_of_each_deal(game: Game) -> NDArray[np.int8]:
    """[deal]: its line. Only ranks and a flush matter, so one deal of each kind is judged."""
    patterns = all_patterns()
    wild = bits(Card(rank, suit) for rank in RANKS if game.is_wild(rank) for suit in SUITS)
    flush = np.count_nonzero(suits_of(patterns.deals & ~wild), axis=0) == 1
    kinds = rank_keys(patterns.deals) * 2 + flush
    _, examples, kind_of_deal = np.unique(kinds, return_index=True, return_inverse=True)
    place = {line: number for number, line in enumerate(game.lines)}
    judged = [
        place[game.line_of([card for bit, card in CARD_OF.items() if bit & deal])]
        for deal in patterns.deals[examples].tolist()
    ]
    return np.array(judged, np.int8)[kind_of_deal]


def _leave_out_discards(totals: Ints) -> None:
    """Turn totals [hold, …] over hands that contain a hold into totals over its possible draws.

    Inclusion–exclusion, a card at a time: take away the hands that also contain that card.
    """
    for place in range(5):
        halves = totals.reshape(2**place, 2, -1)  # [earlier cards, thrown or kept, the rest]
        halves[:, 0] -= halves[:, 1]


def count_deals(game: Game) -> list[int]:
    """The five-card hands on each line: those that contain the part with no cards."""
    return [int(hands) for hands in _lines(game).containing[0]]


def count_draws(game: Game, deal: Sequence[Card]) -> list[list[int]]:
    """For each hold of one deal, the draws that end on each line."""
    kept = [bits(deal[place] for place in kept_places(hold)) for hold in range(KEEP_ALL)]
    draws = np.zeros((len(HOLDS), len(game.lines)), np.int64)  # [hold, line]
    draws[:KEEP_ALL] = _lines(game).containing[all_patterns().find_parts(np.array(kept))]
    draws[KEEP_ALL, game.lines.index(game.line_of(deal))] = 1
    _leave_out_discards(draws)
    return [[int(ways) for ways in row] for row in draws]


@lru_cache(maxsize=256)
def count_best_play(game: Game, pays: tuple[int, ...]) -> tuple[int, ...]:
    """The shares of all deals that end on each line, when every deal gets its best hold."""
    patterns, lines = all_patterns(), _lines(game)
    best = _best_holds(lines, np.array(pays, np.int64))
    # The same inclusion–exclusion, gathered up: how often each part, or whole deal, is counted.
    part_counted = np.zeros(len(patterns.parts), np.int64)
    shares = np.zeros(len(game.lines), np.int64)
    for hold in HOLDS:
        deals = np.flatnonzero(best == hold)
        weights = patterns.deal_weights[deals] * _SHARES_PER_DRAW[hold]
        signed = (weights, -weights)
        for larger in (other for other in HOLDS if other & hold == hold):
            times = signed[(larger - hold).bit_count() % 2]
            if larger == KEEP_ALL:
                np.add.at(shares, lines.of_deal[deals], times)
            else:
                np.add.at(part_counted, patterns.held[larger].take(deals), times)
    return tuple(int(count) for count in shares + part_counted @ lines.containing)


def _best_holds(lines: _Lines, pays: Ints) -> NDArray[np.int8]:
    held = all_patterns().held
    paid_by_part = lines.containing @ pays
    # A hold's merit is its value in shares, with its preference in the five bits below.
    scale = _SHARES_PER_DRAW[:, None] * len(HOLDS)
    preference = np.argsort(PREFERENCE)[:, None]
    merits = []
    for start in range(0, held.shape[1], _BLOCK):
        block = slice(start, start + _BLOCK)
        paid = np.empty((len(HOLDS), len(lines.of_deal[block])), np.int64)  # [hold, deal]
        paid_by_part.take(held[:, block], out=paid[:KEEP_ALL], mode="wrap")  # "raise" would copy.
        paid[KEEP_ALL] = pays[lines.of_deal[block]]
        _leave_out_discards(paid)
        paid *= scale
        paid += preference
        merits.append(paid.max(axis=0))
    preferred: Ints = np.concatenate(merits) % len(HOLDS)
    return np.array(PREFERENCE, np.int8)[preferred]
