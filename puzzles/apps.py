from django.apps import AppConfig
from django.utils import translation

from puzzles import words


class PuzzlesConfig(AppConfig):
    name = "puzzles"

    def ready(self) -> None:
        words.translate_with(translation)
