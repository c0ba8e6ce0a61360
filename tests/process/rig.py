"""The bot as a real process, with members who reach it through the loopback server."""

import asyncio
import json
import os
import signal
import sqlite3
import sys
import time
from contextlib import asynccontextmanager, closing, suppress
from itertools import islice
from pathlib import Path

from bot.demo.loopback.server import DEADLINE
from bot.services.accounts.audit import audit
from tests.process.forked import ForkedBot
from tests.process.loopback import TOKEN, FaultyLoopback
from tests.screen import Screen, Shown

ROOT = Path(__file__).parents[2]
THINKING, UPDATE = 5, 7  # Kinds of answer: a placeholder, and an edit of the clicked message.
OPTION_TYPES = {str: 3, int: 4, bool: 5}
SCROLL = 60  # How many messages back a member looks.


class Asked:
    """One interaction, and what the bot has answered so far."""

    def __init__(self):
        self.at = time.perf_counter()
        self.kind = self.seconds = None
        self.thinking = False
        self.private, self.upload = "", 0
        self._answered = asyncio.Event()

    def heard(self, body, files):
        if self.kind is None:
            self.kind, self.seconds = body["type"], time.perf_counter() - self.at
            self.upload = sum(len(file.fp.getvalue()) for file in files)
            self.thinking = self.kind == THINKING and body["data"]["flags"] & 64
            self._answered.set()
        message = body.get("data") or body
        if message.get("flags", 0) & 64 or self.thinking:
            self.private += (message.get("content") or "").replace("\N{VARIATION SELECTOR-15}", "")  # Unseen.

    @property
    def overdue(self):
        return time.perf_counter() - self.at > DEADLINE

    async def answer(self):
        """Wait for the first answer, or for the deadline."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._answered.wait(), DEADLINE + 0.2)
        return self

    def __await__(self):
        return self.answer().__await__()


class Member:
    def __init__(self, rig, name, guild):
        self.rig, self.name, self.guild = rig, name, guild
        self.id = rig.backend.make_user(name).id
        rig.backend.add_member(guild.id, self.id)
        rig.everyone[self.id] = self

    def _send(self, kind, data, channel, message=None):
        record = self.rig.discord.interact(kind, data, self.id, channel, message)
        asked = self.rig.discord.asked[record.token] = Asked()
        return asked

    def types(self, command, /, at=None, **options):
        name, *subcommand = command.split()
        given = [{"name": key, "type": OPTION_TYPES[type(value)], "value": value} for key, value in options.items()]
        given = [{"name": subcommand[0], "type": 1, "options": given}] if subcommand else given
        return self._send(2, {"id": "1", "name": name, "type": 1, "options": given}, (at or self.rig.channel).id)

    def clicks(self, shown, label):
        label = next(each for each in shown.labels if each.startswith(label))
        return self.presses(shown, shown.route(label))

    def presses(self, shown, route):
        return self._send(3, {"custom_id": route, "component_type": 2}, shown.message.channel_id, shown.message)

    def picks(self, shown, route, *values):
        data = {"custom_id": route, "component_type": 3, "values": list(values)}
        return self._send(3, data, shown.message.channel_id, shown.message)

    def fills_in(self, shown, route, text):
        box = {"type": 18, "component": {"type": 4, "custom_id": "text", "value": text}}
        return self._send(5, {"custom_id": route, "components": [box]}, shown.message.channel_id, shown.message)

    @property
    def inbox(self):
        return self.rig.messages(self.rig.backend.get_dm_channel(self.id))

    @property
    def dms(self):
        """Those that bring cards."""
        return [each for each in self.inbox if "Your cards:" in each.text]


class Rig(Screen):
    def __init__(self, folder, server, **environment):
        self.folder, self.discord, self.backend = folder, server, server.backend
        self.database, self.until = folder / "data" / "homegame.db", server.until
        self.everyone = {}
        self.guild = self.new_guild()
        self.channel = self.new_channel()
        self.process, self.forks = None, False
        settings = {"DISCORD_TOKEN": TOKEN, "DATA_DIR": "data"}
        settings |= {"HAND_PAUSE_SECONDS": 0, "STEP_PAUSE_SECONDS": 0, "DOUBLE_TAP_SECONDS": 0}
        extra = settings | {"LOOPBACK_PORT": server.port, "PYTHONPATH": ROOT, "LOG_LEVEL": "DEBUG"} | environment
        self.environment = os.environ | {name: str(value) for name, value in extra.items()}

    def new_guild(self):
        return self.discord.new_guild("Friends")

    def new_channel(self, guild=None):
        return self.backend.create_channel((guild or self.guild).id, "poker")

    def members(self, *names, guild=None):
        return [Member(self, name, guild or self.guild) for name in names]

    def offering(self, route, at):
        """The newest message, private or not, that has a button with this route."""
        newest = islice(reversed(self.backend.messages.get(at.id, {}).values()), SCROLL)
        shown = (Shown(self, message) for message in newest)
        return next((each for each in shown if route in map(each.route, each.labels)), None)

    async def seats(self, *names, at=None, deal=True, **options):
        members = self.members(*names, guild=self.backend.guilds[(at or self.channel).guild_id])
        await members[0].types("poker open", at=at, **options)
        table = await self.until(lambda: self.table(at))
        for member in members[1:]:
            await member.clicks(table, "Join")
        if deal:
            await self.until(lambda: all(f"**{name}**" in table.text for name in names))
            await members[0].clicks(table, "Deal")
            await self.until(lambda: self.on_turn(at))
        return members

    async def plays(self, label, at=None):
        """Make a move, and wait until the table shows it."""
        player, table = await self.until(lambda: self.on_turn(at)), self.table(at)
        before = table.rows
        asked = await player.clicks(table, label)
        await self.until(lambda: table.rows != before)
        return asked

    async def start(self, module="tests.process.launch"):
        with (self.folder / "log").open("ab") as log:
            if self.forks:
                self.process = ForkedBot(self.folder, self.environment, self.folder / "log")
            else:
                self.process = await asyncio.create_subprocess_exec(
                    sys.executable, "-m", module, cwd=self.folder, env=self.environment, stdout=log, stderr=log
                )
        await self.until(lambda: self.discord.gateway.connected or self.process.returncode is not None, patience=60)
        assert self.process.returncode is None, self.log

    async def stop(self, how=signal.SIGKILL):
        self.process.send_signal(how)
        code = await self.process.wait()
        await self.until(lambda: not self.discord.gateway.connected)
        return code

    async def command(self, *arguments, **environment):
        """Run `homegame` to its end, and return its exit code and all that it printed."""
        printed = self.folder / "printed"
        printed.unlink(missing_ok=True)
        code = await ForkedBot(self.folder, self.environment | environment, printed, arguments).wait()
        return code, printed.read_text(encoding="utf-8")

    @property
    def log(self):
        return (self.folder / "log").read_text(encoding="utf-8")

    def query(self, sql):
        with closing(sqlite3.connect(self.database)) as db:
            return db.execute(sql).fetchall()

    def stored_tables(self):
        return [json.loads(state) for (state,) in self.query("SELECT state FROM tables")]

    async def chips(self):
        found = await audit(self.database)
        assert found.faults == []
        return {self.everyone[user].name: (held / 100, in_play / 100) for _, user, held, in_play in found.players}


@asynccontextmanager
async def rig_in(folder, latency=0.0, channel_limits=True, **environment):
    server = FaultyLoopback(latency, channel_limits)
    await server.start()
    rig = Rig(folder, server, **environment)
    try:
        yield rig
    finally:
        if rig.process and rig.process.returncode is None:
            await rig.stop()
        await server.stop()
