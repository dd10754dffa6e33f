"""Grid's three hints. `static/js/grid/coach.js` makes the same choices from `data`."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from grid.coach.words import say
from grid.rules import LENGTH, SIDE, TILES, Position, Puzzle
from grid.solver import SETS
from puzzles import plays
from puzzles.games.coach import Coach, Hint
from puzzles.games.wins import closest, kept, strays
from puzzles.plays import Chain


@lru_cache(maxsize=32)
def wins(puzzle: Puzzle) -> tuple[Chain, ...]:
    """Every order of every winning set. Those that start on the busiest tiles come first."""
    sets = [orders for orders in SETS if puzzle.total(orders[0]) == puzzle.target]
    busy = Counter(place for orders in sets for place in orders[0])
    found = (win for orders in sets for win in orders)
    return tuple(sorted(found, key=lambda win: [-busy[place] for place in win]))


def count(puzzle: Puzzle) -> int:
    """How many sets of tiles win."""
    return len(set(map(frozenset, wins(puzzle))))


def shape(chain: Chain) -> str:
    first, second, third = (chain[step + 1] - chain[step] for step in range(3))
    if first == third:
        return say("coach.line" if first == second else "coach.kink")
    return say("coach.square" if first == -third else "coach.bend")


def where(place: int) -> dict[str, int]:
    return {"row": place // SIDE + 1, "column": place % SIDE + 1}


def tile(puzzle: Puzzle, place: int) -> str:
    return say("coach.tile", n=puzzle.board[place], **where(place))


def size(puzzle: Puzzle) -> str:
    """Small or large where the target is well off the middle, and on that side of the mean too."""
    low, high = min(puzzle.board), max(puzzle.board)
    # Every level's numbers begin at 1 or 2, though a dealt board may happen to begin at 3.
    low = 2 if low == 3 else low
    off_middle = puzzle.target - LENGTH * (low + high) / 2
    off_mean = puzzle.target - LENGTH * sum(puzzle.board) / TILES
    if abs(off_middle) < (high - low) / 2 or off_middle * off_mean <= 0:
        return say("size.middle")
    return say("size.large" if off_middle > 0 else "size.small")


def data(puzzle: Puzzle) -> dict[str, object]:
    spelled = " ".join(map(plays.spell, wins(puzzle)))
    return {"size": size(puzzle), "n": count(puzzle), "wins": spelled}


def _clue(puzzle: Puzzle, chain: Chain) -> Hint:
    win = closest(chain, wins(puzzle))
    return Hint(say("coach.clue", size=size(puzzle), n=count(puzzle), shape=shape(win)))


def _stone(puzzle: Puzzle, chain: Chain) -> Hint:
    """A chain grows only at its end, so the tile is one that the player can go on to."""
    win = closest(chain, wins(puzzle))
    step = kept(chain, win)
    rest = puzzle.target - puzzle.board[win[step]]
    text = say("coach.use" if step else "coach.start", tile=tile(puzzle, win[step]), rest=rest)
    return Hint(text, (win[step],))


def hints(puzzle: Puzzle, asked: Sequence[Chain]) -> list[Hint]:
    return [hint(puzzle, chain) for hint, chain in zip((_clue, _stone), asked, strict=False)]


def remark(puzzle: Puzzle, position: Position) -> str:
    if chain := position.chain:
        extra = len(chain) - kept(chain, closest(chain, wins(puzzle)))
        return say("coach.dead", n=extra) if extra else say("coach.alive")
    counts = [strays(miss, wins(puzzle)) for miss in position.misses]
    return say("coach.near", at=counts.index(1) + 1) if 1 in counts else ""


def point(puzzle: Puzzle, chain: Chain) -> Hint:
    """The guide, from the chain on the board."""
    win = closest(chain, wins(puzzle))
    if kept(chain, win) < len(chain):
        return Hint(say("coach.undo", n=puzzle.board[chain[-1]]))
    place = win[len(chain)]
    return Hint(say("coach.play", tile=tile(puzzle, place)), (place,))


COACH = Coach(
    words=say,
    data=data,
    hints=hints,
    remark=remark,
    guide=lambda puzzle, position: point(puzzle, position.chain),
)
