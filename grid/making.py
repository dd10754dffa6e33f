"""Reads, judges and spells a Grid that someone has written. See docs/making.md."""

import re
from collections import Counter
from collections.abc import Mapping

from grid.rules import LENGTH, SIDE, TILES, Puzzle
from grid.solver import SETS
from puzzles.games.maker import Maker, Verdict
from puzzles.plays import counted
from puzzles.typed import BETWEEN, Form, RefusedError, whole

LOWEST, HIGHEST = 1, 12


def read_board(text: str) -> tuple[int, ...]:
    if re.search(r"[0-9]\t+[0-9]", text):
        # In a spreadsheet's cell, a comma is a decimal point.
        text = re.sub("(?<=[0-9]),(?=[0-9])", ".", text)
    lines = text.removesuffix(".").replace("/", "\n").splitlines()
    rows = [row for line in lines if (row := re.findall(f"[^{BETWEEN}]+", line))]
    words = [word for row in rows for word in row]
    if [*map(len, words)] in ([TILES], [SIDE] * SIDE) and re.fullmatch("[1-9]+", "".join(words)):
        # Sixteen digits can only be sixteen numbers.
        return tuple(map(int, "".join(words)))
    board = tuple(whole(word, "Each tile", LOWEST, HIGHEST) for word in words)
    for number, row in enumerate(rows, 1):
        # One row or one column is a list. Any other shape is meant as the board's.
        if 1 < len(rows) < len(words) and len(row) != SIDE:
            has = counted(len(row), "number")
            raise RefusedError(f"Each row needs {SIDE} numbers. Row {number} has {has}.")
    if len(board) != TILES:
        has = counted(len(board), "number")
        raise RefusedError(f"A board needs {TILES} numbers, in rows of {SIDE}. Yours has {has}.")
    return board


def judge(typed: Mapping[str, str]) -> Verdict:
    form = Form(typed)
    board = form.read("board", read_board)
    target = form.number("target", "The target", LENGTH * LOWEST, LENGTH * HIGHEST, needed=False)
    if form.refusals or not board:
        return Verdict(form.refusals)

    totals = {orders[0]: sum(board[place] for place in orders[0]) for orders in SETS}
    counts = Counter(totals.values())
    fewest = min(counts.values())
    wins = [chain for chain, total in totals.items() if total == target]
    return Verdict(
        puzzle=Puzzle("medium", board, walked=wins[0]) if wins else None,
        findings={
            "target": target,
            "wins": len(wins),
            "fewest": fewest,
            "lowest": min(counts),
            "highest": max(counts),
        },
        targets=tuple(sorted(total for total in counts if counts[total] == fewest)),
    )


def spell(puzzle: Puzzle) -> str:
    """The board comes last, so that an id that is cut short is never another puzzle's."""
    return f"{puzzle.target}-{''.join(f'{number:x}' for number in puzzle.board)}"


def unspell(made_id: str) -> dict[str, str] | None:
    if not (found := re.fullmatch(r"([0-9]{1,3})-([0-9a-fA-F]{16})", made_id)):
        return None
    rows = (found[2][first : first + SIDE] for first in range(0, TILES, SIDE))
    board = "\n".join(" ".join(str(int(digit, 16)) for digit in row) for row in rows)
    return {"board": board, "target": found[1]}


MAKER = Maker(("board", "target"), judge, spell, unspell)
