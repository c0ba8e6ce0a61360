"""The services with no Discord: a clock that jumps, and a display that shows everything at once."""

import random
from contextlib import asynccontextmanager

from bot.demo.jumping import JumpingScheduler
from bot.engine.moves import STAND_PAT
from bot.game import happenings
from bot.game.evening import tables_of
from bot.game.table import requests
from bot.game.table.intents import Intent
from bot.game.table.waits import Pauses
from bot.services import startup
from bot.services.common.context import Context
from bot.services.common.servers import Member
from bot.services.running.directory import Directory
from bot.storage import news as stored_news
from bot.storage import schema
from bot.storage.database import Database

GUILD, START = 1, 1_800_000_000


def member(number, admin=False):
    return Member(GUILD, 1000 + number, f"P{number}", admin)


def table_of(session):
    """The table itself, behind its views."""
    return next(table for table in tables_of(session.door.game) if table.id == session.view.id)


class Club:
    def __init__(self, path, seed):
        self.path, self.rng, self.news = path, random.Random(seed), []
        self.scheduler = JumpingScheduler(START)
        self.on_change = lambda session: None
        self._moving = set()

    def table_changing(self, session, view):
        pass

    def table_changed(self, session, dealt=()):
        view = session.view
        if view.channel:
            session.shown(view)
        elif view.status != "closed" and session not in self._moving:
            self._moving.add(session)
            self.scheduler.spawn(session.ask_game(None, happenings.get_thread, view.id, 10**6 + view.id))
        self.on_change(session)

    redraw = table_changed

    def tournament_changed(self, director, news):
        self.news += news
        if news:
            self.scheduler.spawn(self._mark_posted(news))

    async def _mark_posted(self, news):
        async with self.context.db.transaction() as tx:
            for each in news:
                await stored_news.remove(tx, each.number)

    async def reachable(self, session):
        return True

    def on_turn(self, session):
        return Member(GUILD, session.view.actor.user, session.view.actor.name)

    def tables_of(self, director):
        return [self.directory.tables[table] for table in director.view.tables]

    async def start(self):
        schema.prepare(self.path)
        self.scheduler = JumpingScheduler(self.scheduler.now())
        self.context = Context(await Database.open(self.path, durable=False), self.scheduler, Pauses(8, 1), self.rng)
        self.directory = Directory(self.context, self)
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
            await session.ask(who, requests.choose_game, self.rng.choice(view.format.variants), view.turn)
        elif not options:
            held = session.cards_of(view.actor.id).record.cards(view.actor_index)
            count = 1 if view.task == "throw" else self.rng.randint(0, 5)
            await session.ask(who, requests.act, Intent(STAND_PAT.kind, cards=held[:count]))
        elif options.raise_to and roll < 0.2 + shove:
            await session.ask(who, requests.act, Intent("raise", "max" if roll < shove else "min"))
        else:
            await session.ask(who, requests.act, Intent("fold" if options.may_fold and roll > 0.65 else "call"))


@asynccontextmanager
async def club_in(folder, seed=0):
    club = Club(folder / "homegame.db", seed)
    try:
        await club.start()
        yield club
    finally:
        await club.scheduler.settle()
        await club.context.db.close()
