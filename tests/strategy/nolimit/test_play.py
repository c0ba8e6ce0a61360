"""How the computer plays no-limit hold'em. Blinds are 1 and 2, and the last player has the button."""

import random

import numpy as np
import pytest

from bot.engine.cards import DECK, codes
from bot.engine.deals import by_icm
from bot.engine.moves import CALL, FOLD
from bot.engine.record import Record
from bot.strategy.advice import Prizes
from bot.strategy.computer import advise
from bot.strategy.nolimit.caution import prize_values
from bot.strategy.nolimit.hands import ANY_HAND
from bot.strategy.nolimit.reading import read
from tests.engine.felt import Felt, cards, stacked
from tests.strategy.nolimit.heads_up import every_hand
from tests.strategy.nolimit.push_or_fold import exploitability, pushes_and_calls

BOARD = "x Kd 9h 5s x 2h x Jc"
SIX = (200,) * 6


def deal(own, seat, stacks=(200, 200), later=BOARD):
    names = "ABCDEFGHI"[: len(stacks)]
    spare = [codes([card]) for card in DECK if card not in cards(own + " " + later.replace("x", ""))]
    hands = [own if name == seat else f"{spare.pop()} {spare.pop()}" for name in names]
    return Felt(dict(zip(names, stacks, strict=True)), "holdem", "no-limit", "1/2", deck=stacked(hands, later))


def advice(felt, prizes=None):
    hand = felt.hand
    return advise(Record.of(hand).seen_by(hand.actor), hand.actor, hand.options, prizes=prizes)


def how_often(felt, kind, prizes=None):
    return sum(often for move, often in advice(felt, prizes).moves if move.kind == kind)


def folded_to(felt, name):
    while felt.actor != name:
        felt.folds(felt.actor)
    return felt


def share_that_folds(felt):
    hand = felt.hand
    return read(Record.of(hand).public, hand.actor).ranges[hand.actor] @ every_hand(hand)[FOLD]


@pytest.mark.parametrize(
    ("hand", "seat", "kind"),
    [("7h 6h", "F", "raise"), ("Kc 4d", "F", "fold"), ("7h 6h", "C", "fold"), ("Ac Qd", "C", "raise")],
)
def test_first_in_it_plays_by_its_seat(hand, seat, kind):
    assert how_often(folded_to(deal(hand, seat, SIX), seat), kind) == 1


def test_the_small_blind_joins_four_limpers_with_a_poor_hand():
    felt = deal("9c 6c", "A", SIX)
    felt.calls("C", "D", "E", "F")
    assert how_often(felt, "call") == 1


@pytest.mark.parametrize(("hand", "kind"), [("9c 9d", "fold"), ("Ac Jd", "fold"), ("Kc Ks", "call"), ("Ac Ad", "call")])
def test_only_the_best_hands_call_a_raise_a_reraise_and_an_all_in(hand, kind):
    felt = deal(hand, "F", SIX)
    felt.raises("C", 6)
    felt.raises("D", 18)
    felt.all_in("E")
    assert how_often(felt, kind) == 1


def test_ten_blinds_are_played_as_in_the_known_equilibrium():
    pushes, calls = pushes_and_calls(10)
    assert (pushes @ ANY_HAND, calls @ ANY_HAND) == pytest.approx((0.58, 0.37), abs=0.015)


@pytest.mark.parametrize("depth", [5, 10, 15])
def test_short_stacks_give_almost_nothing_to_a_perfect_rival(depth):
    assert 0 <= exploitability(depth) < 0.1


def test_that_measure_sees_the_wrong_depth():
    assert exploitability(15, lambda _: pushes_and_calls(5)) > 3


@pytest.mark.parametrize(("hand", "for_prizes"), [("Qc Qd", "call"), ("Ac Kc", "fold"), ("Tc Td", "fold")])
def test_on_the_bubble_it_calls_the_big_stack_with_queens_or_better(hand, for_prizes):
    felt = deal(hand, "B", (3, 30, 100, 30))
    felt.all_in("C")
    folded_to(felt, "B")
    assert how_often(felt, "call") == 1
    assert how_often(felt, for_prizes, Prizes((50, 30, 20))) == 1


def test_chips_are_worth_what_a_deal_by_icm_would_pay():
    rng, prizes = random.Random(1), (5_000_000, 3_000_000, 2_000_000)
    for _ in range(5):
        stacks = [rng.randint(1, 100) for _ in range(6)]
        [values] = prize_values(np.array([stacks[:4]], dtype=float), Prizes(prizes, tuple(stacks[4:])))
        assert values == pytest.approx(by_icm(stacks, prizes)[:4], rel=0.001)


@pytest.mark.parametrize("bet", [2, 5, 10, 30])
def test_a_river_bluff_of_any_size_does_not_pay(bet):
    felt = deal("4c 3c", "A")
    felt.raises("B", 5)
    felt.check_down(until_street=3).raises("A", bet)
    assert share_that_folds(felt) < bet / (10 + bet) + 0.1


@pytest.mark.parametrize("to", [120, 165])
def test_having_bet_every_street_it_does_not_fold_to_every_raise(to):
    felt = deal("4c 3c", "A", (2_000, 2_000))
    felt.raises("B", 5)
    for bet in (5, 15, 37.5):
        felt.calls("A")
        felt.checks("A")
        felt.raises("B", bet)
    felt.raises("A", to)
    assert share_that_folds(felt) < to / (50 + 37.5 + to) + 0.1


def test_a_hand_that_cannot_lose_is_told_so_and_calls():
    felt = deal("Qs Ts", "B").check_down(until_street=3)
    felt.all_in("A")
    assert advice(felt).moves == ((CALL, 1),)
    assert advice(felt).chance > 0.9


def test_a_river_bet_of_twice_the_pot_is_not_paid_off_too_often():
    felt = deal("4c 3c", "A")
    felt.raises("B", 5)
    felt.check_down(until_street=3).raises("A", 20)
    assert share_that_folds(felt) > 2 / 3 - 0.03
