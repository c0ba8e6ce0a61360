"""The table as a phone shows it: a picture, its caption and the buttons."""

import re

import pytest

from tests.engine.felt import stacked
from tests.flows.crowded import crowded_hand

EDIT = "PATCH", "/channels/*/messages/*"


@pytest.fixture
async def server(server):
    await server.set_pictures(True)
    return server


def lines(server):
    return re.sub(r"<t:\d+:R>", "soon", server.table().text).splitlines()


def upload(server):
    (picture,) = server.table().message.attachments
    return picture["id"]


@pytest.mark.parametrize("game", ["omaha8", "stud8", "triple-draw"])
async def test_a_crowded_hand_never_takes_more_than_seven_lines(server, game):
    told = [table.text async for table in crowded_hand(server, game) if table.files]
    assert len(told) > 5 and any(re.search(r"\d side pots\)", each) for each in told)
    assert max(len(each.splitlines()) for each in told) <= 7


async def test_the_caption_tells_a_hand_from_the_seating_to_the_next(server):
    server.dice.decks.append(stacked(["Ac Ad", "Kc Kd"], "x 2c 7d 9h x Js x 4c"))
    ann, _ = await server.seats("Ann", "Bob", deal=False)
    assert lines(server)[2] == "Seated: **Ann** (host), **Bob**"
    await ann.clicks(server.table(), "Deal")
    assert lines(server)[1].startswith("-# High card for the button: `")
    await server.plays("Call", "Check", "Bet")
    assert lines(server) == [
        "**Limit Texas Hold'em 10/20** · hand #1 · buy-in 1,000",
        "-# Pre-flop: Bob posts 10, Ann posts 5, Ann calls 5, Bob checks",
        "-# Flop: Bob bets 10",
        "Board: **`2♣ 7♦ 9♥`** · Pot: **30**",
        "**Ann** to act · 60 s clock runs out soon",
    ]
    await ann.clicks(server.table(), "Time bank")
    assert lines(server)[-1] == "**Ann** to act · 2 min time bank runs out soon"
    await server.check_down()
    assert lines(server)[-2] == "🏆 **Bob wins 40 with a pair of aces**"
    assert "K♣ K♦" in server.table().message.attachments[0]["description"]
    await server.next_hand()
    assert lines(server)[1] == "-# Last hand: Bob won 40"


async def test_winners_who_do_not_fit_are_counted(server):
    server.dice.decks.append(stacked([f"{rank}c {rank}d" for rank in "234567"], "x As Ks Qs x Js x Ts"))
    ann, *_ = await server.seats(*"ABCDEF")
    told = (await server.check_down()).text
    assert told.count("🏆") == 3 and "And 3 more winners: see `/hand number:1`" in told and len(told.splitlines()) == 7
    assert (await ann.types("hand", number=1)).text.count(" wins 10 ") == 6
    await server.next_hand()
    assert lines(server)[1] == "-# Last hand: B won 10, C won 10, 4 others won the rest"


async def test_the_last_hand_gives_each_winners_own_amount(server):
    server.dice.decks.append(stacked(["Ad 2d Qc Jh", "Ac 2c Kd Kh"], "x 4h 5s 8d x Ks x 9c"))
    await server.seats("Ann", "Bob", game="omaha8", betting="limit")
    await server.check_down()
    await server.next_hand()
    assert lines(server)[1] == "-# Last hand: Ann won 15, Bob won 5"


async def test_the_betting_after_a_draw_has_its_own_label(server):
    ann, _ = await server.seats("Ann", "Bob", game="draw")
    await server.plays("Call", "Check", "Stand pat", "Stand pat", "Bet")
    assert lines(server)[1:3] == ["-# The draw: Bob stands pat, Ann stands pat", "-# After the draw: Bob bets 20"]
    assert ". After the draw." in server.table().message.attachments[0]["description"]
    assert "Ann stands pat. After the draw: Bob bets 20" in (await ann.types("cards")).text


async def test_the_picture_tells_a_time_out_from_a_fold(server):
    await server.seats("Ann", "Bob", "Cy")
    await server.wait(60)
    await server.plays("Fold")
    assert re.search("Ann [^.]*Timed out. Bob [^.]*Folded", server.table().message.attachments[0]["description"])


async def test_a_server_without_pictures_gets_every_seat_in_text(server):
    await server.seats("Ann", "Bob")
    assert "**Bob** 990" not in server.table().text
    assert "**Table pictures** off" in (await server.admin().types("settings set", pictures=False)).text
    await server.restart()
    await server.plays("Call")
    assert "**Bob** 990 · bet 10" in server.table().text and not server.table().files


async def test_a_refused_picture_is_replaced_by_the_full_text(server):
    ann, _ = await server.seats("Ann", "Bob")
    server.fail(*EDIT, 400, 40005)
    await ann.types("call")
    assert "**Bob** 990 · bet 10" in server.table().text and not server.table().files


async def test_the_picture_is_sent_only_when_it_has_changed(server):
    ann, _ = await server.seats("Ann", "Bob")
    first = upload(server)
    await ann.clicks(server.table(), "Time bank")
    assert "time bank" in server.table().text and upload(server) == first
    await ann.types("poker table")  # A new message needs its own.
    assert (reposted := upload(server)) != first
    await server.plays("Call")
    assert upload(server) != reposted


async def test_a_picture_that_failed_to_go_is_sent_at_the_next_try(server):
    ann, _ = await server.seats("Ann", "Bob")
    before = server.table().files
    server.fail(*EDIT, 503)
    await ann.types("call")
    assert server.table().files == before
    await server.wait(6)
    assert server.table().files not in (before, {})


async def test_suits_ask_for_text_and_can_be_pasted_back(server):
    server.dice.decks.append(stacked(["2c As 7d Tc 9h", "3d Kd 4h Qs 8c"]))
    await server.set_pictures(False)
    ann, bob = await server.seats("Ann", "Bob", game="draw")
    await server.plays("Call", "Check")
    menu = await bob.clicks(server.table(), "Draw")
    assert [each["label"] for each in menu.rows[0][0]["options"]][:2] == ["Ace of spades", "Ten of clubs"]
    assert (await bob.picks(menu, "0")).labels == ["Throw A♠\ufe0e"]
    await bob.clicks(menu, "Throw")
    await ann.types("draw", cards=re.search("Your cards: (.*)", ann.dms[0].message.content)[1])
    assert "Ann draws 5" in server.table().text
    await server.check_down()
    await ann.types("hand")
    said = "\n".join(each.content for channel in server.backend.messages.values() for each in channel.values())
    assert set(re.findall("[♣♦♥♠](.?)", said)) == {"\ufe0e"}


async def test_a_draw_hand_is_sorted_at_the_showdown(server):
    server.dice.decks.append(stacked(["2c As 7d Tc 9h", "3d Kd 4h Qs 8c"]))
    await server.set_pictures(False)
    await server.seats("Ann", "Bob", game="draw")
    assert "`A♠ 10♣ 9♥ 7♦ 2♣`" in (await server.check_down()).text


@pytest.mark.parametrize(
    ("options", "title"),
    [
        ({}, "No-limit Texas Hold'em"),
        ({"betting": "limit"}, "**Limit Texas Hold'em"),
        ({"game": "omaha"}, "Pot-limit Omaha"),
        ({"game": "stud"}, "Seven Card Stud"),
        ({"game": "horse"}, "HORSE"),
    ],
)
async def test_a_servers_betting_is_used_where_the_game_has_it(server, options, title):
    admin = server.admin()
    assert "**Default betting** no-limit" in (await admin.types("settings set", betting="no-limit")).text
    assert title in (await admin.opens(**options)).text
    lobby = await admin.types("tournament create", at=server.guild.create_text_channel("cup"), **options)
    assert title.strip("*") in lobby.text


async def test_a_servers_betting_leaves_dealers_choice_whole_and_can_be_reset(server):
    admin = server.admin()
    await admin.types("settings set", betting="no-limit")
    await server.seats("Ann", "Bob", game="dealers-choice")
    assert "Razz" in [each["label"] for each in server.table().rows[0][0]["options"]]
    assert "each game's own" in (await admin.types("settings set", reset="betting")).text
