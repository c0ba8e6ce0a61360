"""How every hand fares on the ways that a board may end."""

import random
from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import comb

import numpy as np

from bot.engine.cards import DECK, Cards
from bot.strategy.nolimit.hands import HANDS, HIGH, HOLDS, LOW, Floats, Ints, table

_FLOP_ROUNDS = 2  # In each, every card comes once as the turn and once as the river.
_PREFLOP_DECKS = 80  # Each is dealt out into ten boards.
_ALL = slice(None)
_TIE_POINTS = (np.arange(4) + 0.5) / 4

_COMB = np.array([[comb(n, k) for k in range(6)] for n in range(17)])
_SUITED_RANKS = np.array(
    [(suit == LOW % 4) << LOW // 4 | (suit == HIGH % 4) << HIGH // 4 for suit in range(4)], dtype=np.int16
)


def rank_set(ranks: Ints) -> Ints:
    """Numbers each row of ranks, from 0 and with no gaps. Their order does not matter."""
    places = np.arange(ranks.shape[-1])
    numbers: Ints = _COMB[np.sort(ranks) + places, places + 1].sum(axis=-1)
    return numbers


_HOLE_RANKS = rank_set(np.array(HANDS) // 4)


def scores_on(boards: Ints, plain: Ints, flushes: Ints, hands: list[int] | slice = _ALL) -> Ints:
    """By board and hand. More is better, and a hand that holds a card of the board has 0."""
    scores = plain[rank_set(boards // 4)].take(_HOLE_RANKS[hands], axis=1)
    for suit in range(4):
        suited = boards % 4 == suit
        rows = np.flatnonzero(suited.sum(axis=1) >= 3)
        on_board = (suited[rows] << boards[rows] // 4).sum(axis=1)
        scores[rows] = np.maximum(scores[rows], flushes.take(on_board[:, None] | _SUITED_RANKS[suit, hands]))
    scores *= ~HOLDS[:, hands][boards].any(axis=1)
    return scores


def _endings(board: Cards) -> list[Cards]:
    """All of them from the turn on. Before it, a fixed sample in which the cards come equally often."""
    unseen, rng = [card for card in DECK if card not in board], random.Random(str(sorted(board)))
    if len(board) == 5:
        return [board]
    if len(board) == 4:
        return [(*board, card) for card in unseen]
    decks = [rng.sample(unseen, len(unseen)) for _ in range(_FLOP_ROUNDS if board else _PREFLOP_DECKS)]
    if board:
        return [(*board, deck[place - 1], card) for deck in decks for place, card in enumerate(deck)]
    return [tuple(deck[start : start + 5]) for deck in decks for start in range(0, 50, 5)]


class Showdowns:
    def __init__(self, board: Cards) -> None:
        self.scores = scores_on(np.array(_endings(board)), table("plain"), table("flushes"))
        self.possible = self.scores > 0

    @cached_property
    def steps(self) -> Ints:
        """As `scores`, but numbered up with no gaps, and on from one ending to the next: `width` numbers to each."""
        count, hands = self.scores.shape
        order = self.scores.argsort(axis=1, kind="stable") + hands * np.arange(count)[:, None]
        ordered = self.scores.take(order)
        climbed = np.zeros(order.shape, dtype=np.intp)
        np.cumsum(ordered[:, 1:] != ordered[:, :-1], axis=1, out=climbed[:, 1:])
        steps = np.empty(order.size, dtype=np.intp)
        steps[order] = climbed + (climbed[:, -1].max() + 1) * np.arange(count)[:, None]
        return steps.reshape(order.shape)

    @cached_property
    def width(self) -> int:
        return int(self.steps[1, self.scores[1].argmin()] if len(self.steps) > 1 else self.steps.max() + 1)

    def weights_by_step(self, weights: Floats) -> Floats:
        """How much of a range is on each step of each ending."""
        count = len(self.steps)
        found = np.bincount(self.steps.ravel(), np.tile(weights, count), count * self.width).reshape(count, -1)
        found[:, 0] = 0  # The hands that cannot be.
        return found

    def chances(self, rival: Floats) -> Floats:
        """Every hand's share of the pot against one range, allowing for the cards that the hand holds."""
        size = len(self.steps) * self.width
        weights = rival * self.possible
        low, high = self.steps + size * LOW, self.steps + size * HIGH
        by_card = np.bincount(low.ravel(), weights.ravel(), 52 * size)
        by_card += np.bincount(high.ravel(), weights.ravel(), 52 * size)
        beaten_by_card = _beaten(by_card.reshape(-1, self.width))
        beaten = _beaten(self.weights_by_step(rival)).take(self.steps)
        # The hand itself is taken off once for each of its cards, so it is put back once.
        won = beaten - beaten_by_card.take(low) - beaten_by_card.take(high) + weights / 2
        met_by_card = by_card.reshape(52, -1, self.width).sum(axis=2).T
        met = weights.sum(axis=1, keepdims=True) - met_by_card[:, LOW] - met_by_card[:, HIGH] + weights
        shares: Floats = (won * self.possible).sum(axis=0) / np.maximum((met * self.possible).sum(axis=0), 1e-12)
        return shares

    def chance(self, hand: int, rivals: Sequence[Floats]) -> float:
        """One hand's share of the pot against several ranges at once. Two rivals may be given the same card."""
        scores = self.scores[self.possible[:, hand]]
        own = scores[:, hand, None]
        ranges = (np.array(rivals) * ~(HOLDS[LOW[hand]] | HOLDS[HIGH[hand]])).T.astype(np.float32)
        beaten, tied, met = (
            hands.astype(np.float32) @ ranges for hands in ((scores > 0) & (scores < own), scores == own, scores > 0)
        )
        # A pot split between n hands is won whole by one in n, if each tied hand draws lots.
        won = np.mean([(beaten + lot * tied).prod(axis=1).sum() for lot in _TIE_POINTS])
        return min(float(won / met.prod(axis=1).sum()), 1)


def _beaten(by_step: Floats) -> Floats:
    """The weight below each step, with half of that on it."""
    below: Floats = by_step.cumsum(axis=1) - by_step / 2
    return below


@lru_cache(maxsize=6)
def showdowns(board: Cards) -> Showdowns:
    return Showdowns(board)
