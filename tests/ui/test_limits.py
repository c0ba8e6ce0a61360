import asyncio

import pytest

from bot.demo.jumping import JumpingScheduler
from bot.engine.refusal import Refusal
from bot.ui.transport.budget import CALLS_AT_ONCE, Budget, Urgency
from bot.ui.transport.request_limits import EXPORT_COST, RequestLimits


async def test_tables_go_before_dms_and_no_second_holds_more_than_fifty_calls(monkeypatch):
    scheduler, calls, sleeps, pass_by = JumpingScheduler(0), [], [], asyncio.sleep

    async def sleep(seconds):
        sleeps.append(seconds)
        woken = asyncio.Event()
        scheduler.later(seconds, woken.set)
        await woken.wait()

    async def call(urgency):
        await budget.turn(urgency)
        calls.append((scheduler.time, urgency))

    monkeypatch.setattr(asyncio, "sleep", sleep)
    budget = Budget(scheduler)
    budget.open = True
    waiting = [asyncio.create_task(call(urgency)) for urgency in [Urgency.DM] * 100 + [Urgency.TABLE] * 100]
    while not all(task.done() for task in waiting):
        await pass_by(0)
        await scheduler.advance(0.005)
    order = [urgency for _, urgency in calls[CALLS_AT_ONCE:]]
    assert order == sorted(order)
    assert all(later - sooner >= 1 for (sooner, _), (later, _) in zip(calls, calls[50:], strict=False))
    assert scheduler.time < 6
    assert len(sleeps) < 10 * len(calls)  # A long line must not keep the event loop busy.


async def test_a_call_that_is_no_longer_wanted_spends_nothing():
    budget = Budget(JumpingScheduler(0))
    budget.open = True
    assert not any([await budget.turn(Urgency.DM, lambda: False) for _ in range(100)])
    assert await budget.turn(Urgency.DM)


def admitted(request):
    for count in range(100):
        try:
            request()
        except Refusal:
            return count
    return 100


def test_each_members_requests_are_counted_apart_and_refill():
    scheduler = JumpingScheduler(0)
    limits = RequestLimits(scheduler)
    assert [admitted(lambda: limits.count(1)), admitted(lambda: limits.count(2))] == [60, 60]
    scheduler.time += 5
    assert admitted(lambda: limits.count(1)) == 10


def test_a_move_buys_no_costly_request():
    limits = RequestLimits(JumpingScheduler(0))
    limits.charge(1, EXPORT_COST)
    admitted(lambda: limits.count(1))
    limits.moved(1)
    limits.count(1)
    with pytest.raises(Refusal, match="too many"):
        limits.charge(1, EXPORT_COST)
