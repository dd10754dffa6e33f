from django.apps import AppConfig
from django.utils import translation
from django.utils.autoreload import autoreload_started

from puzzles import words
from puzzles.assets.watching import watch_sources


class PuzzlesConfig(AppConfig):
    name = "puzzles"

    def ready(self) -> None:
        words.translate_with(translation)
        autoreload_started.connect(watch_sources)
