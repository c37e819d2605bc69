"""The real server, spoken to as a poor connection or an odd client would."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from time import monotonic, sleep

import pytest

from poker_desk.serving import gateway
from poker_desk.serving.sizes import LARGEST_FORM, LONGEST_LINK
from tests.server import Server

FORM = {"Content-Type": "application/x-www-form-urlencoded"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server
        assert "Traceback" not in server.output


def ask(site, path, body=None, headers=FORM, timeout=30):
    with closing(HTTPConnection("127.0.0.1", site.port, timeout=timeout)) as connection:
        connection.request("POST" if body else "GET", path, body, headers)
        reply = connection.getresponse()
        return reply.status, reply.read().decode()


@pytest.mark.sweep
def test_forms_that_stop_halfway_hold_nobody_up_and_can_still_finish(site):
    head = (
        "POST /desks/outs.json HTTP/1.0\r\nHost: localhost\r\nContent-Length: 10\r\n"
        f"Content-Type: {FORM['Content-Type']}\r\n\r\n"
    )
    phones = [socket.create_connection(("127.0.0.1", site.port), 30) for _ in range(10)]
    for phone in phones:
        phone.sendall(f"{head}targets=1".encode())
    assert ask(site, "/healthz") == (200, "ok\n")
    phones[0].sendall(b"5")
    with phones[0].makefile("rb") as reply:
        assert b'"targets": 15' in reply.read()
    for phone in phones:
        phone.close()


@pytest.mark.sweep
def test_a_form_sent_in_chunks_is_read(site):
    assert '"targets": 15' in ask(site, "/desks/outs.json", iter([b"targets=1", b"5"]))[1]


@pytest.mark.sweep
def test_the_sender_of_a_huge_form_or_link_is_told_why_it_is_refused(site):
    for body in (b"x" * 20 * LARGEST_FORM, iter([b"x" * LARGEST_FORM] * 2)):
        status, page = ask(site, "/desks/combo/", body)
        assert (status, "more than 1 MB" in page) == (400, True)
    assert "link is too long" in ask(site, f"/?{'x' * LONGEST_LINK}")[1]


@pytest.mark.parametrize("detail", ["charset=hex", "charset=utf-16", "a*=odd''%41", "\xff"])
def test_a_form_is_read_as_utf8_whatever_it_claims(site, detail):
    headers = {"Content-Type": f"{FORM['Content-Type']}; {detail}", "Cookie": "a=\xff"}
    assert '"targets": 4' in ask(site, "/desks/outs.json?view=", "targets=%D9%A4", headers)[1]


def test_a_path_that_is_not_text_is_not_found(site):
    assert ask(site, "/desks/%ff%00%c3%a9/")[0] == 404


def scope(path, **headers):
    return {
        "method": "POST",
        "path": path,
        "query_string": b"",
        "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
        "client": ("127.0.0.1", 1),
        "server": ("127.0.0.1", 2),
    }


async def status_of(site, request, *messages):
    waiting, sent = asyncio.Queue(), asyncio.Queue()
    for message in messages:
        waiting.put_nowait(message)
    await site(request, waiting.get, sent.put)
    return sent.get_nowait()["status"]


@pytest.mark.parametrize(
    "ending",
    [
        [],
        [{"type": "http.disconnect"}],
        [{"type": "http.request", "body": b"", "more_body": False}],
    ],
)
def test_half_a_form_never_reaches_the_site(ending, monkeypatch):
    monkeypatch.setattr(gateway, "SECONDS_TO_SEND", 0.01)
    half = {"type": "http.request", "body": b"guess=3", "more_body": True}
    request = scope("/", **{"content-length": "8"})
    with ThreadPoolExecutor() as thread:  # Playwright may have this thread's event loop.
        reply = thread.submit(asyncio.run, status_of(gateway.Gateway(None), request, half, *ending))
    assert reply.result() == 408


def test_a_header_cannot_pass_for_the_proxys():
    request = gateway.wsgi_environ(scope("/", **{"x-forwarded-for": "a", "x_forwarded_for": "b"}))
    assert request["HTTP_X_FORWARDED_FOR"] == "a"


def test_a_full_queue_empties_when_its_senders_hang_up(site):
    def wait_for_status(status):
        deadline = monotonic() + 8
        while monotonic() < deadline:
            with suppress(TimeoutError):
                if ask(site, f"/desks/outs.json?view={monotonic()}", timeout=0.3)[0] == status:
                    return
            sleep(0.05)
        pytest.fail(f"No reply had status {status}.")

    # Whole pages' forms may wait long, so these would hold the queue well past the polling.
    form = "size=1000&copies=400&drawn=500&want=200"
    request = (
        "POST /desks/deck/result/?deals=10000&unfolded=deal HTTP/1.1\r\nHost: localhost\r\n"
        f"Accept: text/html\r\nContent-Type: {FORM['Content-Type']}\r\n"
        f"Content-Length: {len(form)}\r\n\r\n{form}"
    )
    with ExitStack() as phones:
        for _ in range(300):
            phone = phones.enter_context(socket.create_connection(("127.0.0.1", site.port), 30))
            phone.sendall(request.encode())
        wait_for_status(503)
    wait_for_status(200)
