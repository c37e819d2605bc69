"""The cost of a fresh receipt beside a plain Django form, and the weight of a first visit.

The plain page validates and renders two integer fields. The receipts are the load benchmark's mix.
All go through the same WSGI application and middleware, in turn, and none is asked for twice.
"""

import gzip
import re
import sys
from io import BytesIO
from itertools import count, islice
from random import Random
from statistics import mean, median
from urllib.parse import urlencode

from django import forms
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpResponse
from django.template.backends.django import DjangoTemplates
from django.urls import include, path

from benchmarks.pupils import EVERYDAY, outs, receipt
from benchmarks.shared import load_site, once, verdict
from poker_desk.serving.worker import make_ready

ROUNDS, REQUESTS = 11, 40  # The mix has only 660 different `outs` receipts.
MOST_RATIO = 1.75
PLAIN_PAGE = """<!doctype html><html lang="en"><title>Form</title><h1>Form</h1>
<form>{{ form }}<button>Go</button></form><p>{{ form.cleaned_data.targets }}</p></html>"""

urlpatterns = []


class PlainForm(forms.Form):
    default_renderer = forms.renderers.DjangoTemplates()

    unseen = forms.IntegerField(min_value=1, max_value=52)
    targets = forms.IntegerField(min_value=0, max_value=52)


def add_plain_page():
    options = {"context_processors": ["django.template.context_processors.request"]}
    engine = DjangoTemplates({"NAME": "plain", "DIRS": [], "APP_DIRS": False, "OPTIONS": options})
    template = engine.from_string(PLAIN_PAGE)

    def plain(request):
        form = PlainForm(request.GET)
        form.is_valid()
        return HttpResponse(template.render({"form": form}, request))

    urlpatterns.extend([path("plain/", plain), path("", include(settings.ROOT_URLCONF))])
    settings.ROOT_URLCONF = __name__


def get(site, address, encoding=""):
    route, _, query = address.partition("?")
    request = {
        "REQUEST_METHOD": "GET",
        "PATH_INFO": route,
        "QUERY_STRING": query,
        "HTTP_HOST": "localhost",
        "HTTP_ACCEPT_ENCODING": encoding,
        "wsgi.url_scheme": "http",
        "wsgi.input": BytesIO(),
    }
    response = site(request, lambda status, headers: None)
    assert response.status_code == 200, address
    body = b"".join(response)
    response.close()
    return body


def fresh(slug, random):
    """Requests for a desk's receipt, each unlike all before it."""
    seen = set()
    while True:
        if (address := receipt(slug, **EVERYDAY[slug](random))) not in seen:
            seen.add(address)
            yield address


def milliseconds(site, addresses):
    batch = list(islice(addresses, REQUESTS))
    return once(lambda: [get(site, address) for address in batch]) / REQUESTS


def main():
    load_site()
    make_ready()
    add_plain_page()
    site, random = WSGIHandler(), Random(1)
    pages = {"Plain form": (f"/plain/?{urlencode(outs(random))}" for _ in count())}
    pages |= {slug: fresh(slug, random) for slug in EVERYDAY}
    # The first round builds tables and reads templates.
    _, *rounds = [
        {name: milliseconds(site, addresses) for name, addresses in pages.items()}
        for _ in range(1 + ROUNDS)
    ]
    for times in rounds:
        times["The mix"] = mean(times[slug] for slug in EVERYDAY)
    for name in rounds[0]:
        ratio = median(times[name] / times["Plain form"] for times in rounds)
        print(f"{name:<12}{median(times[name] for times in rounds):6.2f} ms{ratio:6.2f}×")
    print(f"At most {MOST_RATIO}× for the mix: {verdict(ratio <= MOST_RATIO)}")

    fragment = max(len(get(site, f"/desks/outs/result/?unseen=52&targets={n}")) for n in range(53))
    page = get(site, "/desks/outs/", "gzip")
    assets = re.findall(r'(?:src|href)="(/static/[^"]+)"', gzip.decompress(page).decode())
    sent = len(page) + sum(len(get(site, asset, "gzip")) for asset in assets)
    unpacked = sum(len(get(site, address)) for address in ("/desks/outs/", *assets))
    print(f"Largest fragment: {fragment / 1000:.1f} KB uncompressed")
    print(f"First visit: {sent / 1000:.1f} KB as sent, {unpacked / 1000:.1f} KB uncompressed")
    return int(ratio > MOST_RATIO or fragment >= 25_000 or unpacked >= 150_000)


if __name__ == "__main__":
    sys.exit(main())
