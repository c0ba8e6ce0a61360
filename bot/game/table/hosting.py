"""Running a cash or practice table."""

from bot.engine.refusal import Refusal
from bot.game.durations import MINUTE
from bot.game.step import Step
from bot.game.table import dealing
from bot.game.table.checks import (
    own_seat,
    require_host,
    require_not_kicked,
    require_open,
    require_open_seating,
    require_unpaused,
)
from bot.game.table.state import CloseCause, Table

KICKED_WAIT = 10 * MINUTE


def start_dealing(table: Table, step: Step) -> None:
    """From then on, hands follow by themselves."""
    if not table.policy.open_seating:
        raise Refusal("In a tournament, hands follow by themselves.")
    own_seat(table, step)
    require_unpaused(table)
    if table.busy:
        raise Refusal("A hand is under way. The next one follows by itself.")
    if len(table.playing) < 2:
        raise Refusal("It takes two players with chips, not sitting out. Ask a friend to press Join.")
    table.running = True
    dealing.next_hand(table, step)


def pause(table: Table, step: Step) -> None:
    """A second pause in one hand waits for the hand's end."""
    require_host(table, step)
    if table.paused:
        raise Refusal("The table is already paused.")
    if table.pausing:
        raise Refusal("The table pauses when this hand ends.")
    if table.hand_was_paused:
        table.pausing = True
    else:
        table.paused, table.paused_at, table.hand_was_paused = "host", step.now, table.busy


def resume(table: Table, step: Step) -> None:
    """Anybody seated may, and in time even somebody kicked, so that the host cannot hold their chips."""
    if step.asker.runs_games and not table.seat_of(step.asker.player):
        require_not_kicked(table, step)
    else:
        own_seat(table, step)
    if not table.paused and not table.pausing:
        raise Refusal("The table is not paused.")
    is_the_hosts = table.pausing or (table.paused == "host" and step.now < table.paused_at + KICKED_WAIT)
    if is_the_hosts and step.asker.player in table.kicked and not step.asker.is_admin:
        raise Refusal("You have been kicked from this table, so you can end a pause only after ten minutes.")
    table.paused, table.pausing = None, False


def kick(table: Table, step: Step, player: int | None) -> None:
    require_host(table, step)
    seat = table.seat_of(player)
    if seat:
        seat.leaving = True
    if player not in table.kicked:
        if not seat:
            raise Refusal("That member is not seated at this table.")
        table.kicked.append(seat.player)


def let_back(table: Table, step: Step, player: int) -> None:
    require_host(table, step)
    if player not in table.kicked:
        raise Refusal("That member may join already.")
    table.kicked.remove(player)


def close(table: Table, step: Step) -> None:
    """When the hand ends."""
    require_host(table, step)
    table.closing = "host"


def close_now(table: Table, step: Step) -> None:
    require_open_seating(table)
    require_open(table)
    step.asker.require_admin()
    shut(table, "host")


def shut(table: Table, cause: CloseCause) -> None:
    dealing.settle_as_it_stands(table)
    table.closing = cause
