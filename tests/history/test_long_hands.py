from dataclasses import asdict

import pytest
from pydantic import TypeAdapter

from bot.engine.cards import DECK
from bot.engine.dealer import Dealer
from bot.engine.moves import Move
from bot.engine.refusal import Refusal
from bot.engine.rules import RAISES_END_AFTER, Format, Rules, Setup, Stakes
from bot.history.files import replay_paths
from tests.engine.felt import Felt
from tests.history.test_export import exported


def raise_while_allowed(dealer, most):
    hand = dealer.hand
    while hand.options.raise_to and len(hand.events) < most:
        dealer.play(hand.actor, Move("raise", hand.options.raise_to[0]))


def test_the_longest_hand_that_we_deal_can_be_replayed(tmp_path):
    stacks = {f"p{number}": 10**9 for number in range(10)}
    felt = Felt(stacks, stakes="10000.02/20000.04", cap=0)
    raise_while_allowed(felt.dealer, 2 * RAISES_END_AFTER)
    with pytest.raises(Refusal, match="After 50,000 actions in a hand, nobody may bet or raise"):
        felt.all_in(felt.actor)
    assert felt.check_down(until_street=1).choices("p0") == ["Check"]
    felt.check_down()

    (tmp_path / "long.phh").write_text(exported(felt.hand))
    (verdict,) = replay_paths([tmp_path])
    assert verdict.status == "finished"


def test_a_hand_stored_without_the_rule_is_not_held_to_it():
    stored = asdict(Format("holdem", "no-limit").rules(Stakes(1, 2)))
    del stored["raises_end_after"]
    dealer = Dealer(Setup.usual(TypeAdapter(Rules).validate_python(stored), (10**9,) * 2), DECK, list)
    raise_while_allowed(dealer, RAISES_END_AFTER + 5)
    assert len(dealer.hand.events) == RAISES_END_AFTER + 5
