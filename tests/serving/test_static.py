import gzip
import re

import pytest
from django.templatetags.static import static
from django.test import Client

from poker_desk.serving.static import bundle, forget

HTMX = "django_htmx/htmx-2.min.js"


@pytest.fixture
def folder(settings, tmp_path):
    """Stands in for the static files."""
    settings.STATICFILES_DIRS = [tmp_path]
    forget()
    yield tmp_path
    forget()


def fetch(url, **headers):
    response = Client().get(url, headers=headers)
    return response, response.getvalue()


@pytest.mark.parametrize("name", [HTMX, "css/base.css"])
def test_a_file_is_compressed_and_kept_for_a_year(name):
    packed, body = fetch(static(name), accept_encoding="gzip, br")
    assert "immutable" in packed["Cache-Control"]
    assert packed["Vary"] == "Accept-Encoding"
    assert gzip.decompress(body) == fetch(static(name))[1]


def test_an_upgrade_changes_the_url_and_the_old_url_still_answers(folder):
    (folder / "site.css").write_text("a { color: red }")
    old_url = static("site.css")
    old, _ = fetch(old_url)

    (folder / "site.css").write_text("a { color: tan }")
    forget()
    assert static("site.css") != old_url
    stale, body = fetch(old_url, if_none_match=old["ETag"])
    assert (body, stale["Cache-Control"]) == (b"a { color: tan }", "no-cache")


def test_an_unchanged_file_is_not_sent_twice():
    first, _ = fetch(f"/static/{HTMX}", accept_encoding="gzip")
    again, _ = fetch(f"/static/{HTMX}", accept_encoding="gzip", if_none_match=first["ETag"])
    assert again.status_code == 304


@pytest.mark.parametrize(
    ("debug", "bodies"), [(False, [b"// b.js\n;\n// a.js"]), (True, [b"// b.js", b"// a.js"])]
)
def test_a_bundle_is_one_file_in_order_except_while_debugging(folder, settings, debug, bodies):
    settings.DEBUG = debug
    for name in ("a.js", "b.js"):
        (folder / name).write_text(f"// {name}")
    assert [fetch(url)[1] for url in re.findall(r'src="(.+?)"', bundle("b.js", "a.js"))] == bodies


@pytest.mark.parametrize("path", ["/", "/desks/showdown/?ask=equity", "/lessons/video-poker/"])
def test_a_page_needs_few_files(path):
    assert 0 < len(re.findall(rb'(?:src|href)="/static/', fetch(path)[1])) <= 14


@pytest.mark.parametrize(
    "address",
    [
        "",
        "css",
        "../manage.py",
        "css/base.css,",
        "css/base.css,js/page.js",
        "js/page.js,js/page.js",
    ],
)
def test_what_is_not_a_file_or_a_join_is_not_found(address):
    assert fetch(f"/static/{address}")[0].status_code == 404


def test_a_template_cannot_name_a_missing_file():
    with pytest.raises(ValueError, match="no static file called nothing"):
        static("nothing.css")
