"""Big-blind antes and knockouts."""

import random
from dataclasses import replace

import pokerkit
import pytest

from bot.engine.cards import DECK
from bot.engine.dealer import Dealer
from bot.engine.knockouts import knockouts
from bot.engine.levels import stakes_at
from bot.engine.moves import RUN_TWICE
from bot.engine.record import Record
from bot.engine.rules import Format, Setup, Stakes, Variant
from bot.history.story import story
from tests.engine.felt import Felt, play_out, shuffler, stacked
from tests.history.test_export import VARIANTS, exported, replayed, with_options
from tests.history.test_pokerstars import nets_in, written

BOARD = "x 2c 7d 9h x Js x 4c"
WITH_ANTE = Stakes(10_000, 20_000, 20_000, big_blind_ante=True)


def with_a_big_blind_ante(stacks, **more):
    rules = Format("holdem", "no-limit").rules(WITH_ANTE)
    return Felt(stacks, begin=lambda _, stacks: Setup.usual(rules, stacks), **more)


def paid(felt, kind):
    return {felt.names[event.player]: event.amount / 100 for event in felt.hand.events if event.kind == kind}


@pytest.mark.parametrize(("stack", "blind", "ante"), [(900, 200, {"B": 200}), (300, 200, {"B": 100}), (150, 150, {})])
def test_case_29_a_short_big_blind_posts_the_blind_before_the_ante(stack, blind, ante):
    felt = with_a_big_blind_ante({"A": 900, "B": stack, "C": 900})
    assert (paid(felt, "blind"), paid(felt, "ante")) == ({"A": 100, "B": blind}, ante)
    assert felt.choices("C")[1] == "Call 200"


def test_the_ante_does_not_shrink_with_the_table_and_is_told_as_the_big_blinds():
    felt = with_a_big_blind_ante({"A": 900, "B": 900})
    felt.folds("B")
    lines = story(Record.of(felt.hand).public, felt.names)
    assert lines[0] == "No-limit Texas Hold'em 100/200, big-blind ante 200"
    assert lines[1].startswith("Pre-flop: A antes 200 for the table, A posts 200")


def test_the_shortest_stack_can_win_the_whole_ante():
    felt = with_a_big_blind_ante({"A": 900, "B": 900, "C": 50}, deck=stacked(["Kc Kd", "Qc Qd", "Ac Ad"], BOARD))
    assert felt.check_down().stacks == [700 + 300, 500, 3 * 50 + 200]


def test_stud_in_a_mix_keeps_its_own_ante_and_later_levels_keep_the_big_blinds():
    stud = Format("horse").rules(WITH_ANTE, Variant("stud", "limit"))
    assert Setup.usual(stud, (10**6,) * 3).antes == (1000,) * 3
    assert stakes_at(Format("holdem", "no-limit"), 10**6, [WITH_ANTE], 2) == Stakes(15_000, 30_000, 30_000, True)


@pytest.mark.filterwarnings("ignore:A card being dealt")
@pytest.mark.parametrize("dead_blind", [0, 10_000])
def test_a_big_blind_ante_is_exported_whole(dead_blind):
    rng, rules = random.Random(0), Format("holdem", "no-limit").rules(WITH_ANTE)
    for _ in range(30):
        setup = Setup.usual(rules, tuple(rng.choice([20_000, 30_000, 200_000]) for _ in range(rng.randint(2, 4))))
        players = range(len(setup.stacks))
        if dead_blind and len(players) > 2:
            setup = replace(setup, dead_blinds=tuple(dead_blind * (index == 2) for index in players))
        hand = play_out(Dealer(setup, rng.sample(DECK, 52), shuffler(rng)), rng)
        record, text = Record.of(hand), exported(hand, viewer=0)
        again = replayed(text)
        assert (again.rules.stakes, again.awards) == (WITH_ANTE, hand.awards)
        assert [nets_in(written(record))[str(index)] for index in players] == [record.net(index) for index in players]
        if not dead_blind:
            *_, state = pokerkit.HandHistory.loads(text)
            assert state.stacks == pytest.approx([player.stack / 100 for player in hand.players], abs=2)


def all_in(stacks, hands, later=BOARD, game="holdem", betting="no-limit", twice=False):
    """The blinds put everybody all in."""
    felt = Felt(stacks, game, betting, deck=stacked(hands, later), blinds=list(stacks.values()))
    if twice:
        felt.play("A", RUN_TWICE)
    found = knockouts(Record.of(felt.check_down().hand))
    return {felt.names[loser]: "".join(felt.names[each] for each in by) for loser, by in found.items()}


def test_case_28_the_knockout_goes_with_the_pot_that_holds_the_last_chips():
    assert all_in({"A": 100, "B": 300, "C": 1000}, ["Ac Ad", "Qc Qd", "Kc Kd"]) == {"B": "C"}


def test_each_loser_has_their_own_last_pot():
    stacks = {"A": 200, "B": 100, "C": 300, "D": 1000}
    assert all_in(stacks, ["Ac Ad", "Qc Qd", "Tc Td", "Kc Kd"]) == {"B": "A", "C": "D"}


def test_winners_who_tie_share_a_knockout():
    assert all_in({"A": 100, "B": 300, "C": 300}, ["Qc Qd", "Ac Ad", "Ah As"]) == {"A": "BC"}


def test_the_winners_of_two_boards_share_a_knockout():
    boards = f"{BOARD} x Ks 3d 5h x 8s x Tc"
    assert all_in({"A": 100, "B": 300, "C": 300}, ["Qc Qd", "Ac Ad", "Kc Kd"], boards, twice=True) == {"A": "BC"}


def test_in_hi_lo_the_high_hand_makes_the_knockout():
    hands = ["Qc Qd Kh Ks", "Ac 3d Kc Kd", "Jc Jd Qh Qs"]
    assert all_in({"A": 100, "B": 300, "C": 300}, hands, game="omaha8", betting="limit") == {"A": "C"}


def test_whoever_loses_everything_in_any_game_was_knocked_out_by_a_winner_who_covered_them():
    rng, count = random.Random(0), 0
    for variant in VARIANTS * 5:
        record = Record.of(with_options(variant, rng))
        found, stacks = knockouts(record.public), record.setup.stacks
        assert set(found) == {index for index, stack in enumerate(stacks) if record.net(index) == -stack}
        for loser, winners in found.items():
            assert winners and all(record.won(each) and stacks[each] >= stacks[loser] for each in winners)
            count += 1
    assert count > 100
