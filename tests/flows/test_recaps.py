"""How a night ends: with its result in words and pictures, each message once."""

import pytest

from bot.game.durations import HOUR
from tests.engine.felt import stacked
from tests.flows.sprites import cards_drawn_in


def files(messages):
    return [name for each in messages for name in each.files]


def since(server, words):
    messages = server.messages()
    return messages[next(index for index, each in enumerate(messages) if words in each.text) :]


def fail_once(server, words):
    watch = server.watch

    def fail(method, path, body):
        if words in str(body):
            server.watch = watch
            raise OSError("The network is down")

    server.watch = fail


async def a_cash_night(server):
    """Bob's aces win the first and biggest pot. Returns the host's question, whether to close."""
    server.dice.decks.append(stacked(["Ac Ad", "Kc Kd"], "x 2c 7d 9h x Js x 4c"))
    ann, _ = await server.seats("Ann", "Bob")
    await server.check_down()
    await server.next_hand()
    await server.plays("Fold")
    await server.set_pictures(True)
    return ann


async def closes(host):
    answer = await host.types("poker close")
    if "Confirm" in answer.labels:
        await host.clicks(answer, "Confirm")


async def test_a_cash_night_ends_with_its_picture_and_the_hand_of_the_night(server):
    await closes(await a_cash_night(server))
    summary, hand = since(server, "The night's summary")
    assert "**Bob** +5 · bought in for 1,000\n**Ann** -5" in summary.text
    assert "Hand of the night**\nBob wins 20 with a pair of aces" in hand.text
    assert files([summary, hand]) == ["recap.png", "hand-1.gif"]
    assert len(cards_drawn_in(summary.files["recap.png"])) == 5


async def test_a_hand_of_the_night_that_nobody_showed_stays_hidden(server):
    ann, _ = await server.seats("Ann", "Bob")
    await server.plays("Fold")
    await server.set_pictures(True)
    await closes(ann)
    pictures = [data for each in since(server, "The night's summary") for data in each.files.values()]
    assert [cards_drawn_in(each) for each in pictures] == [set(), set()]


async def test_without_pictures_the_summary_is_one_message(server):
    ann = await a_cash_night(server)
    await server.set_pictures(False)
    await closes(ann)
    (summary,) = since(server, "The night's summary")
    assert "Bob wins 20 with a pair of aces" in summary.text and "/hand number:1" in summary.text and not summary.files


async def test_a_refused_upload_leaves_the_words(server):
    ann = await a_cash_night(server)
    server.fail("POST", f"/channels/{server.channel.id}/messages", 400, 400001)
    await closes(ann)
    told = since(server, "The night's summary")
    assert "**Bob** +5" in told[0].text and "Bob wins 20" in told[-1].text and not files(told)


async def test_a_picture_that_cannot_be_drawn_leaves_the_words(server, monkeypatch):
    ann, server.errors_expected = await a_cash_night(server), 1
    monkeypatch.setattr("bot.ui.live.recaps.poster_picture", lambda poster: 1 / 0)
    await closes(ann)
    assert files(since(server, "**Bob** +5")) == ["hand-1.gif"]


@pytest.mark.parametrize("unsent", ["night's summary", "Hand of the night"])
async def test_a_kill_in_the_middle_of_a_summary_repeats_and_loses_nothing(server, unsent):
    ann = await a_cash_night(server)
    fail_once(server, unsent)
    await closes(ann)
    assert unsent not in server.said()
    for _ in range(2):
        await server.restart(down_for=HOUR)
        await server.wait(1)
        assert server.said().count("night's summary") == server.said().count("Hand of the night") == 1
