import sqlite3

from bot.storage import backups, schema
from bot.storage.database import Database


async def test_every_connection_asks_macos_to_flush_the_drive(tmp_path, monkeypatch):
    settings, connect = [], sqlite3.connect

    class Watched(sqlite3.Connection):
        def close(self):
            settings.append(self.execute("PRAGMA fullfsync").fetchone()[0])
            super().close()

    monkeypatch.setattr(sqlite3, "connect", lambda *args, **options: connect(*args, factory=Watched, **options))
    path = tmp_path / "homegame.db"
    schema.prepare(path)
    await (await Database.open(path)).close()
    backups.back_up(path, "trial")
    assert settings == [1] * 6  # The upgrade, the reader and writer, and a backup's source, copy and check.
