"""Lets the sites that the operator names show our framable pages."""

from csp.decorators import csp_replace
from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse
from django.views.decorators.clickjacking import xframe_options_exempt

from puzzles.middleware.guards import Handler
from puzzles.views.frames import is_framable


def allow(get_response: Handler) -> Handler:
    if not settings.PUZZLES_FRAME_ANCESTORS:
        raise MiddlewareNotUsed

    # X-Frame-Options cannot name a site, so the policy alone speaks for these pages.
    policy = csp_replace({"frame-ancestors": settings.PUZZLES_FRAME_ANCESTORS})

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if is_framable(request.resolver_match):
            # These decorators mark a response. Here they also reach a view's error pages.
            policy(xframe_options_exempt(lambda request: response))(request)
        return response

    return middleware
