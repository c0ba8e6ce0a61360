import json

from bot.game.durations import DAY, HOUR, MINUTE
from tests.engine.felt import stacked


async def forget(member):
    assert "You are forgotten" in (await member.clicks(await member.types("privacy forget"), "Confirm")).text


async def left_with(server, amount):
    admin, (ann,) = server.admin(), server.members("Ann")
    change = amount - 10_000
    await admin.types("chips grant", player=ann, amount=str(abs(change)), take_back=change < 0)
    return admin, ann


async def bankroll(member):
    """What a look promises is what coming back gives."""
    promised = (await member.types("chips balance")).text
    channel = member.server.channel_without()
    await member.server.members("Host")[0].opens(at=channel, stakes="1/2", buyin="100")
    await member.types("poker join", at=channel, buyin="1000000")
    held, _ = await member.chips()
    assert f"**{held:,.0f}**" in promised
    return held


async def test_losing_to_a_friend_and_being_forgotten_makes_no_chips(server):
    server.dice.decks.append(stacked(["As Ah", "7c 2d"], "x Ks Kh 4d x Jc x 9s"))
    ann, friend = await server.seats("Ann", "Friend", betting="no-limit", buyin="10000")
    await ann.clicks(await ann.types("raise", to="all in"), "Confirm")
    await friend.clicks(await friend.types("call"), "Confirm")
    await server.check_down()
    await ann.types("poker leave")
    for _ in range(3):
        await forget(ann)
        assert "bankroll has only 0" in (await ann.types("poker join", buyin="20")).text
    assert (await ann.chips(), await friend.chips()) == ((0, 0), (0, 20_000))


async def test_a_returner_gets_no_more_than_the_starting_bankroll_then_or_now(server):
    admin, ann = await left_with(server, 25_000)
    question = await ann.types("privacy forget")
    assert "give up your 25,000" in question.text and "start with **10,000**" in question.text
    await ann.clicks(question, "Confirm")
    await admin.types("settings set", bankroll="50k")
    assert await bankroll(ann) == 10_000
    await forget(ann)
    await admin.types("settings set", bankroll="300")
    assert await bankroll(ann) == 300


async def test_being_forgotten_again_without_playing_changes_nothing(server):
    _, ann = await left_with(server, 700)
    await forget(ann)
    await ann.types("preferences", dms=False)
    await forget(ann)
    await server.restart()
    assert "700 chips to come back to" in (await ann.types("privacy export")).text
    assert await bankroll(ann) == 700
    await server.wait(MINUTE)  # For another export to be allowed.
    assert json.loads((await ann.types("privacy export")).files["me.json"])["kept_when_forgotten"]["bankroll"] == 700


async def test_who_never_had_a_bankroll_leaves_no_trace(server):
    (ann,) = server.members("Ann")
    await ann.types("preferences", dms=False)
    await forget(ann)
    assert (await ann.types("privacy export")).text == "Nothing is stored about you in this server."
    assert await bankroll(ann) == 10_000


async def test_the_wait_for_a_top_up_goes_on(server):
    admin, ann = await left_with(server, 0)
    await ann.types("chips topup")
    await admin.types("chips grant", player=ann, amount="2000", take_back=True)
    for hours_left in (14, 4):
        await server.wait(10 * HOUR)
        await forget(ann)
        assert f"within {hours_left} h" in (await ann.types("chips topup")).text
        await ann.types("preferences", dms=False)  # So that there is somebody to forget.
    await server.wait(DAY - 20 * HOUR)
    assert "**2,000** chips are added" in (await ann.types("chips topup")).text


async def test_a_season_reset_treats_the_forgotten_as_if_they_had_stayed(server):
    admin, ann = await left_with(server, 5)
    await admin.types("season start")
    await forget(ann)
    await admin.clicks(await admin.types("season end", reset=True), "Confirm")
    assert await bankroll(ann) == 10_000


async def test_forgetting_is_for_the_bankroll_that_was_confirmed(server):
    admin, ann = await left_with(server, 700)
    question = await ann.types("privacy forget")
    await admin.types("chips grant", player=ann, amount="50k")
    assert "has changed since you were asked" in (await ann.clicks(question, "Confirm")).text
    assert await ann.chips() == (50_700, 0)


async def test_the_name_is_not_posted_again(server):
    ann, bob, _ = await server.seats("Annabel", "Bob", "Cy")
    admin = server.admin()
    await server.plays("Raise", "Fold", "Fold")
    await ann.types("poker leave")
    earlier = {each.id for each in server.messages()} - {server.table().id}
    assert "Annabel" in server.table().text
    await forget(ann)
    assert "Forgotten player" in server.table().text
    assert "asked to be forgotten" in (await admin.types("chips grant", player=ann, amount="5")).text
    await server.set_pictures(True)
    answers = [await bob.types(command) for command in ("poker table", "cards", "hand", "standings", "poker close")]
    answers += [await bob.types("stats", player=ann), await bob.types("standings", board="bankrolls", csv=True)]
    for shown in [*filter(None, answers), *(each for each in server.messages() if each.id not in earlier)]:
        assert "Annabel" not in f"{shown.text} {shown.message.attachments} {shown.files}"


async def test_the_statement_says_what_is_kept(server):
    statement = (await server.members("Ann")[0].types("privacy show")).text
    assert "keyed hash of your id for 30 days" in statement and "wait for a top-up" in statement
