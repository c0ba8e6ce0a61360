"""Starts the loopback Discord, the bot and the page, and clears them all away."""

import asyncio
import secrets
import tempfile
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

from pydantic import SecretStr

from bot.demo.actor import Actor
from bot.demo.community import Community
from bot.demo.loopback.address import aim_at_loopback
from bot.demo.loopback.server import Loopback
from bot.demo.requests import Command
from bot.demo.samples import play_samples
from bot.demo.site import Site
from bot.serving import serve
from bot.settings import Settings

TABLE = {"computers": 3, "clock": "5m"}  # A newcomer has a lot to read.


@asynccontextmanager
async def new_community() -> AsyncIterator[Community]:
    discord = Loopback(secrets.token_hex(), datetime.now(UTC))
    await discord.start()
    try:
        yield Community(discord)
    finally:
        await discord.stop()


async def demo(settings: Settings, game: str, betting: str | None, port: int, open_browser: bool) -> None:
    """Of the settings, the host's token and data folder are not used."""
    with tempfile.TemporaryDirectory(prefix="homegame-demo-") as folder:
        async with new_community() as community, Site(community).listening(port) as address:
            discord = community.discord
            aim_at_loopback(discord.port)
            own = {"discord_token": SecretStr(discord.gateway.token), "data_dir": Path(folder)}
            settings = settings.model_copy(update=own)
            await play_samples(
                settings.database, community.guild.id, [(each.id, each.name) for each in community.people]
            )
            async with asyncio.TaskGroup() as tasks:
                hosting = tasks.create_task(_host(community, game, betting, address, open_browser))
                await serve(settings)
                hosting.cancel()


async def _host(community: Community, game: str, betting: str | None, address: str, open_browser: bool) -> None:
    await community.discord.until(lambda: community.discord.gateway.connected)
    options = TABLE | {"game": game, "betting": betting}
    command = Command(type="command", channel=str(community.home.id), name="poker open", options=options)
    await Actor(community, community.people[0]).do(command)
    print(f"Your table is at {address}\nPress Deal. Ctrl+C ends the demo.", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
