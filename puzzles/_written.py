"""Deals whose puzzle is written out: a lesson in its game, or a made puzzle in its address."""

from collections.abc import Mapping
from functools import lru_cache
from urllib.parse import urlencode

from django.http import Http404
from django.urls import reverse

from puzzles._generation import generate
from puzzles._writing import Maker, Verdict
from puzzles.boards import Deal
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
        reason = f"{game.name} has lessons 1 to {len(game.lessons)}."
        way_out = (reverse("learn", args=[game]), "All the lessons")
        raise ProblemError(404, "No such lesson", reason, way_out)
    return lessons(game)[number]


def maker(game: AnyGame) -> Maker:
    if game.maker is None:
        raise Http404
    return game.maker


def judge(game: AnyGame, typed: Mapping[str, str]) -> tuple[Verdict, Deal | None]:
    verdict = generate(game.slug, maker(game).judge, typed)
    if (puzzle := verdict.puzzle) is None:
        return verdict, None
    return verdict, Deal(game, maker(game).spell(puzzle), None, puzzle.difficulty, puzzle, "made")


@lru_cache(maxsize=64)
def made(game: AnyGame, made_id: str) -> Deal:
    form = reverse("make", args=[game])
    reason = "This link does not hold a whole puzzle. It may have been cut short on its way."
    way_out = (form, "Make your own")
    if typed := maker(game).unspell(made_id):
        verdict, deal = judge(game, typed)
        if deal and deal.id == made_id:
            return deal
        if deal:
            reason = "Each puzzle has just one link, and this puzzle’s is spelled another way."
            way_out = (deal.address, "Open the puzzle")
        else:
            why = next(iter(verdict.refusals.values()), "Its puzzle would not be fair to play.")
            reason = f"This link may have been changed or cut short. {why}"
            way_out = (f"{form}?{urlencode(typed)}", "See what is wrong")
    raise ProblemError(404, "No such puzzle", reason, way_out)
