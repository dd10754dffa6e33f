"""Grid's coach: hints and the review. See docs/coach.md."""

from grid.coach import hinting
from grid.coach.hinting import shape, tile
from grid.rules import SIDE, Puzzle
from grid.solver import solutions
from puzzles import plays
from puzzles.plays import Chain

__all__ = ["advice", "fix", "hints", "route", "shape", "tile"]


def _direction(start: int, end: int) -> str:
    return {1: "right", -1: "left", SIDE: "down", -SIDE: "up"}[end - start]


def route(puzzle: Puzzle, chain: Chain) -> str:
    """Directions that someone who cannot see the drawing can follow."""
    steps = ", ".join(
        f"{_direction(chain[step - 1], chain[step])} to {puzzle.board[chain[step]]}"
        for step in range(1, len(chain))
    )
    return f"From {tile(puzzle, chain[0])}, go {steps}."


def hints(puzzle: Puzzle) -> tuple[str, str, str]:
    """The three hints, as they read before any move."""
    clue, stone = hinting.hints(puzzle, [(), ()])
    return clue.text, stone.text, hinting.point(puzzle, ()).text


def fix(puzzle: Puzzle, miss: Chain) -> Chain | None:
    """A solution that keeps three tiles of a miss, where there is one."""
    return next((chain for chain in solutions(puzzle) if len({*chain} & {*miss}) == 3), None)


def advice(puzzle: Puzzle, miss: Chain) -> str:
    landed = f"That is {plays.gap(puzzle.total(miss), puzzle.target)}."
    fixed = fix(puzzle, miss)
    if fixed is None:
        return f"{landed} No single swap would have fixed it."
    (leaves,), (joins,) = {*miss} - {*fixed}, {*fixed} - {*miss}
    return (
        f"{landed} Swap {tile(puzzle, leaves)} for {tile(puzzle, joins)}, "
        f"and the four make {puzzle.target}."
    )
