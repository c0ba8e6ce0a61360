"""The 1,326 pairs of hole cards, and the shipped tables about them. A range is a weight for each pair."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.engine.cards import DECK, Card

# For the reader alone, since numpy's own annotations lose track of which is which.
Floats = NDArray[Any]
Ints = NDArray[Any]

TABLES = Path(__file__).with_name("tables.npz")
HANDS = tuple(combinations(DECK, 2))
LOW, HIGH = np.array(HANDS).T
HOLDS = np.array([(card == LOW) | (card == HIGH) for card in DECK])  # By card, and then by hand.
ANY_HAND: Floats = np.full(len(HANDS), 1 / len(HANDS))

# The 169 starting hands are a square of ranks, with the suited ones on one side of the pairs.
STARTS = 169
START: Ints = np.where(LOW % 4 == HIGH % 4, HIGH // 4 * 13 + LOW // 4, LOW // 4 * 13 + HIGH // 4)

_PLACES = {hand: place for place, hand in enumerate(HANDS)}


def place_of(cards: Iterable[Card]) -> int:
    low, high = sorted(cards)
    return _PLACES[low, high]


def without(weights: Floats, cards: Iterable[Card]) -> Floats:
    """What is left of a range once these cards are seen elsewhere."""
    return normal(weights * ~HOLDS[list(cards)].any(axis=0))


def normal(weights: Floats) -> Floats:
    shares: Floats = weights / weights.sum()
    return shares


def table(name: str) -> NDArray[Any]:
    """`training/nolimit` makes them, and says what each holds."""
    return _tables()[name]


@cache
def _tables() -> dict[str, NDArray[Any]]:
    """All at once, so that only the first decision waits."""
    with np.load(TABLES) as tables:
        return dict(tables)
