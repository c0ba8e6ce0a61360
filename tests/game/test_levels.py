from bot.game.durations import MINUTE
from tests.game.scenes import dealt, fold_round


def test_a_level_that_ends_between_two_hands_is_over_for_the_second():
    night = dealt(3)
    night.advance(10 * MINUTE - 10)
    fold_round(night)
    assert night.game.level == 1
    night.advance(8)
    assert night.table(1).hand.setup.rules.stakes.high == night.game.terms.stakes_at(2).high
