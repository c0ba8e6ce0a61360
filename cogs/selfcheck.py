"""`/selfcheck`, with which a host proves the bot in their own server."""

import discord
from discord import app_commands

from bot.engine.refusal import Refusal
from bot.services.running.directory import Directory
from bot.ui.live.display import DiscordDisplay
from bot.ui.selfcheck.check import Check
from bot.ui.selfcheck.thread import THREAD_NAME
from bot.ui.transport.reply import Reply
from bot.ui.transport.request_limits import POST_COST, RequestLimits
from bot.words import _
from cogs.base import Cog, answered, pressed


class SelfCheck(Cog):
    def __init__(self, directory: Directory, display: DiscordDisplay, limits: RequestLimits) -> None:
        super().__init__(directory, display, limits)
        self._checks: dict[str, Check] = {}  # By the id of the command's interaction.

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    @answered
    async def selfcheck(self, reply: Reply) -> None:
        """Try everything that the bot needs of Discord, in about a minute (Manage Server)."""
        reply.member.require_admin()
        self.charge(reply, POST_COST)
        key = str(reply.interaction.id)
        self._checks[key] = Check(self.api, self.context.db, reply, forget=lambda: self._checks.pop(key))
        with self.for_everybody(reply):
            await self._checks[key].begin()

    @pressed("selfcheck")
    async def go_on(self, reply: Reply, key: str, button: str) -> None:
        check = self._checks.get(key)
        if check is None:
            await reply.show(_("That self-check is over. `/selfcheck` starts another."))
            if reply.message_id and not reply.on_private:  # A restart left it behind.
                await self.api.tidy(reply.channel, reply.message_id)
        elif check.admin != reply.member.user:
            raise Refusal("These buttons are for the admin who typed `/selfcheck`.")
        else:
            with self.for_everybody(reply):
                await check.pressed(reply, button)

    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        """Discord says in the channel, in the bot's name, that it started the check's thread."""
        is_notice = message.type is discord.MessageType.thread_created and message.content == THREAD_NAME
        if is_notice and message.author == self.api.client.user:
            await self.api.tidy(message.channel.id, message.id)
