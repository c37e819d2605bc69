"""A bounded queue of work, with one thread to do it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import monotonic, thread_time
from typing import Any, TypeVar

SHORT_QUEUE = 4  # So few are never turned away, however slow the work or the machine.
LONGEST_QUEUE = 1000
OVERDUE = 1.5  # Work is given up once it has waited this many times its patience.
PACE_MEMORY = 50  # About how many turns the pace is averaged over.
COSTLY_SECONDS = 0.1
LONGEST_WAIT_RATIO = 6  # A costly reply waits at most this many times as long as it took.

T = TypeVar("T")


class BusyError(Exception):
    """The work would have had to wait too long, so it was not done."""


class Lane:
    last_turn: asyncio.Future[Any]

    def __init__(self, patience: float) -> None:
        self.patience = patience  # The seconds that its requests can usually wait.
        self.thread = ThreadPoolExecutor(1)  # More threads only slow NumPy down.
        self.waiting = 0
        self.pace = 0.005  # The seconds that a turn has lately taken.

    async def run(self, work: Callable[[], T], patience: float) -> T:
        """Do the work in turn, if that comes within about `patience` seconds.

        Cancelling this drops the work, unless it has begun.
        """
        if self.waiting >= max(SHORT_QUEUE, min(patience / self.pace, LONGEST_QUEUE)):
            raise BusyError
        job = self.thread.submit(self.take_turn, work, monotonic() + OVERDUE * patience)
        self.last_turn = turn = asyncio.wrap_future(job)
        self.waiting += 1
        try:
            result, seconds = await turn
        finally:
            self.waiting -= 1
        if seconds > COSTLY_SECONDS:
            await self.let_others_pass(LONGEST_WAIT_RATIO * seconds)
        return result

    def take_turn(self, work: Callable[[], T], overdue: float) -> tuple[T, float]:
        """Give the work's result, and the processor time that it took."""
        start, used = monotonic(), thread_time()
        if start > overdue and self.waiting > SHORT_QUEUE:
            raise BusyError
        result = work()
        self.pace += (monotonic() - start - self.pace) / PACE_MEMORY
        return result, thread_time() - used

    async def let_others_pass(self, seconds: float) -> None:
        """Wait for the queue to clear, so that one who keeps asking cannot take all the time."""
        deadline = monotonic() + seconds
        while not self.last_turn.done() and monotonic() < deadline:
            await asyncio.wait([self.last_turn], timeout=deadline - monotonic())
