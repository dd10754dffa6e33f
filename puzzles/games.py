"""What a game gives the site, and the games that settings name."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any, Generic, TypeVar

from django.conf import settings
from django.utils.module_loading import import_string

from puzzles._coaching import Coach
from puzzles._words import SHARED, Catalogue
from puzzles._writing import Lesson, Maker
from puzzles.plays import Difficulty, Position

PuzzleT = TypeVar("PuzzleT")
PositionT = TypeVar("PositionT", bound=Position)

HINTS = 3


@dataclass(frozen=True, eq=False)
class Game(Generic[PuzzleT, PositionT]):
    slug: str
    """Names the game's routes, its folder of templates, its stylesheet and its scripts."""
    name: str
    tagline: str
    daily_attempts: int | None
    """None for a game that cannot be lost."""
    daily_difficulties: Sequence[Difficulty]
    difficulty_on: Callable[[date], Difficulty]

    daily: Callable[[date], PuzzleT]
    practice: Mapping[str, Callable[[Difficulty, str], PuzzleT]]
    """Every generator that was ever released, by its number. The last one deals new boards."""
    describe: Callable[[PuzzleT], dict[str, object]]
    """The puzzle as `schedule` prints it."""
    for_script: Callable[[PuzzleT], dict[str, object]]

    replay: Callable[[PuzzleT, str], PositionT]
    """Raises MalformedPlayError."""
    draw: Callable[[PuzzleT, PositionT], dict[str, Any]]
    """What the game's `board.html` needs."""
    score: Callable[[PuzzleT, int], str]
    """A number of tries, as the result says it."""

    hints: Callable[[PuzzleT], Sequence[str]]
    review: Callable[[PuzzleT, PositionT], dict[str, Any]]
    """What the game's `solution.html` needs."""
    examples: Callable[[], dict[str, Any]]
    """What the game's guides need."""

    words: Catalogue = SHARED
    """The sentences of its board. "challenge" is given the fields of `describe`."""
    coach: Coach | None = None
    """Hints that follow the board. Without one, `hints` are shown as they are."""
    encore: Callable[[PuzzleT, PositionT, Mapping[str, Any]], Any] | None = None
    """Reads from the query what is left to do on a finished board, as `grid/_hunt.py` does."""

    lessons: Sequence[Lesson] = ()
    maker: Maker | None = None
    """Reads and judges a player's own puzzle. It and the lessons' have a `difficulty`."""
    answer: Callable[[PuzzleT], dict[str, Any]] | None = None
    """What the key in the game's `worksheet.html` needs."""

    @property
    def has_worksheets(self) -> bool:
        return self.answer is not None

    @property
    def has_encore(self) -> bool:
        return self.encore is not None

    @property
    def chart_rows(self) -> list[tuple[str, str]]:
        """The key and the label of each bar in the chart of tries."""
        rows = [(str(tries), str(tries)) for tries in range(1, (self.daily_attempts or 4) + 1)]
        return [*rows, ("lost", "Lost") if self.daily_attempts else ("5", "5+")]


AnyGame = Game[Any, Any]


@cache
def installed() -> dict[str, AnyGame]:
    return {game.slug: game for game in map(import_string, settings.PUZZLES_GAMES)}
