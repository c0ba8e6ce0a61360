"""Every so many hands with a board, everybody antes two big blinds and sees the flop."""

from bot.engine.button import clockwise, next_positions
from bot.engine.games import OFFERED
from bot.engine.rules import Format, Setup
from bot.game.table.lineup import Lineup, debts, those_who_fit
from bot.game.table.options.option import Option, has_a_board
from bot.game.table.state import Table
from bot.words import _

KEY = "bomb_every"  # It counts the hands with a board since the last bomb pot.


def is_due(table: Table) -> bool:
    """At the next hand that has a board."""
    return 0 < table.format.extras.bomb_every <= table.counts.get(KEY, 0) + 1


def _why_not(format: Format, seats: int) -> str:
    if has_a_board(format):
        return ""
    return _("A bomb pot starts on the flop, and {name} has none.", name=OFFERED[format.game].name)


def _before_the_deal(table: Table, lineup: Lineup) -> Lineup:
    """The button stays, unless every hand is a bomb pot and it would stay for good."""
    every, rules = table.format.extras.bomb_every, lineup.setup.rules
    if not every or not rules.game.board_size:
        return lineup
    if not is_due(table):
        table.counts[KEY] = table.counts.get(KEY, 0) + 1
        return lineup
    assert table.positions
    table.counts[KEY] = 0
    moved, dealt = next_positions(table.playing, table.positions)
    positions = moved if every == 1 else table.positions
    if every > 1 and table.orbit_left is not None:
        table.orbit_left += 1
    room = rules.game.max_seats
    places = table.playing if len(table.playing) <= room else those_who_fit(dealt, moved.big_blind, room)
    seats = [table.seats[place] for place in clockwise(places, positions.button)]
    setup = Setup.bomb_pot(rules, tuple(seat.stack for seat in seats))
    return Lineup([seat.player for seat in seats], setup, positions, *debts(table))


OPTION = Option(KEY, _why_not, _before_the_deal)
