"""Two or three players with ranges, counted runout by runout once there is a board."""

from collections.abc import Iterator
from fractions import Fraction
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray
from propcache import cached_property

from poker_desk.maths.cards import DECK, Card
from poker_desk.maths.chance import choose
from poker_desk.maths.multisets import Ints, bits, runouts
from poker_desk.maths.showdown.combos import COMBO_BITS
from poker_desk.maths.showdown.outcome import PlayerTally, ShowdownOutcome, chart, whole_if_can
from poker_desk.maths.showdown.ranges import FULL_WEIGHT, Player, Range, held_bits, live_weights
from poker_desk.maths.showdown.running_sums import BATCH, Order, RunningSums, beaten_pairs
from poker_desk.maths.showdown.street import Street

MOST_STEPS = 70_000_000  # About half a second.
_POT = 6  # In so many parts, a pot divides among one, two or three players.
# [sharers − 1, ties]: turns counts of beaten hands into pots won alone, and shared by two or three.
_BY_SHARERS = {
    2: np.array([[1, 0], [-1, 1]]),
    3: np.array([[1, 0, 0, 0], [-2, 1, 1, 0], [1, -1, -1, 1]]),
}
_DECK_BITS = np.array([bits([card]) for card in DECK])

Wide = NDArray[Any]  # Of 64-bit integers, or of Python's own if a sum could pass those.


class RangeCount:
    """The count for two or three players, of whom any may have a range."""

    def __init__(self, players: tuple[Player, ...], street: Street) -> None:
        self.players, self.street = players, street
        weights = live_weights(players, street.seen)  # [player, combo]
        self.combos = np.flatnonzero(weights.any(axis=0))
        # Only the ratios of a player's weights matter, and small numbers are quicker.
        self.units = np.gcd.reduce(weights, axis=1)
        self.weights = weights[:, self.combos] // self.units[:, None]
        self.held = [np.flatnonzero(row) for row in self.weights]
        self.boards = street.boards(len(players))
        totals = sorted(self.weights.sum(axis=1).tolist())
        # Python's integers are slow, so they take over only where a sum could pass 64 bits.
        self.wide = _type_for(_POT * self.boards * prod(totals))
        self.wide_in_batch = _type_for(max(self.boards, totals[0]) * prod(totals[1:]))

    @cached_property
    def dealt(self) -> Ints:
        return runouts(self.street.to_come, self.street.seen | held_bits(self.players))

    @property
    def steps(self) -> int:
        """Estimate the work, where a step is one card of one combo on one runout."""
        ranges = sum(isinstance(player, Range) for player in self.players)
        each = (50 if ranges == 3 else 6) * (3 if self.wide_in_batch.hasobject else 1)
        return len(self.dealt) * sum(map(len, self.held)) * each

    @cached_property
    def matchups(self) -> int:
        return int(self._opposing(np.sign(self.weights))[0].sum())

    def outcome(self) -> ShowdownOutcome:
        own = [self.weights[seat, held].astype(self.wide) for seat, held in enumerate(self.held)]
        by_combo, by_runout = self._count(own)
        opposing = self._opposing(self.weights)
        dealt_with = [a * b.astype(self.wide) for a, b in zip(own, opposing, strict=True)]
        boards, parts = self.boards, _POT // np.arange(1, len(own) + 1)
        unit = Fraction(prod(self.units.tolist()), FULL_WEIGHT ** len(own))
        total = whole_if_can(unit * boards * int(dealt_with[0].sum()))

        tallies, charts = [], {}
        for seat, (player, shares) in enumerate(zip(self.players, by_combo, strict=True)):
            wins, *ties = (whole_if_can(unit * count) for count in shares.sum(axis=1).tolist())
            splits = {sharers: count for sharers, count in enumerate(ties, start=2) if count}
            tallies.append(PlayerTally(wins, splits, total))
            if isinstance(player, Range):
                combos, played = self.combos[self.held[seat]], _POT * boards * dealt_with[seat]
                charts[seat] = chart(player, combos, parts @ shares, played)
        after = {} if by_runout is None else self._equity_after(parts @ by_runout, dealt_with)
        return ShowdownOutcome(
            tuple(tallies),
            hands=tuple(map(self.street.count_live, self.players)),
            matchups=self.matchups if self.weights.max() > 1 else int(opposing[0].sum()),
            boards=boards,
            charts=charts,
            equity_after=after,
        )

    def _count(self, own: list[Wide]) -> tuple[list[Wide], Wide | None]:
        """Weigh the pots: [player][sharers − 1, combo], and the first player's by runout."""
        by_sharers = _BY_SHARERS[len(own)]
        by_combo = [np.zeros((by_sharers.shape[1], len(row)), self.wide) for row in own]
        by_runout, first = [], own[0].astype(self.wide_in_batch)
        strengths = self.street.strengths(self.combos, self.dealt)
        for batch in np.array_split(strengths, 1 + strengths.size // BATCH):
            for seat, beaten in enumerate(self._beaten(self.weights, batch)):
                by_combo[seat] += beaten.sum(axis=2, dtype=self.wide_in_batch) * own[seat]
                if not seat:
                    by_runout.append(first @ beaten.astype(self.wide_in_batch))
        taken = np.hstack(by_runout).astype(self.wide)
        return [by_sharers @ each for each in by_combo], by_sharers @ taken

    def _beaten(self, weights: Ints, strengths: Ints) -> Iterator[Ints]:
        """Give each player's [ties, combo, runout]: the weight of the opposing hands that it beats.

        With two opponents `ties` has four entries, as a tie with each is left out or taken in.
        """
        order = Order(self.combos, strengths)
        players = [RunningSums(order, row) for row in weights]
        for player in players:
            others = [other for other in players if other is not player]
            if len(others) == 1:
                yield others[0].beaten_by(player)
            else:
                yield np.concatenate(beaten_pairs(player, *others))

    def _opposing(self, weights: Ints) -> list[Ints]:
        """[player][combo]: the weight of all the opposing hands that can be dealt with it."""
        all_level = np.ones((1, len(self.combos)), np.int16)
        return [beaten[-1, :, 0] for beaten in self._beaten(weights, all_level)]

    def _equity_after(self, taken: Wide, dealt_with: list[Wide]) -> dict[Card, Fraction]:
        """Turn the first player's taken[runout] into their equity after each next card."""
        holds = self.dealt[:, None] & _DECK_BITS != 0  # [runout, card]
        held = COMBO_BITS[self.combos[np.concatenate(self.held)], None] & _DECK_BITS != 0
        # A card can come in every matchup but those in which someone holds it.
        matchups = (dealt_with[0].sum() - np.concatenate(dealt_with) @ held) * holds.any(axis=0)
        unseen = 52 - self.street.seen.bit_count() - 2 * len(self.players)
        pots = _POT * choose(unseen - 1, self.street.to_come - 1)
        rows = zip(DECK, (taken @ holds).tolist(), matchups.tolist(), strict=True)
        return {card: Fraction(part, pots * weight) for card, part, weight in rows if weight}


def _type_for(largest: int) -> np.dtype[Any]:
    return np.dtype(np.int64 if largest < 2**63 else object)
