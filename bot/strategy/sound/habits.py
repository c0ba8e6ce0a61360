"""How an ordinary player draws. What is low and what clashes come from the game's scoring."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from statistics import median_low

import numpy as np

from bot.engine.cards import Card
from bot.engine.games import Game
from bot.engine.ranking import STRAIGHT
from bot.strategy.sound.dealing import Stub, held_in
from bot.strategy.sound.scores import Numbers, score

# So many of the best ranks are worth drawing to. With a single draw, far worse hands win.
_LOW_RANKS, _LOW_RANKS_FOR_ONE_DRAW = 7, 10
_TRIALS = 4_000  # Hands drawn to, to learn what a draw is worth.


def cards_to_throw(game: Game, hand: Sequence[Card]) -> list[Card]:
    (arranged,), (kept,) = habit_of(game).keep(np.array([hand]), draws_in(game))
    return [card for card in hand if card not in arranged[:kept]]


def draws_in(game: Game) -> int:
    return sum(street.draw for street in game.streets)


def refilled(hands: Numbers, kept: Numbers | int, stub: Stub) -> Numbers:
    """Each hand with its first `kept` cards, and new ones for the rest."""
    hands, taken = hands.copy(), held_in(hands)
    for place in range(int(np.min(kept)), hands.shape[1]):
        rows = np.flatnonzero(np.broadcast_to(kept, len(hands)) <= place)
        hands[rows, place] = new = stub.deal(1, taken[rows])[:, 0]
        taken[rows] |= 1 << new
    return hands


class Habit(ABC):
    @abstractmethod
    def keep(self, hands: Numbers, draws_left: int) -> tuple[Numbers, Numbers]:
        """Each hand with the cards most worth keeping first, and how many of them to keep."""

    def finish(self, hands: Numbers, draws_left: int, stub: Stub) -> Numbers:
        for left in range(draws_left, 0, -1):
            hands = refilled(*self.keep(hands, left), stub)
        return hands


class HighHabit(Habit):
    """Keeps wild cards and pairs, or else four to a flush or an open straight, or else two high cards."""

    def __init__(self, game: Game) -> None:
        self._game, self._is_wild = game, np.isin(np.arange(52) >> 2, game.wild)

    def keep(self, hands: Numbers, draws_left: int) -> tuple[Numbers, Numbers]:
        cards = np.ascontiguousarray(np.sort(hands, axis=1).T)
        ranks, suits, wild = cards >> 2, cards & 3, self._is_wild[cards]
        matched = ((ranks[:, None] == ranks[None]).sum(axis=1) > 1) & ~wild
        suited = (suits[:, None] == suits[None]).sum(axis=1) == 4
        place = np.arange(len(cards))[:, None]
        in_a_row = np.where(ranks[-1] - ranks[1] == 3, place > 0, (place < 4) & (ranks[3] - ranks[0] == 3))
        highest = place == np.where(wild, -1, place).max(axis=0)
        wanted = np.select(
            [matched.any(axis=0), wild.any(axis=0), suited.any(axis=0), in_a_row.any(axis=0)],
            [matched | wild, highest | wild, suited, in_a_row],
            place >= len(cards) - 2,
        )
        arranged = np.sort((cards + 64 * wanted + 128 * wild).T, axis=1)[:, ::-1] & 63
        return arranged, np.where(score(self._game, hands) >> 26 >= STRAIGHT, len(cards), wanted.sum(axis=0))


class LowHabit(Habit):
    """Keeps low cards that do not clash, and stands pat with a hand that a draw would more likely spoil."""

    def __init__(self, game: Game) -> None:
        self._game, value = game, game.rankings[0].score
        self._best_first = np.array(sorted(game.deck, key=lambda card: (value([card]), card), reverse=True))
        self._low_ranks = _LOW_RANKS if draws_in(game) > 1 else _LOW_RANKS_FOR_ONE_DRAW
        self._places = np.argsort(self._best_first)
        # Two cards clash if they score less than the two worst ranks do in different suits.
        order = self._best_first.tolist()
        worst_two = value([order[-1], order[-6]])
        clashes = [[a != b and value([a, b]) < worst_two for b in order] for a in order]
        self._clashes = np.array(clashes) @ (1 << np.arange(len(order)))  # By place, with a bit for each place.
        self._standards: dict[int, Numbers] = {}  # By the draws left, and then by the cards worth keeping.
        stub = Stub(game, 0)
        hands, kept, _ = self._draw_to(stub.hands(game.hand_size, _TRIALS))
        for left in range(1, draws_in(game) + 1):
            ends = score(game, self.finish(refilled(hands, kept, stub), left - 1, stub))
            by_kept = (ends[kept == count].tolist() for count in range(game.hand_size))
            self._standards[left] = np.array([median_low(each or [0]) for each in by_kept])

    def keep(self, hands: Numbers, draws_left: int) -> tuple[Numbers, Numbers]:
        arranged, kept, whole = self._draw_to(hands)
        rows = np.flatnonzero(whole)
        kept[rows[score(self._game, hands[rows]) >= self._standards[draws_left][kept[rows]]]] = hands.shape[1]
        return arranged, kept

    def _draw_to(self, hands: Numbers) -> tuple[Numbers, Numbers, Numbers]:
        """As `keep`, if it must draw, and whether the hand is free of clashes."""
        places = np.ascontiguousarray(np.sort(self._places[hands], axis=1).T)
        barred, clashing = np.zeros(len(hands), np.int64), np.empty_like(places)
        for place, clashes in zip(places, clashing, strict=True):
            clashes[:] = barred >> place & 1
            barred |= self._clashes[place] * (1 - clashes)
        order = places + 64 * clashing
        kept = np.minimum((order < 4 * self._low_ranks).sum(axis=0), len(places) - 1)
        return self._best_first[np.sort(order.T, axis=1) & 63], kept, clashing.sum(axis=0) == 0


@lru_cache(maxsize=32)
def habit_of(game: Game) -> Habit:
    """The game is for high if a pair beats two odd cards."""
    value, deck = game.rankings[0].score, game.deck
    pair, odd = [deck[-1], deck[-2]], [deck[-1], deck[-6]]
    return HighHabit(game) if value(pair) >= value(odd) else LowHabit(game)


def finished(game: Game, hands: Numbers, street: int, draws_left: int, stub: Stub) -> Numbers:
    """The hands after the cards of the later streets, and their draws."""
    if draws_left:
        return habit_of(game).finish(hands, draws_left, stub)
    return stub.add(sum(each.down + each.up for each in game.streets[street + 1 :]), hands)
