"""A Discord on 127.0.0.1: simcord's backend behind real HTTP and a real gateway, with limits and faults."""

import asyncio
import io
import json
import math
import random
import re
import time
from collections import Counter, defaultdict, deque
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

from aiohttp import WSMsgType, web
from simcord.backend import Backend, serializers
from simcord.backend.errors import BackendError
from simcord.http import router

from tests.threads import with_archives

TOKEN = "loopback.test.token"
DEADLINE = 3
SILENT = 1 << 12
ANNOUNCEMENTS, MODAL = 5, 9  # A kind of channel, and of answer.
CHANNEL_CALLS, CHANNEL_SECONDS, GLOBAL_CALLS = 5, 5, 50
_dispatch = with_archives(router.dispatch)


def _json(body, status=200, **headers):
    headers = {name.replace("_", "-"): str(value) for name, value in headers.items()}
    headers |= {"Content-Type": "application/json", "Via": "loopback"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


class RunningClock:
    """Discord's own, which dates every id. It is years from the system's, which the bot must not mind."""

    def __init__(self):
        self._began, self.elapsed = time.perf_counter(), 0.0

    def now(self):
        return datetime(2020, 1, 1, tzinfo=UTC) + timedelta(seconds=time.perf_counter() - self._began + self.elapsed)

    def advance(self, seconds):
        self.elapsed += seconds


class Loopback:
    def __init__(self, latency=0.0, channel_limits=True):
        self.backend = Backend(clock=RunningClock())
        self.backend.http_requests = self.backend.transcript = deque(maxlen=50)
        self.backend.subscribers.append(self._dispatch)
        self.latency, self.channel_limits = latency, channel_limits
        self.failures = []  # Statuses, each of which answers one call.
        self.failing = ""  # If set, only calls with this method fail.
        self.accepts_gateway = True
        self.application = {}  # As set in the developer portal.
        self.first_contacts_left = math.inf  # After those, a DM to somebody new is refused as spam.
        self.buzzes = []  # What a member hears whose notifications are set to all messages.
        self.gateway_faults = []  # Each meets one connection: an HTTP status, a close code, or a frame for HELLO.
        self.keeps_sessions = True
        self.token = TOKEN
        self.logins_left, self.logins_reset_in = 1000, 86_400
        self.deprecated = []
        self.statuses = Counter()
        self.asked = {}  # By token.
        self.on_call = lambda method, path, body: None
        self.logged_in_at = None
        self.changed = asyncio.Event()
        self._rng = random.Random(0)
        self._socket = self._outbox = None
        self._session, self._sequence, self._sent = 0, 0, deque(maxlen=2_000)
        self._windows = {}
        self._recent = deque()
        self._nonces = defaultdict(dict)

    async def start(self):
        app = web.Application(client_max_size=10 * 2**20)
        app.router.add_get("/gateway/", self._gateway)
        app.router.add_route("*", "/api/v10/{path:.*}", self._rest)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]

    async def stop(self):
        await self._runner.cleanup()

    async def until(self, condition, patience=30):
        """Wake at every call, and now and then for what no call reports."""
        async with asyncio.timeout(patience):
            while not (result := condition()):
                waiter = asyncio.ensure_future(self.changed.wait())
                await asyncio.wait([waiter], timeout=0.05)
                waiter.cancel()
        return result

    def _wake(self):
        self.changed.set()
        self.changed = asyncio.Event()

    # REST

    async def _rest(self, request):
        path = "/" + request.match_info["path"]
        try:
            body, files = await self._read(request)
        except (ConnectionError, ValueError):
            return web.Response(status=400)  # The bot was killed in mid-request.
        if self.latency:
            await asyncio.sleep(self.latency * self._rng.uniform(0.5, 1.5))
        response = self._answer(request, path, body, files)
        self.statuses[response.status] += 1
        self._wake()
        return response

    @staticmethod
    async def _read(request):
        """aiohttp's reader of multipart bodies would take a third of the rig's time."""
        data, boundary = await request.read(), request.headers.get("Content-Type", "").partition("boundary=")[2]
        if not boundary:
            return (json.loads(data) if data else None), []
        body, files = None, []
        for part in data.split(f"--{boundary}".encode())[1:-1]:
            head, _, content = part[:-2].partition(b"\r\n\r\n")
            if name := re.search('filename="(.*)"', head.decode()):
                files.append(SimpleNamespace(filename=name[1], fp=io.BytesIO(content), description=None))
            else:
                body = json.loads(content)
        return body, files

    def _answer(self, request, path, body, files):
        parts, method, headers = path.strip("/").split("/"), request.method, {}
        asked = self.asked.get(parts[2]) if parts[0] in ("interactions", "webhooks") else None
        if parts[0] not in ("interactions", "webhooks"):
            if request.headers.get("Authorization") != f"Bot {self.token}":
                return _json({"message": "401: Unauthorized", "code": 0}, 401)
            refusal, headers = self._limit(method, parts)
            if refusal:
                return refusal
        if self.failures and self.failing in ("", method):
            status = self.failures.pop(0)
            return self._slow_down(0.05, everywhere=True) if status == 429 else _json({"message": "down"}, status)
        if path == "/gateway/bot":
            limit = {"total": 1000, "remaining": self.logins_left, "max_concurrency": 1}
            limit["reset_after"] = self.logins_reset_in * 1000
            return _json({"url": f"ws://127.0.0.1:{self.port}/gateway/", "shards": 1, "session_start_limit": limit})
        if path == "/users/@me":
            self.logged_in_at = time.perf_counter()
        if parts[-1] == "callback" and time.perf_counter() - asked.at > DEADLINE:
            return _json({"message": "Unknown interaction", "code": 10062}, 404)
        if asked and parts[0] == "webhooks" and not asked.kind:
            return _json({"message": "Unknown Webhook", "code": 10015}, 404)
        if refusal := self._refuse_for_threads(method, parts):
            return refusal
        self._note_deprecated(method, parts, body)
        nonce = body.get("nonce") if isinstance(body, dict) and body.get("enforce_nonce") else None
        if nonce in self._nonces[parts[1]]:
            return _json(self._nonces[parts[1]][nonce], **headers)
        if method == "POST" and parts[-1] == "messages" and (refusal := self._screen_post(int(parts[1]), body)):
            return refusal
        try:
            result = _dispatch(self.backend, method, path, json=body, params=dict(request.query), files=files)
        except BackendError as error:
            return _json(error.to_json(), error.status, **headers)
        self.backend.cdn._blobs.clear()
        if nonce:
            self._nonces[parts[1]] = dict(list(self._nonces[parts[1]].items())[-3:]) | {nonce: result}
        if path == "/oauth2/applications/@me":
            result |= self.application
        if path == "/users/@me/guilds":
            bot = self.backend.bot_user.id
            result = [g | {"permissions": str(self.backend.compute_permissions(int(g["id"]), bot))} for g in result]
        if asked:
            asked.heard(body or {}, files)
        self.on_call(method, path, body)
        return web.Response(status=204) if result is None else _json(result, **headers)

    def _screen_post(self, channel_id, body):
        channel = self.backend.channels.get(channel_id)
        if channel and not channel.guild_id and not self.backend.messages.get(channel_id):
            if not self.first_contacts_left:
                return _json({"message": "Your bot has been flagged by our anti-spam system", "code": 20026}, 403)
            self.first_contacts_left -= 1
        if not body.get("flags", 0) & SILENT:
            self.buzzes.append(body.get("content"))
        return None

    def _refuse_for_threads(self, method, parts):
        """simcord itself keeps the bot out of a private thread."""
        channel = self.backend.channels.get(int(parts[1])) if parts[0] == "channels" and method != "GET" else None
        if channel and channel.thread_metadata and channel.thread_metadata.locked and "messages" in parts:
            return _json({"message": "Thread is locked", "code": 160005}, 403)
        if channel and channel.type == ANNOUNCEMENTS and parts[-1] == "threads":
            return _json({"message": "Cannot execute action on this channel type", "code": 50024}, 400)
        return None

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

    def _limit(self, method, parts):
        now = time.perf_counter()
        while self._recent and self._recent[0] <= now - 1:
            self._recent.popleft()
        if len(self._recent) >= GLOBAL_CALLS:
            return self._slow_down(self._recent[0] + 1 - now, everywhere=True), {}
        self._recent.append(now)
        if not self.channel_limits or parts[0] != "channels" or method == "GET":
            return None, {}
        ends, used = self._windows.get((method, parts[1]), (0, 0))
        ends, used = (now + CHANNEL_SECONDS, 0) if now >= ends else (ends, used)
        if used >= CHANNEL_CALLS:
            return self._slow_down(ends - now, everywhere=False), {}
        self._windows[method, parts[1]] = ends, used + 1
        return None, {
            "X_RateLimit_Bucket": method,
            "X_RateLimit_Limit": CHANNEL_CALLS,
            "X_RateLimit_Remaining": CHANNEL_CALLS - used - 1,
            "X_RateLimit_Reset_After": math.ceil((ends - now) * 1000) / 1000,
            "X_RateLimit_Reset": time.time() + ends - now,
        }

    @staticmethod
    def _slow_down(seconds, everywhere):
        return _json({"message": "You are being rate limited.", "retry_after": seconds, "global": everywhere}, 429)

    # Gateway

    @property
    def connected(self):
        return self._outbox is not None

    async def drop_gateway(self, code=4000):
        socket, self._outbox = self._socket, None
        if socket and not socket.closed:
            # `close` would hang up before the bot's answer, and a busy bot would then lose the code.
            await socket.send_frame(code.to_bytes(2), WSMsgType.CLOSE)

    def stall_gateway(self):
        """Hold back every event, with the socket open. Returns a function that lets them through."""
        outbox, held = self._outbox, asyncio.Queue()
        self._outbox = held

        def release():
            self._outbox = outbox
            while not held.empty():
                outbox.put_nowait(held.get_nowait())

        return release

    def _dispatch(self, event, payload):
        if event != "MESSAGE_CREATE" or payload.get("guild_id"):  # The bot has no intent for DMs.
            self._sequence += 1
            self._sent.append((self._sequence, json.dumps({"op": 0, "t": event, "s": self._sequence, "d": payload})))
            if self._outbox:
                self._outbox.put_nowait(self._sent[-1][1])

    async def _gateway(self, request):
        await self.until(lambda: self.accepts_gateway)
        fault = self.gateway_faults.pop(0) if self.gateway_faults else None
        if fault in range(400, 600):
            return web.Response(status=fault)
        socket, outbox = web.WebSocketResponse(compress=False), asyncio.Queue()
        await socket.prepare(request)
        if isinstance(fault, int):
            await socket.close(code=fault)
            return socket

        async def pump():
            while True:
                await socket.send_str(await outbox.get())

        pumping = asyncio.create_task(pump())
        outbox.put_nowait(fault or json.dumps({"op": 10, "d": {"heartbeat_interval": 41_250}}))
        async for frame in socket:
            message = frame.json() if frame.type == WSMsgType.TEXT else {"op": None}
            if message["op"] == 1:
                outbox.put_nowait(json.dumps({"op": 11}))
            elif message["op"] in (2, 6) and message["d"]["token"] != self.token:
                await socket.close(code=4004)
            elif message["op"] == 6 and not self.keeps_sessions:
                outbox.put_nowait(json.dumps({"op": 9, "d": False}))
            elif message["op"] in (2, 6):
                self._socket, self._outbox = socket, outbox
                self._identify() if message["op"] == 2 else self._resume(message["d"]["seq"])
                self._wake()
        pumping.cancel()
        await asyncio.gather(pumping, return_exceptions=True)
        if self._outbox is outbox:
            self._outbox = None
        return socket

    def _identify(self):
        backend, self._session = self.backend, self._session + 1
        self.logins_left -= 1
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild), "unavailable": True} for guild in backend.guilds],
            "session_id": str(self._session),
            "resume_gateway_url": f"ws://127.0.0.1:{self.port}/gateway/",
            "shard": [0, 1],
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        self._dispatch("READY", ready)
        for guild in backend.guilds.values():
            payload = serializers.guild_create_payload(backend, guild)
            # Without the privileged intent, Discord sends only the bot's own member.
            own = [each for each in payload["members"] if each["user"]["id"] == str(backend.bot_user.id)]
            self._dispatch("GUILD_CREATE", {**payload, "members": own})

    def _resume(self, last_seen):
        for sequence, frame in self._sent:
            if sequence > last_seen:
                self._outbox.put_nowait(frame)
        self._dispatch("RESUMED", {})
