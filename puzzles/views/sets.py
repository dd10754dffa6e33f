"""A set's own page: its front page at first, and its summary once a puzzle is begun."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from puzzles.boards import sets
from puzzles.boards.progress import Progress
from puzzles.games import AnyGame
from puzzles.views.frames import framable

__all__ = ["front"]


@framable
def front(request: HttpRequest, game: AnyGame, set_id: str) -> HttpResponse:
    order = sets.find(game, set_id)
    progress = Progress.read(game, order, request.GET.get("progress", ""))
    if set_id != order.id:
        return redirect(progress.address(), permanent=True)
    results, next_number = progress.results.values(), progress.next_after(0)
    context = {
        "game": game,
        "order": order,
        "noindex": True,
        "query": f"?progress={progress}" if results else "",
        "progress": progress,
        "rows": [(n, progress.address(n), progress.results.get(n)) for n in order.numbers],
        "onward": progress.address(next_number) if next_number else "",
        "solved": sum(result.state == "won" for result in results),
        "tries": sum(result.tries for result in results),
        "hints": sum(result.hints for result in results),
    }
    return render(request, "set.html", context)
