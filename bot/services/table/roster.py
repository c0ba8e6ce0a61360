"""Who sits at a table, and with what. It is the part of `Table` that changes seats."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, Protocol, TypeVar

from bot.engine.button import Positions, clockwise
from bot.engine.cards import Card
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
            # Seats are only an order, so a new one goes where it is dealt in at once: behind the next button.
            small_blind = self._state.positions.small_blind if self._state.positions else 0
            self._insert(small_blind or len(seats), seat := Seat(player))
        seat.gone = False
        seat.arrival = 1 + max(each.arrival for each in seats)
        return seat

    @transition
    def seat_entrant(self, seat: Seat) -> None:
        """A tournament's player. Those who have come since the last deal take the next big blinds, in order.

        Any of them who come straight from a big blind go last.
        """
        seats, positions = self._state.seats, self._state.positions
        place = positions.big_blind + 1 if positions else len(seats)
        while place < len(seats) and seats[place].just_seated:
            if seats[place].paid_big_blind and not seat.paid_big_blind:
                break
            place += 1
        seat.just_seated = True
        self._insert(place, seat)

    @transition
    def spare_arrivals(self) -> None:
        """Who comes straight from a big blind elsewhere lets one player go first, so as not to pay it twice running."""
        state = self._state
        assert state.positions
        order = [state.seats[place] for place in clockwise(state.playing, state.positions.big_blind)]
        due = next((seat for seat in order if not (seat.just_seated and seat.paid_big_blind)), None)
        if due is None or due.paid_big_blind:
            return
        for seat in reversed(order[: order.index(due)]):
            self._take_out(seat)
            self._insert(state.seats.index(due) + 1, seat)

    @transition
    def reseat(self, player: int, stack: int) -> None:
        """In the seat that is kept for them."""
        seat = self._state.seat_kept_for(player)
        assert seat
        seat.gone, seat.stack = False, stack

    @transition
    def vacate(self, seat: Seat) -> None:
        seat.gone = True
        seat.busted_after = None if seat.stack else self._state.hands_dealt
        seat.stack = seat.adding = seat.reserved = seat.timeouts = 0
        seat.leaving = seat.kicked = seat.sitting_out = seat.straddles = False

    @transition
    def mark_leaving(self, seat: Seat, kicked: bool = False) -> None:
        seat.leaving = True
        seat.kicked = seat.kicked or kicked

    @transition
    def stay(self, seat: Seat) -> None:
        seat.leaving = False
        if seat.ahead and seat.ahead.kind == "fold":
            seat.ahead = None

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
    def choose_throw(self, seat: Seat, card: Card | None) -> None:
        seat.throws = card

    @transition
    def choose_straddle(self, seat: Seat, straddles: bool) -> None:
        seat.straddles = straddles

    @transition
    def use_time_bank(self, seat: Seat) -> None:
        seat.time_bank_turn = self._state.turn

    @transition
    def order_chips(self, seat: Seat, amount: int) -> None:
        seat.adding += amount

    @transition
    def reserve_chips(self, seat: Seat, amount: int) -> None:
        seat.reserved += amount
        seat.adding = 0

    @transition
    def deliver_chips(self, seat: Seat) -> None:
        seat.stack += seat.reserved
        seat.bought += seat.reserved
        seat.reserved = 0

    @transition
    def cash_out(self, seat: Seat, now: float) -> None:
        seat.cashed += seat.stack
        seat.left_with, seat.left_at = seat.stack, now
        self.vacate(seat)

    def _insert(self, place: int, seat: Seat) -> None:
        state = self._state
        if state.positions:
            state.positions = Positions(*(old + 1 if old >= place else old for old in state.positions))
        state.seats.insert(place, seat)

    def _take_out(self, seat: Seat) -> None:
        state = self._state
        place = state.seats.index(seat)
        if state.positions:
            state.positions = Positions(*(old - 1 if old >= place else old for old in state.positions))
        del state.seats[place]
