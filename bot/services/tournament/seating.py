"""Keeps a tournament's tables even. Only a table between hands gives up a player."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from bot.services.table.lineup import next_big_blind
from bot.services.table.table import Table


class Reseating(NamedTuple):
    player: int
    source: Table
    target: Table


def size(table: Table) -> int:
    return len(table.state.seated)


def tables_needed(players: int, seats: int) -> int:
    return ceil(players / seats)


def can_add_a_table(tables: list[Table], waiting: int) -> bool:
    """Whether a new table would have somebody to play against at once. Every table is full."""
    enough_for_all = sum(map(size, tables)) + waiting >= 2 * (len(tables) + 1)
    return enough_for_all and not all(table.state.busy for table in tables)


def _too_many(tables: list[Table]) -> bool:
    return len(tables) > tables_needed(sum(map(size, tables)), tables[0].state.max_seats)


def is_even(tables: list[Table]) -> bool:
    sizes = [size(table) for table in tables]
    return max(sizes) - min(sizes) <= 1 and not _too_many(tables)


def balance(tables: list[Table]) -> Iterator[Reseating]:
    """Make every move that can be made now."""
    tables = tables.copy()
    while not is_even(tables):
        idle = [table for table in tables if not table.state.busy]
        if _too_many(tables):
            if not idle:
                return
            broken = min(idle, key=lambda table: (size(table), -table.state.number))
            tables.remove(broken)
            while size(broken):
                yield _move(broken, min(tables, key=size))
            broken.close("broken")
        elif longest := [table for table in idle if size(table) == max(map(size, tables))]:
            yield _move(longest[0], min(tables, key=size))
        else:
            return


def _move(source: Table, target: Table) -> Reseating:
    seat = source.state.seat_of(next_big_blind(source.state))
    assert seat
    target.roster.seat_entrant(replace(seat))
    source.roster.vacate(seat)
    return Reseating(seat.player, source, target)
