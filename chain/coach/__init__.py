"""Chain's coach: hints, the review, and the solver's reasoning in words. See docs/coach.md.

The generator imports nothing from this package, so all of it is free to change.
"""

from dataclasses import dataclass

from chain.coach import _endings, _ways
from chain.coach._hints import COACH as _COACH
from chain.coach._hints import point as _point
from chain.coach._narration import narrate
from chain.coach._narration import proof_of as _proof_of
from chain.coach._phrases import labels, listed, name
from chain.coach._techniques import Paragraph
from chain.leads import without
from chain.rules import Puzzle
from puzzles.plays import Chain

__all__ = ["Paragraph", "WalkThrough", "hints", "walk_through"]


@dataclass(frozen=True)
class WalkThrough:
    steps: tuple[Paragraph, ...]
    conclusion: str
    orders: tuple[Chain, ...]
    """Every solving order, as places in the hand."""
    orders_text: str
    near_miss: Chain
    near_miss_text: str


def hints(puzzle: Puzzle) -> tuple[str, str, str]:
    """The three hints, as they read before any move."""
    clue, stone = _COACH.hints(puzzle, [(), ()])
    return clue.text, stone.text, _point(puzzle, ()).text


def walk_through(puzzle: Puzzle) -> WalkThrough:
    """It has no steps where the solver cannot do the hand, and no near miss with no other set."""
    proof, ends = _proof_of(puzzle), _ways.ends(puzzle)
    chosen = set(_ways.wins(puzzle)[0])
    orders = tuple(win for win in sorted(_ways.wins(puzzle)) if set(win) == chosen)
    solving = _endings.tiles_of(puzzle, orders[0])
    decoys = without(puzzle.hand, solving)
    leaving = f", leaving out {listed(map(name, decoys))}" if decoys else ""
    miss = _endings.nearest_miss(puzzle, ends, orders)
    return WalkThrough(
        steps=narrate(puzzle, proof) if proof else (),
        conclusion=f"So the set is {labels(solving)}{leaving}.",
        orders=orders,
        orders_text=_endings.orders_text(puzzle, orders),
        near_miss=miss,
        near_miss_text=_endings.near_miss_text(puzzle, miss, ends[miss], solving) if miss else "",
    )
