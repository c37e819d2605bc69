"""Which requests can share a reply, and the replies that are kept for them."""

from threading import Lock
from typing import Any, NamedTuple

from cachetools import TTLCache
from django.http import HttpResponseBase
from django.middleware.gzip import re_accepts_gzip

MOST_BYTES = 16 * 2**20
LARGEST_REPLY = MOST_BYTES // 16
BYTES_OF_HEADERS = 3000  # As Python holds them, with the cache's own records.
# With --lan a page holds the laptop's address, which changes when it joins another network.
SECONDS_KEPT = 30
# All the headers that the site is shown of a shared request, so no other can shape the reply.
SHOWN = ("HTTP_HOST", "HTTP_X_FORWARDED_PROTO", "HTTP_HX_REQUEST", "HTTP_ACCEPT_ENCODING")

Fields = dict[str, Any]
Key = tuple[str | None, ...]


class Reply(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]  # Their names are in lower case.
    body: bytes

    @classmethod
    def of(cls, response: HttpResponseBase) -> "Reply":
        cookies = [("Set-Cookie", cookie.OutputString()) for cookie in response.cookies.values()]
        headers = [
            (name.lower().encode(), value.strip().encode("latin-1"))
            for name, value in [*response.items(), *cookies]
        ]
        return cls(response.status_code, headers, b"".join(response))

    def header(self, name: bytes) -> str:
        return next((value for key, value in self.headers if key == name), b"").decode("latin-1")

    def unless_held(self, etags: str) -> "Reply":
        """Answer 304 if the browser's If-None-Match names this reply."""
        etag = self.header(b"etag").removeprefix("W/")
        if not etag or self.status != 200 or etag not in etags:
            return self
        about_body = (b"content-length", b"content-type", b"content-encoding")
        return Reply(304, [pair for pair in self.headers if pair[0] not in about_body], b"")


def anonymous(request: Fields) -> Fields:
    """Leave out all that tells one sender from another."""
    shown = {name: it for name, it in request.items() if name in SHOWN or name[:5] != "HTTP_"}
    packed = re_accepts_gzip.search(request.get("HTTP_ACCEPT_ENCODING", ""))
    return shown | {"HTTP_ACCEPT_ENCODING": "gzip" if packed else "", "REMOTE_ADDR": ""}


def key_of(request: Fields) -> Key:
    return tuple(map(request.get, ("PATH_INFO", "QUERY_STRING", *SHOWN)))


class Replies:
    """The latest replies to anonymous requests. Any thread may use it."""

    def __init__(self) -> None:
        self.lock = Lock()
        self.kept: TTLCache[Key, tuple[Reply, int]] = TTLCache(
            MOST_BYTES, SECONDS_KEPT, getsizeof=lambda entry: entry[1]
        )

    def find(self, request: Fields) -> Reply | None:
        with self.lock:
            entry = self.kept.get(key_of(request))
        return entry[0] if entry else None

    def keep(self, request: Fields, reply: Reply) -> None:
        key = key_of(request)
        size = BYTES_OF_HEADERS + len(reply.body) + sum(len(part or "") for part in key)
        is_personal = "no-store" in reply.header(b"cache-control") or reply.header(b"set-cookie")
        # A redirect is not kept, as it may hold a fresh seed.
        if size <= LARGEST_REPLY and reply.status in {200, 400} and not is_personal:
            with self.lock:
                self.kept[key] = reply, size
