from puzzles.games import GameConfig


class GridConfig(GameConfig):
    default = True
    name = "grid"
    game = "grid.game.GAME"
