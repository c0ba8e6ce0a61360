"""Time that passes only when it is told to, so that an evening takes a moment."""

import asyncio
import heapq
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from bot.services.common.scheduler import Scheduler, Work


@dataclass
class _Timer:
    action: Callable[[], Work | None] | None

    def cancel(self) -> None:
        self.action = None


class JumpingScheduler(Scheduler):
    def __init__(self, time: float) -> None:
        super().__init__(lambda: self.time + self.clock_error)
        self.time = time
        self.clock_error = 0.0  # By how much the system clock has been set.
        self.timers: list[tuple[float, int, _Timer]] = []
        self._order = count()

    def uptime(self) -> float:
        return self.time

    def later(self, seconds: float, action: Callable[[], Work | None]) -> _Timer:
        timer = _Timer(action)
        heapq.heappush(self.timers, (self.time + max(seconds, 0), next(self._order), timer))
        return timer

    async def settle(self) -> None:
        while self.tasks:
            await asyncio.gather(*self.tasks)
            await asyncio.sleep(0)

    async def advance(self, seconds: float) -> None:
        end = self.time + seconds
        await self.settle()
        while self.timers and self.timers[0][0] <= end:
            self.time, _, timer = heapq.heappop(self.timers)
            if timer.action:
                self._fire(timer.action)
                await self.settle()
        self.time = end
