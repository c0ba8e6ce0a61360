import pytest

from bot.engine.moves import BRING_IN, CALL, CHECK
from bot.engine.refusal import Refusal
from bot.engine.rules import Format
from tests.engine.felt import Felt, on_the_flop, stacked, stakes_of

THREE = {"Small": 500, "Big": 500, "Button": 500}
TWO = {"Big": 500, "Button": 500}


@pytest.mark.parametrize("short", [5, 15])
def test_a_short_bet_is_completed_and_then_raised_up_to_the_cap(short):
    hand = on_the_flop({"Ann": short, "Bob": 500, "Cy": 500})
    hand.all_in("Ann")
    assert hand.choices("Bob") == ["Fold", f"Call {short}", "Complete to 20"]
    for name, to in [("Bob", 20), ("Cy", 40), ("Bob", 60), ("Cy", 80)]:
        hand.raises(name, to)
    assert hand.choices("Bob") == ["Fold", "Call 20"]
    with pytest.raises(Refusal, match="capped at 80"):
        hand.raises("Bob", 100)


@pytest.mark.parametrize(("short", "then"), [(15, "Raise to 35"), (10, "Raise to 30"), (9, "Complete to 20")])
def test_half_a_bet_counts_as_a_full_one_under_the_half_bet_rule(short, then):
    hand = on_the_flop({"Ann": short, "Bob": 500, "Cy": 500}, short_all_in="half-bet")
    hand.all_in("Ann")
    assert hand.choices("Bob")[-1] == then


def test_a_short_raise_reopens_nothing_until_it_is_completed():
    def after_the_short_raise():
        hand = on_the_flop({"Ann": 500, "Bob": 25, "Cy": 500})
        hand.raises("Ann", 20)
        hand.all_in("Bob")
        return hand

    called, completed = after_the_short_raise(), after_the_short_raise()
    called.calls("Cy")
    completed.raises("Cy", 40)
    assert called.choices("Ann") == ["Fold", "Call 5"]
    assert completed.choices("Ann") == ["Fold", "Call 20", "Raise to 60"]


@pytest.mark.parametrize(("rule", "more"), [("complete", ["Complete to 20"]), ("half-bet", [])])
def test_whether_a_check_bars_completing_depends_on_the_rule(rule, more):
    hand = on_the_flop({"Ann": 500, "Bob": 5, "Cy": 500}, short_all_in=rule)
    hand.checks("Ann")
    hand.all_in("Bob")
    hand.calls("Cy")
    assert hand.choices("Ann") == ["Fold", "Call 5", *more]


def test_a_capped_round_stays_capped_when_one_of_three_folds():
    hand = Felt(THREE)
    for name, to in [("Button", 4), ("Small", 6), ("Big", 8)]:
        hand.raises(name, to)
    hand.folds("Button")
    assert hand.choices("Small") == ["Fold", "Call 2"]


@pytest.mark.parametrize(
    ("options", "more"),
    [
        ({}, ["Raise to 10"]),
        ({"cap_lifts": False}, []),
        ({"game": "draw"}, []),
        ({"game": "draw", "cap": 0}, ["Raise to 10"]),
    ],
)
def test_the_cap_lifts_for_two_players_but_not_in_draw(options, more):
    hand = Felt(TWO, **options)
    for name, to in [("Button", 4), ("Big", 6), ("Button", 8)]:
        hand.raises(name, to)
    assert hand.choices("Big") == ["Fold", "Call 2", *more]


def test_the_cap_lifts_when_the_third_player_folds_before_it_is_reached():
    hand = Felt(THREE)
    hand.raises("Button", 4)
    hand.folds("Small")
    hand.raises("Big", 6)
    hand.raises("Button", 8)
    assert hand.choices("Big")[-1] == "Raise to 10"


def test_the_bet_after_the_draw_is_the_big_bet():
    hand = Felt(TWO, game="draw").check_down(until_street=1)
    while hand.hand.phase == "draw":
        hand.play(hand.actor, CHECK._replace(kind="draw"))
    assert hand.choices("Big") == ["Check", "Bet 4"]


def test_the_pot_limit_is_the_call_plus_the_pot_after_it():
    hand = Felt(THREE, betting="pot-limit", stakes="5/10")
    assert hand.choices("Button") == ["Fold", "Call 10", "Raise to 20-35"]
    with pytest.raises(Refusal, match="from 20 to 35"):
        hand.raises("Button", 36)


def test_a_short_all_in_does_not_reopen_no_limit_betting():
    hand = Felt({"Small": 99, "Big": 99, "A": 99, "B": 99, "C": 19, "D": 99}, betting="no-limit", stakes="1/2")
    hand.raises("A", 16)
    hand.calls("B")
    hand.all_in("C")
    hand.calls("D")
    hand.folds("Small")
    assert hand.choices("Big")[-1] == "Raise to 33-99"
    hand.folds("Big")
    assert hand.choices("A") == ["Fold", "Call 3"]
    hand.calls("A")
    assert hand.choices("B") == ["Fold", "Call 3"]


def test_short_all_ins_that_add_up_to_a_full_raise_reopen_it():
    hand = on_the_flop({"A": 900, "B": 130, "C": 200, "D": 900}, betting="no-limit", stakes="10/20")
    hand.raises("A", 100)
    hand.all_in("B")
    hand.all_in("C")
    hand.calls("D")
    assert hand.choices("A")[-1] == "Raise to 300-900"


def test_the_least_raise_is_the_largest_raise_so_far():
    hand = Felt(THREE, betting="no-limit", stakes="10/20")
    hand.raises("Button", 100)
    hand.raises("Small", 180)
    assert hand.choices("Big")[-1] == "Raise to 260-500"


def test_equal_blinds_both_get_to_act():
    hand = Felt(THREE, betting="no-limit", stakes="1/1")
    hand.calls("Button")
    hand.checks("Small")
    assert hand.choices("Big") == ["Check", "Raise to 2-500"]


def test_nobody_acts_when_the_small_blind_is_all_in_by_posting():
    hand = Felt({"Big": 100, "Button": 1})
    assert hand.actor is None
    assert all(player.shown for player in hand.hand.players)
    boards = []
    while hand.hand.phase != "over":
        hand.dealer.run_out()
        boards.append(len(hand.hand.board))
    assert boards == [3, 4, 5]


def test_a_short_big_blind_is_called_in_full_unless_one_player_is_left_with_chips():
    stacks = {"Small": 500, "Big": 7, "Button": 500}
    hand = Felt(stacks, stakes="10/20")
    assert hand.choices("Button") == ["Fold", "Call 10", "Raise to 20"]
    hand.folds("Button")
    assert hand.choices("Small") == ["Fold", "Call 2"]


def test_two_players_button_acts_first_and_then_last():
    hand = Felt(TWO)
    assert hand.choices("Button") == ["Fold", "Call 1", "Raise to 4"]
    hand.calls("Button")
    hand.checks("Big")
    assert hand.choices("Big") == ["Check", "Bet 2"]


def test_a_live_blind_posted_out_of_turn_keeps_its_option():
    hand = Felt({"Small": 50, "Big": 50, "Ann": 50, "Back": 50}, blinds=(1, 2, 0, 2))
    hand.calls("Ann")
    assert hand.choices("Back") == ["Check", "Raise to 4"]


def test_the_engine_allows_a_fold_where_a_check_is_free():
    hand = on_the_flop({"Ann": 50, "Bob": 50})
    hand.folds("Ann")
    assert hand.stacks == [50, 90]


def test_a_raise_cut_down_to_what_the_opponent_has_is_legal():
    hand = on_the_flop({"Ann": 25, "Bob": 500})
    hand.raises("Ann", 20)
    with pytest.raises(Refusal):
        hand.raises("Bob", 24)
    hand.raises("Bob", 25)
    assert hand.choices("Ann") == ["Fold", "Call 5"]


@pytest.mark.parametrize(
    ("game", "hands", "opener"),
    [
        ("stud", ["Kd Ks 2d", "Qd Qs 2c", "Jd Js Ac"], "Bob"),
        ("razz", ["2d 2s Kh", "3d 3s Ac", "4d 4s Ks"], "Cy"),
    ],
)
def test_who_brings_it_in(game, hands, opener):
    hand = Felt({"Ann": 99, "Bob": 99, "Cy": 99}, game, stakes="10/20", deck=stacked(hands))
    assert hand.choices(opener) == ["Bring in 5", "Complete to 10"]
    for move in (CHECK, CALL):
        with pytest.raises(Refusal, match="bring it in"):
            hand.play(opener, move)


def test_the_bring_in_has_no_option_and_the_best_board_opens_the_next_street():
    deck = stacked(["Kd Ks 2d", "Qd Qs 9c", "Jd Js Ac"], "x 3c 9d Kc")
    hand = Felt({"Ann": 99, "Bob": 99, "Cy": 99}, "stud", stakes="10/20", deck=deck)
    hand.play("Ann", BRING_IN)
    hand.calls("Bob", "Cy")
    assert hand.choices("Bob") == ["Check", "Bet 10"]


def test_the_bring_in_passes_on_from_a_player_all_in_for_the_ante():
    deck = stacked(["Kd Ks 2d", "Qd Qs 9c", "Jd Js Ac"])
    hand = Felt({"Ann": 1, "Bob": 99, "Cy": 99}, "stud", stakes="10/20", deck=deck)
    assert hand.choices("Bob") == ["Fold", "Bring in 5", "Complete to 10"]


@pytest.mark.parametrize(
    ("game", "betting", "typed", "small", "big", "ante", "chip"),
    [
        ("holdem", "limit", "2/4", 100, 200, 0, 100),
        ("holdem", "limit", "5/10", 200, 500, 0, 100),
        ("holdem", "limit", "1/2", 50, 100, 0, 50),
        ("holdem", "limit", "0.01/0.02", 1, 1, 0, 1),
        ("holdem", "no-limit", "5/10", 500, 1000, 0, 100),
        ("holdem", "pot-limit", "0.25/0.50", 25, 50, 0, 25),
        ("stud", None, "2/4", 100, 0, 20, 20),
        ("dealers-choice", "no-limit", "10/20", 500, 1000, 0, 100),
    ],
)
def test_what_the_stakes_mean(game, betting, typed, small, big, ante, chip):
    rules = Format(game, betting).rules(stakes_of(typed))
    assert (rules.small_blind or rules.bring_in, rules.big_blind, rules.ante, rules.chip) == (
        small,
        big,
        ante,
        chip,
    )
