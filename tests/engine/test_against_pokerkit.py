"""Short all-ins, the cap, odd chips, reshuffles and hi-lo side pots differ by design, and have worked cases."""

import random
from dataclasses import replace

import pytest

from bot.engine.cards import DECK
from bot.engine.dealer import Dealer
from bot.engine.rules import Format, HouseRules, Setup, Stakes
from tests.engine.felt import random_move
from tests.engine.oracle import GAMES, pokerkit_state, pokerkit_steps, pokerkit_take


class NoOracle(Exception):
    pass


def no_reshuffle(pile):
    raise NoOracle


def our_hand(variant, rng):
    rules = replace(Format(*variant, HouseRules(cap=0)).rules(Stakes(1000, 2000)), chip=1)
    count = rng.randint(2, min(rules.game.max_seats, 7))
    dealer = Dealer(
        Setup.usual(rules, tuple(rng.choice([6, 10, 30, 90]) * 1000 + rules.ante for _ in range(count))),
        rng.sample(DECK, 52),
        no_reshuffle,
    )
    hand, turns = dealer.hand, []
    while hand.phase != "over":
        if hand.actor is None:
            dealer.run_out()
            continue
        options, move = hand.options, random_move(hand, rng)
        raising = move.kind == "raise" and options.verb != "complete"
        if raising and move.to < hand.round.to_match + hand.round.size:
            move = options.stay_in  # Never a short all-in.
        turns.append((hand.actor, options))
        dealer.play(hand.actor, move)
    if len(hand.game.rankings) == 2 and len(hand.pots) > 1:
        raise NoOracle
    return hand, turns


def compare(hand, turns):
    state, turns = pokerkit_state(hand.setup), iter(turns)
    for name, arguments in pokerkit_steps(hand.events):
        skip_pointless_check(state)
        if name == "stand_pat_or_discard":
            assert (state.stand_patter_or_discarder_index, None) == next(turns)
        elif not name.startswith("deal"):
            actor, options = next(turns)
            least = state.min_completion_betting_or_raising_to_amount
            assert state.actor_index == actor
            assert state.can_fold() == options.may_fold
            assert state.can_post_bring_in() == options.bring_in
            assert (state.effective_bring_in_amount or state.checking_or_calling_amount) == options.to_call
            assert (least and (least, state.max_completion_betting_or_raising_to_amount)) == options.raise_to
        pokerkit_take(state, name, arguments)
    skip_pointless_check(state)
    assert not state.status
    # We round each share of each pot to a hundredth.
    assert [player.stack for player in hand.players] == pytest.approx(state.stacks, abs=len(hand.pots))


def skip_pointless_check(state):
    """PokerKit asks a player who can only check. We do not."""
    if state.can_burn_card("??"):
        state.burn_card("??")
    if state.checking_or_calling_amount == 0 and not state.can_complete_bet_or_raise_to():
        state.check_or_call()


@pytest.mark.parametrize("variant", [each for each in Format("dealers-choice").variants if each.game in GAMES], ids=str)
def test_same_actor_choices_and_payouts(variant):
    rng, compared = random.Random(str(variant)), 0
    while compared < 40:
        try:
            played = our_hand(variant, rng)
        except NoOracle:
            continue
        compare(*played)
        compared += 1
