import os
import signal
import socket
import subprocess
import sys
import time
from types import SimpleNamespace
from unittest.mock import Mock
from urllib.request import urlopen

import pytest
from granian.server.common import AbstractWorker

from poker_desk import cli
from poker_desk.courses import VERSION
from poker_desk.serving import server, upkeep
from tests.server import Server, environment, run

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.sweep
@posix
def test_it_serves_once_it_says_so_keeps_its_port_and_stops_on_ctrl_c(tmp_path):
    with Server(tmp_path / "new" / "folder", workers=2) as site:
        with urlopen(f"{site.url}/healthz") as response:
            assert response.read() == b"ok\n"

        second = run(tmp_path, "--port", site.port)
        assert second.returncode == 1
        assert f"Port {site.port} is already in use" in second.stderr
        assert "Traceback" not in second.stderr

        assert site.press_ctrl_c() == 0
        assert site.output.endswith("Press Ctrl-C to stop.\n\nPoker Desk has stopped.\n")
        assert not server.is_answering(site.port)
    assert (tmp_path / "new" / "folder" / "secret-key").is_file()


@pytest.mark.sweep
@posix
def test_workers_do_not_outlive_a_killed_server(tmp_path):
    with Server(tmp_path) as site:
        site.process.kill()
        wait_until(lambda: not server.is_answering(site.port))


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")
@pytest.mark.sweep
def test_a_worker_is_replaced_however_quickly_it_dies(tmp_path):
    with Server(tmp_path) as site:
        dead = set()
        for _ in range(3):
            wait_until(lambda: set(site.workers) - dead)
            [worker] = set(site.workers) - dead
            os.kill(worker, signal.SIGKILL)
            dead.add(worker)
        wait_until(lambda: site.output.count("Unexpected exit") == 3)
        wait_until(lambda: server.is_answering(site.port))


@pytest.mark.parametrize("ctrl_c", [True, False])
def test_a_worker_that_stops_first_is_no_crash_after_ctrl_c(monkeypatch, ctrl_c):
    """On Windows the command cannot see Ctrl-C until the worker's own stopping wakes it."""
    granian = server.granian("127.0.0.1", 0, 1)
    granian.respawn_failed_workers = False  # As when it has given up on a worker.

    def start(*_):
        worker = SimpleNamespace(inner=Mock(), interrupt_by_parent=False, idx=0, parent=granian)
        AbstractWorker._watcher(worker)
        if ctrl_c:
            granian.signal_handler_interrupt()

    monkeypatch.setattr(granian, "startup", start)
    monkeypatch.setattr(granian, "_stop_ipc", Mock())
    monkeypatch.setattr(granian, "_drop_shared_socket", Mock())
    assert server.serve_until_interrupted(granian) == ctrl_c


def test_on_windows_a_test_s_server_is_ended_with_its_workers(monkeypatch, tmp_path):
    site, run_command = Server(tmp_path), Mock()
    site.process = Mock(pid=123, poll=lambda: None)
    site.log = Mock(unlink=Mock(side_effect=[PermissionError, None]))
    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "run", run_command)
        patch.setattr(sys, "platform", "win32")
        site.__exit__()
    assert run_command.call_args.args[0] == ["taskkill", "/F", "/T", "/PID", "123"]
    assert site.log.unlink.call_count == 2


def test_runserver_works_on_a_new_machine(tmp_path, settings):
    port = server.free_port("127.0.0.1", 0)
    command = [sys.executable, settings.ASSETS / "manage.py", "runserver", "--noreload", str(port)]
    with subprocess.Popen(command, env=environment(tmp_path / "data")) as process:
        try:
            wait_until(lambda: server.is_answering(port))
            with urlopen(f"http://127.0.0.1:{port}/static/css/base.css") as response:
                assert response.headers["Content-Security-Policy"]
        finally:
            process.terminate()


def test_a_malformed_variable_is_refused_in_one_line(tmp_path):
    result = run(tmp_path, POKER_DESK_URL="cards.school.example")
    assert result.returncode == 1
    assert result.stderr.startswith("POKER_DESK_URL must be an address")
    assert result.stderr.count("\n") == 1


def test_it_tells_its_version(capsys):
    with pytest.raises(SystemExit):
        cli.main(["--version"])
    assert capsys.readouterr().out == f"poker-desk {VERSION}\n"


@pytest.mark.parametrize("flag", ["--port=x", "--port=-1", "--port=65536", "--workers=0"])
def test_a_bad_number_is_refused_with_its_range(flag, capsys):
    with pytest.raises(SystemExit):
        cli.main([flag])
    assert "must be a whole number from" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("flags", "terminal", "host", "opens"),
    [
        ([], True, "127.0.0.1", True),
        ([], False, "127.0.0.1", False),
        (["--no-browser"], True, "127.0.0.1", False),
        (["--lan"], True, "0.0.0.0", True),
    ],
)
def test_flags_choose_the_interface_and_the_browser(monkeypatch, flags, terminal, host, opens):
    calls = []
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(cli.django, "setup", lambda: None)
    monkeypatch.setattr(upkeep, "start_upkeep", lambda: None)
    monkeypatch.setattr(server, "free_port", lambda host, port: port)
    monkeypatch.setattr(server, "run", lambda *given, browser: calls.append((*given, browser)))
    monkeypatch.setattr(type(sys.stdin), "isatty", lambda self: terminal)
    monkeypatch.setattr(sys, "stdout", sys.stdin)
    cli.main(flags)
    assert calls == [(host, 8000, server.default_workers(), opens)]
    assert os.environ["POKER_DESK_LAN"] == str(int("--lan" in flags))


def test_a_port_held_by_another_program_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(server.PortError, match=f"poker-desk --port {port + 1}"):
            server.free_port("127.0.0.1", port)


@pytest.mark.parametrize(
    ("addresses", "line"),
    [(["192.168.1.20"], "can open http://192.168.1.20:8000/"), ([], "not on a network")],
)
def test_the_greeting_gives_the_address_for_the_class(monkeypatch, settings, addresses, line):
    settings.LAN = True
    monkeypatch.setattr(server, "lan_addresses", lambda: addresses)
    assert line in server.greeting(8000)
