"""The moves that a table makes for its players."""

import logging
import random
from collections.abc import Callable
from functools import partial

from bot.engine.moves import Move
from bot.engine.record import Record
from bot.services.table.state import Seat
from bot.services.table.table import Table
from bot.strategy.computer import decide

log = logging.getLogger(__name__)


def thinking(table: Table, rng: random.Random) -> Callable[[], Move]:
    """The decision of the computer on turn, ready to run on another thread. It sees what a person would."""
    assert table.dealer
    hand = table.dealer.hand
    assert hand.actor is not None
    record = Record.of(hand).seen_by(hand.actor)
    return partial(decide, record, hand.actor, hand.options, random.Random(rng.random()))


def play_unasked(table: Table, seat: Seat) -> None:
    """Make the move that the player chose ahead or, if there is none, time them out."""
    if ahead := table.ahead_of(seat):
        table.play_ahead(seat, ahead)
    elif throw := table.chosen_throw(seat):
        table.play(seat, throw)
    else:
        log.info("%s: player %d ran out of time", table, seat.player)
        table.time_out(seat)


def end_idle_hand(table: Table) -> None:
    """Time everybody out, to the hand's end. It is void only if the bot's own trouble stopped it."""
    if table.state.paused in ("fault", "access") or not table.state.hand:
        table.void()
        return
    while not table.hand_is_over:
        if seat := table.on_turn:
            play_unasked(table, seat)
        else:
            table.run_out()
