"""Scripts that once beat the computer without looking at their cards. `benchmarks.blind_scripts` searches for more."""

import pytest

from bot.strategy.computer import decide
from tests.strategy.arena import table
from tests.strategy.blind import Script, Trial, best_script


def steady(setup, first, when_raised):
    """It stands pat and bets on every later street."""
    later = len(setup.rules.game.streets) - 1
    ways = (first, *["raise"] * later), ("stay", *[when_raised] * later)
    return Script(*ways, (1,) * (later + 1), (0,) * (later + 1), most_rivals=9, fears_pat=False)


@pytest.mark.parametrize(
    ("game", "first", "when_raised", "hands"),
    [
        ("draw:pot-limit", "raise", "give up", 300),
        ("draw:limit", "stay", "give up", 120),
        ("single-draw", "raise", "give up", 80),
        ("badugi", "raise", "raise", 40),
        ("triple-draw", "raise", "raise", 30),
    ],
)
def test_standing_pat_and_betting_loses(game, first, when_raised, hands):
    setup = table(*game.split(":"))
    result = Trial(decide, setup, "test").result(steady(setup, first, when_raised), hands)
    assert result.won < -2 * result.error


def test_the_search_finds_the_hole_in_a_player_who_always_believes_a_pat_hand():
    def gullible(record, index, options, rng):
        if options is None:
            return decide(record, index, options, rng)
        return options.give_up if record.draws(1 - index) == [0] else options.stay_in

    setup = table("draw", "limit")
    script = best_script(gullible, setup, hands=4, seed="test")
    assert Trial(gullible, setup, "fresh").result(script, 50).won > 100
