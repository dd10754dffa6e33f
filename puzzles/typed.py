"""Reads form fields as people type and paste them."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import TypeVar

T = TypeVar("T")

LONGEST = 500
WHOLE = r"([0-9]+)(?:\.0+)?"
"""A spreadsheet may write 7 as 7.00."""
BETWEEN = r"""\s,;|"'“”‘’()\[\]"""  # noqa: RUF001
"""The characters that only keep items apart."""


class RefusedError(ValueError):
    """The message names the rule that is broken, in words fit to show."""


class Form:
    """Gathers a refusal for each field, so that all can be shown at once."""

    def __init__(self, typed: Mapping[str, str]) -> None:
        self.typed = typed
        self.refusals: dict[str, str] = {}

    def read(self, name: str, reader: Callable[[str], T]) -> T | None:
        text = self.typed.get(name, "")
        try:
            if len(text) > LONGEST:
                raise RefusedError(f"That is too long. A box takes up to {LONGEST} characters.")
            return reader("".join(map(_plain, text)).strip())
        except RefusedError as error:
            self.refusals[name] = str(error)
            return None

    def number(self, name: str, what: str, low: int, high: int, needed: bool = True) -> int | None:
        return self.read(
            name, lambda text: whole(text, what, low, high) if text or needed else None
        )


def whole(text: str, what: str, low: int, high: int) -> int:
    found = re.fullmatch(WHOLE, text)
    if not found or not low <= int(found[1]) <= high:
        rule = f"{what} must be a whole number from {low} to {high}."
        raise RefusedError(f"{rule} You typed {quoted(text)}." if text else rule)
    return int(found[1])


def _plain(character: str) -> str:
    """Not NFKC throughout, which would read 5² as 52."""
    kind = unicodedata.category(character)
    if kind == "Pd" or character in "−\N{HEAVY MINUS SIGN}\N{MODIFIER LETTER MINUS SIGN}":
        return "-"
    if kind == "Cf" or character == "\N{VARIATION SELECTOR-16}":
        return ""
    if kind == "Nd":
        return str(unicodedata.digit(character))
    if unicodedata.east_asian_width(character) == "F":
        character = unicodedata.normalize("NFKC", character)
    return character.lower()


def quoted(text: str) -> str:
    shown = "".join(each if each.isprintable() else "?" for each in " ".join(text[:20].split()))
    return f"“{shown}{'…' * (len(text) > 20)}”"
