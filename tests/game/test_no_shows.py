import pytest

from bot.engine.refusal import Refusal
from bot.game import happenings
from bot.game.tournament import entries, exits, proposals
from tests.game.night import ADMIN, BANKROLL, HOST
from tests.game.scenes import FOLD, act, begun, fold_round, players, registered


def test_a_round_does_not_wait_for_a_table_of_no_shows_who_have_been_refunded():
    night = registered(4, seats=2, shares=(5000, 3000, 2000), level_length=(1, True))
    night.ask(HOST, proposals.start)
    (table,) = (table for table in night.tables if table.seat_of(HOST))
    night.ask(None, happenings.next_hand, table.id)
    for player in players(night, table.id):
        night.ask(player, happenings.nothing)
    assert night.game.hand_for_hand
    fold_round(night, table.id)
    night.advance(8)
    assert len(night.game.entrants) == 2 and night.game.any_hand_under_way


@pytest.mark.parametrize("in_a_hand", [True, False])
def test_a_no_show_who_is_removed_is_refunded_and_nobody_is_out(in_a_hand):
    night = begun(4, absent=[4], clock=60, late_levels=1)

    def end_the_hand():
        while (seat := night.table(1).on_turn) and night.table(1).hand:
            night.advance(60) if seat.player == 4 else act(night, FOLD)

    night.advance(8)
    if not in_a_hand:
        end_the_hand()
    night.ask(ADMIN, exits.remove, 4, "refund")
    assert (4 in night.game.entrants) == in_a_hand
    end_the_hand()
    assert night.bankroll(4) == BANKROLL and not night.game.anybody_has_gone_out
    with pytest.raises(Refusal, match="were removed"):
        night.ask(4, entries.register)
