"""Sentences for code that runs without Django, and for the scripts. All go through gettext."""

from puzzles.words.messages import (
    Note,
    Words,
    gettext,
    gettext_noop,
    language,
    listed,
    miss,
    plural,
    sentence,
    term,
    translate_with,
)
from puzzles.words.shared import SHARED

__all__ = [
    "SHARED",
    "Note",
    "Words",
    "gettext",
    "gettext_noop",
    "language",
    "listed",
    "miss",
    "plural",
    "sentence",
    "term",
    "translate_with",
]
