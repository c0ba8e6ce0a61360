"""The services with no Discord: a clock that jumps, and a stage that shows everything at once."""

import asyncio
import heapq
import random
from contextlib import asynccontextmanager
from itertools import count

from bot.engine.moves import STAND_PAT
from bot.services import startup
from bot.services.common.context import Context
from bot.services.common.scheduler import Scheduler
from bot.services.common.servers import Member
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
        super().__init__(lambda: self.time)
        self.time, self.timers, self._order = time, [], count()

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


class Watcher:
    def __init__(self, club, session):
        self.club, self.session, self._moving = club, session, False

    def changed(self):
        view = self.session.view
        if view.channel:
            self.session.shown(view)
        elif view.status != "closed" and not self._moving:
            self._moving = True
            self.club.scheduler.spawn(self.session.move_to(10**6 + view.id))
        self.club.on_change(self.session)

    redraw = changed

    def dealt(self, player):
        pass

    async def reachable(self):
        return True


class Club:
    def __init__(self, path, seed):
        self.path, self.rng, self.news = path, random.Random(seed), []
        self.scheduler = JumpingScheduler(START)
        self.on_change = lambda session: None

    def watch_table(self, session):
        return Watcher(self, session)

    def watch_lobby(self, director):
        return self

    def changed(self, news):
        self.news += news

    async def start(self):
        schema.prepare(self.path)
        self.scheduler = JumpingScheduler(self.scheduler.time)
        self.context = Context(await Database.open(self.path), self.scheduler, self, 8, 1, self.rng)
        await self.context.db._writer.execute("PRAGMA synchronous = OFF")  # For speed: no test here cuts the power.
        await startup.reopen(self.context)
        await self.scheduler.settle()

    async def restart(self):
        await self.scheduler.settle()
        await self.context.db.close()
        await self.start()

    async def move(self, session, shove=0.0):
        """The player on turn does something legal."""
        view, roll = session.view, self.rng.random()
        who, options = Member(GUILD, view.actor.user, view.actor.name), view.options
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
    await club.start()
    try:
        yield club
    finally:
        await club.scheduler.settle()
        await club.context.db.close()
