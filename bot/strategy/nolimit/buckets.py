"""Hands that are played alike on a street, and how each such bucket does against each other."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from bot.engine.cards import Cards
from bot.strategy.nolimit.hands import ANY_HAND, START, STARTS, Floats, Ints, normal, table, without
from bot.strategy.nolimit.showdowns import showdowns

# A hand's strength on one ending is the share of the ranges that it beats. The grades are finer among the best hands.
_GRADES = 36
_GRADE_EDGES = 1 - np.linspace(1, 0, _GRADES + 1) ** 1.6
_STRENGTH = ((_GRADE_EDGES[1:] + _GRADE_EDGES[:-1]) / 2).astype(np.float32)
_WINS = ((1 + np.sign(_STRENGTH[:, None] - _STRENGTH)) / 2).astype(np.float32)
# Later bets pass from the loser, who may be bluffing, to the winner. Only a strong winner can stand them.
_PAID = np.tril(0.9 * _STRENGTH[:, None] ** 6 * np.ones_like(_STRENGTH), -1)
_LATER = _PAID - _PAID.T

_MEAN_EDGES = (0.12, 0.2, 0.27, 0.34, 0.41, 0.48, 0.55, 0.62, 0.69, 0.75, 0.81, 0.86, 0.9, 0.935, 0.965, 0.985)
_SWING_EDGES = (0.2, 0.4)  # A made hand's strength is steady from one ending to the next, and a draw's swings.


@dataclass(frozen=True, eq=False)
class Buckets:
    """The matrices are by own bucket, and then by the rival's."""

    of_hand: Ints
    order: Ints  # From the weakest bucket to the strongest.
    meets: Floats  # How much of the rival's bucket is left, once the own cards are out.
    share: Floats  # Of the pot, at a showdown.
    later: Floats  # What the betting on later streets adds to that, in pots, if the stacks are deep.

    def weights(self, hands: Floats) -> Floats:
        return np.bincount(self.of_hand, hands, len(self.order))


@cache
def starting_buckets() -> Buckets:
    share, meets = table("share").astype(np.float32), table("meets").astype(np.float32)
    any_hand = np.bincount(START, ANY_HAND)
    strength = share @ any_hand
    worth = np.array([_playability(*divmod(start, 13)) for start in range(STARTS)])
    worth += 3 * np.maximum(strength - 0.6, 0) ** 1.5
    # Both against any hand and against good ones, since the order says who goes on.
    against_good = share @ normal(any_hand * (strength > 0.6))
    later = (worth[:, None] - worth).astype(np.float32)
    return Buckets(START, np.argsort(strength + against_good), meets, share, later)


def _playability(row: int, column: int) -> float:
    """Hands that make flushes, straights and sets get to see more cards, and are paid when they hit."""
    low, high = sorted((row, column))
    if low == high:
        return 0.15
    straights = sum({low, high} <= {rank % 13 for rank in range(first, first + 5)} for first in range(-1, 9))
    return 0.1 * (row > column) + 0.02 * straights + 0.005 * low


def board_buckets(board: Cards, ranges: Floats) -> Buckets:
    """`ranges` is those of all the players together."""
    endings = showdowns(board)
    count = len(endings.steps)
    weights = normal(ranges) + 0.02 * without(ANY_HAND, board)  # So that no bucket is empty.
    by_step = endings.weights_by_step(weights)
    strength = (by_step.cumsum(axis=1) - by_step / 2) / by_step.sum(axis=1, keepdims=True)
    grades = np.searchsorted(_GRADE_EDGES[1:-1], strength).take(endings.steps)
    kinds = grades[0] if count == 1 else _kinds(strength.take(endings.steps), endings.possible.sum(axis=0))
    used = np.unique(kinds[weights > 0])
    of_hand = np.searchsorted(used, kinds).clip(max=len(used) - 1)
    size = len(used)
    cells = grades + (_GRADES * count * of_hand + _GRADES * np.arange(count)[:, None])
    found = np.bincount(cells.ravel(), (weights * endings.possible).ravel(), size * count * _GRADES)
    spread = found.reshape(size, -1).astype(np.float32)
    spread /= spread.sum(axis=1, keepdims=True)
    on_ending = spread.reshape(size, count, _GRADES).sum(axis=2)
    met = on_ending @ on_ending.T
    share, later = (
        (spread.reshape(-1, _GRADES) @ payoff).reshape(size, -1) @ spread.T / met for payoff in (_WINS, _LATER)
    )
    return Buckets(of_hand, np.arange(size), np.ones_like(share), share, later)


def _kinds(strengths: Floats, endings: Ints) -> Ints:
    """By the mean strength, and then by how much it swings. Strength is 0 on an ending that a hand rules out."""
    mean = strengths.sum(axis=0) / np.maximum(endings, 1)
    variance = np.einsum("eh,eh->h", strengths, strengths) / np.maximum(endings, 1) - mean**2
    swing = np.searchsorted(_SWING_EDGES, variance / (mean * (1 - mean) + 0.01))
    kinds: Ints = np.searchsorted(_MEAN_EDGES, mean) * (len(_SWING_EDGES) + 1) + len(_SWING_EDGES) - swing
    return kinds
