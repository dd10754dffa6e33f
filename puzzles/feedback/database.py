"""Brings the database up to date, at start-up or when it first becomes reachable, and guards it.

SQLite's file can be deleted, replaced or made read-only under the running site. So it has one
writer at a time, who opens it afresh, and no write-ahead log, whose files would outlast the fault.
"""

import logging
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path

from django.core.management import call_command
from django.db import OperationalError, connection, transaction
from filelock import FileLock

from puzzles.models import Feedback

__all__ = ["prepare", "prepare_to_read", "sqlite_file", "writing"]

_LOCK_ID = 20260907
_LOCK_SECONDS = 10


def sqlite_file() -> Path | None:
    name = connection.settings_dict["NAME"]
    return Path(name) if connection.vendor == "sqlite" and "mode=memory" not in name else None


@contextmanager
def _holding(file: Path) -> Iterator[None]:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{file}.lock", _LOCK_SECONDS, is_singleton=True), closing(connection):
            yield
    except OSError as error:
        raise OperationalError(error) from error


def _leave_write_ahead_log(file: Path) -> None:
    """Releases up to 1.1 kept one. Its files stay read-only if the database ever was."""
    for suffix in ("-wal", "-shm"):
        with suppress(OSError):
            Path(f"{file}{suffix}").chmod(file.stat().st_mode)
    # A replica of such a release may be using it, and then it stays until the next start.
    with suppress(OperationalError), connection.cursor() as cursor:
        cursor.execute("PRAGMA journal_mode=DELETE")
        cursor.fetchall()


@contextmanager
def _alone() -> Iterator[None]:
    """Replicas may start together, and only one at a time may migrate."""
    if file := sqlite_file():
        with _holding(file):
            _leave_write_ahead_log(file)
            yield
    elif connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [_LOCK_ID])
            try:
                yield
            finally:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [_LOCK_ID])
    else:
        yield


@cache
def prepare() -> None:
    """Does its work once per process. A failure is not remembered, so the next call tries again."""
    with _alone():
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


def _prepare_or_remake() -> None:
    prepare()
    if Feedback._meta.db_table not in connection.introspection.table_names():
        logging.getLogger("puzzles.feedback").error(
            "The feedback database was deleted while the site ran. Starting an empty one."
        )
        prepare.cache_clear()
        prepare()


def prepare_to_read() -> None:
    """Writes nothing where it may not, as in a mounted backup."""
    file = sqlite_file()
    if file is None or not file.exists() or os.access(file.parent, os.W_OK):
        return prepare()
    # SQLite would otherwise make a log to read a file that once had one.
    has_log = any(Path(f"{file}{suffix}").exists() for suffix in ("-wal", "-journal"))
    options = "mode=ro" if has_log else "immutable=1"
    connection.settings_dict["NAME"] = f"{file.absolute().as_uri()}?{options}"
    return None


@contextmanager
def writing() -> Iterator[None]:
    """A transaction that ends without an error only if what it wrote can be read back."""
    file = sqlite_file()
    if file is None:
        _prepare_or_remake()
        with transaction.atomic():
            yield
        return
    with _holding(file):
        _prepare_or_remake()
        with transaction.atomic():
            opened = file.stat()
            yield
        if not os.path.samestat(opened, file.stat()):
            raise OperationalError(f"{file} was replaced while a message was stored")
