"""The static files: how they are collected, which a page needs, and which build they are."""

import posixpath
import re
import sys
from collections.abc import Iterator
from datetime import datetime
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from django.core.files.base import ContentFile
from whitenoise.storage import CompressedManifestStaticFilesStorage

from puzzles import _static, days, games
from puzzles.sources import PACKAGE, STATIC, TEMPLATES, script, stylesheet


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Minifies, then hashes (in module imports too), then compresses."""

    support_js_module_import_aggregation = True

    def post_process(self, paths: dict[str, Any], **options: Any) -> Iterator[Any]:
        for name in paths:
            if name.endswith((".js", ".css")):
                small = script(name) if name.endswith(".js") else stylesheet(name)
                self.delete(name)
                self.save(name, ContentFile(small.encode()))
                paths[name] = (self, name)
        yield from super().post_process(paths, **options)
        if not options.get("dry_run"):
            root = Path(self.location)
            for name, compressed in self.compress_files(_static.add_last_release(root)):
                yield name, compressed, True
            _static.stamp(root, build())


@cache
def imports(name: str) -> tuple[str, ...]:
    """Every module that a module needs, however deep."""
    direct = [
        posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
        for relative in re.findall(r'(?:from|import)"(\.[^"]+)"', script(name))
    ]
    return tuple(dict.fromkeys(found for each in direct for found in (each, *imports(each))))


@cache
def needed_offline() -> list[str]:
    """The files that templates name, with the modules that those import."""
    text = "".join(file.read_text("utf-8") for file in sorted(TEMPLATES.rglob("*.html")))
    named = set(re.findall(r"""["']((?:css|js)/[\w/-]+\.(?:css|js))["']""", text))
    for slug in games.installed():
        named |= {f"css/{slug}.css", f"js/{slug}/board.js"}
    modules = {found for name in named if name.endswith(".js") for found in imports(name)}
    return sorted({*named, *modules, "icons/icon.svg"})


@cache
def build() -> str:
    """A digest of everything that pages are made from; equal on every replica of a release."""
    folders = [Path(sys.modules[slug].__path__[0]) for slug in games.installed()]
    code = [
        file
        for folder in (PACKAGE, *folders)
        for file in sorted([*folder.rglob("*.py"), *folder.rglob("*.json")])
    ]
    rest = [file for folder in (TEMPLATES, STATIC) for file in sorted(folder.rglob("*.*"))]
    return sha256(b"".join(file.read_bytes() for file in code + rest)).hexdigest()[:12]


def edition(moment: datetime) -> str:
    """Names the build and the open dates. Pages of one edition belong together."""
    return f"{build()}.{days.oldest_open(moment)}.{days.newest(moment)}"
