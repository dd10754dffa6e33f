from puzzles.settings import *  # noqa: F403

INSTALLED_APPS += ["tests.toy"]  # noqa: F405
