"""Opens tables, and brings them all back after a restart."""

import asyncio
import logging
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from bot.engine.chips import MOST, chips
from bot.engine.games import GAMES, Betting
from bot.engine.refusal import Refusal
from bot.engine.rules import Format, Stakes
from bot.services.cash.room import CashRoom, PracticeRoom
from bot.services.common.context import Context
from bot.services.common.scheduler import MINUTE
from bot.services.common.servers import Member
from bot.services.table.room import Room
from bot.services.table.session import Session
from bot.services.table.state import SLOW_CLOCK, TableState
from bot.services.table.table import Table, read_state
from bot.services.tournament.director import STATE, Director
from bot.storage import documents, hands, ledger
from bot.storage.database import StorageError
from bot.storage.documents import StoredTable
from bot.storage.ledger import Account, Transfer, bankroll

log = logging.getLogger(__name__)

BUY_IN_BIG_BLINDS = 100
MOST_HOSTED = 25
LONG_DOWNTIME = 2 * MINUTE


@dataclass(frozen=True)
class Wishes:
    """What the host typed. None is the server's default, or the game's."""

    game: str | None = None
    betting: Betting | None = None
    stakes: Stakes | None = None
    buy_in: int | None = None
    clock: int | None = None
    seats: int | None = None
    ante: int | None = None
    computers: int = 0


async def open_table(context: Context, member: Member, channel: int, wishes: Wishes) -> Session:
    settings = context.servers[member.guild]
    format = Format(wishes.game or settings.game, wishes.betting, settings.house)
    named = wishes.stakes or settings.stakes
    stakes = Stakes(named.low, named.high, wishes.ante)
    most_seats = max(GAMES[variant.game].max_seats for variant in format.variants)
    seats = wishes.seats or most_seats
    if not 2 <= seats <= most_seats:
        raise Refusal(f"{format} seats from 2 to {most_seats} players.")
    if not 0 <= wishes.computers < seats:
        raise Refusal(f"With {seats} seats there is room for you and at most {seats - 1} computers.")
    if (wishes.ante or 0) > stakes.high:
        raise Refusal(f"At {stakes} the ante can be at most {chips(stakes.high)}.")
    host = await context.people.meet(member)
    if (
        sum(each.view.host.id == host.id and not each.view.tournament for each in context.tables.values())
        >= MOST_HOSTED
    ):
        raise Refusal(f"You are hosting {MOST_HOSTED} tables, which is the limit. Close one first.")
    room = PracticeRoom(context) if wishes.computers else CashRoom(context)
    async with room.change() as tx:
        if await documents.occupies(tx, "tables", channel):
            raise Refusal("This channel has a table already. `/poker table` shows it; for another, use a thread.")
        state = TableState(
            id=await documents.add_table(tx, member.guild),
            guild=member.guild,
            channel=channel,
            kind="practice" if wishes.computers else "cash",
            host=host.id,
            format=format,
            stakes=stakes,
            buy_in=wishes.buy_in or min(BUY_IN_BIG_BLINDS * format.big_blind(stakes), MOST),
            max_seats=seats,
            clock=settings.clock if wishes.clock is None else wishes.clock,
            variant=format.variants[0],
        )
        room.sessions.append(Session(room, Table(state, None, context.rng)))
        for player in (host.id, *range(-1, -1 - wishes.computers, -1)):
            await room.seat(tx, player, None)
    log.info("table %d: opened for %s %s", state.id, format, stakes)
    return room.session


async def reopen(context: Context) -> None:
    """Rebuild every table and tournament as it was stored."""
    db = context.db.reader
    await context.servers.load()
    long_down = context.scheduler.now() - await documents.last_alive(db) > LONG_DOWNTIME
    directors: dict[int | None, Director] = {}
    for lobby in await documents.tournaments(db):
        try:
            state = STATE.validate_json(lobby.state)
        except ValueError:
            await _write_off(context, "tournaments", lobby.guild, lobby.id)
            continue
        await context.people.load([state.host, *state.entries, *filter(None, [state.ended_by])])
        directors[lobby.id] = Director(context, state, lobby.state, lobby.message)
    rooms: list[Room] = list(directors.values())
    for stored in await documents.tables(db):
        try:
            table = await _rebuild(context, stored)
        except ValueError:
            await _write_off(context, "tables", stored.guild, stored.id)
            continue
        room: Room | None = directors.get(stored.tournament)
        if room is None:
            if stored.tournament:  # It has outlived its tournament.
                table.void()
                table.state.closed, table.state.closing = True, "over"
            rooms.append(room := PracticeRoom(context) if table.state.kind == "practice" else CashRoom(context))
        room.sessions.append(Session(room, table, stored))
    await asyncio.gather(*(_wake(room, long_down) for room in rooms))
    log.info("Carrying on with %d tables and %d tournaments", len(context.tables), len(context.tournaments))


async def _rebuild(context: Context, stored: StoredTable) -> Table:
    state = read_state(stored.state)
    last = await hands.find(context.db.reader, state.guild, state.last_hand) if state.last_hand else None
    await context.people.load([state.host, *(seat.player for seat in state.seats)])
    return Table(state, last, context.rng)


async def _wake(room: Room, long_down: bool) -> None:
    try:
        async with room.change():
            tables = [session.table.state for session in room.sessions if not session.table.state.closed]
            if long_down and any(t.running and 0 < t.clock < SLOW_CLOCK and not t.paused for t in tables):
                room.set_paused("downtime")
    except StorageError:
        room.publish()  # As it was stored. No clock can run out until the database takes writes again.


async def _write_off(context: Context, shelf: documents.Shelf, guild: int, number: int) -> None:
    """The ledger still knows whose chips they are."""
    log.error("%s %d cannot be read, so it is closed and its chips go back", shelf.removesuffix("s"), number)
    kind: Literal["seat", "pool"] = "seat" if shelf == "tables" else "pool"
    async with context.db.transaction() as tx:
        refunds = [
            Transfer(f"write-off:{kind}:{number}:{p}", "cash-out", Account(kind, p, number), bankroll(p), amount)
            for p, amount in (await ledger.held_at(tx, guild, kind, number)).items()
        ]
        await ledger.post(tx, guild, context.scheduler.now(), refunds)
        await documents.remove(tx, shelf, number)


def after_outage(context: Context, seconds: float) -> None:
    """Discord could not be heard for this long, which must cost nobody any time."""
    for session in context.tables.values():
        session.pace.excuse()
    for director in context.tournaments.values():
        director.discount(seconds)


async def lose_channels(context: Context, channels: Iterable[int]) -> None:
    for channel in channels:
        if director := context.tournaments.get(channel):
            await director.lose_home()
        if session := context.channels.get(channel):
            await session.room.lose_channel(session, channel)
            session.pace.excuse()
