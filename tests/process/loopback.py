"""The demo's loopback Discord, with rate limits, latency and faults."""

import asyncio
import json
import math
import random
import time
from collections import Counter, deque
from datetime import UTC, datetime

from aiohttp import WSMsgType, web
from simcord.backend.errors import BackendError

from bot.demo.loopback.gateway import RESUME, Gateway
from bot.demo.loopback.server import Loopback

TOKEN = "loopback.test.token"
SILENT = 1 << 12
MODAL = 9  # A kind of answer.
CHANNEL_CALLS, CHANNEL_SECONDS, GLOBAL_CALLS = 5, 5, 50


class RateLimited(BackendError):
    def __init__(self, seconds, everywhere, code=0):
        super().__init__(429, code, "You are being rate limited.")
        self._wait = {"retry_after": seconds, "global": everywhere}

    def to_json(self):
        return {"message": self.message, "code": self.code, **self._wait}


class FaultyGateway(Gateway):
    def __init__(self, backend, token):
        super().__init__(backend, token)
        self.accepts = self.keeps_sessions = True
        self.faults = []  # Each meets one connection: an HTTP status, a close code, or a frame for HELLO.

    async def drop(self, code=4000):
        socket, self.outbox = self.socket, None
        if socket and not socket.closed:
            # `close` would hang up before the bot's answer, and a busy bot would then lose the code.
            await socket.send_frame(code.to_bytes(2), WSMsgType.CLOSE)

    def stall(self):
        """Hold back every event, with the socket open. Returns a function that lets them through."""
        outbox, held = self.outbox, asyncio.Queue()
        self.outbox = held

        def release():
            self.outbox = outbox
            while not held.empty():
                outbox.put_nowait(held.get_nowait())

        return release

    async def serve(self, request):
        while not self.accepts:
            await asyncio.sleep(0.05)
        if not self.faults:
            return await super().serve(request)
        if (fault := self.faults.pop(0)) in range(400, 600):
            return web.Response(status=fault)
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await (socket.close(code=fault) if isinstance(fault, int) else self.converse(socket, fault))
        return socket

    async def hear(self, message, socket, outbox):
        if message["op"] == RESUME and message["d"]["token"] == self.token and not self.keeps_sessions:
            outbox.put_nowait(json.dumps({"op": 9, "d": False}))
        else:
            await super().hear(message, socket, outbox)


class FaultyLoopback(Loopback):
    def __init__(self, latency=0.0, channel_limits=True):
        # Its clock is years from the system's, which the bot must not mind.
        super().__init__(TOKEN, datetime(2020, 1, 1, tzinfo=UTC), FaultyGateway)
        self.latency, self.channel_limits = latency, channel_limits
        self.failures = []  # Statuses, each of which answers one call.
        self.failing = ""  # If set, only calls with this method fail.
        self.swallows = ""  # The next call with this method is never answered, as on a dead connection.
        self.worn_out = set()  # Ids of old messages that have been edited too often.
        self.application = {}  # As set in the developer portal.
        self.first_contacts_left = math.inf  # After those, a DM to somebody new is refused as spam.
        self.buzzes = []  # What a member hears whose notifications are set to all messages.
        self.deprecated = []
        self.statuses = Counter()
        self.asked = {}  # By token.
        self.logged_in_at = None
        self._rng = random.Random(0)
        self._windows = {}
        self._recent = deque()

    async def respond(self, call):
        if self.latency:
            await asyncio.sleep(self.latency * self._rng.uniform(0.5, 1.5))
        if call.method == self.swallows:
            self.swallows = ""
            await asyncio.Event().wait()
        response = await super().respond(call)
        self.statuses[response.status] += 1
        self.files.keep_only(())
        return response

    def admit(self, call):
        super().admit(call)
        if not call.interaction_token:
            self._limit(call)
        if call.method == "PATCH" and call.parts[-1] in map(str, self.worn_out):
            raise RateLimited(3600, everywhere=False, code=30046)
        if self.failures and self.failing in ("", call.method):
            status = self.failures.pop(0)
            call.answer_headers.clear()
            raise RateLimited(0.05, everywhere=True) if status == 429 else BackendError(status, 0, "down")

    def carry_out(self, call):
        if call.path == "/users/@me":
            self.logged_in_at = time.perf_counter()
        self._note_deprecated(call.method, call.parts, call.body)
        if call.method == "POST" and call.parts[-1] == "messages":
            self._screen_post(int(call.parts[1]), call.body)
        result = super().carry_out(call)
        if call.path == "/oauth2/applications/@me":
            result |= self.application
        if asked := self.asked.get(call.interaction_token):
            asked.heard(call.body or {}, call.files)
        return result

    def _screen_post(self, channel_id, body):
        channel = self.backend.channels.get(channel_id)
        if channel and not channel.guild_id and not self.backend.messages.get(channel_id):
            if not self.first_contacts_left:
                raise BackendError(403, 20026, "Your bot has been flagged by our anti-spam system")
            self.first_contacts_left -= 1
        if not body.get("flags", 0) & SILENT:
            self.buzzes.append(body.get("content"))

    def _note_deprecated(self, method, parts, body):
        if (method, parts[0]) == ("POST", "webhooks") and self.backend.interaction_by_token(parts[2]).loading:
            self.deprecated.append("a follow-up straight after a thinking defer")
        if parts[-1] == "callback" and body["type"] == MODAL:
            rows = body["data"]["components"]
            if any(box.get("label") for row in rows for box in row.get("components") or [row["component"]]):
                self.deprecated.append("a label on a text input")
        if (method, parts[-1]) == ("PUT", "commands"):
            vague = [each["name"] for each in body if not (each.get("contexts") and each.get("integration_types"))]
            self.deprecated += [f"/{name} relies on dm_permission" for name in vague]

    def _limit(self, call):
        now, method, parts = time.perf_counter(), call.method, call.parts
        while self._recent and self._recent[0] <= now - 1:
            self._recent.popleft()
        if len(self._recent) >= GLOBAL_CALLS:
            raise RateLimited(self._recent[0] + 1 - now, everywhere=True)
        self._recent.append(now)
        if not self.channel_limits or parts[0] != "channels" or method == "GET":
            return
        ends, used = self._windows.get((method, parts[1]), (0, 0))
        ends, used = (now + CHANNEL_SECONDS, 0) if now >= ends else (ends, used)
        if used >= CHANNEL_CALLS:
            raise RateLimited(ends - now, everywhere=False)
        self._windows[method, parts[1]] = ends, used + 1
        call.answer_headers = {
            "X-RateLimit-Bucket": method,
            "X-RateLimit-Limit": str(CHANNEL_CALLS),
            "X-RateLimit-Remaining": str(CHANNEL_CALLS - used - 1),
            "X-RateLimit-Reset-After": str(math.ceil((ends - now) * 1000) / 1000),
            "X-RateLimit-Reset": str(time.time() + ends - now),
        }
