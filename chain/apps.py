from puzzles.games import GameConfig


class ChainConfig(GameConfig):
    default = True
    name = "chain"
    game = "chain.game.GAME"
