"""Brings the database up to date, at start-up or when it first becomes reachable."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from django.core.management import call_command
from django.db import OperationalError, connection
from filelock import FileLock

from puzzles.models import Feedback

_LOCK_ID = 20260907


@contextmanager
def _alone() -> Iterator[None]:
    """Replicas may start together, and only one at a time may migrate."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SELECT pg_advisory_lock(%s)", [_LOCK_ID])
            try:
                yield
            finally:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [_LOCK_ID])
        else:
            with FileLock(f"{connection.settings_dict['NAME']}.lock"):
                cursor.execute("PRAGMA journal_mode=WAL")
                cursor.fetchall()
                yield


@cache
def prepare() -> None:
    """Does its work once per process. A failure is not remembered, so the next call tries again."""
    try:
        if connection.vendor == "sqlite":
            Path(connection.settings_dict["NAME"]).parent.mkdir(parents=True, exist_ok=True)
        with _alone():
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    except OSError as error:
        raise OperationalError(error) from error


def _is_gone() -> bool:
    if connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).parent.exists():
        return True
    return Feedback._meta.db_table not in connection.introspection.table_names()


def prepare_or_remake() -> None:
    prepare()
    if _is_gone():
        logging.getLogger("puzzles.feedback").error(
            "The feedback database was deleted while the site ran. Starting an empty one."
        )
        prepare.cache_clear()
        prepare()
