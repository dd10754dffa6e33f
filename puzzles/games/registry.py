"""Finds the games that the installed apps offer."""

from functools import cache

from django.apps import AppConfig, apps
from django.conf import settings
from django.utils.module_loading import import_string

from puzzles.games.game import AnyGame


class GameConfig(AppConfig):
    """A game's `apps.py` has a subclass of this, with `default = True`."""

    default = False
    game: str
    """The dotted path of its `Game`."""


@cache
def installed() -> dict[str, AnyGame]:
    """By slug, in the order that the site lists them."""
    usual = getattr(settings, "PUZZLES_USUAL_GAMES", ())
    paths = tuple(getattr(settings, "PUZZLES_GAMES", usual))
    if paths == usual:
        paths = tuple(app.game for app in apps.get_app_configs() if isinstance(app, GameConfig))
    return {game.slug: game for game in map(import_string, paths)}
