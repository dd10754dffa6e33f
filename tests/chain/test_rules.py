from datetime import date

import pytest

from chain import generator, rules
from chain.rules import Puzzle, Tile
from puzzles.plays import MalformedPlayError

EASY, MEDIUM, HARD, SWAP = (generator.daily(date(2026, 9, day)) for day in (7, 9, 11, 13))


@pytest.mark.parametrize(
    ("value", "tile", "result"),
    [
        (21, "/3", 7),
        (173, "swap", 371),
        (120, "swap", 21),
        (1000, "swap", 1),
        (28, "-28", 0),
        (1111, "*9", 9999),
        (0, "/7", 0),
    ],
)
def test_a_tile_changes_the_value(value, tile, result):
    assert rules.apply(Tile.parse(tile), value) == result


@pytest.mark.parametrize(
    ("value", "tile", "reason"),
    [
        (22, "/3", "22 does not divide exactly by 3."),
        (33, "swap", "33 is the same backwards, so you cannot swap it."),
        (27, "-28", "27 minus 28 would go below 0."),
        (9999, "+1", "9999 plus 1 would go above 9999."),
        (5000, "*2", "5000 times 2 would go above 9999."),
    ],
)
def test_a_refused_tile_is_no_move_and_says_why(value, tile, reason):
    position = rules.replay(Puzzle("easy", value, 500, (Tile.parse(tile),)), "0")
    assert (position.play, position.values, position.tries) == ("", (value,), 1)
    assert position.message == reason


def test_a_tile_plays_once():
    position = rules.replay(EASY, "00")
    assert position.play == "0"
    assert "already played" in position.message


def test_a_refused_last_tile_is_no_try():
    before = rules.replay(HARD, "1345")
    position = rules.replay(HARD, rules.choose(HARD, before, 1))
    assert (position.play, position.tries) == ("1345", 1)


def test_a_full_chain_that_misses_is_a_try_and_the_board_starts_over():
    position = rules.replay(EASY, "013.")
    assert (position.chain, position.values, position.tries) == ((), (79,), 2)
    assert position.message == "Try 1 ended on 170. That is 10 too high."


def test_tries_are_failed_chains_plus_one():
    position = rules.replay(EASY, "013.013.321.")
    assert (position.outcome, position.tries, position.values) == ("won", 3, (79, 133, 188, 160))


def test_a_sixth_tile_never_comes_into_it():
    assert rules.walk(HARD, (1, 3, 4, 5, 2))[-1] == 111
    assert rules.replay(HARD, "13452.").misses == (((1, 3, 4, 5, 2), 111),)


@pytest.mark.parametrize(
    "play", [".", "01.", "013", "0132", "001", "5", "321.0", "321.013.", "0 1"]
)
def test_a_play_that_nobody_could_make_is_malformed(play):
    with pytest.raises(MalformedPlayError):
        rules.replay(EASY, play)
