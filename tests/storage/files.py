"""Database files to read and to damage."""

import sqlite3
from contextlib import closing
from pathlib import Path

PAGE = 4_096
RELEASED = Path(__file__).parents[1] / "releases" / "v1.sql"


def released_database(folder):
    """As the first release left it, with hands and a tournament in play."""
    path = folder / "homegame.db"
    with closing(sqlite3.connect(path)) as db:
        db.executescript(RELEASED.read_text(encoding="utf-8"))
    return path


def query(path, sql, *values):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(sql, values).fetchall()


def zero_page(path, number):
    with path.open("r+b") as file:
        file.seek((number - 1) * PAGE)
        file.write(bytes(PAGE))
