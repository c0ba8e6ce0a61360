"""Damaged data is set aside, its chips go back, and everything else plays on."""

import pytest

from bot.services import recovery
from bot.services.accounts.audit import full_audit
from bot.storage.forms import NewerData
from tests.flows.test_faults import tamper

FIRST_TABLE = "UPDATE tables SET state = {} WHERE id = 1"


async def named(server):
    return [(item.kind, item.number) for item in (await full_audit(server.settings.database)).unreadable]


@pytest.mark.parametrize(
    "damage",
    [
        "'nonsense'",
        "x'ff00'",
        "'[]'",
        "json_set(state, '$.format.game', 'snap')",
        "json_set(state, '$.format.game', 'razz', '$.format.betting', 'no-limit')",
        "json_set(state, '$.variant[0]', 'snap')",
        "json_set(state, '$.seats[0].player', 999)",
        "json_set(state, '$.id', 2)",
    ],
)
async def test_a_damaged_table_is_set_aside_and_another_plays_on(server, damage):
    other = server.guild.create_text_channel("other")
    ann, _ = await server.seats("Ann", "Bob")
    await server.seats("Cy", "Dee", at=other)
    tamper(server, FIRST_TABLE.format(damage))
    server.errors_expected = 1
    await server.restart()
    assert await ann.chips() == (10000, 0) and await named(server) == [("table", 1)]
    await server.check_down(other)
    await ann.opens()


@pytest.mark.parametrize(
    "damage", ["'$.hand.format', 99", "'$.hand.steps[0][2]', 1", "'$.hand.deck', 'x'", "'$.hand.players[0]', 999"]
)
async def test_a_hand_that_cannot_be_rebuilt_is_void_and_set_aside(server, damage):
    ann, _ = await server.seats("Ann", "Bob")
    await server.plays("Raise")
    tamper(server, FIRST_TABLE.format(f"json_set(state, {damage})"))
    server.errors_expected = 1
    await server.restart()
    assert "called off" in server.table().text and await ann.chips() == (9000, 1000)
    await server.next_hand()
    assert "hand #2" in server.table().text and await named(server) == [("live hand", 1)]


@pytest.mark.parametrize("next_hand_dealt", [False, True])
async def test_a_corrupt_last_hand_does_not_close_its_table(server, next_hand_dealt):
    ann, _ = await server.seats("Ann", "Bob")
    await server.plays("Fold")
    if next_hand_dealt:
        await server.next_hand()
    tamper(server, "UPDATE hands SET record = x'0102'")
    server.errors_expected = 1
    await server.restart()
    await server.next_hand()
    assert await ann.chips() == (9000, 995) and await named(server) == [("hand", 1)]
    assert "hand #2" in (await server.check_down()).text


@pytest.mark.parametrize(
    ("shelf", "damage"),
    [
        ("tournaments", "'{}'"),
        ("tournaments", "json_set(state, '$.terms.format.game', 'snap')"),
        ("tournaments", "json_set(state, '$.terms.level_length', 0)"),
        ("tables", "'{}'"),
    ],
)
async def test_a_damaged_tournament_is_refunded_and_stops_nothing_else(server, shelf, damage):
    ann, bob = await server.seats("Ann", "Bob")
    lobby = await ann.types("tournament create")
    for player, label in ((ann, "Register"), (bob, "Register"), (ann, "Start")):
        await player.clicks(lobby, label)
    tamper(server, f"UPDATE {shelf} SET state = {damage} WHERE id = (SELECT max(id) FROM {shelf})")
    server.errors_expected = 1
    await server.restart()
    assert await ann.chips() == (9000, 1000) and len(await named(server)) == 1
    await server.check_down()


async def test_newer_data_stops_the_start_and_is_left_alone(server):
    ann, _ = await server.seats("Ann", "Bob")
    tamper(server, FIRST_TABLE.format("json_set(state, '$.version', 99)"))
    with pytest.raises(NewerData):
        await recovery.tables(server.context)
    tamper(server, FIRST_TABLE.format("json_remove(state, '$.version')"))
    await server.restart()
    assert await ann.chips() == (9000, 1000) and server.on_turn() is ann
