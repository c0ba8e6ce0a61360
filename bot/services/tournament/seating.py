"""Keeps a tournament's tables even. Only a table between hands gives up a player."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from bot.services.table.lineup import next_big_blind
from bot.services.table.state import Seat, TableState


class Transfer(NamedTuple):
    player: int
    source: TableState
    target: TableState


def size(table: TableState) -> int:
    return len(table.seated)


def tables_needed(players: int, seats: int) -> int:
    return ceil(players / seats)


def _too_many(tables: list[TableState]) -> bool:
    return len(tables) > tables_needed(sum(map(size, tables)), tables[0].max_seats)


def is_even(tables: list[TableState]) -> bool:
    return not _too_many(tables) and max(map(size, tables)) - min(map(size, tables)) <= 1


def balance(tables: list[TableState]) -> Iterator[Transfer]:
    """Make every move that can be made now."""
    tables = tables.copy()
    while not is_even(tables):
        idle = [table for table in tables if not table.busy]
        if _too_many(tables):
            if not idle:
                return
            broken = min(idle, key=lambda table: (size(table), -table.number))
            tables = [table for table in tables if table is not broken]
            while broken.seated:
                yield _move(broken, min(tables, key=size))
            broken.closed, broken.closing = True, "broken"
        elif longest := [table for table in idle if size(table) == max(map(size, tables))]:
            yield _move(longest[0], min(tables, key=size))
        else:
            return


def _move(source: TableState, target: TableState) -> Transfer:
    seat = source.seat_of(next_big_blind(source))
    assert seat
    arrival = Seat(seat.player, seat.stack, sitting_out=seat.sitting_out, timeouts=seat.timeouts)
    target.add_seat(arrival, next_big_blind=True)
    seat.gone, seat.stack = True, 0
    return Transfer(seat.player, source, target)
