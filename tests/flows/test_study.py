import asyncio
import re
import tomllib
from dataclasses import replace

from bot.engine.origin import Origin
from bot.engine.record import Record
from bot.game.durations import DAY
from bot.history import pokerstars
from bot.history.files import replay_paths
from bot.services.records import hand_files, luck
from bot.storage import hands
from tests.flows.test_admin import a_hand
from tests.flows.test_leak_check import ACES_FOR_BOB, caught
from tests.flows.test_tournaments import FAST, play_until, signed_up


async def test_a_player_gets_their_hands_and_hears_what_is_left_out(server, tmp_path, monkeypatch):
    server.dice.decks.append(ACES_FOR_BOB)
    ann, bob = await a_hand(server, "Ann Lee", "Ann: Lee")
    for options in ({"wild": "2"}, {"game": "pineapple"}, {"game": "draw"}):
        server.channel = server.guild.create_text_channel("next")
        await bob.clicks(table := await ann.opens(**options), "Join")
        await ann.clicks(table, "Deal")
        await ann.types("poker close")
        await server.plays("Fold")
    shown = await ann.types("hands")
    assert shown.private and shown.text.startswith("**2 hands** of yours (#1 to #4) in PokerStars' text")
    assert "Left out: 2 hands. PokerStars' text cannot hold Pineapple (1), wild cards (1)." in shown.text
    assert b"Ann_Lee: folds" in shown.files["my-hands.txt"] and b"Ann_Lee_2 collected" in shown.files["my-hands.txt"]
    whole = (await ann.types("hands", format="phh")).files["my-hands.phhs"]
    (path := tmp_path / "mine.phhs").write_bytes(whole)
    assert [(each.heading, each.status) for each in replay_paths([path])] == [(n, "finished") for n in "1234"]

    await server.wait(60)
    with monkeypatch.context() as leaky:
        leaky.setattr(Record, "seen_by", lambda record, viewer: record)
        assert "my-hands.phhs shows K♣ K♦" in (await bob.types("hands", format="phh") and caught(server))
        write = pokerstars.export
        leaky.setattr(
            pokerstars, "export", lambda record, names, hero, heading: write(record, names, 1 - hero, heading)
        )
        assert "my-hands.txt shows K♣ K♦" in (await bob.types("hands") and caught(server))

    await server.wait(60)
    monkeypatch.setattr(hand_files, "MOST_BYTES", len(whole) - 1)
    monkeypatch.setattr(hand_files, "_PAGE", 2)
    shown = await ann.types("hands", format="phh", period="7-days")
    assert "**3 hands** of yours (#2 to #4)" in shown.text and "older hands are cut" in shown.text
    assert "no season" in (await ann.types("hands", period="season")).text
    await server.restart(down_for=7 * DAY)
    assert (await ann.types("hands", period="7-days")).text == "You have no hands in that period."


async def test_a_player_has_one_file_written_at_a_time_and_a_slow_one_stays_private(server, monkeypatch):
    ann, _ = await a_hand(server, "Ann", "Bob")
    write = hand_files.hand_file

    async def slow(*arguments):
        await asyncio.sleep(5)
        return await write(*arguments)

    monkeypatch.setattr(hand_files, "hand_file", slow)
    first = await ann.actor.slash(server.channel, "hands")
    await server.wait(2)
    assert "still writing" in (await ann.types("hands")).text
    assert first.deferred
    await server.wait(5)
    assert first.response.ephemeral and "**1 hand**" in first.response.content
    monkeypatch.setattr(hand_files, "hand_file", write)
    assert "**1 hand** of yours (#1)" in (await ann.types("hands")).text


async def test_a_hand_names_its_tournament_if_that_was_kept(server):
    lobby, (ann, *_) = await signed_up(server, 2, **FAST)
    await ann.clicks(lobby, "Start")
    await play_until(server, lambda: "wins the tournament" in server.said())
    db = server.directory.context.db
    async with db.transaction() as tx:
        guild = await tx.value("SELECT guild FROM hands")
        hand = await hands.find(tx, guild, 1)
    first = tomllib.loads((await ann.types("hands", format="phh")).files["my-hands.phhs"].decode())["1"]
    assert (first["_tournament"], first["table"], first["level"], first["time_zone"]) == (1, 1, 1, "UTC")
    async with db.transaction() as tx:
        await hands.replace(tx, guild, replace(hand, origin=Origin()))
    assert (await ann.types("hands")).files["my-hands.txt"].startswith(b"PokerStars Hand #1: Tournament #0, Freeroll")


async def test_a_place_is_told_once_in_the_last_hand_of_its_player(server):
    lobby, members = await signed_up(server, 4, **FAST)
    await members[0].clicks(lobby, "Start")
    await server.next_hand()
    await server.plays("Fold", "Fold")  # So that they do not all go out at once.
    await play_until(server, lambda: "wins the tournament" in server.said())
    db = server.directory.context.db.reader
    placed = await db.rows(
        """SELECT players.name, place, (SELECT max(number) FROM results WHERE player = players.id)
           FROM finishes JOIN players ON players.id = player"""
    )
    assert len({last for _, _, last in placed}) > 1
    for member in members:
        text = (await member.types("hands")).files["my-hands.txt"].decode()
        seen = {int(re.search(r"#(\d+)", hand)[1]): hand for hand in text.strip().split("\n\n\n")}
        lines = r"(?m)^(\S+) (?:wins the tournament|finished the tournament in (\d+))"
        told = [(name, int(place or 1), number) for number in seen for name, place in re.findall(lines, seen[number])]
        assert sorted(told) == sorted(each for each in placed if each[2] in seen)


async def test_stats_set_an_all_in_beside_its_chances_even_if_a_crash_came_between(server, monkeypatch):
    async def crashed(context, guild):
        pass

    server.dice.decks.append(ACES_FOR_BOB)
    ann, bob = await server.seats("Ann", "Bob", betting="no-limit", buyin="220")
    await ann.types("poker close")
    await server.plays("Call", "Check", "Check", "Check")
    with monkeypatch.context() as patch:
        patch.setattr(luck, "catch_up", crashed)
        await bob.types("raise", to="all in")
        await server.plays("Call")
        await server.check_down()
    await server.restart()
    for _ in range(2):
        shown = (await ann.types("stats")).text
        assert "All-in luck: -20\n-# Won 0 with chances worth 20, in 1 all-in since <t:" in shown
    assert "All-in" not in (await ann.types("stats", game="razz")).text
