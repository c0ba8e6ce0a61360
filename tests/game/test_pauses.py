import pytest

from bot.game.durations import MINUTE
from bot.game.tournament import pauses
from tests.game.night import HOST
from tests.game.scenes import bust, dealt, told


@pytest.mark.parametrize("winner", [HOST, 2])
def test_the_last_call_for_a_rebuy_is_made_again_after_a_pause(winner):
    night = dealt(2, rebuy_levels=1)
    bust(night, 3 - winner)
    night.ask(HOST, pauses.pause)
    night.ask(HOST, pauses.resume)
    night.advance(pauses.RESUMING_SECONDS + MINUTE)
    assert told(night, "last rebuy") == [[3 - winner]] * 2 and night.game.status == "finished"
