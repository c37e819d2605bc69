"""Counts the showdown's no-board table as a worker starts. That takes a second or two."""

import os
import threading
from functools import cache

from poker_desk.maths.multisets import Ints
from poker_desk.maths.showdown.table import NO_BOARD, NoBoardTable, count_table


def prepare(table: NoBoardTable = NO_BOARD) -> threading.Thread:
    """Fill the table in the background. A question that needs it meanwhile waits."""
    counted = cache(count_table)
    # A lock for each process, since a fork inherits a held one without the thread to release it.
    locks: dict[int, threading.Lock] = {}

    def source() -> Ints:
        with locks.setdefault(os.getpid(), threading.Lock()):
            return counted()

    table.source = source
    thread = threading.Thread(target=table.wins, name="no-board table", daemon=True)
    thread.start()
    return thread
