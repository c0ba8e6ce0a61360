"""The real bot on simcord. All of simcord's quirks are kept here."""

import asyncio
import pickle
import random
import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import asynccontextmanager
from datetime import timedelta
from functools import partial
from types import SimpleNamespace

import aiosqlite
import discord
import simcord
from simcord.backend.serializers import message_payload, user_payload
from simcord.builders import ChannelHandle
from simcord.http import router
from simcord.interactions import base_payload
from simcord.results import InteractionResult, ResponseMessage

from bot.client import Homegame
from bot.services.accounts.audit import audit
from bot.services.common import servers
from bot.settings import Settings
from bot.storage.database import Database
from bot.ui.transport import budget
from tests.flows import blank_database, checks, leaks
from tests.flows.readers import follow_readers
from tests.flows.sharing import Sharers
from tests.flows.sprites import follow_sprites
from tests.flows.truth import Truth
from tests.screen import Screen, Shown

HAND_PAUSE, STEP_PAUSE = 8, 1


class Dice(random.Random):
    """Seeded, and able to stack the next deck. The first to sit gets the first button."""

    def __init__(self):
        super().__init__(1)
        self.decks = []

    def sample(self, population, k):
        if len(population) == 52 and k == 52 and self.decks:
            return self.decks.pop(0)
        drawn = super().sample(population, k)
        return sorted(drawn, reverse=True) if len(population) == 52 and k < 52 else drawn


class Member:
    def __init__(self, server, actor):
        self.server, self.actor, self.id, self.name = server, actor, actor.id, actor.name

    def _answer(self, result):
        """The last message that the interaction made or changed."""
        self.result = result
        asked = result._interaction
        last = asked.followup_ids[-1] if asked.followup_ids else asked.message_id
        message = self.server.backend.messages.get(asked.channel_id, {}).get(last)
        return message and Shown(self.server, message)

    async def types(self, command, /, at=None, **options):
        options = {name: getattr(value, "actor", value) for name, value in options.items()}
        return self._answer(await self.actor.slash(at or self.server.channel, command, **options))

    async def opens(self, at=None, **options):
        answer = await self.types("poker open", at=at, **options)
        assert "Deal" in answer.labels or "picture" in answer.text
        return self.server.table(at)

    async def clicks(self, shown, label):
        """`label` may be the start of one, as "Call" is."""
        (label,) = [label] if label in shown.labels else [each for each in shown.labels if each.startswith(label)]
        return self._answer(await self.actor.click(ResponseMessage(self.server.env, shown.message), label=label))

    async def clicks_stale(self, shown, route):
        """A button that the member's screen still shows, though the message has changed."""
        data = {"custom_id": route, "component_type": 2}
        return await self.sends_raw(3, data, shown.message.channel_id, shown.message)

    async def sends_raw(self, kind, data, channel, message=None):
        backend = self.server.backend
        guild = backend.channels[channel].guild_id
        asked, payload = base_payload(
            backend, type=kind, channel_id=channel, guild_id=guild, user_id=self.id, data=data
        )
        if message:
            asked.source_message_id, payload["message"] = message.id, message_payload(backend, message)
        backend.emit("INTERACTION_CREATE", payload)
        await self.server.env._settle_internal()
        return self._answer(InteractionResult(self.server.env, asked))

    async def picks(self, shown, *values):
        """From the first menu that offers them."""
        menus = [each for row in shown.rows for each in row if "label" not in each]
        offering = [each for each in menus if any(one["value"] in values for one in each.get("options", ()))]
        message, route = ResponseMessage(self.server.env, shown.message), (offering or menus)[0]["custom_id"]
        return self._answer(await self.actor.select(message, values, custom_id=route))

    async def chooses(self, shown, menu, label):
        """From the menu with that placeholder, the first choice that has these words, or a role."""
        (menu,) = [each for row in shown.rows for each in row if each.get("placeholder", "").startswith(menu)]
        picked = (
            next(each["value"] for each in menu["options"] if label in each["label"]) if "options" in menu else label
        )
        message = ResponseMessage(self.server.env, shown.message)
        return self._answer(await self.actor.select(message, [picked], custom_id=menu["custom_id"]))

    async def reads_rules(self, **options):
        """Every page of them."""
        shown = await self.types("rules", **options)
        pages = [shown.text]
        for label in shown.labels:
            await self.clicks(shown, label)
            pages.append(shown.text)
        return "\n".join(pages)

    async def fills_in(self, text):
        return self._answer(await self.actor.submit_modal(self.result, {"text": text}))

    async def says(self, text):
        await self.actor.send(self.server.channel, text)

    @property
    def dm_channel(self):
        return self.server.backend.get_dm_channel(self.id).id

    @property
    def inbox(self):
        return [Shown(self.server, each) for each in self.server.backend.messages[self.dm_channel].values()]

    @property
    def dms(self):
        """Those that bring cards."""
        return [each for each in self.inbox if "Your cards:" in each.text]

    def close_dms(self):
        self.server.fail("POST", f"/channels/{self.dm_channel}/messages", 403, 50007, times=None)

    async def chips(self):
        """The bankroll and the chips in play, by the audit."""
        players = (await audit(self.server.settings.database)).players
        return next(
            (held / 100, in_play / 100)
            for guild, user, held, in_play in players
            if (guild, user) == (self.actor.guild.id, self.id)
        )


class Server(Screen):
    def __init__(self, env, settings, dice, truth):
        self.env, self.backend, self.settings, self.dice = env, env.backend, settings, dice
        self.truth, self.sharers = truth, Sharers(env.backend)
        self.guild = env.create_guild("Friends")
        self.channel = self.guild.create_text_channel("poker")
        self.admin_role = self.guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        self.everyone = {}
        self.faults = []
        self.skew = timedelta()  # Of the system clock, from Discord's.

    @property
    def context(self):
        return self.directory.context

    @property
    def directory(self):
        return self.env.bot.directory

    def members(self, *names, roles=(), guild=None):
        actors = [(guild or self.guild).add_member(self.env.create_user(name), roles=roles) for name in names]
        self.everyone |= {actor.id: Member(self, actor) for actor in actors}
        return [self.everyone[actor.id] for actor in actors]

    def admin(self):
        return self.members("Admin", roles=[self.admin_role])[0]

    async def set_pictures(self, on):
        admin = servers.Member(self.guild.id, 0, "Admin", is_admin=True)
        await self.context.servers.change(admin, {"pictures": on})

    def channel_without(self, *permissions):
        denied = discord.PermissionOverwrite(**dict.fromkeys(permissions, False))
        return self.guild.create_text_channel("limited", overwrites={self.env.bot.user: denied})

    def handle(self, channel_id):
        return ChannelHandle(self.env, self.guild, self.backend.channels[channel_id])

    async def delete_channel(self, channel):
        """Its threads go with it."""
        for each in [channel, *channel.threads]:
            self.backend.delete_channel(each.id)
        await self.wait(0)

    async def seats(self, *names, deal=True, at=None, **options):
        """The first is the host and has the button; the others follow clockwise."""
        members = self.members(*names)
        table = await members[0].opens(at, **options)
        for member in members[1:]:
            await member.clicks(table, "Join")
        if deal:
            await members[0].clicks(table, "Deal")
        return members

    async def plays(self, *labels, at=None):
        for label in labels:
            await self.on_turn(at).clicks(self.table(at), label)

    async def throws(self, place="0", at=None):
        member = self.on_turn(at)
        menu = await member.clicks(self.table(at), "Throw")
        await member.picks(menu, place)
        await member.clicks(menu, "Throw")
        return menu

    async def check_down(self, at=None):
        while "🏆" not in (table := self.table(at)).text:
            if "Throw" in table.labels:
                await self.throws(at=at)
            elif self.on_turn(at):
                passive = ("Check", "Call", "Bring in", "Stand pat")
                await self.plays(next(label for label in table.labels if label.startswith(passive)), at=at)
            else:
                assert "dealing the rest" in table.text or "(bot)** to" in table.text, table.text
                await self.wait(STEP_PAUSE)
        return table

    async def wait(self, seconds):
        await self.env.advance_time(seconds + 0.001)

    async def next_hand(self):
        await self.wait(HAND_PAUSE)

    async def jump_system_clock(self, seconds):
        """No time passes, for timers or for Discord."""
        self.skew += timedelta(seconds=seconds)

    def picked_user(self, member):
        """The data of a pick from a menu of members."""
        user = user_payload(self.backend.get_user(member.id))
        return {"values": [str(member.id)], "resolved": {"users": {str(member.id): user}}}

    def fail(self, method, path, status, code=0, times=1):
        self.env.inject_error(method, path, status=status, code=code, times=times)

    async def restart(self, down_for=0):
        with self.env._bot_scope():  # Outside it, simcord does not answer for interactions.
            await self.env.bot.stop_playing()
        self.backend.advance_clock(down_for)
        await self.env.restart_bot(Homegame(self.settings, self.dice, shard_count=1))

    def watch(self, method, path, body):
        self.faults += checks.misfits(method, path, body) + checks.wrong_noise(method, path, body)

    def look_for_leaks(self, method, path, body, files):
        if isinstance(body, dict) or files:
            seen_by = leaks.audience(self.backend, method, path, body or {})
            seen_by = self.sharers.audience(seen_by, [file.filename for file in files])
            found = leaks.leaks(self.truth, seen_by, body, {file.filename: _contents(file) for file in files})
            self.faults += [f"{method} {path}: {leak}" for leak in found]

    async def check(self):
        unanswered = [asked for asked in self.backend.interactions.values() if not asked.responded or asked.loading]
        faults = [*self.faults, *unanswered, *(await audit(self.settings.database)).faults]
        assert not faults, "\n".join(map(str, faults))


def _contents(file):
    data = file.fp.read()
    file.reset()
    return data


def _virtual_timers(schedule):
    """simcord also lets a timer fire by the real clock, and waits for one that is near."""

    def schedule_timer(env, record, *more):
        if record.when - env._virtual_time < 0.2:
            schedule(env, record, *more)

    return schedule_timer


def _in_one_thread(monkeypatch):
    """Nothing runs beside the event loop, so that work is done in the same order every time."""
    submit = ThreadPoolExecutor.submit

    def submit_and_wait(*work, **options):
        future = submit(*work, **options)
        wait([future])
        return future

    async def execute(connection, function, *values, **options):
        await asyncio.sleep(0)
        return function(*values, **options)

    monkeypatch.setattr(ThreadPoolExecutor, "submit", submit_and_wait)
    monkeypatch.setattr(aiosqlite.Connection, "_execute", execute)
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, check_same_thread=False))


def _copy_by_pickling(monkeypatch):
    """simcord copies every payload several times, which this does faster."""

    def copied(payload):
        return pickle.loads(pickle.dumps(payload))

    for module in ("gateway", "http.router"):
        monkeypatch.setattr(f"simcord.{module}.copy", SimpleNamespace(deepcopy=copied))
    for module in ("components", "results"):
        monkeypatch.setattr(f"simcord.{module}.deepcopy", copied)


@asynccontextmanager
async def simulated(folder, monkeypatch, translates_commands=False):
    """Real threads and a disk that is waited for are left to tests/process."""
    _in_one_thread(monkeypatch)
    _copy_by_pickling(monkeypatch)
    monkeypatch.setattr(Database, "open", partial(Database.open, durable=False))
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 1e-9)  # Between looks at the bot.
    monkeypatch.setattr(simcord.Env, "_schedule_timer", _virtual_timers(simcord.Env._schedule_timer))
    monkeypatch.setattr(budget, "CALLS_AT_ONCE", 10**9)  # Time stands still here, so no budget would refill.
    settings = Settings.model_construct(
        data_dir=folder, hand_pause_seconds=HAND_PAUSE, step_pause_seconds=STEP_PAUSE, double_tap_seconds=0
    )
    blank_database.make_if_missing(settings.database)
    follow_sprites(monkeypatch)
    if not translates_commands:  # That is the same at every start, and would take a fifth of a short test.
        monkeypatch.setattr("bot.client.Translator", lambda: None)
    truth = Truth(settings.database, monkeypatch)
    dice, dispatch = Dice(), router.dispatch
    started, finished = asyncio.Future(), asyncio.Event()

    # simcord must start and stop in one task, which a fixture's two halves are not.
    async def run():
        async with simcord.run(Homegame(settings, dice, shard_count=1), settle_timeout=60) as env:
            started.set_result(env)
            await finished.wait()
            await env.bot.stop_playing()

    running = asyncio.create_task(run())
    await next(asyncio.as_completed([started, running]))
    server = Server(started.result(), settings, dice, truth)

    follow_readers(server, monkeypatch)

    def watched(backend, method, path, **request):
        server.watch(method, path, request.get("json"))
        server.look_for_leaks(method, path, request.get("json"), request.get("files") or ())
        return dispatch(backend, method, path, **request)

    monkeypatch.setattr(router, "dispatch", watched)
    utcnow = discord.utils.utcnow
    monkeypatch.setattr(discord.utils, "utcnow", lambda: utcnow() + server.skew)
    try:
        await server.env.settle()
        yield server
    finally:
        finished.set()
        await running
        truth.close()
