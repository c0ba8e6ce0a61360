"""A hand that cannot be played on is settled as it stands."""

import random
from dataclasses import replace
from datetime import date

import pytest

from bot.engine.cards import DECK
from bot.engine.dealer import Dealer
from bot.engine.moves import RUN_TWICE, Move
from bot.engine.record import Record
from bot.engine.refusal import Refusal
from bot.history import pokerstars
from bot.history.export import export
from bot.history.story import story
from tests.engine.felt import Felt, cards, on_the_flop, random_move, shuffler, stacked
from tests.history.test_export import VARIANTS, awkward_setup, exported, facts, replayed
from tests.history.test_pokerstars import nets_in, written

BOARD = "x 2c 7d 9h x Js x 4c"


def eight_hundred_in_the_pot(**more):
    """C is best and B second. D has folded."""
    deck = stacked(["Qc Qd", "Kc Kd", "Ac Ad", "3h 8s"], BOARD)
    felt = on_the_flop(dict.fromkeys("ABCD", 1000), "100/200", betting="no-limit", deck=deck, **more)
    felt.checks("A", "B", "C")
    felt.folds("D")
    return felt


def told(felt):
    return story(Record.of(felt.hand).public, felt.names)


@pytest.mark.parametrize("muck", [False, True])
def test_case_26_who_has_yet_to_act_is_all_in_for_what_they_put_in(muck):
    felt = eight_hundred_in_the_pot(muck=muck)
    felt.raises("A", 300)
    felt.calls("B")
    felt.dealer.settle_as_it_stands({})
    assert felt.stacks == [700, 700 + 600, 1000 + 800, 1000]
    assert all(player.shown for player in felt.hand.live)
    assert "A bets 300, B calls 300, the hand is settled as it stands" in told(felt)[-7]
    assert "\nHand was settled as it stood\n" in written(Record.of(felt.hand))


def test_case_27_a_bet_that_nobody_has_answered_goes_back():
    felt = eight_hundred_in_the_pot()
    felt.raises("A", 300)
    felt.dealer.settle_as_it_stands({})
    assert felt.stacks == [1000, 1000, 1000 + 800, 1000]
    assert any(line.endswith("the hand is settled as it stands, A takes back 300") for line in told(felt))


def test_some_checks_are_not_told_as_everybodys():
    felt = on_the_flop(dict.fromkeys("ABCD", 100))
    felt.checks("A", "B", "C")
    felt.dealer.settle_as_it_stands({})
    assert any(line.endswith("A checks, B checks, C checks, the hand is settled as it stands") for line in told(felt))


def test_a_lone_blind_goes_back_and_leaves_no_pot():
    felt = Felt(dict.fromkeys("ABC", 50), blinds=(0, 2, 0))
    felt.dealer.settle_as_it_stands({})
    assert felt.stacks == [50, 50, 50] and told(felt)[-1] == "No bet was matched, so there is no pot"


def test_a_chosen_throw_is_made_and_anybody_else_throws_the_lowest():
    felt = Felt(dict.fromkeys("ABC", 50), "pineapple", deck=stacked(["Ac Kd 3h", "Qc Qd 5h", "Tc 8d 6h"], BOARD))
    felt.dealer.settle_as_it_stands({0: cards("Ac")[0], 2: cards("As")[0]})  # C holds no such card.
    assert tuple(card for player in felt.hand.players for card in player.thrown) == cards("Ac 5h 6h")


def test_who_has_drawn_keeps_the_new_cards_and_nobody_else_draws():
    deck = stacked(["Ac Ad 3h 5s 8c", "Kc Kd Kh 6s 9c"], "x Ah")
    felt = Felt({"A": 50, "B": 50}, "draw", deck=deck).check_down(until_street=1)
    felt.play("A", Move("draw", cards=cards("3h")))
    felt.dealer.settle_as_it_stands({1: cards("6s")[0]})
    assert felt.stacks == [52, 48] and not felt.hand.players[1].thrown


def test_an_all_in_is_only_run_out_on_both_its_boards_and_a_finished_hand_is_left_alone():
    settled, played = (Felt({"A": 50, "B": 50}, betting="no-limit") for _ in range(2))
    for felt in (settled, played):
        felt.all_in("B")
        felt.calls("A")
        felt.play("A", RUN_TWICE)
    for _ in range(2):
        settled.dealer.settle_as_it_stands({})
        assert Record.of(settled.hand) == Record.of(played.check_down().hand)


def test_a_history_cannot_halt_a_hand_while_cards_are_due():
    felt = Felt({"A": 50, "B": 50})
    felt.dealer.settle_as_it_stands({})
    with pytest.raises(Refusal, match=r"action 2.*only while it waits for a player"):
        replayed(exported(felt.hand).replace("_halt = 3", "_halt = 2"))


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_any_hand_is_settled_from_any_point_and_replays(variant):
    rng, halted = random.Random(str(variant)), 0
    for _ in range(25):
        setup = awkward_setup(variant, rng)
        if rng.random() < 0.6:
            setup = replace(setup, stacks=tuple(stack + 9000 for stack in setup.stacks))
        dealer = Dealer(setup, rng.sample(DECK, 52), shuffler(rng))
        hand = dealer.hand
        for _ in range(rng.randrange(rng.choice([1, 2, 8]) * len(hand.players))):
            if hand.actor is not None:
                dealer.play(hand.actor, random_move(hand, rng))
        before, live = Record.of(hand), hand.live.copy()
        paid = [player.paid for player in hand.players]
        dead = before.pot - sum(paid)
        throws = {player.index: rng.choice(player.down) for player in live if not player.thrown}

        dealer.settle_as_it_stands(throws)

        record, game = Record.of(hand), hand.game
        halted += record.halted
        assert record.over and hand.live == live and sum(map(record.net, range(len(paid)))) == 0
        since = {event.kind for event in record.events[len(before.events) :]}
        assert since <= {"halt", "uncalled", "throw", "show", "board", "up", "down"}
        assert not (game.has_draws and "down" in since)
        for index, holding in enumerate(before.holdings):
            assert record.holdings[index].stack >= holding.stack
            assert record.won(index) <= dead + sum(min(paid[index], other) for other in paid)
        for player in live if len(live) > 1 else ():
            assert player.shown
            assert len(player.cards + hand.board) >= game.hand_size - game.throws + game.board_size
            assert not game.throws or player.index not in throws or player.thrown == [throws[player.index]]

        names = [str(index) for index in range(len(paid))]
        again = Record.of(replayed(export(record.public, names, 1, date(2026, 1, 1))))
        assert again.over and facts(again) == facts(record)
        assert record.halted == any("settled as it stands" in line for line in story(record.public, names))
        if not pokerstars.obstacle(record):
            nets = nets_in(written(record))
            assert [nets[name] for name in names] == [record.net(index) for index in range(len(paid))]
    assert halted > 10
