"""Who plays the next hand, in which order, and for which blinds. Nothing here changes a table."""

from typing import NamedTuple

from bot.engine.button import Positions, between, clockwise, next_positions
from bot.engine.games import Game
from bot.engine.rules import Setup
from bot.services.table.state import TableState


class Lineup(NamedTuple):
    players: list[int]
    setup: Setup
    positions: Positions
    owing: set[int]  # The places that still owe a big blind after this hand's are posted.
    owing_small: set[int]  # And those that missed a small blind.


def next_button(state: TableState) -> int:
    """The player who has the next button or, if it is dead, the last one before it."""
    assert state.positions
    positions, dealt = next_positions(state.playing, state.positions)
    return state.seats[clockwise(dealt, positions.button)[-1]].player


def next_to_move(state: TableState) -> int:
    """Who leaves for another table: the player due the big blind or, if there are computers, the first of them."""
    seated = [place for place, seat in enumerate(state.seats) if not seat.gone]
    seated = [place for place in seated if state.seats[place].is_computer] or seated
    after = state.positions.big_blind if state.positions else -1
    return state.seats[clockwise(seated, after)[0]].player


def left_out(state: TableState, game: Game) -> list[int]:
    """The players who would miss the next hand because this game holds too few."""
    if len(state.playing) <= game.max_seats:
        return []
    assert state.positions
    positions, dealt = next_positions(state.playing, state.positions)
    places, after = (state.playing, positions.button) if game.is_stud else (dealt, positions.big_blind)
    fitting = _those_who_fit(places, after, game.max_seats)
    return [state.seats[place].player for place in places if place not in fitting]


def line_up(state: TableState) -> Lineup:
    assert state.positions
    rules = state.format.rules(state.stakes, state.variant, state.wild)
    positions, dealt = next_positions(state.playing, state.positions)
    owing = {place for place, seat in enumerate(state.seats) if seat.owes_blind}
    owing_small = {place for place, seat in enumerate(state.seats) if seat.owes_small}
    dead_blinds: tuple[int, ...] = ()
    if rules.game.is_stud:
        order = sorted(_those_who_fit(state.playing, positions.button, rules.game.max_seats))
        blinds, big_blind = [0] * len(order), 0
    else:
        if not state.policy.deals_in_the_absent:
            owing.update(between(list(range(len(state.seats))), state.positions.big_blind, positions.big_blind))
            if state.positions.big_blind not in dealt:
                owing_small.add(state.positions.big_blind)
        order = clockwise(_those_who_fit(dealt, positions.big_blind, rules.game.max_seats), positions.button)
        posts = {positions.small_blind: rules.small_blind}
        posts |= dict.fromkeys([*owing, positions.big_blind], rules.big_blind)
        blinds, big_blind = [posts.get(place, 0) for place in order], order.index(positions.big_blind)
        owing.difference_update(order)
        # A live blind settles the debt. Who would be all in for dead chips alone could win nothing, and owes on.
        owing_small -= posts.keys() & order
        forced = rules.ante + rules.small_blind
        paying = {place for place in order if place in owing_small and state.seats[place].stack > forced}
        owing_small -= paying
        if paying:
            dead_blinds = tuple(rules.small_blind if place in paying else 0 for place in order)
    seats = [state.seats[place] for place in order]
    stacks = tuple(seat.stack for seat in seats)
    setup = Setup(rules, stacks, (rules.ante,) * len(seats), tuple(blinds), big_blind, dead_blinds=dead_blinds)
    return Lineup([seat.player for seat in seats], setup, positions, owing, owing_small)


def _those_who_fit(places: list[int], after: int, room: int) -> list[int]:
    """When a game holds too few, those just on the left of `after` miss the hand."""
    return clockwise(places, after)[-room:]
