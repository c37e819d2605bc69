"""What a class costs when it opens one link: a repeated receipt, a first visit, and joining a set.

Times are the CPU time of a real worker, read from Linux.
"""

import asyncio
import re
import sys
import time
from collections.abc import Callable
from random import Random
from statistics import median

from django.core.handlers.wsgi import WSGIHandler

from benchmarks.classroom import Class
from benchmarks.costly import combo
from benchmarks.pupils import Connection, is_refusal
from benchmarks.receipt import add_plain_page, get
from benchmarks.shared import load_site, once, scratch, verdict
from tests.server import Server

PUPILS, ROUNDS, MOST = 30, 9, 0.25
FIRST_PAGES = [
    "/desks/outs/?targets=8",
    "/desks/showdown/?player1=AhKh&player2=QsQd",
    "/lessons/one-card-and-two/?",
    "/practice/two-cards/?seed=1",
]


def worker_ms(server: Server, work: Callable[[], object]) -> float:
    [worker] = server.workers
    clock = ~worker << 3 | 2  # As clock_getcpuclockid gives it, which Python lacks.
    start = time.clock_gettime(clock)
    work()
    return 1000 * (time.clock_gettime(clock) - start)


def wait_until_idle(server: Server) -> None:
    """A worker that has just started is still counting a table."""
    while worker_ms(server, lambda: time.sleep(0.5)) > 5:
        pass


def ask(server: Server, paths: list[str], pupils: int = PUPILS) -> float:
    """Have each pupil ask for all the paths, and give the milliseconds that it cost."""

    async def pupil() -> None:
        connection = Connection(server.port)
        for path in paths:
            status, page = await connection.get(path)
            assert status == 200, path
            assert path.startswith("/static/") or not is_refusal(page), path
        connection.close()

    async def everyone() -> None:
        await asyncio.gather(*(pupil() for _ in range(pupils)))

    return worker_ms(server, lambda: asyncio.run(everyone()))


def files_of(server: Server, path: str) -> list[str]:
    async def page() -> bytes:
        connection = Connection(server.port)
        _, body = await connection.get(path)
        connection.close()
        return body

    return re.findall(r'(?:src|href)="(/static/[^"]+)"', asyncio.run(page()).decode())


def first_visits(server: Server, path: str) -> tuple[float, float]:
    """What a class with empty caches costs for a page and its files, and what one pupil does."""
    files = files_of(server, path)
    # A field that the page ignores makes each of these a new page to the server.
    return ask(server, [f"{path}&class", *files]), ask(server, [f"{path}&one", *files], pupils=1)


def repeated_receipt(server: Server) -> tuple[float, float]:
    """Its cost with the whole server's, and that of the plain form with no server around it."""
    add_plain_page()
    site, receipt = WSGIHandler(), "/desks/outs/result/?unseen=47&targets=9"

    def plain_forms() -> None:
        for n in range(PUPILS):
            get(site, f"/plain/?unseen=47&targets={n}", "gzip")

    ask(server, [receipt], pupils=1)
    rounds = [(ask(server, [receipt] * 10) / 10, once(plain_forms)) for _ in range(ROUNDS)]
    repeated, plain = (median(times) / PUPILS for times in zip(*rounds, strict=True))
    return repeated, plain


def joining(server: Server, topic: str) -> float:
    room = Class(server.url, PUPILS, [f"/practice/{topic}/"] * 5)
    return worker_ms(server, lambda: [room.join(n) for n in range(PUPILS)])


def main() -> int:
    load_site()
    met = []

    def show(name: str, ms: float, peer: str, peer_ms: float, most: float) -> None:
        met.append(ms <= most * peer_ms)
        times = f"{ms:8.2f} ms  {peer:20}{peer_ms:8.2f} ms{ms / peer_ms:6.2f}×"
        print(f"{name:42}{times}  {most:4}× {verdict(met[-1])}", flush=True)

    with Server(scratch()) as server:
        wait_until_idle(server)
        repeated, plain = repeated_receipt(server)
        show("A repeated receipt", repeated, "A plain form", plain, MOST)
        _, one, thirty = (ask(server, [combo(Random(n))], n) for n in (2, 1, PUPILS))
        show(f"{PUPILS} on one tangled combination", thirty, "One pupil", one, 2)
        usual, holds = joining(server, "two-cards"), joining(server, "hold-value")
        show(f"{PUPILS} join five hold-value questions", holds, "Five of two-cards", usual, 4)
        for path in FIRST_PAGES:
            everyone, one = first_visits(server, path)
            show(
                f"{PUPILS} first visit {path.split('?')[0]}", everyone, "One pupil", one, PUPILS / 2
            )
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
