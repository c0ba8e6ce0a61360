import pytest

from bot.engine.moves import RUN_TWICE, Move
from bot.engine.record import Record
from bot.strategy.run_outs import run_out_chances
from tests.engine.felt import Felt, cards, stacked


def all_in(hands, later, **options):
    felt = Felt({"A": 50, "B": 50}, betting="no-limit", deck=stacked(hands, later), **options)
    felt.all_in("B")
    felt.calls("A")
    return felt


def chance_after(felt, streets):
    """The second player's."""
    for _ in range(streets):
        felt.dealer.run_out()
    return run_out_chances(Record.of(felt.hand).seen_by(None))[1]


def test_a_short_deck_has_fewer_cards_to_come():
    felt = all_in(["Ac Ad", "Kc Kd"], "6c 6h 7d 9s 6d Js", game="short-deck")
    assert chance_after(felt, 2) == pytest.approx(2 / 28)


def test_wild_cards_count_in_the_hand_and_to_come():
    # Three jacks lose only to an ace: a deuce or a paired board helps both.
    felt = all_in(["2c Jd", "Ac Ad"], "x 3h 7d 9s x Js", wild="2")
    assert chance_after(felt, 2) == pytest.approx(2 / 44)
    assert chance_after(all_in(["2c Jd", "Ac Ad"], "x 3h 7d 9s x Js"), 2) == pytest.approx(39 / 44)


def test_a_thrown_card_is_not_given_away_by_the_chances():
    felt = all_in(["Ac Ad Kh", "Kc Kd Ks"], "x 2c 7d 9h x Js", game="pineapple")
    felt.play("A", Move("draw", cards=cards("Kh")))
    assert run_out_chances(Record.of(felt.hand)) == {}
    felt.play("B", Move("draw", cards=cards("Ks")))
    assert chance_after(felt, 2) == pytest.approx(2 / 44) == run_out_chances(Record.of(felt.hand))[1]


def test_each_board_has_its_own_chances_and_takes_cards_from_the_next():
    deck = stacked(["Ac Ad", "Kc Kd"], "x 2c 7d 9h x Js x Kh x 3s x 4d")
    felt = Felt({"A": 50, "B": 50}, betting="no-limit", deck=deck).check_down(until_street=1)
    felt.all_in("A")
    felt.calls("B")
    felt.play("A", RUN_TWICE)
    assert chance_after(felt, 1) == pytest.approx(2 / 44)
    assert chance_after(felt, 1) == pytest.approx(40 / 903)  # The last king, with any card but an ace.
    assert chance_after(felt, 1) == pytest.approx(1 / 42)
