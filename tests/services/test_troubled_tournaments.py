"""Seeded tournaments with no-shows, removals, pauses and abandonment: each ends, and its pool is paid exactly."""

from contextlib import suppress

import pytest

from bot.engine.chips import CHIP
from bot.engine.refusal import Refusal
from bot.game.durations import DAY
from bot.game.tournament import entries, exits, pauses, proposals
from bot.services.accounts.audit import audit
from bot.services.lobbies import create_tournament
from bot.services.options.tournament import TournamentOptions
from tests.services.club import club_in, member

CHANNEL, ADMIN = 7, member(99, admin=True)


async def step(club, director, present):
    rng, roll = club.rng, club.rng.random()
    sessions = club.tables_of(director)
    waiting = [each for each in sessions if each.view.actor and not each.view.paused]
    able = [each for each in waiting if club.on_turn(each) in present]
    if roll < 0.01:
        await club.restart()
    elif roll < 0.02:
        await director.ask(ADMIN, exits.remove, rng.choice(director.view.entrants).id, "place")
    elif roll < 0.04:
        await director.ask(ADMIN, pauses.pause)
    elif roll < 0.08:
        await director.buy(rng.choice(present), entries.rebuy)
    elif roll < 0.14:
        await director.ask(rng.choice(present), pauses.say_back)
    elif director.view.paused:
        await (club.scheduler.advance(7 * DAY) if roll > 0.75 else director.ask(ADMIN, pauses.resume))
    elif able:
        await club.move(rng.choice(able), shove=0.15)
    else:
        await club.scheduler.advance(60 if waiting else 8)


@pytest.mark.parametrize("seed", [0, 3, 7])
async def test_it_ends_and_pays_its_pool_exactly(tmp_path, caplog, seed):
    async with club_in(tmp_path, seed) as club:
        players = [member(number) for number in range(5 + seed)]
        options = TournamentOptions(
            betting="no-limit",
            buy_in=333,
            stack=200 * CHIP,
            seats=club.rng.choice([2, 3, 6]),
            level_length=(2, True),
            rebuy_levels=club.rng.choice([0, 3]),
        )
        director = await create_tournament(club.directory, players[0], CHANNEL, options)
        for player in players:
            await director.register(player)
        await director.ask(players[0], proposals.start)
        for _ in range(2_000):
            if CHANNEL not in club.directory.tournaments:
                break
            director = club.directory.tournaments[CHANNEL]
            with suppress(Refusal):
                await step(club, director, present=players[2:])
        view, books = director.view, await audit(club.path)
    assert view.status == "finished" and books.faults == [] and "ERROR" not in caplog.text
    assert sorted(each.person for each in view.placed) == sorted(view.entrants)
    assert sum(each.prize for each in view.placed) == view.pool
    assert sum(held for _, _, held, _ in books.players) == len(players) * 10_000 * CHIP
