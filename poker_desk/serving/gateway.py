"""Hands whole requests from granian to Django, and spares it those that it need not answer.

Granian's own WSGI mode leaves Django to wait for a form's bytes, so a phone that loses its signal
halfway through sending one stops the worker for good. Here the event loop does the waiting.
Django's own ASGI mode would start a thread, and open the database, for every request.

An app's `AppConfig` can name its `private_routes` and `private_cookies`, whose replies are never
shared. Private routes have one queue, and each app's `slow_routes` have another, which may hold
`slow_queue_seconds` of work.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial
from io import BytesIO

from django.apps import apps
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.urls import reverse

from poker_desk.serving.busy import busy
from poker_desk.serving.lane import BusyError, Lane
from poker_desk.serving.middleware import HEALTH_CHECK
from poker_desk.serving.replies import Fields, Key, Replies, Reply, anonymous, key_of
from poker_desk.serving.sizes import LARGEST_FORM

SECONDS_TO_SEND = 60
# How long a queue may be, in seconds. What a browser cannot ask again by itself may wait longer.
PATIENCE, LONG_PATIENCE = 1, 10

Receive = Callable[[], Awaitable[Fields]]
Send = Callable[[Fields], Awaitable[None]]

CUT_SHORT = Reply(408, [(b"connection", b"close")], b"")


class Gateway:
    """An ASGI application around the WSGI one."""

    def __init__(self, site: WSGIHandler) -> None:
        self.site = site
        self.private_paths = tuple(map(reverse, declared("private_routes")))
        self.private_cookies = declared("private_cookies")
        self.usual, self.private = Lane(PATIENCE), Lane(LONG_PATIENCE)
        self.lanes = {  # By how their paths start.
            self.private_paths: self.private,
            (HEALTH_CHECK, settings.STATIC_URL): Lane(LONG_PATIENCE),
        }
        for app in apps.get_app_configs():
            if paths := tuple(map(reverse, getattr(app, "slow_routes", ()))):
                self.lanes[paths] = Lane(getattr(app, "slow_queue_seconds", PATIENCE))
        self.replies = Replies()
        self.being_answered: dict[Key, asyncio.Event] = {}

    async def __call__(self, scope: Fields, receive: Receive, send: Send) -> None:
        request = wsgi_environ(scope)
        try:
            if "CONTENT_LENGTH" in request or "HTTP_TRANSFER_ENCODING" in request:
                await asyncio.wait_for(receive_body(request, receive), SECONDS_TO_SEND)
            status, headers, body = await self.reply_to(request, receive)
        except (TimeoutError, EOFError):
            status, headers, body = CUT_SHORT
        except BusyError:
            status, headers, body = busy(request)
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    async def reply_to(self, request: Fields, receive: Receive) -> Reply:
        if self.is_shared(request):
            shared = anonymous(request)
            reply = self.replies.find(shared) or await while_wanted(self.once(shared), receive)
            return reply.unless_held(request.get("HTTP_IF_NONE_MATCH", ""))
        turn = self.in_turn(self.answer, request)
        # A pupil's answer counts even if they shut the laptop on it.
        stores = request["REQUEST_METHOD"] == "POST" and self.lane_of(request) is self.private
        return await (turn if stores else while_wanted(turn, receive))

    async def once(self, request: Fields) -> Reply:
        """Answer a shared request. If another like it is in the queue, wait for that instead."""
        key = key_of(request)
        if first := self.being_answered.get(key):
            await first.wait()
            return self.replies.find(request) or await self.in_turn(self.answer_and_keep, request)
        self.being_answered[key] = asyncio.Event()
        try:
            return await self.in_turn(self.answer_and_keep, request)
        finally:
            self.being_answered.pop(key).set()

    async def in_turn(self, answer: Callable[[Fields], Reply], request: Fields) -> Reply:
        lane = self.lane_of(request)
        form = request["REQUEST_METHOD"] == "POST" and "text/html" in request.get("HTTP_ACCEPT", "")
        return await lane.run(partial(answer, request), LONG_PATIENCE if form else lane.patience)

    def is_shared(self, request: Fields) -> bool:
        """Whether anyone who sent this request could be given the same reply."""
        return (
            request["REQUEST_METHOD"] == "GET"
            and "CONTENT_LENGTH" not in request
            and not request["PATH_INFO"].startswith(self.private_paths)
            and not any(name in request.get("HTTP_COOKIE", "") for name in self.private_cookies)
        )

    def lane_of(self, request: Fields) -> Lane:
        path, lanes = request["PATH_INFO"], self.lanes.items()
        return next((lane for paths, lane in lanes if path.startswith(paths)), self.usual)

    def answer_and_keep(self, request: Fields) -> Reply:
        if not (reply := self.replies.find(request)):  # It may have been kept while this waited.
            self.replies.keep(request, reply := self.answer(dict(request)))
        return reply

    def answer(self, request: Fields) -> Reply:
        with closing(self.site(request, lambda *_: lambda _: None)) as response:
            return Reply.of(response)


def declared(setting: str) -> list[str]:
    """Gather the names that the installed apps list under an attribute of their `AppConfig`."""
    return [name for app in apps.get_app_configs() for name in getattr(app, setting, ())]


async def while_wanted(work: Awaitable[Reply], receive: Receive) -> Reply:
    """Wait for the reply, but cancel the work as soon as its sender has gone."""

    async def watch() -> None:
        await asyncio.sleep(0.02)  # Listening costs time, and most replies come sooner.
        while (await receive())["type"] != "http.disconnect":
            pass

    reply, gone = asyncio.ensure_future(work), asyncio.create_task(watch())
    try:
        await asyncio.wait([reply, gone], return_when=asyncio.FIRST_COMPLETED)
        return reply.result() if reply.done() else CUT_SHORT
    finally:
        reply.cancel()
        gone.cancel()


async def receive_body(request: Fields, receive: Receive) -> None:
    """Read the whole body. One too large is still counted, or its refusal would go unseen."""
    kept, length, more = [], 0, True
    while more:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise EOFError
        length, more = length + len(message["body"]), message["more_body"]
        if length <= LARGEST_FORM:
            kept.append(message["body"])
    if length < int(request.get("CONTENT_LENGTH", 0)):
        raise EOFError
    request |= {"CONTENT_LENGTH": str(length), "wsgi.input": BytesIO(b"".join(kept))}


def wsgi_environ(scope: Fields) -> Fields:
    """Build a request as WSGI gives it, in which text is bytes read as Latin-1."""
    request: Fields = {}
    for name, value in scope["headers"]:
        if b"_" not in name:  # X_Forwarded_For would pass for the proxy's X-Forwarded-For.
            key, text = name.decode().upper().replace("-", "_"), value.decode("latin-1")
            key = key if key in ("CONTENT_LENGTH", "CONTENT_TYPE") else f"HTTP_{key}"
            joint = "; " if name == b"cookie" else ", "
            listed = key in request and key.startswith("HTTP_")
            request[key] = f"{request[key]}{joint}{text}" if listed else text
    return request | {
        "CONTENT_TYPE": without_charset(request.get("CONTENT_TYPE", "")),
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "REMOTE_ADDR": scope["client"][0],
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "wsgi.url_scheme": "http",
        "wsgi.input": BytesIO(),
    }


def without_charset(content_type: str) -> str:
    """Drop the character set. Forms are read as UTF-8, and Django would fail on "hex".

    >>> without_charset("multipart/form-data; charset=hex; boundary=x")
    'multipart/form-data; boundary=x'
    """
    kind, *details = content_type.split(";")
    return ";".join([kind, *(d for d in details if d.strip().lower().startswith("boundary="))])
