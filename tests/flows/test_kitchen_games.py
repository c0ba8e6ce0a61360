"""The throw, and the kitchen-table games in play, in `/rules` and in `/stats`."""

import pytest

from bot.engine.games import GAMES
from bot.storage.totals import Stats
from bot.ui.render.stats_text import _best_hand
from tests.engine.felt import cards, stacked
from tests.flows.spelling import cards_in
from tests.flows.test_tournaments import signed_up

KITCHEN = ["pineapple", "crazy-pineapple", "omaha5", "short-deck", "badugi", "follow-the-queen", "baseball"]


async def pineapple(server, game="pineapple"):
    """Bob is dealt to first, and throws first."""
    server.dice.decks.append(stacked(["Ac 9d 2c", "Kc Qd 3h"]))
    return await server.seats("Ann", "Bob", game=game)


async def test_the_throw_is_one_card_by_menu_or_by_command(server):
    ann, bob = await pineapple(server)
    await server.plays("Call", "Check")
    table = server.table()
    assert "**Bob** to throw" in table.text and table.labels[0] == "Throw" and "Stand pat" not in table.labels
    assert "Your turn to throw" in (await bob.types("cards")).text
    for command, options in [("draw", {"cards": "none"}), ("draw", {"cards": "ac 9d"}), ("check", {})]:
        assert "exactly one card" in (await bob.types(command, **options)).text
    menu = await bob.clicks(table, "Throw")
    (select,) = menu.rows[0]
    assert (select["min_values"], select["max_values"], menu.labels) == (1, 1, [])
    await bob.picks(menu, "1")
    await bob.clicks(menu, "Throw 9")
    assert menu.cards == bob.dms[-1].cards == list(cards("Ac 2c"))
    assert (await ann.types("draw", cards="kc")).cards == list(cards("Qd 3h"))
    assert "Board:" in table.text and "**Bob** to act" in table.text


async def test_a_throw_chosen_ahead_is_secret_and_outlasts_a_restart(server):
    ann, bob = await pineapple(server)
    before = server.table().text
    panel = await bob.types("cards")
    await bob.clicks(panel, "Throw 9")
    await bob.clicks(panel, "✓ Throw 9")
    assert "choose your card now" in panel.text
    await bob.clicks(panel, "Throw A")
    assert "You throw `A♣` when" in panel.text and server.table().text == before
    await server.plays("Call", "Check")
    assert "one that you hold" in (await ann.types("draw", cards="ac")).text
    assert "You throw `Q♦` when" in (await ann.types("draw", cards="qd")).text
    await server.restart()
    await server.wait(1)
    await server.wait(1)
    assert (bob.dms[-1].cards, ann.dms[-1].cards) == (list(cards("9d 2c")), list(cards("Kc 3h")))
    assert "moved on" in (await bob.clicks_stale(server.table(), "throw-ahead:1:1:0")).text


async def test_in_crazy_pineapple_the_choice_waits_for_the_flop_and_a_time_out_throws_the_lowest(server):
    ann, bob = await pineapple(server, "crazy-pineapple")
    assert "throw" not in (await bob.types("cards")).text
    await server.plays("Call", "Check")
    assert "choose your card now" in (await ann.types("cards")).text
    await server.plays("Check", "Check")
    assert "Board:" in (await bob.types("draw")).text
    await server.wait(60)
    assert bob.dms[-1].cards == list(cards("Ac 9d")) and server.on_turn() is ann


async def test_somebody_who_is_all_in_and_away_throws_the_lowest(server):
    lobby, players = await signed_up(server, 2, game="pineapple")
    await players[0].clicks(lobby, "Start")
    await server.next_hand()
    away = server.on_turn()
    held = away.dms[-1].cards
    await away.clicks(await away.clicks(server.table(), "All in"), "Confirm")
    await away.types("poker sitout")
    caller = server.on_turn()
    await caller.clicks(await caller.clicks(server.table(), "Call"), "Confirm")
    shown = set(cards_in((await server.check_down()).text))
    assert set(held) - shown == {min(held)}


@pytest.mark.parametrize("game", KITCHEN[2:])
async def test_a_tournaments_hand_outlasts_a_restart(server, game):
    lobby, players = await signed_up(server, 2, game=game)
    await players[0].clicks(lobby, "Start")
    await server.next_hand()
    await restarted_in_mid_hand(server, players)


@pytest.mark.parametrize("game", KITCHEN[2:])
async def test_a_cash_hand_outlasts_a_restart_and_is_counted(server, game):
    players = await server.seats("Ann", "Bob", game=game)
    await restarted_in_mid_hand(server, players)
    stats = (await players[0].types("stats", game=game)).text
    assert f"**{GAMES[game].name}**" in stats and "Best hand shown" in stats
    assert "1 hand" in (await players[0].types("standings")).text


async def restarted_in_mid_hand(server, players):
    for _ in range(2):
        await server.on_turn().types("call")
    if "Draw" in server.table().labels:
        drawer = server.on_turn()
        held, menu = drawer.dms[-1].cards, await drawer.clicks(server.table(), "Draw")
        await drawer.picks(menu, "0", "1", "2", "3")
        await drawer.clicks(menu, "Throw")
        assert len(set(menu.cards) - set(held)) == 4
    before = [(await player.types("cards")).cards for player in players], server.on_turn()
    await server.restart()
    assert ([(await player.types("cards")).cards for player in players], server.on_turn()) == before
    assert " with " in (await server.check_down()).text.partition("🏆")[2]


async def test_rules_tell_each_game_and_the_tables_own(server):
    ann, _ = await server.seats(
        "Ann", "Bob", betting="no-limit", wild="2", muck=True, straddle=True, run_twice=True, bomb_every=5
    )
    own = await ann.reads_rules()
    assert all(each in own for each in ("Deuces wild", "Five of a kind", "Mucking", "Straddle", "once in 5", "twice"))
    told = {game: await ann.reads_rules(game=game) for game in [*KITCHEN, "dealers-choice"]}
    assert not any("Deuces wild" in each for each in told.values())
    assert (
        "**Flop**: Each player throws" in told["pineapple"]
        and "**Turn**: Each player throws" in told["crazy-pineapple"]
    )
    assert "36 cards" in told["short-deck"] and told["short-deck"].index("Flush:") < told["short-deck"].index(
        "Full house:"
    )
    assert "eight-six badugi" in told["badugi"] and "Mucking" in told["badugi"] and "Bomb" not in told["badugi"]
    assert "Threes and nines wild" in told["baseball"] and "A four dealt face up" in told["baseball"]
    assert "after a face-up queen" in told["follow-the-queen"]
    assert all(game.blurb in told["dealers-choice"] for game in GAMES.values())


async def test_a_hand_with_the_tables_wild_cards_is_nobodys_best(server):
    server.dice.decks.append(stacked(["7c 7d 7h 7s 2c", "Kc Kd 9h 5s 3c"]))
    ann, bob = await server.seats("Ann", "Bob", game="draw", wild="2")
    assert "five sevens" in (await server.check_down()).text
    assert "Best hand" not in (await bob.types("stats")).text
    assert "Best hand shown: a pair of kings" in (await ann.types("stats")).text


@pytest.mark.parametrize(
    ("games", "best"),
    [
        ("baseball short-deck badugi razz stud holdem", "a pair of kings"),
        ("baseball short-deck badugi", "a four-three badugi"),
        ("baseball badugi short-deck", "a flush, ace high"),
        ("baseball", "five sevens, with wild cards"),
        ("badugi baseball", "a four-three badugi"),
    ],
)
def test_the_best_hand_is_chosen_within_one_ranking(games, best):
    """The later a game is listed, the more it was played."""
    held = {
        "baseball": "7c 7d 7h 7s 3c",
        "short-deck": "Ad Jd 9d 8d 6d",
        "badugi": "4c 3d 2h As",
        "razz": "5c 4d 3h 2s Ac",
        "stud": "Kc Kd 9h 5s 3c",
        "holdem": "Qc Qd 9h 5s 3c",
    }
    lines = [
        Stats(1, game, hands, best_score=GAMES[game].rankings[0].score(cards(held[game])))
        for hands, game in enumerate(games.split(), start=1)
    ]
    assert _best_hand(lines) == best
