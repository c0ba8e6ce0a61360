"""A deal, and the side game of those who are out."""

from bot.game.durations import MINUTE
from tests.flows.test_tournaments import FAST, places, shove, signed_up


def offering(server, label, at=None):
    return next(each for each in reversed(server.messages(at)) if label in each.labels)


async def with_one_out(server, count, **options):
    """Returns those who are still in, the one who is out, and the message that says so."""
    lobby, players = await signed_up(server, count, **FAST, **options)
    await players[0].clicks(lobby, "Start")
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
    seated = await out.clicks(notice, "Side game")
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
    assert "Play waits for the vote" in server.table().text
    assert "already have a seat" in (await out.clicks(notice, "Side game")).text
    (friend,) = server.members("Friend")
    assert f"in <#{thread.id}>" in (await friend.clicks(notice, "Side game")).text

    assert f"Waiting for {ann.name}" in (await bob.clicks(vote, "Accept")).text
    status = await bob.types("tournament status")
    assert "The deal is made" in (await ann.clicks(status, "Accept")).text
    assert "is over" in (await ann.clicks(vote, "Accept")).text
    assert [await each.chips() for each in (ann, bob)] == [(10_250, 0)] * 2


async def test_the_side_game_takes_the_channel_if_that_is_free(server):
    _, out, notice = await with_one_out(server, 5, seats=3)
    assert f"in <#{server.channel.id}>" in (await out.clicks(notice, "Side game")).text
    assert "Join" in server.table().labels


async def test_a_side_game_that_is_full_gets_a_second_table(server):
    _, out, notice = await with_one_out(server, 3)
    for friend in server.members(*(f"Friend {number}" for number in range(10))):
        await friend.clicks(notice, "Side game")
    seated = await out.clicks(notice, "Side game")
    _, second = [place for place in places(server) if place.id != server.channel.id]
    assert f"in <#{second.id}>" in seated.text and (await out.chips())[0] == 8500


async def test_a_side_game_whose_thread_is_refused_says_what_to_do_and_takes_no_chips(server):
    _, out, notice = await with_one_out(server, 3)
    server.fail("POST", "/channels/*/threads", 403, 50013)
    assert "`/poker open` in another channel" in (await out.clicks(notice, "Side game")).text
    assert (await out.chips())[0] == 9500


async def test_the_picture_calls_a_player_who_is_knocked_out_out(server):
    await server.set_pictures(True)
    _, out, _ = await with_one_out(server, 3)
    (picture,) = server.table().message.attachments
    (seat,) = [each for each in picture["description"].split(". ") if each.startswith(f"{out.name} has 0")]
    assert seat.endswith(", out")
