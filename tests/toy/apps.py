from puzzles.games import GameConfig


class ToyConfig(GameConfig):
    default = True
    name = "tests.toy"
    game = "tests.toy.game.GAME"
