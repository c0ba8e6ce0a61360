"""A league's own tournament: bounties, the add-on, breaks, the big blind's ante, edits, and the next night."""

import re

import pytest

from bot.game.durations import DAY, HOUR, MINUTE
from tests.engine.felt import stacked
from tests.flows.test_tournaments import FAST, play_until, shove, signed_up

LEAGUE = {"start": "fri 8pm UTC", "repeat": "weekly"}


async def begun(server, count, **options):
    lobby, players = await signed_up(server, count, **options)
    await players[0].clicks(lobby, "Start")
    for player in players:
        await player.types("chips balance")
    return lobby, players


def newest(server, label):
    return next(each for each in reversed(server.messages()) if label in each.labels)


def view(server):
    return server.directory.tournaments[server.channel.id].view


async def first_two_go_all_in(server):
    """Of three. The small blind's aces knock the button out, and the big blind folds."""
    server.dice.decks.append(stacked(["As Ah", "Ks Kh", "2c 7d"], "x 3c 8d 9h x Jc x Qd"))
    await server.next_hand()
    order = []
    for _ in range(2):
        order.append(server.on_turn())
        await shove(server)
    order.append(server.on_turn())
    await server.plays("Fold")
    await server.check_down()
    return order


async def test_a_bounty_is_paid_at_once_and_those_in_a_deal_keep_their_own(server):
    lobby, _ = await begun(server, 3, bounty="100", **FAST)
    assert "Prize pool** 1,200" in lobby.text and "Bounty** 100" in lobby.text
    button, small, big = await first_two_go_all_in(server)
    assert f"Out: 3rd {button.name}, knocked out by {small.name}." in server.said()
    assert (await small.chips())[0] == 9_600 and "+100** bounty" in (await small.types("chips history")).text
    await server.restart()
    await small.types("tournament deal", split="even")
    assert "keeps their own bounty of 100" in newest(server, "Accept").text
    for player in (small, big):
        await player.clicks(newest(server, "Accept"), "Accept")
    assert [await each.chips() for each in (button, small, big)] == [(9_500, 0), (10_300, 0), (10_200, 0)]


async def test_a_leavers_bounty_goes_to_the_pool(server):
    _, (ann, bob) = await begun(server, 2, bounty="100", **FAST)
    await server.next_hand()
    await bob.clicks(await bob.types("tournament leave"), "Confirm")
    await server.plays("Fold")
    assert [await ann.chips(), await bob.chips()] == [(10_500, 0), (9_500, 0)]
    assert "**900**" in server.said() and "100 in bounties" in server.said()


async def test_a_seasons_reset_between_a_knockout_and_the_end_makes_no_chips(server):
    admin = server.admin()
    await admin.types("season start", name="One")
    _, players = await begun(server, 3, bounty="100", **FAST)
    await first_two_go_all_in(server)
    await admin.clicks(await admin.types("season end", reset=True), "Confirm")
    await admin.clicks(await admin.types("tournament cancel"), "Confirm")
    # Everybody is brought to 10,000, and the 400 that the loser left in the pool is still to be won.
    assert sum([(await player.chips())[0] for player in players]) == 30_400


async def test_the_add_on_is_offered_once_when_rebuys_close(server):
    lobby, (ann, bob) = await begun(server, 2, addon="3000", rebuys=1, level_length="1 hand")
    assert "Add-on** 3,000 chips for 500" in lobby.text
    await server.next_hand()
    await server.plays("Fold")
    offer = newest(server, "Add on")
    assert f"<@{ann.id}>" in offer.text and "3,000 chips to your stack for 500" in offer.text
    await server.restart()
    assert "You have added on" in (await ann.clicks(offer, "Add on")).text
    assert "taken your add-on" in (await ann.clicks(offer, "Add on")).text
    assert view(server).pool == 150_000 and sum(each.stack for each in view(server).contenders) == 1_300_000
    await server.wait(5 * MINUTE)
    await server.next_hand()
    assert "not on offer" in (await bob.clicks(offer, "Add on")).text
    assert [await ann.chips(), await bob.chips()] == [(9_000, 1_000), (9_500, 500)]


async def test_typed_breaks_and_the_big_blinds_ante(server):
    levels = "50/100/100, break 10m, 100/200/50bb, 150/300/25"
    lobby, players = await begun(server, 3, betting="no-limit", levels=levels, level_length="1 hand", addon="1000")
    assert "50/100 big-blind ante 100, 100/200 big-blind ante 50, 150/300 ante 25" in lobby.text
    await server.next_hand()
    assert "Pot: **250**" in server.table().text
    status = await players[1].types("tournament status")
    assert "Next break** 10 min, after level 1" in status.text
    schedule = (await players[1].clicks(status, "Schedule")).text
    assert "big-blind ante 100** ◂ now\n-# A break of 10 min." in schedule
    await server.plays("Fold", "Fold")
    assert "A break of 10 min" in server.said() and newest(server, "Add on")
    await server.wait(10 * MINUTE - 1)
    assert not server.on_turn()
    await server.wait(1)
    await server.next_hand()
    assert "Pot: **350**" in server.table().text


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"bounty": "501"}, "at most 500"),
        ({"bounty": "1", "computers": 3}, "at most 0"),
        ({"addon": "1000", "clock": "12h"}, "a slow game has none"),
        ({"seeded": 6}, "no such season"),
        ({"seeded": 6, **LEAGUE}, "played once"),
    ],
)
async def test_terms_that_cannot_work_are_refused(server, options, why):
    (ann,) = server.members("Ann")
    assert why in (await ann.types("tournament create", **options)).text and not server.directory.tournaments


async def test_an_edit_keeps_the_sign_ups_unless_it_costs_more(server):
    lobby, (ann, bob) = await signed_up(server, 2, name="Friday", rebuys=2, levels="10/20 break 20/40")
    before = view(server).terms
    assert "Only the tournament's host" in (await bob.types("tournament edit", buyin="1")).text
    assert "changes nothing" in (await ann.types("tournament edit", name="Friday")).text
    await ann.types("tournament edit", buyin="200", speed="turbo")
    assert await bob.chips() == (9_800, 200) and "Players (2)" in lobby.text and "every 5 min" in lobby.text
    assert f"<@{bob.id}>" in server.messages()[-1].text
    after = view(server).terms
    assert {key for key, value in vars(after).items() if value != getattr(before, key)} == {"buy_in", "level_length"}

    await ann.types("tournament edit", buyin="900")
    assert await bob.chips() == (10_000, 0) and "now costs 900" in server.messages()[-1].text
    assert "buy-in has changed" in (await bob.clicks_stale(lobby, f"register:{view(server).id}:20000")).text
    await bob.clicks(server.messages()[-1], "Register")
    assert await bob.chips() == (9_100, 900)


async def cancels(server, host):
    question = await host.types("tournament cancel")
    named = int(re.findall(r"The next night is on <t:(\d+)", question.text)[0])
    await host.clicks(question, "Only this one")
    assert view(server).terms.starts_at == named
    return view(server).terms


async def test_an_edit_is_for_one_night_or_for_all_and_may_move_the_weekday(server):
    _, (ann, _) = await signed_up(server, 2, **LEAGUE)
    friday = view(server).terms.starts_at
    await ann.clicks(await ann.types("tournament edit", buyin="100", start="sat 8pm"), "Only this one")
    await ann.clicks(await ann.types("tournament edit", stack="8000"), "This and all later ones")
    await server.restart()
    assert (view(server).terms.buy_in, view(server).terms.starts_at) == (10_000, friday + DAY)
    terms = await cancels(server, ann)
    assert (terms.buy_in, terms.stack, terms.starts_at) == (50_000, 800_000, friday + 7 * DAY)

    question = await ann.types("tournament edit", start="2026-01-08 7pm")
    await ann.clicks(question, "This and all later ones")
    assert "every Thursday at 19:00" in newest(server, "Register").text
    assert (await cancels(server, ann)).starts_at == friday + 13 * DAY - 60 * MINUTE


@pytest.mark.parametrize(("early_by", "weeks_on"), [(DAY, 0), (30 * MINUTE, 1)])
async def test_a_night_started_days_early_does_not_use_up_the_friday(server, early_by, weeks_on):
    lobby, (ann, bob) = await signed_up(server, 2, **LEAGUE, **FAST)
    friday = view(server).terms.starts_at
    await server.wait(friday - early_by - view(server).at)
    await ann.clicks(lobby, "Start")
    expected = friday + weeks_on * 7 * DAY
    assert f"The next night is on <t:{expected}:F>" in newest(server, "Accept").text
    await bob.clicks(newest(server, "Accept"), "Accept")
    await play_until(server, lambda: view(server).status == "lobby")
    assert view(server).terms.starts_at == expected


async def test_nobody_is_started_on_terms_that_they_have_had_no_time_to_see(server):
    lobby, (ann, bob) = await signed_up(server, 2)
    await ann.types("tournament edit", game="razz")
    await ann.clicks(lobby, "Start")
    await bob.clicks(newest(server, "Decline"), "Decline")
    assert view(server).status == "lobby"
    assert "ten minutes to see" in (await ann.types("tournament reschedule", start="in 5m")).text
    await server.wait(10 * MINUTE)
    await ann.types("tournament reschedule", start="in 5m")
    assert "ten minutes to see" in (await ann.types("tournament edit", game="stud")).text
    await ann.types("tournament edit", game="stud", start="in 10m")
    await server.wait(10 * MINUTE)
    assert view(server).status == "running" and view(server).terms.format.game == "stud"


async def test_a_final_keeps_its_field_when_another_season_has_begun(server):
    admin = server.admin()
    ann, bob, cy, dee = server.members("Ann", "Bob", "Cy", "Dee")
    await admin.types("season start", name="Winter")
    for each, points in ((ann, 30), (bob, 10)):
        await admin.types("results add", player=each, points=points)
    await admin.clicks(await admin.types("season end"), "Confirm")
    await admin.types("tournament create", seeded=2, start="in 10d")
    await admin.types("season start", name="Spring")
    for each in (cy, dee):
        await admin.types("results add", player=each, points=5)
    await admin.types("tournament edit", stack="1000")
    assert "Ann 1,500 · Bob 500" in newest(server, "Register").text
    await admin.types("tournament edit", seeded=2)
    assert "Cy 1,000 · Dee 1,000" in newest(server, "Register").text


async def test_an_earlier_start_takes_a_days_notice(server):
    _, (ann, _) = await signed_up(server, 2, start="in 6d")
    assert "a day's notice" in (await ann.types("tournament reschedule", start="in 23h")).text
    await server.wait(0.5)
    await ann.types("tournament reschedule", start="in 24h")
    assert view(server).terms.starts_at < view(server).at + 2 * DAY


async def test_an_edit_keeps_small_tables_and_can_take_back_payouts_and_levels(server):
    _, (ann, _) = await signed_up(server, 2, payouts="70/30", levels="10/20 break 20/40", seats=6)
    await ann.types("tournament edit", game="omaha", payouts="usual", levels="None")
    terms = view(server).terms
    assert (terms.seats, terms.shares, terms.levels, terms.breaks) == (6, (), (), ())


async def test_stud_takes_its_usual_ante_in_place_of_the_big_blinds(server):
    await begun(server, 3, game="stud", levels="100/200/100bb")
    await server.next_hand()
    assert "100/200, ante 10" in server.table().text


@pytest.mark.parametrize("by_moving", [False, True])
async def test_a_member_who_hosts_an_organisers_league_makes_no_extra_night_count(server, by_moving):
    lobby, (ann, bob) = await signed_up(server, 2, **LEAGUE, **FAST)
    friday = view(server).terms.starts_at
    admin = server.admin()
    await admin.clicks(await admin.types("tournament edit", counts=True), "This and all")
    await ann.types("tournament reschedule", start="fri 8:30pm")
    assert view(server).terms.by_organiser
    if by_moving:
        await ann.types("tournament reschedule", start="in 25h")
        await server.wait(25 * HOUR)
    else:
        await ann.clicks(lobby, "Start")
        await bob.clicks(newest(server, "Accept"), "Accept")
    assert view(server).status == "running" and not view(server).terms.by_organiser
    await play_until(server, lambda: view(server).status == "lobby")
    terms = view(server).terms
    assert terms.by_organiser and terms.starts_at == friday + (7 * DAY if by_moving else 0)


@pytest.mark.parametrize("rebuys", [True, False])
async def test_whoever_loses_the_last_hand_of_the_rebuy_level_has_a_minute_to_rebuy(server, rebuys):
    await begun(server, 3, rebuys=1, level_length="1 hand", addon="3000", **FAST)
    await first_two_go_all_in(server)
    offer, (out,) = newest(server, "Rebuy"), view(server).may_rebuy
    assert "before rebuys close" in offer.text and "waits for the last rebuys" in server.table().text
    await server.wait(MINUTE - 1)
    assert "Out: " not in server.said() and "Add on" not in server.messages()[-1].labels
    await (server.everyone[out.user].clicks(offer, "Rebuy") if rebuys else server.wait(1))
    assert view(server).level == 2 and not view(server).takes_rebuys and view(server).offers_add_on
    assert (len(view(server).contenders), "Out: 3rd" in server.said()) == ((3, False) if rebuys else (2, True))


async def test_a_lobby_that_becomes_slow_counts_its_levels_in_hands_and_teaches_its_own_game(server):
    lobby, (ann, _) = await signed_up(server, 2, speed="slow")
    await ann.types("tournament edit", clock="12h", game="razz")
    assert "every 20 hands" in lobby.text and "Razz" in (await ann.types("rules")).text
    await ann.types("tournament edit", clock="60")
    assert "every 20 min" in lobby.text


async def test_a_slow_games_pause_pings_those_who_can_end_it(server):
    _, (ann, bob) = await begun(server, 2, clock="12h")
    await ann.types("tournament pause")
    assert f"<@{bob.id}> The tournament was paused" in server.said() and "tournament resume" in server.said()


@pytest.mark.parametrize(("clock", "down_for"), [("60", 70), ("12h", 11 * HOUR)])
async def test_the_last_call_for_rebuys_outlasts_a_restart_and_in_a_slow_game_is_a_turn(server, clock, down_for):
    await begun(server, 3, rebuys=1, level_length="1 hand", clock=clock, **FAST)
    await first_two_go_all_in(server)
    offer, (out,) = newest(server, "Rebuy"), view(server).may_rebuy
    await server.restart(down_for)
    await server.wait(MINUTE - 1 if clock == "60" else 59 * MINUTE)
    assert "You are back in" in (await server.everyone[out.user].clicks(offer, "Rebuy")).text


async def test_the_last_call_for_rebuys_outlasts_an_outage_by_a_minute(server):
    await begun(server, 3, rebuys=1, level_length="1 hand", **FAST)
    await first_two_go_all_in(server)
    server.fail("*", "*", 503, times=None)
    await server.wait(3 * MINUTE - 1)
    server.backend.faults.clear()
    await server.wait(MINUTE - 1)
    assert view(server).takes_rebuys
    await server.wait(5)
    assert "Rebuys are closed. Out: 3rd" in server.said()
