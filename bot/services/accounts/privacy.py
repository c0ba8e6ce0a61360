"""A player's own data: a copy of it, or an end to it."""

import asyncio
import io
import json
from math import ceil
from typing import Any, NamedTuple

from bot.engine.chips import CHIP, chips
from bot.engine.refusal import Refusal
from bot.game.accounts import HOUSE, Transfer, bankroll
from bot.game.durations import DAY
from bot.game.promise import require_unchanged
from bot.services.accounts import bank, wealth
from bot.services.common.context import Context
from bot.services.common.people import Person
from bot.services.common.servers import Member
from bot.services.records import histories
from bot.storage import all_ins, backups, documents, finishes, forgotten, hands, league, ledger, players, pots, totals
from bot.storage.database import Reader
from bot.storage.games import TABLE_FORM
from bot.words import N_, _

EXPORTED_HANDS = 2_000
TRACE_DAYS = 30
_BANKROLL_CHANGED = N_(
    "Your bankroll, or the starting one, has changed since you were asked, so nothing was done. Use the command again."
)
_AMOUNTS = ("amount", "bankroll", "net", "biggest_pot", "bounties", "paid_in", "prize", "won", "worth")


class Farewell(NamedTuple):
    """What forgetting a player would do."""

    person: Person
    bankroll: int
    kept: int | None  # What they would come back to. None if they have no bankroll.

    @property
    def promise(self) -> str:
        return f"{self.person.id}-{self.bankroll}-{self.kept}"


def in_backups() -> str:
    return _(
        "Backups made before you were forgotten still hold your id and name. The bot keeps its last {kept} daily ones, "
        "and one from before an upgrade for {days} days. Those that the host made by hand stay until the host deletes "
        "them.",
        kept=backups.DAYS_KEPT,
        days=backups.UPGRADE_DAYS_KEPT,
    )


async def _known(context: Context, db: Reader, member: Member) -> Person:
    if person := await players.find(db, member.guild, member.user):
        return person
    now = context.scheduler.now()
    if context.bans.holds(member.guild, member.user):
        raise Refusal(
            "All that is stored about you in this server is your id with the end of your ban and, if you were "
            "forgotten in the last {trace_days} days, a bankroll to come back to. {in_backups}",
            trace_days=TRACE_DAYS,
            in_backups=in_backups(),
        )
    if trace := await forgotten.find(db, member.guild, member.user, now):
        days = ceil((trace.expires_at - now) / DAY)
        raise Refusal(
            "Nothing is stored about you in this server but a hash of your id, with {bankroll} chips to come "
            "back to and any wait for a top-up. That is deleted within {days} d. {in_backups}",
            bankroll=chips(trace.bankroll),
            days=days,
            in_backups=in_backups(),
        )
    raise Refusal("Nothing is stored about you in this server.")


async def export(context: Context, member: Member) -> tuple[str, str]:
    """Everything as JSON, and the newest hands as PHH."""
    db = context.db.reader
    person = await _known(context, db, member)
    held, in_play = await wealth.of_player(db, member.guild, person.id)
    phhs, damaged = await histories.newest_as_phhs(context, person, EXPORTED_HANDS)
    history, cash_hands = await ledger.history(db, person.id), await hands.results(db, person.id)
    stats, played = await totals.stats(db, person.id), await finishes.of_player(db, person.id)
    luck, knockouts = await all_ins.of_player(db, person.id), await finishes.knockouts_of(db, person.id)
    biggest = await pots.of_player(db, person.id)
    trace = await forgotten.find(db, member.guild, member.user, context.scheduler.now())
    added, names = await league.added_for(db, person.id), await league.imported_names(db, member.guild)
    bans = context.bans.of_server(member.guild)

    def write() -> str:
        data = person._asdict() | {
            "bankroll": held / CHIP,
            "in_play": in_play / CHIP,
            "chip_history": [_in_chips(line._asdict()) for line in history],
            "stats": [_in_chips(line._asdict()) for line in stats],
            "all_ins": [_in_chips(line._asdict()) for line in luck],
            "tournaments": [_in_chips(line._asdict()) for line in played],
            "knockouts": [line._asdict() for line in knockouts],
            "biggest_pots": [_in_chips(line._asdict()) for line in biggest],
            "cash_hands": [{"number": number, "net": net / CHIP} for number, net in cash_hands],
            "imported_names": [name for name, player in names.items() if player == person.id],
            "added_results": [_added(result, line) for result, line in added],
        }
        if member.user in bans:
            data["banned_until"] = bans[member.user] or "never"
        if trace:
            data["kept_when_forgotten"] = _in_chips(trace._asdict())
        if damaged:
            data["damaged_hands"] = damaged
        file = io.StringIO()
        json.dump(data, file, ensure_ascii=False, indent=1)  # `dumps` ends in one long join, which holds the GIL.
        return file.getvalue()

    return await asyncio.to_thread(write), phhs


def _added(result: league.Result, line: league.Line) -> dict[str, Any]:
    about = {"number": result.number, "name": result.name, "at": result.at, "removed": bool(result.removed_by)}
    return about | _in_chips({name: value for name, value in line._asdict().items() if value is not None})


def _in_chips(line: dict[str, Any]) -> dict[str, Any]:
    return {name: value / CHIP if name in _AMOUNTS else value for name, value in line.items()}


async def ask_to_forget(context: Context, member: Member) -> Farewell:
    return await _farewell(context, context.db.reader, member)


async def forget(context: Context, member: Member, promised: str) -> None:
    """The player's results stay, under no name, so that everybody else's still add up."""
    guild, now = member.guild, context.scheduler.now()
    async with context.db.transaction() as tx:
        person, held, kept = farewell = await _farewell(context, tx, member)
        require_unchanged(promised, farewell.promise, _BANKROLL_CHANGED)
        if kept is not None:
            topped_up_at = await bank.recent_top_up(tx, member, person.id, now)
            trace = forgotten.Trace(kept, topped_up_at, int(now) + TRACE_DAYS * DAY)
            await forgotten.save(tx, guild, member.user, trace)
        await ledger.post(tx, guild, now, [Transfer(f"forget:{person.id}", "forget", bankroll(person.id), HOUSE, held)])
        await league.erase_names(tx, guild, person.id)
        nobody = await players.erase(tx, person)
    context.people.remember(nobody)
    await context.shredder.shred()


async def _farewell(context: Context, db: Reader, member: Member) -> Farewell:
    person = await _known(context, db, member)
    await _require_in_no_game(db, person)
    held, _ = await ledger.wealth(db, member.guild, person.id)
    has_bankroll = person.plays or held  # An admin may have one from format 1.
    return Farewell(person, held, min(held, context.servers[member.guild].bankroll) if has_bankroll else None)


async def _require_in_no_game(db: Reader, person: Person) -> None:
    tables = [TABLE_FORM.read(each.state) for each in await documents.tables(db) if each.guild == person.guild]
    if any(table.seat_of(person.id) and not table.closed for table in tables):
        raise Refusal("You are seated at a table. Leave it first, or finish your tournament.")
    if any(person.id in (*table.waiting, *table.held) and not table.closed for table in tables):
        raise Refusal("You are waiting for a seat at a table. Use `/poker leave` there first.")
    if any(person.id in table.kicked and not table.closed for table in tables):  # Or they could join as somebody new.
        raise Refusal("You were kicked from a table that is still open. Ask again when it has closed.")
    for tournament in await wealth.unfinished_tournaments(db, person.guild):
        if person.id == tournament.host and tournament.terms.repeat:
            raise Refusal("You are hosting a tournament that repeats. Press Stop repeating, and wait until it ends.")
        if person.id in (tournament.host, *tournament.entrants):
            raise Refusal("You are registered for a tournament, or hosting one. Unregister, or wait until it ends.")
        if person.id in tournament.barred:  # Or they could register again, as somebody new.
            raise Refusal("You are barred from entering a tournament that has not ended. Ask again when it has.")
