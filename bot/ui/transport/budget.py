"""Keeps the bot inside Discord's rate limit."""

import asyncio
from collections.abc import Callable
from enum import IntEnum

from bot.services.common.scheduler import Scheduler
from bot.ui.transport.bucket import Bucket

# Together, Discord's 50 in any one second.
CALLS_A_SECOND, CALLS_AT_ONCE = 40, 10


class Urgency(IntEnum):
    TABLE = 0
    NOTICE = 1
    DM = 2


class Budget:
    """Every call outside an interaction waits here for its turn. Nothing goes out until it is open."""

    def __init__(self, scheduler: Scheduler) -> None:
        self.open = False
        self._bucket = Bucket(scheduler, CALLS_A_SECOND, CALLS_AT_ONCE)
        self._waiting = [0 for _ in Urgency]
        self._spacing = Bucket(scheduler, CALLS_A_SECOND + CALLS_AT_ONCE / 2, CALLS_AT_ONCE / 2)  # Faster, to catch up.

    async def turn(self, urgency: Urgency, wanted: Callable[[], bool] = lambda: True) -> bool:
        """False, and nothing spent, if the call stops being wanted while it waits."""
        self._waiting[urgency] += 1
        try:
            while wanted():
                if self.open and not any(self._waiting[:urgency]) and self._bucket.take():
                    return True
                # However long the line, it makes about four tries for each call that can go.
                await asyncio.sleep(sum(self._waiting[: urgency + 1]) / CALLS_A_SECOND / 4)
            return False
        finally:
            self._waiting[urgency] -= 1

    async def space_out(self) -> None:
        """Calls that had their turns apart can bunch up again while they wait for their pictures."""
        while not self._spacing.take():
            await asyncio.sleep(1 / CALLS_A_SECOND)
