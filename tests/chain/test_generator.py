from collections import Counter
from datetime import date
from hashlib import sha256
from statistics import median

import pytest

from chain import generator
from tests.chain.brute_force import Search, board_of, is_special
from tests.chain.samples import (
    DAYS,
    DIFFICULTIES,
    days_of,
    decade,
    practice_boards,
    searched,
    share,
)
from tests.chain.tells import TRAITS, tell

pytestmark = pytest.mark.xdist_group("chain-decade")


def assert_sound(search):
    start, target, moves, hand = search.board
    assert 10 <= start <= 99
    assert 100 <= target <= 999
    assert len(hand) == len(set(hand)) == (6 if moves == 5 else 5)
    for tile in hand:
        assert tile == "swap" or int(tile[1:]) in (
            range(2, 10) if is_special(tile) else range(1, 100)
        )
    assert sum(map(is_special, hand)) <= 2
    assert len(search.sets) == 1
    assert len(search.wins) > 1
    assert target not in search.shorter
    assert moves == 3 or any(map(is_special, search.solving))
    assert {tile for chain in search.full for tile in chain} == set(hand)
    assert any(
        abs(end - target) <= 10 and set(chain) != search.solving
        for chain, end in search.full.items()
    )


def test_every_day_of_ten_years_is_a_sound_puzzle():
    for search in decade().values():
        assert_sound(search)


def test_practice_boards_are_sound_puzzles_of_the_difficulty_asked_for():
    for (difficulty, _), search in practice_boards().items():
        assert search.puzzle.difficulty == difficulty
        assert_sound(search)


@pytest.mark.parametrize("day", [date.min, date(1970, 1, 1), date(2400, 2, 29), date.max])
def test_any_date_has_a_sound_puzzle(day):
    assert_sound(Search(generator.daily(day)))


@pytest.mark.parametrize("seed", ["", "/#", "種", "x" * 1000])
def test_any_seed_has_a_sound_puzzle(seed):
    assert_sound(Search(generator.practice("hard", seed)))


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_generation_ends_on_a_sound_puzzle_even_if_every_deal_fails(difficulty, monkeypatch):
    monkeypatch.setattr(generator, "deal", lambda plan, rng: [])
    puzzle = generator.practice(difficulty, "unlucky")
    assert puzzle.difficulty == difficulty
    assert_sound(Search(puzzle))


@pytest.mark.parametrize(
    ("day", "start", "target", "moves", "hand"),
    [
        (7, 79, 160, 3, "+65 -28 +55 +54 -36"),
        (9, 14, 178, 4, "+89 +12 +17 *5 +79"),
        (11, 21, 200, 5, "-37 +70 /3 +82 +84 +76"),
        (13, 41, 386, 4, "+15 swap +92 +40 +14"),
    ],
)
def test_the_published_puzzles_keep_their_dates(day, start, target, moves, hand):
    puzzle = generator.daily(date(2026, 9, day))
    assert board_of(puzzle) == (start, target, moves, tuple(hand.split()))


def test_difficulty_follows_the_weekday():
    exceptions = {1: "easy", 2: "easy", 5: "hard", 6: "hard"}
    for day, search in decade().items():
        expected = exceptions.get(day.isoweekday(), "medium")
        assert search.puzzle.difficulty == generator.difficulty_on(day) == expected


def test_no_puzzle_repeats_even_with_its_hand_reordered():
    boards = [search.board for search in (*decade().values(), *practice_boards().values())]
    assert len({(start, target, frozenset(hand)) for start, target, _, hand in boards}) == len(
        boards
    )


@pytest.mark.sweep
@pytest.mark.parametrize("difficulty", ["medium", "hard"])
@pytest.mark.parametrize("op", ["*", "/", "swap"])
def test_each_special_operation_solves_on_a_quarter_of_days(difficulty, op):
    days = days_of(difficulty)
    assert share(any(tile.startswith(op) for tile in day.solving) for day in days) >= 0.25


@pytest.mark.sweep
@pytest.mark.parametrize("difficulty", ["medium", "hard"])
def test_a_special_tile_is_often_the_decoy(difficulty):
    days = days_of(difficulty)
    assert share(any(map(is_special, set(day.board.hand) - day.solving)) for day in days) >= 0.15


@pytest.mark.sweep
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("trait", TRAITS)
def test_neither_place_nor_size_tells_whether_a_tile_solves(difficulty, trait):
    assert tell(days_of(difficulty), TRAITS[trait]) <= 0.07


@pytest.mark.sweep
def test_no_band_of_a_hundred_holds_more_than_two_fifths_of_the_targets():
    bands = Counter(day.board.target // 100 for day in decade().values())
    assert len(bands) == 9
    assert max(bands.values()) <= 0.4 * len(decade())


@pytest.mark.sweep
def test_a_random_chain_wins_less_often_as_the_difficulty_rises():
    easy, medium, hard = (
        median(len(day.wins) / len(day.full) for day in days_of(difficulty))
        for difficulty in DIFFICULTIES
    )
    assert easy > medium > hard
    assert easy <= 0.12
    assert medium <= 0.06
    assert hard <= 0.04


def digest(searches):
    boards = (search.board for search in searches)
    lines = (f"{start} {target} {moves} {' '.join(hand)}" for start, target, moves, hand in boards)
    return sha256("\n".join(lines).encode()).hexdigest()[:16]


# These puzzles are released. If a digest differs, undo the change: never update the digest.
YEARS = {
    2026: "edcce6f9cdb05c21",
    2027: "fedeeab1ca88f531",
    2028: "518d7dffda878e5e",
    2029: "7a1538c91d84dfd0",
    2030: "3437673a538c5624",
    2031: "2d086895c389c485",
    2032: "81b190b0b7be7b3b",
    2033: "db3e254d1b3ffd0e",
    2034: "562beabaab170f39",
    2035: "9691181601351439",
}
PRACTICE = {
    "easy": "9b79d7d4ca50fe22",
    "medium": "1cdc71ab7a5d0e66",
    "hard": "34bf2ab89fb00f2b",
}


@pytest.mark.parametrize(
    "year", [2026, *(pytest.param(year, marks=pytest.mark.sweep) for year in [*YEARS][1:])]
)
def test_released_daily_puzzles_never_change(year):
    first, end = date(year, 9, 7), date(year + 1, 9, 7)
    assert digest(searched(day) for day in DAYS if first <= day < end) == YEARS[year]


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_released_practice_boards_never_change(difficulty):
    boards = (search for (level, _), search in practice_boards().items() if level == difficulty)
    assert digest(boards) == PRACTICE[difficulty]
