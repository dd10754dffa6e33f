"""Chain's lessons, one for each key idea of a review. Links hold their numbers and tile order."""

from chain.rules import Puzzle, Tile
from puzzles.games.maker import Lesson


def _board(start: int, target: int, hand: str) -> Puzzle:
    return Puzzle("easy", start, target, tuple(map(Tile.parse, hand.split())))


LESSONS = (
    Lesson(
        "add",
        "Adding up",
        "The target is 20 more than 10. So choose three tiles that add up to 20.",
        _board(10, 30, "+5 +12 +9 +1 +6"),
    ),
    Lesson(
        "leave-out",
        "What to leave out",
        "×9 would take you far past 45, so leave it out. Three other tiles must add up to 25.",
        _board(20, 45, "+4 *9 +15 +8 +6"),
    ),
    Lesson(
        "times",
        "Times",
        "×5 always makes a number that ends in 0 or 5. "
        "Which last tile takes you from a number like that to 38?",
        _board(3, 38, "+9 +3 *5 +1 +4"),
    ),
    Lesson(
        "divide",
        "Dividing",
        "÷5 only works on a number that ends in 0 or 5. Add a tile to 17 to make one, then divide.",
        _board(17, 13, "+9 /5 +1 +3 +4"),
    ),
    Lesson(
        "swap",
        "Swapping digits",
        "A swap turns a number round, so 25 becomes 52. "
        "To land in the 70s, swap a number that ends in 7.",
        _board(12, 74, "+3 +8 swap +5 +1"),
    ),
    Lesson(
        "two",
        "Two special tiles",
        "Place one special tile at a time. "
        "Get to a number that ends in 0 or 5, and play ÷5 before the swap.",
        _board(58, 21, "swap +6 +2 /5 +1"),
    ),
)
