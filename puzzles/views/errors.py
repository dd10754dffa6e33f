"""Error pages. Each says why, and links to today's puzzles."""

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers

from puzzles import context
from puzzles.monitoring import warnings
from puzzles.problems import ProblemError


def page(problem: ProblemError, path: str = "") -> HttpResponse:
    """Needs no request, because the request may be the problem."""
    values = {**context.site(settings.PUZZLES_SITE_URL, path[:200]), "problem": problem}
    response = HttpResponse(render_to_string("problem.html", values), status=problem.status)
    add_never_cache_headers(response)
    response["Content-Length"] = len(response.content)
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    reason = "The request is malformed or too large."
    if isinstance(exception, DisallowedHost):
        reason = "The site does not answer under this host name."
        warnings.now_and_then(
            "Refused a request for the host %.100r, because PUZZLES_SITE_URL is %s. If that host "
            "is yours, correct the setting, or make your proxy pass the Host header on.",
            request.META.get("HTTP_HOST", ""),
            settings.PUZZLES_SITE_URL or "not set",
        )
    return page(ProblemError(400, "That request cannot be read", reason), request.path)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    reason = "Nothing lives at this address. It may have been mistyped or cut short."
    return page(ProblemError(404, "No such page", reason), request.path)


def server_error(request: HttpRequest) -> HttpResponse:
    reason = "The fault is ours, and your record is safe in your browser. Please try again."
    return page(ProblemError(500, "Something went wrong", reason), request.path)
