"""A table's one timer."""

from collections.abc import Callable

from bot.game.table.state import SLOW_CLOCK
from bot.game.table.waits import Wait, WaitKind
from bot.services.common.context import Context
from bot.services.common.scheduler import Timer, Work


class TableTimer:
    """Except for idling, a wait begins only once the table has shown the turn that it belongs to.

    A wait that is interrupted, as by a pause, goes on with the time that it had.
    """

    def __init__(self, context: Context, expire: Callable[[Wait], Work], redraw: Callable[[], None]) -> None:
        self._scheduler, self._heartbeat = context.scheduler, context.heartbeat
        self._expire, self._redraw = expire, redraw
        self.wait: Wait | None = None
        self._began: float | None = None  # In uptime.
        self._began_at = 0.0  # By the calendar, for telling players.
        self._spent: dict[WaitKind, float] = {}  # On the interrupted waits of this turn.
        self._restarted: int | None = None  # A turn.
        self._shown: int | None = None
        self._timer: Timer | None = None

    @property
    def began_at(self) -> float:
        """The time of day at which the wait began or, if it is not running, would have if it were."""
        return self._scheduler.now() - self._spent_earlier if self._began is None else self._began_at

    @property
    def _spent_earlier(self) -> float:
        return self._spent.get(self.wait.kind, 0) if self.wait else 0

    def follow(self, new: Wait | None, table_changed: bool) -> None:
        """Set the timer for the table as it now stands. Any change ends its idling."""
        old = self.wait
        if new == old and not (table_changed and new and new.kind == "idle"):
            return
        if not (old and new and old.turn == new.turn):
            self._spent.clear()
        elif old.kind != "idle" and self._began is not None:
            self._spent[old.kind] = self._scheduler.uptime() - self._began
        self.wait, self._began = new, None
        self._arm()

    def shown(self, turn: int | None) -> None:
        """The table now shows this turn; None if it shows no turn, as when paused."""
        if turn != self._shown:
            self._shown = turn
            if self._began is None:
                self._arm()

    def restart(self) -> None:
        """Wait afresh, from when the table has been shown again."""
        self._spent.clear()
        if self.wait and self.wait.kind != "idle":
            # A copy, so that an expiry already under way can tell that it is out of date.
            self.wait, self._began, self._shown = Wait(*self.wait), None, None
            self._redraw()
        self._arm()

    def restart_turn_clock(self) -> None:
        """The player on turn may have been turned away through no fault of theirs."""
        self._spent.clear()
        if self.wait and self.wait.kind == "clock":
            self.restart()

    def restart_turn_clock_once(self) -> None:
        """For what a player could bring about, and so could repeat without end."""
        if self.wait and self.wait.turn != self._restarted:
            self._restarted = self.wait.turn
            self.restart_turn_clock()

    def _arm(self) -> None:
        if self._timer:
            self._timer.cancel()
        wait, uptime = self.wait, self._scheduler.uptime()
        if wait is None or (wait.kind != "idle" and wait.turn != self._shown):
            return
        if self._began is None:
            self._began = uptime - self._spent_earlier
        spent = uptime - self._began
        self._began_at = self._scheduler.now() - spent
        self._timer = self._scheduler.later(wait.seconds - spent, lambda: self._expire(wait))
        if wait.kind == "clock" and wait.seconds < 2 * SLOW_CLOCK:
            self._heartbeat.keep_up(wait.seconds)
