"""How large a request may be, and the reply to one that no view can be given."""

from django.core import exceptions
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from poker_desk.addresses import LONGEST_LINK

DATA_ROUTES = (".json", ".csv")
LARGEST_FORM = 1024 * 1024
# The combo desk has seven tick boxes for each of up to 1,000 cards.
MOST_FIELDS = 7200


class LongLinkError(exceptions.BadRequest):
    pass


class LargeFormError(exceptions.BadRequest):
    pass


MESSAGES: dict[type | tuple[type, ...], str] = {
    (LongLinkError, exceptions.DisallowedRedirect): (
        "This link is too long. Go back, and shorten the longest thing that you typed."
    ),
    LargeFormError: (
        f"The form and its file come to more than {LARGEST_FORM // 2**20} MB. Go back, and send"
        " only a deck list, as text."
    ),
    (exceptions.TooManyFieldsSent, exceptions.TooManyFilesSent): (
        "The form has too many fields or files. Go back, and tick or choose fewer."
    ),
    exceptions.DisallowedHost: (
        "The site does not answer to this address. Whoever runs it can start it with --lan, or"
        " put the address in POKER_DESK_URL."
    ),
    Exception: "The form or link was damaged on its way. Go back, and send it again.",
}


class RefuseLarge(MiddlewareMixin):
    """Checks the sizes before anything reads the link or the form."""

    def process_request(self, request: HttpRequest) -> None:
        if len(request.path) + len(request.META.get("QUERY_STRING", "")) > LONGEST_LINK:
            raise LongLinkError
        length = request.META.get("CONTENT_LENGTH") or "0"
        if not (length.isascii() and length.isdigit()):
            raise exceptions.BadRequest
        if len(length) > 20 or int(length) > LARGEST_FORM:
            raise LargeFormError


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Explain a request that cannot be read, on a page drawn without it."""
    message = next(text for kind, text in MESSAGES.items() if isinstance(exception, kind))
    if request.path.endswith(DATA_ROUTES):
        return JsonResponse({"errors": {"__all__": [message]}}, status=400)
    return HttpResponse(render_to_string("unreadable.html", {"message": message}), status=400)
