"""An allowance that refills at a steady rate."""

from bot.services.common.scheduler import Scheduler

_ROUNDING = 1e-3


class Bucket:
    def __init__(self, scheduler: Scheduler, rate: float, size: float) -> None:
        self._scheduler, self._rate, self._size = scheduler, rate, size
        self._tokens, self._at = size, scheduler.uptime()

    @property
    def full(self) -> bool:
        self._refill()
        return self._tokens >= self._size

    def take(self, cost: float = 1) -> bool:
        self._refill()
        if self._tokens < cost - _ROUNDING:
            return False
        self._tokens -= cost
        return True

    def _refill(self) -> None:
        uptime = self._scheduler.uptime()
        self._tokens = min(self._size, self._tokens + (uptime - self._at) * self._rate)
        self._at = uptime
