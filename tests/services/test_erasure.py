"""What is deleted is gone from the bytes of the files."""

import asyncio
import random
import sqlite3
from contextlib import closing

import pytest

from bot.game.durations import DAY, MINUTE
from bot.services.accounts import bank, privacy
from bot.services.common.servers import Member
from bot.storage import database
from tests.services.club import GUILD, club_in

ANN = Member(GUILD, 2**60 + 12_345, "Annabel")


def stored(club):
    return b"".join(file.read_bytes() for file in club.path.parent.glob("homegame.db*") if file.suffix != ".db-shm")


async def forget(club, member):
    await privacy.forget(club.context, member, (await privacy.ask_to_forget(club.context, member)).promise)


async def digests(club):
    return [digest for (digest,) in await club.context.db.reader.rows("SELECT digest FROM forgotten")]


async def test_no_name_or_id_lingers_among_many_players(tmp_path):
    rng = random.Random(1)
    members = [Member(GUILD, rng.randrange(2**60, 2**61), f"Old name {number}.") for number in range(400)]
    async with club_in(tmp_path) as club:
        people = club.context.people
        for member in members:
            await people.meet(member)
        for member in rng.sample(members, 150):
            renamed = member._replace(name=member.name.replace("Old", "A much longer, new"))
            channel = rng.randrange(2**60, 2**61)
            await people.update((await people.meet(renamed)).id, dm_channel=channel)
            traces = [member.name.removeprefix("Old").encode(), member.user.to_bytes(8), channel.to_bytes(8)]
            assert all(map(stored(club).count, traces))
            await forget(club, renamed)
            assert not any(map(stored(club).count, traces))
        assert len(await club.context.db.reader.rows("SELECT * FROM players WHERE user IS NOT NULL")) == 250


async def test_forgetting_amid_other_work_loses_none_of_it(tmp_path):
    async with club_in(tmp_path) as club:
        await club.context.people.meet(ANN)

        async def join(first):
            for user in range(first, first + 10):
                await club.context.people.meet(Member(GUILD, user, "Other"))

        await asyncio.gather(forget(club, ANN), *map(join, range(0, 50, 10)))
        assert b"Annabel" not in stored(club)
        assert await club.context.db.reader.value("SELECT count(*) FROM players WHERE name = 'Other'") == 50


async def test_a_reader_only_puts_off_the_clearing_of_the_wal(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)
    async with club_in(tmp_path) as club:
        await club.context.people.meet(ANN)
        with closing(sqlite3.connect(club.path, isolation_level=None)) as backup:
            backup.execute("BEGIN")
            backup.execute("SELECT * FROM players").fetchall()
            await forget(club, ANN)
        assert b"Annabel" in stored(club)
        await club.scheduler.advance(MINUTE)
        assert b"Annabel" not in stored(club)


@pytest.mark.parametrize("running", [True, False])
async def test_the_hash_is_deleted_after_thirty_days(tmp_path, running):
    async with club_in(tmp_path) as club:
        await bank.grant(club.context, Member(GUILD, 1, "Admin", is_admin=True), ANN, -999_000, request=1)
        await forget(club, ANN)
        (digest,) = await digests(club)
        await club.scheduler.advance(30 * DAY - 1)
        assert await digests(club) == [digest] and digest in stored(club)
        if running:
            await club.scheduler.advance(1)
        else:
            club.scheduler.time += 1
            await club.restart()
        assert digest not in stored(club)
        assert await bank.balance(club.context, ANN) == (1_000_000, 0)


async def test_the_hash_differs_by_server_and_by_database(tmp_path):
    found = set()
    for name in "ab":
        (tmp_path / name).mkdir()
        async with club_in(tmp_path / name) as club:
            for member in (ANN, ANN._replace(guild=2)):
                await club.context.people.meet(member)
                await forget(club, member)
            found.update(await digests(club))
    assert len(found) == 4
