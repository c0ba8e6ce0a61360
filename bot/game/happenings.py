"""What happens to a game unasked: a wait runs out, the bot starts, or Discord cannot show it."""

from bot.engine.moves import Move
from bot.game.evening import Game, tables_of
from bot.game.step import Step
from bot.game.table import cash, dealing, hosting, moves
from bot.game.table.options import run_twice
from bot.game.table.state import SLOW_CLOCK, PauseCause, Table
from bot.game.table.waits import WaitKind
from bot.game.tournament import endings, hands, pauses, upkeep
from bot.game.tournament.state import Tournament


def nothing(game: Game, step: Step) -> None:
    """For what is due by the calendar alone, which every step sees to."""


def run_out_of_time(table: Table, step: Step, kind: WaitKind, thought: Move | None) -> None:
    """Any wait but that for the next hand. `thought` is a computer's move."""
    seat = table.on_turn
    if kind in ("idle", "abandoned"):
        _give_up_waiting(table, kind)
    elif kind == "slow":
        table.slow_turn = table.turn
    elif not seat:
        run_twice.run_out(table)
    elif table.chooser:
        dealing.deal(table, step)  # The last game again.
    elif thought:
        moves.play(table, seat, thought)
    else:
        moves.play_unasked(table, seat)


def next_hand(game: Game, step: Step, table_id: int) -> None:
    if isinstance(game, Table):
        dealing.next_hand(game, step)
        return
    upkeep.follow_through(game, step)  # A level may have ended between the hands.
    for table in game.tables:
        if table.id == table_id and not table.paused and not hands.hold(game, table):
            hands.begin(game, step, table)


def wake(game: Game, step: Step, was_long_down: bool) -> None:
    if isinstance(game, Table) and not game.policy.open_seating:  # It has outlived its tournament.
        dealing.clear(game)
        dealing.close(game, "over")
    elif isinstance(game, Table):
        cash.reserve_orders(game, step)
    else:
        renew_the_last_call(game, step)
    if was_long_down and any(table.running and 0 < table.clock < SLOW_CLOCK for table in tables_of(game)):
        halt(game, step, "downtime")


def renew_the_last_call(game: Game, step: Step) -> None:
    """After a time in which nobody could have pressed Rebuy."""
    if isinstance(game, Tournament) and game.rebuy_until:
        game.rebuy_until = max(game.rebuy_until, step.now + upkeep.LAST_REBUY_SECONDS)


def halt(game: Game, step: Step, cause: PauseCause) -> None:
    """Pause, because play cannot go on. A run-out needs no channel, so it is dealt first."""
    for table in tables_of(game):
        while cause == "access" and table.hand and not table.on_turn and not table.hand_is_over:
            run_twice.run_out(table)
    if isinstance(game, Tournament):
        pauses.halt(game, step, cause)
    elif not game.paused and not game.closed:
        game.paused, game.pausing = cause, False


def lose_channel(game: Game, step: Step, channel: int | None) -> None:
    """None is the channel in which a table's thread was to be made. A lost thread is replaced."""
    if isinstance(game, Table):
        if not game.closed:
            hosting.shut(game, "lost")
    elif channel not in (game.channel, None):
        for table in game.tables:
            if table.channel == channel:
                table.channel = None
    elif not game.over:
        endings.stop_repeating(game)
        endings.abandon(game, step, "stopped")


def get_thread(game: Game, step: Step, table_id: int, thread: int) -> None:
    for table in tables_of(game):
        if table.id == table_id and not table.closed:
            table.channel = thread


def _give_up_waiting(table: Table, kind: WaitKind) -> None:
    """Whoever abandoned their turn is timed out. A tournament plays on without them, and a cash table closes."""
    seat = table.on_turn if kind == "abandoned" else None
    if not table.policy.open_seating:
        if seat:
            seat.sitting_out = True
        return
    if table.paused == "host" and table.hand:  # It is played out, or a pause would be a way to escape a bet.
        table.paused, table.closing = None, table.closing or "idle"
        return
    if seat and table.hand:
        moves.play_unasked(table, seat)
    hosting.shut(table, "idle")
