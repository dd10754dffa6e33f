"""Offers Chain to the site."""

from chain import coach, generator, guides, rules, view
from chain._lessons import LESSONS
from chain._making import MAKER
from chain.coach._hints import COACH
from chain.coach._review import hops, review
from chain.coach._ways import wins
from chain.rules import _WORDS, Position, Puzzle
from puzzles import plays
from puzzles.games import Game


def _describe(puzzle: Puzzle) -> dict[str, object]:
    return {
        "difficulty": puzzle.difficulty,
        "start": puzzle.start,
        "target": puzzle.target,
        "moves": puzzle.moves,
        "hand": [tile.code for tile in puzzle.hand],
    }


GAME: Game[Puzzle, Position] = Game(
    slug="chain",
    name="Chain",
    tagline="Find the one set of tiles that turns the start into the target.",
    daily_attempts=None,
    daily_difficulties=plays.DIFFICULTIES,
    difficulty_on=generator.difficulty_on,
    daily=generator.daily,
    practice={"1": generator.practice},
    describe=_describe,
    for_script=_describe,
    replay=rules.replay,
    draw=view.board,
    score=lambda puzzle, tries: _WORDS("tries", n=tries),
    hints=coach.hints,
    review=review,
    examples=guides.examples,
    words=_WORDS,
    coach=COACH,
    lessons=LESSONS,
    maker=MAKER,
    answer=lambda puzzle: hops(puzzle, wins(puzzle)[0]),
)
