"""Who sits where. Seats are only an order, round which the blinds move."""

from dataclasses import replace

from bot.engine.button import BEFORE_THE_FIRST_SEAT, Positions, clockwise
from bot.game.table.state import LONG_AGO, Seat, Table


def seat_newcomer(table: Table, player: int) -> Seat:
    """A player who has sat here before gets the same seat, so that coming back dodges no blind."""
    seat = next((seat for seat in table.seats if seat.player == player), None)
    if seat is None:
        # A new seat goes where it is dealt in at once: behind the next button.
        small_blind = table.positions.small_blind if table.positions else 0
        _insert(table, small_blind or len(table.seats), seat := Seat(player))
    seat.gone = False
    seat.arrival = 1 + max(each.arrival for each in table.seats)
    return seat


def seat_entrant(table: Table, seat: Seat) -> None:
    """Those who have come since the last deal take the next big blinds, from whoever has gone longest without one."""
    seats = table.seats
    if not table.positions and seat.since_big_blind < LONG_AGO:  # It is too late to draw for the button.
        table.positions = BEFORE_THE_FIRST_SEAT
    place = table.positions.big_blind + 1 if table.positions else len(seats)
    while place < len(seats) and seats[place].just_seated and seats[place].since_big_blind >= seat.since_big_blind:
        place += 1
    seat.just_seated = True
    _insert(table, place, seat)


def seat_mover(table: Table, seat: Seat) -> None:
    """Who is moved back before either table has dealt gets their old seat, and so their old turn for the big blind."""
    kept = kept_for(table, seat.player)
    if kept and kept.since_big_blind == seat.since_big_blind:
        table.seats[table.seats.index(kept)] = replace(seat, just_seated=kept.just_seated)
    else:
        seat_entrant(table, replace(seat))


def avoid_double_big_blind(table: Table) -> None:
    """Who comes straight from a big blind elsewhere lets one player go first."""
    assert table.positions
    order = [table.seats[place] for place in clockwise(table.playing, table.positions.big_blind)]
    due = next((seat for seat in order if seat.since_big_blind or not seat.just_seated), None)
    if due is None or not due.since_big_blind:
        return
    for seat in reversed(order[: order.index(due)]):
        _take_out(table, seat)
        _insert(table, table.seats.index(due) + 1, seat)


def kept_for(table: Table, player: int) -> Seat | None:
    """The seat that they gave up, until the table deals again or fills up."""
    if table.hand or len(table.seated) >= table.max_seats:
        return None
    just_vacated = [seat for seat in table.seats if seat.gone and seat.vacated_after == table.hands_dealt]
    return next((seat for seat in just_vacated if seat.player == player), None)


def vacate(table: Table, seat: Seat) -> None:
    seat.gone = True
    seat.vacated_after = table.hands_dealt
    seat.stack = seat.reserved = seat.timeouts = 0
    seat.leaving = seat.sitting_out = False
    seat.accepted_only = None
    table.chosen = {key: [each for each in chose if each != seat.player] for key, chose in table.chosen.items()}


def _insert(table: Table, place: int, seat: Seat) -> None:
    if table.positions:
        table.positions = Positions(*(old + 1 if old >= place else old for old in table.positions))
    table.seats.insert(place, seat)


def _take_out(table: Table, seat: Seat) -> None:
    place = table.seats.index(seat)
    if table.positions:
        table.positions = Positions(*(old - 1 if old >= place else old for old in table.positions))
    del table.seats[place]
