"""Fits a player's chain to a puzzle's winning chains, for the coach of any game."""

from collections.abc import Iterable

from puzzles.plays import Chain


def kept(chain: Chain, win: Chain) -> int:
    """How many of a chain's moves can stay on the board on the way to a win."""
    return next((step for step, place in enumerate(chain) if place != win[step]), len(chain))


def closest(chain: Chain, wins: Iterable[Chain]) -> Chain:
    """The first of the wins that keep the most of a chain's moves."""
    return max(wins, key=lambda win: kept(chain, win))


def strays(miss: Chain, wins: Iterable[Chain]) -> int:
    """The fewest tiles of a miss that have to be exchanged to make a winning set."""
    return min(len({*miss} - {*win}) for win in wins)
