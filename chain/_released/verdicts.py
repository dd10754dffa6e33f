"""Keeps `chain.verdicts` importable."""

from chain.coach._verdicts import *  # noqa: F403
