"""Every open table and tournament, and the display that shows them."""

from collections import Counter
from collections.abc import Iterable
from typing import Protocol

from bot.game.step import Series
from bot.services.common.context import Context
from bot.services.running.handles import Director, Session
from bot.services.views.snapshot import Snapshot
from bot.services.views.table import TableView
from bot.services.views.tournament import NewsView


class Display(Protocol):
    """What the ui implements. It tells a session when it has shown a view. Only `reachable` may wait."""

    def table_changing(self, session: Session, view: TableView) -> None:
        """The view is being stored, which may yet fail. It may be drawn, but not shown."""

    def table_changed(self, session: Session, dealt: list[int]) -> None:
        """The session has a new view, and these players have new hidden cards."""

    def tournament_changed(self, director: Director, news: list[NewsView]) -> None: ...

    def redraw(self, session: Session) -> None:
        """Show the view again, changed or not."""

    async def reachable(self, session: Session) -> bool:
        """Whether a player could be heard just now."""


class Directory:
    def __init__(self, context: Context, display: Display) -> None:
        self.context, self.display = context, display
        self.tables: dict[int, Session] = {}  # By id.
        self.channels: dict[int, Session] = {}  # The same, by channel.
        self.tournaments: dict[int, Director] = {}  # By channel.
        self.last_numbers: Counter[Series] = Counter()

    def show_table(self, session: Session, snapshot: Snapshot) -> None:
        view, dealt = snapshot.view, snapshot.dealt_since(session.snapshot)
        if session.view.channel and self.channels.get(session.view.channel) is session:
            del self.channels[session.view.channel]
        session.snapshot = snapshot
        if view.status == "closed":
            self.tables.pop(view.id, None)
        else:
            self.tables[view.id] = session
            if view.channel:
                self.channels[view.channel] = session
        self.display.table_changed(session, dealt)

    def show_tournament(self, director: Director, news: list[NewsView]) -> None:
        view = director.view
        if not view.over:
            self.tournaments[view.channel] = director
        elif self.tournaments.get(view.channel) is director:
            del self.tournaments[view.channel]
        self.display.tournament_changed(director, news)

    def after_outage(self, seconds: float) -> None:
        """Discord could not be heard for this long, which must cost nobody any time."""
        for session in self.tables.values():
            session.timer.restart_turn_clock()
        for director in self.tournaments.values():
            director.door.credit_outage(seconds)

    async def lose_channels(self, channels: Iterable[int]) -> None:
        for channel in channels:
            if director := self.tournaments.get(channel):
                await director.channel_lost()
            if session := self.channels.get(channel):
                await session.channel_lost(channel)

    async def lose_server(self, guild: int) -> None:
        lobbies = [channel for channel, each in self.tournaments.items() if each.view.guild == guild]
        tables = [channel for channel, each in self.channels.items() if each.view.guild == guild]
        await self.lose_channels(lobbies + tables)

    async def refresh_names(self, guild: int) -> None:
        """A table goes on naming those who have left it, so it must hear when one is forgotten."""
        for door in {each.door for each in self.tables.values() if each.view.guild == guild}:
            await door.refresh()

    async def refresh_lobbies(self, guild: int) -> None:
        """A lobby says how the server's points go."""
        for director in [each for each in self.tournaments.values() if each.view.guild == guild]:
            await director.door.refresh()
