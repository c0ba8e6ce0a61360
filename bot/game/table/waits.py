"""What a table is waiting for, worked out from its state alone."""

from typing import Literal, NamedTuple

from bot.game.durations import DAY, MINUTE
from bot.game.table import clock, moves
from bot.game.table.options import run_twice
from bot.game.table.state import Table

IDLE_SECONDS = 30 * MINUTE
SLOW_TURN_SECONDS = 5 * MINUTE

# With the clock off a turn is "slow" until the clock may be called, and after that "abandoned" if nobody calls it.
WaitKind = Literal["clock", "slow", "abandoned", "ahead", "computer", "vote", "run out", "deal", "idle"]


class Pauses(NamedTuple):
    """In seconds."""

    hand: float  # Between hands.
    step: float  # Before an all-in card, a computer's move or a move chosen ahead.


class Wait(NamedTuple):
    kind: WaitKind
    turn: int
    seconds: float


def wait_due(table: Table, pauses: Pauses, held: bool) -> Wait | None:
    """`held` is whether a tournament is keeping the table from its next hand."""
    seat, patience = table.on_turn, max(DAY, 2 * table.clock)
    if table.has_only_computers:
        pauses = Pauses(hand=0, step=0)  # Nobody is watching, and other tables may be waiting.
    if table.closed:
        return None
    if table.paused:
        return Wait("idle", table.turn, patience)
    if seat and seat.is_computer:
        return Wait("computer", table.turn, pauses.step)
    if seat and (moves.chosen_ahead(table, seat) or moves.chosen_throw(table, seat)):
        return Wait("ahead", table.turn, pauses.step)
    if seat and (seconds := clock.seconds_for(table, seat)):
        return Wait("clock", table.turn, seconds)
    if seat and table.slow_turn != table.turn:
        return Wait("slow", table.turn, SLOW_TURN_SECONDS)
    if seat:
        return Wait("abandoned", table.turn, patience)
    if run_twice.awaited(table):
        return Wait("vote", table.turn, run_twice.VOTE_SECONDS)
    if table.hand:
        return Wait("run out", table.turn, pauses.step)
    if table.running:
        return None if held else Wait("deal", table.turn, pauses.hand)
    return Wait("idle", table.turn, patience if table.is_slow else IDLE_SECONDS)
