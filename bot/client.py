"""The discord.py client, with everything wired to it."""

import asyncio
import logging
import random
from typing import Any

import discord
from discord.ext import commands

from bot.services import floor
from bot.services.clock import MINUTE, Clock
from bot.services.venue import Venue
from bot.settings import Settings
from bot.storage import schema
from bot.storage.database import Database
from bot.ui import errors, permissions
from bot.ui.limits import Floodgate
from bot.ui.line import Line
from bot.ui.stage import DiscordStage
from cogs.chips import Chips
from cogs.events import Events
from cogs.personal import Personal
from cogs.play import Play
from cogs.poker import Poker
from cogs.records import Records
from cogs.settings import ServerAdmin
from cogs.tournaments import Tournaments

log = logging.getLogger(__name__)

COGS = (Poker, Play, Tournaments, Chips, Records, ServerAdmin, Personal)
FINISHING_SECONDS = 2


class Homegame(commands.AutoShardedBot):
    venue: Venue

    def __init__(self, settings: Settings, rng: random.Random | None = None, **options: Any) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **options,
        )
        self.settings = settings
        self._rng = rng or random.SystemRandom()
        self.clock = Clock(lambda: discord.utils.utcnow().timestamp())
        self._db: Database | None = None

    async def setup_hook(self) -> None:
        settings, clock = self.settings, self.clock
        await asyncio.to_thread(schema.prepare, settings.database)
        self._db = await Database.open(settings.database)
        line = Line(self, clock)
        pauses = settings.hand_pause_seconds, settings.step_pause_seconds
        self.venue = Venue(self._db, clock, DiscordStage(line), *pauses, self._rng)
        await self.add_cogs(self.venue, line)
        await floor.reopen(self.venue)
        await self._sync_commands()
        log.info("Invite the bot to a server with %s", permissions.invite_link(self.application_id or 0))

    async def add_cogs(self, venue: Venue, line: Line) -> None:
        shared = venue, line, Floodgate(self.clock)
        events = Events(*shared)
        cogs = [events, *(cog(*shared) for cog in COGS)]
        events.serve(cogs)
        for cog in cogs:
            await self.add_cog(cog)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands."""

    async def close(self) -> None:
        await self.stop_playing()
        await super().close()

    async def stop_playing(self) -> None:
        await self.clock.stop(FINISHING_SECONDS)
        if db := self._db:
            self._db = None
            await db.close()

    async def _sync_commands(self) -> None:
        try:
            await self.tree.sync()
        except errors.FAILURES as error:
            log.warning("The commands could not be sent to Discord (%s); trying again soon", errors.describe(error))
            self.clock.later(10 * MINUTE, self._sync_commands)
