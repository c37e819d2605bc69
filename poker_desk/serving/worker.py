"""What each of the server's processes does before its first request."""

import atexit
import gc
import multiprocessing
import os
import signal
import sys
import threading

from django.conf import settings
from django.template.loader import get_template, render_to_string
from django.urls import get_resolver

from poker_desk.serving.gateway import Gateway


def start() -> Gateway:
    if sys.platform != "win32":
        # Ctrl-C reaches every process, and a worker told to stop twice at once can hang.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    threading.Thread(target=stop_with_parent, daemon=True).start()
    from poker_desk.wsgi import application  # Here, so that only a worker loads the site.

    make_ready()
    # NumPy lets go of Python at every step, and waits this long to get it back from another thread.
    sys.setswitchinterval(0.0005)
    atexit.register(exit_at_once)
    return Gateway(application)


def exit_at_once() -> None:
    """Skip Python's own ending, in which one of granian's threads may wake and print a panic."""
    gc.collect()  # Closes the database, so that SQLite leaves one whole file.
    os._exit(0)


def make_ready() -> None:
    """Load the views, templates and small tables, so that the first class does not wait."""
    from poker_desk.calculator.ask.views import EXAMPLES
    from poker_desk.calculator.registry import DESKS
    from poker_desk.maths.frequencies import category_counts
    from poker_desk.reading.exercise import read_exercise

    get_resolver().check()
    folder = settings.ASSETS / "templates"
    for file in folder.rglob("*.html"):
        get_template(file.relative_to(folder).as_posix())
    for cards in (5, 6, 7):
        category_counts(cards)
    for text in EXAMPLES.values():  # Reading loads the dictionary and the rules.
        read_exercise(text)
    for desk in DESKS.values():
        if desk.page.warms_up:
            render_to_string("calculator/page.html", {"desk": desk()})
    gc.freeze()  # What is loaded stays, so the collector need not pause to look through it.


def stop_with_parent() -> None:
    """Exit when the server is killed, or this worker would keep the port from the next one."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
