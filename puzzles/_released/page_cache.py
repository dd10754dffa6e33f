"""`puzzles.page_cache` is the released name of `puzzles.middleware.page_cache`."""

import sys

from puzzles.middleware import page_cache

sys.modules[__name__] = page_cache
