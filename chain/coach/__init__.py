"""Chain's coach: hints, the review, and the solver's reasoning in words. See docs/coach.md.

The generator imports nothing from this package, so all of it is free to change.
"""

from dataclasses import dataclass

from chain.coach import ways
from chain.coach.hinting import COACH, point
from chain.coach.proof import endings
from chain.coach.proof.narration import narrate, proof_of
from chain.coach.proof.phrases import labels, listed, name
from chain.coach.proof.techniques import Paragraph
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
    clue, stone = COACH.hints(puzzle, [(), ()])
    return clue.text, stone.text, point(puzzle, ()).text


def walk_through(puzzle: Puzzle) -> WalkThrough:
    """It has no steps where the solver cannot do the hand, and no near miss with no other set."""
    proof, ends = proof_of(puzzle), ways.ends(puzzle)
    chosen = set(ways.wins(puzzle)[0])
    orders = tuple(win for win in sorted(ways.wins(puzzle)) if set(win) == chosen)
    solving = endings.tiles_of(puzzle, orders[0])
    decoys = without(puzzle.hand, solving)
    leaving = f", leaving out {listed(map(name, decoys))}" if decoys else ""
    miss = endings.nearest_miss(puzzle, ends, orders)
    return WalkThrough(
        steps=narrate(puzzle, proof) if proof else (),
        conclusion=f"So the set is {labels(solving)}{leaving}.",
        orders=orders,
        orders_text=endings.orders_text(puzzle, orders),
        near_miss=miss,
        near_miss_text=endings.near_miss_text(puzzle, miss, ends[miss], solving) if miss else "",
    )
