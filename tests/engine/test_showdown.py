from bot.engine.cards import UNKNOWN
from bot.engine.moves import Move
from bot.engine.record import Record
from tests.engine.felt import Felt, cards, stacked

DRY_BOARD = "x 2c 7d 9h x Js x 4c"


def test_side_pots_are_settled_apart():
    deck = stacked(["Ac Ad", "Kc Kd", "Qc Qd"], DRY_BOARD)
    hand = Felt({"A": 100, "B": 300, "C": 300}, betting="no-limit", deck=deck)
    hand.all_in("C")
    assert hand.check_down().stacks == [300, 400, 0]


def test_an_uncalled_bet_goes_back():
    hand = Felt({"Short": 98, "Deep": 102}, betting="no-limit", deck=stacked(["Ac Ad", "Kc Kd"], DRY_BOARD))
    hand.all_in("Deep")
    assert hand.check_down().stacks == [196, 4]


def test_odd_chips_go_from_the_buttons_left():
    deck = stacked(["2c 3d", "2d 3h", "2h 3s", "2s 3c"], "x Ac Kd Qh x Js x Tc")
    hand = Felt(dict.fromkeys("ABCD", 10), betting="no-limit", stakes="1/2", deck=deck)
    hand.calls("C", "D", "A")
    hand.checks("B")
    hand.raises("A", 2)
    hand.folds("B")
    hand.check_down()
    assert [(award.player, award.amount) for award in hand.hand.awards] == [(0, 500), (2, 500), (3, 400)]


def test_kickers_below_the_best_five_do_not_play():
    deck = stacked(["Tc 3d", "Td 9c"], "x Qc Qd Ah x Ts x 5s")
    assert Felt({"A": 10, "B": 10}, deck=deck).check_down().stacks == [10, 10]


def test_the_higher_flush_card_wins():
    deck = stacked(["Qc 7d", "Ah 5d"], "x Qd Jd 9d x Kc x 6d")
    hand = Felt({"A": 10, "B": 10}, deck=deck).check_down()
    assert hand.stacks == [12, 8]
    assert set(Record.of(hand.hand).holdings[0].winning) == set(cards("Qd Jd 9d 7d 6d"))


def test_omaha_plays_exactly_two_hole_cards():
    deck = stacked(["Ah Kc Qd Js", "3c 3d 8s 8c"], "x 2h 5h 7h x 9h x 2d")
    assert Felt({"A": 10, "B": 10}, "omaha", "limit", deck=deck).check_down().stacks == [8, 12]


def test_the_high_half_gets_the_odd_chip_and_a_side_pot_without_a_low_goes_high():
    deck = stacked(["Ac 2c Th Td", "Kc Kd 9h 9s", "Qc Qd Jh Js"], "x 3d 4h 8s x Ks x Qh")
    hand = Felt({"Low": 5, "Kings": 9, "Queens": 9}, "omaha8", "pot-limit", stakes="1/2", deck=deck)
    hand.raises("Queens", 7)
    hand.calls("Low")
    hand.all_in("Kings")
    hand.check_down()
    awards = [(award.pot, award.player, award.amount, award.half) for award in hand.hand.awards]
    assert awards == [(0, 1, 800, "high"), (0, 0, 700, "low"), (1, 1, 800, "")]


def test_tied_lows_are_quartered():
    deck = stacked(["Ac 2c Kh Kd", "Ad 2d 9h 9s"], "x 3d 4h 8s x Ks x Qh")
    assert Felt({"A": 10, "B": 10}, "omaha8", "limit", deck=deck).check_down().stacks == [11, 9]


def test_a_short_ante_wins_only_as_much_from_each():
    deck = stacked(["Ac Ad", "Kc Kd", "Qc Qd"], DRY_BOARD)
    assert Felt({"A": 1, "B": 20, "C": 20}, ante=3, deck=deck).check_down().stacks == [3, 23, 15]


def test_six_players_draw_five_each():
    hand = Felt(dict.fromkeys("ABCDEF", 50), "draw").check_down(until_street=1)
    players = hand.hand.players
    for name, player in zip("ABCDEF", players, strict=True):
        hand.play(name, Move("draw", cards=tuple(player.down)))
    assert len({card for player in players for card in player.down}) == 30
    assert all(len(player.down) == 5 and not set(player.down) & set(player.thrown) for player in players)


def test_an_all_in_player_still_draws_and_is_not_turned_up_before():
    hand = Felt({"A": 2, "B": 50}, "draw")
    hand.calls("B")
    assert (hand.hand.phase, hand.actor) == ("draw", "A")
    assert not any(player.shown for player in hand.hand.players)


def test_cards_go_out_one_at_a_time_with_a_burn_before_each_street():
    hand = Felt({"A": 9, "B": 9, "C": 9}).check_down().hand
    assert [player.down for player in hand.players] == [[0, 3], [1, 4], [2, 5]]
    assert hand.board == [7, 8, 9, 11, 13]


def test_seven_stud_players_get_the_burnt_cards_back_and_eight_share_one():
    seven = Felt(dict.fromkeys("ABCDEFG", 99), "stud").check_down().hand
    eight = Felt(dict.fromkeys("ABCDEFGH", 99), "stud").check_down().hand
    assert (len({card for player in seven.players for card in player.cards}), seven.board) == (49, [])
    assert len({card for player in eight.players for card in player.cards} | set(eight.board)) == 49
    assert len(eight.board) == 1


def test_thrown_and_folded_cards_stay_hidden_after_a_showdown():
    hand = Felt(dict.fromkeys("ABC", 50), "draw")
    hand.folds("C")
    hand.check_down(until_street=1)
    hand.play("A", Move("draw", cards=(0, 3)))
    record = Record.of(hand.check_down().hand)

    def seen(viewer):
        view = record.seen_by(viewer)
        return {c for event in view.events for c in event.cards} | {c for h in view.holdings for c in h.down}

    shown = {*record.cards(0), *record.cards(1), UNKNOWN}
    assert seen(None) == seen(1) == shown
    assert seen(0) == shown | {0, 3}
    assert seen(2) == shown | set(record.cards(2))
