"""Setting the system clock moves no turn clock, level or break."""

import pytest

from bot.game.durations import DAY, HOUR, MINUTE
from bot.game.requests import come_back
from bot.game.table import clock, hosting, requests
from bot.game.table.intents import Intent
from bot.game.tournament import pauses
from bot.game.tournament.schedule import Start
from bot.services.lobbies import create_tournament
from bot.services.opening import open_table
from bot.services.options.table import TableOptions
from bot.services.options.tournament import TournamentOptions
from tests.services.club import START, club_in, member
from tests.services.test_tournaments import everybody, started

JUMPS = pytest.mark.parametrize("jump", [HOUR, -HOUR, 8 * DAY])


@JUMPS
async def test_a_turn_keeps_its_length(tmp_path, jump):
    async with club_in(tmp_path) as club:
        session = await open_table(club.directory, member(0), 5, TableOptions())
        await session.join(member(1), None)
        await session.ask(member(0), hosting.start_dealing)
        turn = session.view.turn
        await club.scheduler.advance(30)
        club.scheduler.clock_error = jump
        await session.ask(club.on_turn(session), clock.use_time_bank, turn)
        assert session.deadline == START + jump + 120
        await club.scheduler.advance(89)
        assert session.view.turn == turn
        await club.scheduler.advance(1)
        assert session.view.turn > turn


@JUMPS
async def test_a_level_a_break_and_a_pause_keep_their_lengths(tmp_path, jump):
    async with club_in(tmp_path) as club:
        director = await started(club, 2)
        (table,) = club.tables_of(director)
        club.scheduler.clock_error = jump
        await everybody(club, table, Intent("fold"))
        assert (director.view.level, director.view.next_level_in) == (1, 10 * MINUTE - 8)

        await club.scheduler.advance(HOUR)
        await everybody(club, table, Intent("fold"))
        club.scheduler.clock_error += jump
        await table.ask(member(1), requests.sit_out)
        await club.scheduler.advance(5 * MINUTE - 1)
        assert director.view.break_until == club.scheduler.now() + 1
        await club.scheduler.advance(1)
        assert director.view.break_until is None

        await director.ask(member(0), pauses.pause)
        club.scheduler.clock_error += jump
        await table.ask_game(member(1), come_back)
        assert director.view.status == "running"


async def test_a_set_start_follows_the_corrected_clock(tmp_path):
    async with club_in(tmp_path) as club:
        director = await create_tournament(
            club.directory, member(0), 7, TournamentOptions(start=Start(START + 3 * HOUR))
        )
        for number in range(2):
            await director.register(member(number))
        club.scheduler.clock_error = 2 * HOUR
        await club.scheduler.advance(HOUR - 1)
        assert director.view.status == "lobby"
        await club.scheduler.advance(1)
        assert director.view.status == "running"
