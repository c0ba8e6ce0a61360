"""Keeps one member from using up the bot."""

from bot.engine.refusal import Refusal
from bot.services.common.scheduler import Scheduler
from bot.ui.transport.bucket import Bucket
from bot.words import N_

A_SECOND, AT_ONCE = 2, 60
POST_COST = 7  # For a command that has the bot post in the channel, or draw.
REPLAY_COST = REVIEW_COST = 15
HANDS_COST = 30  # Both formats can be had at once.
EXPORT_COST = 31
TOO_FAST = N_("You are sending too many requests. Wait a few seconds, then try again.")

_SWEEP_EVERY = 1_000  # Members.


class _Allowances:
    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._buckets: dict[int, Bucket] = {}
        self._sweep_at = _SWEEP_EVERY

    def spend(self, user: int, cost: int) -> None:
        if len(self._buckets) > self._sweep_at:
            self._buckets = {each: bucket for each, bucket in self._buckets.items() if not bucket.full}
            self._sweep_at = len(self._buckets) + _SWEEP_EVERY
        if user not in self._buckets:
            self._buckets[user] = Bucket(self._scheduler, A_SECOND, AT_ONCE)
        if not self._buckets[user].take(cost):
            raise Refusal(TOO_FAST)

    def refill(self, user: int) -> None:
        self._buckets.pop(user, None)


class RequestLimits:
    """Each member has two allowances: one for every request, and one for the costly ones."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._all, self._costly = _Allowances(scheduler), _Allowances(scheduler)

    def count(self, user: int) -> None:
        self._all.spend(user, 1)

    def charge(self, user: int, cost: int) -> None:
        self._costly.spend(user, cost)

    def moved(self, user: int) -> None:
        """Only a turn allows a move, so fast play is never a flood. It buys no costly request."""
        self._all.refill(user)
