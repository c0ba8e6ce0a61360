"""Brings every table and tournament back after a restart."""

import asyncio
import logging
from functools import partial

from bot.game import happenings
from bot.game.durations import MINUTE
from bot.services import recovery
from bot.services.running.directory import Directory
from bot.services.running.runner import Runner
from bot.storage import documents, games, news
from bot.storage.database import StorageError

log = logging.getLogger(__name__)

LONG_DOWNTIME = 2 * MINUTE


async def reopen(directory: Directory) -> None:
    context, db = directory.context, directory.context.db.reader
    was_long_down = context.scheduler.now() - await documents.last_alive(db) > LONG_DOWNTIME
    tournaments, tables = await recovery.tournaments(context), await recovery.tables(context)
    await context.servers.load()
    await context.bans.load()
    await context.people.load_those_with_a_language()
    directory.last_numbers.update(await games.last_numbers(db))
    runners = []
    for tournament in tournaments:
        tournament.all_tables = tables.pop(tournament.id, [])
        unposted = await news.unposted(db, tournament.id)
        await context.people.load(player for each in unposted.values() for player in (*each.players, each.by) if player)
        runners.append(Runner(directory, tournament, unposted))
    runners += [Runner(directory, table) for unclaimed in tables.values() for table in unclaimed]
    await asyncio.gather(*(_wake(runner, was_long_down) for runner in runners))
    await context.shredder.shred()
    log.info("Carrying on with %d tables and %d tournaments", len(directory.tables), len(directory.tournaments))


async def _wake(runner: Runner, was_long_down: bool) -> None:
    try:
        await runner.run(partial(happenings.wake, was_long_down=was_long_down))
    except StorageError:
        runner.publish({})  # As it was stored. No clock can run out until the database takes writes again.
    except Exception:
        log.exception("%s could not be carried on", runner.game)
        runner.publish({})
