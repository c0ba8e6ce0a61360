"""Gives every table and tournament its writer."""

from bot.services.table.session import Session
from bot.services.tournament.director import Director
from bot.ui.live.lobby_writer import LobbyWriter
from bot.ui.live.table_writer import TableWriter
from bot.ui.transport.api import Api


class DiscordStage:
    def __init__(self, api: Api) -> None:
        self._api = api

    def watch_table(self, session: Session) -> TableWriter:
        return TableWriter(self._api, session)

    def watch_lobby(self, director: Director) -> LobbyWriter:
        return LobbyWriter(self._api, director)


def writer_of(session: Session) -> TableWriter:
    assert isinstance(session.watcher, TableWriter)
    return session.watcher


def lobby_of(director: Director) -> LobbyWriter:
    assert isinstance(director.watcher, LobbyWriter)
    return director.watcher
