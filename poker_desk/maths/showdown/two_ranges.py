"""Sums the wins of each combo against each other combo into the outcome for two ranges."""

from fractions import Fraction

import numpy as np

from poker_desk.maths.multisets import Ints
from poker_desk.maths.showdown.combos import COMBO_BITS, COMBO_CARDS, COMBOS, COMBOS_OF_CARD
from poker_desk.maths.showdown.matchups import count_wins, work
from poker_desk.maths.showdown.outcome import PlayerTally, ShowdownOutcome, chart, whole_if_can
from poker_desk.maths.showdown.ranges import FULL_WEIGHT, Player, Range, weights_of
from poker_desk.maths.showdown.street import Street
from poker_desk.maths.showdown.table import NO_BOARD

# In comparisons of two strengths: about half a second.
MOST_WORK = 1_300_000_000


class TwoRanges:
    """Two players, of whom one may have a known hand: a range of one combo."""

    def __init__(self, players: tuple[Player, ...], street: Street) -> None:
        self.players, self.street = players, street
        named = np.array([weights_of(player) for player in players])
        self.weights = named * (COMBO_BITS & street.seen == 0)  # [player, combo]
        self.first, self.second = map(np.flatnonzero, self.weights)

    @property
    def effort(self) -> float:
        """What share of the limit on work this takes with no board. The table takes none."""
        return self._work() / MOST_WORK if self.street.gone else 0

    def outcome(self) -> ShowdownOutcome:
        boards, live = self.street.boards(), np.sign(self.weights)
        wins, losses = self._wins_and_losses()  # each [player, combo]
        totals = boards * np.array([_opposing(self.weights[1]), _opposing(self.weights[0])])
        tallies, charts = [], {}
        for seat, held in enumerate((self.first, self.second)):
            # With both players' weights a sum can pass 64 bits, so Python finishes it.
            weights = self.weights[seat, held].astype(object)
            won, lost, played = (weights * each[seat, held] for each in (wins, losses, totals))
            tied = played - won - lost
            alone, shared, total = (
                whole_if_can(Fraction(each.sum(), FULL_WEIGHT**2)) for each in (won, tied, played)
            )
            tallies.append(PlayerTally(alone, {2: shared} if shared else {}, total))
            if isinstance(player := self.players[seat], Range):
                charts[seat] = chart(player, held, 2 * won + tied, 2 * played)
        hands, matchups = (len(self.first), len(self.second)), int(live[0] @ _opposing(live[1]))
        return ShowdownOutcome(tuple(tallies), hands, matchups, boards, charts)

    def _work(self) -> int:
        return work(self.first, self.second, self.street)

    def _wins_and_losses(self) -> tuple[Ints, Ints]:
        """Each combo's runouts, summed by weight over the opposing combos."""
        first, second = self.first, self.second
        wins, losses = np.zeros((2, 2, len(COMBOS)), np.int64)
        # Until the table is ready, count what is quick and wait for the table only for the rest.
        if not self.street.seen and (NO_BOARD.ready or self._work() > MOST_WORK):
            first = second = np.arange(len(COMBOS))
            won, lost = NO_BOARD.wins(), NO_BOARD.wins().T
        else:
            won, lost = count_wins(first, second, self.street)

        weights1, weights2 = self.weights[0, first], self.weights[1, second]
        wins[0, first] = np.einsum("ij,j->i", won, weights2)
        wins[1, second] = np.einsum("ij,i->j", lost, weights1)
        losses[0, first] = np.einsum("ij,j->i", lost, weights2)
        losses[1, second] = np.einsum("ij,i->j", won, weights1)
        return wins, losses


def _opposing(weights: Ints) -> Ints:
    """[combo]: the total of weights[other combo] over those that share no card with it."""
    with_card = weights[COMBOS_OF_CARD].sum(axis=1)
    # Taking away those with either card takes the combo itself away twice.
    apart: Ints = weights.sum() - with_card[COMBO_CARDS].sum(axis=0) + weights
    return apart
