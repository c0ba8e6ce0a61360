"""Finds damage to the database file itself. These functions block."""

import sqlite3
from hashlib import sha256

from bot.engine.refusal import Refusal

# A value longer than this may spill into pages of its own, whose contents SQLite does not check.
_SPILLS = 4_000
_LONG_VALUES = {"tables": "state", "tournaments": "state", "servers": "settings", "hands": "record"}


class Damaged(Refusal):
    """The file is not as SQLite wrote it."""


def is_damage(error: sqlite3.Error) -> bool:
    return primary_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def primary_code(error: sqlite3.Error) -> int:
    """0 for an error that Python raised itself."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def find_damage(connection: sqlite3.Connection) -> str | None:
    """Read the whole file, and say what is wrong with it, if anything."""
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        return str(verdict).splitlines()[-1]
    for table, column in _LONG_VALUES.items():
        # Neither JSON nor compressed data ever holds such a run of zeros.
        value = f"CAST({column} AS BLOB)"
        sql = f"SELECT 1 FROM {table} WHERE length({value}) > {_SPILLS} AND instr({value}, zeroblob(256))"
        if connection.execute(sql).fetchone():
            return f"a page of {table} is blank"
    if connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'set_aside'").fetchone():  # Format 1 has none.
        for digest, content in connection.execute("SELECT digest, content FROM set_aside"):
            if sha256(content).digest() != digest:
                return "something that was set aside has changed"
    return None
