"""Every open table and tournament, and the one way that their changes reach the ui."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Protocol

from bot.services.cash.session import CashSession
from bot.services.common.context import Context
from bot.services.table.room import Room
from bot.services.table.session import Session
from bot.services.table.snapshot import Snapshot
from bot.services.table.table import Table
from bot.services.table.view import TableView
from bot.services.tournament.director import Director
from bot.services.tournament.session import TournamentSession
from bot.services.tournament.view import News
from bot.storage.database import StorageError


class Display(Protocol):
    """What the ui implements. It tells a session when it has shown a view. Only `reachable` may wait."""

    def table_changing(self, session: Session, view: TableView) -> None:
        """The view is being stored, which may yet fail. It may be drawn, but not shown."""

    def table_changed(self, session: Session, dealt: list[int]) -> None:
        """The session has a new view, and these players have new hidden cards."""

    def tournament_changed(self, director: Director, news: list[News]) -> None: ...

    def redraw(self, session: Session) -> None:
        """Show the view again, changed or not."""

    async def reachable(self, session: Session) -> bool:
        """Whether a player could be heard just now."""


class Directory:
    """It is the audience of every room."""

    def __init__(self, context: Context, display: Display) -> None:
        self.context, self._display = context, display
        self.tables: dict[int, Session] = {}  # By id.
        self.channels: dict[int, Session] = {}  # The same, by channel.
        self.tournaments: dict[int, Director] = {}  # By channel.

    def table_changing(self, table: Table, view: TableView) -> None:
        if session := self.tables.get(table.id):
            self._display.table_changing(session, view)

    def table_changed(self, room: Room, table: Table, snapshot: Snapshot) -> None:
        session = self.tables.get(table.id)
        if session is None:
            make = TournamentSession if snapshot.view.tournament else CashSession
            session = self.tables[table.id] = make(room, table, snapshot)
        if session.view.channel and self.channels.get(session.view.channel) is session:
            del self.channels[session.view.channel]
        dealt = session.update(snapshot)
        if session.view.status == "closed":
            del self.tables[table.id]
        elif session.view.channel:
            self.channels[session.view.channel] = session
        self._display.table_changed(session, dealt)

    def tournament_changed(self, director: Director, news: list[News]) -> None:
        view = director.view
        if not view.over:
            self.tournaments[view.channel] = director
        elif self.tournaments.get(view.channel) is director:
            del self.tournaments[view.channel]
        self._display.tournament_changed(director, news)

    def redraw(self, table: Table) -> None:
        if session := self.tables.get(table.id):
            self._display.redraw(session)

    async def reachable(self, table: Table) -> bool:
        session = self.tables.get(table.id)
        return session is not None and await self._display.reachable(session)

    def after_outage(self, seconds: float) -> None:
        """Discord could not be heard for this long, which must cost nobody any time."""
        for session in self.tables.values():
            session.interrupted()
        for director in self.tournaments.values():
            director.discount(seconds)

    async def lose_channels(self, channels: Iterable[int]) -> None:
        for channel in channels:
            if director := self.tournaments.get(channel):
                await director.lose_home()
            if session := self.channels.get(channel):
                await session.channel_lost(channel)

    async def lose_server(self, guild: int) -> None:
        lobbies = [channel for channel, each in self.tournaments.items() if each.view.guild == guild]
        tables = [channel for channel, each in self.channels.items() if each.view.guild == guild]
        await self.lose_channels(lobbies + tables)

    async def refresh_names(self, guild: int) -> None:
        """A table goes on naming those who have left it, so it must hear when one is forgotten."""
        for session in [each for each in self.tables.values() if each.view.guild == guild]:
            with suppress(StorageError):  # It then hears at its next change.
                await session.refresh()
