"""What a game gives the site, and the games that are installed."""

from puzzles.games.game import HINTS, AnyGame, Game, PositionT, PuzzleT
from puzzles.games.registry import GameConfig, folders, installed

__all__ = ["HINTS", "AnyGame", "Game", "GameConfig", "PositionT", "PuzzleT", "folders", "installed"]
