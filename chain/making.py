"""Reads, judges and spells a Chain that someone has written. See docs/making.md."""

import re
from collections.abc import Mapping

from chain.coach.review import hops
from chain.dealer import HAND_SIZE
from chain.rules import MOVES, Puzzle, Tile, apply
from puzzles.games.maker import Maker, Verdict
from puzzles.plays import Chain, counted
from puzzles.typed import BETWEEN, WHOLE, Form, RefusedError, quoted

STARTS = (10, 99)
TARGETS = (100, 999)
SUGGESTIONS = 5

_LIMITS = {"+": (1, 99), "-": (1, 99), "*": (2, 9), "/": (2, 9)}
_LETTERS = {"+": "p", "-": "m", "*": "x", "/": "d", "swap": "s"}
"""As an id spells them, in the order that it lists them."""
_SIGNS = {
    "+": r"[+\N{HEAVY PLUS SIGN}]|plus|add",
    "-": r"-|minus",
    "*": r"[*x×\N{ASTERISK OPERATOR}\N{MULTIPLICATION X}\N{HEAVY MULTIPLICATION X}]|times",
    "/": r"[/÷\N{DIVISION SLASH}\N{FRACTION SLASH}\N{HEAVY DIVISION SIGN}]|divided? by",
}
_TILE = re.compile(
    # A sign and its number share a line and a cell, or a stray dash would make a minus tile.
    rf"(?:swap(?:[\s-]*digits)?|({'|'.join(_SIGNS.values())})[^\S\t\r\n]*{WHOLE})(?!\.?[0-9])"
)
_GAP = re.compile(rf"(?:[{BETWEEN}.]|and\b)*")
_LEVELS = {moves: difficulty for difficulty, moves in MOVES.items()}

Ways = dict[int, dict[frozenset[int], Chain]]
"""For each value, the sets of tiles that reach it, each in one order that does."""


def read_tiles(text: str) -> list[Tile]:
    tiles = []
    while text := _GAP.sub("", text, count=1):
        found = _TILE.match(text)
        if not found:
            raise RefusedError(_not_a_tile(re.split(f"[{BETWEEN}]", text)[0]))
        signs = (op for op, sign in _SIGNS.items() if re.fullmatch(sign, found[1]))
        tiles.append(Tile(next(signs), int(found[2])) if found[1] else Tile("swap"))
        text = text[found.end() :]
    return tiles


def _not_a_tile(word: str) -> str:
    if re.fullmatch(WHOLE, word):
        return f"{quoted(word)} has no sign. Put +, −, × or ÷ in front of it."
    return f"{quoted(word)} is not a tile. A tile is swap, or +, −, × or ÷ and a whole number."


def _hand(text: str, moves: int | None) -> tuple[Tile, ...]:
    """Sorted, because people tend to type the answer first."""
    tiles = read_tiles(text)
    for tile in tiles:
        low, high = _LIMITS.get(tile.op, (0, 0))
        if not low <= tile.n <= high:
            kind = f"A {tile.label[0]} tile takes a number from {low} to {high}."
            raise RefusedError(f"{quoted(tile.label)} is not allowed. {kind}")
        if tiles.count(tile) > 1 and tile.op == "swap":
            raise RefusedError("A hand can hold only one swap tile.")
        if tiles.count(tile) > 1:
            raise RefusedError(f"A hand cannot hold the same tile twice. Change one {tile.label}.")
    if moves and len(tiles) != (size := HAND_SIZE[_LEVELS[moves]]):
        has = counted(len(tiles), "tile")
        raise RefusedError(f"A puzzle of {moves} moves needs {size} tiles. Your hand has {has}.")
    return tuple(sorted(tiles, key=lambda tile: ([*_LETTERS].index(tile.op), tile.n)))


def _ways(puzzle: Puzzle) -> tuple[Ways, Ways]:
    """With too few moves, shortest first, and with exactly the board's."""
    shorter: Ways = {}
    full: Ways = {}
    level: dict[tuple[frozenset[int], int], Chain] = {(frozenset(), puzzle.start): ()}
    for move in range(1, puzzle.moves + 1):
        before, level = level, {}
        for (played, value), chain in before.items():
            for place, tile in enumerate(puzzle.hand):
                if place not in played and (after := apply(tile, value)) is not None:
                    level.setdefault((played | {place}, after), (*chain, place))
        for (played, value), chain in level.items():
            (full if move == puzzle.moves else shorter).setdefault(value, {})[played] = chain
    return shorter, full


def judge(typed: Mapping[str, str]) -> Verdict:
    form = Form(typed)
    start = form.number("start", "The start", *STARTS)
    target = form.number("target", "The target", *TARGETS, needed=False)
    moves = form.number("moves", "The number of moves", min(_LEVELS), max(_LEVELS))
    hand = form.read("hand", lambda text: _hand(text, moves))
    if form.refusals or not (start and moves and hand):
        return Verdict(form.refusals)

    puzzle = Puzzle(_LEVELS[moves], start, target or 0, hand)
    shorter, full = _ways(puzzle)
    fair = [
        end
        for end in sorted(full)
        if TARGETS[0] <= end <= TARGETS[1] and len(full[end]) == 1 and end not in shorter
    ]
    if target in fair:
        return Verdict(puzzle=puzzle)
    if target is None:
        spread = {fair[len(fair) * n // SUGGESTIONS] for n in range(SUGGESTIONS) if fair}
        return Verdict(targets=tuple(sorted(spread)))

    sets, short = [*full.get(target, {}).values()], [*shorter.get(target, {}).values()]
    examples = {end: chain for end, ways in full.items() for chain in ways.values()}
    nearest = min(examples, key=lambda end: abs(end - target), default=None)
    findings = {
        "puzzle": puzzle,
        "sets": len(sets),
        "several": [hops(puzzle, chain) for chain in sets[:2]] if len(sets) > 1 else [],
        "shorter": hops(puzzle, short[0]) if short else None,
        "nearest": None if nearest is None else hops(puzzle, examples[nearest]),
    }
    near = sorted(fair, key=lambda end: abs(end - target))[:SUGGESTIONS]
    return Verdict(findings=findings, targets=tuple(sorted(near)))


def spell(puzzle: Puzzle) -> str:
    """The target comes last, so that an id that is cut short is never another puzzle's."""
    hand = "".join(f"{_LETTERS[op]}{n or ''}" for op, n in puzzle.hand)
    return f"{puzzle.start}-{hand}-{puzzle.moves}-{puzzle.target}"


def unspell(made_id: str) -> dict[str, str] | None:
    shape = r"([0-9]{1,4})-((?:[pmxd][0-9]{1,3}|s){1,9})-([0-9])-([0-9]{1,4})"
    if not (found := re.fullmatch(shape, made_id, re.IGNORECASE | re.ASCII)):
        return None
    signs = str.maketrans({letter: f" {op}" for op, letter in _LETTERS.items()})
    hand = found[2].lower().translate(signs).strip()
    return {"start": found[1], "target": found[4], "moves": found[3], "hand": hand}


MAKER = Maker(("start", "target", "moves", "hand"), judge, spell, unspell)
