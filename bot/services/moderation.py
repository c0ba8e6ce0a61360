"""Banning a member from a server's games. It takes no chips."""

from functools import partial

from bot.engine.refusal import Refusal
from bot.game import requests
from bot.game.durations import DAY
from bot.services.common.servers import Member
from bot.services.running.directory import Directory
from bot.services.running.handles import Director, Session


async def ban(directory: Directory, admin: Member, user: int, days: int | None) -> None:
    """They leave every game as a kicked or removed player does: when their hand is over."""
    admin.require_admin()
    context = directory.context
    await context.bans.add(admin.guild, user, None if days is None else int(context.scheduler.now()) + days * DAY)
    if player := context.people.id_of(Member(admin.guild, user, "")):
        games: list[Session | Director] = [*directory.tables.values(), *directory.tournaments.values()]
        for door in {each.door for each in games if each.view.guild == admin.guild}:
            await door.run(partial(requests.turn_out, player=player), admin)
    await context.shredder.shred()  # It deletes the ban when that ends.


async def unban(directory: Directory, admin: Member, user: int) -> None:
    admin.require_admin()
    if not directory.context.bans.holds(admin.guild, user):
        raise Refusal("That member is not banned.")
    await directory.context.bans.lift(admin.guild, user)
    await directory.context.shredder.shred()
