"""Which cards to throw, by rules of thumb. What is low and what clashes come from the game's scoring."""

import random
from collections.abc import Sequence
from functools import lru_cache

from bot.engine.cards import Card, rank_of, suit_of
from bot.engine.games import Game
from bot.engine.ranking import STRAIGHT, category

_LOW_RANKS = 7  # So many of the best ranks are worth drawing to.
_PAT_LOWS = 0.04  # The share of dealt hands that stand pat on the last draw.
_DEALT = 1_500  # Hands dealt to find that standard.


def cards_to_throw(game: Game, hand: Sequence[Card]) -> list[Card]:
    keep = habit_of(game).keep(list(hand), sum(street.draw for street in game.streets))
    return [card for card in hand if card not in keep]


class HighHabit:
    def __init__(self, game: Game) -> None:
        self._score = game.rankings[0].score
        self._wild = set(filter(game.is_wild, game.deck))

    def keep(self, hand: list[Card], draws_left: int) -> list[Card]:
        if category(self._score(hand)) >= STRAIGHT:
            return hand
        wild = [card for card in hand if card in self._wild]
        plain = sorted([card for card in hand if card not in wild])
        ranks = list(map(rank_of, plain))
        if matched := [card for card, rank in zip(plain, ranks, strict=True) if ranks.count(rank) > 1]:
            return wild + matched
        if wild:
            return wild + plain[-1:]
        suits = list(map(suit_of, plain))
        if suited := [card for card, suit in zip(plain, suits, strict=True) if suits.count(suit) == 4]:
            return suited
        for four in (plain[1:], plain[:4]):
            if rank_of(four[-1]) - rank_of(four[0]) == 3:
                return four
        return plain[-2:]

    def promise(self, hand: list[Card]) -> tuple[int, ...]:
        """Sorts hands that have a draw to come."""
        return (self._score(hand),)


class LowHabit:
    def __init__(self, game: Game) -> None:
        self._score = score = game.rankings[0].score
        deck, rng = game.deck, random.Random(0)
        best_first = sorted(deck, key=lambda card: (score([card]), card), reverse=True)
        self._places = {card: place for place, card in enumerate(best_first[: 4 * _LOW_RANKS])}
        # Two cards clash if they score less than the two worst ranks do in different suits.
        worst_two = score([best_first[-1], best_first[-6]])
        self._clashes = {
            card: {other for other in self._places if other != card and score([card, other]) < worst_two}
            for card in self._places
        }
        dealt = sorted((rng.sample(deck, game.hand_size) for _ in range(_DEALT)), key=score, reverse=True)
        # By the draws left: the worst hand that stands pat, and the cards that are no worse than its worst.
        self._pat: list[tuple[int, set[Card]]] = []
        for draws_left in range(len(game.streets)):
            worst = dealt[int(_DEALT * _PAT_LOWS / max(draws_left, 1))]
            highest = min(score([card]) for card in worst)
            self._pat.append((score(worst), {card for card in deck if score([card]) >= highest}))

    def keep(self, hand: list[Card], draws_left: int) -> list[Card]:
        kept: list[Card] = []
        low = sorted(self._places.keys() & hand, key=self._places.__getitem__)
        for card in low:
            if self._clashes[card].isdisjoint(kept):
                kept.append(card)
        standard, low_enough = self._pat[draws_left]
        # Scoring is slow, and most hands are ruled out without it.
        if kept == low and low_enough.issuperset(hand) and self._score(hand) >= standard:
            return hand
        return kept[: len(hand) - 1]

    def promise(self, hand: list[Card]) -> tuple[int, ...]:
        """Sorts hands that have a draw to come."""
        kept = self.keep(hand, 1)
        return len(kept), self._score(kept) if kept else 0


@lru_cache(maxsize=64)
def habit_of(game: Game) -> HighHabit | LowHabit:
    """How an ordinary player draws. The game is for high if a pair beats two odd cards."""
    score, deck = game.rankings[0].score, game.deck
    pair, odd = [deck[-1], deck[-2]], [deck[-1], deck[-6]]
    return HighHabit(game) if score(pair) >= score(odd) else LowHabit(game)
