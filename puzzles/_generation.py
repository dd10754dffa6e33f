"""The one way in which a request may make the site generate a puzzle."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def generate(slug: str, deal: Callable[..., T], *arguments: object) -> T:
    """Calls one of the named game's generators."""
    return deal(*arguments)
