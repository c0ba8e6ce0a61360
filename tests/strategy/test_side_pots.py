"""A rival who is all in for little is no reason to give up the rest of the pot."""

import pytest

from bot.engine.moves import CALL, FOLD, FORFEIT, STAND_PAT, Move
from bot.engine.record import Record
from bot.strategy.side_pots import contests
from tests.engine.felt import Felt, amount, cards, stacked
from tests.strategy.test_hints import hint
from tests.strategy.test_review import verdict


def test_each_part_goes_to_those_who_paid_for_it():
    felt = Felt({"A": 100, "B": 100, "C": 10, "D": 40}, "holdem", "no-limit", "1/2")
    felt.all_in("C")
    felt.calls("D", "A", "B")
    felt.checks("A", "B")
    felt.all_in("D")
    felt.raises("A", 60)
    # The main pot is 40, the 30 that D has left make 90, and A's other 30 make 60.
    assert contests(Record.of(felt.hand), 1, amount(60), (0, 2, 3)) == pytest.approx(
        {(0, 2, 3): 40 / 190, (0, 3): 90 / 190, (0,): 60 / 190}
    )


def test_a_full_house_plays_for_the_side_pot_beside_four_kings_that_are_all_in():
    deck = stacked(["3c 4d Kc", "9c 9d 9h", "2s 7d Jc"], "x Kd 5c 8h x Kh 5d 3s x Ks 6h Qd x 2c Tc 4h")
    felt = Felt({"A": 0.2, "B": 200, "C": 200}, "stud", None, "2/4", deck=deck).check_down(until_street=4)
    felt.checks("B")
    felt.raises("C", 4)
    said = hint(felt)
    assert said.usual.kind == "raise" and said.is_a_share
    assert said.chance == pytest.approx(10 / 10.6, abs=0.02)  # All but the antes.
    assert verdict(felt, FOLD) == "good hand folded"


def facing_a_third_bet(betting, short_stacks):
    hands = ["Ah Qh", "8c 7c", "4d 4s", "Td 5s", "6h 6s"][: 2 + short_stacks]
    stacks = dict(zip("ABCDE", [200, 200] + [1] * short_stacks, strict=False))
    felt = Felt(stacks, "holdem", betting, "1/2", deck=stacked(hands, "x Kd 8h 3s x 2d x Js")).check_down(1)
    for bet in (4, 12):
        felt.raises("A", bet)
        felt.calls("B")
    felt.raises("A", 30)
    return felt


@pytest.mark.parametrize("betting", ["no-limit", "pot-limit"])
def test_three_rivals_with_a_chip_each_hardly_change_a_river_call(betting):
    alone, crowded = (facing_a_third_bet(betting, short_stacks) for short_stacks in (0, 3))
    assert hint(crowded).chance == pytest.approx(hint(alone).chance, abs=0.08)
    assert verdict(crowded, CALL) in ("sound", "close") and not hint(alone).is_a_share


def test_a_pair_is_not_broken_to_beat_a_pat_hand_that_is_all_in_for_little():
    deck = stacked(["Qc Qd 7s 4s 2c", "Kh Kd 9h 6h 3h", "9c 8d 7c 6s 5d"], "")
    felt = Felt({"A": 200, "B": 200, "C": 2}, "draw", "no-limit", "1/2", deck=deck)
    felt.calls("C")
    felt.raises("A", 30)
    felt.calls("B")
    felt.play("A", Move("draw", cards=cards("7s 4s 2c")))
    assert set(hint(felt).usual.cards).isdisjoint(cards("Kh Kd")) and hint(felt).usual != STAND_PAT


@pytest.mark.parametrize("betting", ["no-limit", "pot-limit"])
def test_the_price_leaves_out_a_raise_that_was_forfeited(betting):
    felt = Felt({"A": 200, "B": 200, "C": 10, "D": 200}, "holdem", betting, "1/2").check_down(until_street=1)
    felt.checks("A", "B")
    felt.all_in("C")
    felt.raises("D", 32)
    felt.folds("A")
    felt.play("D", FORFEIT)
    said = hint(felt)
    assert (said.needed, said.for_prizes) == (pytest.approx(8 / 32), False)
