"""Ends a request's turn in the queue for new puzzles, and explains a full queue."""

from django.http import HttpRequest, HttpResponse
from django.utils.log import log_response
from django.utils.translation import gettext as _

from puzzles.boards import queue
from puzzles.middleware.guards import Handler
from puzzles.monitoring import warnings
from puzzles.problems import ProblemError
from puzzles.views import errors

_RETRY_SECONDS = 3


class Turns:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        with queue.visiting():
            return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, queue.BusyError):
            return None
        warnings.now_and_then(
            "%d requests are waiting for new puzzles. More get a 503.", queue.PLACES
        )
        problem = ProblemError(
            503,
            _("We are very busy"),
            _("Lots of people asked for a new puzzle at once. Wait a few seconds and try again."),
            (request.get_full_path(), _("Try again")),
        )
        response = errors.page(problem, request.path)
        response["Retry-After"] = _RETRY_SECONDS
        # Otherwise Django logs each refusal as an error.
        log_response("Busy", response=response, request=request, level="debug")
        return response
