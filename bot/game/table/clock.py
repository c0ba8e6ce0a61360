"""How long a turn lasts: the table's clock, a player's time bank, and a clock that is called."""

from bot.engine.refusal import Refusal
from bot.game.durations import MINUTE
from bot.game.step import Step
from bot.game.table.checks import STALE, require_unpaused, seat_on_turn
from bot.game.table.state import Seat, Table

CALLED_CLOCK = MINUTE
TIME_BANKS = 2
HANDS_FOR_A_TIME_BANK = 10


def seconds_for(table: Table, seat: Seat) -> int:
    """The length of this turn, for the seat whose turn it is."""
    if table.called_turn == table.turn:
        return CALLED_CLOCK
    return table.clock * 2 if seat.time_bank_turn == table.turn else table.clock


def hands_until_time_bank(seat: Seat) -> int:
    """0 if it can be used now."""
    once_a_hand = seat.time_bank_turn is not None
    return max(seat.time_bank_debt - (TIME_BANKS - 1) * HANDS_FOR_A_TIME_BANK, int(once_a_hand))


def use_time_bank(table: Table, step: Step, turn: int) -> None:
    seat = seat_on_turn(table, step, turn)
    if seat.time_bank_turn is not None:
        raise Refusal("You have used your time bank in this hand.")
    if hands := hands_until_time_bank(seat):
        raise Refusal("Your time bank is empty. Hands to play until you can use it again: {hands}.", hands=hands)
    seat.time_bank_turn = table.turn
    seat.time_bank_debt += HANDS_FOR_A_TIME_BANK


def refill_time_bank(seat: Seat) -> None:
    """For each hand that the player is dealt."""
    seat.time_bank_debt = max(seat.time_bank_debt - 1, 0)


def may_be_called(table: Table) -> bool:
    return table.slow_turn == table.turn != table.called_turn and not table.paused


def call(table: Table, caller: int, turn: int) -> None:
    require_unpaused(table)
    if turn != table.turn:
        raise Refusal(STALE)
    if table.on_turn and table.on_turn.player == caller:
        raise Refusal("It is your own turn. That button is for those who are waiting for you.")
    if not may_be_called(table):
        raise Refusal("The clock has been called already.")
    table.called_turn = table.turn
