import asyncio
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from bot.engine.refusal import Refusal
from bot.storage import backups, ledger, schema
from bot.storage.database import Database, Overdrawn
from bot.storage.ledger import HOUSE, Transfer, bankroll


@pytest.fixture
async def db(tmp_path):
    schema.prepare(tmp_path / "homegame.db")
    db = await Database.open(tmp_path / "homegame.db")
    yield db
    await db.close()


async def post(db, *transfers):
    async with db.transaction() as tx:
        await ledger.post(tx, 1, 0, transfers)


def gift(key, player, amount):
    return Transfer(key, "grant", HOUSE, bankroll(player), amount)


async def test_a_retry_moves_nothing_twice(db):
    await post(db, gift("a", 1, 50))
    await post(db, gift("a", 1, 50))
    assert await ledger.balances(db.reader) == {(1, HOUSE): -50, (1, bankroll(1)): 50}


async def test_an_overdraft_undoes_its_own_transaction_and_none_that_share_its_commit(db):
    posts = [post(db, gift("a", 1, 50)), post(db, gift("b", 2, 10), gift("c", 2, -11)), post(db, gift("d", 3, 5))]
    results = await asyncio.gather(*posts, return_exceptions=True)
    assert [type(result) for result in results] == [type(None), Overdrawn, type(None)]
    assert await ledger.balances(db.reader) == {(1, HOUSE): -55, (1, bankroll(1)): 50, (1, bankroll(3)): 5}


async def test_queued_transactions_share_one_commit(db):
    statements = []
    await db._writer.set_trace_callback(statements.append)
    await asyncio.gather(*(post(db, gift(str(number), 1, 1)) for number in range(20)))
    assert statements.count("COMMIT") == 1 and await ledger.wealth(db.reader, 1, 1) == (20, 0)


@pytest.mark.parametrize("sql", ["UPDATE transfers SET amount = 1", "DELETE FROM transfers"])
async def test_a_transfer_is_immutable(db, sql):
    await post(db, gift("a", 1, 50))
    with pytest.raises(sqlite3.IntegrityError, match="immutable"):
        async with db.transaction() as tx:
            await tx.run(sql)


def test_a_migration_is_backed_up_first_and_is_all_or_nothing(tmp_path, monkeypatch):
    path, released = tmp_path / "homegame.db", schema.migrations()
    schema.prepare(path)
    monkeypatch.setattr(schema, "migrations", lambda: [*released, "CREATE TABLE later (x); nonsense"])
    with pytest.raises(Refusal, match="cannot be used"):
        schema.prepare(path)
    monkeypatch.setattr(schema, "migrations", lambda: [*released, "CREATE TABLE later (x)"])
    schema.prepare(path)
    (backup,) = (tmp_path / "backups").iterdir()
    for file, version in ((backup, len(released)), (path, len(released) + 1)):
        with closing(sqlite3.connect(file)) as connection:
            assert connection.execute("PRAGMA user_version").fetchone() == (version,)


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    (path := tmp_path / "homegame.db").write_text("a shopping list\n" * 100)
    with pytest.raises(Refusal, match="not a database"):
        schema.prepare(path)
    assert path.read_text() == "a shopping list\n" * 100


def test_the_last_seven_daily_backups_are_kept_with_any_others(tmp_path):
    schema.prepare(path := tmp_path / "homegame.db")
    backups.back_up(path, "by-hand")
    days = [date(2026, 1, 1) + timedelta(number) for number in range(10)]
    assert all(backups.back_up_daily(path, day) and not backups.back_up_daily(path, day) for day in days)
    kept = sorted(file.stem for file in (tmp_path / "backups").iterdir())
    assert kept == ["homegame-by-hand"] + [f"homegame-daily-{day}" for day in days[3:]]
