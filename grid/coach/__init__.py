"""Grid's coach: hints and the review. See docs/coach.md."""

from itertools import pairwise

from grid.coach import hinting
from grid.coach.hinting import about, shape_code, where
from grid.coach.words import say
from grid.rules import SIDE, Puzzle
from grid.solver import solutions
from puzzles import plays
from puzzles.plays import Chain

__all__ = ["advice", "fix", "hints", "picture", "route", "shape", "tile"]

_DIRECTIONS = {1: "right", -1: "left", SIDE: "down", -SIDE: "up"}
_SHAPES = {
    "line": "a straight line",
    "bend": "an L shape",
    "kink": "an S or Z shape",
    "square": "a square",
}


def picture(chain: Chain) -> str:
    """The name of a chain's drawing, for someone who cannot see it."""
    return say(f"picture.{shape_code(chain)}")


def route(puzzle: Puzzle, chain: Chain) -> str:
    """Directions that someone who cannot see the drawing can follow."""
    steps = (
        say(f"route.{_DIRECTIONS[end - start]}", number=puzzle.board[end])
        for start, end in pairwise(chain)
    )
    return " ".join([about("coach.start", puzzle, chain[0]), *steps])


def hints(puzzle: Puzzle) -> tuple[str, str, str]:
    """The three hints, as they read before any move."""
    clue, stone = hinting.hints(puzzle, [(), ()])
    return clue.text, stone.text, hinting.point(puzzle, ()).text


def fix(puzzle: Puzzle, miss: Chain) -> Chain | None:
    """A solution that keeps three tiles of a miss, where there is one."""
    return next((chain for chain in solutions(puzzle) if len({*chain} & {*miss}) == 3), None)


def shape(chain: Chain) -> str:
    """In English, for programs. No page shows it."""
    return _SHAPES[shape_code(chain)]


def tile(puzzle: Puzzle, place: int) -> str:
    """In English, for programs. No page shows it."""
    return "the {} in row {row}, column {column}".format(puzzle.board[place], **where(place))


def advice(puzzle: Puzzle, miss: Chain) -> str:
    """In English, for programs. No page shows it."""
    landed = f"That is {plays.gap(puzzle.total(miss), puzzle.target)}."
    fixed = fix(puzzle, miss)
    if fixed is None:
        return f"{landed} No single swap would have fixed it."
    (leaves,), (joins,) = {*miss} - {*fixed}, {*fixed} - {*miss}
    return (
        f"{landed} Swap {tile(puzzle, leaves)} for {tile(puzzle, joins)}, "
        f"and the four make {puzzle.target}."
    )
