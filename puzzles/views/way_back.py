"""The way back from a page that a player visits in the middle of something."""

import re

_PAGE = re.compile(r"/(?!/)[\w/.?=&%-]{0,4200}", re.ASCII)


def local_page(text: str) -> str:
    """A path on this site, or nothing. Pages link back to it, so it must not lead elsewhere."""
    return text if _PAGE.fullmatch(text) else ""
