"""Turns an address and its query into a board: a puzzle, and a position in it."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from typing import Any, Literal, cast
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.formats import date_format

from puzzles import days, games, plays
from puzzles._coaching import Hint
from puzzles._generation import generate
from puzzles._words import SHARED
from puzzles._writing import Lesson
from puzzles.games import HINTS, AnyGame
from puzzles.plays import Chain, Difficulty, MalformedPlayError, Position
from puzzles.problems import ProblemError


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False)


def _about(game: AnyGame, day: date) -> dict[str, object]:
    varies = len(game.daily_difficulties) > 1
    return {
        "slug": game.slug,
        "name": game.name,
        "address": reverse("today", args=[game]),
        "attempts": game.daily_attempts,
        "tomorrow": game.difficulty_on(day + days.DAY) if varies else None,
    }


@dataclass(frozen=True)
class Deal:
    """A puzzle under its id. Only a daily one has a day."""

    game: AnyGame
    id: str
    day: date | None
    difficulty: Difficulty
    puzzle: Any
    written: Literal["lesson", "made"] | None = None
    """The kind of a puzzle that was written out instead of generated."""

    @property
    def kind(self) -> str:
        """Names its routes. Only a daily deal touches the record."""
        return self.written or ("daily" if self.day else "practice")

    @property
    def lesson_number(self) -> int:
        """From 1, or 0 for a deal of another kind."""
        return int(self.id.removeprefix("lesson-")) if self.written == "lesson" else 0

    @property
    def lesson(self) -> Lesson | None:
        return self.game.lessons[self.lesson_number - 1] if self.lesson_number else None

    def _route(self, name: str, *more: object) -> str:
        key = self.lesson_number or self.id
        return reverse(f"{self.kind}:{name}", args=[self.game, key, *more])

    @cached_property
    def address(self) -> str:
        return self._route("board")

    @property
    def solution_address(self) -> str:
        return self._route("solution")

    @property
    def challenge(self) -> str:
        """The task in a line, with no answer in it."""
        if "challenge" not in self.game.words.sentences:
            return self.game.tagline
        return self.game.words("challenge", **self.game.describe(self.puzzle))

    @property
    def title(self) -> str:
        if self.written:
            return f"lesson {self.lesson_number}" if self.lesson else "home-made"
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

    @property
    def onward(self) -> tuple[str, str]:
        """The address and the name of a daily to play next, for a player whose record is unseen."""
        others = [game for game in games.installed().values() if game != self.game]
        if self.is_open or not self.day_after:
            game = (*others, self.game)[0]
            return reverse("today", args=[game]), game.name
        day = self.day_after
        return reverse("daily:board", args=[self.game, day]), date_format(day, "j F")

    @cached_property
    def hints(self) -> Sequence[str]:
        return self.game.hints(self.puzzle)

    @cached_property
    def json(self) -> str:
        return _compact(self.game.for_script(self.puzzle))

    @cached_property
    def coach_json(self) -> str:
        return _compact(self.game.coach.data(self.puzzle) if self.game.coach else None)

    @property
    def dailies_json(self) -> str:
        """What the result card needs to know of every game, to speak of this day and the next."""
        return _compact(
            [_about(game, self.day) for game in games.installed().values()] if self.day else []
        )


@dataclass(frozen=True)
class Board:
    deal: Deal
    position: Position
    hints: int
    asked: tuple[Chain, ...] = ()
    """The chain that was on the board when each of the first two hints was asked for."""
    just_asked: bool = False
    encore: Any = None

    @property
    def fields(self) -> dict[str, object]:
        """The position as a query's fields, with nothing that came with it but is not ours."""
        asked = ".".join(map(plays.spell, self.asked)) if any(self.asked) else ""
        fields = {"play": self.position.play, "hints": self.hints, "asked": asked}
        kept = {name: value for name, value in fields.items() if value}
        return {**kept, **(self.encore.fields if self.encore else {})}

    @property
    def query(self) -> str:
        return f"?{urlencode(self.fields)}" if self.fields else ""

    @property
    def in_encore(self) -> bool:
        return bool(self.encore and self.encore.position)

    @property
    def moving(self) -> Position:
        """The position that the tiles act on."""
        return cast(Position, self.encore.position) if self.in_encore else self.position

    @property
    def field(self) -> str:
        """The name under which the tiles submit."""
        return self.encore.field if self.in_encore else "play"

    @property
    def hidden_fields(self) -> dict[str, object]:
        """What the form carries, whichever button is pressed."""
        submitted = self.field if self.in_encore or not self.encore else ""
        return {name: value for name, value in self.fields.items() if name != submitted}

    @property
    def entry_json(self) -> str:
        """What is drawn, as an entry of the record that has no start yet."""
        position = self.position
        ending = [position.outcome, position.tries, self.hints, self.deal.difficulty]
        extras = [self.encore.extras] if self.encore and self.encore.fields else []
        return _compact([position.play, 0, 0, *ending, *extras]) if self.fields else ""

    @cached_property
    def view(self) -> dict[str, Any]:
        drawn = self.deal.game.draw(self.deal.puzzle, self.position)
        return {**drawn, **(self.encore.view if self.encore else {})}

    @property
    def after_undo(self) -> str:
        return plays.undo(self.moving.play)

    @property
    def after_clear(self) -> str:
        return plays.clear(self.moving.play)

    @cached_property
    def _hints(self) -> list[Hint]:
        coach, puzzle = self.deal.game.coach, self.deal.puzzle
        if self.position.outcome or not self.hints:
            return []
        if coach is None:
            return [Hint(text) for text in self.deal.hints[: self.hints]]
        shown = [*coach.hints(puzzle, (*self.asked, (), ())[: min(self.hints, HINTS - 1)])]
        if self.hints == HINTS:
            shown.append(coach.guide(puzzle, self.position))
        remark = coach.remark(puzzle, self.position) if self.just_asked else ""
        return [*shown[:-1], shown[-1]._replace(text=f"{remark} {shown[-1].text}".strip())]

    @property
    def shown_hints(self) -> Sequence[str]:
        return [hint.text for hint in self._hints]

    @property
    def named(self) -> Chain:
        """The tiles that the newest hint names, unless that is the guide."""
        return self._hints[-1].marks if 0 < len(self._hints) < HINTS else ()

    @property
    def pointed(self) -> int | str | None:
        """The tile that the guide points at, or "undo"."""
        guiding = len(self._hints) == HINTS and self.deal.game.coach
        if not guiding:
            return None
        return self._hints[-1].marks[0] if self._hints[-1].marks else "undo"

    @property
    def next_hint(self) -> int:
        return min(self.hints + 1, HINTS)

    @property
    def hint_address(self) -> str:
        return self.deal._route("hint", self.next_hint)

    @property
    def hints_left(self) -> int:
        return HINTS - self.hints

    @property
    def verdict(self) -> str:
        return SHARED("won" if self.position.outcome == "won" else "lost")

    @property
    def score(self) -> str:
        return self.deal.game.score(self.deal.puzzle, self.position.tries)

    @property
    def summary(self) -> str:
        """The result after the verdict. Only the script has a time to add."""
        hints = SHARED("hints", n=self.hints) if self.hints else ""
        return " · ".join(filter(None, [self.score, hints, self.encore and self.encore.summary]))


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
    game, taken = deal.game, max(int(hints), hint)
    try:
        position = game.replay(deal.puzzle, query.get("play", ""))
        if (shorter := plays._shortened(position.play)) != position.play:
            position = game.replay(deal.puzzle, shorter)
        encore = game.encore(deal.puzzle, position, query) if game.encore else None
    except MalformedPlayError as error:
        raise ProblemError(400, "That link is damaged", str(error), afresh) from error
    asked = _asked(deal, query.get("asked", ""))[: int(hints)]
    asked += (_on_board(position.play),) * (taken - len(asked))
    return Board(deal, position, taken, () if position.outcome else asked[:2], bool(hint), encore)


def _on_board(play: str) -> Chain:
    return tuple(int(digit, 16) for digit in play.rpartition(".")[2])


def _asked(deal: Deal, text: str) -> tuple[Chain, ...]:
    """It only steadies the hints, so what is missing or damaged reads as an empty board."""

    def is_chain(part: str) -> bool:
        # A full chain replays only as a try.
        for play in (part, f"{part}."):
            with suppress(MalformedPlayError):
                position: Position = deal.game.replay(deal.puzzle, play)
                return position.play.startswith(part)
        return False

    return tuple(_on_board(part) if is_chain(part) else () for part in f"{text}.".split(".")[:2])
