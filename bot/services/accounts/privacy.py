"""A player's own data: a copy of it, or an end to it."""

import asyncio
import io
import json
from typing import Any

from bot.engine.chips import CHIP
from bot.engine.refusal import Refusal
from bot.services.accounts import wealth
from bot.services.common.context import Context
from bot.services.common.people import Person
from bot.services.common.servers import Member
from bot.services.records import histories
from bot.services.table.state import TABLE_FORM
from bot.services.tournament.state import TOURNAMENT_FORM
from bot.storage import documents, hands, ledger, players, totals
from bot.storage.database import Reader
from bot.storage.ledger import HOUSE, Transfer, bankroll

EXPORTED_HANDS = 2_000
_AMOUNTS = ("amount", "net", "biggest_pot", "paid_in", "prize")


async def _known(context: Context, member: Member) -> Person:
    if person := await context.people.find(member):
        return person
    raise Refusal("Nothing is stored about you in this server.")


async def export(context: Context, member: Member) -> tuple[str, str]:
    """Everything as JSON, and the newest hands as PHH."""
    db, person = context.db.reader, await _known(context, member)
    held, in_play = await wealth.of_player(db, member.guild, person.id)
    phhs, damaged = await histories.newest_as_phhs(context, person, EXPORTED_HANDS)
    history, cash_hands = await ledger.history(db, person.id), await hands.results(db, person.id)
    stats, finishes = await totals.stats(db, person.id), await totals.finishes(db, person.id)

    def write() -> str:
        data = person._asdict() | {
            "bankroll": held / CHIP,
            "in_play": in_play / CHIP,
            "chip_history": [_in_chips(line._asdict()) for line in history],
            "stats": [_in_chips(line._asdict()) for line in stats],
            "tournaments": [_in_chips(line._asdict()) for line in finishes],
            "cash_hands": [{"number": number, "net": net / CHIP} for number, net in cash_hands],
        }
        if damaged:
            data["damaged_hands"] = damaged
        file = io.StringIO()
        json.dump(data, file, ensure_ascii=False, indent=1)  # `dumps` ends in one long join, which holds the GIL.
        return file.getvalue()

    return await asyncio.to_thread(write), phhs


def _in_chips(line: dict[str, Any]) -> dict[str, Any]:
    return {name: value / CHIP if name in _AMOUNTS else value for name, value in line.items()}


async def check_may_forget(context: Context, member: Member) -> None:
    await _free_to_go(context, context.db.reader, member)


async def _free_to_go(context: Context, db: Reader, member: Member) -> Person:
    person = await _known(context, member)
    for table in await documents.tables(db):
        if (
            table.guild == member.guild
            and (state := TABLE_FORM.read(table.state)).seat_of(person.id)
            and not state.closed
        ):
            raise Refusal("You are seated at a table. Leave it first, or finish your tournament.")
    for lobby in await documents.tournaments(db):
        tournament = TOURNAMENT_FORM.read(lobby.state)
        if not tournament.over and person.id in (tournament.host, *tournament.entries):
            raise Refusal("You are registered for a tournament, or hosting one. Unregister, or wait until it ends.")
    return person


async def forget(context: Context, member: Member) -> None:
    """The player's results stay, under no name, so that everybody else's still add up."""
    async with context.db.transaction() as tx:
        person = await _free_to_go(context, tx, member)
        held, _ = await ledger.wealth(tx, member.guild, person.id)
        farewell = Transfer(f"forget:{person.id}", "forget", bankroll(person.id), HOUSE, held)
        await ledger.post(tx, member.guild, context.scheduler.now(), [farewell])
        nobody = Person(person.id, person.guild, None, players.FORGOTTEN, dms=False, ping="never")
        await players.save(tx, nobody)
    context.people.remember(nobody)
