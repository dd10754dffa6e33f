"""Long sweeps run on a sample, and whole when the environment has `SWEEP=1`.

A check that means nothing on a sample is marked `@pytest.mark.sweep`. Without `SWEEP=1`, pytest
counts it among the deselected.
"""

import os
import random

WHOLE = os.environ.get("SWEEP") == "1"


def sample(items, size):
    """So many of the items, in their order and the same on every run; or else all of them."""
    items = list(items)
    if WHOLE or len(items) <= size:
        return items
    return [items[at] for at in sorted(random.Random(0).sample(range(len(items)), size))]


def deselect(config, items):
    if not WHOLE:
        config.hook.pytest_deselected(items=[item for item in items if _needs_all(item)])
        items[:] = [item for item in items if not _needs_all(item)]


def _needs_all(item):
    return item.get_closest_marker("sweep") is not None
