import pytest

from bot.engine.refusal import Refusal
from bot.game import happenings
from bot.game.durations import DAY, HOUR, MINUTE
from bot.game.tournament import entries, lobby, proposals
from bot.game.tournament.schedule import Start
from bot.services.accounts import standings
from bot.services.accounts.audit import audit
from bot.services.lobbies import create_tournament
from bot.services.options.tournament import TournamentOptions
from bot.storage import documents
from bot.storage.database import StorageError
from tests.services.club import GUILD, START, club_in, member

BERLIN, CHANNEL, HOST = "Europe/Berlin", 7, member(0)
FIRST, WEEK = START + 2 * HOUR, 7 * DAY


@pytest.fixture
async def club(tmp_path):
    async with club_in(tmp_path) as club:
        yield club
        assert (await audit(club.path)).faults == []


async def weekly(club, players=0, **options):
    usual = {"betting": "no-limit", "start": Start(FIRST, BERLIN), "repeat": "weekly"}
    director = await create_tournament(club.directory, HOST, CHANNEL, TournamentOptions(**usual | options))
    for number in range(players):
        await director.register(member(number))
    return director


def current(club):
    return club.directory.tournaments.get(CHANNEL)


def told(club):
    kinds, club.news[:] = [each.kind for each in club.news], []
    return kinds


async def down_until(club, time):
    club.scheduler.time = time
    await club.restart()


async def shove_until(club, done):
    while not done():
        waiting = [each for each in club.directory.tables.values() if each.view.actor]
        await (club.move(waiting[0], shove=1) if waiting else club.scheduler.advance(4))


async def test_three_unplayed_in_a_row_end_it_and_a_played_one_resets_the_count(club):
    await weekly(club, players=1)
    for week in range(6):
        director = current(club)
        assert director.view.terms.starts_at == FIRST + week * WEEK
        for number in range(2 if week == 2 else 0):
            await director.register(member(number))
        await down_until(club, FIRST + week * WEEK)
        for number in range(2 if week == 2 else 0):
            await current(club).ask(member(number), happenings.nothing)
        await shove_until(club, lambda: not club.directory.tables)
        await club.restart()  # The ones that are over are still stored, as their ends were never shown.
    assert current(club) is None and len(await documents.tournaments(club.context.db.reader)) == 6


async def test_a_failed_write_neither_loses_the_next_lobby_nor_doubles_it(club, monkeypatch):
    director, save = await weekly(club), documents.save_tournament

    async def save_and_fail(tx, tournament, *values):
        await save(tx, tournament, *values)
        if tournament != director.view.id:
            monkeypatch.undo()
            raise StorageError(OSError("The disk is full"))

    monkeypatch.setattr(documents, "save_tournament", save_and_fail)
    await club.scheduler.advance(2 * HOUR)
    assert current(club) is director
    await club.scheduler.advance(MINUTE)
    await director.channel_lost()  # A change that comes after the end.
    assert current(club).view.terms.starts_at == FIRST + WEEK
    assert len(await documents.tournaments(club.context.db.reader)) == 2


async def test_rescheduling_keeps_the_players_and_the_later_weeks(club):
    director = await weekly(club, players=2, notify=5)
    await club.scheduler.advance(115 * MINUTE)
    with pytest.raises(Refusal, match="Only the tournament's host"):
        await director.ask(member(1), lobby.reschedule, FIRST + DAY)
    await director.ask(HOST, lobby.reschedule, FIRST + DAY)
    assert told(club) == ["role call", "reminder", "rescheduled"]
    await down_until(club, FIRST + DAY - 30 * MINUTE)
    await club.restart()
    await club.scheduler.advance(30 * MINUTE)
    assert told(club) == ["role call", "reminder", "started"]
    await current(club).ask(member(9, admin=True), proposals.stop, "now")
    assert current(club).view.terms.starts_at == FIRST + WEEK


@pytest.mark.parametrize(
    ("late", "news", "next_start"),
    [(10 * MINUTE, "started", FIRST), (5 * HOUR, "missed", FIRST), (30 * DAY, "long missed", FIRST + 5 * WEEK)],
)
async def test_downtime_over_the_start(club, late, news, next_start):
    await weekly(club, players=2, notify=5)
    await down_until(club, FIRST + late)
    await club.restart()
    assert told(club) == [news] and current(club).view.terms.starts_at == next_start


async def test_a_missed_start_that_the_host_leaves_gives_way_to_the_next(club):
    await weekly(club, players=2)
    await down_until(club, FIRST + HOUR)
    await club.scheduler.advance(2 * DAY)
    assert current(club).view.terms.starts_at == FIRST + WEEK and not current(club).view.entrants


async def test_a_night_to_which_nobody_comes_does_not_cost_the_next(club):
    await weekly(club, players=2)
    await club.scheduler.advance(4 * DAY)
    assert current(club).view.terms.starts_at == FIRST + WEEK


async def test_it_ends_with_its_channel(club):
    await weekly(club, players=2)
    await club.directory.lose_channels([CHANNEL])
    await club.restart()
    assert current(club) is None


async def test_rebuys_are_limited_for_each_player_and_a_friendly_is_in_no_standings(club):
    director = await weekly(club, players=4, rebuy_levels=9, max_rebuys=1, counts=False)
    await director.ask(HOST, proposals.start)
    for number in range(1, 4):
        await director.ask(member(number), proposals.answer, 1, accepts=True)
    rebought = []
    while not director.view.over:
        for person in [each.person for each in director.view.placed]:
            if person in rebought:
                with pytest.raises(Refusal, match="used your rebuys"):
                    await director.buy(member(person.user - HOST.user), entries.rebuy)
            else:
                await director.buy(member(person.user - HOST.user), entries.rebuy)
                rebought.append(person)
        told(club)
        await shove_until(club, lambda: club.news or director.view.over)
        offered = [each.people for each in club.news if each.kind in ("rebuy", "last rebuy")]
        assert not set(rebought).intersection(sum(offered, ()))
    assert len(rebought) >= 3 and director.view.pool == (4 + len(rebought)) * director.view.terms.buy_in
    assert not (await standings.standings(club.context, GUILD, "tournaments")).rows
