"""`puzzles.sources` is the released name of `puzzles.assets.sources`."""

import sys

from puzzles.assets import sources

sys.modules[__name__] = sources
