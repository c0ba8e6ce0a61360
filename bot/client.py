"""The discord.py client, with everything wired to it."""

import asyncio
import logging
import random
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot import locale
from bot.game.durations import MINUTE
from bot.game.table.waits import Pauses
from bot.gateway import ReconnectingBot
from bot.services import startup
from bot.services.common.context import Context
from bot.services.common.scheduler import Scheduler
from bot.services.running.directory import Directory
from bot.settings import Settings
from bot.storage import schema
from bot.storage.database import Database
from bot.ui import pressable
from bot.ui.live.display import DiscordDisplay
from bot.ui.transport import errors, permissions, waiting
from bot.ui.transport.api import Api
from bot.ui.transport.double_taps import DoubleTaps
from bot.ui.transport.request_limits import RequestLimits
from bot.ui.transport.translator import Translator
from cogs.chips import Chips
from cogs.events import Events
from cogs.extras import Extras
from cogs.lobbies import Lobbies
from cogs.moderation import Moderation
from cogs.personal import Personal
from cogs.picker import Picker
from cogs.play import Play
from cogs.poker import Poker
from cogs.records import Records
from cogs.replays import Replays
from cogs.results import Results
from cogs.reviews import Reviews
from cogs.rules import Rules
from cogs.selfcheck import SelfCheck
from cogs.set_up import SetUp
from cogs.settings import ServerAdmin
from cogs.side_games import SideGames
from cogs.tournaments import Tournaments
from cogs.welcome import Welcome

log = logging.getLogger(__name__)

COGS = (
    Poker,
    Play,
    Picker,
    Extras,
    Tournaments,
    Lobbies,
    SideGames,
    Chips,
    Records,
    Replays,
    Reviews,
    Results,
    ServerAdmin,
    Moderation,
    SelfCheck,
    Personal,
    SetUp,
    Welcome,
    Rules,
)
FINISHING_SECONDS = 2


class Homegame(ReconnectingBot):
    directory: Directory

    def __init__(self, settings: Settings, rng: random.Random | None = None, **options: Any) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            http_trace=waiting.limits(),
            **options,
        )
        self.settings = settings
        self._rng = rng or random.SystemRandom()
        self.scheduler = Scheduler(lambda: discord.utils.utcnow().timestamp())
        self._db: Database | None = None
        self._display: DiscordDisplay | None = None

    async def setup_hook(self) -> None:
        settings, scheduler = self.settings, self.scheduler
        await asyncio.to_thread(schema.prepare, settings.database)
        await asyncio.to_thread(locale.load_all)
        self._db = await Database.open(settings.database)
        context = Context(
            self._db, scheduler, Pauses(settings.hand_pause_seconds, settings.step_pause_seconds), self._rng
        )
        display = self._display = DiscordDisplay(Api(self, scheduler, context.languages), context)
        self.directory = Directory(context, display)
        await self.add_cogs(self.directory, display)
        await display.posts.load()
        await startup.reopen(self.directory)
        await self.tree.set_translator(Translator())

        await display.announcer.resume()
        await self._sync_commands()
        log.info("Invite the bot to a server with %s", permissions.invite_link(self.application_id or 0))

    async def add_cogs(self, directory: Directory, display: DiscordDisplay) -> None:
        shared = directory, display, RequestLimits(self.scheduler)
        events = Events(*shared)
        cogs = [events, *(cog(*shared) for cog in COGS)]
        events.serve(cogs, DoubleTaps(self.scheduler, self.settings.double_tap_seconds))
        for cog in cogs:
            await self.add_cog(cog)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands."""

    async def close(self) -> None:
        if not self.closing_on_a_fault:
            await self.stop_playing()
            await super().close()

    async def stop_playing(self) -> None:
        if self._display:
            self._display.refresh_panels()  # They find the scheduler stopped, and say that they have expired.
        await self.scheduler.stop(FINISHING_SECONDS)
        if db := self._db:
            self._db = None
            await db.close()

    async def _sync_commands(self) -> None:
        try:
            pressable.learn(await self.tree.sync())
        except errors.FAILURES as error:
            log.warning("The commands could not be sent to Discord (%s); trying again soon", errors.describe(error))
            self.scheduler.later(10 * MINUTE, self._sync_commands)
