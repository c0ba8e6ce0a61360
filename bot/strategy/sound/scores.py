"""Scores many hands at once. Every score is the engine's own, asked once for each kind of hand and remembered."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from itertools import combinations, combinations_with_replacement, permutations
from math import comb

import numpy as np
from numpy.typing import NDArray

from bot.engine.games import Game
from bot.engine.ranking import NO_HAND, Ranking

Numbers = NDArray[np.int64]  # Of cards, the last axis runs through one hand.
Shares = NDArray[np.float64]

_CHOOSE = np.array([[comb(rank + place, place + 1) for rank in range(14)] for place in range(13)])
_JOKER = 13  # Stands for the rank of any wild card.


def scores(game: Game, hands: Numbers, boards: Numbers) -> list[Numbers]:
    """As `game.score`, for each ranking. There is a row for each hand, and its board is whole."""
    if game.hole_cards_used:
        return [_scorer(ranking, game.wild).with_two_of(hands, boards) for ranking in game.rankings]
    kept = min(hands.shape[1], game.hand_size - game.throws) if game.throws else hands.shape[1]
    ways = [np.hstack([hands[:, list(places)], boards]) for places in combinations(range(hands.shape[1]), kept)]
    return [np.max([_scorer(each, game.wild).best(way) for way in ways], axis=0) for each in game.rankings]


def score(game: Game, hands: Numbers) -> Numbers:
    """By the first ranking, with no board."""
    return _scorer(game.rankings[0], game.wild).best(hands)


def first_share(by_player: Sequence[list[Numbers]]) -> Shares:
    """The first player's part of the pot in each ending, from every player's `scores`."""
    won, sides = np.zeros(len(by_player[0][0])), np.zeros(len(by_player[0][0]))
    for side in map(np.array, zip(*by_player, strict=True)):
        best = side.max(axis=0)
        won += ((side[0] == best) & (best != NO_HAND)) / (side == best).sum(axis=0)
        sides += best != NO_HAND
    return won / np.maximum(sides, 1)


class _Memo:
    """A table that fills as it is read."""

    def __init__(self, size: int) -> None:
        self._known = np.full(size, -1, np.int32)

    def read(self, keys: Numbers, examples: NDArray[np.integer], work_out: Callable[[list[int]], int]) -> Numbers:
        """`examples` has a row for each key, from which to work out its entry."""
        found = self._known[keys]
        if len(missing := np.flatnonzero(found < 0)):
            new, first = np.unique(keys[missing], return_index=True)
            self._known[new] = [work_out(row) for row in examples[missing[first]].tolist()]
            found = self._known[keys]
        return found.astype(np.int64)


@cache
def _rank_memo(ranking: Ranking | None, size: int) -> _Memo:
    """With no ranking, it serves every game with wild cards: a hand scores the same whichever ranks they have."""
    return _Memo(comb((12 if ranking else _JOKER) + size, size))


class _Scorer:
    """Without a flush, a hand scores by its ranks. With one, it scores by the ranks in that suit."""

    def __init__(self, ranking: Ranking, wild: tuple[int, ...]) -> None:
        self._score, self._wild, self._any_size = ranking.score, wild, len(ranking.sizes) > 1
        self._is_wild = np.isin(np.arange(52) >> 2, wild)
        self._ranks = np.where(self._is_wild, _JOKER, np.arange(52) >> 2).astype(np.int8)
        self._bits = np.where(self._is_wild, 0, 1 << 13 * (np.arange(52) & 3) + (np.arange(52) >> 2))
        self._first_cards = [4 * rank for rank in (*range(13), *wild[:1])]
        self._by_size = partial(_rank_memo, None if wild else ranking)
        self._flushes, self._rainbows = _Memo(13 << 13), _Memo(1 << 13)
        self._fives = cache(self._every_five)

    def best(self, cards: Numbers) -> Numbers:
        if self._any_size:
            return self._best_rainbow(cards)
        plain = self._by_ranks(self._ranks[cards])
        held = np.bitwise_or.reduce(self._bits[cards.T], axis=0)
        jokers = self._is_wild[cards.T].sum(axis=0) if self._wild else np.zeros(len(cards), np.int64)
        for suit in range(4):
            suited = held >> 13 * suit & 0x1FFF
            if len(rows := np.flatnonzero(np.bitwise_count(suited) + jokers >= 5)):
                flush = self._flush(jokers[rows] << 13 | suited[rows])
                plain[rows] = np.where(flush & 1, flush >> 1, np.maximum(plain[rows], flush >> 1))
        return plain

    def with_two_of(self, hands: Numbers, boards: Numbers) -> Numbers:
        """Exactly two cards of the hand play, with three of the board."""
        twos, threes = _places(hands.shape[1], 2), _places(5, 3)
        own, shared = (hands.T >> 2).astype(np.int32)[twos], (boards.T >> 2).astype(np.int32)[threes]
        own_keys, shared_keys = (own[0] * 13 + own[1]) * 13**3, (shared[0] * 13 + shared[1]) * 13 + shared[2]
        fives = self._fives()
        by_two = [fives.take(key + shared_keys).max(axis=0) for key in own_keys]
        best: Numbers = np.max(by_two, axis=0).astype(np.int64)
        own_bits, shared_bits = self._bits[hands.T], self._bits[boards.T]
        held, laid = np.bitwise_or.reduce(own_bits, axis=0), np.bitwise_or.reduce(shared_bits, axis=0)
        for shift in range(0, 52, 13):
            suit = 0x1FFF << shift
            if len(rows := np.flatnonzero((np.bitwise_count(laid & suit) >= 3) & (np.bitwise_count(held & suit) >= 2))):
                two = np.bitwise_or.reduce((own_bits[:, rows] >> shift & 0x1FFF)[twos], axis=0)
                three = np.bitwise_or.reduce((shared_bits[:, rows] >> shift & 0x1FFF)[threes], axis=0)
                suited = (two[:, None] | three[None]).reshape(-1, len(rows))
                way, row = np.nonzero(np.bitwise_count(suited) == 5)
                np.maximum.at(best, rows[row], self._flush(suited[way, row]) >> 1)
        return best

    def _best_rainbow(self, cards: Numbers) -> Numbers:
        """Only cards of different ranks and suits count."""
        marks, best = 1 << (cards.T >> 2) | 1 << 13 + (cards.T & 3), np.zeros(len(cards), np.int64)
        for size in range(1, len(marks) + 1):
            some = np.bitwise_or.reduce(marks[_places(len(marks), size)], axis=0)
            keys = np.where(np.bitwise_count(some) == 2 * size, some & 0x1FFF, 0).ravel()
            found = self._rainbows.read(keys, keys[:, None], lambda row: self._unsuited(_ranks_in(row[0])))
            best = np.maximum(best, found.reshape(some.shape).max(axis=0))
        return best

    def _every_five(self) -> NDArray[np.int32]:
        """By five ranks in any order. Each set of them is scored once, and then copied to its other orders."""
        sets = np.array(list(combinations_with_replacement(range(13), 5)), np.int8)
        fives, found = np.empty(13**5, np.int32), self._by_ranks(self._ranks[4 * sets])
        fives[np.array(list(permutations(13 ** np.arange(5)))) @ sets.T] = found
        return fives

    def _by_ranks(self, ranks: NDArray[np.int8]) -> Numbers:
        in_order = np.sort(ranks.astype(np.int32), axis=1)
        keys = np.sum([_CHOOSE[place].take(column) for place, column in enumerate(in_order.T)], axis=0)
        return self._by_size(in_order.shape[1]).read(keys, in_order, self._unsuited)

    def _flush(self, keys: Numbers) -> Numbers:
        return self._flushes.read(keys, keys[:, None], self._flush_gain)

    def _unsuited(self, ranks: list[int]) -> int:
        """The ranks are in order, and so any jokers come last."""
        return self._score([self._first_cards[rank] + place % 4 for place, rank in enumerate(ranks)])

    def _flush_gain(self, row: list[int]) -> int:
        """Twice the score of the wild cards and the suited ones, plus 1 if being suited counts against them."""
        ranks = _ranks_in(row[0]) + [_JOKER] * (row[0] >> 13)
        suited = self._score([self._first_cards[rank] for rank in ranks])
        return 2 * suited + (suited < self._unsuited(ranks))


def _ranks_in(bits: int) -> list[int]:
    return [rank for rank in range(13) if bits >> rank & 1]


@cache
def _places(count: int, chosen: int) -> Numbers:
    """A column for each way to choose."""
    return np.array(list(combinations(range(count), chosen))).T


_scorer = lru_cache(maxsize=32)(_Scorer)
