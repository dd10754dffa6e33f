import re
from datetime import date
from functools import cache
from itertools import chain, permutations, product

import pytest

from chain import coach, generator, hinting, rules, steps
from chain.solver import solve
from tests.chain.brute_force import added, is_special, play
from tests.chain.samples import every_board, share
from tests.chain.statements import PATTERNS, in_data_spelling, tiles_in

pytestmark = pytest.mark.xdist_group("chain-decade")

walk_through = cache(coach.walk_through)


def first_order(puzzle, walk):
    tiles = tuple(puzzle.hand[place] for place in walk.orders[0])
    return tiles, rules.walk(puzzle, walk.orders[0]), tiles


def lines_of(puzzle):
    walk = walk_through(puzzle)
    yield from hinting.first_two(puzzle, solve(puzzle))
    yield hinting.last(*first_order(puzzle, walk))
    for paragraph in walk.steps:
        yield from (paragraph.text, *paragraph.cases, *paragraph.sums)
    yield from (walk.conclusion, walk.orders_text, walk.near_miss_text)


def tiles_at(search, places):
    return tuple(search.board.hand[place] for place in places)


def test_every_number_and_sum_that_the_coach_prints_is_true():
    unused = set(PATTERNS)
    for search in every_board():
        for line in map(in_data_spelling, lines_of(search.puzzle)):
            for pattern, check in PATTERNS.items():
                for match in pattern.finditer(line):
                    assert check(search, line, *match.groups()), (search, line, pattern.pattern)
                    unused.discard(pattern)
    assert not unused, "The wording has changed, so these checks no longer find anything to check."


def test_a_test_with_two_special_tiles_shows_every_number_that_it_rests_on():
    shape = r"With (.+) (before|after) (?:the )?(\S+), .* from (\d+) to (\S+): a change of (.+)\."
    checked = 0
    for search in every_board():
        start, target, _, hand = search.board
        for paragraph in walk_through(search.puzzle).steps:
            assert bool(paragraph.sums) == ("Choosing what goes" in paragraph.text)
            for line in map(in_data_spelling, paragraph.sums):
                placed, side, special, low, high, changes = re.fullmatch(shape, line).groups()
                placed, low, high = re.findall(r"[+-]\d+", placed), int(low), int(high)
                if side == "before":
                    assert (play(start + added(placed), special), target) == (low, high)
                else:
                    factor = int(special[1:])
                    after = high * factor if special[0] == "*" else high / factor
                    assert (start, after + added(placed)) == (low, target)
                rest = added(tile for tile in hand if not is_special(tile) and tile not in placed)
                for change, out in re.findall(r"(\d+) without ([+-]\d+)", changes):
                    assert int(change) == abs(high - low - rest + int(out))
                    checked += 1
    assert checked > 1000


def test_the_words_are_whole_plain_sentences_with_the_signs_of_the_tiles():
    for search in every_board():
        for line in lines_of(search.puzzle):
            assert re.fullmatch(r"[A-Z0-9+−×÷][\w +−×÷=(),;:.?-]*[.?]", line), line
            assert not re.search(r"-\d|  | [,.]|\. [a-z]|None", line), line


def test_the_conclusion_names_the_set():
    for search in every_board():
        text = in_data_spelling(walk_through(search.puzzle).conclusion)
        named = text.split("he set is ")[1].split("leaving out")[0]
        assert sorted(tiles_in(named)) == sorted(search.solving)


def test_the_orders_are_exactly_the_winning_chains():
    for search in every_board():
        orders = [tiles_at(search, order) for order in walk_through(search.puzzle).orders]
        assert sorted(orders) == sorted(search.wins)


def is_legal(search, tiles):
    value = search.board.start
    return all((value := play(value, tile)) is not None for tile in tiles)


def orders_described(search, text):
    if "in all six orders" in text:
        yield from permutations(search.solving)
        return
    for way in text.split(": ")[1].split("; or "):
        runs = [permutations(tiles_in(run)) for run in way.split(", then ")]
        for parts in product(*runs):
            order = tuple(chain(*parts))
            if "does not go below 0" not in way or is_legal(search, order):
                yield order


def test_the_summary_of_the_orders_describes_them_all_and_no_other():
    for search in every_board():
        text = in_data_spelling(walk_through(search.puzzle).orders_text)
        assert sorted(orders_described(search, text)) == sorted(search.wins), text
        count = re.search(r"(\w+) orders", text)[1]
        words = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
        assert (words.index(count) + 2 if count in words else int(count)) == len(search.wins)


def test_the_near_miss_is_another_set_that_ends_within_ten_as_its_text_says():
    for search in every_board():
        walk = walk_through(search.puzzle)
        tiles = tiles_at(search, walk.near_miss)
        end, target = search.full[tiles], search.board.target
        assert set(tiles) != search.solving
        assert 0 < abs(end - target) <= 10
        text = in_data_spelling(walk.near_miss_text)
        side = "above" if end > target else "below"
        assert f"playing {', '.join(tiles)} ends on {end}, {abs(end - target)} {side}" in text
        wrong, missing = map(tiles_in, text.split(":")[0].split(" in place of "))
        assert set(wrong) == set(tiles) - search.solving
        assert set(missing) == search.solving - set(tiles)


def test_walk_throughs_are_short_enough_to_read_on_the_page():
    paragraphs = [walk_through(search.puzzle).steps for search in every_board()]
    assert share(len(each) <= 8 for each in paragraphs) >= 0.99
    assert max(sum(len(paragraph.cases) for paragraph in each) for each in paragraphs) <= 6


def test_a_walk_through_that_runs_long_says_that_things_have_to_be_tried(monkeypatch):
    puzzle = generator.daily(date(2026, 9, 11))
    assert "has to be tried" not in coach.walk_through(puzzle).steps[0].text
    monkeypatch.setattr(steps, "MOST_STEPS", 2)
    assert "has to be tried" in coach.walk_through(puzzle).steps[0].text


def test_a_walk_through_closes_on_the_placement_that_works():
    walk = coach.walk_through(generator.daily(date(2026, 9, 11)))
    assert [paragraph.technique for paragraph in walk.steps] == [
        "Totals",
        "Remainders",
        "Working backwards",
    ]
    assert walk.steps[-1].cases[-1].startswith("Without +82")
