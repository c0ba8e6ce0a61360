from hypothesis import given
from hypothesis import strategies as st

from bot.engine.button import Positions, clockwise, next_positions, positions_before


def test_everything_moves_one_player():
    assert next_positions([0, 1, 2, 3], Positions(0, 1, 2)) == ((1, 2, 3), [0, 1, 2, 3])


def test_when_the_button_of_three_goes_broke_the_big_blind_takes_it():
    assert next_positions([1, 2], Positions(0, 1, 2))[0] == (2, 2, 1)


def test_the_small_blind_and_then_the_button_are_dead_when_the_big_blind_leaves():
    positions, _ = next_positions([0, 1, 3], Positions(0, 1, 2))
    assert positions == (1, 2, 3)
    assert next_positions([0, 1, 3], positions)[0] == (2, 3, 0)


def test_who_returns_between_button_and_small_blind_waits_a_hand():
    assert next_positions([0, 1, 2, 3], Positions(0, 1, 3)) == ((1, 3, 0), [0, 1, 3])


def test_a_third_player_between_the_two_takes_the_button():
    assert next_positions([0, 1, 2], Positions(0, 0, 2)) == ((1, 2, 0), [0, 1, 2])


@given(st.lists(st.sets(st.integers(0, 6), min_size=2).map(sorted), min_size=2, max_size=12))
def test_the_big_blind_neither_skips_nor_repeats_whoever_comes_and_goes(evenings):
    last = positions_before(evenings[0], evenings[0][0])
    assert next_positions(evenings[0], last)[0].button == evenings[0][0]
    for playing in evenings[1:]:
        now, dealt = next_positions(playing, last)
        assert now.big_blind == clockwise(playing, last.big_blind)[0] != last.big_blind
        order = clockwise(dealt, now.button)
        if len(playing) == 2:
            assert order == [now.big_blind, now.button]
        else:
            blinds = [seat for seat in (now.small_blind, now.big_blind) if seat in dealt]
            assert len(dealt) >= 3
            assert order[: len(blinds)] == blinds
        last = now
