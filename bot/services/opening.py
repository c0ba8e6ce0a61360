"""Opens a cash or practice table, and edits it."""

import logging
from functools import partial
from typing import Any

from bot.engine.refusal import Refusal
from bot.game.step import Step
from bot.game.table import cash, editing
from bot.game.table.state import Table, TableTerms
from bot.services.common.servers import Member
from bot.services.options.table import TableOptions, edited
from bot.services.running.directory import Directory
from bot.services.running.handles import Session
from bot.services.running.runner import Runner

log = logging.getLogger(__name__)

MOST_TABLES_HOSTED = 25


async def open_table(
    directory: Directory, member: Member, channel: int, options: TableOptions, bringing: int | None = None
) -> Session:
    """`bringing` is what the host sits down with, if that is not the table's buy-in."""
    context = directory.context
    context.servers.require_readable(member.guild)
    context.bans.require_none(member)
    host = await context.people.meet(member)
    views = [session.view for session in directory.tables.values()]
    if sum(view.host.id == host.id and not view.tournament for view in views) >= MOST_TABLES_HOSTED:
        raise Refusal(
            "You are hosting {most_tables_hosted} tables, which is the limit. Close one first.",
            most_tables_hosted=MOST_TABLES_HOSTED,
        )
    table = options.table(context.servers[member.guild], member.guild, channel, host.id)
    rule = partial(cash.open_table, computers=options.computers, buy_in=bringing)
    await Runner(directory, table).run(rule, member, buys=True)
    log.info("table %d: opened for %s %s", table.id, table.format, table.stakes)
    return directory.tables[table.id]


async def edit_table(session: Session, member: Member, changes: dict[str, Any]) -> tuple[TableTerms, list[int]]:
    """`changes` are fields of `TableOptions`. Returns the new terms, and who must accept them."""
    settings = session.door.context.servers[member.guild]

    def edit(table: Table, step: Step) -> tuple[TableTerms, list[int]]:
        terms = edited(table.terms, changes, settings)
        return terms, editing.edit(table, step, terms)

    return await session.ask(member, edit)
