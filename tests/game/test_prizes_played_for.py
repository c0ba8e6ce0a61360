"""A hand keeps what it was played for, for its review."""

import pytest

from bot.engine.chips import CHIP
from tests.game.scenes import CALL, bust, dealt, play_out, players


@pytest.mark.parametrize("busts", [False, True])
def test_what_happens_later_at_another_table_does_not_change_it(busts):
    night = dealt(4, seats=2, shares=(5000, 3000, 2000))
    player = players(night, 1)[0]
    if busts:
        bust(night, players(night, 2)[0], table=2)
    play_out(night, lambda _: CALL, 1)
    origin = next(hand.origin for hand in night.hands if player in hand.players)
    assert origin.prizes_left == (5000 * CHIP, 3000 * CHIP, 2000 * CHIP)
    assert origin.other_stacks == (night.game.terms.stack,) * 2


def test_prizes_are_not_weighed_beside_bounties():
    night = dealt(2, bounty=100 * CHIP)
    play_out(night, lambda _: CALL, 1)
    assert night.hands[0].origin.prizes_left == ()
