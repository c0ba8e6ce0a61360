from bot.game.table import cash, hosting, requests
from bot.services.options.table import TableOptions
from tests.game.night import HOST, Night


def test_the_last_person_may_leave_while_computers_play_a_hand():
    night = Night()
    night.open_table(TableOptions(computers=3))
    night.ask(HOST, requests.sit_out)
    night.ask(HOST, hosting.start_dealing)
    night.ask(HOST, cash.leave)
    assert (night.game.closed, len(night.hands)) == (True, 1)
