"""What every cog shares: one error boundary, and routes for buttons."""

import asyncio
import functools
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import AbstractContextManager, asynccontextmanager, suppress
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord.ext import commands

from bot.engine.refusal import Refusal
from bot.game import happenings
from bot.services.running.directory import Directory
from bot.services.running.handles import Director
from bot.ui.live.display import DiscordDisplay
from bot.ui.transport import access
from bot.ui.transport.reply import Reply
from bot.ui.transport.request_limits import RequestLimits
from bot.words import _

log = logging.getLogger(__name__)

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
        with self.for_asker(reply):
            try:
                yield
            except TooLate:
                log.info("channel %d: a request came after its deadline, and was dropped", reply.channel)
            except Refusal as refusal:
                await reply.tell(await self.explained(reply, str(refusal)))
            except Exception:
                session = self.directory.channels.get(reply.channel)
                log.exception("%s: a request failed", session or f"channel {reply.channel}")
                await reply.tell(_("Something went wrong on my side. Your chips are safe; please try again."))
        await reply.acknowledge()

    def for_asker(self, reply: Reply) -> AbstractContextManager[None]:
        return self.context.languages.for_member(reply.interaction.guild_id, reply.interaction.user.id)

    def for_everybody(self, reply: Reply) -> AbstractContextManager[None]:
        """Around the making of a public answer. What may be refused goes before it, since a refusal is private."""
        return self.context.languages.for_server(reply.member.guild)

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
            await self.note_presence(reply)

    async def check_on_time(self, reply: Reply) -> None:
        """The gateway replays what was missed before it says that it is back. Only Discord can judge a suspect."""
        interaction, lateness = reply.interaction, self.api.lateness
        made, shard = interaction.created_at.timestamp(), interaction.guild.shard_id if interaction.guild else 0
        if lateness.suspects(made) or shard in self.api.down_since:
            await reply.acknowledge()
            if not interaction.response.is_done():
                raise TooLate
            lateness.was_on_time(made)

    async def note_presence(self, reply: Reply) -> None:
        """Whoever presses or types anything at their tournament is no no-show, even if it is only a look."""
        director = self.tournament_here(reply)
        if director and any(person.user == reply.member.user for person in director.view.possible_no_shows):
            with suppress(Refusal):  # The database is refusing writes, and the next request tries again.
                await director.ask(reply.member, happenings.nothing)

    def tournament_here(self, reply: Reply, number: str | None = None) -> Director | None:
        """The one that a button names, or else that of this channel, or of this thread's channel."""
        guild = reply.member.guild
        for channel in (reply.channel, reply.parent_channel):
            each = self.directory.tournaments.get(channel or 0)
            if each and each.view.guild == guild and number in (None, str(each.view.id)):
                return each
        return None

    def charge(self, reply: Reply, cost: int) -> None:
        """For a request that is costly."""
        self.limits.charge(reply.interaction.user.id, cost)

    def check_allowed(self, reply: Reply, *needed: str) -> None:
        if lacking := access.lacking(reply.interaction, *needed):
            raise Refusal(lacking)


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
