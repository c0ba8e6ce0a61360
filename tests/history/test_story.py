"""The games and options of a home game, in words."""

from bot.engine.moves import RUN_TWICE, STAND_PAT
from bot.engine.record import Record
from bot.engine.rules import Setup
from bot.history.stages import street_name
from bot.history.story import outcome, story, title
from tests.engine.felt import Felt, stacked

TWO = {"A": 50, "B": 50}
THREE = TWO | {"C": 50}


def told(felt, viewer=None):
    return story(Record.of(felt.hand).seen_by(viewer), felt.names)


def test_the_title_says_what_is_wild():
    assert title(Felt(TWO, "draw", wild="39").hand.rules) == "Limit Five Card Draw 2/4, threes and nines wild"


def test_each_change_of_the_follower_is_told():
    deck = stacked(["2c 3c 8d", "2d 3d Qh"], "x 5s Ks x Ah Qs x Jd 7c")
    lines = told(Felt(TWO, "follow-the-queen", deck=deck).check_down())
    assert lines[0].endswith("queens and jacks wild")
    assert lines[4:7] == [
        "Fourth street: A is dealt 5♠★, B is dealt K♠, now queens and fives wild, B checks, A checks",
        "Fifth street: A is dealt A♥, B is dealt Q♠★, now queens wild, B checks, A checks",
        "Sixth street: A is dealt J♦★, B is dealt 7♣, now queens and jacks wild, B checks, A checks",
    ]


def test_an_extra_card_is_named_only_to_its_owner():
    felt = Felt(TWO, "baseball", deck=stacked(["2c 5c 4d", "2d 5d Qh"], "As"))
    assert told(felt, 0)[1] == "A is dealt 2♣ 5♣ 4♦"
    assert told(felt, 0)[-1].endswith("A gets A♠ as an extra card")
    assert told(felt, 1)[-1].endswith("A gets an extra card")


def test_a_thrown_card_is_named_only_to_its_owner():
    felt = Felt(TWO, "pineapple", deck=stacked(["Ac Ad 7h", "Kc 2d Kd"], "x 3s 8s Jh")).check_down()
    assert told(felt, 0)[4:6] == [
        "Before the flop: A throws 7♥, B throws a card",
        "Flop 3♠ 8♠ J♥: A checks, B checks",
    ]


def test_a_bomb_pot_and_a_straddle():
    bomb = Felt(THREE, betting="no-limit", stakes="1/2", begin=Setup.bomb_pot)
    assert told(bomb)[:2] == ["No-limit Texas Hold'em 1/2, bomb pot", "Pre-flop: bomb pot antes of 12"]
    straddled = Felt(THREE, betting="no-limit", stakes="1/2", begin=lambda *given: Setup.usual(*given).straddled())
    assert told(straddled)[1] == "Pre-flop: A posts 1, B posts 2, C straddles for 4"


def test_a_mucked_hand_is_told_only_once_it_is_shown():
    felt = Felt(TWO, deck=stacked(["Ac Ad", "Kc Kd"], "x 4h 8s 9d x Js x 2c"), muck=True).check_down()
    assert told(felt)[-3] == "River 2♣: A checks, B checks, B mucks" and "K♣" not in str(told(felt))
    shown = Record.of(felt.hand).showing(1).seen_by(None)
    assert story(shown, "AB")[-1] == "After the hand, B shows K♣ K♦: a pair of kings"


def run_twice(hands, boards, game="holdem"):
    felt = Felt({"A": 6, "B": 6}, game, "pot-limit", "1/2", deck=stacked(hands, boards))
    felt.all_in("B")
    felt.calls("A")
    felt.play("A", RUN_TWICE)
    return felt.check_down()


def test_two_boards_and_who_won_each():
    assert told(run_twice(["Ac Ad", "Kc Kd"], "x 4h 8s 9d x Js x 5c x Kh 8d 7c x Jh x 2s"))[4:] == [
        "Before the flop: they run it twice",
        "Flop 4♥ 8♠ 9♦",
        "Turn J♠",
        "River 5♣",
        "Second board K♥ 8♦ 7♣ J♥ 2♠",
        "A shows A♣ A♦: a pair of aces / a pair of aces",
        "B shows K♣ K♦: a pair of kings / three of a kind, kings",
        "A wins 6 on the first board with a pair of aces",
        "B wins 6 on the second board with three of a kind, kings",
    ]


def test_a_low_on_the_second_board_alone():
    felt = run_twice(["Ac Ad 2c 3d", "Kc Kd Qc Qd"], "x 4h 9s 9d x Js x Tc x 5h 8d 7c x Jh x 9c", "omaha8")
    record = Record.of(felt.hand)
    assert [value.is_low for value in record.values_won_with(0)] == [False, True]
    sweep = run_twice(["Ac Ad", "Kc Kd"], "x 4h 8s 9d x Js x 5c x Qh 8d 7c x Jh x 2s")
    assert outcome(Record.of(sweep.hand), "AB", brief=True) == [
        "A wins 6 on the first board with a pair of aces",
        "A wins 6 on the second board with a pair of aces",
    ]


def test_a_winner_of_both_boards_is_told_with_the_kicker():
    sweep = run_twice(["Ac Kd", "Ad Qc"], "x Ah 8s 9d x 3s x 5c x Th 8d 7c x 4h x 2s")
    assert outcome(Record.of(sweep.hand), "AB", brief=True) == [
        "A wins 6 on the first board with a pair of aces, king kicker",
        "A wins 6 on the second board with ace high, king kicker",
    ]


def test_a_player_who_wins_high_and_shares_low_is_told_each_amount():
    felt = Felt(TWO, "omaha8", deck=stacked(["Ac 2c Kd Kh", "Ad 2d Qc Jh"], "x 4h 5s 8d x Ks x 9c")).check_down()
    assert told(felt)[-2:] == [
        "A wins 6 with three of a kind, kings (4) and 8-5-4-2-A low (2)",
        "B wins 2 with 8-5-4-2-A low",
    ]


def test_wild_cards_are_starred_and_told_as_what_they_stood_for():
    felt = Felt(TWO, deck=stacked(["2c 9d", "Kc Kd"], "x 2h 8s 5d x Js x Qc"), wild="2").check_down()
    lines = told(felt, 0)
    assert lines[1] == "A is dealt 2♣★ 9♦" and lines[4].startswith("Flop 2♥★ 8♠ 5♦:")
    assert lines[-3:] == [
        "A shows 2♣★ 9♦: a straight, king high, ★ as a king and ★ as a ten",
        "B shows K♣ K♦: three of a kind, kings, ★ as a king",
        "A wins 4 with a straight, king high, ★ as a king and ★ as a ten",
    ]


def test_a_draw_and_the_betting_after_it_are_told_apart():
    felt = Felt(THREE, "triple-draw").check_down(until_street=1)
    for name, stage in zip("ABC", ["First draw", "First draw", "After the first draw"], strict=True):
        felt.play(name, STAND_PAT)
        assert street_name(Record.of(felt.hand), 1) == stage
    assert told(felt.check_down(until_street=2))[-2:] == [
        "First draw: A stands pat, B stands pat, C stands pat",
        "After the first draw: all check",
    ]
