"""Video poker's set-up, new pay tables and memory, in a process that holds the whole site."""

import random
import resource
import sys
from collections import Counter
from itertools import combinations, starmap
from statistics import median

from django.test import Client

from benchmarks.shared import load_site, once
from poker_desk.calculator.registry import DESKS
from poker_desk.maths.video_poker.games import GAMES
from poker_desk.maths.video_poker.patterns import all_patterns
from poker_desk.maths.video_poker.pay_tables import PayTable
from poker_desk.serving import no_board

TABLES_PER_GAME = 9


def visit(client: Client, *paths: str) -> None:
    for path in paths:
        status = client.get(path).status_code
        if status != 200:
            sys.exit(f"{path} answered {status}.")


def new_table(game: str, shuffler: random.Random) -> float:
    pays = {line: pay + shuffler.randrange(4) for line, pay in GAMES[game].pays.items()}
    return once(PayTable(game, **pays).best_play)


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def classify_every_hand() -> None:
    from phevaluator._pheval import evaluate_5cards  # Its C entry point, the fastest way in.

    Counter(starmap(evaluate_5cards, combinations(range(52), 5)))


def main() -> int:
    client = load_site()
    # A new worker builds this table too, so its peak counts.
    no_board.prepare().join()
    visit(client, "/", "/desks/", "/lessons/")
    visit(client, *(f"/desks/{slug}/" for slug in DESKS if slug != "video-poker"))
    early_set_ups = all_patterns.cache_info().currsize

    set_ups = [once(PayTable(game).no_draw) for game in GAMES]
    shuffler = random.Random(1)
    tables = [median(new_table(game, shuffler) for _ in range(TABLES_PER_GAME)) for game in GAMES]
    visit(client, *(f"/desks/video-poker/?game={game}&cards=AsKsQs7d2c" for game in GAMES))
    memory = peak_megabytes()
    peer = once(classify_every_hand)

    times = [
        ("Set-up, first game", set_ups[0], 1500),
        ("Set-up, all five games", sum(set_ups), 1500),
        ("New pay table, slowest game's median", max(tables), 50),
    ]
    print(f"{'':42}{'CPU ms':>8}{'Target':>8}{'× peer':>8}")
    print(f"{'phevaluator, all 2,598,960 hands':42}{peer:8.0f}{'':8}{1:8.2f}")
    for name, taken, target in times:
        print(f"{name:42}{taken:8.0f}{target:8}{taken / peer:8.2f}")
    print(f"{'Peak MB, every desk and game loaded':42}{memory:8.0f}{300:8}")
    print(f"{'Set-ups caused by other pages':42}{early_set_ups:8}{0:8}")
    slow = any(taken >= target for _, taken, target in times)
    return int(slow or memory >= 300 or early_set_ups > 0)


if __name__ == "__main__":
    sys.exit(main())
