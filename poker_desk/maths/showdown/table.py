"""Every combo against every other with no board, counted once and then kept."""

from collections.abc import Callable

import numpy as np

from poker_desk.maths.multisets import Ints
from poker_desk.maths.showdown.combos import COMBOS
from poker_desk.maths.showdown.matchups import count_wins
from poker_desk.maths.showdown.street import Street


def count_table() -> Ints:
    """[combo, combo]: the boards on which the first wins. It takes a second or two."""
    every = np.arange(len(COMBOS))
    return count_wins(every, every, Street((), ()))[0]


class NoBoardTable:
    """Keeps the table in memory. A server may give it a `source` that threads can share."""

    def __init__(self) -> None:
        self.source: Callable[[], Ints] = count_table
        self._wins: Ints | None = None

    @property
    def ready(self) -> bool:
        return self._wins is not None

    def wins(self) -> Ints:
        if self._wins is None:
            self._wins = self.source()
        return self._wins


NO_BOARD = NoBoardTable()
