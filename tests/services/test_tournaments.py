import asyncio

import pytest

from bot.game.table import hosting, requests
from bot.game.tournament import proposals
from bot.services.common.servers import Member
from bot.services.lobbies import create_tournament
from bot.services.opening import open_table
from bot.services.options.table import TableOptions
from bot.services.options.tournament import TournamentOptions
from bot.storage import documents
from bot.storage.database import StorageError
from tests.services.club import GUILD, club_in, member
from tests.services.tournament_run import run_tournament


@pytest.mark.parametrize("field", [2, 10, 100])
async def test_a_tournament_ends_with_every_place_given_and_the_pool_paid_once(tmp_path, field):
    async with club_in(tmp_path, seed=field) as club:
        view = await run_tournament(club, field)
        assert view.placed[0].place == 1


async def started(club, field, **wishes):
    director = await create_tournament(
        club.directory, member(0), 7, TournamentOptions(betting="no-limit", clock=0, **wishes)
    )
    for number in range(field):
        await director.register(member(number))
    await director.ask(member(0), proposals.start)
    await club.scheduler.advance(8)
    return director


async def everybody(club, session, intent):
    while session.view.status == "playing":
        if actor := session.view.actor:
            await session.ask(Member(GUILD, actor.user, actor.name), requests.act, intent)
        else:
            await club.scheduler.advance(1)


async def test_a_deal_that_cannot_be_stored_skips_no_hand_number(tmp_path, monkeypatch):
    async with club_in(tmp_path) as club:
        sessions = [await open_table(club.directory, member(0), channel, TableOptions()) for channel in (1, 2)]
        for session in sessions:
            await session.join(member(1))
        save, failures = documents.save_move, [StorageError(OSError("locked"))]

        async def fails_once(tx, *move):
            await tx.begin()
            await asyncio.sleep(0)
            if failures:
                raise failures.pop()
            await save(tx, *move)

        monkeypatch.setattr(documents, "save_move", fails_once)
        deals = [session.ask(member(0), hosting.start_dealing) for session in sessions]
        failed, _ = await asyncio.gather(*deals, return_exceptions=True)
        assert isinstance(failed, StorageError) and sessions[1].view.hand.number == 1
