"""Monte Carlo counterfactual regret minimization: one player tries every action, and the others' are sampled."""

import random
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from bot.strategy.trained.spots import (
    CALL,
    FOLD,
    RAISE,
    Spot,
    after,
    byte,
    first_spot,
    is_drawing,
    is_over,
    key,
    last_stage,
    may_raise,
    pot,
    to_call,
)
from training.compiled import kernel, recursive_kernel
from training.deals import HANDS, Deals, Numbers
from training.styles import TRAINED, styled_action

ROWS = 1 << 15  # Room for this many keys. There are under half as many.
REGRET, PLAYED, VISITS, CELL = 0, 3, 6, 8  # Places in a cell. The first two have one for each action.
_HOPELESS = -250  # An action with less regret is tried only now and then.
Shares = tuple[float, float, float]


class Learner(NamedTuple):
    buckets: Numbers  # By deal, hand and slot.
    cells: NDArray[np.float32]  # By row, bucket and place.


class Match(NamedTuple):
    """The hero learns. Its trained rivals play by the regrets in their cells, which in self-play are the hero's."""

    seats: int
    has_draw: bool
    pot_limit: bool
    deals: Deals
    keys: Numbers  # By row; 0 for a free one.
    hero: Learner
    rivals: Learner
    rivals_learn: bool


class Sitting(NamedTuple):
    deal: int
    hero: int  # A seat.
    hands: int  # A byte for each seat.
    styles: int  # Likewise.
    weight: float


@njit
def seed(number: int) -> None:
    random.seed(number)


@kernel
def row_of(keys: Numbers, spot_key: int) -> int:
    row = (spot_key * 0x1E3779B97F4A7C15 >> 40) & ROWS - 1
    while keys[row] != spot_key:
        if keys[row]:
            row = row + 1 & ROWS - 1
        else:
            keys[row] = spot_key
    return row


@kernel
def train(match: Match, mix: NDArray[np.floating], hands: int, weight: float) -> None:
    """`mix` has each style's share of the rivals. Later calls should have more weight."""
    for _ in range(hands):
        _explore(match, _sit(match, mix, weight), _first_spot(match), 0, 1.0)


@kernel
def play(match: Match, mix: NDArray[np.floating], hands: int) -> tuple[float, float]:
    """The hero's big blinds per 100 hands, and the standard error of that. Nobody learns."""
    total = squares = 0.0
    for _ in range(hands):
        sitting, spot, ways = _sit(match, mix, 0.0), _first_spot(match), 0
        while not is_over(spot):
            learner = match.hero if spot.actor == sitting.hero else match.rivals
            spot, ways = _take(match, sitting, spot, ways, _sample(match, learner, sitting, spot, ways))
        won = 50 * _payoff(match, sitting, spot, ways)
        total += won
        squares += won * won
    mean = total / hands
    return mean, ((squares / hands - mean * mean) / hands) ** 0.5


@kernel
def _first_spot(match: Match) -> Spot:
    return first_spot(match.seats, match.has_draw, match.pot_limit)


@kernel
def _sit(match: Match, mix: NDArray[np.floating], weight: float) -> Sitting:
    hero, hand = int(random.random() * match.seats), int(random.random() * HANDS)
    step = 1 + int(random.random() * (HANDS - 1)) if match.seats == 2 else 1 if random.random() < 0.5 else HANDS - 1
    style, alike = _pick_style(mix), random.random() < 0.7
    hands = styles = 0
    for seat in range(match.seats):
        hands |= (hand + step * seat) % HANDS << 8 * seat
        if seat != hero:
            styles |= (style if alike else _pick_style(mix)) << 8 * seat
    return Sitting(int(random.random() * len(match.deals.scores)), hero, hands, styles, weight)


@kernel
def _pick_style(mix: NDArray[np.floating]) -> int:
    left = random.random()
    for style in range(len(mix)):
        left -= mix[style]
        if left < 0:
            return style
    return TRAINED


@recursive_kernel
def _explore(match: Match, sitting: Sitting, spot: Spot, ways: int, reach: float) -> float:
    """Its worth to the hero. `ways` has a byte for each seat; `reach` is how often the hero plays to here."""
    while spot.actor != sitting.hero and spot.live >> sitting.hero & 1 and not is_over(spot):
        spot, ways = _take(match, sitting, spot, ways, _sample(match, match.rivals, sitting, spot, ways))
    if is_over(spot) or not spot.live >> sitting.hero & 1:
        return _payoff(match, sitting, spot, ways)
    cell = match.hero.cells[_row_and_bucket(match, match.hero, sitting, spot, ways)]
    shares = _shares(cell, spot)
    must_open = _must_raise_or_fold(match, spot)
    if must_open and shares[CALL]:
        shares = (0.5, 0.0, 0.5)
    worth, tried = 0.0, 0
    least_regret = _HOPELESS * sitting.weight * (10 if spot.pot_limit else 1)
    for action in range(3):
        if must_open and action == CALL:
            continue
        hopeless = cell[REGRET + action] < least_regret and spot.stage < last_stage(spot)
        if not _is_legal(spot, action) or (hopeless and not shares[action] and random.random() < 0.9):
            continue
        next_spot, next_ways = _take(match, sitting, spot, ways, action)
        value = _explore(match, sitting, next_spot, next_ways, reach * shares[action])
        cell[REGRET + action] += sitting.weight * value
        worth += shares[action] * value
        tried |= 1 << action
    for action in range(3):
        if tried >> action & 1:
            cell[REGRET + action] -= sitting.weight * worth
        cell[PLAYED + action] += sitting.weight**2 * max(reach, 0.01) * shares[action]
    cell[VISITS] += 1
    return worth


@kernel
def _must_raise_or_fold(match: Match, spot: Spot) -> bool:
    """First in at hold'em, outside the blinds, since a hint should not teach limping. An exploiter may still limp."""
    return match.rivals_learn and not spot.has_draw and spot.actor >= 2 and pot(spot) == 3


@kernel
def _sample(match: Match, learner: Learner, sitting: Sitting, spot: Spot, ways: int) -> int:
    style = byte(sitting.styles, spot.actor)
    if style != TRAINED:
        slot = spot.stage + byte(ways, spot.actor)
        bucket = match.deals.buckets[sitting.deal, byte(sitting.hands, spot.actor), slot]
        return styled_action(style, spot, match.deals.chances[slot, bucket, spot.live.bit_count() - 1])
    cell = learner.cells[_row_and_bucket(match, learner, sitting, spot, ways)]
    shares = _shares(cell, spot)
    if match.rivals_learn:
        for action in range(3):
            cell[PLAYED + action] += sitting.weight**2 * shares[action]
    pick = random.random()
    return FOLD if pick < shares[FOLD] else RAISE if pick >= 1 - shares[RAISE] else CALL


@kernel
def _row_and_bucket(match: Match, learner: Learner, sitting: Sitting, spot: Spot, ways: int) -> tuple[int, int]:
    bucket = learner.buckets[sitting.deal, byte(sitting.hands, spot.actor), spot.stage + byte(ways, spot.actor)]
    return row_of(match.keys, key(spot)), bucket


@kernel
def _shares(cell: NDArray[np.float32], spot: Spot) -> Shares:
    """In proportion to regret. With none, it calls, or draws in the usual way."""
    first = max(cell[REGRET], 0.0) if _is_legal(spot, FOLD) else 0.0
    middle = max(cell[REGRET + 1], 0.0)
    last = max(cell[REGRET + 2], 0.0) if _is_legal(spot, RAISE) else 0.0
    total = first + middle + last
    if total:
        return first / total, middle / total, last / total
    return (1.0, 0.0, 0.0) if is_drawing(spot) else (0.0, 1.0, 0.0)


@kernel
def _is_legal(spot: Spot, action: int) -> bool:
    if action == CALL or is_drawing(spot):
        return True
    return may_raise(spot) if action == RAISE else to_call(spot) > 0


@kernel
def _take(match: Match, sitting: Sitting, spot: Spot, ways: int, action: int) -> tuple[Spot, int]:
    if is_drawing(spot):
        ways |= action << 8 * spot.actor
        action = match.deals.taken[sitting.deal, byte(sitting.hands, spot.actor), action]
    return after(spot, action), ways


@kernel
def _payoff(match: Match, sitting: Sitting, spot: Spot, ways: int) -> float:
    paid = byte(spot.paid, sitting.hero)
    if not spot.live >> sitting.hero & 1:
        return -paid
    scores = match.deals.scores[sitting.deal]
    ours = scores[byte(sitting.hands, sitting.hero), byte(ways, sitting.hero)]
    winners = 0
    for seat in range(spot.seats):
        if spot.live >> seat & 1:
            theirs = scores[byte(sitting.hands, seat), byte(ways, seat)]
            if theirs > ours:
                return -paid
            winners += theirs == ours
    return pot(spot) / winners - paid
