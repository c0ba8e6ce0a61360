"""The services with no Discord: a clock that jumps, and a display that shows everything at once."""

import asyncio
import heapq
import random
from contextlib import asynccontextmanager
from itertools import count

from bot.engine.moves import STAND_PAT
from bot.services import startup
from bot.services.common.context import Context, Pauses
from bot.services.common.scheduler import Scheduler
from bot.services.common.servers import Member
from bot.services.directory import Directory
from bot.services.table.intents import Intent
from bot.storage import schema
from bot.storage.database import Database

GUILD, START = 1, 1_800_000_000


def member(number, admin=False):
    return Member(GUILD, 1000 + number, f"P{number}", admin)


class Timer:
    def __init__(self, action):
        self.action = action

    def cancel(self):
        self.action = None


class JumpingScheduler(Scheduler):
    def __init__(self, time):
        super().__init__(lambda: self.time + self.clock_error)
        self.clock_error = 0  # By how much the system clock has been set.
        self.time, self.timers, self._order = time, [], count()

    def uptime(self):
        return self.time

    def later(self, seconds, action):
        timer = Timer(action)
        heapq.heappush(self.timers, (self.time + max(seconds, 0), next(self._order), timer))
        return timer

    async def settle(self):
        while self.tasks:
            await asyncio.gather(*self.tasks)
            await asyncio.sleep(0)

    async def advance(self, seconds):
        end = self.time + seconds
        await self.settle()
        while self.timers and self.timers[0][0] <= end:
            self.time, _, timer = heapq.heappop(self.timers)
            if timer.action:
                self._fire(timer.action)
                await self.settle()
        self.time = end


class Club:
    def __init__(self, path, seed):
        self.path, self.rng, self.news = path, random.Random(seed), []
        self.scheduler = JumpingScheduler(START)
        self.on_change = lambda session: None
        self._moving = set()

    def table_changed(self, session, dealt=()):
        view = session.view
        if view.channel:
            session.shown(view)
        elif view.status != "closed" and session not in self._moving:
            self._moving.add(session)
            self.scheduler.spawn(session.move_to(10**6 + view.id))
        self.on_change(session)

    redraw = table_changed

    def tournament_changed(self, director, news):
        self.news += news

    async def reachable(self, session):
        return True

    def on_turn(self, session):
        return Member(GUILD, session.view.actor.user, session.view.actor.name)

    def tables_of(self, director):
        return [self.directory.tables[table] for table in director.view.tables]

    async def start(self):
        schema.prepare(self.path)
        self.scheduler = JumpingScheduler(self.scheduler.now())
        self.context = Context(await Database.open(self.path), self.scheduler, Pauses(8, 1), self.rng)
        self.directory = Directory(self.context, self)
        await self.context.db._writer.execute("PRAGMA synchronous = OFF")  # For speed: no test here cuts the power.
        await startup.reopen(self.directory)
        await self.scheduler.settle()

    async def restart(self):
        await self.scheduler.settle()
        await self.context.db.close()
        await self.start()

    async def move(self, session, shove=0.0):
        """The player on turn does something legal."""
        view, roll = session.view, self.rng.random()
        who, options = self.on_turn(session), view.options
        if view.status == "choosing":
            await session.choose_game(who, self.rng.choice(view.format.variants), view.turn)
        elif not options:
            held = session.cards_of(view.actor.id).record.cards(view.actor_index)
            await session.act(who, Intent(STAND_PAT.kind, cards=held[: self.rng.randint(0, 5)]))
        elif options.raise_to and roll < 0.2 + shove:
            await session.act(who, Intent("raise", "max" if roll < shove else "min"))
        else:
            await session.act(who, Intent("fold" if options.may_fold and roll > 0.65 else "call"))


@asynccontextmanager
async def club_in(folder, seed=0):
    club = Club(folder / "homegame.db", seed)
    try:
        await club.start()
        yield club
    finally:
        await club.scheduler.settle()
        await club.context.db.close()
