"""Sentences as data. `static/js/words.js` reads the same catalogues.

A catalogue is a `words.json` that maps a code to a whole sentence, with `{slots}` for its numbers.
A pair of sentences is the singular and the plural, and the slot `n` picks between them.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple


class Note(NamedTuple):
    """What happened, as a code with its numbers."""

    code: str
    slots: Mapping[str, object]


class Catalogue:
    def __init__(self, beside: str) -> None:
        """Reads the `words.json` that lies beside this module's file."""
        text = Path(beside).with_name("words.json").read_text("utf-8")
        self.sentences: dict[str, str | list[str]] = json.loads(text)

    def __call__(self, code: str, /, **slots: object) -> str:
        sentence = self.sentences[code]
        if isinstance(sentence, list):
            sentence = sentence[slots["n"] != 1]
        return sentence.format_map(slots)

    def tell(self, *notes: Note) -> str:
        return " ".join(self(note.code, **note.slots) for note in notes)
