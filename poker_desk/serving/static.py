"""Static files, served from where they are installed.

An address names one file, or several with commas between. A hash of the content is in its query,
so a page from before an upgrade still finds its files. Django's middleware compresses them, and
gives each an ETag.
"""

import hashlib
from dataclasses import dataclass
from functools import cache, lru_cache
from mimetypes import MimeTypes
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.templatetags.static import static
from django.utils.deprecation import MiddlewareMixin
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

FOR_A_YEAR = "max-age=31536000, public, immutable"
TYPES = MimeTypes()  # Python's own list. Windows' may call a script plain text.
JOINTS = {".css": b"\n", ".js": b"\n;\n"}
TAGS = {".css": '<link rel="stylesheet" href="{}">', ".js": '<script defer src="{}"></script>'}


@dataclass(frozen=True)
class File:
    content: bytes
    content_type: str
    version: str


@cache
def sources() -> dict[str, Path]:
    """Find every static file, by its name."""
    listed = [found for finder in finders.get_finders() for found in finder.list([])]
    return {Path(name).as_posix(): Path(folder.path(name)) for name, folder in reversed(listed)}


@lru_cache(maxsize=200)
def load(address: str) -> File:
    names = address.split(",")
    suffix, *others = {Path(name).suffix for name in names}
    if others or len(set(names)) < len(names) or not set(names) <= sources().keys():
        raise ValueError(f"There is no static file called {address}.")
    content = JOINTS.get(suffix, b"").join(sources()[name].read_bytes() for name in names)
    kind = TYPES.guess_type(names[0])[0] or "application/octet-stream"
    kind = "text/javascript" if suffix == ".js" else kind  # Python 3.11 has its older name.
    return File(
        content,
        f"{kind}; charset=utf-8" if kind.startswith("text/") else kind,
        hashlib.sha256(content).hexdigest()[:12],
    )


def forget() -> None:
    """Have the files read again, since they may have been edited."""
    sources.cache_clear()
    load.cache_clear()


class HashedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return f"{settings.STATIC_URL}{name}?v={load(name).version}"


def bundle(*names: str) -> SafeString:
    """Write one tag that loads these style sheets, or these scripts, in order.

    While debugging they stay apart, so that the browser names the file that is at fault.
    """
    addresses = names if settings.DEBUG else [",".join(names)]
    return format_html_join("\n", TAGS[Path(names[0]).suffix], [[static(it)] for it in addresses])


class StaticFiles(MiddlewareMixin):
    """Serves them before the host is checked, so that the page that refuses one has its styles."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if settings.DEBUG:
            forget()
        if not request.path_info.startswith(settings.STATIC_URL):
            return None
        try:
            file = load(request.path_info.removeprefix(settings.STATIC_URL))
        except ValueError:
            return None
        if request.method not in {"GET", "HEAD"}:
            return HttpResponseNotAllowed(["GET", "HEAD"])
        headers = {
            "Access-Control-Allow-Origin": "*",
            "Cache-Control": FOR_A_YEAR if request.GET.get("v") == file.version else "no-cache",
            "Content-Length": str(len(file.content)),
        }
        return HttpResponse(file.content, file.content_type, headers=headers)
