"""Chain's three hints. `static/js/chain/coach.js` makes the same choices from `data`."""

from collections.abc import Sequence
from functools import lru_cache

from chain.coach.clues import clue, stone
from chain.coach.ways import is_special, wins
from chain.coach.words import say
from chain.leads import SWAP
from chain.rules import Position, Puzzle
from puzzles import plays
from puzzles.games.coach import Coach, Hint
from puzzles.games.wins import closest, kept, strays
from puzzles.plays import Chain


@lru_cache(maxsize=32)
def _ways(puzzle: Puzzle) -> dict[tuple[Hint, Hint], list[Chain]]:
    """The winning chains, grouped by their clue and stone."""
    told: dict[tuple[object, ...], tuple[Hint, Hint]] = {}
    ways: dict[tuple[Hint, Hint], list[Chain]] = {}
    for win in wins(puzzle):
        # The order of + and − tiles between two special tiles changes no word.
        specials = [step for step, place in enumerate(win) if is_special(puzzle.hand[place])]
        alike = (frozenset(win), *((frozenset(win[:step]), win[step]) for step in specials))
        if alike not in told:
            told[alike] = clue(puzzle, win), stone(puzzle, win)
        ways.setdefault(told[alike], []).append(win)
    return ways


def _told(puzzle: Puzzle) -> dict[Chain, tuple[Hint, Hint]]:
    """Each win with its clue and stone, in the order that the script has them."""
    return {win: pair for pair, alike in _ways(puzzle).items() for win in alike}


def data(puzzle: Puzzle) -> dict[str, object]:
    """`said` holds each hint once. A way is its wins, then the numbers of its clue and stone."""
    ways = _ways(puzzle)
    said = list(dict.fromkeys(hint for pair in ways for hint in pair))
    return {
        "said": [[hint.text, *hint.marks] for hint in said],
        "ways": [
            [" ".join(map(plays.spell, alike)), *map(said.index, pair)]
            for pair, alike in ways.items()
        ],
    }


def hints(puzzle: Puzzle, asked: Sequence[Chain]) -> list[Hint]:
    """The stone goes with the clue, unless another keeps more of the player's moves."""
    told = _told(puzzle)
    found: list[Hint] = []
    win: Chain = next(iter(told))
    for number, chain in enumerate(asked):
        win = closest(chain, (win, *told))
        found.append(told[win][number])
    return found


def remark(puzzle: Puzzle, position: Position) -> str:
    if chain := position.chain:
        extra = len(chain) - kept(chain, closest(chain, wins(puzzle)))
        return say("coach.dead", n=extra) if extra else say("coach.alive", n=len(chain))
    if not position.misses:
        return ""
    wrong = {miss: strays(miss, wins(puzzle)) for miss in {miss for miss, _ in position.misses}}
    counts = [wrong[miss] for miss, _ in position.misses]
    fewest = min(counts)
    return say("coach.wrong" if fewest else "coach.order", n=fewest, at=counts.index(fewest) + 1)


def point(puzzle: Puzzle, chain: Chain) -> Hint:
    """The guide, from the chain on the board."""
    win = closest(chain, _told(puzzle))
    alive = kept(chain, win) == len(chain)
    place = win[len(chain)] if alive else chain[-1]
    tile = say("coach.swap") if puzzle.hand[place] == SWAP else puzzle.hand[place].label
    if alive:
        return Hint(say("coach.play", tile=tile), (place,))
    return Hint(say("coach.undo", tile=tile))


COACH = Coach(
    words=say,
    data=data,
    hints=hints,
    remark=remark,
    guide=lambda puzzle, position: point(puzzle, position.chain),
)
