"""The socket on which the bot hears of events."""

import asyncio
import json
from collections import deque
from collections.abc import Mapping
from typing import Any

from aiohttp import WSMsgType, web
from simcord.backend import Backend, serializers

BAD_TOKEN = 4004  # A close code.
EVENT, HEARTBEAT, IDENTIFY, RESUME, HELLO, HEARTBEAT_HEARD = 0, 1, 2, 6, 10, 11
# If the answer comes before discord.py has noted its heartbeat, it warns that it is a whole interval behind.
ECHO_SECONDS = 0.1


class Gateway:
    def __init__(self, backend: Backend, token: str) -> None:
        self.backend, self.token = backend, token
        self.address = ""
        self.logins_left, self.logins_reset_in = 1000, 86_400
        self.socket: web.WebSocketResponse | None = None
        self.outbox: asyncio.Queue[str] | None = None
        self._session = self._sequence = 0
        self._sent: deque[tuple[int, str]] = deque(maxlen=2_000)
        backend.subscribers.append(self._dispatch)

    @property
    def connected(self) -> bool:
        return self.outbox is not None

    def details(self) -> dict[str, Any]:
        limit = {"total": 1000, "remaining": self.logins_left, "max_concurrency": 1}
        limit["reset_after"] = self.logins_reset_in * 1000
        return {"url": self.address, "shards": 1, "session_start_limit": limit}

    async def serve(self, request: web.Request) -> web.StreamResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await self.converse(socket, json.dumps({"op": HELLO, "d": {"heartbeat_interval": 41_250}}))
        return socket

    async def converse(self, socket: web.WebSocketResponse, greeting: str) -> None:
        outbox: asyncio.Queue[str] = asyncio.Queue()

        async def pump() -> None:
            while True:
                await socket.send_str(await outbox.get())

        pumping = asyncio.create_task(pump())
        outbox.put_nowait(greeting)
        try:
            async for frame in socket:
                if frame.type == WSMsgType.TEXT:
                    await self.hear(frame.json(), socket, outbox)
        finally:
            pumping.cancel()
            await asyncio.gather(pumping, return_exceptions=True)
            if self.outbox is outbox:
                self.outbox = None

    async def hear(self, message: dict[str, Any], socket: web.WebSocketResponse, outbox: asyncio.Queue[str]) -> None:
        if message["op"] == HEARTBEAT:
            asyncio.get_running_loop().call_later(ECHO_SECONDS, outbox.put_nowait, json.dumps({"op": HEARTBEAT_HEARD}))
        elif message["op"] in (IDENTIFY, RESUME) and message["d"]["token"] != self.token:
            await socket.close(code=BAD_TOKEN)
        elif message["op"] == IDENTIFY:
            self.socket, self.outbox = socket, outbox
            self._identify()
        elif message["op"] == RESUME:
            self.socket, self.outbox = socket, outbox
            for sequence, frame in self._sent:
                if sequence > message["d"]["seq"]:
                    outbox.put_nowait(frame)
            self._dispatch("RESUMED", {})

    def _dispatch(self, event: str, payload: Mapping[str, Any]) -> None:
        if event != "MESSAGE_CREATE" or payload.get("guild_id"):  # The bot has no intent for DMs.
            self._sequence += 1
            frame = json.dumps({"op": EVENT, "t": event, "s": self._sequence, "d": payload})
            self._sent.append((self._sequence, frame))
            if self.outbox:
                self.outbox.put_nowait(frame)

    def _identify(self) -> None:
        backend, self._session = self.backend, self._session + 1
        self.logins_left -= 1
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild), "unavailable": True} for guild in backend.guilds],
            "session_id": str(self._session),
            "resume_gateway_url": self.address,
            "shard": [0, 1],
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        self._dispatch("READY", ready)
        for guild in backend.guilds.values():
            payload = serializers.guild_create_payload(backend, guild)
            # Without the privileged intent, Discord sends only the bot's own member.
            own = [each for each in payload["members"] if each["user"]["id"] == str(backend.bot_user.id)]
            self._dispatch("GUILD_CREATE", {**payload, "members": own})
