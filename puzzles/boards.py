"""Turns an address and its query into a board: a puzzle, and a position in it."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from typing import Any
from urllib.parse import urlencode

from django.urls import reverse

from puzzles import days, plays
from puzzles._generation import generate
from puzzles.games import HINTS, AnyGame
from puzzles.plays import Difficulty, MalformedPlayError, Position
from puzzles.problems import ProblemError


@dataclass(frozen=True)
class Deal:
    """A puzzle under its id. Only a daily one has a day."""

    game: AnyGame
    id: str
    day: date | None
    difficulty: Difficulty
    puzzle: Any

    @property
    def address(self) -> str:
        return reverse("daily:board" if self.day else "practice:board", args=[self.game, self.id])

    @property
    def title(self) -> str:
        return self.id if self.day else f"{self.difficulty} practice"

    @property
    def is_open(self) -> bool:
        return self.day is not None and self.day >= days.oldest_open(days.now())

    @property
    def day_before(self) -> date | None:
        return self.day - days.DAY if self.day and self.day > days.FIRST_DAY else None

    @property
    def day_after(self) -> date | None:
        return self.day + days.DAY if self.day and self.day < days.newest(days.now()) else None

    @cached_property
    def hints(self) -> Sequence[str]:
        return self.game.hints(self.puzzle)

    @cached_property
    def json(self) -> str:
        return json.dumps(self.game.for_script(self.puzzle), separators=(",", ":"))


@dataclass(frozen=True)
class Board:
    deal: Deal
    position: Position
    hints: int

    @property
    def query(self) -> str:
        """The position as a query, with nothing that came with the request but is not ours."""
        fields = {"play": self.position.play, "hints": self.hints}
        kept = urlencode({name: value for name, value in fields.items() if value})
        return f"?{kept}" if kept else ""

    @cached_property
    def view(self) -> dict[str, Any]:
        return self.deal.game.draw(self.deal.puzzle, self.position)

    @property
    def after_undo(self) -> str:
        return plays.undo(self.position.play)

    @property
    def after_clear(self) -> str:
        return plays.clear(self.position.play)

    @property
    def shown_hints(self) -> Sequence[str]:
        return self.deal.hints[: self.hints] if self.hints and not self.position.outcome else ()

    @property
    def next_hint(self) -> int:
        return min(self.hints + 1, HINTS)

    @property
    def verdict(self) -> str:
        return "Solved" if self.position.outcome == "won" else "Not solved"

    @property
    def score(self) -> str:
        return self.deal.game.score(self.deal.puzzle, self.position.tries)

    @property
    def summary(self) -> str:
        """The result after the verdict. Only the script has a time to add."""
        return self.score + (f" · {plays.counted(self.hints, 'hint')}" if self.hints else "")


@lru_cache(maxsize=256)
def _daily(game: AnyGame, day: date) -> Deal:
    puzzle = generate(game.slug, game.daily, day)
    return Deal(game, day.isoformat(), day, game.difficulty_on(day), puzzle)


def check_published(game: AnyGame, day: date) -> None:
    newest = days.newest(days.now())
    if days.FIRST_DAY <= day <= newest:
        return
    why = (
        f"The first puzzle is that of {days.FIRST_DAY}, and {day} is earlier."
        if day < days.FIRST_DAY
        else f"The puzzle of {day} is not published yet: that day has not begun anywhere on Earth."
    )
    raise ProblemError(
        404,
        "No puzzle for that date",
        f"{why} If you were looking for today’s, check your device’s clock.",
        (reverse("daily:board", args=[game, newest]), f"The newest {game.name}"),
    )


def daily(game: AnyGame, day: date) -> Deal:
    check_published(game, day)
    return _daily(game, day)


def parse_date(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        day = None
    if day is None or day.isoformat() != text:
        raise ProblemError(
            404,
            "No such date",
            "That date is not in the calendar. A day looks like 2026-09-07, a month like 2026-09.",
        )
    return day


@lru_cache(maxsize=256)
def practice(game: AnyGame, practice_id: str) -> Deal:
    found = re.fullmatch(r"([0-9]+)-([a-z]+)-([A-Za-z0-9]{1,40})", practice_id)
    for difficulty in plays.DIFFICULTIES:
        if found and found[1] in game.practice and found[2] == difficulty:
            puzzle = generate(game.slug, game.practice[found[1]], difficulty, found[3])
            return Deal(game, practice_id, None, difficulty, puzzle)
    raise ProblemError(
        404,
        "No such practice board",
        "A practice address ends like 1-hard-k3x9q2: the generator’s number, then easy, medium or "
        "hard, then up to 40 letters and digits. This one may have been cut short on its way.",
        (reverse("new-practice", args=[game]), "A new practice board"),
    )


def from_query(deal: Deal, query: Mapping[str, Any], hint: int = 0) -> Board:
    """The board that a query describes, with at least `hint` hints shown."""
    afresh = (deal.address, "This board, from the start")
    hints = query.get("hints") or "0"
    if hints not in map(str, range(HINTS + 1)):
        raise ProblemError(400, "That link is damaged", f"A board has 0 to {HINTS} hints.", afresh)
    try:
        position = deal.game.replay(deal.puzzle, query.get("play", ""))
    except MalformedPlayError as error:
        raise ProblemError(400, "That link is damaged", str(error), afresh) from error
    return Board(deal, position, max(int(hints), hint))
