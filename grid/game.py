"""Offers Grid to the site."""

from grid import _hunt, coach, generator, guides, rules, view
from grid._lessons import LESSONS
from grid._making import MAKER
from grid.coach._hints import COACH, count
from grid.coach._review import review
from grid.rules import _WORDS, SIDE, TILES, Position, Puzzle
from puzzles.games import Game


def _describe(puzzle: Puzzle) -> dict[str, object]:
    return {
        "difficulty": puzzle.difficulty,
        "board": [puzzle.board[row : row + SIDE] for row in range(0, TILES, SIDE)],
        "target": puzzle.target,
        "attempts": puzzle.attempts,
    }


GAME: Game[Puzzle, Position] = Game(
    slug="grid",
    name="Grid",
    tagline="Link four neighbouring tiles that add up to the target.",
    daily_attempts=rules.ATTEMPTS["medium"],
    daily_difficulties=("medium",),
    difficulty_on=generator.difficulty_on,
    daily=generator.daily,
    practice={"1": generator.practice},
    describe=_describe,
    # A loss shows the walked chain at once, offline too, so the script has to hold it.
    for_script=lambda puzzle: {**_describe(puzzle), "walked": puzzle.walked},
    replay=rules.replay,
    draw=view.board,
    score=lambda puzzle, tries: _WORDS("attempts", n=tries, of=puzzle.attempts),
    hints=coach.hints,
    review=review,
    examples=guides.examples,
    words=_WORDS,
    coach=COACH,
    encore=_hunt.read,
    lessons=LESSONS,
    maker=MAKER,
    answer=lambda puzzle: {"drawing": view.drawing(puzzle, puzzle.walked), "count": count(puzzle)},
)
