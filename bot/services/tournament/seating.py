"""Keeps a tournament's tables even. Only a table between hands gives up a player.

Among computers, the people sit together and stay where they are, so that few tables need to be shown.
"""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from math import ceil
from typing import NamedTuple

from bot.services.common.people import is_computer
from bot.services.table.lineup import next_to_move
from bot.services.table.table import Table


class Reseating(NamedTuple):
    player: int
    source: Table
    target: Table


def size(table: Table) -> int:
    return len(table.state.seated)


def tables_needed(players: int, seats: int) -> int:
    return ceil(players / seats)


def draw_seats(entrants: list[int], seats: int, rng: random.Random) -> list[list[int]]:
    """The players of each table, clockwise. No table is larger than the first."""
    players, count = rng.sample(entrants, len(entrants)), tables_needed(len(entrants), seats)
    tables = [players[number::count] for number in range(count)]
    if not any(map(is_computer, players)):
        return tables
    people_first = iter(sorted(players, key=is_computer))
    return [rng.sample(list(islice(people_first, len(table))), len(table)) for table in tables]


def appeal(table: Table) -> int:
    """To a person: a table of people is best, and then one of computers that has a channel to be shown in."""
    if not table.state.has_only_computers:
        return 2
    return 0 if table.state.channel is None else 1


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
    yield from _even_out(tables.copy())
    yield from _find_company([table for table in tables if not table.state.closed])


def _find_company(tables: list[Table]) -> Iterator[Reseating]:
    """At tables for two, an odd player waits for somebody to go out. That should be a computer."""
    lonely = [table for table in tables if size(table) == 1 and not table.state.has_only_computers]
    spare = [table for table in tables if size(table) > 1 and table.state.has_only_computers and not table.state.busy]
    for source, target in zip(spare, lonely, strict=False):
        yield _move(source, target)


def _even_out(tables: list[Table]) -> Iterator[Reseating]:
    while not is_even(tables):
        idle = [table for table in tables if not table.state.busy]
        if _too_many(tables):
            spare = [table for table in idle if appeal(table) == min(map(appeal, tables))]
            if not spare:
                return
            broken = min(spare, key=lambda table: (size(table), -table.state.number))
            tables.remove(broken)
            while size(broken):
                yield _move(broken, min(tables, key=size))
            broken.close("broken")
        elif longest := [table for table in idle if size(table) == max(map(size, tables))]:
            yield _move(longest[0], min(tables, key=size))
        else:
            return


def _move(source: Table, target: Table) -> Reseating:
    seat = source.state.seat_of(next_to_move(source.state))
    assert seat
    target.roster.seat_entrant(replace(seat))
    source.roster.vacate(seat)
    return Reseating(seat.player, source, target)
