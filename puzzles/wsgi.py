import os
import re
from collections.abc import Iterable
from io import BytesIO
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "puzzles.settings")
_django = get_wsgi_application()

_BOUNDARY = re.compile(r';\s*boundary=("[^"]*"|[^;]*)', re.IGNORECASE)


def _without_charset(content_type: str) -> str:
    """Before any middleware, Django would decode the query and the form with any codec named."""
    boundary = _BOUNDARY.search(content_type)
    return content_type.partition(";")[0] + (boundary[0] if boundary else "")


def _measure_body(environ: dict[str, Any]) -> None:
    """Django takes a body of no stated length for an empty one. One byte too many gets the 413."""
    body = environ["wsgi.input"].read((settings.DATA_UPLOAD_MAX_MEMORY_SIZE or 0) + 1)
    environ.update({"wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(len(body))})


def application(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
    if "CONTENT_TYPE" in environ:
        environ["CONTENT_TYPE"] = _without_charset(environ["CONTENT_TYPE"])
    if "HTTP_TRANSFER_ENCODING" in environ and environ.get("wsgi.input_terminated"):
        _measure_body(environ)
    response = _django(environ, start_response)
    if environ["REQUEST_METHOD"] == "HEAD":
        response.close()
        return []
    return response
