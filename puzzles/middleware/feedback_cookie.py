"""Keeps the site's one cookie to the feedback form, whose address depends on the language."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from puzzles.middleware.guards import Handler


def confine(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if settings.CSRF_COOKIE_NAME in response.cookies:
            response.cookies[settings.CSRF_COOKIE_NAME]["path"] = reverse("feedback")
        return response

    return middleware
