"""What an admin does to the standings or a bankroll is posted once, whenever the bot is killed."""

import pytest

from bot.game.durations import HOUR
from bot.ui.live.announcer import Announcer
from tests.flows.test_results import a_league, imports

TWO_WEEKS = "Name,Week 1,Week 2 / Ann,7,8 / Bob,5,3"


async def ends_the_season(admin):
    return await admin.clicks(await admin.types("season end", reset=True), "Confirm")


async def begins_another(admin):
    await ends_the_season(admin)
    await admin.types("season start", name="Spring", best=8)


async def grants_chips(admin):
    await admin.types("chips grant", player=admin, amount="2k")


async def takes_chips_back(admin):
    await admin.types("chips grant", player=admin, amount="50", take_back=True)


async def corrects_two_weeks(admin):
    draft = await imports(admin, TWO_WEEKS.replace("7,8", "9,9"))
    if "Confirm" not in draft.labels:
        await admin.clicks(draft, "All are corrections")
    await admin.clicks(draft, "Confirm")


async def imports_one_night(admin):
    draft = await admin.types("results import", file=("cash.csv", b"Name,Net\nAnn,5\nBob,-5"))
    await admin.clicks(draft, "Confirm")


async def adds_points(admin):
    await admin.types("results add", player=admin, points=3)


async def removes_a_night(admin):
    await admin.clicks(await admin.types("results remove", number=2), "Confirm")


async def removes_the_file(admin):
    await admin.clicks(await admin.types("results remove", number=2), "Remove the whole file")


async def two_weeks_in(server):
    admin = await a_league(server)
    await admin.clicks(await imports(admin, TWO_WEEKS), "Confirm")
    return admin


@pytest.mark.parametrize(
    ("change", "news"),
    [
        (ends_the_season, "🏆 Tournament points: **Ann**, 15 points · 2 played\nEverybody starts again from 10,000"),
        (begins_another, "**Spring** has begun."),
        (grants_chips, "Admin granted 2,000 chips to <@"),
        (takes_chips_back, "Admin took back 50 chips from <@"),
        (corrects_two_weeks, "as #3–#4.\nIt replaces #1–#2.\n**Season:** Winter\n**Nights:** Week 1 – Week 2"),
        (imports_one_night, "Admin imported **#3 cash.csv**"),
        (adds_points, "Admin added **#3 Correction**"),
        (removes_a_night, "Admin took **#2 Week 2** out"),
        (removes_the_file, "Admin took **league.csv** out of the standings: #1–#2."),
    ],
)
async def test_a_kill_straight_after_the_commit_loses_no_announcement(server, monkeypatch, change, news):
    async def killed(announcer, reply, done):
        await reply.tell(done)

    admin = await two_weeks_in(server)
    monkeypatch.setattr(Announcer, "announce", killed)
    await change(admin)
    assert news not in server.said()
    for _ in range(2):
        await server.restart(down_for=HOUR)
        await server.wait(1)
        assert server.said().count(news) == 1


async def test_champions_are_posted_once_when_discord_is_back(server):
    admin = await two_weeks_in(server)
    server.fail("POST", f"/channels/{server.channel.id}/messages", 503)
    assert "Winter is over" in (await ends_the_season(admin)).text and "is over" not in server.said()
    await server.wait(10)
    assert server.said().count("Winter is over") == 1
    await server.restart()
    assert server.said().count("Winter is over") == 1


async def test_champions_that_the_channel_refuses_go_to_the_admin_and_are_let_go(server):
    admin = await two_weeks_in(server)
    server.fail("POST", f"/channels/{server.channel.id}/messages", 403, 50001)
    answer = await ends_the_season(admin)
    assert answer.private and "🏆 Tournament points: **Ann**" in answer.text
    await server.restart()
    await server.wait(60)
    assert "is over" not in server.said()


async def test_a_season_ends_with_a_picture_of_each_table_that_was_played(server):
    admin = await two_weeks_in(server)
    await imports_one_night(admin)
    await server.set_pictures(True)
    await ends_the_season(admin)
    points, cash = server.messages()[-2:]
    assert "` 2` Bob · 8 points · 2 played" in points.text and "` 2` Bob · -5" in cash.text
    assert list(points.files) == list(cash.files) == ["recap.png"]


@pytest.mark.parametrize("change", [grants_chips, adds_points, lambda admin: admin.types("season start")])
async def test_a_command_is_not_answered_with_another_admins_news(server, monkeypatch, change):
    async def overtaken(announcer, reply, done):
        await reply.tell(done)

    first, second = server.members("Ann", "Bob", roles=[server.admin_role])
    with monkeypatch.context() as patch:
        patch.setattr(Announcer, "announce", overtaken)
        await change(first)
    before = len(server.messages())
    await second.types("chips grant", player=first, amount="7")
    answer, other = sorted(server.messages()[before:], key=lambda each: not each.message.interaction_metadata)
    assert "Bob granted 7 chips" in answer.text and "Bob" not in other.text
