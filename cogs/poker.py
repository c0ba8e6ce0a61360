"""Opening, joining and running a table."""

import discord
from discord import app_commands

from bot.engine.chips import chips
from bot.engine.games import Betting
from bot.services import opening
from bot.services.cash.options import TableOptions
from bot.services.table.session import Session
from bot.services.table.view import PrivateView, SeatView, TableView
from bot.ui import parsing
from bot.ui.message import Message
from bot.ui.render import extras_text, table_text, tournament_text
from bot.ui.transport import permissions
from bot.ui.transport.reply import Reply, member_of
from bot.ui.transport.request_limits import POST_COST
from cogs.base import GAME_CHOICES, Cog, answered, pressed


def _seated(view: TableView, seat: SeatView) -> str:
    if seat.adding and view.status == "playing":
        return f"You have a seat. {chips(seat.adding)} more chips will arrive when this hand ends."
    return f"You have a seat. Your stack is {chips(seat.stack + seat.adding)}."


def _leaving(cards: PrivateView | None) -> str:
    until_then = ""
    if cards and cards.may_still_bet:
        until_then = " You fold when it reaches you." if cards.may_fold_ahead else " Until then, play it out."
    return f"You leave when this hand ends.{until_then} **Join** takes that back."


class Poker(Cog):
    poker = app_commands.Group(name="poker", description="This channel's poker table", guild_only=True)

    async def done(self, reply: Reply, session: Session, words: str) -> None:
        """A click is answered by the table itself; a command, by a private word."""
        await (reply.tell(words) if reply.is_command else self.follow(reply, session))

    @poker.command()
    @app_commands.choices(game=GAME_CHOICES)
    @answered
    async def open(
        self,
        reply: Reply,
        game: str | None = None,
        betting: Betting | None = None,
        stakes: str | None = None,
        buyin: str | None = None,
        clock: str | None = None,
        seats: app_commands.Range[int, 2, 10] | None = None,
        ante: str | None = None,
        computers: app_commands.Range[int, 0, 9] = 0,
        wild: str | None = None,
        muck: bool | None = None,
        straddle: bool | None = None,
        run_twice: bool | None = None,
        bomb_every: app_commands.Range[int, 0, 100] = 0,
    ) -> None:
        """Open a table in this channel, and sit down as its host.

        Args:
            game: What to play (usually Texas Hold'em)
            betting: Limit, pot-limit or no-limit (usually the game's own)
            stakes: Such as 10/20: the bet sizes in limit, otherwise the blinds
            buyin: The chips that each player sits down with (usually 100 big blinds)
            clock: Time for a turn, such as 90, 2m, 12h or off
            seats: How many may sit
            ante: What everybody pays before each hand
            computers: Add computer players, and play for practice chips
            wild: Up to three wild ranks, such as deuces, 3 9 or jacks
            muck: Whether a beaten hand stays unseen at a showdown
            straddle: Whether the player left of the big blind may post two big blinds (pot-limit and no-limit)
            run_twice: Whether players who are all in may agree to two boards
            bomb_every: Make every so many hands a bomb pot: all ante two big blinds, and see the flop
        """
        await self.check_may_host(reply)
        options = TableOptions(
            game,
            betting,
            None if stakes is None else parsing.stakes(stakes),
            None if buyin is None else parsing.amount(buyin),
            None if clock is None else parsing.clock(clock),
            seats,
            None if ante is None else parsing.amount(ante, zero=True),
            computers,
            () if wild is None else parsing.wild(wild),
            muck,
            straddle,
            run_twice,
            bomb_every,
        )
        session = await opening.open_table(self.directory, reply.member, reply.channel, options)
        await self.display.table(session).answer(reply)
        missing = permissions.missing(reply.interaction.app_permissions, ["attach_files"])
        if missing and self.context.servers[reply.member.guild].pictures:
            await reply.tell(f"I am missing {missing} here, so the table has no picture.")
        await self.greet_by_dm(reply, session.view.host)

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
            await self.sit_down(reply, None, buyin)

    def tournament_offer(self, reply: Reply) -> Message | None:
        """A seat in the tournament here, unless there is a table here that anybody may join."""
        director, session = self.tournament_here(reply), self.directory.channels.get(reply.channel)
        if not director or (session and not session.view.tournament):
            return None
        return tournament_text.way_in(director.view, reply.member.user, self.context.scheduler.now())

    @pressed("join")
    async def sit_down(self, reply: Reply, table: str | None, buyin: str | None = None) -> None:
        session = self.table(reply, table)
        await session.join(reply.member, None if buyin is None else parsing.amount(buyin))
        seat = session.view.seat_of(reply.member.user)
        assert seat
        if not reply.is_command:
            await self.display.table(session).answer(reply)
        await self.welcome(reply, _seated(session.view, seat) + extras_text.for_a_newcomer(session.view.format))

    @poker.command()
    @answered
    async def deal(self, reply: Reply) -> None:
        """Start a waiting table."""
        await self.start_dealing(reply, None)

    @pressed("deal")
    async def start_dealing(self, reply: Reply, table: str | None) -> None:
        session = self.table(reply, table)
        await session.deal(reply.member)
        await self.done(reply, session, "Dealing.")

    @poker.command()
    @answered
    async def leave(self, reply: Reply) -> None:
        """Give up your seat and take your chips, once your hand is over."""
        await self.stand_up(reply, None)

    @pressed("leave")
    async def stand_up(self, reply: Reply, table: str | None) -> None:
        session = self.table(reply, table)
        await session.leave(reply.member)
        if not reply.is_command:
            await self.display.table(session).answer(reply)
        if session.view.seat_of(reply.member.user):
            await reply.tell(_leaving(session.cards_of(self.context.people.id_of(reply.member))))
        elif reply.is_command:
            await reply.tell("You have left the table.")

    @poker.command()
    @answered
    async def sitout(self, reply: Reply) -> None:
        """Keep your seat, but miss the next hands."""
        await self.table(reply).sit_out(reply.member)
        await reply.tell("You are sitting out. Press **I'm back**, or use `/poker back`, to play again.")

    @poker.command()
    @answered
    async def back(self, reply: Reply) -> None:
        """Stop sitting out."""
        await self.come_back(reply, None)

    @pressed("back")
    async def come_back(self, reply: Reply, table: str | None) -> None:
        session = self.table(reply, table)
        await session.come_back(reply.member)
        await self.done(reply, session, "Welcome back.")

    @poker.command()
    @answered
    async def addchips(self, reply: Reply, amount: str | None = None) -> None:
        """Bring more chips from your bankroll. During a hand, they arrive after it.

        Args:
            amount: How many (usually the table's buy-in)
        """
        session = self.table(reply)
        added = await session.add_chips(reply.member, None if amount is None else parsing.amount(amount))
        later = (seat := session.view.seat_of(reply.member.user)) and seat.adding and session.view.status == "playing"
        await reply.tell(f"{chips(added)} chips {'will arrive when this hand ends' if later else 'added'}.")

    @pressed("rebuy")
    async def rebuy(self, reply: Reply, table: str) -> None:
        session = self.table(reply, table)
        await session.rebuy(reply.member)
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
        await session.pause(reply.member)
        await reply.tell(f"{table_text.PAUSES_LATER if session.view.pausing else 'Paused.'} `/poker resume` plays on.")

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
        await session.resume(reply.member)
        await self.done(reply, session, table_text.resumed_text(session.view.paused, barred))

    @poker.command()
    @answered
    async def kick(self, reply: Reply, player: discord.User) -> None:
        """Cash a player out, once their hand is over (host or Manage Server).

        Args:
            player: Who has to go
        """
        session = self.table(reply)
        await session.kick(reply.member, member_of(reply.member.guild, player))
        later = session.view.seat_of(player.id)
        await reply.tell(f"{player.mention} {'leaves when this hand ends' if later else 'has been cashed out'}.")

    @poker.command()
    @answered
    async def close(self, reply: Reply) -> None:
        """Close the table and return its chips, once the hand is over (host or Manage Server)."""
        session = self.table(reply)
        await session.close(reply.member)
        await reply.tell(table_text.closing_text(session.view))
