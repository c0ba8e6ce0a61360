"""`homegame demo`: the real bot in simcord's Discord-like page, on this machine alone."""

import asyncio
import tempfile
import webbrowser
from pathlib import Path

from bot.client import Homegame
from bot.engine.refusal import Refusal
from bot.serving import stop_signal
from bot.settings import Settings

COMPUTERS = 3
_POLL_SECONDS = 0.002


async def demo(game: str, open_browser: bool) -> None:
    try:
        import simcord
    except ImportError:
        raise Refusal('The demo needs an extra: run `make demo`, or `pip install ".[demo]"` in the checkout.') from None
    # simcord looks every 50 ms for the bot to come to rest, which makes computers' turns drag.
    simcord.Env._settle_internal.__kwdefaults__["idle"] = _POLL_SECONDS  # type: ignore[index]
    with tempfile.TemporaryDirectory(prefix="homegame-demo-") as folder:
        # The page redraws only after a click, so there are no pauses and no clock.
        settings = Settings.model_construct(data_dir=Path(folder), hand_pause_seconds=0, step_pause_seconds=0)
        bot = Homegame(settings, shard_count=1)
        try:
            async with simcord.run(bot, settle_timeout=30) as env:
                guild = env.create_guild("Home game")
                channel = guild.create_text_channel("poker")
                you = guild.add_member(env.create_user("Guest"))
                await env.settle()
                await you.slash(channel, "preferences", dms=False, ping="never")
                await you.slash(channel, "poker open", game=game, computers=COMPUTERS, clock="off")
                async with env.preview(channel, viewers=[you], layout="channel") as page:
                    print(
                        f"Your table is at {page.url}\nPress Deal, then My cards. Ctrl+C ends the demo.",
                        flush=True,
                    )
                    if open_browser:
                        await asyncio.to_thread(webbrowser.open, page.url)
                    endings = [asyncio.create_task(each) for each in (page.wait_closed(), stop_signal().wait())]
                    await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        finally:
            await bot.stop_playing()
