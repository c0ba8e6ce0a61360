import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.engine.refusal import Refusal
from bot.game.accounts import HOUSE, Transfer, bankroll
from bot.storage import ledger, players, schema
from bot.storage.database import Database, Overdrawn, StorageError, snapshot
from bot.storage.ledger import KeyReused
from tests.storage.files import query, zero_page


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


@pytest.mark.parametrize("other", [gift("a", 1, 51), gift("a", 2, 50), gift("a", 1, -50)])
async def test_a_key_reused_for_another_transfer_is_a_bug_and_undoes_its_transaction(db, other):
    await post(db, gift("a", 1, 50))
    with pytest.raises(KeyReused, match="key a "):
        await post(db, gift("b", 3, 5), other)
    assert await ledger.balances(db.reader) == {(1, HOUSE): -50, (1, bankroll(1)): 50}


@pytest.mark.parametrize("statement", [["SELEC 1"], ["SELECT * FROM nowhere"], ["SELECT ?"], ["SELECT ?", object()]])
async def test_bad_sql_is_no_refusal_and_spares_those_that_share_its_commit(db, statement):
    async def bug():
        async with db.transaction() as tx:
            await tx.run(*statement)

    results = await asyncio.gather(post(db, gift("a", 1, 5)), bug(), post(db, gift("b", 1, 5)), return_exceptions=True)
    assert isinstance(results[1], sqlite3.Error)
    assert await ledger.wealth(db.reader, 1, 1) == (10, 0)


async def test_a_commit_that_fails_fails_all_who_share_it_and_nobody_after(db):
    async def bug():
        async with db.transaction() as tx:
            await tx.run("ROLLBACK")

    results = await asyncio.gather(post(db, gift("a", 1, 5)), bug(), return_exceptions=True)
    assert [type(result) for result in results] == [sqlite3.OperationalError] * 2
    await post(db, gift("b", 1, 7))
    assert await ledger.wealth(db.reader, 1, 1) == (7, 0)


async def test_a_full_disk_is_a_refusal_and_a_warning(db, caplog):
    await db._writer.execute_fetchall("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError):
        await post(db, gift("long" * 10_000, 1, 5))
    assert [record.levelname for record in caplog.records] == ["WARNING"]


async def test_a_damaged_page_is_a_refusal_and_an_error(tmp_path, caplog):
    schema.prepare(path := tmp_path / "homegame.db")
    ((page,),) = query(path, "SELECT rootpage FROM sqlite_master WHERE name = 'accounts'")
    zero_page(path, page)
    async with snapshot(path) as db:
        with pytest.raises(StorageError):
            await ledger.balances(db)
    assert [record.levelname for record in caplog.records] == ["ERROR"]


async def test_a_name_that_is_not_utf8_fails_no_query(db):
    query(db.path, "INSERT INTO players (guild, user, name) VALUES (1, 2, CAST(x'41ff' AS TEXT))")
    assert (await players.find(db.reader, 1, 2)).name == "A\ufffd"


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


async def name_player(db, name, then=None):
    async with db.transaction() as tx:
        await tx.run_by_the_end("INSERT INTO players (guild, name) VALUES (1, ?)", name)
        return await then(tx) if then else None


def names_on_disk(db):
    return [name for (name,) in query(db.path, "SELECT name FROM players ORDER BY id")]


async def test_a_lone_held_statement_is_on_the_disk_after_one_trip(db):
    statements = []
    await db._writer.set_trace_callback(statements.append)
    await name_player(db, "Ann")
    assert len(statements) == 1 and names_on_disk(db) == ["Ann"]


async def test_a_held_statement_runs_before_the_next(db):
    assert await name_player(db, "Ann", lambda tx: tx.value("SELECT name FROM players")) == "Ann"


@pytest.mark.parametrize("begun", [False, True])
async def test_a_held_statement_is_undone_with_its_transaction(db, begun):
    async def refuse(tx):
        if begun:
            await tx.run("SELECT 1")
        raise Refusal("No.")

    with pytest.raises(Refusal):
        await name_player(db, "Ann", refuse)
    await name_player(db, "Bob")
    assert names_on_disk(db) == ["Bob"]


async def test_a_held_statement_that_meets_an_open_batch_waits_for_its_commit(db):
    async def held_then_read():
        await name_player(db, "Ann", lambda _: asyncio.sleep(0))
        return names_on_disk(db)

    names, _ = await asyncio.gather(held_then_read(), post(db, gift("a", 1, 5)))
    assert names == ["Ann"]


async def test_held_statements_that_queue_share_one_commit(db):
    statements = []
    await db._writer.set_trace_callback(statements.append)
    await asyncio.gather(*(name_player(db, str(number)) for number in range(20)))
    assert statements.count("COMMIT") == 1 and len(names_on_disk(db)) == 20
    assert statements.index("BEGIN IMMEDIATE") == 1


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


def test_a_migration_may_be_one_comment_and_still_shuts_out_an_older_bot(tmp_path, monkeypatch):
    path, released = tmp_path / "homegame.db", schema.migrations()
    with monkeypatch.context() as later:
        later.setattr(schema, "migrations", lambda: [*released, "-- Only the JSON changed."])
        schema.prepare(path)
    with pytest.raises(Refusal, match="newer homegame"):
        schema.prepare(path)
