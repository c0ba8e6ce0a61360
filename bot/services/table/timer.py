"""A table's one timer: the turn clock, the pauses, and the wait before an idle table closes."""

import logging
from typing import TYPE_CHECKING, Literal, NamedTuple

from bot.services.common.scheduler import DAY, MINUTE, RETRY_SECONDS, Timer
from bot.services.table.autoplay import carry_on
from bot.services.table.state import SLOW_CLOCK
from bot.storage.database import StorageError

if TYPE_CHECKING:
    from bot.services.table.session import Session

log = logging.getLogger(__name__)

IDLE_SECONDS = 30 * MINUTE


class Wait(NamedTuple):
    kind: Literal["clock", "ahead", "computer", "run out", "deal", "idle"]
    turn: int
    seconds: float


class Pace:
    """Except for idling, a wait begins only once the table has shown the turn that it belongs to."""

    def __init__(self, session: "Session") -> None:
        self._session = session
        self._scheduler = session.context.scheduler
        self.wait: Wait | None = None
        self._began: float | None = None
        self._shown: int | None = None
        self._timer: Timer | None = None

    @property
    def deadline(self) -> float:
        """When the turn clock, or the pause between hands, will end."""
        view = self._session.view
        began = self._began if self._began is not None else self._scheduler.now()
        if view.actor:
            return began + view.clock * (2 if view.time_bank == "running" else 1)
        return began + self._session.context.hand_pause

    def follow(self, changed: bool) -> None:
        """Set the timer for the table as it now stands."""
        old, new = self.wait, self._due()
        if new == old and not (changed and new and new.kind == "idle"):
            return
        if not (old and new and old.kind == new.kind == "clock" and old.turn == new.turn):
            self._began = None
        self.wait = new
        self._arm()

    def shown(self, turn: int | None) -> None:
        """The table now shows this turn; None if it shows no turn, as when paused."""
        if turn != self._shown:
            self._shown = turn
            if self._began is None:
                self._arm()

    def restart(self) -> None:
        """Wait afresh, from when the table has been shown again."""
        if self.wait and self.wait.kind != "idle":
            self.wait, self._began, self._shown = Wait(*self.wait), None, None
            self._session.watcher.redraw()
        self._arm()

    def excuse(self) -> None:
        """The player on turn may have been turned away through no fault of theirs."""
        if self.wait and self.wait.kind == "clock":
            self.restart()

    def _due(self) -> Wait | None:
        session = self._session
        table, context = session.table, session.context
        state, seat = table.state, table.on_turn
        patience = max(DAY, 2 * state.clock)
        if state.closed:
            return None
        if state.paused:
            return Wait("idle", state.turn, patience)
        if seat and seat.player < 0:
            return Wait("computer", state.turn, context.step_pause)
        if seat and table.ahead_of(seat):
            return Wait("ahead", state.turn, context.step_pause)
        if seat and state.clock:
            return Wait("clock", state.turn, state.clock * (2 if seat.time_bank_turn == state.turn else 1))
        if seat:
            return Wait("idle", state.turn, patience)
        if state.hand:
            return Wait("run out", state.turn, context.step_pause)
        if session.room.may_deal(table):
            return Wait("deal", state.turn, context.hand_pause)
        if state.running:
            return None
        return Wait("idle", state.turn, patience if state.clock >= SLOW_CLOCK else IDLE_SECONDS)

    def _arm(self) -> None:
        if self._timer:
            self._timer.cancel()
        wait, now = self.wait, self._scheduler.now()
        if wait is None or (wait.kind != "idle" and wait.turn != self._shown):
            return
        if self._began is None:
            self._began = now
        self._timer = self._scheduler.later(self._began + wait.seconds - now, lambda: self._expire(wait))
        if wait.kind == "clock" and wait.seconds < 2 * SLOW_CLOCK:
            self._session.context.heartbeat.keep_up(wait.seconds)

    async def _expire(self, wait: Wait) -> None:
        session = self._session
        try:
            if wait.kind == "clock" and not await session.watcher.reachable():
                if self.wait is wait:
                    self.restart()
                return
            try:
                await carry_on(session, wait)
            except StorageError:
                raise
            except Exception:
                log.exception("%s: stopped by a fault", session.table)
                await session.room.halt("fault")
        except StorageError:
            self._scheduler.later(RETRY_SECONDS, lambda: self.restart() if self.wait is wait else None)
