import pytest

from grid import rules
from grid.rules import Puzzle
from puzzles.plays import MalformedPlayError

BOARD = (9, 7, 6, 4, 3, 5, 1, 2, 8, 8, 2, 3, 1, 4, 6, 9)
PUZZLE = Puzzle("medium", BOARD, walked=(0, 1, 5, 4))


def after(places, play="", puzzle=PUZZLE):
    position = rules.replay(puzzle, play)
    for digit in places:
        position = rules.replay(puzzle, rules.choose(puzzle, position, int(digit, 16)))
    return position


@pytest.mark.parametrize(("place", "neighbours"), [(0, 2), (1, 3), (5, 4), (7, 3), (15, 2)])
def test_corners_edges_and_middles_have_their_neighbours(place, neighbours):
    assert sum(not rules.refusal(PUZZLE, (place,), other) for other in range(16)) == neighbours


@pytest.mark.parametrize("places", ["05", "34", "02", "15a"])
def test_a_tile_that_shares_no_edge_is_refused(places):
    position = after(places)
    assert position.play == places[:-1]
    assert "does not share an edge" in position.message


def test_a_t_shape_is_no_chain():
    assert after("0125").play == "012"


def test_no_tile_is_used_twice():
    assert after("010").message == "That 9 is already in the chain."


def test_the_last_tile_chosen_again_is_undone():
    assert after("011").play == "0"


def test_the_fourth_tile_submits_and_a_square_wins():
    position = after("0154")
    assert (position.play, position.outcome, position.tries) == ("0154.", "won", 1)


def test_any_chain_with_the_right_total_wins():
    assert after("4895").outcome == "won"


def test_a_miss_says_how_far_and_stays_on_the_board():
    position = after("0123")
    assert (position.play, position.chain) == ("0123.0123", (0, 1, 2, 3))
    assert position.message == "You made 26. That is 2 too high. 2 attempts left."
    assert after("4567").message == "You made 11. That is 13 too low. 2 attempts left."


def test_four_tiles_that_have_missed_cost_nothing_in_any_order():
    position = after("3210", "0123.")
    assert (position.play, position.tries) == ("0123.3210", 2)
    assert position.message == "You made 26 with those tiles before. 2 attempts left."


def test_a_fifth_tile_is_refused():
    assert after("7", "0123.0123").message == "The chain is full. Undo a tile first."


@pytest.mark.parametrize(("difficulty", "attempts"), [("easy", 4), ("medium", 3), ("hard", 2)])
def test_the_last_miss_loses_and_reveals_the_walked_chain(difficulty, attempts):
    puzzle = Puzzle(difficulty, BOARD, PUZZLE.walked)
    misses = ["0123.", "4567.", "89ab.", "cdef."][:attempts]
    assert rules.replay(puzzle, "".join(misses[:-1])).outcome is None
    lost = after(misses[-1][:4], "".join(misses[:-1]), puzzle)
    assert (lost.outcome, lost.chain, lost.play) == ("lost", PUZZLE.walked, "".join(misses))


@pytest.mark.parametrize(
    "play", [".", "012.", "0123", "051", "0123.3210.", "0154.0", "0154.0123.", "01237.", "g", "A"]
)
def test_a_play_that_nobody_could_make_is_malformed(play):
    with pytest.raises(MalformedPlayError):
        rules.replay(PUZZLE, play)
