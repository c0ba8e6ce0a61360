"""A move that was made for a player never reads as one that they chose."""

import pytest


async def test_a_time_out_is_marked_through_a_restart_and_in_the_finished_hand(server):
    ann, _, _ = await server.seats("Ann", "Bob", "Cy")
    await server.wait(60)
    assert "Ann folds (timed out)" in server.table().text
    await server.restart()
    await server.plays("Fold")
    for shown in (server.table(), await ann.types("hand")):
        assert "Ann folds (timed out), Bob folds" in shown.text and shown.text.count("timed out") == 1


async def test_all_check_does_not_hide_a_time_out_and_an_absent_player_is_marked_away(server):
    ann, _, _ = await server.seats("Ann", "Bob", "Cy")
    await server.plays("Call", "Call", "Check")
    for _ in range(2):
        await server.wait(60)
        await server.plays("Check", "Check")
    await server.plays("Bet", "Fold")
    told = (await ann.types("hand")).text
    assert told.count("Bob checks (timed out), Cy checks, Ann checks") == 2
    assert "Bob checks (away)" in told and "Ann folds, Bob folds (away)" in told


@pytest.mark.parametrize(
    ("game", "before", "said"),
    [
        ("draw", ["Call", "Check"], "stands pat (timed out)"),
        ("stud", [], " (timed out)"),
        ("pineapple", ["Call", "Check"], "throws a card (timed out)"),
    ],
)
async def test_every_kind_of_move_is_marked(server, game, before, said):
    await server.seats("Ann", "Bob", game=game)
    await server.plays(*before)
    await server.wait(60)
    assert said in server.table().text


async def test_a_panel_says_you_folded_only_to_a_player_who_did(server):
    ann, bob, _ = await server.seats("Ann", "Bob", "Cy")
    panels = [await member.types("cards") for member in (ann, bob)]
    await server.wait(60)
    await server.plays("Fold")
    await ann.clicks(panels[0], "Show cards")
    assert [panel.text.splitlines()[2] for panel in panels] == [
        "Your time ran out, so your hand was folded.",
        "You folded.",
    ]
