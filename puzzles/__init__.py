"""The site. It reaches the games through settings and never imports one."""

from pathlib import Path as _Path

# Modules that were released directly under `puzzles` still import by those names.
__path__.append(str(_Path(__file__).with_name("_released")))
