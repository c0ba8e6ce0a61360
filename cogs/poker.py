"""Opening, joining and running a table."""

from functools import cached_property
from typing import Any

import discord
from discord import app_commands

from bot.engine.chips import chips
from bot.game import requests
from bot.game.table import cash, editing, hosting
from bot.game.table.requests import sit_out
from bot.services import opening
from bot.services.common.servers import Member
from bot.services.options.table import TableOptions
from bot.services.running.handles import Session
from bot.services.views.table import PrivateView, SeatView, TableView
from bot.ui import parsing
from bot.ui.message import Message, route
from bot.ui.render import exit_text, extras_text, seat_text, table_text, tournament_text
from bot.ui.transport.reply import Reply, member_of
from bot.ui.transport.request_limits import POST_COST
from bot.words import _
from cogs.base import answered, pressed
from cogs.game_cog import GameCog
from cogs.options import read, takes
from cogs.pending import Pending


def _seated(view: TableView, seat: SeatView) -> str:
    if seat.adding and view.status == "playing":
        return _("You have a seat. {adding} more chips will arrive when this hand ends.", adding=chips(seat.adding))
    return _("You have a seat. Your stack is {amount}.", amount=chips(seat.stack + seat.adding))


def _leaving(cards: PrivateView | None) -> str:
    sentences = [_("You leave when this hand ends.")]
    if cards and cards.may_still_bet:
        sentences.append(_("You fold when it reaches you.") if cards.may_fold_ahead else _("Until then, play it out."))
    return " ".join([*sentences, _("**Join** takes that back.")])


class Poker(GameCog):
    poker = app_commands.Group(name="poker", description="This channel's poker table", guild_only=True)

    @cached_property
    def _unconfirmed(self) -> Pending[TableOptions]:
        return Pending()

    async def done(self, reply: Reply, session: Session, words: str) -> None:
        """A click is answered by the table itself; a command, by a private word."""
        await (reply.tell(words) if reply.is_command else self.follow(reply, session))

    @poker.command()
    @answered
    @takes(TableOptions)
    async def open(self, reply: Reply, /, **typed: Any) -> None:
        """Open a table in this channel, and sit down as its host."""
        await self.check_may_host(reply, practice=bool(typed.get("computers")))
        await self.open_table(reply, TableOptions(**read(TableOptions, typed)))

    @pressed("open")
    async def open_bringing(self, reply: Reply, request: str, amount: str) -> None:
        await self.check_may_host(reply)
        await self.open_table(reply, self._unconfirmed.take(reply, request), int(amount))

    async def open_table(self, reply: Reply, options: TableOptions, bringing: int | None = None) -> None:
        try:
            session = await opening.open_table(self.directory, reply.member, reply.channel, options, bringing)
        except cash.MustBring as more:
            confirmed = route("open", self._unconfirmed.keep(reply, options), more.amount)
            await reply.show(extras_text.bringing(more, confirmed))
            return
        if reply.on_private:
            await reply.show(_("The table is open."))
        await self.show_new_table(reply, session)

    @poker.command()
    @answered
    async def join(self, reply: Reply, buyin: str | None = None) -> None:
        """Take a seat.

        Args:
            buyin: The chips to sit down with (usually the table's buy-in)
        """
        if offer := self.tournament_offer(reply):
            await reply.tell(offer)
        else:
            await self.take_seat(reply, self.table(reply), None if buyin is None else parsing.amount(buyin))

    def tournament_offer(self, reply: Reply) -> Message | None:
        """A seat in the tournament here, unless there is a table here that anybody may join."""
        director, session = self.tournament_here(reply), self.directory.channels.get(reply.channel)
        if not director or (session and not session.view.tournament):
            return None
        return tournament_text.way_in(director.view, reply.member.user, self.context.scheduler.now())

    @pressed("join")
    async def sit_down(self, reply: Reply, table: str, amount: str, edits: str) -> None:
        await self.take_seat(reply, self.table(reply, table), int(amount) if amount else None, int(edits))

    async def take_seat(self, reply: Reply, session: Session, amount: int | None, edits: int | None = None) -> None:
        try:
            await session.join(reply.member, amount, edits)
        except cash.MustBring as more:
            await reply.show(
                extras_text.bringing(more, route("join", session.view.id, more.amount, session.view.edits))
            )
            return
        except cash.TableIsFull:
            await reply.tell(seat_text.full(session.view))
            return
        seat = session.view.seat_of(reply.member.user)
        assert seat
        if not reply.is_command and not reply.on_private:
            await self.display.table(session).answer(reply)
        await self.welcome(reply, _seated(session.view, seat) + extras_text.for_a_newcomer(session.view.format))

    @pressed("wait")
    async def wait_for_seat(self, reply: Reply, table: str) -> None:
        await reply.show(seat_text.in_line(await self.table(reply, table).wait_for_seat(reply.member)))

    @poker.command()
    @answered
    @takes(TableOptions)
    async def edit(self, reply: Reply, /, **typed: Any) -> None:
        """Change the game, stakes, clock or options, from the next hand (host or Manage Server)."""
        await self.edit_table(reply, self.table(reply), read(TableOptions, typed))

    async def edit_table(self, reply: Reply, session: Session, changes: dict[str, Any]) -> None:
        self.charge(reply, POST_COST)
        terms, must_accept = await opening.edit_table(session, reply.member, changes)
        with self.for_everybody(reply):
            notice = seat_text.edited(
                session.view, reply.member.name, terms, [self.context.people[each] for each in must_accept]
            )
        if not await reply.post(notice):  # Everybody must hear of it, even if the answer is late.
            await self.api.notify(reply.channel, notice)
            await reply.tell(_("The table is changed."))

    @pressed("accept-terms")
    async def accept_terms(self, reply: Reply, table: str, edits: str) -> None:
        await self.table(reply, table).ask(reply.member, editing.accept, int(edits))
        await reply.tell(_("You play on, with the new terms."))

    @poker.command()
    @answered
    async def deal(self, reply: Reply) -> None:
        """Start a waiting table."""
        await self.start_dealing(reply, None)

    @pressed("deal")
    async def start_dealing(self, reply: Reply, table: str | None) -> None:
        session = self.table(reply, table)
        await session.ask(reply.member, hosting.start_dealing)
        await self.done(reply, session, _("Dealing."))

    @poker.command()
    @answered
    async def leave(self, reply: Reply) -> None:
        """Give up your seat and take your chips, once your hand is over."""
        await self.stand_up(reply, None)

    @pressed("leave")
    async def stand_up(self, reply: Reply, table: str | None) -> None:
        session = self.table(reply, table)
        was_seated = session.view.seat_of(reply.member.user)
        await session.ask(reply.member, cash.leave)
        if not reply.is_command:
            await self.display.table(session).answer(reply)
        if session.view.seat_of(reply.member.user):
            await reply.tell(_leaving(session.cards_of(self.context.people.id_of(reply.member))))
        elif not was_seated:
            await reply.tell(_("You are out of the line for a seat."))
        elif reply.is_command:
            await reply.tell(_("You have left the table."))

    @poker.command()
    @answered
    async def sitout(self, reply: Reply) -> None:
        """Keep your seat, but miss the next hands."""
        await self.table(reply).ask(reply.member, sit_out)
        await reply.tell(_("You are sitting out. Press **I'm back**, or use `/poker back`, to play again."))

    @poker.command()
    @answered
    async def back(self, reply: Reply) -> None:
        """Stop sitting out."""
        await self.come_back(reply, None, None)

    @pressed("back")
    async def come_back(self, reply: Reply, table: str | None, edits: str | None) -> None:
        session = self.table(reply, table)
        await session.ask_game(reply.member, requests.come_back, None if edits is None else int(edits))
        await self.done(reply, session, _("Welcome back."))
        if session.view.waits_for_everybody:
            await reply.tell(tournament_text.waiting_on(self.director(reply).view))

    @poker.command()
    @answered
    async def addchips(self, reply: Reply, amount: str | None = None) -> None:
        """Bring more chips from your bankroll. During a hand, they arrive after it.

        Args:
            amount: How many (usually the table's buy-in)
        """
        session = self.table(reply)
        added = await session.buy(reply.member, cash.add_chips, None if amount is None else parsing.amount(amount))
        later = (seat := session.view.seat_of(reply.member.user)) and seat.adding and session.view.status == "playing"
        amount = chips(added)
        await reply.tell(
            _("{amount} chips will arrive when this hand ends.", amount=amount)
            if later
            else _("{amount} chips added.", amount=amount)
        )

    @pressed("rebuy")
    async def rebuy(self, reply: Reply, table: str, edits: str) -> None:
        session = self.table(reply, table)
        await session.buy(reply.member, cash.rebuy, int(edits))
        await self.follow(reply, session)

    @poker.command(name="table")
    @answered
    async def post_afresh(self, reply: Reply) -> None:
        """Post the table afresh, at the foot of the channel."""
        session = self.table(reply)
        self.charge(reply, POST_COST)
        await self.display.table(session).answer(reply)

    @poker.command()
    @answered
    async def pause(self, reply: Reply) -> None:
        """Stop play and the clock (host or Manage Server)."""
        session = self.table(reply)
        await session.ask_game(reply.member, requests.pause)
        paused = _(table_text.PAUSES_LATER) if session.view.pausing else _("Paused.")
        await reply.tell(" ".join([paused, _("`/poker resume` plays on.")]))

    @poker.command()
    @answered
    async def resume(self, reply: Reply) -> None:
        """Play on after a pause."""
        await self.play_on(reply, None)

    @pressed("resume")
    async def play_on(self, reply: Reply, table: str | None) -> None:
        session = self.table(reply, table)
        director = self.tournament_here(reply) if session.view.tournament else None
        barred = director.view.is_barred if director else session.view.paused == "access"
        await self.check_may_play_on(reply, director)
        await session.ask_game(reply.member, requests.resume)
        await self.done(reply, session, table_text.resumed_text(session.view.paused, barred))

    @poker.command()
    @answered
    async def kick(self, reply: Reply, player: discord.User) -> None:
        """Cash a player out, once their hand is over (host or Manage Server).

        Args:
            player: Who has to go
        """
        session = self.table(reply)
        kicked = await self.context.people.find(member_of(reply.member.guild, player))
        await session.ask(reply.member, hosting.kick, kicked.id if kicked else None)
        await reply.tell(exit_text.kicked(session.view, player.id))

    @pressed("let-back")
    async def let_back(self, reply: Reply, table: str, user: str) -> None:
        kicked = await self.context.people.find(Member(reply.member.guild, int(user), ""))
        await self.table(reply, table).ask(reply.member, hosting.let_back, kicked.id if kicked else 0)
        await reply.show(_("<@{user}> may join again.", user=user))

    @poker.command()
    @answered
    async def close(self, reply: Reply) -> None:
        """Close the table and return its chips, once the hand is over (host or Manage Server)."""
        session = self.table(reply)
        await session.ask(reply.member, hosting.close)
        await reply.tell(exit_text.closing(session.view, reply.member.is_admin))

    @pressed("close-now")
    async def close_now(self, reply: Reply, table: str) -> None:
        await self.table(reply, table).ask(reply.member, hosting.close_now)
        await reply.show(_("The hand is settled, and the table is closed."))
