"""The games and options of a home game, by worked cases."""

import pytest

from bot.engine.cards import UNKNOWN
from bot.engine.games import GAMES
from bot.engine.hand_names import full_names
from bot.engine.moves import RUN_TWICE, STAND_PAT, Move
from bot.engine.record import Record
from bot.engine.refusal import Refusal
from bot.engine.rules import Setup
from tests.engine.felt import Felt, cards, stacked


def named(game, hole, board=""):
    return full_names(GAMES[game].values(cards(hole), cards(board)))


def score(game, hole):
    return GAMES[game].rankings[0].score(cards(hole))


def test_a_king_badugi_beats_three_cards():
    assert score("badugi", "Kc Qd Jh 9s") > score("badugi", "Ac 2d 3h 3s")
    assert [named("badugi", hand) for hand in ("8c 6d 2h As", "Ac 2d 3h 3s")] == [
        "an eight-six badugi",
        "a three-card 3-2-A",
    ]
    assert GAMES["badugi"].values(cards("Ac 2d 3h 9h"), ())[0].cards == cards("Ac 3h 2d")


def test_short_deck_order():
    rising = [
        "Ac Ad Ah Ks Qc",
        "Ac 6d 7h 8s 9c",
        "Tc 6d 7h 8s 9c",
        "Ac Ad Ah Ks Kc",
        "Jc 9c 8c 7c 6c",
        "6c 6d 6h 6s 7c",
    ]
    scores = [score("short-deck", hand) for hand in rising]
    assert scores == sorted(set(scores))
    assert [named("short-deck", rising[place]) for place in (1, 4)] == ["a straight, nine high", "a flush, jack high"]


def test_an_all_in_pineapple_hand_is_turned_up_only_after_the_throw():
    felt = Felt({"A": 50, "B": 50}, "pineapple", deck=stacked(["Ac Ad 7h", "Kc 2d Kd"]))
    felt.all_in("B")
    felt.calls("A")
    assert felt.actor == "A" and not any(player.shown for player in felt.hand.players)
    for wrong in (STAND_PAT, Move("draw", cards=cards("Ac Ad"))):
        with pytest.raises(Refusal, match="exactly 1"):
            felt.play("A", wrong)
    felt.check_down()
    public = Record.of(felt.hand).seen_by(None)
    assert [public.cards(0), public.cards(1)] == [cards("Ac Ad"), cards("Kc Kd")]
    assert [event.cards for event in public.events if event.kind == "throw"] == [(UNKNOWN,)] * 2


def test_crazy_pineapple_throws_after_the_flop_and_names_no_hand_of_three_cards():
    felt = Felt({"A": 50, "B": 50}, "crazy-pineapple").check_down(until_street=2)
    assert felt.hand.throw_due == 1 and len(felt.hand.board) == 3
    assert named("crazy-pineapple", "Ah Kh 2h", "9h 7h 3c") == "ace high"


def test_a_straddler_acts_last_and_the_least_raise_doubles_the_straddle():
    stacks = dict.fromkeys("ABCD", 100)
    felt = Felt(stacks, betting="no-limit", stakes="1/2", begin=lambda *given: Setup.usual(*given).straddled())
    felt.calls("D", "A", "B")
    assert felt.choices("C") == ["Check", "Raise to 8-100"]
    felt.checks("C")
    assert felt.choices("A") == ["Check", "Bet 2-96"]


def test_a_bomb_pot_begins_on_the_flop():
    felt = Felt({"A": 50, "B": 50, "C": 3}, betting="no-limit", stakes="1/2", begin=Setup.bomb_pot)
    assert len(felt.hand.board) == 3 and felt.choices("A") == ["Check", "Bet 2-46"]
    assert [pot.amount for pot in felt.hand.pots] == [900, 200]


def test_a_pot_of_101_run_twice_gives_the_first_board_the_odd_chip():
    deck = stacked(["2c 3d", "Ac Ad", "Kc Kd"], "x 4h 8s 9d x Js x 5c x Kh 8d 7c x Jh x 2s")
    felt = Felt({"C": 90, "A": 50, "B": 50}, betting="no-limit", stakes="1/2", deck=deck)
    felt.all_in("B")
    felt.folds("C")
    felt.calls("A")
    felt.play("A", RUN_TWICE)
    with pytest.raises(Refusal):
        felt.play("A", RUN_TWICE)
    assert felt.check_down().stacks == [89, 51, 50]
    first, second = Record.of(felt.hand).seen_by(None).runs
    assert [first.holdings[2].name, second.holdings[2].name] == ["a pair of kings", "three of a kind, kings"]
    assert [first.won(1), second.won(1)] == [5100, 0] and second.board == cards("Kh 8d 7c Jh 2s")


def test_two_boards_share_the_cards_that_were_out_and_need_a_deck_that_holds_them():
    felt = Felt({"A": 50, "B": 50}, betting="no-limit").check_down(until_street=2)
    felt.all_in("A")
    felt.calls("B")
    felt.play("A", RUN_TWICE)
    first, second = Record.of(felt.check_down().hand).boards
    assert first[:4] == second[:4] and first[4] != second[4]
    crowded = Felt(dict.fromkeys("ABCDEFGHIJ", 4), "omaha")
    crowded.calls(*"CDEFGHIJA")
    assert crowded.hand.all_in and not crowded.dealer.may_run_twice
    with pytest.raises(Refusal, match="too few cards"):
        crowded.play("A", RUN_TWICE)


def test_a_board_cannot_be_run_twice_once_it_has_begun_to_run_out():
    felt = Felt({"A": 50, "B": 50}, betting="no-limit")
    felt.all_in("B")
    felt.calls("A")
    felt.dealer.run_out()
    with pytest.raises(Refusal, match="as the hands are turned up"):
        felt.play("A", RUN_TWICE)


def showdown(felt):
    return [(felt.names[event.player], event.kind) for event in felt.hand.events if event.kind in ("show", "muck")]


def on_the_river(stacks):
    deck = stacked(["Ac Ad", "Kc Kd", "Qc Qd"], "x 4h 8s 9d x Js x 2c")
    felt = Felt(stacks, deck=deck, muck=True).check_down(until_street=3)
    felt.checks("A")
    return felt


def test_the_bettor_shows_first_and_a_beaten_hand_is_mucked_unseen():
    felt = on_the_river({"A": 50, "B": 50, "C": 50})
    felt.raises("B", 4)
    felt.calls("C", "A")
    assert showdown(felt) == [("B", "show"), ("C", "muck"), ("A", "show")]
    public = Record.of(felt.hand).seen_by(None)
    assert public.mucked(2) and public.cards(2) == (UNKNOWN, UNKNOWN) and not public.holdings[2].name


def test_with_no_bet_the_first_to_act_shows_and_with_an_all_in_everybody():
    assert showdown(on_the_river({"A": 50, "B": 50, "C": 50}).check_down()) == [
        ("A", "show"),
        ("B", "muck"),
        ("C", "muck"),
    ]
    felt = on_the_river({"A": 50, "B": 6, "C": 50})
    felt.raises("B", 4)
    felt.calls("C", "A")
    assert [kind for _, kind in showdown(felt)] == ["show"] * 3
