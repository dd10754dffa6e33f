"""The service worker, and the list of what it keeps."""

import json

from django.http import HttpRequest, HttpResponse
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language

from puzzles import assets, days, games
from puzzles.assets import sources


def service_worker(request: HttpRequest) -> HttpResponse:
    """Its bytes change with the build and the open dates, which makes browsers install it anew."""
    now = days.now()
    pages = [reverse(name) for name in ("home", "stats", "settings", "faq", "offline")]
    for slug in games.installed():
        pages += [reverse(name, args=[slug]) for name in ("today", "how-to-play")]
        pages += [reverse("daily:board", args=[slug, day]) for day in days.open_dates(now)]
    snapshot = {
        "edition": assets.edition(now),
        "language": get_language(),
        "offline": reverse("offline"),
        "pages": pages,
        "files": [static(name) for name in assets.needed_offline()],
    }
    script = f"const SNAPSHOT={json.dumps(snapshot)};{sources.script('js/service-worker.js')}"
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")
