"""From an id and a query to a board."""

from puzzles.boards.board import Board
from puzzles.boards.deal import Deal
from puzzles.boards.generated import check_published, daily, parse_date, practice
from puzzles.boards.query import from_query

__all__ = ["Board", "Deal", "check_published", "daily", "from_query", "parse_date", "practice"]
