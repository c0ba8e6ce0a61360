"""Many deals of six hands, each bucketed once for every way that it can go."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
from numba import vectorize
from numpy.typing import NDArray

import training.compiled  # noqa: F401
from bot.strategy.trained import bits, draw, holdem
from bot.strategy.trained.spots import MOST_TAKEN
from bot.strategy.trained.table import BUCKETS

HANDS = 6
Numbers = NDArray[np.integer]


class Deals(NamedTuple):
    """By deal and hand. A slot is a stage, plus the way that the hand drew if it has."""

    buckets: Numbers  # By slot.
    scores: Numbers  # By way.
    taken: Numbers  # By way.
    chances: NDArray[np.floating]  # By slot, bucket and rivals only: to beat that many random hands.


class Cards(NamedTuple):
    """By deal, hand and slot."""

    held: Numbers
    board: Numbers  # In draw, the cards first dealt.


@cache
def for_each(function: Callable[..., int]) -> Callable[..., Numbers]:
    """The function, compiled to work on whole arrays."""
    return vectorize([f"int64({', '.join(['int64'] * function.__code__.co_argcount)})"])(function)


def deal(game: str, count: int, rng: np.random.Generator) -> tuple[Deals, Cards]:
    decks = 1 << rng.permuted(np.tile(np.arange(52, dtype=np.int8), (count, 1)), axis=1).astype(np.int64)
    buckets, scores, taken, cards = _draw(decks) if game == "draw" else _holdem(decks)
    deals = Deals(buckets.astype(np.int16), scores.astype(np.int32), taken.astype(np.int8), _chances(buckets, scores))
    return deals, cards


def _holdem(decks: Numbers) -> tuple[Numbers, Numbers, Numbers, Cards]:
    holes = decks[:, : 2 * HANDS].reshape(-1, HANDS, 2).sum(axis=2, keepdims=True)
    boards = np.stack([decks[:, 52 - size :].sum(axis=1) for size in (0, 3, 4, 5)], axis=1)[:, None, :]
    scores = for_each(bits.score)(holes | boards[..., -1:])
    return for_each(holdem.bucket)(holes, boards), scores, np.zeros_like(scores), Cards(holes, boards)


def _draw(decks: Numbers) -> tuple[Numbers, Numbers, Numbers, Cards]:
    own = decks[:, : (5 + MOST_TAKEN) * HANDS].reshape(-1, HANDS, 5 + MOST_TAKEN)
    first = own[..., :5].sum(axis=2, keepdims=True)
    kept = for_each(draw.kept)(first, np.arange(3))
    taken = 5 - np.bitwise_count(kept).astype(np.int64)
    final = kept | np.take_along_axis(own.cumsum(axis=2)[..., 4:] - first, taken, axis=2)
    before = for_each(draw.bucket)(first)
    buckets = np.concatenate([before, before, for_each(draw.grade)(final)], axis=2)
    return buckets, for_each(bits.score)(final), taken, Cards(np.concatenate([first, first, final], axis=2), first)


def _chances(buckets: Numbers, scores: Numbers) -> NDArray[np.floating]:
    """Everybody draws in the usual way, except in the slots of another."""
    slots, ways = buckets.shape[2], scores.shape[2]
    chances = np.zeros((slots, BUCKETS, HANDS))
    best_rivals = np.maximum.accumulate(scores[:, 1:, 0], axis=1)
    for slot in range(slots):
        ours, bucket = scores[:, 0, max(slot - slots + ways, 0)], buckets[:, 0, slot]
        for rivals in range(1, HANDS):
            won = (np.sign(ours - best_rivals[:, rivals - 1]) + 1) / 2
            chances[slot, :, rivals] = np.bincount(bucket, won, BUCKETS) / np.bincount(bucket, None, BUCKETS).clip(1)
    return chances
