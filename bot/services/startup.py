"""Brings every table and tournament back after a restart."""

import asyncio
import logging

from bot.services import recovery
from bot.services.cash.room import CashRoom, PracticeRoom
from bot.services.common.scheduler import MINUTE
from bot.services.directory import Directory
from bot.services.table.room import Room
from bot.services.table.state import SLOW_CLOCK
from bot.services.table.table import Table
from bot.services.tournament.director import Director
from bot.storage import documents
from bot.storage.database import StorageError

log = logging.getLogger(__name__)

LONG_DOWNTIME = 2 * MINUTE


async def reopen(directory: Directory) -> None:
    context = directory.context
    long_down = context.scheduler.now() - await documents.last_alive(context.db.reader) > LONG_DOWNTIME
    tournaments = await recovery.tournaments(context)
    tables = await recovery.tables(context)
    await context.servers.load()
    rooms: list[Room] = [Director(context, directory, state, tables.pop(state.id, [])) for state in tournaments]
    for tournament, unclaimed in tables.items():
        for table in unclaimed:
            if tournament:
                table.close("over")  # It has outlived its tournament.
            make = CashRoom if table.state.policy.uses_bankrolls else PracticeRoom
            rooms.append(make(context, directory, [table]))
    await asyncio.gather(*(_wake(room, long_down) for room in rooms))
    await context.shredder.shred()
    log.info("Carrying on with %d tables and %d tournaments", len(directory.tables), len(directory.tournaments))


async def _wake(room: Room, long_down: bool) -> None:
    try:
        async with room.change():
            if long_down and any(map(_has_a_short_clock_running, room.tables)):
                room.set_paused("downtime")
    except StorageError:
        room.publish()  # As it was stored. No clock can run out until the database takes writes again.
    except Exception:
        log.exception("%s could not be carried on", ", ".join(map(str, room.tables)) or "A tournament")
        room.publish()


def _has_a_short_clock_running(table: Table) -> bool:
    state = table.state
    return state.running and 0 < state.clock < SLOW_CLOCK and not state.paused and not state.closed
