"""What a table does by itself when a wait is over."""

import asyncio
import logging
import random
from typing import TYPE_CHECKING

from bot.engine.moves import Move
from bot.services.table.state import TIMEOUTS_TO_SIT_OUT
from bot.strategy.computer import decide

if TYPE_CHECKING:
    from bot.services.table.session import Session
    from bot.services.table.timer import Wait

log = logging.getLogger(__name__)


async def carry_on(session: "Session", wait: "Wait") -> None:
    """If the table has moved on meanwhile, that is harmless."""
    thought = await _think(session) if wait.kind == "computer" and session.pace.wait is wait else None
    async with session.room.change() as tx:
        if session.pace.wait is not wait:
            return
        table, seat = session.table, session.table.on_turn
        if wait.kind == "idle":
            session.room.time_up(table)
        elif wait.kind == "deal":
            await session.room.next_hand(tx, table)
        elif not seat:
            table.run_out()
        elif not table.dealer:
            await session.room.deal(tx, table)
        elif thought:
            table.play(seat, thought)
        elif (ahead := table.ahead_of(seat)) and (options := table.dealer.hand.options):
            table.play(seat, options.give_up if ahead.kind == "check/fold" else options.stay_in)
            seat.timeouts = 0
        else:
            log.info("%s: player %d ran out of time", table, seat.player)
            table.play(seat, table.idle_move())
            seat.timeouts += 1
            seat.sitting_out |= seat.timeouts >= TIMEOUTS_TO_SIT_OUT


async def _think(session: "Session") -> Move:
    cards = session.cards_of(session.view.actor.id if session.view.actor else None)
    assert cards
    rng = random.Random(session.context.rng.random())
    return await asyncio.to_thread(decide, cards.record, cards.index, session.view.options, rng)
