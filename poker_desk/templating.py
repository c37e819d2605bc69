"""The Jinja environment: the functions and filters that every template has."""

import re
from collections.abc import MutableMapping
from typing import Any

import segno
from django.forms import BaseForm, BoundField
from django.template import defaultfilters
from django.templatetags.static import static
from django.urls import reverse
from django.utils.safestring import SafeString
from django_htmx.jinja import django_htmx_script
from jinja2 import ChainableUndefined, Environment, pass_context
from jinja2.runtime import Context

from poker_desk import addresses
from poker_desk.calculator.dealer import Dealer
from poker_desk.calculator.folds import fold
from poker_desk.calculator.questions.answer_form import section_link
from poker_desk.calculator.receipts import formats, formulas
from poker_desk.calculator.receipts.pictures.cards import with_cards
from poker_desk.calculator.receipts.pictures.table import TablePicture
from poker_desk.calculator.tabs import hand_tabs
from poker_desk.courses import COURSES, site_name
from poker_desk.quizzes import links
from poker_desk.serving.static import bundle

LONGEST_QR = 900


class SiteEnvironment(Environment):
    def make_globals(self, own: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Give a plain dict. Every include copies it, and Jinja's own ChainMap is slow to copy."""
        return {**self.globals, **(own or {})}


def environment(**options: Any) -> Environment:
    # What is missing, however deep, is blank and false: a receipt has only the figures that apply.
    options["undefined"] = ChainableUndefined
    jinja = SiteEnvironment(**options, keep_trailing_newline=True, cache_size=-1)
    jinja.globals |= {
        "Dealer": Dealer,
        "bundle": bundle,
        "courses": COURSES,
        "django_htmx_script": django_htmx_script,
        "fields_by_error": fields_by_error,
        "fold": fold,
        "hand_tabs": hand_tabs,
        "is_shared": addresses.is_shared,
        "public_url": public_url,
        "site_name": site_name,
        "static": static,
        "url": url,
    }
    jinja.filters |= {
        "adding_link": links.adding_link,
        "breakable": breakable,
        "capfirst": defaultfilters.capfirst,
        "count": formats.count,
        "date": defaultfilters.date,
        "equation": formulas.equation,
        "lesson_topics": links.lesson_topics,
        "one_line": lambda text: " ".join(text.split()),
        "percent": formats.percent,
        "nearest_lesson": links.nearest_lesson,
        "pluralize": defaultfilters.pluralize,
        "practice_link": links.practice_link,
        "qr_svg": qr_svg,
        "ratio": formats.ratio,
        "ready_made_quiz": links.ready_made_quiz,
        "section_link": section_link,
        "table": TablePicture,
        "with_cards": with_cards,
    }
    return jinja


def url(route: str, *args: object) -> str:
    return reverse(route, args=args)


@pass_context
def public_url(context: Context, path: str = "") -> str:
    """The address to give to others. The 500 page has no request, so there it is the path."""
    request = context.get("request")
    return addresses.public_url(request, path) if request else path


def fields_by_error(form: BaseForm) -> dict[str, list[BoundField]]:
    """Group a form's faulty fields by message, so that a clash between two is told once."""
    grouped: dict[str, list[BoundField]] = {}
    for field in form:
        if field.errors:
            grouped.setdefault(" ".join(map(str, field.errors)), []).append(field)
    return grouped


def breakable(html: SafeString) -> SafeString:
    """Let a long fraction wrap after its stroke, so that it need not wrap inside a number."""
    return SafeString(re.sub(r"(?<=\d,\d{3},\d{3})/", "/<wbr>", html))


def qr_svg(address: str) -> SafeString | None:
    """A QR code, unless the address is too long for a phone to read it across a room."""
    if len(address.encode()) > LONGEST_QR:
        return None
    # Dark on light in any colour scheme, since not every camera reads a reversed code.
    code = segno.make(address, micro=False)
    return SafeString(code.svg_inline(omitsize=True, light="#fff", border=3))
