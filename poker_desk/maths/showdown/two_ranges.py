"""Two players with no board, counted from the wins of each combo against each other combo."""

import numpy as np

from poker_desk.maths.showdown.after_flop import RangeCount, Wide
from poker_desk.maths.showdown.matchups import count_wins, work
from poker_desk.maths.showdown.table import NO_BOARD

# In comparisons of two strengths: about half a second.
MOST_WORK = 1_300_000_000


class BeforeFlop(RangeCount):
    """There are too many runouts to take one by one. A known hand is a range of one combo."""

    @property
    def effort(self) -> float:
        """What share of the limit on work this takes. The table takes none."""
        return self._work() / MOST_WORK if self.street.gone else 0

    def _work(self) -> int:
        first, second = (self.combos[held] for held in self.held)
        return work(first, second, self.street)

    def _count(self, own: list[Wide]) -> tuple[list[Wide], None]:
        first, second = (self.combos[held] for held in self.held)
        # Until the table is ready, count what is quick and wait for the table only for the rest.
        if not self.street.seen and (NO_BOARD.ready or self._work() > MOST_WORK):
            table = NO_BOARD.wins()
            won, lost = table[first].take(second, axis=1), table[second].take(first, axis=1).T
        else:
            won, lost = count_wins(first, second, self.street)

        weights = [row[held] for row, held in zip(self.weights, self.held, strict=True)]
        by_combo = []
        for seat, sides in enumerate([(won, lost), (lost.T, won.T)]):
            wins, losses = (np.einsum("ij,j->i", side, weights[1 - seat]) for side in sides)
            ties = self.boards * self._opposing(self.weights)[seat].astype(np.int64) - wins - losses
            by_combo.append(np.array([wins, ties]) * own[seat])
        return by_combo, None
