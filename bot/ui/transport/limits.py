"""Keeps the bot inside Discord's rate limit, and one member from using it all."""

import asyncio
from collections.abc import Callable
from enum import IntEnum

from bot.services.common.scheduler import Scheduler

# Together, Discord's 50 in any one second.
CALLS_A_SECOND, CALLS_AT_ONCE = 40, 10
REQUESTS_A_SECOND, REQUESTS_AT_ONCE = 2, 60


class Bucket:
    def __init__(self, scheduler: Scheduler, rate: float, size: float) -> None:
        self._scheduler, self._rate, self._size = scheduler, rate, size
        self._tokens, self._at = size, scheduler.now()

    @property
    def tokens(self) -> float:
        now = self._scheduler.now()
        self._tokens, self._at = min(self._size, self._tokens + max(now - self._at, 0) * self._rate), now
        return self._tokens

    def take(self, cost: float = 1) -> bool:
        enough = self.tokens >= cost - 1e-3
        self._tokens -= cost * enough
        return enough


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


class Floodgate:
    """Counts each member's requests. A move in a hand wipes the count, since only a turn allows one."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._buckets: dict[int, Bucket] = {}
        self._sweep_at = 1_000

    def admits(self, user: int, cost: float = 1) -> bool:
        if len(self._buckets) > self._sweep_at:
            self._buckets = {u: bucket for u, bucket in self._buckets.items() if bucket.tokens < REQUESTS_AT_ONCE}
            self._sweep_at = len(self._buckets) + 1_000
        if user not in self._buckets:
            self._buckets[user] = Bucket(self._scheduler, REQUESTS_A_SECOND, REQUESTS_AT_ONCE)
        return self._buckets[user].take(cost)

    def forgive(self, user: int) -> None:
        self._buckets.pop(user, None)
