"""The list of lessons, the form that checks your own puzzle, and worksheets."""

from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import quote, urlencode

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import add_never_cache_headers

from puzzles.boards import lessons, made, sets
from puzzles.games import AnyGame
from puzzles.views.frames import framable
from puzzles.views.way_back import carried

_PUZZLES_TO_A_SHEET = 6
_ANSWERS_TO_A_SHEET = 12


def _query(typed: Mapping[str, object]) -> str:
    """With no bare +, so that the feedback form takes it as a way back."""
    return f"?{urlencode(typed, quote_via=quote)}"


@framable
def learn(request: HttpRequest, game: AnyGame) -> HttpResponse:
    return render(request, "learn.html", {"game": game, "deals": lessons.lessons(game).values()})


def make(request: HttpRequest, game: AnyGame) -> HttpResponse:
    typed = {name: request.GET.get(name, "") for name in made.maker(game).fields}
    context: dict[str, Any] = {"game": game, "typed": typed}
    if any(name in request.GET for name in typed):
        verdict, deal = made.judge(game, typed)
        context |= {
            "verdict": verdict,
            "refusals": verdict.refusals,
            "found": verdict.findings,
            "made": deal,
            "targets": [(each, _query({**typed, "target": each})) for each in verdict.targets],
            "noindex": True,
            "query": carried(typed),
        }
    return render(request, f"{game.slug}/make.html", context)


def _sheets(items: Sequence[object], size: int) -> list[Sequence[object]]:
    return [items[first : first + size] for first in range(0, len(items), size)]


def worksheet(request: HttpRequest, game: AnyGame) -> HttpResponse:
    if game.answer is None:
        raise Http404
    typed = {name: request.GET.get(name) or usual for name, usual in sets.DEFAULTS.items()}
    asked = any(name in request.GET for name in typed)
    order, refusals = sets.read(typed) if asked else (None, {})
    context = {"game": game, "typed": typed, "refusals": refusals, "noindex": asked}
    if order and not order.code:
        response = redirect(request.path + _query({**typed, "seed": sets.new_code()}))
        add_never_cache_headers(response)
        return response
    if order:
        items = [
            {"number": number, "deal": deal, "answer": game.answer(deal.puzzle)}
            for number, deal in enumerate(sets.deals(game, order), 1)
        ]
        context |= {
            "typed": {**typed, "difficulty": order.difficulty},
            "order": order,
            "query": _query({**typed, "seed": order.code}),
            "sheets": _sheets(items, _PUZZLES_TO_A_SHEET),
            "keys": _sheets(items, _ANSWERS_TO_A_SHEET),
        }
    return render(request, f"{game.slug}/worksheet.html", context, status=400 if refusals else 200)
