"""Keeps `chain.techniques` importable."""

from chain.coach._techniques import *  # noqa: F403
