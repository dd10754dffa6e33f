"""Compares main with the last release, measured by turns in one run."""

import os
from math import sqrt
from statistics import mean, stdev


def rounds(usual):
    """ROUNDS=2 only shows that a benchmark works."""
    return range(int(os.environ.get("ROUNDS", usual)))


def compare(ours, theirs):
    """The figure, and whether ours is no slower. The times are in milliseconds, and in pairs.

    The noise is two standard errors of the pairs' mean difference.
    """
    gaps = [one - other for one, other in zip(ours, theirs, strict=True)]
    noise = 2 * stdev(gaps) / sqrt(len(gaps))
    figure = f"{mean(ours):.1f} ms against {mean(theirs):.1f}, noise ±{noise:.1f}"
    return f"{figure} ({len(gaps)} pairs)", mean(gaps) <= noise
