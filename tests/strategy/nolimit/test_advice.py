"""The advice at no-limit hold'em and its figures, on turns of every kind."""

import random
import statistics
from itertools import combinations

import pytest

from bot.engine.cards import DECK
from bot.engine.dealer import Dealer
from bot.engine.moves import CALL, FOLD, FORFEIT
from bot.engine.ranking import high
from bot.engine.record import Record
from bot.engine.rules import Format, Setup, Stakes
from bot.strategy.advice import Prizes
from bot.strategy.nolimit import is_covered, no_limit_advice, no_limit_moves
from bot.strategy.nolimit.hands import ANY_HAND, place_of, without
from bot.strategy.nolimit.showdowns import showdowns
from tests.engine.felt import cards, random_move
from tests.strategy import arena
from tests.strategy.nolimit import chances


def wild_turns(seed, hands):
    """At tables of every size, with uneven stacks, forced bets and prizes, where the moves are random."""
    rng = random.Random(seed)
    for _ in range(hands):
        stacks = tuple(rng.choice([100, 300, 1_500, 6_000, 20_000, 90_000]) for _ in range(rng.choice([2, 2, 3, 6, 9])))
        rules = Format("holdem", "no-limit").rules(Stakes(100, 200, rng.choice([None, 100])))
        prizes = rng.choice([None, None, Prizes((50, 30, 20), (4_000,)), Prizes((100,))])
        setup = rng.choice([Setup.usual] * 7 + [Setup.bomb_pot])(rules, stacks)
        if setup.may_straddle is not None and rng.random() < 0.2:
            setup = setup.straddled()
        dealer = Dealer(setup, rng.sample(DECK, len(DECK)), list)
        while (seat := (hand := dealer.hand).actor) is not None and is_covered(Record.of(hand)):
            yield Record.of(hand).seen_by(seat), seat, hand.options, prizes
            dealer.play(seat, random_move(hand, rng) if rng.random() < 0.6 else hand.options.stay_in)
            leaver = rng.randrange(len(stacks))
            if rng.random() < 0.03 and hand.actor is not None and hand.may_forfeit(leaver):
                dealer.play(leaver, FORFEIT)


def test_the_moves_are_legal_and_a_last_call_goes_by_the_figures():
    last_calls = 0
    for record, seat, options, prizes in wild_turns(1, 40):
        advice = no_limit_advice(record, seat, options, prizes)
        assert advice.moves == no_limit_moves(record, seat, options, prizes)
        assert sum(often for _, often in advice.moves) == pytest.approx(1)
        for move, _ in advice.moves:
            assert move in (options.give_up, options.stay_in) or options.raise_to[0] <= move.to <= options.raise_to[1]
        assert 0 <= advice.chance <= 1
        assert advice.against and set(advice.against) <= set(record.live) - {seat}
        is_last = len(record.board) == 5 or options.to_call == record.holdings[seat].stack
        if options.to_call and is_last:
            last_calls += 1
            usual = advice.moves[0][0]
            assert usual != CALL or advice.chance >= advice.needed
            assert usual != FOLD or advice.chance < advice.needed or len(advice.against) < len(record.live) - 1
    assert last_calls > 20


def test_the_chance_against_any_hand_is_what_the_engine_counts():
    own, board = cards("Ah 5h"), cards("Kh 9h 5s 2h Kc")
    ours = high(own + board)
    theirs = [high(hand + board) for hand in combinations(sorted(set(DECK) - {*own, *board}), 2)]
    counted = statistics.fmean((ours > each) + (ours == each) / 2 for each in theirs)
    rival = without(ANY_HAND, board)
    assert showdowns(board).chance(place_of(own), [rival]) == pytest.approx(counted, abs=1e-4)
    assert showdowns(board).chances(rival)[place_of(own)] == pytest.approx(counted, abs=1e-4)


def test_against_its_own_kind_the_chance_is_the_share_that_is_won():
    found = [each for each in chances.counted_in_own_play(arena.table("holdem", "no-limit"), 25, "test") if each.street]
    for half in ([each for each in found if each.said < 0.5], [each for each in found if each.said >= 0.5]):
        assert statistics.fmean(each.said - each.share for each in half) == pytest.approx(0, abs=0.04)
