"""Where the button and the blinds go. Seats are numbered clockwise, and some may not be playing."""

from typing import NamedTuple


class Positions(NamedTuple):
    """The button or the small blind is dead when its seat is not playing."""

    button: int
    small_blind: int
    big_blind: int


# Of a table that opens in mid-tournament: its first seat has the first big blind, and the small blind is dead.
BEFORE_THE_FIRST_SEAT = Positions(-1, -1, -1)


def clockwise(seats: list[int], after: int) -> list[int]:
    """The seats in order, from the first on the left of `after`."""
    return sorted(seats, key=lambda seat: (seat <= after, seat))


def between(seats: list[int], start: int, end: int) -> list[int]:
    """The seats passed on the way from `start` to `end`, both left out."""
    order = clockwise(list({*seats, end}), start)
    return order[: order.index(end)]


def positions_before(playing: list[int], button: int) -> Positions:
    """The positions from which the next hand gives this seat the button."""
    order = clockwise(playing, button)
    if len(playing) == 2:
        return Positions(button=order[0], small_blind=order[0], big_blind=button)
    return Positions(button=order[-2], small_blind=button, big_blind=order[0])


def next_positions(playing: list[int], last: Positions) -> tuple[Positions, list[int]]:
    """The positions, and who is dealt in. The big blind moves on one player, and the rest follow it."""
    big = clockwise(playing, last.big_blind)[0]
    if len(playing) == 2:
        other = clockwise(playing, big)[0]
        return Positions(other, other, big), playing
    button, small = last.small_blind, last.big_blind
    # Who comes back between the button and the small blind waits a hand, if the game can spare them.
    waiting = between(playing, button, small)
    if button == big or big in waiting or len(playing) - len(waiting) < 3:
        others = [seat for seat in clockwise(playing, small) if seat != small]
        button, waiting = others[-1], []
    return Positions(button, small, big), [seat for seat in playing if seat not in waiting]
