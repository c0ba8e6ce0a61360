"""`/help`, the hello to a new server, and its first settings."""

from typing import Any

import discord
from discord import app_commands

from bot.ui import zones
from bot.ui.message import Message, route
from bot.ui.render import welcome
from bot.ui.render.set_up.menus import OTHER
from bot.ui.transport import permissions
from bot.ui.transport.reply import Reply
from bot.words import _
from cogs.base import Cog, answered, pressed


class Welcome(Cog):
    @app_commands.command()
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @answered
    async def help(self, reply: Reply) -> None:
        """Start here: play with friends, hold a tournament, or practise."""
        in_a_server = reply.interaction.guild_id is not None
        await reply.tell(welcome.help_message(reply.member.is_admin) if in_a_server else welcome.help_by_dm())

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        servers, channel = self.context.servers, self.place_for_hello(guild)
        with self.context.languages.for_server(guild.id):
            hello = welcome.hello()
        if channel and not await servers.was_greeted(guild.id) and await self.api.notify(channel.id, hello):
            await servers.note_greeted(guild.id)

    def place_for_hello(self, guild: discord.Guild) -> discord.TextChannel | None:
        """The bot must be able to post there. It prefers where everybody may chat, and then the system channel."""

        def may_chat(who: discord.Member | discord.Role, channel: discord.TextChannel) -> bool:
            return not permissions.missing(channel.permissions_for(who), permissions.TABLE)

        allowed = self.context.servers[guild.id].channels
        mine = [each for each in guild.text_channels if may_chat(guild.me, each) and each.id in (allowed or [each.id])]
        mine.sort(key=lambda each: (not may_chat(guild.default_role, each), each != guild.system_channel))
        return next(iter(mine), None)

    @pressed("server")
    async def set_up(self, reply: Reply) -> None:
        reply.member.require_admin()
        await reply.tell(self.server_card(reply))

    @pressed("server-game")
    async def pick_game(self, reply: Reply) -> None:
        await self.change(reply, {"game": reply.values[0]})

    @pressed("server-language")
    async def pick_language(self, reply: Reply) -> None:
        await self.change(reply, {"language": reply.values[0]})

    @pressed("server-zone")
    async def pick_zone(self, reply: Reply) -> None:
        if reply.values[0] == OTHER:
            await reply.ask(_("Time zone"), _("A large city in your time zone"), "Madrid", route("server-city"))
        else:
            await self.set_zone(reply)

    @pressed("server-city")
    async def set_zone(self, reply: Reply) -> None:
        await self.change(reply, {"timezone": zones.zone(reply.values[0])})

    async def change(self, reply: Reply, changes: dict[str, Any]) -> None:
        self.context.servers.require_readable(reply.member.guild)  # A change would put what is lost to its default.
        await self.context.servers.change(reply.member, changes)
        if "language" in changes:
            self.display.language_changed(reply.member.guild)
        with self.for_asker(reply):  # Whose language may just have changed.
            await reply.show(self.server_card(reply))

    def server_card(self, reply: Reply) -> Message:
        settings, now = self.context.servers[reply.member.guild], self.context.scheduler.now()
        offered = zones.suggested_zones("", now)
        if settings.timezone:
            offered[settings.timezone] = zones.label(settings.timezone, now)
        return welcome.server_card(settings, offered)
