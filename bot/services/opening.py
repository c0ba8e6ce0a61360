"""Opens a table or a tournament."""

import logging

from bot.engine.refusal import Refusal
from bot.services.cash.options import TableOptions
from bot.services.cash.room import CashRoom, PracticeRoom
from bot.services.common.people import computer_ids
from bot.services.common.servers import Member
from bot.services.directory import Directory
from bot.services.table.session import Session
from bot.services.table.table import Table
from bot.services.tournament.director import Director
from bot.services.tournament.options import TournamentOptions
from bot.services.tournament.state import TournamentState
from bot.storage import documents

log = logging.getLogger(__name__)

MOST_TABLES_HOSTED = 25
MOST_TOURNAMENTS_HOSTED = 5


async def open_table(directory: Directory, member: Member, channel: int, options: TableOptions) -> Session:
    context = directory.context
    context.servers.require_readable(member.guild)
    host = await context.people.meet(member)
    views = [session.view for session in directory.tables.values()]
    if sum(view.host.id == host.id and not view.tournament for view in views) >= MOST_TABLES_HOSTED:
        raise Refusal(f"You are hosting {MOST_TABLES_HOSTED} tables, which is the limit. Close one first.")
    room = (PracticeRoom if options.computers else CashRoom)(context, directory, [])
    async with room.change() as tx:
        number = await documents.add_table(tx, member.guild)
        state = options.table(context.servers[member.guild], number, member.guild, channel, host.id)
        if await documents.occupies(tx, "tables", channel):
            raise Refusal("This channel has a table already. `/poker table` shows it; for another, use a thread.")
        room.tables.append(Table(state, None, context.rng))
        for player in (host.id, *computer_ids(options.computers)):
            await room.seat(tx, player, None)
    log.info("table %d: opened for %s %s", number, state.format, state.stakes)
    return directory.tables[number]


async def create_tournament(directory: Directory, member: Member, channel: int, options: TournamentOptions) -> Director:
    context = directory.context
    context.servers.require_readable(member.guild)
    now = context.scheduler.now()
    terms = options.terms(context.servers[member.guild], now)
    host = await (context.people.meet(member) if terms.is_practice else context.people.note(member))
    if sum(each.view.host.id == host.id for each in directory.tournaments.values()) >= MOST_TOURNAMENTS_HOSTED:
        raise Refusal(
            f"You are hosting {MOST_TOURNAMENTS_HOSTED} tournaments, which is the limit. Finish or cancel one."
        )
    director = Director(context, directory, TournamentState.new(member.guild, channel, host.id, terms, now), [])
    async with director.change() as tx:
        if await documents.occupies(tx, "tournaments", channel):
            raise Refusal("This channel has a tournament already: see `/tournament status`, or use another channel.")
        director.tournament.state.take_id(await documents.add_tournament(tx, member.guild))
    return director
