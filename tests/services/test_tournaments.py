import pytest

from bot.game.table import requests
from bot.game.table.intents import Intent
from bot.game.tournament import exits, proposals
from bot.services.common.servers import Member
from bot.services.lobbies import create_tournament
from bot.services.options.tournament import TournamentOptions
from tests.services.club import GUILD, club_in, member
from tests.services.tournament_run import run_tournament


@pytest.mark.parametrize("field", [2, 3, 5, 9, 10, 19, 100])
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


async def test_on_the_bubble_tables_wait_for_each_other_and_those_out_in_one_round_tie(tmp_path):
    async with club_in(tmp_path) as club:
        director = await started(club, 4, seats=2, shares=(5000, 3000, 2000))
        first, second = club.tables_of(director)
        await everybody(club, first, Intent("raise", "all in"))
        await club.scheduler.advance(60)
        assert (first.view.status, director.view.placed) == ("between", ())
        await everybody(club, second, Intent("raise", "all in"))
        assert [(each.place, each.prize) for each in director.view.placed] == [(3, 20_000)] * 2


async def test_the_player_due_the_big_blind_is_the_one_who_moves(tmp_path):
    async with club_in(tmp_path) as club:
        director = await started(club, 8, seats=4)
        long, short = club.tables_of(director)
        due = long.view.actor
        for seat in short.view.seats[:2]:
            await director.ask(member(0, admin=True), exits.remove, seat.person.id, "place")
        await everybody(club, short, Intent("fold"))
        await club.scheduler.advance(60)
        assert short.view.tournament.hold == "balance"
        await everybody(club, long, Intent("fold"))
        assert [news.people for news in club.news if news.kind == "moved"] == [(due,)]
        await club.scheduler.advance(8)
        hand = short.view.hand
        assert hand.people[hand.record.setup.big_blind] == due
