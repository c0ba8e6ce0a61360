"""What every cog shares: one error boundary, and routes for buttons."""

import asyncio
import functools
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.engine.games import OFFERED
from bot.engine.refusal import Refusal
from bot.services.common.people import Person
from bot.services.directory import Directory
from bot.services.table.session import CLOSED, Session
from bot.services.tournament.director import Director
from bot.ui.live.display import DiscordDisplay
from bot.ui.render import notices
from bot.ui.transport import access, permissions
from bot.ui.transport.reply import Reply
from bot.ui.transport.request_limits import RequestLimits

log = logging.getLogger(__name__)

GAME_CHOICES = [app_commands.Choice(name=offer.name, value=key) for key, offer in OFFERED.items()]

P = ParamSpec("P")
C = TypeVar("C", bound="Cog")
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])


class TooLate(Exception):
    """Discord has told the member that their request failed, so it must not be carried out."""


class Cog(commands.Cog):
    def __init__(self, directory: Directory, display: DiscordDisplay, limits: RequestLimits) -> None:
        self.directory, self.display, self.limits = directory, display, limits
        self.context, self.api = directory.context, display.api

    @asynccontextmanager
    async def answering(self, reply: Reply) -> AsyncIterator[None]:
        if task := asyncio.current_task():
            self.context.scheduler.adopt(task)  # So that stopping the bot waits for the answer.
        try:
            yield
        except TooLate:
            log.info("channel %d: a request came after its deadline, and was dropped", reply.channel)
        except Refusal as refusal:
            await reply.tell(await self.explained(reply, str(refusal)))
        except Exception:
            session = self.directory.channels.get(reply.channel)
            log.exception("%s: a request failed", session or f"channel {reply.channel}")
            await reply.tell("Something went wrong on my side. Your chips are safe; please try again.")
        await reply.acknowledge()

    async def explained(self, reply: Reply, refusal: str) -> str:
        """A table that the bot cannot edit cannot show that it has paused, or why."""
        session = self.directory.channels.get(reply.channel)
        if not session or session.view.paused != "access":
            return refusal
        obstacle = await access.obstacle(self.api, reply.interaction)
        return refusal if obstacle in refusal else f"{refusal}\n{obstacle}"

    async def admit(self, reply: Reply) -> None:
        await self.check_on_time(reply)
        if self.context.scheduler.stopped:
            raise Refusal("The bot is stopping, so nothing was done. Every table carries on when it is back.")
        self.limits.count(reply.interaction.user.id)
        if isinstance(reply.interaction.user, discord.Member):
            await self.context.people.follow_name(reply.member)

    async def check_on_time(self, reply: Reply) -> None:
        """The gateway replays what was missed before it says that it is back. Only Discord can judge a suspect."""
        interaction, lateness = reply.interaction, self.api.lateness
        made, shard = interaction.created_at.timestamp(), interaction.guild.shard_id if interaction.guild else 0
        if lateness.suspects(made) or shard in self.api.down_since:
            await reply.acknowledge()
            if not interaction.response.is_done():
                raise TooLate
            lateness.was_on_time(made)

    def charge(self, reply: Reply, cost: int) -> None:
        """For a request that is costly."""
        self.limits.charge(reply.interaction.user.id, cost)

    def table(self, reply: Reply, table_id: str | None = None) -> Session:
        """This channel's table. A button names its own, which may have closed since."""
        guild, session = reply.member.guild, self.directory.channels.get(reply.channel)
        if session and session.view.guild == guild and table_id in (None, str(session.view.id)):
            return session
        for view in () if table_id else (each.view for each in self.directory.channels.values()):
            if view.guild == guild and view.seat_of(reply.member.user):
                raise Refusal(f"There is no table in this channel. Yours is in <#{view.channel}>.")
        if not table_id and (director := self.tournament_here(reply)) and director.view.status == "running":
            raise Refusal("There is no table in this channel. `/tournament status` shows the tournament's tables.")
        raise Refusal(CLOSED if table_id else "There is no table in this channel. Open one with `/poker open`.")

    @asynccontextmanager
    async def at(self, reply: Reply, table: str | None) -> AsyncIterator[Session]:
        """A panel whose button is refused may have been left behind by a crash, so it is brought up to date."""
        session = self.table(reply, table)
        try:
            yield session
        except Refusal:
            if reply.on_private and session.view.status != "closed":
                await self.follow(reply, session)
            raise

    async def follow(self, reply: Reply, session: Session) -> None:
        """Answer with the newest state: on the table if that was clicked, and otherwise in private."""
        player = self.context.people.id_of(reply.member)
        if player is not None and (reply.on_private or reply.is_command):
            await self.display.table(session).panels.open(player, reply)
        else:
            await self.display.table(session).answer(reply)

    def tournament_here(self, reply: Reply, number: str | None = None) -> Director | None:
        """The one that a button names, or else that of this channel, or of this thread's channel."""
        guild, here = reply.member.guild, reply.interaction.channel
        for channel in (reply.channel, here.parent_id if isinstance(here, discord.Thread) else 0):
            each = self.directory.tournaments.get(channel)
            if each and each.view.guild == guild and number in (None, str(each.view.id)):
                return each
        return None

    async def check_may_host(self, reply: Reply, *needed: str) -> None:
        member, channel = reply.member, reply.interaction.channel
        settings = self.context.servers[member.guild]
        parent = channel.parent_id if isinstance(channel, discord.Thread) else None
        if settings.channels and not {reply.channel, parent} & set(settings.channels):
            allowed = ", ".join(f"<#{each}>" for each in settings.channels)
            raise Refusal(f"In this server, poker is played only in {allowed}.")
        if settings.host_role and not settings.may_run_games(member):
            raise Refusal(f"In this server, it takes the <@&{settings.host_role}> role to host a game.")
        await self.check_may_post(reply, *needed)

    async def check_may_post(self, reply: Reply, *needed: str) -> None:
        if obstacle := await access.obstacle(self.api, reply.interaction, *needed):
            raise Refusal(obstacle)

    async def check_may_play_on(self, reply: Reply, director: Director | None) -> None:
        """So that a pause is not ended only to begin again."""
        needed: tuple[str, ...] = ()
        if director and director.view.lacks_a_thread:
            needed = permissions.THREADS
        elif director and director.view.table_channels - {director.view.channel}:
            needed = ("send_messages_in_threads",)
        await self.check_may_post(reply, *needed)

    def check_allowed(self, reply: Reply, *needed: str) -> None:
        if lacking := access.lacking(reply.interaction, *needed):
            raise Refusal(lacking)

    async def welcome(self, reply: Reply, words: str, channel: int | None = None) -> None:
        """Tell a new player how their cards will come. `channel` is their table's, if that is not here."""
        person = await self.context.people.meet(reply.member)
        how = "Your cards come by DM (`/preferences` turns that off), and" if person.dms else "Your DMs are off, so"
        here = "here " if channel in (None, reply.channel) else ""
        await reply.tell(f"{words} {how} **My cards** shows them {here}to you alone.")
        await self.greet_by_dm(reply, person, channel)

    async def greet_by_dm(self, reply: Reply, person: Person, channel: int | None = None) -> None:
        if not await self.display.direct.greet(person.id, notices.greeting(person.guild, channel or reply.channel)):
            await reply.tell(notices.NO_DM)


def answered(
    command: Callable[Concatenate[C, Reply, P], Awaitable[None]],
) -> Callable[Concatenate[C, discord.Interaction[Any], P], Coroutine[Any, Any, None]]:
    """Hand a slash command a Reply, inside the error boundary."""

    @functools.wraps(command)
    async def run(cog: C, interaction: discord.Interaction[Any], /, *args: P.args, **options: P.kwargs) -> None:
        reply = Reply(interaction, cog.context.scheduler)
        async with cog.answering(reply):
            await cog.admit(reply)
            await command(cog, reply, *args, **options)

    return run


def pressed(route: str) -> Callable[[Handler], Handler]:
    """Mark a method as the handler of a route. It gets a Reply, then the route's arguments as text."""

    def mark(handler: Handler) -> Handler:
        handler.__dict__["route"] = route
        return handler

    return mark
