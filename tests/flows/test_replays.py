"""Replay and Share, on `/hand`."""

import threading

import pytest

from bot.services.records import replays
from bot.ui.pictures.gif import Gif
from tests.engine.felt import cards, stacked
from tests.flows.sprites import cards_drawn_in

ANNS, BOBS, FLOP = set(cards("Ac Ad")), set(cards("Kc Kd")), set(cards("2c 7d 9h"))


@pytest.fixture
async def players(server):
    """Ann wins on the flop, and nobody shows."""
    server.dice.decks.append(stacked(["Kc Kd", "Ac Ad"], "x 2c 7d 9h"))
    seated = await server.seats("Ann", "Bob")
    await server.plays("Call", "Check", "Check", "Bet", "Fold")
    return seated


def cards_in(shown):
    return cards_drawn_in(shown.files["hand-1.gif"])


def shared(server):
    return [each for each in server.messages(server.channel) if "shares hand" in each.text]


async def test_a_replay_is_private_and_has_only_the_askers_own_cards(server, players):
    for member, own in zip([*players, *server.members("Cy")], (ANNS, BOBS, set()), strict=True):
        replay = await member.clicks(await member.types("hand"), "Replay")
        assert replay.message.is_ephemeral and cards_in(replay) == FLOP | own


@pytest.mark.parametrize(("choice", "own"), [("Keep my cards hidden", set()), ("Show my cards", ANNS)])
async def test_a_sharer_chooses_whether_to_show_their_cards(server, players, choice, own):
    ann, _ = players
    question = await ann.clicks(await ann.types("hand"), "Share")
    assert question.message.is_ephemeral and not shared(server)
    done = await ann.clicks(question, choice)
    (post,) = shared(server)
    assert not post.message.is_ephemeral and cards_in(post) == FLOP | own
    assert post.text.startswith("**Ann** shares hand #1") and ("shows their cards" in post.text) == bool(own)
    assert "is shared" in done.text and not done.labels


async def test_somebody_with_nothing_hidden_is_not_asked_and_an_onlooker_is_not_stored(server, players):
    (ann, _), (cy,) = players, server.members("Cy")
    await ann.clicks(server.table(), "Show cards")
    for member in (ann, cy):
        assert "is shared" in (await member.clicks(await member.types("hand"), "Share")).text
    assert [cards_in(post) for post in shared(server)] == [FLOP | ANNS] * 2
    assert server.truth.player(server.guild.id, cy.id) is None


async def test_the_leak_check_sees_a_shared_card_that_nobody_offered(server, players, monkeypatch):
    ann, frames_of = players[0], replays.frames_of
    monkeypatch.setattr(replays, "frames_of", lambda number, people, record, _: frames_of(number, people, record, 1))
    await ann.clicks(await ann.clicks(await ann.types("hand"), "Share"), "Keep my cards hidden")
    assert "hand-1.gif shows A♣ A♦ to everybody" in server.faults.pop()


async def test_the_table_comes_back_under_a_shared_hand(server, players):
    (cy,) = server.members("Cy")
    await server.next_hand()
    await cy.clicks(await cy.types("hand"), "Share")
    await server.plays("Call")
    assert server.table().message.id > shared(server)[0].message.id


async def test_replays_are_costly_and_drawn_off_the_event_loop(server, players, monkeypatch):
    ann, threads, add = players[0], set(), Gif.add
    monkeypatch.setattr(Gif, "add", lambda *values: threads.add(threading.current_thread()) or add(*values))
    told = await ann.types("hand")
    answers = [await ann.clicks(told, "Replay") for _ in range(5)]
    assert answers[0].files and "too many requests" in answers[-1].text
    assert threads and threading.current_thread() not in threads


async def test_a_refused_upload_or_a_missing_permission_is_explained(server, players):
    ann, _ = players
    server.fail("POST", f"/channels/{server.channel.id}/messages", 400, 400001)
    question = await ann.clicks(await ann.types("hand"), "Share")
    assert "nothing was shared" in (await ann.clicks(question, "Keep my cards hidden")).text
    told = await ann.types("hand", at=server.channel_without("attach_files"))
    assert "Attach Files" in (await ann.clicks(told, "Replay")).text
    assert "Attach Files" in (await ann.clicks(await ann.clicks(told, "Share"), "Show my cards")).text
    assert not shared(server)
