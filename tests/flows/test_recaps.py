"""How a night ends: with its result in words and pictures, each message once."""

import re

import pytest

from bot.game.durations import HOUR
from tests.engine.felt import stacked
from tests.flows.sprites import cards_drawn_in
from tests.flows.test_tournaments import FAST, play_until, signed_up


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


EARLIER, POINTS = {"P0": 24, "P1": 33, "P2": 17, "Away": 41}, [50, 30, 10, 2]


async def a_league_night(server, **season):
    """P3 has not played before, and Away does not play tonight."""
    admin, (away,) = server.admin(), server.members("Away")
    await admin.types("settings set", timezone="Europe/Berlin", points=" ".join(map(str, POINTS)))
    await admin.types("season start", name="Winter", **season)
    _, players = await signed_up(server, 4, bounty="100", start="in 1m", repeat="weekly", **FAST)
    for player in [away, *players[:3]]:
        await admin.types("results add", player=player, place=1, points=EARLIER[player.name])
    await server.wait(60)
    for player in players:
        await player.types("chips balance")


async def to_the_end(server):
    director = server.directory.tournaments[server.channel.id]
    await server.set_pictures(True)
    await play_until(server, lambda: director.view.over)
    return director.view


@pytest.mark.parametrize(("season", "combined"), [({}, sum), ({"best": 1}, max)])
async def test_a_league_night_ends_with_places_moves_the_hand_and_the_next_date(server, caplog, season, combined):
    await a_league_night(server, **season)
    view = await to_the_end(server)
    result, table, hand, lobby = since(server, "wins the tournament")
    assert files([result, table, hand]) == ["recap.png", "recap.png", f"hand-{view.hand_of_the_night}.gif"]

    assert [each.place for each in view.placed] == [1, 2, 2, 2]  # All in together, with equal stacks.
    tonight = {each.person.name: 50 if each.place == 1 else (30 + 10 + 2) // 3 for each in view.placed}
    assert re.findall(r"(?m)^\d\w\w (?:\(tie\) )?(P\d)(?:.*\n-#| ·) (\d+) points", result.text) == [
        (k, str(v)) for k, v in tonight.items()
    ]
    assert sum(map(float, re.findall(r"([\d.]+) knockout", result.text))) == 3
    assert sum(map(int, re.findall(r"(\d+) in bounties", result.text))) == 400
    assert re.search(r"The next is on (<t:\d+:F>)", result.text)[1] in lobby.text

    totals = {name: combined([EARLIER.get(name, 0), tonight.get(name, 0)]) for name in EARLIER | tonight}
    before, expected = sorted(EARLIER, key=EARLIER.get, reverse=True), []
    for rank, name in enumerate(sorted(totals, key=totals.get, reverse=True)):
        risen = before.index(name) - rank if name in before else None
        move = " · new" if risen is None else f" · ▲{risen}" if risen > 0 else f" · ▼{-risen}" if risen else ""
        expected.append(f"` {rank + 1}` {name} · {totals[name]} points{move}")
    assert table.text.splitlines()[1:6] == expected and "▼" in table.text

    won = sum(map(int, re.findall(r" wins (\d+)", hand.text)))
    assert won == max(map(int, re.findall(r"pot of (\d+)", caplog.text)))


@pytest.mark.parametrize("unsent", ["wins the tournament", "the league table", "Hand of the night"])
async def test_a_kill_in_the_middle_of_a_result_repeats_and_loses_nothing(server, unsent):
    await a_league_night(server)
    fail_once(server, unsent)
    await to_the_end(server)
    assert unsent not in server.said()
    for _ in range(2):
        await server.restart(down_for=HOUR)
        await server.wait(1)
        result, table, hand, lobby = since(server, "wins the tournament")
        assert "The next is on" in result.text and "▼" in table.text and hand.files and "Players (0)" in lobby.text
