"""Bankrolls."""

from math import ceil

from bot.engine.chips import chips
from bot.engine.refusal import Refusal
from bot.services.clock import DAY, HOUR
from bot.services.servers import Member
from bot.services.venue import Venue
from bot.storage import ledger
from bot.storage.ledger import HOUSE, Transfer, bankroll
from bot.storage.ledger import Entry as Entry


async def balance(venue: Venue, member: Member) -> tuple[int, int]:
    """The bankroll, and the chips in play."""
    person = await venue.people.meet(member)
    return await ledger.wealth(venue.db.reader, member.guild, person.id)


async def history(venue: Venue, member: Member, limit: int, offset: int) -> list[Entry]:
    person = await venue.people.find(member)
    return await ledger.history(venue.db.reader, person.id, limit, offset) if person else []


async def top_up(venue: Venue, member: Member) -> int:
    settings, now = venue.servers[member.guild], venue.clock.now()
    if not settings.topup_below:
        raise Refusal("Top-ups are turned off in this server. An admin can give you chips with `/chips grant`.")
    person = await venue.people.meet(member)
    async with venue.db.transaction() as tx:
        worth = sum(await ledger.wealth(tx, member.guild, person.id))
        if worth >= settings.topup_below:
            raise Refusal(
                f"A top-up is for when you have fewer than {chips(settings.topup_below)} chips. "
                f"You have {chips(worth)}, counting those in play."
            )
        last = await ledger.last_top_up(tx, person.id)
        if last is not None and now < last + DAY:
            raise Refusal(f"You get one top-up a day. Your next is within {ceil((last + DAY - now) / HOUR)} h.")
        amount = settings.topup_to - worth
        gift = Transfer(f"top-up:{person.id}:{int(now)}", "top-up", HOUSE, bankroll(person.id), amount)
        await ledger.post(tx, member.guild, now, [gift])
    return amount


async def grant(venue: Venue, admin: Member, member: Member, amount: int, request: int) -> None:
    """A negative amount takes chips back. The same request is never carried out twice."""
    admin.require_admin("grant chips")
    giver, person = await venue.people.meet(admin), await venue.people.meet(member)
    async with venue.db.transaction() as tx:
        held, _ = await ledger.wealth(tx, admin.guild, person.id)
        if held + amount < 0:
            raise Refusal(f"That bankroll has only {chips(held)} to take back.")
        gift = Transfer(f"grant:{request}", "grant", HOUSE, bankroll(person.id), amount, giver.id)
        await ledger.post(tx, admin.guild, venue.clock.now(), [gift])
