"""Stays connected to Discord's gateway through any fault, within its limit on log-ins."""

import asyncio
import logging

import discord
from discord.backoff import ExponentialBackoff
from discord.ext import commands

from bot.game.durations import MINUTE
from bot.services.common.scheduler import RETRY_SECONDS
from bot.ui.transport import errors

log = logging.getLogger(__name__)

BAD_TOKEN, BAD_INTENTS = 4004, 4013  # Close codes.
UNPACED_LOGINS = 100  # Of Discord's 1,000 a day.


class LoginsRunningOut(Exception):
    """Hands a log-in back to `connect`, since discord.py's hook may not wait for longer than a minute."""


def login_wait(limits: discord.SessionStartLimits) -> float:
    """Seconds, which spread the log-ins that are left over the day. Discord's count outlasts a restart."""
    if limits.total - limits.remaining < UNPACED_LOGINS:
        return 0
    return limits.reset_after / 1000 / max(limits.remaining, 1)


def needs_the_host(error: Exception) -> bool:
    if isinstance(error, discord.ConnectionClosed):
        return error.code in (BAD_TOKEN, BAD_INTENTS)
    return isinstance(error, discord.LoginFailure | discord.PrivilegedIntentsRequired)


class ReconnectingBot(commands.AutoShardedBot):
    """discord.py mends most faults itself. At the others it closes the client, and raises."""

    _connecting: asyncio.Task[object] | None = None
    _logged_in: set[int]  # Shards, since `connect` last launched them.

    @property
    def closing_on_a_fault(self) -> bool:
        """Whether the caller of `close` is discord.py, giving up. Such a call must do nothing."""
        return asyncio.current_task() is self._connecting

    async def connect(self, *, reconnect: bool = True) -> None:
        backoff = ExponentialBackoff()
        while not self.is_closed():
            try:
                await self._connect_once(reconnect)
            except Exception as error:
                if needs_the_host(error) or not reconnect:
                    raise
                log.warning("The gateway failed (%s); connecting again", errors.describe(error))
            if self.is_closed() or not reconnect:
                return
            await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()), return_exceptions=True)
            await asyncio.sleep(RETRY_SECONDS + min(backoff.delay(), MINUTE))

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if shard_id in self._logged_in and await self._login_wait():
            raise LoginsRunningOut
        self._logged_in.add(shard_id or 0)
        await super().before_identify_hook(shard_id, initial=initial)

    async def _connect_once(self, reconnect: bool) -> None:
        if wait := await self._login_wait() * (self.shard_count or 1):
            log.warning("Waiting %d seconds to log in, to stay within Discord's daily limit", wait)
            await asyncio.sleep(wait)
        self._connecting, self._logged_in = asyncio.current_task(), set()
        try:
            await super().connect(reconnect=reconnect)
        finally:
            self._connecting = None

    async def _login_wait(self) -> float:
        try:
            return login_wait(await self.fetch_session_start_limits())
        except discord.GatewayNotFound as error:
            if isinstance(error.__cause__, discord.HTTPException) and error.__cause__.status == 401:
                raise discord.LoginFailure from None
            raise
