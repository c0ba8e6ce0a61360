"""A tournament with computers counts for nothing, and never keeps the people waiting."""

import re

import pytest

from bot.game.durations import DAY, HOUR, MINUTE
from bot.services.running import computers
from tests.engine.felt import stacked
from tests.flows.test_host_powers import confirms, stored
from tests.flows.test_tournaments import FAST

MONEY = re.compile(r"buy-in|refund|prize|points|pool|freeroll", re.IGNORECASE)
FLIPS = FAST | {"levels": "25/50", "level_length": "2 hands"}
BOARD = "x 2c 7d 9h x Js x 4c"


@pytest.fixture
def callers(monkeypatch):
    """So that the test, and not the computers' strategy, decides who goes out."""
    monkeypatch.setattr(computers, "decide", lambda record, index, options, rng, prizes: options.stay_in)


async def begun(server, computers, people=1, at=None, **options):
    host, *guests = players = server.members(*(f"P{number}" for number in range(people)))
    await host.types("tournament create", at=at, computers=computers, **options)
    lobby = server.messages(at)[0]
    for guest in guests:
        await guest.clicks(lobby, "Register")
    await host.clicks(lobby, "Start")
    return players


def hands(server):
    return max(stored(server)["table_hands"].values())


def shown(server):
    return [server.handle(channel) for channel in server.directory.channels]


async def play_until(server, done, labels=("Call", "Check")):
    for _ in range(600):
        if done():
            return
        if waiting := [at for at in shown(server) if server.on_turn(at)]:
            offered = server.table(waiting[0]).labels
            await server.plays(
                next(each for label in labels for each in offered if each.startswith(label)), at=waiting[0]
            )
        else:
            await server.wait(4)
    raise AssertionError("stalled")


async def plays_for_all(server, player, cards="3d 5h"):
    """In the first hand at a table for two, against a caller with kings."""
    table = next(each for each in server.truth.documents("tables") if each["channel"] == server.channel.id)
    has_the_button = table["seats"][0]["player"] == server.truth.player(server.guild.id, player.id)
    server.dice.decks.append(stacked(["Kc Kd", cards] if has_the_button else [cards, "Kc Kd"], BOARD))
    await play_until(server, lambda: server.on_turn() is player)
    await player.types("raise", to="all in")
    await server.wait(5)


def everything_said(server):
    channels = server.backend.messages.values()
    return "\n".join(f"{each.content} {each.embeds}" for channel in channels for each in channel.values())


async def test_one_person_plays_26_computers_in_one_channel_and_nothing_counts(server):
    channel = server.channel_without("create_public_threads")
    (ann,) = await begun(server, 26, at=channel, **FLIPS)
    status = (await ann.types("tournament status", at=channel)).text
    assert "27 of 27 left" in status and "practice tournament" in status
    await play_until(server, lambda: hands(server) == 1, ("Fold", "Check"))
    await server.restart()
    await play_until(server, lambda: not server.directory.tournaments)
    result = server.messages(channel)[-1].text
    assert result.count("(bot)") >= 26 and "P0" in result and "This is practice" in result
    assert not re.search(r"table [23],", server.said(channel)) and not MONEY.search(everything_said(server))
    assert server.truth.rows("SELECT reason FROM transfers") == [("start",)]
    for shelf in ("finishes", "totals", "stats", "tables", "tournaments"):
        assert not server.truth.rows(f"SELECT * FROM {shelf}")


@pytest.mark.parametrize("clock", ["60", "12h"])
async def test_computers_alone_keep_the_peoples_pace(server, callers, clock):
    await begun(server, 5, seats=2, clock=clock)
    await play_until(server, lambda: hands(server) == 3)
    await server.wait(30)
    assert list(stored(server)["table_hands"].values()) == [3, 3, 3]


async def test_the_odd_player_at_tables_for_two_is_a_computer(server, callers):
    (ann,) = await begun(server, 3, seats=2, **FAST)
    await plays_for_all(server, ann, "Ah As")
    await play_until(server, lambda: server.on_turn() is ann)
    assert hands(server) == 1 and "3 of 4 left" in (await ann.types("tournament status")).text


async def test_it_ends_by_the_stacks_as_the_last_person_goes_out(server, callers):
    (ann,) = await begun(server, 3, seats=2, **FAST)
    await plays_for_all(server, ann)
    assert "Only computers are left, so they are placed by their stacks." in server.said()
    assert "(bot)** wins the tournament! P0 came 4th of 4." in server.messages()[-1].text
    assert not server.directory.tables


@pytest.mark.parametrize("rebuys", [True, False])
async def test_the_last_person_has_a_minute_to_rebuy(server, callers, rebuys):
    (ann,) = await begun(server, 3, seats=2, rebuys=3, **FAST)
    await plays_for_all(server, ann)
    offer = server.messages()[-1]
    assert "only computers are left. Rebuy for free" in offer.text
    if rebuys:
        await ann.clicks(offer, "Rebuy")
        await play_until(server, lambda: server.on_turn() is ann)
    else:
        await server.wait(MINUTE)
        assert "P0 came 4th of 4" in server.said()
    assert not MONEY.search(everything_said(server))


async def test_friends_sit_together_and_stay_in_the_channel(server, callers):
    await begun(server, 9, people=3, seats=4, **FLIPS)
    assert all(name in server.table().text for name in ("P0", "P1", "P2"))
    await play_until(server, lambda: not server.directory.tournaments)
    assert not server.backend.guilds[server.guild.id].thread_ids and "new table" not in server.said()


async def test_more_people_than_a_table_holds_get_threads_and_the_computers_none(server, callers):
    await begun(server, 5, people=3, seats=2, **FLIPS)
    assert len(server.backend.guilds[server.guild.id].thread_ids) == 2
    await play_until(server, lambda: not server.directory.tournaments)
    assert "🏆" in server.messages()[-1].text and not server.truth.documents("tables")


async def test_a_latecomer_who_is_seated_among_computers_gets_a_thread(server, callers):
    await begun(server, 4, seats=3, late=2)
    (bob,) = server.members("Bob")
    await bob.clicks(server.messages()[0], "Register")
    (thread,) = map(server.handle, server.backend.guilds[server.guild.id].thread_ids)
    assert f"<@{bob.id}> Your table is" in server.said(thread)
    await play_until(server, lambda: server.on_turn(thread) is bob)


async def test_it_pauses_when_the_people_are_away_and_ends_after_a_day(server, callers):
    (ann,) = await begun(server, 3, seats=2)
    await server.wait(5 * MINUTE)
    assert "everybody is away" in server.table().text
    await ann.clicks(server.table(), "I'm back")
    await play_until(server, lambda: server.on_turn() is ann)
    await server.wait(HOUR)
    assert hands(server) < 10
    await server.wait(DAY)
    assert "placed by their stacks" in server.said() and not server.directory.tournaments
    assert not MONEY.search(everything_said(server))


async def test_the_host_removes_and_cancels_with_no_vote(server, callers):
    ann, bob, _ = await begun(server, 2, people=3)
    await server.next_hand()
    assert "/tournament leave" in (await bob.clicks_stale(server.messages()[0], "unregister:1")).text
    await confirms(ann, "tournament remove", player=bob)
    assert (await confirms(ann, "tournament cancel")).text == "The tournament is cancelled."
    assert not MONEY.search(everything_said(server))


async def test_removing_the_last_person_ends_it(server, callers):
    (ann,) = await begun(server, 3, seats=2)
    await server.next_hand()
    await confirms(server.admin(), "tournament remove", player=ann)
    await play_until(server, lambda: not server.directory.tournaments, ("Fold", "Check"))
    assert "P0 came 4th of 4" in server.said()


async def test_who_is_away_and_then_leaves_is_not_waited_for(server, callers):
    (ann,) = await begun(server, 2)
    await server.next_hand()
    await ann.types("poker sitout")
    assert "everybody is away" in server.table().text
    await confirms(ann, "tournament leave")
    await server.wait(20)
    assert "P0 came 3rd of 3" in server.said()


async def test_computers_do_not_start_by_themselves(server):
    (ann,) = server.members("Ann")
    assert "Leave out `buyin`" in (await ann.types("tournament create", computers=2, buyin="50")).text
    await ann.types("tournament create", computers=2, start="in 5m")
    (lobby,) = server.messages()
    assert "Ann, 2 computers" in lobby.text
    await ann.clicks(lobby, "Unregister")
    assert "Press Register" in (await ann.clicks(lobby, "Start")).text
    await server.wait(5 * MINUTE)
    assert "only computers were registered" in server.said()
