"""Who plays the next hand, in which order, and for which blinds. Nothing here changes a table."""

from typing import NamedTuple

from bot.engine.button import Positions, between, clockwise, next_positions
from bot.engine.rules import Setup
from bot.services.table.state import TableState


class Lineup(NamedTuple):
    players: list[int]
    setup: Setup
    positions: Positions
    owing: set[int]  # The places that still owe a big blind after this hand's are posted.


def next_button(state: TableState) -> int:
    """The player who has the next button or, if it is dead, the last one before it."""
    assert state.positions
    positions, dealt = next_positions(state.playing, state.positions)
    return state.seats[clockwise(dealt, positions.button)[-1]].player


def next_big_blind(state: TableState) -> int:
    seated = [place for place, seat in enumerate(state.seats) if not seat.gone]
    after = state.positions.big_blind if state.positions else -1
    return state.seats[clockwise(seated, after)[0]].player


def line_up(state: TableState) -> Lineup:
    assert state.positions
    rules = state.format.rules(state.stakes, state.variant)
    positions, dealt = next_positions(state.playing, state.positions)
    owing = {place for place, seat in enumerate(state.seats) if seat.owes_blind}
    if rules.game.is_stud:
        order = sorted(_those_who_fit(state.playing, positions.button, rules.game.max_seats))
        blinds, big_blind = [0] * len(order), 0
    else:
        if not state.policy.deals_in_the_absent:
            owing.update(between(list(range(len(state.seats))), state.positions.big_blind, positions.big_blind))
        order = clockwise(_those_who_fit(dealt, positions.big_blind, rules.game.max_seats), positions.button)
        posts = {positions.small_blind: rules.small_blind}
        posts |= dict.fromkeys([*owing, positions.big_blind], rules.big_blind)
        blinds, big_blind = [posts.get(place, 0) for place in order], order.index(positions.big_blind)
        owing.difference_update(order)
    seats = [state.seats[place] for place in order]
    stacks = tuple(seat.stack for seat in seats)
    setup = Setup(rules, stacks, (rules.ante,) * len(seats), tuple(blinds), big_blind)
    return Lineup([seat.player for seat in seats], setup, positions, owing)


def _those_who_fit(places: list[int], after: int, room: int) -> list[int]:
    """When a game holds too few, those just on the left of `after` miss the hand."""
    return clockwise(places, after)[-room:]
