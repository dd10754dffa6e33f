from tests.browser.conftest import browser, new_player, playwright  # noqa: F401
