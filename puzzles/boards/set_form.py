"""The three fields that name a set, as people type them."""

import re
from collections.abc import Mapping

from django import forms
from django.utils.translation import gettext as _

from puzzles.fields import TypedField, WholeField
from puzzles.games import AnyGame
from puzzles.plays import Difficulty
from puzzles.words import sentence

__all__ = ["SetForm"]

_MOST = 36
_LONGEST_CODE = 36
"""With a puzzle's number, it has to fit in a practice seed."""


class SetForm(forms.Form):
    difficulty = TypedField()
    count = WholeField(
        1, _MOST, sentence("The number of puzzles must be a whole number from {low} to {high}.")
    )
    seed = TypedField()

    def __init__(self, game: AnyGame, typed: Mapping[str, str]) -> None:
        super().__init__(typed)
        self.levels = game.levels

    def clean_difficulty(self) -> Difficulty:
        for difficulty in self.levels:
            if self.cleaned_data["difficulty"] == difficulty:
                return difficulty
        # Translators: the levels are those of an address, so they stay in English.
        rule = _("The level must be {levels} or {last}.")
        *most, last = self.levels
        raise forms.ValidationError(rule.format(levels=", ".join(most), last=last))

    def clean_seed(self) -> str:
        # The code ends a link, and a chat leaves its punctuation on that.
        code = re.sub(r"[\s_-]", "", self.cleaned_data["seed"]).rstrip(".,;:!?)>\"'")
        if not re.fullmatch(f"[a-z0-9]{{0,{_LONGEST_CODE}}}", code):
            raise forms.ValidationError(_("A class code has up to 36 letters (A to Z) and digits."))
        return code.upper()
