"""Gives every table and tournament its writer."""

from bot.services.session import Session
from bot.services.tournament.director import Director
from bot.ui.line import Line
from bot.ui.lobby_writer import LobbyWriter
from bot.ui.table_writer import TableWriter


class DiscordStage:
    def __init__(self, line: Line) -> None:
        self._line = line

    def watch_table(self, session: Session) -> TableWriter:
        return TableWriter(self._line, session)

    def watch_lobby(self, director: Director) -> LobbyWriter:
        return LobbyWriter(self._line, director)


def writer_of(session: Session) -> TableWriter:
    assert isinstance(session.watcher, TableWriter)
    return session.watcher


def lobby_of(director: Director) -> LobbyWriter:
    assert isinstance(director.watcher, LobbyWriter)
    return director.watcher
