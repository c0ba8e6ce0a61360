"""Who plays the next hand, in which order, and for which blinds. Nothing here changes a table."""

from dataclasses import replace
from typing import NamedTuple

from bot.engine.button import Positions, between, clockwise, next_positions
from bot.engine.games import Game
from bot.engine.rules import Rules, Setup
from bot.services.table.state import Seat, TableState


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
    if state.bomb_is_due and rules.game.board_size:
        return _bomb_pot(state, rules, owing, owing_small)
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
    if (index := _straddler(setup)) is not None and seats[index].straddles:
        setup = setup.straddled()
    return Lineup([seat.player for seat in seats], setup, positions, owing, owing_small)


def may_straddle(state: TableState) -> list[Seat]:
    """In the next hand, as the table stands. Until the button has been drawn for, it could be anybody."""
    if not state.format.extras.straddle or state.closing or state.bomb_is_due or len(state.playing) < 3:
        return []
    if state.positions is None:
        return [state.seats[place] for place in state.playing]
    for variant in state.format.variants:
        if variant.betting != "limit":
            players, setup, *_ = line_up(replace(state, variant=variant))
            index = _straddler(setup) if setup.straddler is None else setup.straddler
            if index is not None:
                return [seat for seat in state.seated if seat.player == players[index]]
    return []


def _straddler(setup: Setup) -> int | None:
    """Not somebody who is posting a missed blind, which the straddle would swallow."""
    index = setup.may_straddle
    return None if index is None or setup.blinds[index] else index


def _bomb_pot(state: TableState, rules: Rules, owing: set[int], owing_small: set[int]) -> Lineup:
    """The button stays, unless every hand is a bomb pot and it would stay for good."""
    assert state.positions
    moved, dealt = next_positions(state.playing, state.positions)
    positions = moved if state.format.extras.bomb_every == 1 else state.positions
    room = rules.game.max_seats
    places = state.playing if len(state.playing) <= room else _those_who_fit(dealt, moved.big_blind, room)
    seats = [state.seats[place] for place in clockwise(places, positions.button)]
    setup = Setup.bomb_pot(rules, tuple(seat.stack for seat in seats))
    return Lineup([seat.player for seat in seats], setup, positions, owing, owing_small)


def _those_who_fit(places: list[int], after: int, room: int) -> list[int]:
    """When a game holds too few, those just on the left of `after` miss the hand."""
    return clockwise(places, after)[-room:]
