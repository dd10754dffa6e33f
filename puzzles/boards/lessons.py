"""Deals whose puzzle is one of a game's lessons."""

from functools import lru_cache

from django.http import Http404
from django.urls import reverse
from django.utils.translation import gettext as _

from puzzles.boards.deal import Deal
from puzzles.games import AnyGame
from puzzles.problems import ProblemError


@lru_cache(maxsize=16)
def lessons(game: AnyGame) -> dict[str, Deal]:
    """By their numbers, from 1."""
    if not game.lessons:
        raise Http404
    return {
        str(number): Deal(game, f"lesson-{number}", None, puzzle.difficulty, puzzle, "lesson")
        for number, puzzle in enumerate((each.puzzle for each in game.lessons), 1)
    }


def lesson(game: AnyGame, number: str) -> Deal:
    if number not in lessons(game):
        reason = _("{name} has lessons 1 to {last}.").format(
            name=game.label, last=len(game.lessons)
        )
        way_out = (reverse("learn", args=[game]), _("All the lessons"))
        raise ProblemError(404, _("No such lesson"), reason, way_out)
    return lessons(game)[number]
