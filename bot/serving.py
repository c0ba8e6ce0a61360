"""Runs the bot until it is told to stop."""

import asyncio
import gc
import logging
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime

import discord
from filelock import FileLock, Timeout

from bot.client import Homegame
from bot.engine.refusal import Refusal
from bot.game.durations import HOUR, MINUTE
from bot.gateway import BAD_TOKEN
from bot.services.common.scheduler import Scheduler
from bot.settings import Settings
from bot.storage import backups
from bot.storage.integrity import Damaged
from bot.ui.transport import errors

log = logging.getLogger(__name__)

CLOSING_SECONDS = 1.5
TOKEN_REFUSED = "Discord rejected DISCORD_TOKEN: get a new one with Reset Token on the developer portal's Bot page."
INTENTS_REFUSED = "Discord refused the bot's intents, though none is privileged: upgrade homegame and discord.py."


@contextmanager
def data_folder(settings: Settings) -> Iterator[None]:
    """Make the folder, and keep a second bot out of it."""
    lock = FileLock(settings.data_dir / "homegame.lock", timeout=0)
    try:
        settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise Refusal(f"Another homegame is already running on {settings.data_dir}: stop that one first.") from None
    except OSError as error:
        raise Refusal(
            f"The data folder {settings.data_dir} cannot be used ({error.strerror}): check DATA_DIR."
        ) from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def plain_login_errors() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise Refusal(TOKEN_REFUSED) from None
    except discord.PrivilegedIntentsRequired:
        raise Refusal(INTENTS_REFUSED) from None
    except discord.ConnectionClosed as error:
        raise Refusal(TOKEN_REFUSED if error.code == BAD_TOKEN else INTENTS_REFUSED) from None
    except errors.FAILURES as error:
        raise Refusal(
            f"Discord cannot be reached ({errors.describe(error)}): check the network, and try again."
        ) from None


def stop_signal() -> asyncio.Event:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # On Windows, Ctrl+C cancels the main task instead.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


async def keep_backups(settings: Settings, scheduler: Scheduler) -> None:
    scheduler.later(HOUR, lambda: keep_backups(settings, scheduler))
    today = datetime.fromtimestamp(scheduler.now(), UTC).date()
    try:
        if path := await asyncio.to_thread(backups.back_up_daily, settings.database, today):
            log.info("Backed up to %s", path)
    except Damaged as damage:
        log.error("%s", damage)
    except Refusal as refusal:
        log.warning("%s", refusal)


async def serve(settings: Settings) -> None:
    token = settings.token
    with data_folder(settings), plain_login_errors():
        bot = Homegame(settings)
        # Every table waits for a full collection, so make those short and rare.
        gc.freeze()
        gc.set_threshold(5_000)
        bot.scheduler.later(MINUTE, lambda: keep_backups(settings, bot.scheduler))
        running, stopping = asyncio.create_task(bot.start(token)), asyncio.create_task(stop_signal().wait())
        try:
            done, _ = await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
        finally:
            await bot.stop_playing()
            await asyncio.wait([asyncio.create_task(bot.close())], timeout=CLOSING_SECONDS)
        if running in done:
            running.result()
        log.info("Stopped. Every table carries on at the next start.")
