"""A player's own data: a copy of it, or an end to it."""

import asyncio
import json

from bot.engine.refusal import Refusal
from bot.services.common.context import Context
from bot.services.common.people import Person
from bot.services.common.servers import Member
from bot.services.records import histories
from bot.services.table.table import read_state
from bot.services.tournament.director import STATE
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
    held, in_play = await ledger.wealth(db, member.guild, person.id)
    lists = {
        "chip_history": [line._asdict() for line in await ledger.history(db, person.id)],
        "stats": [line._asdict() for line in await totals.stats(db, person.id)],
        "tournaments": [line._asdict() for line in await totals.finishes(db, person.id)],
        "cash_hands": [{"number": number, "net": net} for number, net in await hands.results(db, person.id)],
    }
    played = await hands.played_by(db, member.guild, person.id, EXPORTED_HANDS)
    await context.people.load(player for hand in played for player in hand.players)

    def write() -> tuple[str, str]:
        data = person._asdict() | {"bankroll": held / 100, "in_play": in_play / 100}
        for name, lines in lists.items():
            data[name] = [line | {key: line[key] / 100 for key in _AMOUNTS if key in line} for line in lines]
        files = (f"[{h.number}]\n{histories.as_phh(h, histories.seen_by(context, h, person.id))}" for h in played[::-1])
        return json.dumps(data, ensure_ascii=False, indent=1), "\n".join(files)

    return await asyncio.to_thread(write)


async def check_may_forget(context: Context, member: Member) -> None:
    await _free_to_go(context, context.db.reader, member)


async def _free_to_go(context: Context, db: Reader, member: Member) -> Person:
    person = await _known(context, member)
    for table in await documents.tables(db):
        if table.guild == member.guild and (state := read_state(table.state)).seat_of(person.id) and not state.closed:
            raise Refusal("You are seated at a table. Leave it first, or finish your tournament.")
    for lobby in await documents.tournaments(db):
        tournament = STATE.validate_json(lobby.state)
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
