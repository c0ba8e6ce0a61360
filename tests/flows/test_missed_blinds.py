"""Sitting out, or leaving and joining again, dodges no blind."""

import random
import tomllib

import pytest

from bot.game.requests import come_back
from bot.game.table import hosting, requests
from bot.game.table.intents import Intent
from bot.services.opening import open_table
from bot.services.options.table import TableOptions
from tests.engine.felt import stakes_of
from tests.services.club import club_in, member

FOLD = Intent("fold")


def names(session):
    """From the button's left."""
    return [person.name for person in session.view.hand.people]


async def fold_round(server):
    while server.on_turn():
        await server.plays("Fold" if "Fold" in server.table().labels else "Check")


async def cy_misses_the_small_blind(server, away="poker sitout", **options):
    ann, _, cy, _ = await server.seats("Ann", "Bob", "Cy", "Di", betting="pot-limit", stakes="10/20", **options)
    await fold_round(server)
    await cy.types(away)
    await server.next_hand()
    await fold_round(server)
    return ann, cy


@pytest.mark.parametrize(("away", "back"), [("poker sitout", "poker back"), ("poker leave", "poker join")])
async def test_who_missed_the_small_blind_posts_it_dead_once(server, away, back):
    _, cy = await cy_misses_the_small_blind(server, away)
    await cy.types(back, **({"buyin": "2010"} if back == "poker join" else {}))
    await server.restart()
    await server.next_hand()
    await server.restart()
    assert "Cy posts a dead 10, Di posts 10, Ann posts 20" in server.table().text
    assert "Pot: **40**" in server.table().text
    await server.plays("Fold")
    assert server.on_turn() is cy and "Call 20" in server.table().labels
    assert "80" in (await cy.types("raise", to="81")).text  # The dead chips are in the pot that limits a raise.
    await fold_round(server)
    assert "Ann wins 30" in server.table().text
    told = await cy.types("hand")
    assert "Cy posts a dead 10" in told.text
    (history,) = told.files.values()
    assert tomllib.loads(history.decode())["_dead_blinds"] == [0, 0, 0, 10]
    await server.next_hand()
    assert "dead" not in server.table().text


async def test_a_hand_with_nothing_in_the_pot_still_names_its_winner(server):
    await cy_misses_the_small_blind(server)
    assert "🏆 **Di wins, with nothing in the pot**" in server.table().text
    await server.next_hand()
    assert "Last hand: Di wins" in server.table().text


async def test_who_missed_both_blinds_posts_only_a_live_big_one(server):
    _, cy = await cy_misses_the_small_blind(server)
    for _ in range(4):
        await server.next_hand()
        await fold_round(server)
    await cy.types("poker back")
    await server.next_hand()
    assert "Cy posts 20" in server.table().text and "dead" not in server.table().text
    await fold_round(server)
    await server.next_hand()
    assert "dead" not in server.table().text


async def test_a_dead_blind_never_takes_the_last_chip(server):
    ann, _ = await server.seats("Ann", "Bob", betting="no-limit", stakes="10/20", deal=False)
    cy, di = server.members("Cy", "Di")
    await cy.types("poker join", buyin="30")
    await di.types("poker join")
    await ann.types("poker deal")
    await server.plays("Call 20", "Fold", "Fold", "Check")
    await cy.types("poker sitout")
    await server.plays("Check")
    await di.types("raise", to="20")
    await fold_round(server)
    await server.next_hand()
    await fold_round(server)
    await cy.types("poker back")
    await server.next_hand()
    assert "**Cy** 10" in server.table().text and "dead" not in server.table().text
    await cy.types("poker addchips")
    await fold_round(server)
    await server.next_hand()
    assert "Cy posts a dead 10" in server.table().text


@pytest.mark.parametrize("seed", range(4))
async def test_however_players_sit_out_the_hand_after_a_big_blind_costs_a_blind(tmp_path, seed):
    rng, players = random.Random(seed), [member(number) for number in range(3 + seed)]
    async with club_in(tmp_path, seed) as club:
        table = await open_table(club.directory, players[0], 7, TableOptions(stakes=stakes_of("2/4")))
        for player in players[1:]:
            await table.join(player, None)
        await table.ask(players[0], hosting.start_dealing)
        due, away, dead = set(), None, 0
        for _ in range(60):
            setup, playing = table.view.hand.record.setup, names(table)
            posted = {playing[event.player] for event in table.view.hand.record.events if "blind" in event.kind}
            assert due & set(playing) <= posted
            due = due - posted | {playing[setup.big_blind]}
            dead += any(setup.dead_blinds)
            while table.view.actor:
                await table.ask(
                    club.on_turn(table), requests.act, FOLD if table.view.options.may_fold else Intent("call")
                )
            if away:
                await table.ask_game(away, come_back)
            if away := rng.choice([*players, None]):
                await table.ask(away, requests.sit_out)
            await club.scheduler.advance(8)
        assert dead
