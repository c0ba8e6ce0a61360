"""Creates the database and brings an older one up to date. These functions block."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.engine.refusal import Refusal
from bot.storage import backups
from bot.storage.connections import connect
from bot.storage.integrity import Damaged, find_damage, is_damage

log = logging.getLogger(__name__)


def migrations() -> list[str]:
    """In order. The database's `user_version` counts those that it has had. Never edit a released one."""
    scripts = [file for file in (files("bot.storage") / "migrations").iterdir() if file.name.endswith(".sql")]
    return [file.read_text(encoding="utf-8") for file in sorted(scripts, key=lambda file: file.name)]


def prepare(path: Path) -> None:
    empty = _is_empty(path)
    if empty and path.exists() and backups.existing(path):
        raise _empty(path)  # It once held something, and a fresh start would in time rotate its backups out.
    log.info("The database is %s%s", path, ", which is new" if empty else "")
    with _opened(path) as (connection, version):
        if 0 < version < len(migrations()):
            log.info("Upgrading the database, after saving %s", backups.back_up(path, f"before-v{version + 1}"))
        connection.execute("PRAGMA journal_mode = WAL")
        _migrate(connection, version)


def check(path: Path) -> bool:
    """Refuse a database that is missing, empty, damaged or too new. Return whether it is up to date."""
    if not path.is_file():
        raise Refusal(f"There is no database at {path}: check DATA_DIR, or run the bot once to make one.")
    if _is_empty(path):
        raise _empty(path)
    with _opened(path) as (connection, version):
        if not version:
            raise Refusal(f"The database {path} is not homegame's: check DATA_DIR.")
        if damage := find_damage(connection):
            raise _damaged(path, damage)
        return version == len(migrations())


@contextmanager
def checked(path: Path) -> Iterator[Path]:
    """A sound database to read: the file itself or, if it is of an older format, an upgraded copy."""
    if check(path):
        yield path
        return
    with TemporaryDirectory(dir=path.parent) as folder:  # Not the system's, since the copy holds hidden cards.
        copy = Path(folder) / path.name
        with _explained(path):
            backups.copy(path, copy)
        with _opened(copy) as (connection, version):
            _migrate(connection, version)
        yield copy


def _migrate(connection: sqlite3.Connection, version: int) -> None:
    for number, script in enumerate(migrations()[version:], start=version + 1):
        # The script may end in a comment, which the line break closes.
        connection.executescript(f"BEGIN IMMEDIATE; {script}\n; PRAGMA user_version = {number}; COMMIT")


def _is_empty(path: Path) -> bool:
    if not path.exists() or not path.stat().st_size:
        return True  # Without opening it, which would delete a -wal file beside it.
    with _opened(path) as (connection, _):
        return not connection.execute("SELECT 1 FROM sqlite_master").fetchall()


@contextmanager
def _opened(path: Path) -> Iterator[tuple[sqlite3.Connection, int]]:
    with _explained(path), closing(connect(path)) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > len(migrations()):
            raise Refusal(f"The database {path} was written by a newer homegame: upgrade this one.")
        yield connection, version


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            raise _damaged(path, str(error)) from None
        raise Refusal(f"The database {path} cannot be used ({error}): mend that, or restore a backup.") from None


def _damaged(path: Path, how: str) -> Damaged:
    return Damaged(f"The database {path} is damaged ({how}): restore a backup.")


def _empty(path: Path) -> Refusal:
    return Refusal(f"The database {path} is empty: restore a backup, or delete the file to start afresh.")
