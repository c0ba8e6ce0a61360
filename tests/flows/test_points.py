"""A server's own points: whose tournaments count, and scoring a season again."""

import pytest

from tests.flows.test_a_season import table_in
from tests.flows.test_league_terms import LEAGUE, begun, cancels, newest, view
from tests.flows.test_results import imports
from tests.flows.test_tournaments import FAST, play_until, signed_up

NOT_COUNTED = "only tournaments that an organiser sets up count"


def points(server):
    return [each for (each,) in server.truth.rows("SELECT points FROM finishes ORDER BY place")]


async def test_a_members_freeroll_earns_nothing_where_only_organisers_count(server):
    await server.admin().types("settings set", counted="organisers", playing_points="5")
    lobby, players = await begun(server, 4, buyin="0", **FAST)
    assert NOT_COUNTED in lobby.text and "but the points" not in lobby.text
    await play_until(server, lambda: not server.directory.tournaments)
    assert points(server) == [0] * 4 and f"No points: here {NOT_COUNTED}" in server.said()
    assert "Nobody has a result" in (await players[0].types("standings", board="tournaments")).text


async def test_the_lobby_says_whether_it_counts_through_edits_and_repeats(server):
    def counts():
        return NOT_COUNTED not in newest(server, "Register").text

    async def edits(member, which, **changes):
        await member.clicks(await member.types("tournament edit", **changes), which)

    admin, (_, (ann, _)) = server.admin(), await signed_up(server, 2, **LEAGUE)
    assert counts() and "none with fewer than 4 players" in newest(server, "Register").text
    await admin.types("settings set", counted="organisers")
    assert not counts()
    await edits(ann, "This and all later ones", counts=True, stack="6000")
    await edits(admin, "This and all later ones", stack="7000")
    assert not counts()
    await edits(admin, "Only this one", counts=True)
    assert counts()
    await cancels(server, ann)
    assert not counts()
    await edits(admin, "This and all later ones", counts=True)
    await server.restart()
    await cancels(server, ann)
    assert counts()
    await edits(ann, "Only this one", buyin="0")
    assert not counts()


async def test_a_removed_player_gets_no_points_even_when_the_season_is_scored_again(server):
    admin = server.admin()
    await admin.types("season start")
    await admin.types("settings set", points="10 7 5 3 2", playing_points="1")
    _, players = await begun(server, 5, **FAST)
    for _ in range(2):
        await server.next_hand()
        await server.plays(*["Fold"] * 4)
    await admin.clicks(await admin.types("tournament remove", player=players[1]), "Confirm")
    await play_until(server, lambda: not view(server).is_in(players[1].id))
    await play_until(server, lambda: not server.directory.tournaments)
    assert points(server)[-1] == 0 and sum(points(server)) == 29
    await admin.clicks(await admin.types("settings set", playing_points="2"), "Score it again")
    assert points(server)[-1] == 0 and sum(points(server)) == 33


async def test_only_the_running_seasons_places_are_scored_again(server):
    admin = server.admin()
    ann, bob, *_ = members = server.members("Ann", "Bob", "Cy", "Dee")
    for member in members:
        await member.types("preferences", dms=True)
    await admin.types("season start", name="Autumn")
    await admin.types("results add", player=ann, place=1, entrants=4)
    await admin.clicks(await admin.types("season end"), "Confirm")
    await admin.types("season start", name="Winter", best=1)
    assert "Autumn" in (await ann.types("standings")).text
    await admin.clicks(await imports(admin, "Name,Place / Ann,1 / Bob,2 / Cy,2 / Dee,4"), "Confirm")
    assert table_in(await ann.types("standings")) == "1 Ann 20, 2 Bob 13, 2 Cy 13, 4 Dee 10"
    await admin.types("results add", player=bob, place=3, entrants=4, points=9)
    await admin.types("results add", player=ann, place=1, entrants=9)
    await admin.clicks(await admin.types("results remove", number=4), "Confirm")

    stale = await admin.types("settings set", points="9 8")
    await admin.types("settings set", points="10, 7, 5")
    assert "changed since you were asked" in (await admin.clicks(stale, "Score it again")).text
    offer = await admin.types("settings show")
    assert "**Winter** has 1 result " in offer.text and "stay, in 1 result" in offer.text
    await admin.clicks(offer, "Score it again")
    assert table_in(await ann.types("standings")) == "1 Ann 10, 2 Bob 9, 3 Cy 6, 4 Dee 0"
    assert table_in(await ann.types("standings", period="7-days")) == "1 Ann 30, 2 Bob 15, 3 Cy 6, 4 Dee 0"
    assert table_in(await ann.types("standings", season=1)) == "1 Ann 20"
    assert "7 points" in (await admin.types("results add", player=ann, place=2, entrants=30)).text
    assert "has 2 results" in (await admin.types("settings set", points="default")).text


@pytest.mark.parametrize("period", ["season", "7-days", "all-time"])
async def test_equal_points_go_by_wins_and_then_by_the_next_places(server, period):
    admin = server.admin()
    await admin.types("season start")
    for member, places in zip(
        server.members("Ann", "Bob", "Cy", "Dee", "Eve"), ([2, 2], [1], [1, 5], [5, 1], [1, 4]), strict=True
    ):
        for place in places:
            await admin.types("results add", player=member, place=place, points=12 // len(places))
    shown = await admin.types("standings", period=period)
    assert table_in(shown) == "1 Eve 12, 2 Cy 12, 2 Dee 12, 4 Bob 12, 5 Ann 12"
