"""The `poker-desk` command."""

import argparse
import os
import sys
from pathlib import Path

import django
from django.conf import settings
from django.db import connection
from django.urls import get_resolver

from poker_desk.courses import VERSION, site_name
from poker_desk.serving import backup, server
from poker_desk.serving.environment import BadVariableError


def main(arguments: list[str] | None = None) -> None:
    options = parser().parse_args(arguments)
    # The workers may be new processes, which learn their settings from the environment.
    os.environ["DJANGO_SETTINGS_MODULE"] = "poker_desk.settings"
    os.environ["POKER_DESK_DEBUG"] = "0"
    os.environ["POKER_DESK_LAN"] = "1" if options.lan else "0"
    if options.school:
        os.environ["POKER_DESK_SCHOOL"] = "1"
    # Each worker has a core to itself, so NumPy needs no threads of its own.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Or on Linux each of a worker's threads keeps the memory of its own largest job.
    os.environ.setdefault("MALLOC_ARENA_MAX", "1")
    try:
        django.setup()
        if not options.command:
            serve(options)
        elif connection.vendor != "sqlite":
            sys.exit("The class sets are in PostgreSQL. Use pg_dump and pg_restore.")
        elif options.command == "backup":
            print(backup.back_up(settings.DATA, options.file))
        else:
            print(backup.restore(options.file, settings.DATA))
    except (backup.BackupError, BadVariableError, server.PortError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        print(f"\n{site_name()} has stopped.")


def serve(options: argparse.Namespace) -> None:
    from poker_desk.serving import upkeep  # Its models load only once Django is set up.

    host = "0.0.0.0" if options.lan else "127.0.0.1"
    port = server.free_port(host, options.port)
    os.environ["POKER_DESK_SECRET_KEY"] = settings.SECRET_KEY = str(settings.SECRET_KEY)
    get_resolver().check()  # A broken install fails once here, not again and again in workers.
    upkeep.start_upkeep()
    from_terminal = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
    server.run(host, port, options.workers, browser=from_terminal and not options.no_browser)


def parser() -> argparse.ArgumentParser:
    command = argparse.ArgumentParser(
        prog="poker-desk",
        description="Serve Poker Desk: exact card probabilities, with the working shown.",
        epilog="POKER_DESK_DATA moves the data folder, POKER_DESK_URL is the public address "
        "behind a proxy, POKER_DESK_CONTACT receives reports of problems, and DATABASE_URL "
        "selects PostgreSQL.",
    )
    command.add_argument(
        "--port",
        type=lambda text: whole_number(text, 0, 65535),
        default=8000,
        help="the port to serve on, or 0 for any free one (default: 8000)",
    )
    command.add_argument(
        "--lan", action="store_true", help="let other devices on this network use the site"
    )
    command.add_argument(
        "--school", action="store_true", help="call the site Chance Desk, and list no poker"
    )
    command.add_argument(
        "--workers",
        type=lambda text: whole_number(text, 1, 256),
        default=server.default_workers(),
        help="how many processes answer requests (default: one for each core)",
    )
    command.add_argument("--no-browser", action="store_true", help="do not open a browser")
    command.add_argument("--version", action="version", version=f"poker-desk {VERSION}")
    others = command.add_subparsers(dest="command", title="instead of serving")
    for name, effect in {
        "backup": "copy the class sets and the secret key to FILE, even while serving",
        "restore": "put back the backup in FILE, and keep what it replaces",
    }.items():
        other = others.add_parser(name, help=effect, description=effect)
        other.add_argument("file", metavar="FILE", type=lambda t: Path(t).expanduser().absolute())
    return command


def whole_number(text: str, least: int, most: int) -> int:
    if not text.isdecimal() or not least <= int(text) <= most:
        raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most}")
    return int(text)
