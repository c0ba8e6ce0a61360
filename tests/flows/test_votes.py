"""A vote is held between hands, while play waits, and nothing that it proposes happens before it passes."""

import pytest

from bot.game.durations import DAY, MINUTE
from tests.flows.test_host_powers import all_playing, ballot, confirms, with_one_out
from tests.flows.test_tournaments import FAST, shove, signed_up

WEEKLY = {"start": "fri 8pm Europe/Berlin", "repeat": "weekly"}


def ballots_with_pings(server):
    return [each for each in server.messages() if "Accept" in each.labels and each.message.ping_user_ids]


async def test_stopping_takes_everybody_still_in_and_the_vote_survives_a_restart(server):
    ann, bob, cy = await all_playing(server, 3, clock="off")
    await confirms(bob, "tournament cancel")
    await server.plays("Fold", "Fold")
    vote = ballot(server)
    assert set(vote.message.ping_user_ids) == {ann.id, bob.id, cy.id} and "would be refunded" in vote.text
    assert "still in have a vote" in (await server.admin().clicks(vote, "Accept")).text
    await ann.clicks(vote, "Accept")
    for _ in range(2):
        assert "Waiting for P2." in (await bob.clicks(vote, "Accept")).text
    await server.restart()
    assert await ann.chips() == (9500, 500)
    await cy.clicks(vote, "Accept")
    assert [await player.chips() for player in (ann, bob, cy)] == [(10_000, 0)] * 3
    assert (vote.text, vote.labels) == ("Everybody agreed to stop the tournament.", [])
    assert "The tournament was cancelled. " in server.said()  # Not by whoever asked.


@pytest.mark.parametrize(("declined", "verdict"), [(True, "P1 declined."), (False, "not everybody accepted in time.")])
async def test_a_finished_vote_says_how_it_ended_and_the_next_takes_ten_minutes_of_play(server, declined, verdict):
    ann, bob = await all_playing(server, 2, clock="off")
    await confirms(ann, "tournament cancel")
    await server.plays("Fold")
    vote = ballot(server)
    accept = vote.route("Accept")
    await (bob.clicks(vote, "Decline") if declined else server.wait(2 * MINUTE))
    assert (vote.text, vote.labels) == (f"This vote is over: {verdict}", [])
    assert "the tournament goes on" in server.said()
    await server.wait(9 * MINUTE + 1)
    assert "after a minute of play" in (await ann.types("tournament cancel")).text
    await server.wait(MINUTE)
    await confirms(ann, "tournament cancel")
    await server.plays("Fold")
    await ann.clicks(ballot(server), "Accept")
    assert "vote is over" in (await bob.clicks_stale(vote, accept)).text
    assert await bob.chips() == (9500, 500)


async def test_no_hand_is_played_while_a_vote_is_open(server):
    ann, _ = await all_playing(server, 2, **FAST)
    await confirms(ann, "tournament cancel")
    await shove(server)
    assert not ballots_with_pings(server)
    await server.plays("Fold")
    await ann.clicks(ballot(server), "Accept")
    await server.wait(2 * MINUTE - 1)
    assert "hand #1" in server.table().text and "Play waits" in server.table().text
    await server.wait(1)
    await server.next_hand()
    assert "hand #2" in server.table().text


async def test_asking_in_turn_and_going_all_in_gets_one_vote(server):
    players = await all_playing(server, 4, **FAST)
    await players[0].types("tournament deal")
    for player in players[1:]:
        assert "asked for already" in (await player.types("tournament deal")).text
    await shove(server)
    await server.plays("Fold", "Fold", "Fold")
    assert len(ballots_with_pings(server)) == 1
    await players[1].clicks(ballot(server), "Decline")
    await server.next_hand()
    await shove(server)
    await server.plays("Fold", "Fold", "Fold")
    for player in players:
        for command in ("tournament deal", "tournament cancel"):
            assert "There has just been a vote" in (await player.types(command)).text
    await server.next_hand()
    assert "hand #3" in server.table().text and not ballots_with_pings(server)


async def test_once_somebody_is_out_a_vote_to_stop_shows_the_amounts_and_pays_them(server):
    winner, folder, loser = await with_one_out(server)
    await confirms(folder, "tournament cancel")
    vote = ballot(server)
    assert "has 220 and gets **1,100**" in vote.text and "has 80 and gets **400**" in vote.text
    for player in (winner, folder):
        await player.clicks(vote, "Accept")
    assert [await each.chips() for each in (winner, folder, loser)] == [(10_600, 0), (9900, 0), (9500, 0)]
    assert "Everybody agreed to stop the tournament. Places" in server.said() and "stopped by" not in server.said()


@pytest.mark.parametrize(("answer", "repeats"), [("Decline", True), ("Accept", False)])
async def test_a_league_ends_with_its_vote_only_if_that_passes(server, answer, repeats):
    lobby, (ann, bob) = await signed_up(server, 2, clock="off", **WEEKLY)
    await ann.clicks(lobby, "Start")
    await bob.clicks(ballot(server), "Accept")
    await server.next_hand()
    await ann.clicks(await ann.types("tournament cancel"), "This and all later ones")
    assert "**Repeats**" in lobby.text
    await server.plays("Fold")
    vote = ballot(server)
    assert "no longer repeat" in vote.text
    await ann.clicks(vote, "Accept")
    await bob.clicks(vote, answer)
    assert ("**Repeats**" in lobby.text) == repeats == bool(server.directory.tournaments)


@pytest.mark.parametrize("answer", ["Decline", None])
async def test_one_tap_on_start_does_not_begin_a_tournament_before_its_time(server, answer):
    lobby, (ann, bob, cy) = await signed_up(server, 3, start="in 6d")
    assert "only if everybody agrees" in (await ann.clicks(lobby, "Start")).text
    vote = ballot(server)
    assert set(vote.message.ping_user_ids) == {bob.id, cy.id}
    await bob.clicks(vote, "Accept")
    await (cy.clicks(vote, answer) if answer else server.wait(2 * MINUTE))
    assert "does not start now" in server.messages()[-1].text and not server.table()
    assert "There has just been a vote" in (await ann.clicks(lobby, "Start")).text
    await server.restart(down_for=6 * DAY)
    assert server.table() and await cy.chips() == (9500, 500)
