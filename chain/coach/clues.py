"""The clue and the stone of one winning chain, in words.

Each has at most 21 words, which leaves a remark nine of a hint's 30.
"""

from itertools import combinations, pairwise

from chain.coach.proof.phrases import listed, name, spelled
from chain.coach.ways import Turn, has_minus, is_special, turns, wins
from chain.coach.words import say
from chain.leads import SWAP, Tiles, worth
from chain.rules import Puzzle, Tile
from puzzles.games.coach import Hint
from puzzles.plays import Chain

MOST_STONES = 3
"""More would not fit in a hint."""


def direction(change: int) -> str:
    return "up" if change > 0 else "down" if change else "level"


def table(n: int, code: str = "table") -> str:
    """The numbers that ÷n can be played on, and that ×n makes."""
    return say(f"{code}.{n}" if n in (2, 5) else code, n=n)


def easiest(played: list[Turn]) -> Turn:
    """The special tile to look for first. A times table runs from the start, or from the target."""
    if played[0].tile.op == "/":
        return played[0]
    if played[-1].tile.op == "*":
        return played[-1]
    return next((turn for turn in played if turn.tile == SWAP), played[0])


def clue(puzzle: Puzzle, win: Chain) -> Hint:
    """What kind of number to look for."""
    played = turns(puzzle, win)
    decoys = [p for p, tile in enumerate(puzzle.hand) if is_special(tile) and p not in win]
    crowded = len(played) + len(decoys) > 2
    if not played:
        found = Hint(_total(puzzle, crowded or len(decoys) > 1))
    elif crowded or any(turn.stone == 0 for turn in played):
        found = Hint(_position(played[0]), (played[0].place,))
    else:
        found = _search(puzzle, win, played, bool(decoys))
    if not decoys:
        return found
    leave = say("clue.leave", tiles=listed(name(puzzle.hand[place]) for place in decoys))
    return Hint(f"{leave} {found.text}", (*decoys, *found.marks))


def _total(puzzle: Puzzle, brief: bool) -> str:
    change = puzzle.target - puzzle.start
    slots = {"count": spelled(puzzle.moves), "by": abs(change), "start": puzzle.start}
    find = say(f"clue.{direction(change) if has_minus(puzzle.hand) else 'sum'}", **slots)
    return find if brief else f"{say(f'clue.gap.{direction(change)}', **slots)} {find}"


def _position(turn: Turn) -> str:
    return say("clue.position", tile=name(turn.tile), nth=say(f"nth.{turn.step + 1}"))


def _search(puzzle: Puzzle, win: Chain, played: list[Turn], after_decoy: bool) -> Hint:
    """The clue for a win with one or two special tiles."""
    turn, first, last = easiest(played), played[0], played[-1]
    tiles = tuple(puzzle.hand[place] for place in win)
    marks = tuple(each.place for each in played)
    between: Tiles = ()
    if turn.tile == SWAP:
        search = _swapping(turn)
    elif turn.tile.op == "/":
        between = tiles[: turn.step]
        search = _counting(puzzle, "on", turn.tile, between)
    elif turn == last:
        between = tiles[turn.step + 1 :]
        search = _counting(puzzle, "back", turn.tile, between)
    else:
        later = say("clue.later", tile=name(last.tile), table=table(last.tile.n))
        return Hint(f"{_position(first)} {later}", marks)
    if first != last and not between and turn.tile != SWAP:
        code, other = ("clue.then", last) if turn == first else ("clue.earlier", first)
        return Hint(f"{search} {say(code, tile=name(other.tile))}", marks)
    if first != last:
        lead = say("clue.before", first=name(first.tile), last=name(last.tile))
    elif between:
        needed = not after_decoy and all(turn.place in other for other in wins(puzzle))
        lead = say("clue.need" if needed else "clue.use", tile=name(turn.tile))
    else:
        return Hint(search, marks)
    return Hint(f"{lead} {search}", marks)


def _swapping(turn: Turn) -> str:
    digits, last = len(str(turn.stone)), turn.stone % 10
    code = "clue.swap" if last else "clue.swap.zero"
    return say(code, digits=spelled(digits), last=last, band=last * 10 ** (digits - 1))


def _counting(puzzle: Puzzle, way: str, special: Tile, between: Tiles) -> str:
    """Go on from the start, or back from the target, to a number in a times table."""
    origin, sign = (puzzle.start, 1) if way == "on" else (puzzle.target, -1)
    slots = {"origin": origin, "tile": name(special), "table": table(special.n)}
    if not between:
        return say(f"clue.{way}.none", fits=table(special.n, "fits"), **slots)
    # "Until" would stop a player short where some of the same tiles reach the table sooner.
    sooner = any(
        (origin + sign * worth(some)) % special.n == 0
        for size in range(len(between))
        for some in combinations(between, size)
    )
    code = f"clue.{way}.{'counted' if sooner else 'until'}{'.minus' * has_minus(puzzle.hand)}"
    return say(code, n=len(between), count=spelled(len(between)), **slots)


def anchor(puzzle: Puzzle, win: Chain) -> int:
    """The tile to give away from a set of + and −. A minus tile leaves the easier sum."""
    return max(sorted(win), key=lambda p: (puzzle.hand[p].op == "-", puzzle.hand[p].n))


def stone(puzzle: Puzzle, win: Chain) -> Hint:
    """The number that each special tile is played on, or else one tile that is in."""
    played = turns(puzzle, win)[:MOST_STONES]
    if not played:
        place = anchor(puzzle, win)
        others = tuple(puzzle.hand[other] for other in win if other != place)
        code = direction(worth(others)) if has_minus(others) else "sum"
        slots = {"count": spelled(len(others)), "by": abs(worth(others))}
        return Hint(say(f"stone.tile.{code}", tile=name(puzzle.hand[place]), **slots), (place,))
    first = played[0]
    sentences = [_step("get" if first.step else "start", first)]
    for before, turn in pairwise(played):
        sentences.append(_step("next" if turn.step > before.step + 1 else "straight", turn))
    if len(played) == 1 and not first.step:
        change = puzzle.target - first.result
        sentences += [
            say("stone.takes", stone=first.stone, result=first.result),
            say(f"stone.rest.{direction(change)}", by=abs(change), count=spelled(len(win) - 1)),
        ]
    elif len(played) == 1 and first.tile.op == "*":
        # The clue looked for the number after the ×, so the stone leads back to it.
        sentences.append(say("stone.makes", result=first.result))
    return Hint(" ".join(sentences), tuple(turn.place for turn in played))


def _step(code: str, turn: Turn) -> str:
    swap = ".swap" * (turn.tile == SWAP)
    return say(f"stone.{code}{swap}", stone=turn.stone, tile=turn.tile.label)
