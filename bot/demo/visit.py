"""One open page: keeps it up to date over its socket, and does what it asks."""

import asyncio
import json
from contextlib import suppress

from aiohttp import WSMsgType, web
from simcord.backend.errors import BackendError

from bot.demo.actor import Actor
from bot.demo.community import Community, Person
from bot.demo.requests import REQUEST
from bot.demo.view import Json, View
from bot.engine.refusal import Refusal


class Visit:
    def __init__(self, community: Community, person: Person, socket: web.WebSocketResponse) -> None:
        self._community, self._me, self._socket = community, person, socket
        self._view, self._actor = View(community, person), Actor(community, person)
        self._shown: dict[int, str | None] = {}  # When each message that the page has was last edited.
        self._channels: list[Json] = []
        self._changed, self._sending = asyncio.Event(), asyncio.Lock()

    async def run(self) -> None:
        self._community.watchers.add(self._changed)
        try:
            messages = self._community.messages(self._me)
            self._shown, self._channels = {each.id: each.edited_timestamp for each in messages}, self._view.channels()
            await self._send(self._view.hello(messages))
            async with asyncio.TaskGroup() as tasks:
                following = tasks.create_task(self._follow())
                async for frame in self._socket:
                    if frame.type == WSMsgType.TEXT:
                        tasks.create_task(self._answer(frame.data))
                following.cancel()
        finally:
            self._community.watchers.remove(self._changed)

    async def _follow(self) -> None:
        while await self._changed.wait():
            self._changed.clear()
            await self._catch_up()

    async def _answer(self, text: str) -> None:
        try:
            sent = json.loads(text)
            ref = sent.get("ref") if isinstance(sent, dict) else None
        except ValueError:
            sent = ref = None
        try:
            request = REQUEST.validate_python(sent)
        except ValueError:
            await self._catch_up({"type": "failed", "ref": ref, "why": "The demo does not know that request."})
            return
        try:
            answer = await self._actor.do(request, ref)
        except (Refusal, BackendError) as refusal:
            answer = {"type": "failed", "why": str(refusal)}
        await self._catch_up(answer | {"ref": ref})

    async def _catch_up(self, *then: Json) -> None:
        """Only differences are sent, so nothing piles up for a page that has stopped reading."""
        async with self._sending:
            for each in [*self._news(), *then]:
                await self._send(each)

    def _news(self) -> list[Json]:
        news: list[Json] = []
        if (channels := self._view.channels()) != self._channels:
            news.append({"type": "channels", "channels": channels})
        messages = self._community.messages(self._me)
        shown = {each.id: each.edited_timestamp for each in messages}
        changed = [each for each in messages if (each.id, each.edited_timestamp) not in self._shown.items()]
        news += [{"type": "message", "message": self._view.message(each)} for each in changed]
        news += [{"type": "deleted", "id": str(id)} for id in self._shown if id not in shown]
        self._shown, self._channels = shown, channels
        return news

    async def _send(self, event: Json) -> None:
        with suppress(ConnectionError):  # The page has gone, and `run` is about to hear of it.
            await self._socket.send_json(event)
