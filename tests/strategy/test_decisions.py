import random

import pytest

from bot.engine.dealer import Dealer
from bot.engine.moves import FORFEIT
from bot.engine.record import Record
from bot.engine.rules import Format, Setup, Stakes
from bot.strategy.decisions import decisions
from tests.engine.felt import random_move, shuffler


@pytest.mark.parametrize("variant", Format("dealers-choice").variants, ids=str)
def test_a_players_own_copy_of_a_finished_hand_gives_back_just_what_they_saw_at_each_turn(variant):
    rng, rules = random.Random(1), Format(*variant).rules(Stakes(200, 400))
    for _ in range(4):
        stacks = tuple(rng.choice([900, 20_000]) for _ in range(rng.randint(2, rules.game.max_seats)))
        dealer = Dealer(Setup.usual(rules, stacks), shuffler(rng)(list(rules.game.deck)), shuffler(rng))
        turns = []
        while (hand := dealer.hand).phase != "over":
            if hand.actor is None:
                dealer.run_out()
            elif rng.random() < 0.03 and hand.may_forfeit(leaver := hand.live[-1].index) and leaver != hand.actor:
                dealer.play(leaver, FORFEIT)
            else:
                move = random_move(hand, rng)
                if hand.actor == 0:
                    turns.append((Record.of(hand).seen_by(0), hand.options, move))
                dealer.play(hand.actor, move)
        found = [each for each in decisions(Record.of(hand).seen_by(0)) if each.player == 0]
        assert [(each.seen, each.options, each.move) for each in found] == turns
