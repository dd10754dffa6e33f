"""Keeps `chain.endings` importable."""

from chain.coach._endings import *  # noqa: F403
