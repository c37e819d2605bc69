"""What every response carries, and the health check."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

HEALTH_CHECK = "/healthz"
POLICY = (
    "default-src 'self'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'"
)
PERMISSIONS = "camera=(), geolocation=(), microphone=(), payment=()"


class StandardHeaders(MiddlewareMixin):
    """Adds the content security policy, and has browsers check a page before they reuse it."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if settings.DEBUG and response.status_code in {404, 500}:
            return response  # Django's debugging pages are styled inline.
        add_standard_headers(response, framed=getattr(response, "xframe_options_exempt", False))
        return response


def add_standard_headers(response: HttpResponseBase, *, framed: bool) -> None:
    policy = POLICY if framed else f"{POLICY}; frame-ancestors 'none'"
    response.headers["Content-Security-Policy"] = policy
    response.headers["Permissions-Policy"] = PERMISSIONS
    response.headers.setdefault("Cache-Control", "no-cache")


class HealthCheck(MiddlewareMixin):
    """Answers /healthz before the host is checked: a monitor may call the machine by any name."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if request.path_info != HEALTH_CHECK:
            return None
        headers = {"Cache-Control": "no-store", "Content-Length": "3"}
        return HttpResponse("ok\n", content_type="text/plain", headers=headers)
