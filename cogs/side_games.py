"""A cash game for those who are out of a tournament."""

import asyncio
import zlib
from weakref import WeakKeyDictionary

from bot.engine.chips import chips
from bot.engine.refusal import Refusal
from bot.game.promise import require_unchanged
from bot.game.table import cash
from bot.game.table.state import TableTerms
from bot.game.tournament import entries
from bot.services import opening
from bot.services.options.table import TableOptions
from bot.services.running.directory import Directory
from bot.services.running.handles import Director, Session
from bot.ui.live.display import DiscordDisplay
from bot.ui.message import confirmation, route
from bot.ui.render import extras_text
from bot.ui.transport import errors, permissions
from bot.ui.transport.budget import Urgency
from bot.ui.transport.reply import Reply
from bot.ui.transport.request_limits import RequestLimits
from bot.words import N_, _
from cogs.base import pressed
from cogs.game_cog import GameCog

_NO_THREAD = N_(
    "This channel is taken, and Discord would not let me make a thread. Use `/poker open` in another channel."
)
_OTHER_TERMS = N_("The side game has changed since you were asked, so nothing was done. Press Side game again.")


class SideGames(GameCog):
    def __init__(self, directory: Directory, display: DiscordDisplay, limits: RequestLimits) -> None:
        super().__init__(directory, display, limits)
        # So that two who go out together, and press together, get one table.
        self._locks: WeakKeyDictionary[Director, asyncio.Lock] = WeakKeyDictionary()

    @pressed("side-game")
    async def offer(self, reply: Reply, number: str) -> None:
        session = self._table_with_room(reply, self._director(reply, number))
        if not session:
            await self.check_may_host(reply)
        terms = self._terms(reply, session)
        question = _(
            "Sit down at {format} {stakes}, with {buy_in} from your bankroll?",
            format=terms.format,
            stakes=terms.stakes,
            buy_in=chips(terms.buy_in),
        )
        confirmed = route("side-seat", number, _promise(terms), terms.buy_in)
        await reply.tell(confirmation(question + extras_text.for_a_newcomer(terms.format), confirmed))

    @pressed("side-seat")
    async def sit_down(self, reply: Reply, number: str, promised: str, amount: str) -> None:
        director = self._director(reply, number)
        async with self._locks.setdefault(director, asyncio.Lock()):
            session = self._table_with_room(reply, director)
            require_unchanged(promised, _promise(self._terms(reply, session)), _OTHER_TERMS)
            try:
                if session:
                    await session.join(reply.member, int(amount))
                view = (session or await self._open(reply, director, int(amount))).view
            except cash.MustBring as more:
                await reply.show(extras_text.bringing(more, route("side-seat", number, promised, more.amount)))
                return
        words = _(
            "You have a seat at {game} {stakes} in <#{channel}>, with {amount} from your bankroll.",
            game=view.terms.format,
            stakes=view.terms.stakes,
            channel=view.channel,
            amount=chips(int(amount)),
        )
        await self.welcome(reply, words, view.channel)

    def _director(self, reply: Reply, number: str) -> Director:
        director = self.tournament_here(reply, number)
        if not director:
            raise Refusal("That tournament is over. For a cash game, use `/poker join` or `/poker open`.")
        if director.view.is_in(reply.member.user):
            raise Refusal("You are still in the tournament. The side game is for those who are out.")
        if director.view.entrant(reply.member.user) is None:
            raise Refusal("The side game is for those who are out of the tournament. Use `/poker join` at a table.")
        return director

    def _terms(self, reply: Reply, session: Session | None) -> TableTerms:
        """Of the table that has room, or else of the one that would be opened."""
        return session.view.terms if session else TableOptions().terms(self.context.servers[reply.member.guild])

    def _table_with_room(self, reply: Reply, director: Director) -> Session | None:
        sessions = [self.directory.channels.get(channel) for channel in self._places(director)]
        open_ones = [each for each in sessions if each and each.view.policy.uses_bankrolls and not each.view.closing]
        for session in open_ones:
            if session.view.seat_of(reply.member.user):
                raise Refusal("You already have a seat in <#{channel}>.", channel=session.view.channel)
        return next((each for each in open_ones if not each.view.is_full), None)

    async def _open(self, reply: Reply, director: Director, amount: int) -> Session:
        await self.check_may_host(reply)
        free = [channel for channel in self._places(director) if channel not in self.directory.channels]
        channel = free[0] if free else await self._new_thread(reply, director)
        return await opening.open_table(self.directory, reply.member, channel, TableOptions(), amount)

    def _places(self, director: Director) -> list[int]:
        """The tournament's channel, and the threads of its side games that have not been deleted or archived."""
        in_use, known = self.directory.channels, self.api.client.get_channel
        return [director.view.channel, *(each for each in director.view.side_threads if each in in_use or known(each))]

    async def _new_thread(self, reply: Reply, director: Director) -> int:
        self.check_allowed(reply, *permissions.THREADS)
        await self.api.budget.turn(Urgency.TABLE)
        try:
            with self.for_everybody(reply):
                name = _("Tournament {id}, side game", id=director.view.id)
            thread = await self.api.start_thread(reply.parent_channel or reply.channel, name, 1440)
        except errors.FAILURES:
            raise Refusal(_NO_THREAD) from None
        await director.ask(None, entries.note_side_thread, thread)
        return thread


def _promise(terms: TableTerms) -> int:
    return zlib.crc32(repr((terms.format, terms.stakes, terms.buy_in)).encode())
