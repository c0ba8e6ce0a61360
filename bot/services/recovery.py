"""Reads the stored tables and tournaments. What cannot be read is set aside, and harms nothing else."""

import json
import logging
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from bot.game.accounts import Account, Transfer, bankroll
from bot.game.table import dealing
from bot.game.table.dealing import BrokenHand
from bot.game.table.state import Table
from bot.game.tournament.state import Tournament
from bot.services.common.context import Context
from bot.services.views.snapshot import snapshot_of
from bot.services.views.tournament import view_of
from bot.storage import documents, hands, ledger, set_aside
from bot.storage.database import StorageError
from bot.storage.documents import StoredTable, StoredTournament
from bot.storage.forms import NewerData, Unreadable
from bot.storage.games import TABLE_FORM, TOURNAMENT_FORM

log = logging.getLogger(__name__)


async def tournaments(context: Context) -> list[Tournament]:
    found = []
    for stored in await documents.tournaments(context.db.reader):
        try:
            found.append(await _tournament(context, stored))
        except Unreadable as damage:
            await _write_off(context, stored, damage)
    return found


async def tables(context: Context) -> dict[int | None, list[Table]]:
    """By the id of their tournament."""
    found = defaultdict(list)
    for stored in await documents.tables(context.db.reader):
        try:
            found[stored.tournament].append(await _table_or_its_seats(context, stored))
        except Unreadable as damage:
            await _write_off(context, stored, damage)
    return found


@contextmanager
def _as_damage() -> Iterator[None]:
    """A document can have the right shape and still make no sense, which shows only when it is used."""
    try:
        yield
    except (Unreadable, NewerData, StorageError):
        raise
    except BrokenHand as error:
        raise Unreadable(str(error)) from None
    except Exception as error:
        raise Unreadable(f"it makes no sense ({type(error).__name__})") from None  # The error could name a card.


async def _tournament(context: Context, stored: StoredTournament) -> Tournament:
    with _as_damage():
        state = TOURNAMENT_FORM.read(stored.state)
        if (state.id, state.guild) != (stored.id, stored.guild):
            raise Unreadable("it is not the tournament that it is stored as")
        await context.people.load(state.people)
        view_of(state, context.people, context.servers[state.guild], context.scheduler.now())
        state.terms.stakes_at(state.level_due)
    return state


async def _table_or_its_seats(context: Context, stored: StoredTable) -> Table:
    """If only the hand in play is damaged, it is void, which moves no chips."""
    try:
        return await _table(context, stored, stored.state)
    except Unreadable as damage:
        with _as_damage():
            without_hand = json.dumps(json.loads(stored.state) | {"hand": None, "voided": 0})
        table = await _table(context, stored, without_hand)
        dealing.clear(table)
        table.turn += 1
        async with context.db.transaction() as tx:
            now = context.scheduler.now()
            await set_aside.add(tx, "live hand", stored.guild, stored.id, stored.state, str(damage), now)
            await documents.save_move(tx, table.id, TABLE_FORM.write(table), now)
        return table


async def _table(context: Context, stored: StoredTable, document: str | bytes) -> Table:
    with _as_damage():
        table = TABLE_FORM.read(document)
        if (table.id, table.guild) != (stored.id, stored.guild):
            raise Unreadable("it is not the table that it is stored as")
        if table.variant not in table.format.variants:
            raise Unreadable("its game is not one that it offers")
        await context.people.load([table.host, *table.waiting, *table.held, *(seat.player for seat in table.seats)])
        snapshot_of(dealing.take_up(table, None, context.rng), context.people, None)
    if table.last_hand:
        await _recall_last_hand(context, table, table.last_hand)
    return table


async def _recall_last_hand(context: Context, table: Table, number: int) -> None:
    """A damaged one stays where it is, for the audit to name. The table plays on without it."""
    try:
        with _as_damage():
            table.last = await hands.find(context.db.reader, table.guild, number)
            snapshot_of(table, context.people, None)
    except (Unreadable, StorageError) as damage:
        log.error("table %d: its last hand, #%d, cannot be read: %s", table.id, number, damage)
        table.last = None


async def _write_off(context: Context, stored: StoredTable | StoredTournament, damage: Unreadable) -> None:
    """The ledger still knows whose chips they are."""
    is_table, now = isinstance(stored, StoredTable), context.scheduler.now()
    kind: Literal["seat", "pool"] = "seat" if is_table else "pool"
    async with context.db.transaction() as tx:
        held = await ledger.held_at(tx, stored.guild, kind, stored.id)
        refunds = [
            Transfer(f"write-off:{kind}:{stored.id}:{p}", "cash-out", Account(kind, p, stored.id), bankroll(p), amount)
            for p, amount in held.items()
        ]
        await ledger.post(tx, stored.guild, now, refunds)
        await set_aside.add(
            tx, "table" if is_table else "tournament", stored.guild, stored.id, stored.state, str(damage), now
        )
        await documents.remove(tx, "tables" if is_table else "tournaments", stored.id)
