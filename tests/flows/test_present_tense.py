"""At each step of every game, what a player's newest DM and their panel say of the present is so."""

import re

import pytest

from bot.engine.chips import chips
from bot.engine.games import GAMES
from bot.engine.hand_names import full_names, wild_name
from tests.engine.felt import stacked
from tests.flows.spelling import cards_in

TABLES = [{"game": key} for key in GAMES] + [
    {"game": "holdem", "betting": "no-limit", "bomb_every": 1},
    {"game": "crazy-pineapple", "bomb_every": 1},
    {"game": "holdem", "wild": "2 3 10"},
    {"game": "stud5", "wild": "A 5 9"},
]
PASSIVE = ("Check", "Call", "Bring in", "Stand pat")


def worth(hand, player):
    return full_names(hand.game.values(player.cards, hand.board))


def check_claims(said, hand, player):
    """`hand` is the engine's own."""
    (held,) = re.findall("Your cards: (.*)", said)
    assert sorted(cards_in(held)) == sorted(player.cards if held.endswith(" up") else player.down)
    wild = wild_name(hand.game.wild).capitalize() if hand.game.wild else None
    facts = {
        r"You have (.+?)(?:, ★.*)?\.$": None if player.folded else worth(hand, player),
        r"^★ (.+ wild)(?:, for now)?\.$": wild,
        r"your stack ([\d,.]+)": chips(player.stack),
        r"\*\*(Your turn)": "Your turn" if hand.actor == player.index else None,
    }
    for claim, fact in facts.items():
        assert set(re.findall(claim, said, re.MULTILINE)) <= {fact}, said
    for board in re.findall("Board: (.*)", said):
        assert cards_in(board) == hand.board


async def play_checking_claims(server, members, folds_on=2):
    """The first to act on street `folds_on` folds, and is checked to the end like the others."""
    (table,) = server.truth.documents("tables")
    hand, order = server.truth.engine_hand(table), table["hand"]["players"]
    players = {each: hand.players[order.index(server.truth.player(server.guild.id, each.id))] for each in members}
    panels = {member: await member.types("cards") for member in members}
    seen = set()
    while True:
        for member, player in players.items():
            dm, panel = member.dms[-1], panels[member]
            check_claims(dm.text, hand, player)
            check_claims(panel.text, hand, player)
            assert ("You folded" if player.folded else "You have ") in panel.text
            if dm.id not in seen:  # What it says of the past was so when it came.
                seen.add(dm.id)
                assert worth(hand, player) in dm.text and f"<#{server.channel.id}>" in dm.text
        if hand.phase == "over":
            return
        labels, member = server.table().labels, server.on_turn()
        if "Throw" in labels:
            panels[member] = await server.throws()
        elif "Draw" in labels:
            first_card = re.search("Your cards: ...(\\S+)", member.dms[-1].text)[1]
            panels[member] = await member.types("draw", cards=first_card)
        elif hand.street == folds_on and len(hand.live) > 2:
            await server.plays("Fold" if "Fold" in labels else "Bet")
        else:
            await server.plays(next(label for label in labels if label.startswith(PASSIVE)))


@pytest.mark.parametrize("options", TABLES, ids=lambda options: " ".join(map(str, options.values())))
async def test_the_newest_dm_and_the_panel_stay_true(server, options):
    await play_checking_claims(server, await server.seats("Ann", "Bob", **options))


async def test_they_stay_true_for_a_player_who_folds_before_the_wild_cards_change(server):
    server.dice.decks.append(stacked(["Kc Kd Qh", "5c Ad 5h", "7c 8c 2d"], "x 8h 9d 3s x Qs Jc"))
    members = await server.seats("Ann", "Bob", "Cy", game="follow-the-queen")
    await play_checking_claims(server, members, folds_on=1)
    assert "folds" in server.table().text and "queens and fives wild**" not in server.table().text


async def test_a_stud_dm_says_when_it_was_sent(server):
    server.dice.decks.append(stacked(["8c 4d 2h", "Kc Qd 9h"], "x 8d 5s x 4c 6s x Jh 7s x Ts 3c"))
    ann, _ = await server.seats("Ann", "Bob", game="stud")
    assert "**`8♣ 4♦`** down\nThird street: with `2♥` up, you had eight high." in ann.dms[-1].text
    assert f"<#{server.channel.id}>" in ann.inbox[0].text
    await server.check_down()
    assert "Seventh street: with `2♥ 8♦ 4♣ J♥` up, you had two pair, eights and fours." in ann.dms[-1].text
