"""Copies of a database that may be in use. These functions block."""

import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from bot.engine.refusal import Refusal
from bot.storage.connections import connect
from bot.storage.integrity import Damaged, find_damage, is_damage

DAYS_KEPT = 7
UPGRADE_DAYS_KEPT = 30


def _path(database: Path, label: str) -> Path:
    return database.parent / "backups" / f"{database.stem}-{label}.db"


def _daily(database: Path, day: date) -> Path:
    return _path(database, f"daily-{day.isoformat()}")


def existing(database: Path, label: str = "*") -> list[Path]:
    pattern = _path(database, label)
    return sorted(pattern.parent.glob(pattern.name))


def copy(database: Path, target: Path) -> None:
    with closing(connect(database)) as source, closing(connect(target)) as copied:
        source.backup(copied)
        copied.execute("PRAGMA journal_mode = DELETE")  # So that the copy is one file.


def back_up(database: Path, label: str) -> Path:
    return _save(database, _path(database, label))


def back_up_daily(database: Path, today: date) -> Path | None:
    """Take today's backup if there is none. Only then drop the oldest, and any from an upgrade long ago.

    The date may be wrong. So backups dated after today are left alone, and after a gap in the dates one more is kept.
    """
    target = _daily(database, today)
    if target.exists():
        return None
    _save(database, target)
    kept = DAYS_KEPT if _daily(database, today - timedelta(days=1)).exists() else DAYS_KEPT + 1
    until_today = [file for file in existing(database, "daily-????-??-??") if file <= target]
    for old in until_today[:-kept]:
        old.unlink()
    for file in existing(database, "before-v[0-9]*"):
        if (today - datetime.fromtimestamp(file.stat().st_mtime, UTC).date()).days >= UPGRADE_DAYS_KEPT:
            file.unlink()
    return target


def _save(database: Path, target: Path) -> Path:
    """The copy takes a backup's name only once it is known to be sound."""
    if not database.is_file():
        raise Refusal(f"There is no database at {database}: check DATA_DIR.")
    partial = target.with_suffix(".partial")
    try:
        target.parent.mkdir(mode=0o700, exist_ok=True)
        partial.unlink(missing_ok=True)
        if fault := _copy_and_check(database, partial):
            raise Damaged(f"The database {database} is {fault}, so it was not backed up: restore an earlier backup.")
        partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise Refusal(f"The backup {target} could not be written: {error}.") from None
    finally:
        if partial.exists():
            partial.unlink()
    return target


def _copy_and_check(database: Path, partial: Path) -> str | None:
    if not database.stat().st_size:
        return "empty"
    try:
        copy(database, partial)
        with closing(connect(partial)) as copied:
            if not copied.execute("SELECT 1 FROM sqlite_master").fetchall():
                return "empty"
            damage = find_damage(copied)
    except sqlite3.Error as error:
        if not is_damage(error):
            raise
        damage = str(error)
    return f"damaged ({damage})" if damage else None
