"""Creates the database and brings an older one up to date."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path

from bot.engine.refusal import Refusal
from bot.storage.backups import back_up

log = logging.getLogger(__name__)


def migrations() -> list[str]:
    """In order. The database's `user_version` counts those that it has had. Never edit a released one."""
    scripts = [file for file in (files("bot.storage") / "migrations").iterdir() if file.name.endswith(".sql")]
    return [file.read_text(encoding="utf-8") for file in sorted(scripts, key=lambda file: file.name)]


@contextmanager
def _opened(path: Path) -> Iterator[tuple[sqlite3.Connection, int]]:
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if version > len(migrations()):
                raise Refusal(f"The database {path} was written by a newer homegame: upgrade this one.")
            yield connection, version
    except sqlite3.DatabaseError as error:
        raise Refusal(f"The database {path} cannot be used ({error}): mend that, or restore a backup.") from None


def prepare(path: Path) -> None:
    log.info("The database is %s%s", path, "" if path.exists() else ", which is new")
    with _opened(path) as (connection, version):
        connection.execute("PRAGMA journal_mode = WAL")
        scripts = migrations()
        if 0 < version < len(scripts):
            log.info("Upgrading the database, after saving %s", back_up(path, f"before-v{version + 1}"))
        for number, script in enumerate(scripts[version:], start=version + 1):
            connection.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT")


def check(path: Path, thoroughly: bool = False) -> None:
    """Refuse a database that this version cannot read as it stands."""
    if not path.is_file():
        raise Refusal(f"There is no database at {path}: check DATA_DIR, or run the bot once to make one.")
    with _opened(path) as (connection, version):
        if version < len(migrations()):
            raise Refusal(f"The database {path} is from an older homegame: run the bot once to upgrade it.")
        if thoroughly and connection.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise Refusal(f"The database {path} is damaged: restore a backup.")
