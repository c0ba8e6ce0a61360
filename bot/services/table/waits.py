"""What a table is waiting for, worked out from its state alone."""

from typing import Literal, NamedTuple

from bot.services.common.context import Pauses
from bot.services.common.scheduler import DAY, MINUTE
from bot.services.table.state import SLOW_CLOCK
from bot.services.table.table import Table

IDLE_SECONDS = 30 * MINUTE
SLOW_TURN_SECONDS = 5 * MINUTE
VOTE_SECONDS = 10

# With the clock off a turn is "slow" until the clock may be called, and after that "abandoned" if nobody calls it.
WaitKind = Literal["clock", "slow", "abandoned", "ahead", "computer", "vote", "run out", "deal", "idle"]


class Wait(NamedTuple):
    kind: WaitKind
    turn: int
    seconds: float


def wait_due(table: Table, pauses: Pauses, held: bool) -> Wait | None:
    """`held` is whether a tournament is keeping the table from its next hand."""
    state, seat = table.state, table.on_turn
    patience = max(DAY, 2 * state.clock)
    if state.has_only_computers:
        pauses = Pauses(hand=0, step=0)  # Nobody is watching, and other tables may be waiting.
    if state.closed:
        return None
    if state.paused:
        return Wait("idle", state.turn, patience)
    if seat and seat.is_computer:
        return Wait("computer", state.turn, pauses.step)
    if seat and (table.ahead_of(seat) or table.chosen_throw(seat)):
        return Wait("ahead", state.turn, pauses.step)
    if seat and state.seconds_for(seat):
        return Wait("clock", state.turn, state.seconds_for(seat))
    if seat and state.slow_turn != state.turn:
        return Wait("slow", state.turn, SLOW_TURN_SECONDS)
    if seat:
        return Wait("abandoned", state.turn, patience)
    if (vote := table.vote) and vote.awaited:
        return Wait("vote", state.turn, VOTE_SECONDS)
    if state.hand:
        return Wait("run out", state.turn, pauses.step)
    if state.running:
        return None if held else Wait("deal", state.turn, pauses.hand)
    return Wait("idle", state.turn, patience if state.clock >= SLOW_CLOCK else IDLE_SECONDS)
