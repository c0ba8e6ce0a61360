"""A deal, and the side game of those who are out."""

from bot.game.durations import MINUTE
from tests.flows.test_tournaments import FAST, all_come, places, shove, signed_up


def offering(server, label, at=None):
    return next(each for each in reversed(server.messages(at)) if label in each.labels)


async def takes_side_seat(member, notice):
    return await member.clicks(await member.clicks(notice, "Side game"), "Confirm")


async def with_one_out(server, count, **options):
    """Returns those who are still in, the one who is out, and the message that says so."""
    lobby, players = await signed_up(server, count, **FAST, **options)
    await players[0].clicks(lobby, "Start")
    await all_come(players)
    (director,) = server.directory.tournaments.values()
    at = next(place for place in places(server) if len(server.directory.channels[place.id].view.seats) == 3)
    while not director.view.placed:
        await server.next_hand()
        await shove(server, at)
        await shove(server, at)
        await server.plays("Fold", at=at)
        await server.wait(4)
    (out,) = [each for each in players if each.id == director.view.placed[0].person.user]
    return [each for each in players if each is not out], out, offering(server, "Side game", at)


async def test_the_last_two_split_the_prize_while_the_third_plays_in_a_thread(server):
    (ann, bob), out, notice = await with_one_out(server, 3)
    assert "still in the tournament" in (await ann.clicks(notice, "Side game")).text
    seated = await takes_side_seat(out, notice)
    (thread,) = [place for place in places(server) if place.id != server.channel.id]
    assert f"in <#{thread.id}>" in seated.text and out.name in server.table(thread).text

    await server.next_hand()
    assert "still in can ask" in (await out.types("tournament deal")).text
    await ann.types("tournament deal", split="even")
    assert "The vote begins when this hand ends" in server.said()
    await server.plays("Fold")
    vote = offering(server, "Accept")
    assert vote.text.count("gets **750**") == 2 and set(vote.message.ping_user_ids) == {ann.id, bob.id}
    await server.restart()
    await server.wait(MINUTE)
    assert "Play waits for a decision" in server.table().text
    assert "already have a seat" in (await out.clicks(notice, "Side game")).text

    assert f"Waiting for {ann.name}" in (await bob.clicks(vote, "Accept")).text
    route = vote.route("Accept")
    await bob.types("tournament status")
    again = offering(server, "Accept")
    assert again.id != vote.id and not again.message.ping_user_ids
    assert "the prizes are paid" in (await ann.clicks(again, "Accept")).text
    assert [(each.text, each.labels) for each in (vote, again)] == [("Everybody accepted the deal.", [])] * 2
    assert "is over" in (await ann.clicks_stale(vote, route)).text
    assert [await each.chips() for each in (ann, bob)] == [(10_250, 0)] * 2


async def test_the_side_game_takes_the_channel_if_that_is_free(server):
    _, out, notice = await with_one_out(server, 5, seats=3)
    assert f"in <#{server.channel.id}>" in (await takes_side_seat(out, notice)).text
    assert "Join" in server.table().labels


async def test_a_side_game_that_is_full_gets_a_second_table(server):
    _, out, notice = await with_one_out(server, 3)
    await takes_side_seat(out, notice)
    (first,) = server.channel.threads
    await out.types("poker edit", at=first, seats=2)
    friend, other = server.members("Friend", "Other")
    await friend.types("poker join", at=first)
    await out.types("poker leave", at=first)
    await other.types("poker join", at=first)
    seated = await takes_side_seat(out, notice)
    _, second = [place for place in places(server) if place.id != server.channel.id]
    assert f"in <#{second.id}>" in seated.text and (await out.chips())[0] == 8500


async def test_a_side_game_whose_thread_is_refused_says_what_to_do_and_takes_no_chips(server):
    _, out, notice = await with_one_out(server, 3)
    server.fail("POST", "/channels/*/threads", 403, 50013)
    assert "`/poker open` in another channel" in (await takes_side_seat(out, notice)).text
    assert (await out.chips())[0] == 9500


async def test_the_picture_calls_a_player_who_is_knocked_out_out(server):
    await server.set_pictures(True)
    _, out, _ = await with_one_out(server, 3)
    (picture,) = server.table().message.attachments
    (seat,) = [each for each in picture["description"].split(". ") if each.startswith(f"{out.name} has 0")]
    assert seat.endswith(", Out")


async def test_the_side_game_shows_its_terms_and_seats_nobody_on_others(server):
    _, out, notice = await with_one_out(server, 3)
    (rogue,) = server.members("Rogue")
    assert "for those who are out" in (await rogue.clicks(notice, "Side game")).text
    await takes_side_seat(out, notice)
    (thread,) = server.channel.threads
    await out.types("poker leave", at=thread)
    question = await out.clicks(notice, "Side game")
    assert "10/20, with 1,000 from your bankroll?" in question.text
    await rogue.opens(thread, stakes="4500/9000", buyin="9000")
    assert "has changed since you were asked" in (await out.clicks(question, "Confirm")).text
    assert "4,500/9,000, with 9,000 from your bankroll?" in (await out.clicks(notice, "Side game")).text
    assert (await out.chips())[0] == 9500
