"""Standings, seasons, stats and past hands."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import cast

import discord
from discord import app_commands

from bot.engine.chips import chips, signed
from bot.engine.refusal import Refusal
from bot.services.accounts import standings
from bot.services.accounts.standings import Board, Period, Standings
from bot.services.records import hand_files, histories, stats
from bot.services.records.hand_files import FileFormat
from bot.ui import parsing
from bot.ui.message import Attachment, Button, Message, confirmation, route
from bot.ui.pictures.graph import graph_picture
from bot.ui.pictures.painter import paint
from bot.ui.render import hand_text, paging, standings_text, stats_text, text
from bot.ui.render.hand_file_text import hand_file_message
from bot.ui.transport.reply import Reply, member_of
from bot.ui.transport.request_limits import HANDS_COST, POST_COST
from bot.words import _, pgettext
from cogs.base import Cog, answered, pressed
from cogs.options import GAME_CHOICES

Number = app_commands.Range[int, 1, 2**31]
Best = app_commands.Range[int, 1, 1_000]
SEASONS_LISTED = 15


def _page(table: Standings, page: int, asker: int) -> Message:
    page = min(page, standings_text.pages(table))
    season = table.season.number if table.season else ""
    pager = paging.pager(
        page, page < standings_text.pages(table), "standings", asker, table.board, table.period, season
    )
    labels = {
        "cash": pgettext("button", "Cash"),
        "tournaments": pgettext("button", "Tournaments"),
        "bankrolls": pgettext("button", "Bankrolls"),
    }
    others = [
        Button(label, route("board", asker, board, table.period, season))
        for board, label in labels.items()
        if board != table.board
    ]
    return Message(standings_text.standings_text(table, page, asker), [pager, others], files=None)


class Records(Cog):
    season = app_commands.Group(name="season", description="Seasons of the standings", guild_only=True)

    @app_commands.command(name="standings")
    @app_commands.guild_only()
    @answered
    async def show_standings(
        self,
        reply: Reply,
        board: Board | None = None,
        period: Period | None = None,
        season: Number | None = None,
        csv: bool = False,
    ) -> None:
        """See who is ahead in this server.

        Args:
            board: Cash winnings, tournament points or bankrolls. Usually what this server mostly plays
            period: Usually this season or, if none is running, all time
            season: The number of an earlier season
            csv: Attach the whole table, for a spreadsheet
        """
        guild = reply.member.guild
        if board:
            table = await standings.standings(self.context, guild, board, period, season)
        else:
            table = await standings.usual_standings(self.context, guild, period, season)
        with self.for_everybody(reply):
            page = _page(table, 1, reply.member.user)
        if csv:
            self.check_allowed(reply, "attach_files")
            self.charge(reply, POST_COST)
            file = await asyncio.to_thread(standings_text.standings_csv, table)
            with self.for_everybody(reply):
                page = standings_text.with_csv(page, file)
        await reply.announce(page)

    @pressed("standings")
    async def turn_page(self, reply: Reply, asker: str, board: str, period: str, season: str, page: str) -> None:
        table = await self.table(reply, board, period, season)
        await self.show_page(reply, asker, lambda: _page(table, int(page), reply.member.user))

    @pressed("board")
    async def change_board(self, reply: Reply, asker: str, board: str, period: str, season: str) -> None:
        """A CSV file of the other board goes."""
        table = await self.table(reply, board, period, season)
        await self.show_page(reply, asker, lambda: replace(_page(table, 1, reply.member.user), files=()))

    async def table(self, reply: Reply, board: str, period: str, season: str) -> Standings:
        guild, number = reply.member.guild, int(season) if season else None
        return await standings.standings(self.context, guild, cast(Board, board), cast(Period, period), number)

    async def show_page(self, reply: Reply, asker: str, page: Callable[[], Message]) -> None:
        """Anybody but the asker gets a private copy, with their own row."""
        with self.for_everybody(reply):
            if reply.member.user == int(asker) and not reply.on_private and await reply.update(page()):
                return
        await reply.show(page())

    @season.command()
    @answered
    async def start(self, reply: Reply, name: str = "", best: Best | None = None) -> None:
        """Begin a season, with empty standings (Manage Server).

        Args:
            name: What to call it
            best: Count only this many tournaments for each player: their best
        """
        await standings.start_season(self.context, reply.member, parsing.words(name), best, reply.channel)
        await self.display.announcer.announce(reply, _("That is done."))

    @season.command()
    @answered
    async def end(self, reply: Reply, reset: bool = False) -> None:
        """End the season and name its champions (Manage Server).

        Args:
            reset: Also put every bankroll back to the starting amount
        """
        season = await standings.season_to_end(self.context, reply.member)
        fresh = self.context.servers[reply.member.guild].bankroll
        name = text.safe(season.name)
        if reset:
            question = _(
                "End **{season}**, and reset every bankroll to {amount}? This cannot be undone.",
                season=name,
                amount=chips(fresh),
            )
        else:
            question = _("End **{season}**? This cannot be undone.", season=name)
        await reply.tell(confirmation(question, route("end-season", season.number, int(reset), fresh)))

    @pressed("end-season")
    async def confirm_end(self, reply: Reply, number: str, reset: str, promised: str) -> None:
        await standings.end_season(self.context, reply.member, int(number), reset == "1", promised, reply.channel)
        await self.display.announcer.announce(reply, _("The season is over."))

    @season.command(name="list")
    @answered
    async def list_seasons(self, reply: Reply) -> None:
        """See this server's seasons."""
        await reply.tell(
            standings_text.seasons_text(await standings.seasons(self.context, reply.member.guild, SEASONS_LISTED))
        )

    @app_commands.command(name="stats")
    @app_commands.guild_only()
    @app_commands.choices(game=GAME_CHOICES)
    @answered
    async def show_stats(self, reply: Reply, player: discord.User | None = None, game: str | None = None) -> None:
        """See how somebody plays, and how they have done.

        Args:
            player: Who, if not you
            game: Only this game
        """
        self.charge(reply, POST_COST)
        member = member_of(reply.member.guild, player) if player else reply.member
        career = await stats.career(self.context, member, game)
        league = None if game else await standings.standings(self.context, member.guild, "tournaments")
        with self.for_everybody(reply):
            files = []
            if (graph := career.graph) and reply.interaction.app_permissions.attach_files:
                first, last = signed(graph.points[0][1]), signed(graph.points[-1][1])
                alt_text = _("A graph of cash winnings over time, from {first} to {last}.", first=first, last=last)
                picture = await paint(lambda: graph_picture(graph))
                files.append(Attachment("winnings.png", picture, alt_text))
            await reply.announce(Message(stats_text.career_text(career, league), stats_text.pot_buttons(career), files))

    @app_commands.command()
    @app_commands.guild_only()
    @answered
    async def hand(self, reply: Reply, number: Number | None = None) -> None:
        """See a finished hand in private, and get it as a PHH file.

        Args:
            number: The hand's number (usually your last)
        """
        await self.show_hand(reply, number)

    @pressed("hand")
    async def open_hand(self, reply: Reply, number: str) -> None:
        await self.show_hand(reply, int(number))

    async def show_hand(self, reply: Reply, number: int | None) -> None:
        hand, phh = await histories.look_up(self.context, reply.member, number)
        await reply.tell(await asyncio.to_thread(hand_text.hand_message, hand, phh, reply.member.user))

    @app_commands.command()
    @app_commands.guild_only()
    @answered
    async def hands(self, reply: Reply, format: FileFormat = "pokerstars", period: Period = "all-time") -> None:
        """Get your own hands as one file, to study in a tracker.

        Args:
            format: PokerStars' text (the usual), which trackers read, or PHH, which holds every game
            period: Usually all time
        """
        member, room = reply.member, reply.interaction.filesize_limit
        if member.user in self._awaiting_hands:
            raise Refusal("I am still writing your last file. Ask again when it has come.")
        self.charge(reply, HANDS_COST)
        self._awaiting_hands.add(member.user)
        try:
            file = await hand_files.hand_file(self.context, member, format, period, room)
        finally:
            self._awaiting_hands.remove(member.user)
        await reply.tell(hand_file_message(file))

    @cached_property
    def _awaiting_hands(self) -> set[int]:
        """A long history can take longer to write than its cost takes to wear off."""
        return set()
