"""The set of puzzles that a class code stands for. A code's set must never change."""

import re
import secrets
from collections.abc import Mapping
from typing import NamedTuple

from django import forms

from puzzles import plays
from puzzles.boards.deal import Deal
from puzzles.boards.queue import generate
from puzzles.fields import TypedField, WholeField, refusals
from puzzles.games import AnyGame
from puzzles.plays import Difficulty
from puzzles.words import sentence

MOST = 36
LONGEST_CODE = 36
"""With a puzzle's number, it has to fit in a practice seed."""
DEFAULTS = {"difficulty": "easy", "count": "6", "seed": ""}

_GENERATOR = "1"
_UNMISTAKABLE = "BCDFGHJKMNPQRTVWXY346789"
"""No two look alike on paper, and without vowels they spell no words."""


class Order(NamedTuple):
    difficulty: Difficulty
    size: int
    code: str


class _OrderForm(forms.Form):
    difficulty = TypedField()
    count = WholeField(
        1, MOST, sentence("The number of puzzles must be a whole number from {low} to {high}.")
    )
    seed = TypedField()

    def clean_difficulty(self) -> Difficulty:
        for difficulty in plays.DIFFICULTIES:
            if self.cleaned_data["difficulty"] == difficulty:
                return difficulty
        raise forms.ValidationError("The level must be easy, medium or hard.")

    def clean_seed(self) -> str:
        # The code ends a link, and a chat leaves its punctuation on that.
        code = re.sub(r"[\s_-]", "", self.cleaned_data["seed"]).rstrip(".,;:!?)>\"'")
        if not re.fullmatch(f"[a-z0-9]{{0,{LONGEST_CODE}}}", code):
            raise forms.ValidationError(
                f"A class code has up to {LONGEST_CODE} letters (A to Z) and digits."
            )
        return code.upper()


def read(typed: Mapping[str, str]) -> tuple[Order | None, dict[str, str]]:
    """The order, or else why each field is refused."""
    form = _OrderForm(typed)
    if not form.is_valid():
        return None, refusals(form)
    return Order(*(form.cleaned_data[name] for name in form.fields)), {}


def new_code() -> str:
    return "".join(secrets.choice(_UNMISTAKABLE) for _ in range(5))


def deals(game: AnyGame, order: Order) -> list[Deal]:
    """Practice boards, no two alike.

    Each takes its own turn in the queue, so that other players get theirs in between. They go
    round the cache of `boards.practice`, which holds the boards that are being played.
    """
    found: dict[str, Deal] = {}
    for number in range(1, 3 * MOST):
        seed = f"{order.code}n{number}"
        puzzle = generate(game.slug, game.practice[_GENERATOR], order.difficulty, seed)
        deal = Deal(game, f"{_GENERATOR}-{order.difficulty}-{seed}", None, order.difficulty, puzzle)
        found.setdefault(repr(game.describe(puzzle)), deal)
        if len(found) == order.size:
            break
    return list(found.values())
