import random

import pytest

from bot.engine.games import GAMES
from bot.game.table.picking import computers_call


def choices(shown):
    return {each["value"]: each for each in shown.rows[0][0]["options"]}


async def sends(member, shown, route, *values):
    data = {"custom_id": route, "component_type": 3, "values": values}
    return await member.sends_raw(3, data, shown.message.channel_id, shown.message)


async def test_each_game_has_its_line_and_one_with_nothing_to_choose_is_dealt_at_once(server):
    ann, bob = await server.seats("Ann", "Bob", game="dealers-choice")
    table = server.table()
    listed = {key: (each["label"], each["description"]) for key, each in choices(table).items()}
    assert listed == {key: (game.name, game.blurb) for key, game in GAMES.items()}
    assert "not your turn" in (await bob.picks(table, "razz")).text
    await ann.picks(table, "razz")
    assert "**Razz 10/20, ante 1** · hand #1" in table.text


async def test_wild_cards_outlast_a_restart_a_time_out_and_again_but_not_another_call(server):
    ann, bob = await server.seats("Ann", "Bob", game="dealers-choice")
    await ann.picks(server.table(), "draw")
    assert server.table().labels[:4] == ["Deal limit", "Deal pot-limit", "Deal no-limit", "Other game"]
    await ann.picks(server.table(), "7", "1")
    await server.restart()
    assert "Next: **Five Card Draw**, threes and nines wild" in server.table().text
    assert "not your turn" in (await bob.clicks(server.table(), "Deal limit")).text
    await ann.clicks(server.table(), "Deal no-limit")

    async def ends_the_hand():
        heading = server.table().text.splitlines()[0]
        await server.plays("Fold")
        await server.next_hand()
        return heading.partition("hand #")[0]

    called = await ends_the_hand()
    assert "No-limit Five Card Draw 5/10" in called and "threes and nines wild" in called
    await server.wait(50)
    await bob.picks(server.table(), "holdem")  # Which buys no time.
    await server.wait(10)
    assert await ends_the_hand() == called
    await ann.clicks(server.table(), "Again: No-limit Five Card Draw, threes and nines wild")
    assert await ends_the_hand() == called
    await bob.picks(server.table(), "holdem")
    await bob.picks(server.table(), "0")
    await bob.clicks(server.table(), "Other game")
    await bob.picks(server.table(), "draw")
    await bob.clicks(server.table(), "Deal limit")
    assert "wild" not in await ends_the_hand()


async def test_a_game_is_called_from_my_cards_at_a_table_of_one_betting(server):
    ann, _ = await server.seats("Ann", "Bob", game="dealers-choice", betting="no-limit")
    panel = await ann.types("cards")
    assert list(choices(panel)) == [key for key, game in GAMES.items() if "no-limit" in game.bettings]
    await ann.picks(panel, "holdem")
    assert "Next: **Texas Hold'em**" in panel.text
    wild = panel.rows[0][0]["custom_id"]
    assert "cannot have that many" in (await sends(ann, server.table(), wild, "0", "1", "2", "3")).text
    await ann.clicks(panel, "Deal no-limit")
    assert len(panel.cards) == 2


@pytest.mark.parametrize("pictures", [False, True])
async def test_those_whom_a_game_leaves_out_are_named_before_and_told_after(server, pictures):
    await server.set_pictures(pictures)
    players = await server.seats(*"ABCDEFGH", game="dealers-choice")
    labels = {key: each["label"] for key, each in choices(server.table()).items()}
    assert (labels["razz"], labels["follow-the-queen"]) == ("Razz", "Follow the Queen (leaves out 1)")
    await players[0].picks(server.table(), "draw")
    assert "It holds 6, so D and E would miss it." in server.table().text
    await players[0].clicks(server.table(), "Deal limit")
    assert [player.name for player in players if not player.dms] == ["D", "E"]
    assert "Five Card Draw holds 6 players, so this hand skips D and E." in server.table().text
    assert "holds 6 players, so you miss this hand" in (await players[3].types("cards")).text


async def test_a_computer_calls_every_game_that_leaves_nobody_out_and_sometimes_wild_cards(server):
    await server.seats("Ann", computers=7, game="dealers-choice")
    state, rng = server.directory.channels[server.channel.id].door.game, random.Random(1)
    calls = [computers_call(state, rng) for _ in range(300)]
    assert {variant.game for variant, _ in calls} == {key for key, game in GAMES.items() if game.max_seats >= 8}
    assert {variant.game for variant, wild in calls if wild} == {"holdem", "stud", "stud5"}


@pytest.mark.parametrize("name", ["join", "rebuy", "back"])
async def test_a_button_that_names_no_terms_says_that_it_is_out_of_date(server, name):
    ann, _ = await server.seats("Ann", "Bob")
    table = server.table()
    answer = await ann.clicks_stale(table, table.route("My cards").replace("cards", name))
    assert "out of date" in answer.text


async def test_a_menu_of_an_earlier_release_says_that_it_is_out_of_date(server):
    ann, _ = await server.seats("Ann", "Bob", game="dealers-choice")
    table = server.table()
    answer = await sends(ann, table, table.rows[0][0]["custom_id"].removeprefix("pick-"), "omaha")
    assert "out of date" in answer.text and "**Ann** to pick" in table.text
