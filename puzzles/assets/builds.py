"""Which build this is."""

import sys
from datetime import datetime
from functools import cache
from hashlib import sha256
from pathlib import Path

from puzzles import days, games
from puzzles.assets.sources import PACKAGE, STATIC, TEMPLATES


@cache
def build() -> str:
    """A digest of everything that pages are made from; equal on every replica of a release."""
    folders = [Path(sys.modules[slug].__path__[0]) for slug in games.installed()]
    code = [
        file
        for folder in (PACKAGE, *folders)
        for file in sorted([*folder.rglob("*.py"), *folder.rglob("*.po")])
    ]
    rest = [file for folder in (TEMPLATES, STATIC) for file in sorted(folder.rglob("*.*"))]
    return sha256(b"".join(file.read_bytes() for file in code + rest)).hexdigest()[:12]


def edition(moment: datetime) -> str:
    """Names the build and the open dates. Pages of one edition belong together."""
    return f"{build()}.{days.oldest_open(moment)}.{days.newest(moment)}"
