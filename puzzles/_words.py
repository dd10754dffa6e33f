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
    def __init__(self, beside: str, shared: "Catalogue | None" = None) -> None:
        """Reads the `words.json` that lies beside this module's file."""
        text = Path(beside).with_name("words.json").read_text("utf-8")
        self.sentences: dict[str, str | list[str]] = {
            **(shared.sentences if shared else {}),
            **json.loads(text),
        }

    def __call__(self, code: str, /, **slots: object) -> str:
        sentence = self.sentences[code]
        if isinstance(sentence, list):
            sentence = sentence[slots["n"] != 1]
        return sentence.format_map(slots)

    def tell(self, *notes: Note) -> str:
        return " ".join(self(note.code, **note.slots) for note in notes)


SHARED = Catalogue(__file__)


def miss(code: str, made: int, target: int, **slots: object) -> Note:
    """A total that is not the target. Its sentence has a high and a low form."""
    side = "high" if made > target else "low"
    return Note(f"{code}.{side}", {"made": made, "by": abs(made - target), **slots})
