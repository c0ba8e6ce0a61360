"""Who sits at a table, and with what. It is the part of `Table` that changes seats."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, Protocol, TypeVar

from bot.engine.button import Positions
from bot.services.table.state import TIMEOUTS_TO_SIT_OUT, Ahead, Seat, TableState


class _Owner(Protocol):
    changed: bool


OwnerT = TypeVar("OwnerT", bound=_Owner)
P = ParamSpec("P")
R = TypeVar("R")


def transition(method: Callable[Concatenate[OwnerT, P], R]) -> Callable[Concatenate[OwnerT, P], R]:
    """Marks a method that changes the state, so that only the tables that changed are stored and shown."""

    @wraps(method)
    def noted(owner: OwnerT, /, *args: P.args, **options: P.kwargs) -> R:
        owner.changed = True
        return method(owner, *args, **options)

    return noted


class Roster:
    def __init__(self, state: TableState) -> None:
        self._state = state
        self.changed = False

    @transition
    def seat(self, player: int) -> Seat:
        """A player who has sat here before gets the same seat, so that coming back dodges no blind."""
        seats = self._state.seats
        seat = next((seat for seat in seats if seat.player == player), None)
        if seat is None:
            seat = self._insert(Seat(player), takes_big_blind=False)
        seat.gone = False
        seat.arrival = 1 + max(each.arrival for each in seats)
        return seat

    @transition
    def seat_entrant(self, seat: Seat) -> None:
        """A tournament's player, who takes the next big blind."""
        self._insert(seat, takes_big_blind=True)

    @transition
    def reseat(self, player: int, stack: int) -> Seat | None:
        """Give a player back the seat in which they went broke, unless the table has dealt since or is full."""
        state = self._state
        if state.hand or len(state.seated) >= state.max_seats:
            return None
        for seat in state.seats:
            if seat.player == player and seat.gone and seat.busted_after == state.hands_dealt:
                seat.gone, seat.stack = False, stack
                return seat
        return None

    @transition
    def vacate(self, seat: Seat) -> None:
        seat.gone = True
        seat.busted_after = None if seat.stack else self._state.hands_dealt
        seat.stack = seat.adding = seat.timeouts = 0
        seat.leaving = seat.kicked = seat.sitting_out = False

    @transition
    def mark_leaving(self, seat: Seat, kicked: bool = False) -> None:
        seat.leaving = True
        seat.kicked = seat.kicked or kicked

    @transition
    def stay(self, seat: Seat) -> None:
        seat.leaving = False

    @transition
    def sit_out(self, seat: Seat) -> None:
        seat.sitting_out = True

    @transition
    def come_back(self, seat: Seat) -> None:
        seat.sitting_out, seat.timeouts = False, 0

    @transition
    def count_timeout(self, seat: Seat) -> None:
        seat.timeouts += 1
        if seat.timeouts >= TIMEOUTS_TO_SIT_OUT:
            seat.sitting_out = True

    @transition
    def choose_ahead(self, seat: Seat, ahead: Ahead | None) -> None:
        seat.ahead = ahead

    @transition
    def use_time_bank(self, seat: Seat) -> None:
        seat.time_bank_turn = self._state.turn

    @transition
    def order_chips(self, seat: Seat, amount: int) -> None:
        """They join the stack when its player is in no hand."""
        seat.adding += amount

    @transition
    def deliver_chips(self, seat: Seat, amount: int) -> None:
        seat.stack += amount
        seat.bought += amount
        seat.adding = 0

    @transition
    def cash_out(self, seat: Seat) -> None:
        seat.cashed += seat.stack
        self.vacate(seat)

    def _insert(self, seat: Seat, takes_big_blind: bool) -> Seat:
        """Seats are only an order, so a new one goes where it is dealt in at once: behind the next button."""
        state = self._state
        place = len(state.seats)
        if positions := state.positions:
            if takes_big_blind:
                place = positions.big_blind + 1
            elif positions.small_blind > 0:
                place = positions.small_blind
            state.positions = Positions(*(old + 1 if old >= place else old for old in positions))
        state.seats.insert(place, seat)
        return seat
