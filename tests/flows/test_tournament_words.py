"""What a tournament says is true and whole, and leaves nobody without a way on."""

import re

import pytest

from bot.game.durations import DAY, MINUTE
from bot.game.tournament.pauses import RESUMING_SECONDS
from tests.flows.test_tournaments import FAST, places, play_until, shove, signed_up


async def under_way(server, count, **options):
    lobby, players = await signed_up(server, count, **options)
    await players[0].clicks(lobby, "Start")
    await server.next_hand()
    return players


def everything(server):
    return [each for place in (server.channel, *server.channel.threads) for each in server.messages(place)]


def saying(server, words):
    return [each for each in everything(server) if words in each.text]


def pinged(messages):
    return sorted(user for each in messages for user in each.message.ping_user_ids)


def announced_out(server):
    notices = [re.sub(r"knocked out by [^;.]+", "", each.text) for each in saying(server, "Out: ")]
    return sorted(name for notice in notices for name in re.findall(r"P\d+", notice))


def seconds_to_deadline(server, shown):
    return int(re.search(r"<t:(\d+):R>", shown.text)[1]) - server.env.now().timestamp()


async def allow_everything(server):
    server.backend.delete_overwrite(server.channel.id, server.env.bot.user.id)
    await server.wait(0)


# Ways in


@pytest.mark.parametrize(
    ("count", "in_thread", "command"),
    [(2, False, "poker join"), (4, False, "poker join"), (4, True, "poker join"), (4, True, "tournament status")],
)
async def test_a_latecomer_is_offered_register(server, count, in_thread, command):
    await under_way(server, count, seats=3, late=2)
    (zed,) = server.members("Zed")
    offer = await zed.types(command, at=places(server)[0] if in_thread else None)
    assert "500 until level 2 ends" in offer.text
    assert seconds_to_deadline(server, offer) == pytest.approx(20 * MINUTE - 8, abs=1)
    assert "You are registered" in (await zed.clicks(offer, "Register")).text
    assert pinged(saying(server, "You have a seat at this table")) == [zed.id] and not saying(server, "table is in")
    assert (await zed.types("poker join", at=places(server)[0])).labels == []


async def test_register_is_not_offered_once_its_level_has_ended_unnoticed(server):
    await under_way(server, 2, late=1, clock="off")
    (zed,) = server.members("Zed")
    await server.wait(10 * MINUTE)
    assert [(await zed.types(command)).labels for command in ("poker join", "tournament status")] == [[], ["Schedule"]]


async def test_an_onlooker_is_pointed_to_the_tables_in_threads(server):
    await under_way(server, 4, seats=2)
    (zed,) = server.members("Zed")
    for command in ("poker join", "poker table"):
        assert "/tournament status" in (await zed.types(command)).text


async def test_join_offers_a_lobby_unless_a_cash_table_is_there(server):
    _, (ann,) = await signed_up(server, 1)
    (zed,) = server.members("Zed")
    assert (await zed.types("poker join")).labels == ["Register"]
    await ann.opens()
    assert "You have a seat" in (await zed.types("poker join")).text


# Going out


async def until_an_offer(server, count, **options):
    """The players, the first offer, and who it is for."""
    players = await under_way(server, count, rebuys=1, clock="off", **FAST, **options)
    for _ in range(50):
        if offers := saying(server, "Rebuy for"):
            return players, offers[0], server.everyone[pinged(offers)[0]]
        seated = server.directory.channels[server.channel.id].view.seats
        if not server.on_turn():
            await server.wait(4)
        elif sum(not seat.stack for seat in seated) >= 2:
            await server.plays("Fold")
        else:
            await shove(server)
    raise AssertionError("nobody went out")


async def test_a_rebuy_is_confirmed_in_private(server):
    _, offer, loser = await until_an_offer(server, 4)
    answer = await loser.clicks(offer, "Rebuy")
    assert answer.private and re.fullmatch(r"You are back in, with [\d,]+ tournament chips for 500 .*", answer.text)


async def test_the_final_table_is_announced_in_words_that_fit_each_place(server):
    await under_way(server, 4, seats=3, **FAST)
    await play_until(server, lambda: saying(server, "final table"))
    (final,) = places(server)
    assert "This is the final table." in server.said(final) and "final table is in" not in server.said(final)
    assert f"The final table is in <#{final.id}>" in server.said()


async def test_a_rebuy_offer_pings_gives_its_deadline_and_is_followed_by_one_announcement(server):
    _, offer, loser = await until_an_offer(server, 4)
    assert pinged([offer]) == [loser.id] and announced_out(server) == []
    for command in ("poker join", "tournament status"):
        assert (await loser.types(command)).labels[0] == "Rebuy"
    await server.wait(seconds_to_deadline(server, offer) - 2)
    assert (await loser.types("poker join")).labels == ["Rebuy"]
    await server.wait(4)
    assert "before the next level begins" in (await loser.types("poker join")).text
    await server.check_down()
    await server.wait(MINUTE)
    assert "Rebuys are closed" in (await loser.clicks(offer, "Rebuy")).text
    assert f"Rebuys are closed. Out: 4th {loser.name}, knocked out by" in server.said()
    await server.restart()
    await server.next_hand()
    assert announced_out(server) == [loser.name]


async def test_a_rebuy_deadline_is_in_hands_when_levels_are(server):
    _, offer, _ = await until_an_offer(server, 3, level_length="10 hands")
    assert "until level 1 ends, in 9 hands" in offer.text


async def test_whoever_rebuys_is_not_announced_as_out(server):
    _, offer, loser = await until_an_offer(server, 3)
    await loser.clicks(offer, "Rebuy")
    await server.wait(10 * MINUTE)
    await server.plays("Fold", "Fold")
    assert "Rebuys are closed." in server.said() and announced_out(server) == []


async def test_all_who_may_rebuy_are_pinged_when_only_a_minute_is_left(server):
    players, _, _ = await until_an_offer(server, 3)
    await play_until(server, lambda: saying(server, "one player is left"))
    (call,) = saying(server, "one player is left")
    assert len(pinged([call])) == 2 and MINUTE - 5 < seconds_to_deadline(server, call) <= MINUTE
    await server.wait(MINUTE)
    assert announced_out(server) == [player.name for player in players if player.id in pinged([call])]


@pytest.mark.parametrize("options", [{}, {"rebuys": 1}, {"rebuys": 40}, {"late": 2}])
async def test_everybody_but_the_winner_is_announced_once_and_before_the_result(server, options):
    players = await under_way(server, 6, seats=2, level_length="2 hands", **FAST, **options)
    await play_until(server, lambda: "wins the tournament" in server.said())
    result = server.messages()[-1]
    assert announced_out(server) == [player.name for player in players if [player.id] != pinged([result])]


async def test_no_place_is_given_while_a_latecomer_could_change_it(server):
    await under_way(server, 6, seats=2, late=40, **FAST)
    await play_until(server, lambda: announced_out(server))
    assert re.fullmatch(
        r"Out: P\d, knocked out by P\d\. Places are settled when registration closes\.", saying(server, "Out: ")[0].text
    )


# Cancelling and moving


async def test_a_cancellation_pings_the_entrants_and_shows_in_each_thread(server):
    players = await under_way(server, 4, seats=2)
    threads, admin = places(server), server.admin()
    await admin.clicks(await admin.types("tournament cancel"), "Confirm")
    for thread in threads:
        await server.plays("Fold", at=thread)
    assert pinged(saying(server, "cancelled by Admin")) == [player.id for player in players]
    for thread in threads:
        assert f"was cancelled, and every buy-in refunded: see <#{server.channel.id}>" in server.table(thread).text


async def test_a_full_lobby_that_nobody_starts_is_not_said_to_lack_players(server):
    await signed_up(server, 3)
    await server.restart(down_for=7 * DAY + 1)
    _, why, result = server.messages()
    assert why.text == "Nobody started the tournament in time." and "was cancelled" in result.text


async def test_news_of_a_seat_or_a_move_waits_for_the_new_threads_link(server):
    await under_way(server, 3, seats=3, late=1)
    (zed,) = server.members("Zed")
    server.fail("POST", "/channels/*/threads", 503)
    await zed.clicks(await zed.types("poker join"), "Register")
    await server.plays("Fold", "Fold")
    assert not saying(server, "Your table is in") and not saying(server, "Your new table")
    await server.wait(10)
    (seated,), (moved,) = saying(server, "Your table is in"), saying(server, "Your new table")
    assert pinged([seated]) == [zed.id] and len(pinged([moved])) == 1
    assert all(f"<#{places(server)[1].id}>" in news.text for news in (seated, moved))


# Missing permissions


async def test_a_timed_start_without_threads_says_what_to_do_and_resume_does_not_pretend(server):
    server.channel = server.channel_without("create_public_threads")
    _, (ann, bob) = await signed_up(server, 2, start="5m")
    await bob.opens()  # So the tournament needs a thread.
    await server.wait(5 * MINUTE)
    (notice,) = saying(server, "Create Public Threads")
    assert "/tournament resume" in notice.text and pinged([notice]) == [ann.id, bob.id]
    assert "Create Public Threads" in (await bob.types("tournament status")).text
    assert "missing a permission in this channel: Create Public Threads" in (await bob.types("tournament resume")).text
    await ann.types("tournament pause")
    assert "Create Public Threads" in (await ann.types("tournament resume")).text
    assert not saying(server, "has begun") and not saying(server, "resumed")
    await allow_everything(server)
    await ann.types("tournament resume")
    await server.wait(RESUMING_SECONDS)
    await server.next_hand()
    assert len(saying(server, "Each table has a thread")) == 1 and server.on_turn(server.channel.threads[0])


async def test_a_thread_that_cannot_be_written_in_is_reported_and_calls_its_players_once_it_can(server):
    server.channel = server.channel_without("send_messages_in_threads")
    _, (ann, bob) = await signed_up(server, 2, start="5m")
    await ann.opens()
    await server.wait(5 * MINUTE)
    assert "would not let me post" in server.said() and "/tournament resume" in server.said()
    assert pinged(saying(server, "would not let me post")) == [ann.id, bob.id]
    assert "Send Messages in Threads" in (await ann.types("tournament resume")).text
    await allow_everything(server)
    await ann.types("tournament resume")
    await server.next_hand()
    assert pinged(saying(server, "Your table is [here]")) == [ann.id, bob.id]


async def test_resume_promises_nothing_when_discord_refuses_for_another_reason(server):
    _, (ann, *_) = await signed_up(server, 3, seats=2, start="5m")
    server.fail("POST", "/channels/*/threads", 403, 160006, times=None)
    await server.wait(5 * MINUTE)
    assert "Trying again" in (await ann.types("tournament resume")).text
    assert len(saying(server, "would not let me make a thread")) == 2 and not saying(server, "resumed")


async def test_play_does_not_go_on_after_a_pause_if_everybody_is_away(server):
    ann, bob = await under_way(server, 2)
    await ann.types("tournament pause")
    for player in (ann, bob):
        await player.types("poker sitout")
    await ann.types("poker resume")
    await server.wait(RESUMING_SECONDS)
    assert "everybody is away" in server.table().text and "🏆" not in server.table().text
    assert "Everybody is away" in (await ann.types("poker resume")).text


# Payouts and pages


async def test_payouts_are_shown_as_they_will_be_paid(server):
    lobby, players = await signed_up(server, 2, payouts="50/30/20", start="5m", **FAST)
    paid = "pays 1st 62.50% (625), 2nd 37.50% (375)"
    assert f"{paid}\nWith 3 players it pays 50%, 30%, 20%" in lobby.text
    await server.wait(5 * MINUTE)
    status = await players[0].types("tournament status")
    assert paid in status.text and "20%" not in status.text
    await play_until(server, lambda: "wins the tournament" in server.said())
    assert re.findall(r"wins \*\*(\d+)", server.messages()[-1].text) == ["625", "375"]


async def test_a_hundred_long_names_are_all_in_the_lobby_the_status_and_the_cancellation(server):
    players = server.members(*(f"{number:03}{'_' * 29}" for number in range(100)))
    lobby = await players[0].types("tournament create", payouts="/".join(["1"] * 100))
    for player in players:
        await player.clicks(lobby, "Register")

    async def named_on_its_pages(first):
        shown, read = first, first.text
        while "Next" in shown.labels:
            shown = await players[1].clicks(shown, "Next")
            assert shown.private
            read += shown.text
        assert "Page 1 of" in first.text and "100th 1% (500)" in read
        assert "Next" in (await players[1].clicks(shown, "Previous")).labels
        return sorted(map(int, re.findall(r"(?<!by )(\d{3})(?:\\_){29}", read)))

    assert await named_on_its_pages(lobby) == list(range(100))
    await players[0].clicks(lobby, "Start")
    assert await named_on_its_pages(await players[0].types("tournament status")) == list(range(100))
    admin = server.admin()
    await admin.clicks(await admin.types("tournament cancel"), "Confirm")
    assert pinged(saying(server, "cancelled by Admin")) == [player.id for player in players]
    assert lobby.labels == []


async def test_a_result_of_several_messages_is_whole_though_one_fails(server, monkeypatch):
    monkeypatch.setattr("bot.ui.render.recaps.pages.PAGE_LENGTH", 1)
    players = await under_way(server, 3, **FAST)
    watch = server.watch

    def fail_the_second(method, path, body):
        if "continued" in str(body):
            server.watch = watch
            raise OSError("The network is down")

    server.watch = fail_the_second
    await play_until(server, lambda: "wins the tournament" in server.said())
    assert len(saying(server, "the result")) == 1
    await server.wait(10)
    named = [
        name for each in saying(server, "the result") for name in re.findall(r"\d\w\w (?:\(tie\) )?(P\d)", each.text)
    ]
    assert sorted(named) == [player.name for player in players]
