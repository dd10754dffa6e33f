"""Seeded boards that no generator would deal, with from 1 to 89 winning sets."""

from random import Random

from grid.rules import Puzzle
from tests.grid.test_generator import CHAINS


def random_boards(count):
    random = Random(11)
    boards = [Puzzle("easy", (3,) * 16, (0, 1, 2, 3))]
    while len(boards) < count:
        low = random.randint(1, 11)
        numbers = range(low, random.randint(low + 1, 12) + 1)
        level, walked = random.choice(("easy", "medium", "hard")), random.choice(sorted(CHAINS))
        boards.append(Puzzle(level, tuple(random.choices(numbers, k=16)), tuple(walked)))
    return boards
