"""Spots an interaction that was held up on its way here. The system clock may be wrong, so it is not used."""

from math import inf

from bot.services.common.scheduler import Scheduler

SUSPECT_SECONDS = 2  # Of Discord's 3.
DRIFT = 1e-4  # Seconds a second, by which our uptime may gain on Discord's clock.


class Lateness:
    """`made` is when an interaction was made, by Discord's clock. Its lag is how far our uptime is ahead of that."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._usual_lag, self._measured = inf, scheduler.uptime()

    def suspects(self, made: float) -> bool:
        now = self._scheduler.uptime()
        self._usual_lag = min(now - made, self._usual_lag + (now - self._measured) * DRIFT)
        self._measured = now
        return now - made > self._usual_lag + SUSPECT_SECONDS

    def was_on_time(self, made: float) -> None:
        """Discord took the answer to a suspect, so the usual lag has changed."""
        self._usual_lag = self._scheduler.uptime() - made
