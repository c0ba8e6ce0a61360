"""Gives every table and tournament its writer. It is what the services call a `Display`."""

from functools import partial

from bot.services.common.context import Context
from bot.services.running.handles import Director, Session
from bot.services.views.table import TableView
from bot.services.views.tournament import NewsView
from bot.ui.live.announcer import Announcer
from bot.ui.live.lobby_writer import LobbyWriter
from bot.ui.live.posts import Posts
from bot.ui.live.result import ResultWriter
from bot.ui.live.table_writer import TableWriter
from bot.ui.transport.api import Api
from bot.ui.transport.direct import DirectMessages


class DiscordDisplay:
    """A writer is kept until it has shown the end of its game."""

    def __init__(self, api: Api, context: Context) -> None:
        self.api, self._context = api, context
        self.posts = Posts(context.db)
        self.direct = DirectMessages(api, context.people)
        self.announcer = Announcer(api, context)
        self._tables: dict[Session, TableWriter] = {}
        self._lobbies: dict[Director, LobbyWriter] = {}

    def table(self, session: Session) -> TableWriter:
        return self._tables[session]

    def lobby(self, director: Director) -> LobbyWriter:
        return self._lobbies[director]

    def table_changing(self, session: Session, view: TableView) -> None:
        self._tables[session].changing(view)

    def table_changed(self, session: Session, dealt: list[int]) -> None:
        if session not in self._tables:
            retire = partial(self._tables.pop, session, None)
            self._tables[session] = TableWriter(self.api, self._context, self.direct, self.posts, session, retire)
        self._tables[session].changed(dealt)

    def tournament_changed(self, director: Director, news: list[NewsView]) -> None:
        if director not in self._lobbies:
            view, retire = director.view, partial(self._retire_lobby, director)
            follows = any(other.view.channel == view.channel and other.view.over for other in self._lobbies)
            result = ResultWriter(self.api, self._context, self.direct, view)
            self._lobbies[director] = LobbyWriter(self.api, result, self.posts, director, retire, follows)
        self._lobbies[director].changed(news)
        for session, writer in self._tables.items():
            if session.view.id in director.view.tables:
                writer.panels.follow_tournament(director.view)

    def _retire_lobby(self, director: Director) -> None:
        self._lobbies.pop(director, None)
        for other, writer in self._lobbies.items():
            if other.view.channel == director.view.channel:
                writer.take_over()

    def refresh_panels(self, guild: int | None = None) -> None:
        for writer in self._tables.values():
            if guild in (None, writer.guild):
                writer.panels.refresh()

    def language_changed(self, guild: int) -> None:
        """The server's."""
        for writer in (*self._tables.values(), *self._lobbies.values()):
            if writer.guild == guild:
                writer.redraw()
        self.refresh_panels(guild)

    def redraw(self, session: Session) -> None:
        self._tables[session].redraw()

    async def reachable(self, session: Session) -> bool:
        channel = session.view.channel
        return channel is not None and await self.api.reachable(channel)
