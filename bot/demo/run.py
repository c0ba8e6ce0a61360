"""Starts the loopback Discord, the bot and the page, and clears them all away."""

import asyncio
import secrets
import signal
import tempfile
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

from pydantic import SecretStr

from bot.demo.community import Community
from bot.demo.host import Host
from bot.demo.loopback.address import aim_at_loopback
from bot.demo.loopback.server import Loopback
from bot.demo.samples import play_samples
from bot.demo.site import Site
from bot.serving import serve
from bot.settings import Settings


@asynccontextmanager
async def new_community() -> AsyncIterator[Community]:
    discord = Loopback(secrets.token_hex(), datetime.now(UTC))
    await discord.start()
    try:
        yield Community(discord)
    finally:
        await discord.stop()


def demo(settings: Settings, game: str | None, betting: str | None, port: int, open_browser: bool) -> None:
    """With no game, it opens on the bot's hello. Of the settings, the token and the data folder are not used."""
    for ending in signal.Signals:
        if ending.name in ("SIGTERM", "SIGHUP"):  # Closing the terminal clears up as Ctrl+C does.
            signal.signal(ending, lambda *_: signal.raise_signal(signal.SIGINT))
    # The folder outlasts the event loop, and so whatever may still be writing to it.
    with tempfile.TemporaryDirectory(prefix="homegame-demo-") as folder:
        asyncio.run(_run(settings.model_copy(update={"data_dir": Path(folder)}), game, betting, port, open_browser))


async def _run(settings: Settings, game: str | None, betting: str | None, port: int, open_browser: bool) -> None:
    async with new_community() as community, Site(community).listening(port) as address:
        aim_at_loopback(community.discord.port)
        settings = settings.model_copy(update={"discord_token": SecretStr(community.discord.gateway.token)})
        people = [(each.id, each.name) for each in community.people]
        samples = asyncio.create_task(play_samples(settings.database, community.guild.id, people))
        try:
            await asyncio.shield(samples)
        finally:
            await samples  # Cut short by Ctrl+C, they could leave the database open.
        async with asyncio.TaskGroup() as tasks:
            hosting = tasks.create_task(_welcome(Host(community, game, betting), address, open_browser))
            await serve(settings)
            hosting.cancel()


async def _welcome(host: Host, address: str, open_browser: bool) -> None:
    host.leave_notes()
    await host.set_time_zone()
    if host.has_a_game:
        await host.open_table()
        print(f"Your table is at {address}\nPress Deal. Ctrl+C ends the demo.", flush=True)
    else:
        await host.add_the_bot()
        print(f"The demo is at {address}\nPress Practice. Ctrl+C ends the demo.", flush=True)
    if open_browser:
        # A browser that runs in the terminal would not return.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    if host.has_a_game:
        await host.keep_a_table()
