"""Copies of a database that may be in use. These functions block."""

import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

from bot.engine.refusal import Refusal

DAYS_KEPT = 7


def _path(database: Path, label: str) -> Path:
    return database.parent / "backups" / f"{database.stem}-{label}.db"


def back_up(database: Path, label: str) -> Path:
    target = _path(database, label)
    partial = target.with_suffix(".partial")
    try:
        target.parent.mkdir(mode=0o700, exist_ok=True)
        partial.unlink(missing_ok=True)
        with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(partial)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # So that the backup is one file.
        partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        if partial.exists():
            partial.unlink()
        raise Refusal(f"The backup {target} could not be written: {error}.") from None
    return target


def back_up_daily(database: Path, today: date) -> Path | None:
    """Take today's backup if there is none, and drop the oldest."""
    label = f"daily-{today.isoformat()}"
    if _path(database, label).exists():
        return None
    target = back_up(database, label)
    for old in sorted(target.parent.glob(_path(database, "daily-*").name))[:-DAYS_KEPT]:
        old.unlink()
    return target
