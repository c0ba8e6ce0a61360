import random
from dataclasses import replace

import pytest

from bot.engine.games import GAMES
from bot.engine.moves import CALL, CHECK, FOLD, STAND_PAT, Move
from bot.engine.record import Record
from bot.engine.values import Category
from bot.strategy.advice import Prizes
from bot.strategy.decisions import Decision, decisions
from bot.strategy.review import MOST_TURNS, review
from bot.strategy.review.verdicts import judged
from tests.engine.felt import amount, cards
from tests.strategy.arena import table
from tests.strategy.calibration import decisions_in, played, real_records
from tests.strategy.nolimit.test_play import deal as no_limit_deal
from tests.strategy.scripted import bettor, caller
from tests.strategy.test_sound import deal

BOARD = "x 9h Js Kd x 4h x 2s"


def finding(felt, move, prizes=None):
    return judged(Decision(felt.hand.actor, Record.of(felt.hand), felt.hand.options, move), prizes)


def verdict(felt, move, prizes=None):
    return finding(felt, move, prizes).verdict


def facing_a_last_bet(hand, betting, stack=200):
    felt = deal(hand, "B", later=BOARD, betting=betting, stack=stack).check_down(until_street=3)
    felt.play("A", Move("raise", min(amount(4), felt.hand.options.raise_to[1])))
    return felt


def with_other_unseen_cards(record, turn, rng):
    """The same hand, but for every card that the player had not seen by this turn."""
    known = {card for event in turn.seen.card_events for card in event.cards}
    unseen = [card for card in record.game.deck if card not in known]
    swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))

    def swapped(some):
        return tuple(swap.get(card, card) for card in some)

    return replace(
        record,
        events=tuple(event._replace(cards=swapped(event.cards)) for event in record.events),
        holdings=tuple(replace(each, down=swapped(each.down), up=swapped(each.up)) for each in record.holdings),
        board=swapped(record.board),
    )


@pytest.mark.parametrize("game", ["holdem:no-limit", "holdem:limit", "omaha8", "draw:pot-limit", "badugi", "pineapple"])
def test_a_finding_is_the_same_whatever_the_hidden_and_later_cards(game):
    record = played(table(*game.split(":")), [caller, bettor], "review")
    turns = [each for each in decisions(record) if each.player == 0]
    findings = review(record, 0).findings
    assert len(findings) == len(turns) > 2
    for count in (1, len(turns) - 1):
        other = with_other_unseen_cards(record, turns[count - 1], random.Random(count))
        assert other.cards(1) != record.cards(1)
        assert review(other, 0).findings[:count] == findings[:count]


@pytest.mark.parametrize("betting", ["limit", "pot-limit", "no-limit"])
@pytest.mark.parametrize(
    ("hand", "move", "found"),
    [("Qc Td", FOLD, "good hand folded"), ("5c 3d", CALL, "poor call"), ("Qc Td", CALL, "bet missed")],
)
def test_blunders_on_the_end(betting, hand, move, found):
    assert verdict(facing_a_last_bet(hand, betting), move) == found


@pytest.mark.parametrize("betting", ["pot-limit", "no-limit"])
@pytest.mark.parametrize("move", [CALL, FOLD], ids=["call", "fold"])
def test_a_hand_that_beats_only_a_bluff_may_go_either_way(betting, move):
    assert verdict(facing_a_last_bet("3c 2d", betting), move) in ("sound", "close")


def test_checking_the_best_hand_is_a_mistake_only_when_nobody_can_bet_after_it():
    first, last = (deal("Qc Td", seat, later=BOARD, betting="pot-limit").check_down(until_street=3) for seat in "AB")
    last.checks("A")
    assert verdict(last, CHECK) == "bet missed"
    assert verdict(first, CHECK) in ("sound", "unknown")


def test_a_rival_who_stood_pat_has_yet_to_bet():
    felt = deal("Ac Ad Ah As 2c", "A", game="draw").check_down(until_street=1)
    for name in "AB":
        felt.play(name, STAND_PAT)
    assert verdict(felt, CHECK) in ("sound", "unknown")


def test_before_the_flop():
    assert verdict(deal("Ac Ad", "C", seats=6), FOLD) == "good hand folded"
    assert verdict(deal("7c 2d", "C", seats=6), Move("raise", amount(200))) == "wild bet"
    assert verdict(deal("7c 2d", "C", seats=6), FOLD) == "sound"
    assert verdict(deal("Ac Ad", "C", seats=6), CALL) == "unknown"


def test_a_tournaments_prizes_may_be_a_reason_to_fold():
    felt = deal("Kc Kd", "A")
    felt.all_in("B")
    assert (verdict(felt, FOLD), verdict(felt, FOLD, Prizes(()))) == ("good hand folded", "unknown")
    assert verdict(felt, FOLD, Prizes((100,))) == "good hand folded"


def test_a_bounty_may_be_a_reason_to_call():
    felt = deal("7c 2d", "A")
    felt.all_in("B")
    assert (verdict(felt, CALL), verdict(felt, CALL, Prizes(()))) == ("poor call", "unknown")


def test_on_the_bubble_the_review_gives_the_hints_advice():
    felt, prizes = no_limit_deal("Ac Kd", "B", (3, 30, 100, 30)), Prizes((50, 30, 20))
    felt.all_in("C")
    felt.folds("D")
    felt.folds("A")
    felt.folds("B")
    found = review(Record.of(felt.hand), 1, prizes)
    (turn,) = found.findings
    assert (turn.verdict, turn.hint.usual, turn.hint.for_prizes) == ("sound", FOLD, True)
    assert not found.leaves_out_prizes and review(Record.of(felt.hand), 1, Prizes(())).leaves_out_prizes


@pytest.mark.parametrize(
    ("hand", "thrown", "found"),
    [
        ("9c 8d 7h 6s 5c", "9c 8d", "poor draw"),
        ("Kc Kd 7h 4s 2c", "Kc Kd", "poor draw"),
        ("Kc Kd 7h 4s 2c", "4s 2c", "close"),
    ],
)
def test_draws(hand, thrown, found):
    felt = deal(hand, "A", game="draw").check_down(until_street=1)
    assert verdict(felt, Move("draw", cards=cards(thrown))) == found


def test_standing_pat_with_nothing_may_be_a_bluff():
    assert verdict(deal("Qc 9d 7h 4s 2c", "A", game="draw").check_down(until_street=1), STAND_PAT) == "unknown"


@pytest.mark.parametrize(
    ("game", "hand", "street", "later", "expected"),
    [
        ("holdem", "Ah 5h", 1, "x Kh 9h 7c", {Category.FLUSH: 9, Category.PAIR: 6}),
        ("holdem", "8c 8d", 1, "x 8h Ks 4c", {Category.FULL_HOUSE: 6, Category.QUADS: 1}),
        ("holdem", "Qc Jd", 2, "x 9h 8h 2h x 3h", {Category.PAIR: 4, Category.STRAIGHT: 3}),
        ("holdem", "Ah 5h", 0, "", {}),
        ("holdem", "Ah 5h", 3, "x Kh 9h 7c", {}),
        ("holdem", "Jc Td", 2, "x 9h 8s 6d x 5c", {Category.STRAIGHT: 8, Category.PAIR: 6}),
        ("omaha", "Jc Td 2h 2s", 2, "x 9h 8s 6d x 5c", {Category.STRAIGHT: 8, Category.TRIPS: 2}),
        ("holdem", "Ac Kd", 2, "x 7h 7s 7d x 2c", {Category.FULL_HOUSE: 6}),
        ("draw", "9c 8d 7h 6s Kc", 0, "", {Category.STRAIGHT: 8, Category.PAIR: 12}),
        ("draw", "Kc Kd 7h 4s 2c", 0, "", {}),
        ("single-draw", "7c 4d 3h 2s Kc", 0, "", {"nine low": 16}),
        ("badugi", "Ac 2d 3h Kh", 0, "", {Category.BADUGI: 10}),
    ],
)
def test_outs(game, hand, street, later, expected):
    felt = deal(hand, "A", later=later, game=game, betting=GAMES[game].bettings[0]).check_down(until_street=street)
    if felt.hand.actor != 0:
        felt.calls("B")
    assert dict(finding(felt, CHECK).outs) == expected


@pytest.mark.parametrize(
    ("hand", "thrown", "expected"),
    [
        ("5h 8h Jh 2h Kc", "Jh 8h 5h 2h", {}),
        ("5c 5d 5h 7s 7d", "7d", {Category.QUADS: 1}),
        ("5c 6d 8h 9s Kc", "Kc", {Category.PAIR: 12, Category.STRAIGHT: 4}),
    ],
)
def test_the_outs_at_a_draw_are_for_the_cards_that_were_thrown(hand, thrown, expected):
    found = finding(deal(hand, "A", game="draw").check_down(until_street=1), Move("draw", cards=cards(thrown)))
    assert (dict(found.outs), found.thrown) == (expected, cards(thrown))


def test_a_wild_card_that_only_pairs_the_board_is_no_out():
    felt = deal("3h 4c", "A", later="x 8d Js Kc x Qh", wild="2").check_down(until_street=2)
    assert dict(finding(felt, CHECK).outs) == {Category.PAIR: 6}


def test_no_outs_are_given_where_the_next_card_may_change_what_is_wild():
    def outs_in(game):
        felt = deal("Ac 8c 5d", "A", game=game, betting="limit").check_down(until_street=2)
        return finding(felt, CHECK).outs

    assert outs_in("stud") and not outs_in("follow-the-queen")


def test_a_move_that_was_made_for_the_player_is_not_judged():
    felt = deal("Ac Ad", "B")
    felt.play("B", FOLD._replace(lapse="timeout"))
    assert review(Record.of(felt.hand), 1).findings == ()


def test_only_the_start_of_a_war_is_reviewed():
    felt = deal("Ac Ad", "B", stack=2_000, betting="limit")
    for _ in range(2 * MOST_TURNS + 2):
        felt.play(felt.actor, Move("raise", felt.hand.options.raise_to[0]))
    felt.folds(felt.actor)
    found = review(Record.of(felt.hand), 1)
    assert (len(found.findings), found.is_whole) == (MOST_TURNS, False)


def test_few_of_the_professionals_moves_are_called_mistakes(real_hands):
    turns = [turn for record in list(real_records(real_hands / "wsop-2023"))[::5] for turn in decisions_in(record)]
    mistakes = [judged(turn).is_mistake for turn in turns]
    assert len(mistakes) > 100 and sum(mistakes) < 0.03 * len(mistakes)
