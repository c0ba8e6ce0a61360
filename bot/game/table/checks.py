"""What a request at a table must satisfy."""

from bot.engine.refusal import Refusal
from bot.game.step import Step
from bot.game.table.policy import Policy
from bot.game.table.state import Seat, Table
from bot.words import N_

CLOSED = N_("This table has closed. Open a new one with `/poker open`.")
CLOSING = N_("This table closes when the hand ends.")
STALE = N_("The table has moved on since that was shown, so nothing was done. Look at the newest table.")


def not_seated(policy: Policy) -> Refusal:
    if policy.open_seating:
        return Refusal("You are not seated at this table. Press Join to play.")
    return Refusal("You are not seated at this table. `/tournament status` shows where everybody is.")


def require_open(table: Table) -> None:
    if table.closed:
        raise Refusal(CLOSED)


def require_unpaused(table: Table) -> None:
    if table.paused == "resuming":
        raise Refusal("Play goes on within half a minute, or as soon as everybody has pressed I'm back.")
    if table.paused:
        raise Refusal("The table is paused. Press Resume, or use `/poker resume`, to play on.")


def require_open_seating(table: Table) -> None:
    if not table.policy.open_seating:
        raise Refusal(
            "This is a tournament's table, so players and chips come and go by its rules. "
            "`/poker sitout` folds for you, and `/tournament leave` gives up your place."
        )


def own_seat(table: Table, step: Step) -> Seat:
    require_open(table)
    if seat := table.seat_of(step.asker.player):
        return seat
    raise not_seated(table.policy)


def seat_on_turn(table: Table, step: Step, turn: int | None) -> Seat:
    """A typed command names no turn."""
    seat = own_seat(table, step)
    if turn not in (None, table.turn):
        raise Refusal(STALE)
    require_unpaused(table)
    if not table.busy:
        if table.running:
            raise Refusal("No hand is under way.")
        raise Refusal("No hand is under way. Press Deal to start one.")
    if table.on_turn is not seat:
        raise Refusal("It is not your turn. The table says whose it is.")
    return seat


def require_may_sit(table: Table, step: Step) -> None:
    require_open_seating(table)
    if table.closing:
        raise Refusal(CLOSED if table.closed else CLOSING)
    step.asker.require_welcome(None if table.seat_of(step.asker.player) else table.terms.role)
    if step.asker.player in table.kicked:
        raise Refusal("You were kicked from this table, so you cannot sit here unless its host lets you back.")


def require_terms_seen(table: Table, edits: int | None) -> None:
    """`edits` is how many there had been when the button was shown. A typed command has none."""
    if edits not in (None, table.edits):
        raise Refusal("The table has changed since that was posted, so nothing was done. Look at the newest table.")


def require_host(table: Table, step: Step) -> None:
    require_open_seating(table)
    require_open(table)
    require_not_kicked(table, step)
    if step.asker.player != table.host and not step.asker.runs_games:
        raise Refusal("Only the table's host, or somebody with Manage Server, can do that.")


def require_not_kicked(table: Table, step: Step) -> None:
    if not step.asker.is_admin:
        step.asker.require_welcome()
    if step.asker.player in table.kicked and not step.asker.is_admin:
        raise Refusal("You have been kicked from this table, so you cannot do that.")
