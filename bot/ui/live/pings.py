"""An edit notifies nobody, so the player on turn gets a short mention, which goes when the turn does."""

from bot.services.common.people import People
from bot.services.common.scheduler import Timer
from bot.services.table.session import Session
from bot.services.table.state import SLOW_CLOCK
from bot.services.table.view import TableView
from bot.ui.message import Message
from bot.ui.render import text
from bot.ui.transport.api import Api

PING_SECONDS = 10


class TurnPing:
    def __init__(self, api: Api, people: People, session: Session) -> None:
        self._api, self._people, self._session = api, people, session
        self._turn: int | None = None
        self._called = False
        self._timer: Timer | None = None
        self._sent: tuple[int, int] | None = None

    def follow(self, view: TableView, table_message: int | None) -> None:
        """This view has just been shown."""
        if not self._current(view.turn) or not view.actor or view.actor.user is None:
            return
        if (view.turn, view.clock_was_called) == (self._turn, self._called):
            return
        self._drop()
        self._turn, self._called = view.turn, view.clock_was_called
        preference = "now" if self._called else self._people[view.actor.id].ping
        if preference != "never":
            delay = 0 if preference == "now" or view.clock >= SLOW_CLOCK else PING_SECONDS
            self._timer = self._api.scheduler.later(delay, lambda: self._send(view, table_message))

    def drop_if_past(self) -> None:
        if self._turn is not None and not self._current(self._turn):
            self._drop()

    def _drop(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._sent:
            self._api.scheduler.spawn(self._api.tidy(*self._sent))
        self._turn = self._timer = self._sent = None

    def _current(self, turn: int) -> bool:
        return self._session.view.turn == turn and not self._session.view.paused

    async def _send(self, view: TableView, table_message: int | None) -> None:
        assert view.actor and view.channel

        def wanted() -> bool:
            return self._current(view.turn) and not self._session.moves_by_itself

        link = text.link(view.guild, view.channel, table_message)
        called = " The clock has been called, so you have a minute." if view.clock_was_called else ""
        ping = Message(f"{text.mention(view.actor)}, it's [your turn]({link}).{called}", pings=[view.actor])
        if sent := await self._api.notify(view.channel, ping, wanted):
            if self._current(view.turn) and not self._sent:
                self._sent = view.channel, sent
            else:
                await self._api.tidy(view.channel, sent)
