"""The demo's server in the test's own process, and pages that reach it with no browser."""

import asyncio
import random
from contextlib import asynccontextmanager
from itertools import count
from types import SimpleNamespace

import aiohttp
import discord

from bot.client import Homegame
from bot.demo.host import Host
from bot.demo.loopback.address import aim_at_loopback
from bot.demo.run import new_community
from bot.demo.site import Site
from bot.settings import Settings


class Tab:
    def __init__(self, socket, hello):
        self.socket, self.hello, self.heard = socket, hello, [hello]
        self.messages = {each["id"]: each for each in hello["messages"]}
        self.channels = hello["channels"]
        self._refs = count()

    def channel(self, name):
        return next(each["id"] for each in self.channels if each["name"] == name)

    async def until(self, condition):
        async with asyncio.timeout(10):
            while not (result := condition()):
                self.heard.append(event := await self.socket.receive_json())
                if event["type"] == "message":
                    self.messages[event["message"]["id"]] = event["message"]
                elif event["type"] == "deleted":
                    del self.messages[event["id"]]
                elif event["type"] == "channels":
                    self.channels = event["channels"]
        return result

    async def asks(self, type, **fields):
        ref = next(self._refs)
        await self.socket.send_json({"type": type, "ref": ref, **fields})
        return await self.until(lambda: next((each for each in self.heard if each.get("ref") == ref), None))

    async def types(self, name, /, at="poker", **options):
        return await self.asks("command", channel=self.channel(at), name=name, options=options)

    async def sees(self, words):
        return await self.until(lambda: next((m for m in reversed(self.messages.values()) if words in m["html"]), None))

    def control(self, label):
        for message in reversed(self.messages.values()):
            for control in (each for row in message["components"] for each in row["components"]):
                if control.get("label", "").startswith(label) and not control["disabled"]:
                    return {"message": message["id"], "custom_id": control["custom_id"]}
        return None

    async def presses(self, label):
        return await self.asks("press", **await self.until(lambda: self.control(label)))


@asynccontextmanager
async def demo_in(folder, monkeypatch):
    for owner, name in ((discord.http.Route, "BASE"), (discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY")):
        monkeypatch.setattr(owner, name, getattr(owner, name))  # So that they are put back.
    async with (
        new_community() as community,
        Site(community).listening(0) as address,
        aiohttp.ClientSession(address) as browser,
    ):

        async def tab(name):
            person = next(each for each in community.people if each.name == name)
            socket = await browser.ws_connect(f"/socket?person={person.id}", origin=address.rstrip("/"))
            return Tab(socket, await socket.receive_json())

        aim_at_loopback(community.discord.port)
        bot = Homegame(Settings.model_construct(data_dir=folder, double_tap_seconds=0), random.Random(1))
        running = asyncio.create_task(bot.start(community.discord.gateway.token))
        try:
            await community.discord.until(lambda: community.discord.gateway.connected)
            host = Host(community, "holdem", "no-limit")
            yield SimpleNamespace(community=community, bot=bot, host=host, address=address, browser=browser, tab=tab)
        finally:
            await bot.close()
            running.cancel()
            await asyncio.gather(running, return_exceptions=True)
