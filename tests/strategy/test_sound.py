"""Sound play, in spots that no trained strategy covers."""

import random

import numpy as np
import pytest

from bot.engine.cards import DECK, codes
from bot.engine.games import GAMES
from bot.engine.moves import CALL, CHECK, FOLD, STAND_PAT, Move
from bot.engine.ranking import STRAIGHT, category, high
from bot.engine.record import Record
from bot.strategy.computer import advise
from bot.strategy.scoring import scorers
from bot.strategy.sound import starts
from bot.strategy.sound.guards import must_stay
from bot.strategy.sound.habits import cards_to_throw
from bot.strategy.sound.outlook import Outlook
from bot.strategy.sound.policy import USUAL
from bot.strategy.sound.ranges import read
from bot.strategy.sound.scores import scores
from bot.strategy.sound.turns import Story
from tests.engine.felt import Felt, amount, cards, stacked


def deal(own, seat, seats=2, later="", game="holdem", betting="no-limit", stack=200, **more):
    """Blinds of 1 and 2. Two-handed, B has the button; otherwise the last letter has."""
    held = cards(own)
    spare = [card for card in DECK if card not in held + cards(later.replace("x", ""))]
    hands = [held if name == seat else [spare.pop(0) for _ in held] for name in "ABCDEF"[:seats]]
    deck = stacked([" ".join(codes([card]) for card in hand) for hand in hands], later)
    return Felt(dict.fromkeys("ABCDEF"[:seats], stack), game, betting, "1/2", deck=deck, **more)


def seen(felt):
    return Record.of(felt.hand).seen_by(felt.hand.actor), felt.hand.actor


def advice(felt):
    return advise(*seen(felt), felt.hand.options)


def likely_hands(felt, rival, count):
    record, index = seen(felt)
    story = Story(record)
    story.turn(index, 0)
    return Outlook(record, index).likely_hands(read(story.steps, USUAL), rival, count).tolist()


def how_often(felt, kind):
    return sum(often for move, often in advice(felt).moves if move.kind == kind)


def folded_to(felt, name):
    while felt.actor != name:
        felt.folds(felt.actor)
    return felt


@pytest.mark.parametrize("hand", ["Ac Ad", "Kc Kd", "Qc Qd", "Ah Kh"])
@pytest.mark.parametrize("seat", "DFB")
def test_a_premium_hand_does_not_fold_to_one_raise(hand, seat):
    felt = deal(hand, seat, seats=6)
    felt.raises("C", 7)
    assert how_often(folded_to(felt, seat), "fold") == 0


def test_aces_are_not_folded_when_everybody_is_all_in():
    felt = deal("Ac Ad", "B", seats=6)
    felt.all_in("C")
    felt.calls("D", "E", "F", "A")
    assert must_stay(*seen(felt))
    assert advice(felt).moves == ((CALL, 1),)


@pytest.mark.parametrize(("board", "move"), [("As Ks Qs x Js x Ts", CALL), ("As Ks Qs x Js x 9h", FOLD)])
def test_a_royal_flush_on_the_board_calls_any_bet(board, move):
    felt = deal("7d 2h", "B", seats=3, later=f"x {board}").check_down(until_street=3)
    felt.all_in("A")
    assert must_stay(*seen(felt)) == (move == CALL)
    assert advice(felt).moves == ((move, 1),)


def test_first_in_it_raises_or_folds_and_plays_more_hands_on_the_button():
    rng = random.Random(0)
    hands = [" ".join(codes([card]) for card in rng.sample(DECK, 2)) for _ in range(40)]
    early, button = ([advice(folded_to(deal(hand, seat, 6), seat)).moves[0][0].kind for hand in hands] for seat in "CF")
    assert set(early + button) == {"raise", "fold"}
    assert 3 <= early.count("raise") <= 12 < button.count("raise") <= 26


def test_a_strong_hand_often_checks_to_the_raiser_and_then_raises():
    felt = deal("9c 9d", "A", later="x 9h 5s Kd", betting="pot-limit")
    felt.raises("B", 5)
    felt.calls("A")
    assert advice(felt).moves[0][0] == CHECK
    felt.checks("A")
    felt.raises("B", 6)
    assert how_often(felt, "raise") > 0.5


def test_a_raising_war_is_left_to_the_best_hand():
    felt = deal("Kh Qh", "A", later="x 9h 5h 2h x 7s x Jd", stack=2_000).check_down(until_street=3)
    for _ in range(30):
        felt.play(felt.actor, Move("raise", felt.hand.options.raise_to[0]))
    assert how_often(felt, "raise") == 0


def test_a_middling_pair_calls_down_a_steady_bettor():
    felt = deal("9c 8d", "A", later="x 9h 5s Kd x 2h x 3s", betting="pot-limit")
    felt.raises("B", 5)
    felt.calls("A")
    for bet in (6, 14, 32):
        felt.checks("A")
        felt.raises("B", bet)
        assert how_often(felt, "fold") == 0
        felt.calls("A")


@pytest.mark.parametrize(("hand", "bets"), [("4d 3h", True), ("4c 4d", False), ("Qc Td", True)])
def test_the_worst_hands_and_the_best_bet_the_end(hand, bets):
    felt = deal(hand, "B", later="x 9h Js Kd x Ah x 8s", betting="pot-limit").check_down(until_street=3)
    felt.checks("A")
    assert (how_often(felt, "raise") > 0) == bets


def test_the_fewer_cards_a_raiser_drew_the_less_a_pair_of_aces_is_worth():
    chances = []
    for count in (3, 1):
        felt = deal("Ac Ad 9h 7s 4c", "B", later="x Kd Jh 5s Qd 8h 6s", game="draw")
        felt.calls("B")
        felt.raises("A", 6)
        felt.calls("B")
        felt.play("A", Move("draw", cards=tuple(felt.hand.players[0].down[:count])))
        felt.play("B", STAND_PAT)
        felt.raises("A", 9)
        chances.append(advice(felt).chance)
    assert chances[0] > chances[1] + 0.1


@pytest.mark.parametrize(("hand", "move"), [("Ac 9d", Move("raise", amount(16))), ("7c 2d", FOLD)])
def test_a_short_stack_pushes_or_folds(hand, move):
    assert advice(folded_to(deal(hand, "F", seats=6, stack=16), "F")).moves == ((move, 1),)


@pytest.mark.parametrize(
    ("game", "held", "thrown"),
    [
        ("draw", "Kc Kd 7h 4s 2c", "7h 4s 2c"),
        ("draw", "9c 8d 7h 6s 5c", ""),
        ("single-draw", "Jc Td 9h 4s 2c", ""),
        ("single-draw", "7c 7d 4h 3s 2c", "7c"),
    ],
)
def test_the_draw_against_a_rival_who_drew_three(game, held, thrown):
    felt = deal(held, "B", game=game).check_down(until_street=1)
    felt.play("A", Move("draw", cards=tuple(felt.hand.players[0].down[:3])))
    move, often = advice(felt).moves[0]
    assert move == Move("draw", cards=cards(thrown)) and often > 0.8


@pytest.mark.parametrize("held", ["8c 9d Th Js", "2c 5d 7h Qs", "7c 2d 9h Ks"])
def test_a_dealt_badugi_stands_pat_against_a_two_card_draw(held):
    felt = deal(held, "B", game="badugi", betting="limit").check_down(until_street=1)
    felt.play("A", Move("draw", cards=tuple(felt.hand.players[0].down[:2])))
    assert advice(felt).moves == ((STAND_PAT, 1),)


@pytest.mark.parametrize(
    ("game", "held", "thrown"),
    [
        (GAMES["badugi"], "Ac 2d 3d Kh", "3d Kh"),
        (GAMES["badugi"], "Ac 2d 4h 7s", ""),
        (GAMES["draw"].with_wild([0]), "2c Kd 9h 7s 4c", "9h 7s 4c"),
    ],
)
def test_what_to_throw_follows_from_the_games_scoring(game, held, thrown):
    assert cards_to_throw(game, cards(held)) == list(cards(thrown))


def test_a_wild_card_and_three_to_a_straight_flush_draw_one():
    felt = deal("2s 9h 8h 7h Kd", "B", game="draw", betting="limit", wild="2").check_down(until_street=1)
    felt.play("A", Move("draw", cards=tuple(felt.hand.players[0].down[:2])))
    assert advice(felt).moves[0][0] == Move("draw", cards=cards("Kd"))


@pytest.mark.parametrize(("game", "street", "thrown"), [("pineapple", 1, "7h"), ("crazy-pineapple", 2, "Qd")])
def test_the_card_given_up_is_the_one_least_missed(game, street, thrown):
    felt = deal("Qh Qd 7h", "A", later="x 9h 5h Kh", game=game).check_down(until_street=street)
    assert advice(felt).moves == ((Move("draw", cards=cards(thrown)), 1),)


@pytest.mark.parametrize("game", GAMES.values(), ids=lambda game: game.key)
def test_the_quick_scoring_is_the_games_own(game):
    rng = random.Random(0)
    for _ in range(100):
        dealt = rng.sample(game.deck, game.hand_size + game.board_size)
        hand, board = dealt[: game.hand_size], dealt[game.hand_size :][: rng.choice([0, 3, 4, 5, 5])]
        assert [score(hand, board) for score in scorers(game)] == [game.score(r, hand, board) for r in game.rankings]


@pytest.mark.parametrize(
    "game", [*GAMES.values(), GAMES["draw"].with_wild([0]), GAMES["stud"].with_wild([0, 10])], ids=lambda game: game.key
)
def test_scoring_many_hands_at_once_is_the_games_own(game):
    rng = random.Random(0)
    dealt = np.array([rng.sample(game.deck, game.hand_size + game.board_size) for _ in range(200)])
    hands, boards = dealt[:, : game.hand_size], dealt[:, game.hand_size :]
    expected = [
        [game.score(r, *each) for each in zip(hands.tolist(), boards.tolist(), strict=True)] for r in game.rankings
    ]
    assert [side.tolist() for side in scores(game, hands, boards)] == expected


def test_every_game_has_its_formula_as_it_would_be_fitted_today():
    with np.load(starts.FITTED) as fitted:
        assert set(fitted) == set(GAMES)
        assert fitted["single-draw"] == pytest.approx(starts.fit(GAMES["single-draw"]), abs=1e-3)


@pytest.mark.parametrize(("up", "sizes"), [("4c Kd", [3, 2]), ("Kd 4c", [2, 3])])
def test_only_the_player_who_shows_a_four_in_baseball_is_taken_to_have_its_extra_card(up, sizes):
    deck = stacked([f"{down} {card}" for down, card in zip(("5c 7d", "6h Js"), up.split(), strict=True)])
    felt = Felt(dict.fromkeys("AB", 200), "baseball", "limit", "2/4", deck=deck)
    assert [len(likely_hands(felt, player, 1)[0]) - 1 for player in (0, 1)] == sizes


def test_a_rival_who_stands_pat_for_high_mostly_has_a_straight_or_better():
    felt = deal("Kc Kd Kh 7s 4c", "B", game="draw")
    felt.calls("B")
    felt.raises("A", 6)
    felt.calls("B")
    felt.play("A", STAND_PAT)
    felt.play("B", STAND_PAT)
    felt.raises("A", 9)
    hands = likely_hands(felt, 0, 200)
    assert 100 < sum(category(high(hand)) >= STRAIGHT for hand in hands) < 180


def test_a_raise_in_hi_lo_suggests_low_cards_as_well_as_high():
    felt = deal("9c 9d 9h 9s", "A", game="omaha8", betting="limit")
    felt.raises("B", 2)
    felt.raises("A", 3)
    felt.raises("B", 4)
    hands = likely_hands(felt, 1, 300)
    deuces, tens = (sum(codes([card])[0] == rank for hand in hands for card in hand) for rank in "2T")
    assert deuces > tens


@pytest.mark.parametrize(("own", "theirs", "bets"), [("2c 3d", "Kh Qs", 1), ("Kh Qs", "2c 3d", 0)])
def test_a_poor_hand_bets_at_limit_if_its_face_up_cards_look_good(own, theirs, bets):
    (own_third, own_fourth), (their_third, their_fourth) = own.split(), theirs.split()
    deck = stacked([f"Kc Kd {own_third}", f"5h 6h {their_third}"], f"x {own_fourth} {their_fourth}")
    felt = Felt(dict.fromkeys("AB", 200), "razz", "limit", "2/4", deck=deck).check_down(until_street=1)
    if felt.actor == "B":
        felt.checks("B")
    assert how_often(felt, "raise") == bets
