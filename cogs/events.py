"""Everything that Discord tells us, other than commands."""

import inspect
from collections.abc import Awaitable, Callable, Iterable
from functools import cache
from typing import Any

import discord

from bot.engine.refusal import Refusal
from bot.ui.transport.double_taps import DoubleTaps
from bot.ui.transport.reply import Reply
from bot.words import _
from cogs.base import Cog, pressed

BRIEF_OUTAGE = 3  # Seconds. Discord has every bot reconnect now and then.


@cache
def _fits(handler: Callable[..., object], arguments: int) -> bool:
    """A button posted by an earlier release may carry fewer arguments than its handler now needs."""
    try:
        inspect.signature(handler).bind(None, *range(arguments))
    except TypeError:
        return False
    return True


class Events(Cog):
    routes: dict[str, Callable[..., Awaitable[None]]]
    double_taps: DoubleTaps

    def serve(self, cogs: Iterable[Cog], double_taps: DoubleTaps) -> None:
        self.double_taps = double_taps
        self.routes = {
            method.route: getattr(cog, name)
            for cog in cogs
            for name, method in vars(type(cog)).items()
            if hasattr(method, "route")
        }

    @Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            return
        data: Any = interaction.data
        route, *arguments = data["custom_id"].split(":")
        reply = Reply(interaction, self.context.scheduler)
        async with self.answering(reply):
            if not self.double_taps.counts(reply):
                return
            await self.admit(reply)
            if route not in self.routes or not _fits(self.routes[route], len(arguments)):
                raise Refusal("That button is out of date, so nothing was done. Use the command again.")
            await self.routes[route](reply, *arguments)

    @pressed("dismiss")
    async def dismiss(self, reply: Reply) -> None:
        await reply.show(_("Nothing was done."))

    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        session = self.directory.channels.get(message.channel.id)
        ours = message.author == self.api.client.user and not message.interaction_metadata
        if session and not ours and not message.flags.ephemeral:
            self.display.table(session).heard_chat()

    @Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._deleted(event.channel_id, {event.message_id})

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._deleted(event.channel_id, event.message_ids)

    def _deleted(self, channel: int, messages: set[int]) -> None:
        if session := self.directory.channels.get(channel):
            self.display.table(session).deleted(messages)
        if director := self.directory.tournaments.get(channel):
            self.display.lobby(director).deleted(messages)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.directory.lose_channels([channel.id])

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.directory.lose_channels([event.thread_id])

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.directory.lose_server(guild.id)

    @Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.api.down_since.setdefault(shard, self.context.scheduler.uptime())

    @Cog.listener("on_shard_connect")
    @Cog.listener("on_shard_resumed")
    async def on_shard_up(self, shard: int) -> None:
        self.api.budget.open = True
        now = self.context.scheduler.uptime()
        if (outage := now - self.api.down_since.pop(shard, now)) > BRIEF_OUTAGE:
            self.directory.after_outage(outage)
