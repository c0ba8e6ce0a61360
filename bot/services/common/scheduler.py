"""Time, timers and background work, in one place that a test can replace."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, Protocol

log = logging.getLogger(__name__)

RETRY_SECONDS = 6

Work = Coroutine[Any, Any, object]


class Timer(Protocol):
    def cancel(self) -> None: ...


class Scheduler:
    """A timer can be cancelled, but not work that has begun, until the end: discord.py may hang if a request is."""

    def __init__(self, now: Callable[[], float] = time.time) -> None:
        self.now = now
        self.tasks: set[asyncio.Task[object]] = set()
        self.stopped = False

    def uptime(self) -> float:
        """For lengths of time. Unlike `now`, it never jumps when the system clock is set."""
        return time.monotonic()

    def later(self, seconds: float, action: Callable[[], Work | None]) -> Timer:
        return asyncio.get_running_loop().call_later(max(seconds, 0), self._fire, action)

    def spawn(self, work: Work) -> None:
        self.adopt(asyncio.create_task(work))

    def adopt(self, task: asyncio.Task[Any]) -> None:
        self.tasks.add(task)
        task.add_done_callback(self._finished)

    async def stop(self, patience: float) -> None:
        """Fire no more timers, and give the work under way this long to finish."""
        self.stopped = True
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while self.tasks:
                    await asyncio.wait(self.tasks)
        for task in self.tasks:
            task.cancel()

    def _fire(self, action: Callable[[], Work | None]) -> None:
        if not self.stopped and (work := action()):
            self.spawn(work)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self.tasks.discard(task)
        if not task.cancelled() and (error := task.exception()) and not self.stopped:
            log.error("Background work failed", exc_info=error)
