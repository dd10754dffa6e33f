"""Serves the static files."""

from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.http import Http404, HttpRequest, HttpResponse
from whitenoise.middleware import WhiteNoiseMiddleware

from puzzles.assets.collected import HASHED, in_data_folder
from puzzles.monitoring import metrics, warnings


class Files(WhiteNoiseMiddleware):  # type: ignore[misc]
    """Serves this build's files, and the hashed ones that other builds left in the data folder."""

    def __init__(self, get_response: Any) -> None:
        super().__init__(get_response)
        # Reads the manifest now, before a replica of another build can rewrite it.
        names = getattr(staticfiles_storage, "hashed_files", {}).values()
        root = Path(settings.STATIC_ROOT or "")
        # For pages to stay whole if the folder is deleted under the running site.
        self.spares = {
            self.static_prefix + name: (root / name).read_bytes()
            for name in names
            if (root / name).exists()
        }
        kept = in_data_folder()
        if kept != settings.STATIC_ROOT and kept.is_dir():
            own: dict[str, Any] = dict(self.files)
            self.add_files(kept, prefix=self.static_prefix)
            self.files: dict[str, Any] = {
                url: file for url, file in self.files.items() if HASHED.search(url)
            } | own

    def immutable_file_test(self, path: str, url: str) -> bool:
        return bool(HASHED.search(url))

    def serve(self, static_file: Any, request: HttpRequest) -> Any:
        request.META[metrics.ROUTE] = "/static/<file>"
        try:
            return super().serve(static_file, request)
        except FileNotFoundError:
            return self._spare(request.path_info)

    def _spare(self, url: str) -> HttpResponse:
        warnings.now_and_then(
            "Static files were deleted while the site ran. This build's are served from memory, "
            "uncompressed, until a restart."
        )
        if url not in self.spares:
            raise Http404
        return HttpResponse(
            self.spares[url],
            content_type=self.media_types.get_type(url),
            headers={"Cache-Control": f"max-age={self.FOREVER}, public, immutable"},
        )
