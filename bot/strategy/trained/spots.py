"""The game that was trained: stacks of 200, blinds of 1 and 2, and four bets to a round.

Limit bets are 2 and 4, and a pot-limit bet is always the pot. The trainer compiles this module.
"""

from typing import NamedTuple

FOLD, CALL, RAISE = range(3)  # A check is a call, and a bet is a raise.
CAP = 4
STACK = 200
MOST_TAKEN = 3  # A larger draw is read as this.


class Spot(NamedTuple):
    """What everybody knows. Seats count from the button's left. A stage is a round of betting, or the draw."""

    seats: int
    has_draw: bool
    pot_limit: bool
    stage: int
    actor: int
    live: int  # A bit for each seat.
    waiting: int  # Likewise: those still to act in this stage.
    paid: int  # A byte for each seat.
    taken: int  # Likewise: the cards drawn.
    bets: int  # A byte for each stage.
    aggressors: int  # Likewise: one more than the seat that raised last, or 0.
    line: int  # A one, and then a bit for each move: set for a raise.


def byte(packed: int, place: int) -> int:
    return packed >> 8 * place & 0xFF


def first_spot(seats: int, has_draw: bool, pot_limit: bool) -> Spot:
    everybody = (1 << seats) - 1
    if seats == 2:
        return Spot(seats, has_draw, pot_limit, 0, 1, everybody, everybody, 2 | 1 << 8, 0, 1, 0, 1)
    return Spot(seats, has_draw, pot_limit, 0, 2, everybody, everybody, 1 | 2 << 8, 0, 1, 0, 1)


def is_drawing(spot: Spot) -> bool:
    return spot.has_draw and spot.stage == 1


def last_stage(spot: Spot) -> int:
    return 2 if spot.has_draw else 3


def is_over(spot: Spot) -> bool:
    return spot.live.bit_count() == 1 or spot.stage > last_stage(spot)


def pot(spot: Spot) -> int:
    total = 0
    for seat in range(spot.seats):
        total += byte(spot.paid, seat)
    return total


def bet_size(stage: int) -> int:
    return 2 if stage < 2 else 4


def most_paid(spot: Spot) -> int:
    most = 0
    for seat in range(spot.seats):
        most = max(most, byte(spot.paid, seat))
    return most


def to_call(spot: Spot) -> int:
    return most_paid(spot) - byte(spot.paid, spot.actor)


def raise_by(spot: Spot) -> int:
    return min(pot(spot) + to_call(spot), STACK - most_paid(spot)) if spot.pot_limit else bet_size(spot.stage)


def may_raise(spot: Spot) -> bool:
    return byte(spot.bets, spot.stage) < CAP and raise_by(spot) > 0


def bets_owed(spot: Spot) -> int:
    """At pot-limit, 2 stands for any more than one."""
    if not spot.pot_limit:
        return to_call(spot) // bet_size(spot.stage)
    return 2 if 2 * to_call(spot) > pot(spot) else min(to_call(spot), 1)


def after(spot: Spot, action: int) -> Spot:
    """At the draw, `action` is the number of cards taken."""
    seats, has_draw, pot_limit, stage, actor, live, waiting, paid, taken, bets, aggressors, line = spot
    if is_drawing(spot):
        taken |= min(action, MOST_TAKEN) << 8 * actor
    elif action == FOLD:
        live &= ~(1 << actor)
    elif action == CALL:
        paid += to_call(spot) << 8 * actor
        line = line << 1
    else:
        paid += to_call(spot) + raise_by(spot) << 8 * actor
        line = line << 1 | 1
        bets += 1 << 8 * stage
        aggressors = aggressors & ~(0xFF << 8 * stage) | actor + 1 << 8 * stage
        waiting = live
    waiting &= ~(1 << actor)
    if not waiting:
        stage, waiting, actor = stage + 1, live, 0
    while not waiting >> actor & 1:
        actor = actor + 1 if actor + 1 < seats else 0
    return Spot(seats, has_draw, pot_limit, stage, actor, live, waiting, paid, taken, bets, aggressors, line)


def key(spot: Spot) -> int:
    """Spots with one key are played alike. Two-handed it holds every move, and six-handed a summary."""
    if spot.seats == 2:
        summary = (spot.line << 16 | spot.taken) << 1 | spot.actor
    elif spot.stage == 0:
        summary = _first_round(spot)
    elif is_drawing(spot):
        summary = _digits((_company(spot), _earlier_round(spot, 0), _fewest_taken(spot, spot.live & ~spot.waiting)))
    else:
        summary = _later_round(spot)
    return summary << 2 | spot.stage


def _digits(parts: tuple[int, ...]) -> int:
    """Each part is under 64."""
    number = 1
    for part in parts:
        number = number << 6 | part
    return number


def _first_round(spot: Spot) -> int:
    bets = byte(spot.bets, 0)
    entered = (spot.live & ~spot.waiting).bit_count()
    opener = byte(spot.aggressors, 0) if bets == 2 and entered == 1 else 0  # A lone raise is read by its seat.
    owed = to_call(spot).bit_length() if spot.pot_limit else to_call(spot)
    return _digits((spot.actor, bets, owed, min(entered, 3), min(spot.waiting.bit_count(), 3), opener))


def _later_round(spot: Spot) -> int:
    bets, owed = byte(spot.bets, spot.stage), min(bets_owed(spot), 2)
    closes = 1 if bets and spot.waiting.bit_count() == 1 else 0
    in_bets = pot(spot) // bet_size(spot.stage)
    pot_class = 0 if in_bets < 4 else 1 if in_bets < 7 else 2 if in_bets < 11 else 3
    facing = (min(bets, 3) * 3 + owed) * 2 + closes
    if not may_raise(spot):
        facing += 24
    if not spot.has_draw:
        raised_first = 1 if byte(spot.bets, 0) > 1 else 0
        return _digits((_company(spot), facing, pot_class, _earlier_round(spot, spot.stage - 1), raised_first))
    # The draw that matters most is the bettor's.
    rivals = 1 << byte(spot.aggressors, spot.stage) - 1 if bets else spot.live & ~(1 << spot.actor)
    drawn = byte(spot.taken, spot.actor) * 4 + _fewest_taken(spot, rivals)
    return _digits((_company(spot), facing, 0, _earlier_round(spot, 0), drawn))


def _company(spot: Spot) -> int:
    """How many are in, and whether the actor is first, last or between."""
    place = 0 if not spot.live & (1 << spot.actor) - 1 else 1 if spot.live >> spot.actor + 1 else 2
    return min(spot.live.bit_count(), 4) * 3 + place


def _earlier_round(spot: Spot, stage: int) -> int:
    """Whether it had one raise or more, and whether the last came from the actor, or from before or behind."""
    aggressor = byte(spot.aggressors, stage) - 1
    if aggressor < 0:
        return 0
    raises = byte(spot.bets, stage) - (1 if stage == 0 else 0)
    return min(raises, 2) * 3 + (0 if aggressor == spot.actor else 1 if aggressor < spot.actor else 2)


def _fewest_taken(spot: Spot, seats: int) -> int:
    fewest = MOST_TAKEN
    for seat in range(spot.seats):
        if seats >> seat & 1:
            fewest = min(fewest, byte(spot.taken, seat))
    return fewest
