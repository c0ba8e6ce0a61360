"""Opens a table or a tournament."""

import logging
from functools import partial

from bot.engine.refusal import Refusal
from bot.game.table import cash
from bot.game.tournament import lobby
from bot.services.common.servers import Member
from bot.services.options.table import TableOptions
from bot.services.options.tournament import TournamentOptions
from bot.services.running.directory import Directory
from bot.services.running.handles import Director, Session
from bot.services.running.runner import Runner

log = logging.getLogger(__name__)

MOST_TABLES_HOSTED = 25
MOST_TOURNAMENTS_HOSTED = 5


async def open_table(
    directory: Directory, member: Member, channel: int, options: TableOptions, bringing: int | None = None
) -> Session:
    """`bringing` is what the host sits down with, if that is not the table's buy-in."""
    context = directory.context
    context.servers.require_readable(member.guild)
    host = await context.people.meet(member)
    views = [session.view for session in directory.tables.values()]
    if sum(view.host.id == host.id and not view.tournament for view in views) >= MOST_TABLES_HOSTED:
        raise Refusal(f"You are hosting {MOST_TABLES_HOSTED} tables, which is the limit. Close one first.")
    table = options.table(context.servers[member.guild], member.guild, channel, host.id)
    rule = partial(cash.open_table, computers=options.computers, buy_in=bringing)
    await Runner(directory, table).run(rule, member, buys=True)
    log.info("table %d: opened for %s %s", table.id, table.format, table.stakes)
    return directory.tables[table.id]


async def create_tournament(directory: Directory, member: Member, channel: int, options: TournamentOptions) -> Director:
    context, now = directory.context, directory.context.scheduler.now()
    context.servers.require_readable(member.guild)
    terms = options.terms(context.servers[member.guild], now)
    host = await (context.people.meet(member) if terms.is_practice else context.people.note(member))
    if sum(each.view.host.id == host.id for each in directory.tournaments.values()) >= MOST_TOURNAMENTS_HOSTED:
        raise Refusal(
            f"You are hosting {MOST_TOURNAMENTS_HOSTED} tournaments, which is the limit. Finish or cancel one."
        )
    await Runner(directory, lobby.new(member.guild, channel, host.id, terms, now)).run(lobby.open_lobby)
    return directory.tournaments[channel]
