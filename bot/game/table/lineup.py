"""Who plays the next hand, in which order, and for which blinds. Nothing here changes a table."""

from typing import NamedTuple

from bot.engine.button import Positions, between, clockwise, next_positions
from bot.engine.games import Game
from bot.engine.rules import Setup, Variant
from bot.game.table.state import Table


class Lineup(NamedTuple):
    players: list[int]
    setup: Setup
    positions: Positions
    owing: set[int]  # The places that still owe a big blind after this hand's are posted.
    owing_small: set[int]  # And those that missed a small blind.


def next_button(table: Table) -> int:
    """The player who has the next button or, if it is dead, the last one before it."""
    assert table.positions
    positions, dealt = next_positions(table.playing, table.positions)
    return table.seats[clockwise(dealt, positions.button)[-1]].player


def left_out(table: Table, game: Game) -> list[int]:
    """The players who would miss the next hand because this game holds too few."""
    if len(table.playing) <= game.max_seats:
        return []
    assert table.positions
    positions, dealt = next_positions(table.playing, table.positions)
    places, after = (table.playing, positions.button) if game.is_stud else (dealt, positions.big_blind)
    fitting = those_who_fit(places, after, game.max_seats)
    return [table.seats[place].player for place in places if place not in fitting]


def debts(table: Table) -> tuple[set[int], set[int]]:
    """The places that owe a big blind, and those that owe a small one."""
    places = list(enumerate(table.seats))
    return {place for place, seat in places if seat.owes_blind}, {place for place, seat in places if seat.owes_small}


def line_up(table: Table, variant: Variant) -> Lineup:
    """Before the table's options have their say."""
    assert table.positions
    rules = table.format.rules(table.stakes, variant, table.wild)
    positions, dealt = next_positions(table.playing, table.positions)
    owing, owing_small = debts(table)
    dead_blinds: tuple[int, ...] = ()
    if rules.game.is_stud:
        order = sorted(those_who_fit(table.playing, positions.button, rules.game.max_seats))
        blinds, big_blind = [0] * len(order), 0
    else:
        if not table.policy.deals_in_the_absent:
            owing.update(between(list(range(len(table.seats))), table.positions.big_blind, positions.big_blind))
            if table.positions.big_blind not in dealt:
                owing_small.add(table.positions.big_blind)
        order = clockwise(those_who_fit(dealt, positions.big_blind, rules.game.max_seats), positions.button)
        posts = {positions.small_blind: rules.small_blind}
        posts |= dict.fromkeys([*owing, positions.big_blind], rules.big_blind)
        blinds, big_blind = [posts.get(place, 0) for place in order], order.index(positions.big_blind)
        owing.difference_update(order)
        # A live blind settles the debt. Who would be all in for dead chips alone could win nothing, and owes on.
        owing_small -= posts.keys() & order
        forced = rules.ante + rules.small_blind
        paying = {place for place in order if place in owing_small and table.seats[place].stack > forced}
        owing_small -= paying
        if paying:
            dead_blinds = tuple(rules.small_blind if place in paying else 0 for place in order)
    seats = [table.seats[place] for place in order]
    stacks = tuple(seat.stack for seat in seats)
    setup = Setup.with_blinds(rules, stacks, tuple(blinds), big_blind, dead_blinds)
    return Lineup([seat.player for seat in seats], setup, positions, owing, owing_small)


def those_who_fit(places: list[int], after: int, room: int) -> list[int]:
    """When a game holds too few, those just on the left of `after` miss the hand."""
    return clockwise(places, after)[-room:]
