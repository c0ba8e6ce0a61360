"""What a hand is, as data. Names, kickers and pictures are made from it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import zip_longest
from typing import Literal

from bot.engine.cards import Cards, rank_of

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


_MATCHED = {  # How many cards there are of each leading rank.
    Category.PAIR: (2,),
    Category.TWO_PAIR: (2, 2),
    Category.TRIPS: (3,),
    Category.FULL_HOUSE: (3, 2),
    Category.QUADS: (4,),
    Category.FIVE_OF_A_KIND: (5,),
}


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

    def stand_ins(self, wild: Sequence[int]) -> Counter[int]:
        """The ranks for which its wild cards stand, and how many stand for each."""
        if not wild:
            return Counter()
        if self.category in (Category.STRAIGHT, Category.STRAIGHT_FLUSH):
            needed = Counter((self.ranks[0] - step) % 13 for step in range(5))
        else:
            needed = Counter(dict(zip_longest(self.ranks, _MATCHED.get(self.category, ()), fillvalue=1)))
        return needed - Counter(rank_of(card) for card in self.cards if rank_of(card) not in wild)
