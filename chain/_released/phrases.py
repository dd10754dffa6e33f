"""Keeps `chain.phrases` importable."""

from chain.coach._phrases import *  # noqa: F403
