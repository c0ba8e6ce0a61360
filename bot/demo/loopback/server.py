"""The loopback Discord itself: its REST API, and the way in for its members."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any, TypeVar, cast

import discord
from aiohttp import web
from aiohttp.typedefs import Handler
from simcord.backend import Backend
from simcord.backend.errors import BackendError, unknown_webhook
from simcord.backend.models import Guild, Interaction, Message
from simcord.backend.serializers import message_payload
from simcord.http import router
from simcord.interactions import base_payload

from bot.demo.loopback.address import HOST
from bot.demo.loopback.calls import Call, read_call
from bot.demo.loopback.files import Files
from bot.demo.loopback.gateway import Gateway
from bot.demo.loopback.refusals import check_menus, check_voice_chat
from bot.demo.loopback.threads import check_threads, with_archives

T = TypeVar("T")

DEADLINE = 3  # Seconds, for the first answer to an interaction.
LARGEST_UPLOAD = 10 * 2**20
NONCES_KEPT = 1_000
_dispatch = with_archives(router.dispatch)


class RunningClock:
    """Discord's own, which dates every id. simcord's stands still."""

    def __init__(self, start: datetime) -> None:
        self._start, self._began, self.elapsed = start, time.perf_counter(), 0.0

    def now(self) -> datetime:
        return self._start + timedelta(seconds=time.perf_counter() - self._began + self.elapsed)

    def advance(self, seconds: float) -> None:
        self.elapsed += seconds


class Loopback:
    def __init__(self, token: str, start: datetime, gateway: type[Gateway] = Gateway) -> None:
        self.backend = Backend(clock=cast(Any, RunningClock(start)))
        self.backend.http_requests = self.backend.transcript = cast(Any, deque(maxlen=50))
        self.backend.cdn = self.files = Files()
        self.gateway = gateway(self.backend, token)
        self.port = 0
        self.on_call: Callable[[str, str, Any], object] = lambda method, path, body: None
        self._called = asyncio.Event()
        self._posted: dict[tuple[str, object], Any] = {}  # By path and nonce.
        app = web.Application(client_max_size=LARGEST_UPLOAD, middlewares=[self._keep_browsers_out])
        app.router.add_get("/gateway/", self.gateway.serve)
        app.router.add_get("/attachments/{id}/{name}", self.files.serve)
        app.router.add_route("*", "/api/v10/{path:.*}", self._rest)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)

    async def start(self) -> None:
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0).start()
        self.port = self._runner.addresses[0][1]
        self.gateway.address, self.files.address = f"ws://{HOST}:{self.port}/gateway/", f"http://{HOST}:{self.port}"

    async def stop(self) -> None:
        await self._runner.cleanup()

    async def until(self, condition: Callable[[], T], patience: float = 30) -> T:
        """Wake at every call, and now and then for what no call reports."""
        async with asyncio.timeout(patience):
            while not (result := condition()):
                waiter = asyncio.ensure_future(self._called.wait())
                try:
                    await asyncio.wait([waiter], timeout=0.05)
                finally:
                    waiter.cancel()
        return result

    def new_guild(self, name: str, owner: int | None = None) -> Guild:
        guild = self.backend.create_guild(name, owner_id=owner)
        guild.roles[guild.id].permissions |= discord.Permissions(create_public_threads=True).value
        for role in guild.roles.values():  # simcord gives the bot more than its invite link asks for.
            role.permissions &= ~discord.Permissions(manage_threads=True).value
        return guild

    def interact(
        self, kind: int, data: dict[str, Any], user: int, channel: int, message: Message | None = None
    ) -> Interaction:
        guild = self.backend.get_channel(channel).guild_id
        record, payload = base_payload(
            self.backend, type=kind, channel_id=channel, guild_id=guild, user_id=user, data=data
        )
        if message:
            record.source_message_id, payload["message"] = message.id, message_payload(self.backend, message)
        self.backend.emit("INTERACTION_CREATE", payload)
        return record

    @web.middleware
    async def _keep_browsers_out(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.host != f"{HOST}:{self.port}" or "Origin" in request.headers or "Sec-Fetch-Site" in request.headers:
            raise web.HTTPForbidden
        return await handler(request)

    async def _rest(self, request: web.Request) -> web.Response:
        try:
            call = await read_call(request)
        except (ConnectionError, ValueError):
            return web.Response(status=400)  # The bot was killed in mid-request.
        response = await self.respond(call)
        self._called.set()
        self._called = asyncio.Event()
        return response

    async def respond(self, call: Call) -> web.Response:
        try:
            self.admit(call)
            return call.answer(self._carry_out_once(call))
        except BackendError as error:
            return call.answer(error.to_json(), error.status)

    def admit(self, call: Call) -> None:
        if not call.interaction_token and call.authorization != f"Bot {self.gateway.token}":
            raise BackendError(401, 0, "401: Unauthorized")

    def _carry_out_once(self, call: Call) -> Any:
        if not (isinstance(call.body, dict) and call.body.get("enforce_nonce")):
            return self.carry_out(call)
        key = call.path, call.body.get("nonce")
        if key not in self._posted:
            self._posted[key] = self.carry_out(call)
            if len(self._posted) > NONCES_KEPT:
                del self._posted[next(iter(self._posted))]
        return self._posted[key]

    def carry_out(self, call: Call) -> Any:
        backend = self.backend
        if call.path == "/gateway/bot":
            return self.gateway.details()
        if call.parts[0] == "webhooks" and not backend.interaction_by_token(call.parts[2]).responded:
            raise unknown_webhook()
        check_threads(backend, call.method, call.parts)
        check_menus(call)
        check_voice_chat(backend, call)
        result = _dispatch(backend, call.method, call.path, json=call.body, params=call.query, files=call.files)
        if call.path == "/users/@me/guilds":
            for guild in result:
                guild["permissions"] = str(backend.compute_permissions(int(guild["id"]), backend.bot_user.id))
        self.on_call(call.method, call.path, call.body)
        return result
