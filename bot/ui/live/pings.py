"""An edit notifies nobody, so the player on turn gets a short mention, which goes when the turn does."""

import math
from dataclasses import dataclass

from bot.game.durations import MINUTE
from bot.game.table.state import SLOW_CLOCK
from bot.services.common.people import People
from bot.services.common.scheduler import Timer
from bot.services.running.handles import Session
from bot.services.views.table import TableView
from bot.ui.live.posts import Posts
from bot.ui.render import notices
from bot.ui.transport.api import Api

PING_SECONDS = 10
ACTING_SECONDS = 5 * MINUTE  # After a move. A hand at a full table, sat out after a fold, fits in it.
LONGEST_QUIET = 90  # For somebody who has been acting, when the clock is long or off.
WARNING_SHARE = 1 / 3  # Of the turn, still to run.


@dataclass
class _Turn:
    """Its times are in uptime."""

    view: TableView
    table_message: int | None
    began: float
    ends: float = math.inf
    pinged: bool = False
    warned: bool = False

    @property
    def warning_at(self) -> float:
        return self.ends - self.view.turn_seconds * WARNING_SHARE


class TurnPing:
    def __init__(self, api: Api, people: People, posts: Posts, session: Session) -> None:
        self._api, self._people, self._posts, self._session = api, people, posts, session
        self._turn: _Turn | None = None
        self._timer: Timer | None = None
        self._pinged_at: dict[int, float] = {}
        left_over, channel = posts.claim_ping(session.view.id), session.view.channel
        self._sent = (channel, left_over) if channel and left_over else None
        self._clear()

    def follow(self, view: TableView, table_message: int | None) -> None:
        """This view has just been shown."""
        if not self._current(view.turn) or not view.actor or view.actor.user is None:
            return
        turn, scheduler = self._turn, self._api.scheduler
        if not turn or (view.turn, view.clock_was_called) != (turn.view.turn, turn.view.clock_was_called):
            self._drop()
            turn = self._turn = _Turn(view, table_message, began=scheduler.uptime())
        elif view.turn_seconds != turn.view.turn_seconds:  # The time bank: a warning is no longer true.
            self._clear()
            turn.warned = False
        turn.view, turn.table_message = view, table_message
        if view.turn_seconds:
            turn.ends = scheduler.uptime() + self._session.deadline - scheduler.now()
        self._arm(turn)

    def drop_if_past(self) -> None:
        if self._turn and not self._current(self._turn.view.turn):
            self._drop()

    def _arm(self, turn: _Turn) -> None:
        if self._timer:
            self._timer.cancel()
        if (due := self._next_due(turn)) is not None:
            self._timer = self._api.scheduler.later(due - self._api.scheduler.uptime(), lambda: self._ping(turn, due))

    def _next_due(self, turn: _Turn) -> float | None:
        view = turn.view
        assert view.actor
        preference = "now" if view.clock_was_called else self._people[view.actor.id].ping
        slow = view.clock >= SLOW_CLOCK
        if preference == "never":
            return None
        if turn.pinged:
            return turn.warning_at if slow and not turn.warned else None
        if preference == "later" and self._has_been_acting(view.actor.id, turn.began):
            return min(turn.warning_at, turn.began + LONGEST_QUIET)
        return turn.began + (0 if preference == "now" or slow else PING_SECONDS)

    def _has_been_acting(self, player: int, uptime: float) -> bool:
        """Not if they let their last ping go unanswered."""
        moved_at = self._session.moved_at(player)
        return moved_at >= max(uptime - ACTING_SECONDS, self._pinged_at.get(player, -math.inf))

    def _ping(self, turn: _Turn, due: float) -> None:
        turn.pinged, turn.warned = True, due >= turn.warning_at
        self._api.scheduler.spawn(self._send(turn, turn.warned))
        self._arm(turn)

    async def _send(self, turn: _Turn, as_warning: bool) -> None:
        view, scheduler = turn.view, self._api.scheduler
        assert view.actor and view.channel

        def wanted() -> bool:
            return self._turn is turn and self._current(view.turn) and not self._session.moves_by_itself

        if not wanted():
            return
        self._pinged_at[view.actor.id] = scheduler.uptime()
        warning = (turn.ends - scheduler.uptime(), self._session.deadline) if as_warning else None
        with self._api.languages.for_server(view.guild):
            ping = notices.turn_ping(view, turn.table_message, warning)
        sent = await self._api.notify(view.channel, ping, wanted)
        if sent and self._turn is turn:
            self._clear()
            self._sent = view.channel, sent
            await self._posts.save_ping(view.id, sent)
        elif sent:
            await self._api.tidy(view.channel, sent)

    def _drop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._turn = self._timer = None
        self._clear()

    def _clear(self) -> None:
        if self._sent:
            self._api.scheduler.spawn(self._delete(*self._sent))
        self._sent = None

    async def _delete(self, channel: int, ping: int) -> None:
        await self._api.tidy(channel, ping)
        await self._posts.forget_ping(self._session.view.id, ping)

    def _current(self, turn: int) -> bool:
        return self._session.view.turn == turn and not self._session.view.paused
