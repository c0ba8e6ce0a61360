"""Who is pinged or sent a DM, and when."""

import pytest

from bot.game.durations import HOUR, MINUTE
from tests.flows import checks
from tests.flows.test_tournaments import signed_up

SILENT = 1 << 12


def pings(server):
    return [each for each in server.messages() if "your turn" in each.text]


def tries(server, member):
    path = f"/channels/{member.dm_channel}/messages"
    return sum(call.method == "POST" and call.path == path for call in server.env.http_requests)


def results(member):
    return [each for each in member.inbox if "🏆" in each.text]


@pytest.mark.parametrize(
    ("path", "body", "fault"),
    [
        ("/channels/1/messages", {"content": "Level 2"}, "not silent"),
        ("/interactions/1/token/callback", {"type": 4, "data": {"content": "Standings"}}, "not silent"),
        ("/webhooks/1/token", {"content": "Standings"}, "not silent"),
        ("/channels/1/messages", {"flags": SILENT, "allowed_mentions": {"users": [1]}}, "a ping is silent"),
    ],
)
def test_the_check_catches_a_wrong_noise(path, body, fault):
    (found,) = checks.wrong_noise("POST", path, body)
    assert fault in found


# Turn pings


@pytest.mark.parametrize(("clock", "quiet", "ending"), [("60", 40, "20 s left."), ("30m", 90, ")."), ("off", 90, ").")])
async def test_who_has_just_been_acting_gets_one_late_ping(server, clock, quiet, ending):
    ann, _ = await server.seats("Ann", "Bob", clock=clock)
    await server.plays("Call", "Raise")
    await server.wait(quiet - 1)
    assert pings(server) == []
    await server.wait(1)
    (ping,) = pings(server)
    assert ping.message.ping_user_ids == [ann.id] and ping.text.endswith(ending)
    await server.wait(19)
    assert [each.id for each in pings(server)] == [ping.id]


async def test_who_timed_out_is_no_longer_taken_to_be_acting(server):
    _, bob = await server.seats("Ann", "Bob")
    await server.plays("Call", "Check")
    await server.wait(60)
    await server.plays("Check")
    await server.wait(10)
    assert [each.message.ping_user_ids for each in pings(server)] == [[bob.id]]


async def test_a_move_of_five_minutes_ago_is_not_just_now(server):
    ann, _ = await server.seats("Ann", "Bob", clock="10m")
    await server.plays("Call")
    await server.wait(5 * MINUTE)
    await server.plays("Raise")
    await server.wait(10)
    assert [each.message.ping_user_ids for each in pings(server)] == [[ann.id]]


async def test_ping_now_is_at_once_even_for_who_has_just_been_acting(server):
    ann, _ = await server.seats("Ann", "Bob")
    await ann.types("preferences", ping="now")
    await server.plays("Call", "Raise")
    assert [each.message.ping_user_ids for each in pings(server)] == [[ann.id]]


async def test_the_time_bank_puts_a_warning_off_and_takes_back_one_that_was_given(server):
    ann, bob = await server.seats("Ann", "Bob")
    await server.plays("Call", "Raise")
    await ann.clicks(server.table(), "Time bank")
    await server.wait(79)
    assert pings(server) == []
    await server.wait(1)
    assert "40 s left" in pings(server)[0].text
    await server.plays("Raise")
    await server.wait(40)
    assert len(pings(server)) == 1
    await bob.clicks(server.table(), "Time bank")
    await server.wait(70)
    assert pings(server) == [] and server.on_turn() is bob


async def test_a_ping_left_by_a_restart_is_cleared_once(server):
    await server.seats("Ann", "Bob")
    await server.wait(10)
    assert len(pings(server)) == 1
    await server.restart()
    assert pings(server) == []
    before = len(server.env.http_requests)
    await server.restart()
    assert "DELETE" not in [call.method for call in server.env.http_requests[before:]]


# Slow games


async def test_a_slow_game_warns_before_the_time_out_in_place_of_its_first_ping(server):
    ann, bob = await server.seats("Ann", "Bob", clock="12h")
    await bob.types("preferences", ping="never")
    (first,) = pings(server)
    await server.wait(8 * HOUR - 1)
    assert [each.id for each in pings(server)] == [first.id]
    await server.wait(1)
    (warning,) = pings(server)
    assert warning.message.ping_user_ids == [ann.id] and "You have 4 h left, until <t:" in warning.text
    await server.plays("Call")
    await server.wait(11 * HOUR)
    assert pings(server) == []


async def test_a_slow_game_sends_each_result_once_and_buzzes_only_who_was_waiting_for_it(server):
    ann, bob, cy, dee = await server.seats("Ann", "Bob", "Cy", "Dee", clock="12h")
    await dee.types("preferences", dms=False)
    await server.plays("Fold", "Fold", "Raise")
    await server.wait(HOUR)
    await server.plays("Fold")
    await server.restart()
    await server.next_hand()
    (anns,), (bobs,), (cys,) = map(results, (ann, bob, cy))
    assert bobs.text.startswith("You won **10** in hand #1.\n🏆 Bob wins 20") and "showed" not in bobs.text
    assert cys.text.startswith("You lost **10**") and anns.text.startswith("You broke even") and not results(dee)
    assert [bool(each.message.flags & SILENT) for each in (anns, bobs, cys)] == [True, False, True]


async def test_a_result_shows_the_showdown_and_a_quick_game_sends_none(server):
    ann, _ = await server.seats("Ann", "Bob", clock="1h", betting="no-limit")
    await ann.types("call")
    await server.check_down()
    (result,) = results(ann)
    assert "Board: " in result.text and " showed " in result.text and result.message.flags & SILENT
    other = server.guild.create_text_channel("quick")
    cy, _ = await server.seats("Cy", "Dee", at=other)
    await server.check_down(other)
    assert results(cy) == []


# First contact, and refusals


async def test_the_first_dm_comes_at_open_join_or_register_and_only_once(server):
    lobby, entrants = await signed_up(server, 2)
    other = server.guild.create_text_channel("cash")
    ann, bob = await server.seats("Ann", "Bob", deal=False, at=other)
    (cy,) = server.members("Cy")
    await cy.types("preferences", dms=False)
    await cy.clicks(server.table(other), "Join")
    await server.restart()
    await bob.clicks(lobby, "Register")
    for player in (*entrants, ann, bob):
        (greeting,) = player.inbox
        assert "your cards will come here" in greeting.text
    assert cy.inbox == []


async def test_closed_dms_are_reported_in_private_at_join_and_not_again_at_the_deal(server):
    (ann,), (bob,) = await server.seats("Ann", deal=False), server.members("Bob")
    bob.close_dms()
    answer = await bob.clicks(server.table(), "Join")
    assert answer.private and "I couldn't DM you. Press **My cards**" in answer.text
    await ann.clicks(server.table(), "Deal")
    assert "couldn't DM" not in server.said() and tries(server, bob) == 1


@pytest.mark.parametrize(("status", "code"), [(403, 50007), (400, 40003), (403, 20026), (404, 10003), (400, 0)])
async def test_any_refusal_backs_off_for_longer_each_time_until_a_dm_gets_through(server, status, code):
    ann, bob = await server.seats("Ann", "Bob", deal=False, clock="off")
    server.fail("POST", f"/channels/{bob.dm_channel}/messages", status, code, times=2)
    await ann.clicks(server.table(), "Deal")
    made = []
    for minutes in (9, 1, 19, 1, 0):
        await server.wait(minutes * MINUTE)
        await server.plays("Fold")
        await server.next_hand()
        made.append(tries(server, bob) - 1)
    assert made == [1, 2, 2, 3, 4] and len(bob.dms) == 2 and len(ann.dms) == 6
    assert server.said().count("I couldn't DM you") == 1


async def test_setting_preferences_ends_a_back_off(server):
    ann, bob = await server.seats("Ann", "Bob", deal=False)
    server.fail("POST", f"/channels/{bob.dm_channel}/messages", 403, 50007)
    await ann.clicks(server.table(), "Deal")
    await bob.types("preferences", dms=True)
    await server.plays("Fold")
    await server.next_hand()
    assert len(bob.dms) == 1


async def test_a_refusal_to_open_dms_holds_back_every_first_contact_and_no_other_dm(server):
    ann, *_ = await server.seats("Ann", "Bob", deal=False, clock="off")
    server.fail("POST", "/users/@me/channels", 400, 40003)
    latecomers = server.members("Cy", "Dee")
    for player in latecomers:
        assert "I couldn't DM you" in (await player.clicks(server.table(), "Join")).text
    await ann.clicks(server.table(), "Deal")
    assert len(ann.dms) == 1 and [tries(server, player) for player in latecomers] == [0, 0]
    await server.wait(10 * MINUTE)
    await server.plays("Fold", "Fold", "Fold")
    await server.next_hand()
    assert [len(player.dms) for player in latecomers] == [1, 1]
