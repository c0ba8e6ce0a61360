"""How every connection to SQLite is set up."""

import sqlite3
from pathlib import Path

# On macOS a plain fsync leaves the data in the drive's cache, where a power cut loses it. Elsewhere this does nothing.
FULL_FSYNC = "PRAGMA fullfsync = ON"


def connect(path: Path) -> sqlite3.Connection:
    """A blocking connection, on which each statement commits itself."""
    connection = sqlite3.connect(path, isolation_level=None)
    try:
        connection.execute(FULL_FSYNC)
    except sqlite3.Error:
        connection.close()
        raise
    return connection
