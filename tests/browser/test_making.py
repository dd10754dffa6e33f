"""Lessons, made puzzles and worksheets, as a player and a printer meet them."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.player import GRID_LOSS, wins

SMALL = {"width": 320, "height": 568}


@pytest.mark.parametrize("way", ["touch", "keyboard", "no script"])
def test_a_lesson_leads_to_the_next_and_stores_nothing(new_player, way):
    player = new_player(way).open("/grid/learn/2/").play("0123")
    player.press("Undo")
    player.play("6").link("Next puzzle").press("Enter")
    player.is_on("2026-09-13")
    assert player.context.storage_state()["origins"] == []


@pytest.mark.parametrize("size", [(320, 568), (844, 390)])
@pytest.mark.parametrize("path", ["/chain/learn/3/", "/grid/learn/2/"])
def test_the_longest_lessons_are_in_view_with_their_boards(new_player, size, path):
    player = new_player(viewport=dict(zip(SMALL, size, strict=True))).open(path).play("01")
    for part in (".lesson", ".target", ".tiles", ".message", ".undo"):
        expect(player[part]).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("path", ["/", "/chain/"])
def test_the_first_lesson_is_offered_until_there_is_a_record(player, new_player, path):
    expect(new_player("no script").open(path)[".newcomer a"]).to_be_visible()
    expect(player.open(path)[".newcomer a"]).to_be_visible()
    expect(player.store(wins("grid", 8)).open(path)[".newcomer a"]).to_be_hidden()


def test_a_made_chain_is_copied_and_played_outside_the_record(player):
    player.open("/chain/make/")
    for label, text in {"Start": "41", "Moves": "4", "Hand": "+92 +40 Swap +15 +14"}.items():
        player.page.get_by_label(label, exact=True).fill(text)
    player.button("Check my puzzle").click()
    expect(player["#finding"]).to_be_focused()
    player.link("756").click()
    player.ready().press("Copy link")
    player.sees(".copied", "Copied")
    link = player.page.evaluate("navigator.clipboard.readText()")
    assert link == f"{player.site.url}/chain/made/41-p14p15p40p92s-4-756/"
    player.link("Play it").click()
    assert player.ready().play("0341").copied().endswith(link)
    assert player.storage() == {}


OVERFLOWING = """() => [...document.querySelectorAll(".paper, .task")]
    .filter((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
    .map((box) => box.innerText)"""
COLOURS = """() => [...new Set([...document.querySelectorAll("html, .paper, .paper *")]
    .map((node) => getComputedStyle(node))
    .flatMap((style) => [style.color, style.backgroundColor, style.borderTopColor]))].sort()"""


@pytest.mark.parametrize("game", ["chain", "grid"])
def test_a_worksheet_prints_six_to_a_sheet_and_then_its_key(new_player, game):
    # As wide as the printed part of A4, the narrower paper.
    player = new_player(color_scheme="dark", viewport={"width": 703, "height": 900})
    page = player.open(f"/{game}/worksheet/?difficulty=hard&count=14&seed=4b").page
    for paper in ("A4", "Letter"):
        pdf = PdfReader(io.BytesIO(page.pdf(format=paper)))
        sheets = [" ".join(sheet.extract_text().split()) for sheet in pdf.pages]
        assert [re.findall(r"(?:Puzzle|Answer) \d+", sheet) for sheet in sheets] == [
            *([f"Puzzle {n}" for n in range(first, min(first + 6, 15))] for first in (1, 7, 13)),
            *([f"Answer {n}" for n in range(first, min(first + 12, 15))] for first in (1, 13)),
        ]
        assert ["Name" in sheet for sheet in sheets] == [True] * 3 + [False] * 2
        assert all("Class code 4B" in sheet and "Feedback" not in sheet for sheet in sheets)
    page.emulate_media(media="print")
    assert page.evaluate(OVERFLOWING) == []
    assert page.evaluate(COLOURS) == ["rgb(0, 0, 0)", "rgb(255, 255, 255)", "rgba(0, 0, 0, 0)"]


def test_the_print_button_prints(new_player):
    player = new_player(script="window.print = () => { document.title = 'printed'; };")
    player.open("/grid/worksheet/?seed=a").press("Print")
    expect(player.page).to_have_title("printed")


@pytest.mark.parametrize(
    ("path", "play"), [("/chain/2026-09-11/", "23501" * 3), ("/grid/", GRID_LOSS)]
)
def test_an_easier_board_is_offered_in_view_at_the_third_miss(new_player, path, play):
    player = new_player(viewport={"width": 390, "height": 664}).open(path).play(play)
    expect(player.link("Try an easier board")).to_be_in_viewport(ratio=1)
    if "chain" in path:
        expect(player[".speech"]).to_contain_text("There is a link to an easier board")
        player.play("2").press("Undo")
        expect(player[".speech"]).not_to_contain_text("easier")


@pytest.mark.parametrize(
    ("path", "kept"),
    [
        ("/chain/make/?start=41&moves=4&hand=%2B14+%2B15+%2B40+%2B92+swap&target=386", "is fair"),
        ("/grid/worksheet/?seed=4b", "Your class code is 4B"),
    ],
)
def test_feedback_leads_back_to_what_was_being_made(player, path, kept):
    player.open(path).link("Feedback").click()
    player.link("Go back").click()
    expect(player["main"]).to_contain_text(kept)
