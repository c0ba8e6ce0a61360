"""A league's whole season. Every figure here was worked out by hand, from the rule and the order of the knockouts.

Points are 10, 7, 5 and 3 by place, 1 for a knockout and 2 for playing. Each cell is place + knockouts + 2.

         Night 1        Night 2      Night 3      Before  Final        In all
    Ann  10+2.5+2       3+0+2        7+1+2        29.5    7+1+2        39.5
    Bob  7+1.5+2        10+3+2       3+0+2        30.5    3+0+2        35.5
    Cy   5+0+2          5+0+2        10+3+2       29      5+0+2        36
    Dee  3+0+2          0+0+2        5+0+2        14                   14
    Eve  0+0+2          7+1+2        0+0+2        14      10+2+2       28

Eve has a second place and Dee has none, so Eve is in the final. A buy-in is 500, of which 100 is a bounty. So a night
pays 1,400 and 600, and the final 1,120 and 480. A winner keeps their own bounty. Each cell is prize + bounties.

         Night 1        Night 2      Night 3      Final        Less buy-ins
    Ann  1,400+350                   600+100      480+100      +1,030
    Bob  600+150        1,400+400                              +550
    Cy                               1,400+400                 -200
    Dee                                                        -1,500
    Eve                 600+100                   1,120+300    +120
"""

import json
import re

from bot.game.durations import DAY
from tests.engine.felt import stacked
from tests.flows.test_league_terms import newest, view

TERMS = {"betting": "no-limit", "bounty": "100", "payouts": "70/30", "levels": "10/20", "level_length": "200 hands"}
# The aces all tie, and beat the rags.
RAGS, ACES, BOARD = "2c 3d", ["As 4c", "Ah 4d", "Ad 4h", "Ac 4s"], "x Ks Kh Qd x Qc x 7s"


async def shove(server):
    player = server.on_turn()
    answer = await (player.types("raise", to="all in") if "All in" in server.table().labels else player.types("call"))
    if answer and "Confirm" in answer.labels:
        await player.clicks(answer, "Confirm")


def dealt_to(server):
    """In the last hand, from the button's left."""
    hand = server.directory.channels[server.channel.id].view.hand
    return [person.user for person in hand.people] if hand else []


async def knock_out(server, loser, *winners):
    """Everybody folds unless the rags reach the loser. A loser who has more chips takes several hands."""
    for _ in range(10):
        if not (server.directory.tournaments and view(server).is_in(loser.id)):
            return
        last = dealt_to(server) or [loser.id]
        seat = [user for user in last[1:] + last[:1] if view(server).is_in(user)].index(loser.id)
        holes = [*ACES[:seat], RAGS, *ACES[seat:]]
        server.dice.decks[:] = [stacked(holes[: len(view(server).contenders)], BOARD)]
        await server.next_hand()
        has_rags = dealt_to(server)[seat] == loser.id
        for _ in holes:
            if player := server.on_turn():
                await (shove(server) if has_rags and player in (loser, *winners) else server.plays("Fold"))
        if has_rags:
            await server.wait(4)
    raise AssertionError("stalled")


async def play(server, players, *knockouts):
    lobby = newest(server, "Register")
    for player in players:
        await player.clicks(lobby, "Register")
    await server.wait(view(server).terms.starts_at - view(server).at)
    for player in players:
        await player.types("tournament status")
    for loser, *winners in knockouts:
        await knock_out(server, loser, *winners)


def table_in(shown):
    return ", ".join(" ".join(row) for row in re.findall(r"` ?(\d)` \*\*(\w+)\*\*\D* ([\d.]+) point", shown.text))


async def test_three_nights_and_a_seeded_final(server):
    admin = server.admin()
    everybody = ann, bob, cy, dee, eve = server.members("Ann", "Bob", "Cy", "Dee", "Eve")
    await admin.types("settings set", counted="organisers")
    await admin.types("season start", name="Winter")
    await admin.types("tournament create", name="Friday", start="fri 8pm UTC", repeat="weekly", **TERMS)
    await play(server, everybody, (eve, ann), (dee, bob), (cy, ann, bob), (bob, ann))
    assert "Out: 3rd Cy, knocked out by " in server.said()
    assert table_in(await ann.types("standings")) == "1 Ann 22, 2 Bob 16, 3 Cy 13, 4 Dee 11, 5 Eve 10"

    offer = await admin.types("settings set", points="10 7 5 3", knockout_points="1", playing_points="2")
    assert "10 / 7 / 5 / 3 by place · 1 for each knockout · 2 for playing" in newest(server, "Register").text
    assert table_in(await ann.types("standings")).startswith("1 Ann 22")
    await admin.clicks(offer, "Score it again")
    news = next(each for each in server.messages() if "Admin had the season scored again" in each.text)
    assert not news.private and table_in(news) == "1 Ann 14.5, 2 Bob 10.5, 3 Cy 7, 4 Dee 5, 5 Eve 2"

    await play(server, everybody, (dee, bob), (ann, bob), (cy, eve), (eve, bob))
    await server.restart()
    await admin.clicks(await admin.clicks(newest(server, "Stop repeating"), "Stop repeating"), "Confirm")
    await play(server, everybody, (eve, cy), (bob, cy), (dee, ann), (ann, cy))
    before = await dee.types("standings")
    assert table_in(before) == "1 Bob 30.5, 2 Ann 29.5, 3 Cy 29, 4 Eve 14, 5 Dee 14" and "most wins" in before.text

    final = await admin.types("tournament create", name="Final", seeded=4, stack="5150", start="in 2h", **TERMS)
    assert "Bob 6,100 · Ann 5,900 · Cy 5,800 · Eve 2,800" in final.text  # 200 for a point.
    assert "top 4" in (await dee.clicks(final, "Register")).text
    await play(server, [ann, bob, cy, eve], (bob, ann), (cy, eve), (ann, eve))
    await admin.clicks(await admin.types("season end"), "Confirm")
    assert "Tournament points: **Ann**, 39.5 points" in server.said()
    after = await ann.types("standings")
    assert "Winter" in after.text and table_in(after) == "1 Ann 39.5, 2 Cy 36, 3 Bob 35.5, 4 Eve 28, 5 Dee 14"
    assert [(await each.chips())[0] for each in everybody] == [11_030, 10_550, 9_800, 8_500, 10_120]

    stats = await bob.types("stats")
    assert stats.text.splitlines()[1:8] == [
        "**Winter** 3rd of 5, with 35.5 points",
        "**Tournaments** 4 played, 1 won, 2 in the prizes, +550",
        "Average place: 2.8 of 4.8",
        "Knockouts: 4.5",
        "Bounties: 550",
        "Knocks out: Dee (2), Ann (1)",
        "Knocked out by: Ann (2), Cy (1)",
    ]
    pots = re.findall(r"([\d,]+) \((#\d+)\)", stats.text)
    assert pots[0][0] != pots[2][0] and "cash" not in stats.text
    for won, hand in pots:
        opened = await dee.clicks(stats, f"Hand {hand}")
        assert opened.private and f"Hand {hand}" in opened.text and "Bob wins" in opened.text, won

    data = json.loads(next(iter((await cy.types("privacy export")).files.values())))
    assert [(each["points"], each["knockouts"], each["bounties"]) for each in data["tournaments"]] == [
        (7, 0, 0),
        (15, 3, 400),
        (7, 0, 0),
        (7, 0, 0),
    ]
    assert sum(each["times"] for each in data["knockouts"]) == 6 and data["biggest_pots"]

    await server.wait(14 * DAY)
    assert "all time" in (await ann.types("standings")).text
