"""The tests' own player, where it has to outlast a race."""

import pytest
from playwright.sync_api import Error


def test_a_script_may_leave_the_page_before_it_answers(player):
    player.open("/chain/").open("/faq/").set_off("history.back(); new Promise(() => {})")
    player.is_on("2026-09-13")


def test_a_script_that_is_wrong_still_fails(player):
    with pytest.raises(Error, match="nowhere is not defined"):
        player.open("/faq/").set_off("nowhere.back()")
