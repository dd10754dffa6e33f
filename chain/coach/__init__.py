"""Chain's coach: hints, the review, and the solver's reasoning in words. See docs/coach.md.

The generator imports nothing from this package, so all of it is free to change.
"""

from dataclasses import dataclass

from chain.coach import _endings
from chain.coach._hints import COACH as _COACH
from chain.coach._hints import point as _point
from chain.coach._narration import narrate
from chain.coach._phrases import labels, listed, name
from chain.coach._techniques import Paragraph
from chain.leads import without
from chain.rules import Puzzle
from chain.solver import solve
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
    proof = solve(puzzle)
    (solving,) = proof.sets
    decoys = without(puzzle.hand, solving)
    ends = {chain: values[-1] for chain, values in _endings.full_chains(puzzle)}
    orders = tuple(chain for chain, end in ends.items() if end == puzzle.target)
    miss = _endings.nearest_miss(puzzle, ends, orders)
    return WalkThrough(
        steps=narrate(puzzle, proof),
        conclusion=f"So the set is {labels(solving)}, leaving out {listed(map(name, decoys))}.",
        orders=orders,
        orders_text=_endings.orders_text(puzzle, orders),
        near_miss=miss,
        near_miss_text=_endings.near_miss_text(puzzle, miss, ends[miss], solving),
    )
