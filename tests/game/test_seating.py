"""Moves, rebuys and late entries keep the big blind going round, and leave nobody alone at a table."""

from dataclasses import replace
from itertools import permutations

import pytest

from bot.engine.chips import CHIP
from bot.game.table import seats
from bot.game.tournament import entries, exits, hands, pool
from tests.game.night import ADMIN, CHANNEL
from tests.game.scenes import begun, big_blind, bust, dealt, fold_round, next_big_blinds, players, told


def test_on_the_bubble_tables_wait_for_each_other_and_those_out_in_one_round_tie():
    night = dealt(4, seats=2, shares=(5000, 3000, 2000))
    bust(night, players(night, 1)[0], table=1)
    night.advance(60)
    assert (night.table(1).hand, pool.places(night.game)) == (None, [])
    bust(night, players(night, 2)[0], table=2)
    assert [(each.place, each.prize) for each in pool.places(night.game)] == [(3, 200 * CHIP)] * 2


def test_the_player_due_the_big_blind_is_the_one_who_moves():
    night = dealt(8, seats=4)
    due = night.table(1).on_turn.player
    for player in players(night, 2)[:2]:
        night.ask(ADMIN, exits.remove, player, "place")
    fold_round(night, 2)
    night.advance(60)
    assert hands.hold(night.game, night.table(2)) == "balance"
    fold_round(night, 1)
    assert told(night, "moved") == [[due]]
    assert next_big_blinds(night, 1, table=2) == [due]


def test_a_broken_tables_players_take_the_big_blind_in_the_order_that_they_were_due_it():
    night = dealt(7, seats=6)
    a, b, c, d = players(night, 1)
    bust(night, d, table=1)
    fold_round(night, 2)
    assert next_big_blinds(night, 3, table=2) == [c, a, b]


@pytest.mark.parametrize("place", range(4))
def test_who_rebuys_before_the_next_hand_has_the_same_seat(place):
    night = dealt(4, rebuy_levels=1)
    before = players(night)
    bust(night, before[place])
    night.restart()
    night.ask(before[place], entries.rebuy)
    night.advance(8)
    assert players(night) == before[1:] + before[:1]
    assert [bool(blind) for blind in night.table(1).hand.setup.blinds] == [True, True, False, False]


def test_who_busts_in_the_big_blind_and_rebuys_later_lets_one_player_go_first():
    night = dealt(4, rebuy_levels=1)
    a, b, c, d = players(night)
    bust(night, b)
    assert next_big_blinds(night, 1) == [c]
    night.ask(b, entries.rebuy)
    assert next_big_blinds(night, 4) == [d, b, a, c]


def merged_and_dealing():
    """Table 2 is full, and in a hand."""
    night = dealt(7, seats=6, rebuy_levels=1, late_levels=1)
    loser = big_blind(night, 1)
    bust(night, loser, table=1)
    fold_round(night, 2)
    night.advance(8)
    return night, loser


@pytest.mark.parametrize("rebuys", [True, False], ids=["rebuy", "late entry"])
def test_who_finds_every_seat_taken_waits_for_the_hand_and_never_sits_alone(rebuys):
    night, loser = merged_and_dealing()
    comer, due = loser if rebuys else 8, night.table(2).on_turn.player
    night.ask(comer, entries.rebuy if rebuys else entries.register)
    assert (len(night.tables), told(night, "queued"), told(night, "seated")) == (1, [[comer]], [])
    fold_round(night, 2)
    night.advance(8)
    assert (len(players(night, 2)), len(players(night, 3)), told(night, "seated")) == (4, 3, [[comer]])
    assert comer in players(night, 3) and big_blind(night, 3) == due


def test_who_waits_takes_the_seat_of_the_next_player_out_even_after_a_restart():
    night, loser = merged_and_dealing()
    night.ask(loser, entries.rebuy)
    night.restart()
    bust(night, min(night.table(2).seated, key=lambda seat: seat.stack).player, table=2)
    night.advance(8)
    assert len(night.tables) == 1 and loser in players(night, 2)


def test_the_final_table_is_announced_once_when_nobody_can_split_it_again():
    night, loser = merged_and_dealing()
    night.ask(loser, entries.rebuy)
    fold_round(night, 2)
    night.advance(8)
    bust(night, loser, table=3)
    assert (len(night.tables), told(night, "final table")) == (1, [])
    night.advance(600)
    for _ in range(2):
        fold_round(night, 2)
        night.advance(60 + 8)  # The last call for rebuys comes first.
        assert [news.channel for news in night.news if news.kind == "final table"] == [102, CHANNEL]


@pytest.mark.parametrize("seed", range(4))
def test_who_moves_from_a_big_blind_to_a_table_that_has_yet_to_deal_does_not_pay_it_again(seed):
    night = begun(4, seats=2, seed=seed)
    waiting, gone = (seat.player for seat in night.table(1).seated)
    night.ask(gone, exits.leave, "refund")
    night.advance(8)
    _, small_blind = players(night, 2)
    night.ask(small_blind, exits.leave, "place")
    fold_round(night, 2)
    assert next_big_blinds(night, 1) == [waiting]


@pytest.mark.parametrize(("first", "second"), list(permutations(range(5), 2)))
@pytest.mark.parametrize("hands_before", [0, 5], ids=["first orbit", "later"])
def test_two_who_rebuy_between_the_same_hands_keep_their_order_of_big_blinds(hands_before, first, second):
    night = begun(5, rebuy_levels=1)
    next_big_blinds(night, hands_before)
    night.advance(8)
    seated = players(night)
    pair, due = (seated[first], seated[second]), seated[2:] + seated[:2]
    bust(night, *pair)
    next_big_blinds(night, 1)
    for player in pair:
        night.ask(player, entries.rebuy)
    assert [each for each in next_big_blinds(night, 5) if each in pair] == [each for each in due if each in pair]


def test_who_is_moved_away_and_back_before_a_deal_keeps_their_turn_for_the_big_blind():
    night = begun(5)
    next_big_blinds(night, 1)
    table = night.table(1)
    order = [seat.player for seat in table.seated], table.positions
    for seat in table.seated:
        moving = replace(seat)
        seats.vacate(table, seat)
        seats.seat_mover(table, moving)
    assert ([seat.player for seat in table.seated], table.positions) == order
