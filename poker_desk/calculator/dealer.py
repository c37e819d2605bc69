"""The “Deal it” fold of a receipt: its buttons, and the run that a query asks for."""

import secrets
from collections.abc import Iterator, Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from propcache import cached_property

from poker_desk.calculator.inputs.fields import SiteForm, WholeField
from poker_desk.calculator.receipts.dealing import MOST_DEALS, Dealable, Run
from poker_desk.calculator.receipts.formats import plural
from poker_desk.maths.shuffles import Shuffler

OFFERED = (1, 10, 100)  # And the most.
LARGEST_SEED = 10**12
FRESH_SEEDS = 1_000_000  # Short enough to copy from a board.


class Dealer(SiteForm):
    """Reads `deals` and `seed` from a desk's query. With no seed, it picks one."""

    deals = WholeField(1, MOST_DEALS, label="The number of deals in this link")
    seed = WholeField(0, LARGEST_SEED, label="The number of the run in this link", required=False)

    def __init__(self, trial: Dealable, query: Mapping[str, Any]) -> None:
        super().__init__(query if "deals" in query else None)
        self.trial = trial

    @cached_property
    def run(self) -> Run | None:
        if not self.is_valid():
            return None
        seed = self.cleaned_data["seed"]
        seed = secrets.randbelow(FRESH_SEEDS) if seed is None else seed
        return self.trial.deal(seed, min(self.cleaned_data["deals"], self.trial.most))

    @property
    def buttons(self) -> Iterator[tuple[object, str, str]]:
        """The name, label and query of each. All start a new run, except "One more"."""
        dealt, most = self.run, self.trial.most
        seed = f"&seed={Shuffler('next deal', dealt.seed).below(FRESH_SEEDS)}" if dealt else ""
        for deals in (*(deals for deals in OFFERED if deals < most), most):
            yield deals, plural(deals, *self.trial.units), f"deals={deals}{seed}"
        if dealt and dealt.deals < most:
            yield "more", "One more", f"deals={dealt.deals + 1}&seed={dealt.seed}"


def picks_seed(query: Mapping[str, Any]) -> bool:
    """Whether a query asks for deals but gives no seed, and so gets other hands each time."""
    return "deals" in query and not query.get("seed", "").strip()


class NeverCacheFreshDeals(MiddlewareMixin):
    """Keeps one visitor's random hands from being served to the next."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code == 200 and picks_seed(request.GET):
            add_never_cache_headers(response)
        return response
