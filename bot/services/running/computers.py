"""Asks a computer for its move."""

import asyncio
from collections.abc import Callable
from functools import partial
from random import Random

from bot.engine.moves import Move
from bot.engine.record import Record
from bot.game.table.state import Table
from bot.services.common.scheduler import Scheduler
from bot.strategy import nolimit
from bot.strategy.advice import Prizes
from bot.strategy.computer import decide


def get_ready(scheduler: Scheduler, table: Table) -> None:
    """While the people read the new table, so that the first decision is as quick as the rest."""
    if any(seat.is_computer for seat in table.seated):
        scheduler.spawn(asyncio.to_thread(nolimit.get_ready))


def thinking(table: Table, rng: Random) -> Callable[[], Move]:
    """The decision of the computer on turn, ready to run on another thread. It sees what a person would."""
    assert table.dealer
    hand = table.dealer.hand
    assert hand.actor is not None
    record = Record.of(hand).seen_by(hand.actor)
    return partial(decide, record, hand.actor, hand.options, Random(rng.random()), prizes=prizes_at(table))


def prizes_at(table: Table) -> Prizes | None:
    return Prizes(table.prizes_left, table.other_stacks) if table.prizes_left else None
