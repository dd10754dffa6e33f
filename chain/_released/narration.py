"""Keeps `chain.narration` importable."""

from chain.coach._narration import *  # noqa: F403
