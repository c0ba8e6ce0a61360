"""What a hand is, as data. Names, kickers and pictures are made from it."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

from bot.engine.cards import Cards

RankingKey = Literal["high", "2-7", "a-5", "8-or-better", "short-deck", "badugi"]  # Stored: never rename.


class Category(IntEnum):
    """Stored: never renumber. Which category beats which is for a ranking to say."""

    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    TRIPS = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    QUADS = 7
    STRAIGHT_FLUSH = 8
    FIVE_OF_A_KIND = 9
    BADUGI = 10  # Of as many cards as it has ranks.


@dataclass(frozen=True)
class HandValue:
    """A hand under one ranking.

    `ranks` are in the order in which they break ties, each once: kings and fours with an ace is K, 4, A, and a
    straight is its top card. They say what the cards count as, so they are never read off `cards`.
    """

    ranking: RankingKey
    category: Category
    ranks: tuple[int, ...]
    cards: Cards = ()  # Those that play, five at most. A value that is read from a bare score has none.

    @property
    def is_low(self) -> bool:
        return self.ranking not in ("high", "short-deck")
