"""Chain: reach the target from the start with a fixed number of tiles."""

from pathlib import Path as _Path

# Modules that were released directly under `chain` still import by those names.
__path__.append(str(_Path(__file__).with_name("_released")))
