"""Reads the stored tables and tournaments. What cannot be read is set aside, and harms nothing else."""

import json
import logging
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from bot.services.common.context import Context
from bot.services.table.snapshot import snapshot_of
from bot.services.table.state import TABLE_FORM
from bot.services.table.table import Table
from bot.services.tournament.state import TOURNAMENT_FORM, TournamentState
from bot.services.tournament.view import view_of
from bot.storage import documents, hands, ledger, set_aside
from bot.storage.database import StorageError
from bot.storage.documents import StoredTable, StoredTournament
from bot.storage.forms import NewerData, Unreadable
from bot.storage.hands import PlayedHand
from bot.storage.ledger import Account, Transfer, bankroll

log = logging.getLogger(__name__)


async def tournaments(context: Context) -> list[TournamentState]:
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
    except Exception as error:
        raise Unreadable(f"it makes no sense ({type(error).__name__})") from None  # The error could name a card.


async def _tournament(context: Context, stored: StoredTournament) -> TournamentState:
    with _as_damage():
        state = TOURNAMENT_FORM.read(stored.state)
        if (state.id, state.guild) != (stored.id, stored.guild):
            raise Unreadable("it is not the tournament that it is stored as")
        await context.people.load(state.people)
        view_of(state, [], context.people, context.scheduler.now())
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
        table.void()
        async with context.db.transaction() as tx:
            now = context.scheduler.now()
            await set_aside.add(tx, "live hand", stored.guild, stored.id, stored.state, str(damage), now)
        return table


async def _table(context: Context, stored: StoredTable, document: str | bytes) -> Table:
    with _as_damage():
        state = TABLE_FORM.read(document)
        if (state.id, state.guild) != (stored.id, stored.guild):
            raise Unreadable("it is not the table that it is stored as")
        if state.variant not in state.format.variants:
            raise Unreadable("its game is not one that it offers")
        await context.people.load([state.host, *(seat.player for seat in state.seats)])
        table = Table(state, None, context.rng, is_stored=True)
        snapshot_of(table, context.people, None)
    if last := await _last_hand(context, table):
        return Table(state, last, context.rng, is_stored=True)
    return table


async def _last_hand(context: Context, table: Table) -> PlayedHand | None:
    """A damaged one stays where it is, for the audit to name. The table plays on without it."""
    state = table.state
    if not state.last_hand:
        return None
    try:
        with _as_damage():
            last = await hands.find(context.db.reader, state.guild, state.last_hand)
            snapshot_of(Table(state, last, context.rng), context.people, None)
    except (Unreadable, StorageError) as damage:
        log.error("table %d: its last hand, #%d, cannot be read: %s", state.id, state.last_hand, damage)
        return None
    return last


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
