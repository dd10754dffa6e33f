"""gunicorn, as this site needs it."""

import logging
import os
import re
import socket
import sys
from contextlib import suppress
from operator import attrgetter
from pathlib import Path
from time import monotonic
from types import SimpleNamespace
from typing import Any

import gunicorn
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.utils.module_loading import import_string
from gunicorn.app.base import BaseApplication
from gunicorn.http import wsgi
from gunicorn.http.errors import LimitRequestLine
from gunicorn.workers import gthread

from puzzles import plays
from puzzles.monitoring import metrics
from puzzles.problems import ProblemError
from puzzles.views import errors

_INTERNALS = (
    "http.wsgi.Response.write",
    "workers.gthread._DEFER",
    "workers.gthread.TConn.wait_for_data",
    "workers.gthread.ThreadWorker.handle",
    "workers.gthread.ThreadWorker.handle_error",
)
"""What this module uses or replaces, though gunicorn does not promise it."""
_LINGER_SECONDS = 2


def _check_internals() -> None:
    for name in _INTERNALS:
        try:
            attrgetter(name)(gunicorn)
        except AttributeError:
            raise ImproperlyConfigured(
                f"This gunicorn has no {name}. Install the version in requirements.txt."
            ) from None


_check_internals()


class WholeResponse(wsgi.Response):
    """Sends a page and its headers in one write.

    A proxy retries a request on another replica only while it has had no answer. A replica that
    died between two writes would leave the player with half a page.
    """

    def write(self, arg: bytes) -> None:
        parts: list[bytes] = []
        client = self.sock
        vars(self)["sock"] = SimpleNamespace(sendall=parts.append)
        try:
            super().write(arg)
        finally:
            self.sock = client
        client.sendall(b"".join(parts))


def _linger(client: socket.socket) -> None:
    """Discards what a client still sends, as a reset would cost it our answer.

    gunicorn does this too, but in the loop that every other connection is waiting on.
    """
    deadline = monotonic() + _LINGER_SECONDS
    with suppress(OSError):
        client.shutdown(socket.SHUT_WR)
        while (left := deadline - monotonic()) > 0:
            client.settimeout(left)
            if not client.recv(65536):
                break
    with suppress(OSError):
        client.shutdown(socket.SHUT_RD)


class Worker(gthread.ThreadWorker):
    def init_process(self) -> None:
        vars(wsgi)["Response"] = WholeResponse
        # While a puzzle is generated, a cached page waits this long after each system call.
        sys.setswitchinterval(0.001)
        super().init_process()

    def handle(self, conn: Any) -> Any:
        # A connection that says nothing goes back to the poller. gunicorn would wait five
        # seconds first, so enough idle connections would hold every thread.
        if not conn.wait_for_data(0.02):
            return vars(gthread)["_DEFER"]
        stays_open = super().handle(conn)
        if not stays_open:
            _linger(conn.sock)
        return stays_open

    def handle_error(self, req: Any, client: Any, addr: Any, exc: BaseException) -> None:
        """An address too long to reach Django gets the site's own page all the same."""
        if not isinstance(exc, LimitRequestLine):
            return super().handle_error(req, client, addr, exc)
        reason = f"That address is too long. A play has at most {plays.MAX_LENGTH:,} characters."
        response = errors.page(ProblemError(414, "That link is damaged", reason))
        response["Connection"] = "close"
        with suppress(OSError):
            client.sendall(b"HTTP/1.1 414 URI Too Long\r\n" + response.serialize())
        return None


def _hide_address(record: logging.LogRecord) -> bool:
    record.msg = re.sub(r" from ip=\S*:", ":", str(record.msg))
    return True


def _scratch_folder() -> Path:
    """The root file system may be read-only."""
    memory = Path("/dev/shm")
    return memory if os.access(memory, os.W_OK) else settings.PUZZLES_DATA_DIR


class Server(BaseApplication):
    def __init__(self, bind: str, workers: int) -> None:
        self.chosen = {"bind": bind, "workers": workers}
        logging.getLogger("gunicorn.error").addFilter(_hide_address)
        super().__init__()

    def load_config(self) -> None:
        options = {
            **self.chosen,
            "worker_class": f"{__name__}.Worker",
            # Enough for each game's queue to be full, with 64 left for other pages.
            "threads": 160,
            "keepalive": 75,
            "preload_app": True,
            "limit_request_line": 8190,
            # Docker kills a container ten seconds after SIGTERM.
            "graceful_timeout": 9,
            # PUZZLES_PROXY_HOPS alone decides whose forwarded headers count.
            "forwarded_allow_ips": "",
            "worker_tmp_dir": str(_scratch_folder()),
            "control_socket_disable": True,
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        if getattr(settings, "PUZZLES_METRICS_TOKEN", ""):
            metrics.share_between_workers(_scratch_folder())
        return import_string("puzzles.wsgi.application")
