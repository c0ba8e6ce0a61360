import json

from tests.engine.felt import stacked
from tests.flows.test_admin import a_hand
from tests.flows.test_tournaments import FAST, shove, signed_up


async def one_is_out(server, **options):
    """Three pay 9,500 each. Returns the one who is out, and the one who has only folded."""
    lobby, players = await signed_up(server, 3, buyin="9500", **FAST, **options)
    await players[0].clicks(lobby, "Start")
    server.dice.decks.append(stacked(["As Ah", "7c 2d", "8c 3d"], "x Ks Kh 4d x Jc x 9s"))
    await server.next_hand()
    folder = server.on_turn()
    await server.plays("Fold")
    await shove(server)
    await shove(server)
    await server.check_down()
    (director,) = server.directory.tournaments.values()
    (placed,) = director.view.placed
    return server.everyone[placed.person.user], folder


async def test_the_buy_in_of_a_player_who_is_out_is_spent(server):
    out, still_in = await one_is_out(server)
    assert (await out.types("chips balance")).text == "Your bankroll is **500**."
    assert json.loads((await out.types("privacy export")).files["me.json"])["in_play"] == 0
    assert f"` 3` **{out.name}** (you) 500" in (await out.types("standings", board="bankrolls")).text
    assert await out.chips() == (500, 9500)  # The audit still says whose buy-ins the pool holds.
    assert "**1,500** chips are added" in (await out.types("chips topup")).text
    assert "You have 10,000" in (await still_in.types("chips topup")).text


async def test_a_reset_gives_a_player_who_is_out_a_whole_bankroll(server):
    admin = server.admin()
    await admin.types("season start")
    out, still_in = await one_is_out(server)
    await admin.clicks(await admin.types("season end", reset=True), "Confirm")
    assert (await out.chips())[0] == 10_000 and (await still_in.chips())[0] == 500
    assert f"**{out.name}** 500" in (await admin.types("standings", season=1, board="bankrolls")).text


async def test_after_a_rebuy_only_the_new_buy_in_is_in_play(server):
    out, _ = await one_is_out(server, rebuys=3)
    await server.admin().types("chips grant", player=out, amount="9000")
    offer = next(each for each in server.messages() if any("Rebuy" in label for label in each.labels))
    await out.clicks(offer, "Rebuy")
    assert (await out.types("chips balance")).text == "Your bankroll is **0**, and you have 9,500 in play."


async def test_administering_gives_no_bankroll_and_no_medal(server):
    admin = server.admin()
    await admin.types("season start")
    await admin.types("settings set", cap=3)
    ann, bob = await server.seats("Ann", "Bob")
    for command in ("poker pause", "poker resume", "tournament create", "preferences", "chips history"):
        await admin.types(command)
    await admin.types("chips grant", player=ann, amount="5")
    await admin.types("poker kick", player=bob)
    await admin.types("poker close")
    await admin.clicks(await admin.types("season end", reset=True), "Confirm")
    for options in ({}, {"season": 1}):
        board = (await ann.types("standings", board="bankrolls", **options)).text
        assert "Ann" in board and "Admin" not in board
    assert "no history" in (await admin.types("chips history")).text


async def test_running_a_tournament_gives_no_bankroll(server):
    admin = server.admin()
    lobby, players = await signed_up(server, 4, **FAST)
    await admin.clicks(await admin.types("tournament remove", player=players[3]), "Confirm")
    await admin.clicks(lobby, "Start")
    (director,) = server.directory.tournaments.values()
    await admin.types("tournament pause")
    assert director.view.paused
    await admin.types("tournament resume")
    await admin.clicks(await admin.types("tournament cancel"), "Confirm")
    assert not server.directory.tournaments
    board = (await admin.types("standings", board="bankrolls")).text
    assert "P0" in board and "Admin" not in board


async def test_a_reset_is_to_the_amount_that_was_confirmed(server):
    admin = server.admin()
    await admin.types("season start")
    ann, _ = await a_hand(server, "Ann", "Bob")
    question = await admin.types("season end", reset=True)
    assert "reset every bankroll to 10,000" in question.text
    await admin.types("settings set", bankroll="50")
    assert "starting bankroll has changed" in (await admin.clicks(question, "Confirm")).text
    assert await ann.chips() == (9995, 0) and "to now" in (await ann.types("season list")).text


async def test_a_confirm_does_not_end_a_later_season(server):
    admin = server.admin()
    await admin.types("season start")
    stale = await admin.types("season end")
    await admin.clicks(await admin.types("season end"), "Confirm")
    await admin.types("season start")
    assert "That season is over" in (await admin.clicks(stale, "Confirm")).text
    assert "to now" in (await admin.types("season list")).text


async def test_a_confirmed_all_in_is_for_the_turn_on_which_it_was_asked(server):
    ann, _ = await server.seats("Ann", "Bob", betting="no-limit")
    question = await ann.clicks(server.table(), "All in")
    route = question.route("Confirm")
    await server.plays("Call")
    await server.on_turn().types("raise")
    assert "has moved on" in (await ann.clicks_stale(question, route)).text
    assert server.on_turn() is ann
