"""Bankrolls."""

from math import ceil

from bot.engine.chips import chips
from bot.engine.refusal import Refusal
from bot.game.accounts import HOUSE, Transfer, bankroll
from bot.game.durations import DAY, HOUR
from bot.services.accounts import wealth
from bot.services.common.context import Context
from bot.services.common.people import Person
from bot.services.common.servers import Member
from bot.storage import announcements, forgotten, ledger
from bot.storage.database import Reader
from bot.storage.ledger import Entry as Entry


async def balance(context: Context, member: Member) -> tuple[int, int]:
    """The bankroll, and the chips in play. For somebody who has not played, it is what they would start with."""
    db, person = context.db.reader, await context.people.find(member)
    if person and (person.plays or await ledger.history(db, person.id, limit=1)):
        return await wealth.of_player(db, member.guild, person.id)
    return await context.people.first_bankroll(db, member), 0


async def history(context: Context, member: Member, limit: int, offset: int) -> list[Entry]:
    person = await context.people.find(member)
    return await ledger.history(context.db.reader, person.id, limit, offset) if person else []


async def top_up(context: Context, member: Member) -> int:
    context.servers.require_readable(member.guild, "topup_below", "topup_to")
    settings, now = context.servers[member.guild], context.scheduler.now()
    if not settings.topup_below:
        raise Refusal("Top-ups are turned off in this server. An admin can give you chips with `/chips grant`.")
    known = await context.people.find(member)  # Somebody who is refused is not stored.
    await _check_top_up(context, context.db.reader, member, known, sum(await balance(context, member)))
    person = await context.people.meet(member)
    async with context.db.transaction() as tx:
        worth = sum(await wealth.of_player(tx, member.guild, person.id))
        await _check_top_up(context, tx, member, person, worth)
        amount = settings.topup_to - worth
        gift = Transfer(f"top-up:{person.id}:{int(now)}", "top-up", HOUSE, bankroll(person.id), amount)
        await ledger.post(tx, member.guild, now, [gift])
    return amount


async def _check_top_up(context: Context, db: Reader, member: Member, person: Person | None, worth: int) -> None:
    below, now = context.servers[member.guild].topup_below, context.scheduler.now()
    if worth >= below:
        raise Refusal(
            "A top-up is for when you have fewer than {below} chips. You have {worth}, counting those in play.",
            below=chips(below),
            worth=chips(worth),
        )
    if last := await recent_top_up(db, member, person.id if person else None, now):
        raise Refusal("You get one top-up a day. Your next is within {ceil} h.", ceil=ceil((last + DAY - now) / HOUR))


async def recent_top_up(db: Reader, member: Member, player: int | None, now: float) -> int | None:
    """The time of the member's top-up in the last day, even if they have been forgotten since."""
    last = None if player is None else await ledger.last_top_up(db, player)
    if last is None and (trace := await forgotten.find(db, member.guild, member.user, now)):
        last = trace.topped_up_at
    return last if last is not None and now < last + DAY else None


async def grant(
    context: Context, admin: Member, member: Member, amount: int, request: int, tell_in: int | None = None
) -> None:
    """A negative amount takes chips back. The same request is never carried out twice."""
    admin.require_admin()
    trace = await forgotten.find(context.db.reader, member.guild, member.user, context.scheduler.now())
    if trace and not await context.people.find(member):
        raise Refusal("That member asked to be forgotten, so I store nothing for them until they come back to play.")
    giver, person = await context.people.note(admin), await context.people.meet(member)
    async with context.db.transaction() as tx:
        held, _ = await ledger.wealth(tx, admin.guild, person.id)
        if held + amount < 0:
            raise Refusal("That bankroll has only {held} to take back.", held=chips(held))
        gift = Transfer(f"grant:{request}", "grant", HOUSE, bankroll(person.id), amount, giver.id)
        if await ledger.post(tx, admin.guild, context.scheduler.now(), [gift]):
            await announcements.add(tx, admin.guild, tell_in, "granted", [person.id, amount], admin=giver.id)
