"""Deals imagined cards to many hands at once."""

from collections.abc import Iterable

import numpy as np

from bot.engine.cards import Card
from bot.engine.games import Game
from bot.strategy.sound.scores import Numbers, Shares

SEED = 0  # Every imagined deal starts from it, so the same spot always gets the same figures.


def bits_of(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in set(cards) if card >= 0)


def held_in(hands: Numbers) -> Numbers:
    """For each hand, a bit for each of its cards."""
    held: Numbers = np.bitwise_or.reduce(1 << hands.T, axis=0)
    return held


def repeated(cards: Iterable[Card], count: int) -> Numbers:
    return np.tile(np.array(list(cards), np.int64), (count, 1))


class Stub:
    """The cards that have not been seen. Each hand is dealt from all of them, so no crowded game runs short."""

    def __init__(self, game: Game, seen: int) -> None:
        self.cards = np.array([card for card in game.deck if not seen >> card & 1])
        self.rng = np.random.default_rng([SEED, len(self.cards)])

    def deal(self, count: int, but_not: Numbers) -> Numbers:
        """So many cards for each entry of `but_not`, which has a bit for each card that it may not get."""
        dealt, taken = np.empty((count, len(but_not)), np.int64), but_not.copy()
        for cards in dealt:
            cards[:] = self._any(len(cards))
            rows = np.flatnonzero(taken >> cards & 1)
            while len(rows):
                cards[rows] = again = self._any(len(rows))
                rows = rows[taken[rows] >> again & 1 > 0]
            taken |= 1 << cards
        return dealt.T

    def add(self, count: int, hands: Numbers) -> Numbers:
        return np.hstack([hands, self.deal(count, held_in(hands))]) if count else hands

    def hands(self, size: int, count: int) -> Numbers:
        return self.deal(size, np.zeros(count, np.int64))

    def boards(self, size: int, count: int) -> Numbers:
        """As few cards as can be are in more than one, which is steadier than dealing each afresh."""
        each = len(self.cards) // size
        decks = [self.rng.permutation(self.cards)[: each * size] for _ in range(-(-count // each))]
        return np.concatenate(decks).reshape(-1, size)[:count]

    def pick(self, weights: Shares, count: int) -> Numbers:
        """Places in `weights`, in any order, each as often as its weight asks."""
        bounds = np.cumsum(weights)
        points = (self.rng.permutation(count) + self.rng.random()) * (bounds[-1] / count)
        places: Numbers = np.searchsorted(bounds[:-1], points)
        return places

    def _any(self, count: int) -> Numbers:
        return self.cards[(self.rng.random(count) * len(self.cards)).astype(np.intp)]
