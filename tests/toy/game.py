from typing import NamedTuple

from puzzles import plays
from puzzles.games import Game


class Puzzle(NamedTuple):
    numbers: tuple[int, ...]


class Position(NamedTuple):
    play: str
    outcome: plays.Outcome | None
    tries: int
    message: str = ""


def deal(seed):
    turn = sum(str(seed).encode()) % 3
    return Puzzle((1, 2, 3, 1, 2)[turn : turn + 3])


def replay(puzzle, play):
    tries, _ = plays.parse(play, len(puzzle.numbers))
    won = any(chain == (puzzle.numbers.index(3),) for chain in tries)
    return Position(play, "won" if won else None, len(tries) + (not won))


def draw(puzzle, position):
    numbered = enumerate(puzzle.numbers)
    return {"tiles": [{"number": n, "play": f"{position.play}{place}."} for place, n in numbered]}


GAME = Game(
    slug="toy",
    name="Toy",
    tagline="Tap the largest number.",
    daily_attempts=None,
    daily_difficulties=("easy",),
    difficulty_on=lambda day: "easy",
    daily=deal,
    practice={"1": lambda difficulty, seed: deal(seed)},
    describe=lambda puzzle: {"numbers": puzzle.numbers},
    for_script=lambda puzzle: {"numbers": puzzle.numbers},
    replay=replay,
    draw=draw,
    score=lambda puzzle, tries: plays.counted(tries, "try", "tries"),
    hints=lambda puzzle: ["It is not 1.", "It is not 2.", "It is 3."],
    review=lambda puzzle, position: {},
    examples=dict,
)
