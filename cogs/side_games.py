"""A cash game for those who are out of a tournament."""

import asyncio
from weakref import WeakKeyDictionary

import discord

from bot.engine.chips import chips
from bot.engine.refusal import Refusal
from bot.services import opening
from bot.services.cash.options import TableOptions
from bot.services.directory import Directory
from bot.services.table.session import Session
from bot.services.tournament import requests
from bot.services.tournament.director import Director
from bot.ui.live.display import DiscordDisplay
from bot.ui.render import extras_text
from bot.ui.transport import errors, permissions
from bot.ui.transport.budget import Urgency
from bot.ui.transport.reply import Reply
from bot.ui.transport.request_limits import RequestLimits
from cogs.base import Cog, pressed

_NO_THREAD = "This channel is taken, and Discord would not let me make a thread. Use `/poker open` in another channel."


class SideGames(Cog):
    def __init__(self, directory: Directory, display: DiscordDisplay, limits: RequestLimits) -> None:
        super().__init__(directory, display, limits)
        # So that two who go out together, and press together, get one table.
        self._locks: WeakKeyDictionary[Director, asyncio.Lock] = WeakKeyDictionary()

    @pressed("side-game")
    async def sit_down(self, reply: Reply, number: str) -> None:
        director = self.tournament_here(reply, number)
        if not director:
            raise Refusal("That tournament is over. For a cash game, use `/poker join` or `/poker open`.")
        if any(runner.person.user == reply.member.user for runner in director.view.runners):
            raise Refusal("You are still in the tournament. The side game is for those who are out.")
        async with self._locks.setdefault(director, asyncio.Lock()):
            view = (await self._join(reply, director) or await self._open(reply, director)).view
        seat = view.seat_of(reply.member.user)
        assert seat
        words = f"You have a seat at {view.format} {view.stakes} in <#{view.channel}>, with {chips(seat.stack)} "
        await self.welcome(reply, f"{words}from your bankroll.{extras_text.for_a_newcomer(view.format)}", view.channel)

    async def _join(self, reply: Reply, director: Director) -> Session | None:
        sessions = [self.directory.channels.get(channel) for channel in self._places(director)]
        cash = [each for each in sessions if each and each.view.policy.uses_bankrolls and not each.view.closing]
        for session in cash:
            if session.view.seat_of(reply.member.user):
                raise Refusal(f"You already have a seat in <#{session.view.channel}>.")
        for session in cash:
            if sum(not seat.gone for seat in session.view.seats) < session.view.max_seats:
                await session.join(reply.member, None)
                return session
        return None

    async def _open(self, reply: Reply, director: Director) -> Session:
        await self.check_may_host(reply)
        free = [channel for channel in self._places(director) if channel not in self.directory.channels]
        channel = free[0] if free else await self._new_thread(reply, director)
        return await opening.open_table(self.directory, reply.member, channel, TableOptions())

    def _places(self, director: Director) -> list[int]:
        """The tournament's channel, and the threads of its side games that have not been deleted or archived."""
        in_use, known = self.directory.channels, self.api.client.get_channel
        return [director.view.channel, *(each for each in director.view.side_threads if each in in_use or known(each))]

    async def _new_thread(self, reply: Reply, director: Director) -> int:
        self.check_allowed(reply, *permissions.THREADS)
        here = reply.interaction.channel
        parent = here.parent_id if isinstance(here, discord.Thread) else reply.channel
        await self.api.budget.turn(Urgency.TABLE)
        try:
            thread = await self.api.start_thread(parent, f"Tournament {director.view.id}, side game", 1440)
        except errors.FAILURES:
            raise Refusal(_NO_THREAD) from None
        await requests.note_side_thread(director, thread)
        return thread
