"""Every game, as data."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import Literal

from bot.engine.cards import Card, Cards
from bot.engine.ranking import ACE_TO_FIVE, DEUCE_TO_SEVEN, EIGHT_OR_BETTER, HIGH, NO_HAND, Ranking
from bot.engine.values import HandValue

Betting = Literal["limit", "pot-limit", "no-limit"]
ANY_BETTING: tuple[Betting, ...] = ("limit", "pot-limit", "no-limit")


@dataclass(frozen=True)
class Street:
    """What is dealt before a round of betting."""

    name: str
    down: int = 0
    up: int = 0
    board: int = 0
    draw: bool = False
    big_bet: bool = False


@dataclass(frozen=True)
class Game:
    key: str  # Stored with every hand: never rename.
    name: str
    code: str  # In a PHH variant, after the letter for the betting.
    max_seats: int
    streets: tuple[Street, ...]
    bettings: tuple[Betting, ...] = ("limit",)  # The default comes first.
    rankings: tuple[Ranking, ...] = (HIGH,)  # Two rankings split the pot.
    hole_cards_used: int | None = None  # Exactly this many must play.

    @cached_property
    def is_stud(self) -> bool:
        return self.streets[0].up > 0

    @cached_property
    def has_draws(self) -> bool:
        return any(street.draw for street in self.streets)

    @cached_property
    def board_size(self) -> int:
        return sum(street.board for street in self.streets)

    @cached_property
    def hand_size(self) -> int:
        return sum(street.down + street.up for street in self.streets)

    def score(self, ranking: Ranking, hole: Sequence[Card], board: Sequence[Card]) -> int:
        if self.hole_cards_used is None:
            return ranking.score([*hole, *board])
        return max(map(ranking.score, self._fives(hole, board)))

    def best_five(self, ranking: Ranking, hole: Sequence[Card], board: Sequence[Card]) -> Cards:
        return max(self._fives(hole, board), key=ranking.score)

    def values(self, hole: Sequence[Card], board: Sequence[Card]) -> tuple[HandValue, ...]:
        """The hand so far, under each ranking for which it qualifies."""
        values = []
        for ranking in self.rankings:
            cards = self.best_five(ranking, hole, board)
            score = ranking.score(cards)
            if ranking.value and score != NO_HAND:
                values.append(replace(ranking.value(score), cards=tuple(sorted(cards, reverse=True))))
        return tuple(values)

    def name_hand(self, hole: Sequence[Card], board: Sequence[Card]) -> str:
        """The hand so far, with its low if it has one."""
        scores = [(ranking, self.score(ranking, hole, board)) for ranking in self.rankings]
        return "; ".join(ranking.name(score) for ranking, score in scores if score != NO_HAND)

    def _fives(self, hole: Sequence[Card], board: Sequence[Card]) -> Iterable[Cards]:
        used = self.hole_cards_used
        if used is None:
            return combinations([*hole, *board], min(5, len(hole) + len(board)))
        shared = list(combinations(board, min(5 - used, len(board))))
        return (own + common for own in combinations(hole, used) for common in shared)


_BOARD = (
    Street("Flop", board=3),
    Street("Turn", board=1, big_bet=True),
    Street("River", board=1, big_bet=True),
)
_HOLDEM = (Street("Pre-flop", down=2), *_BOARD)
_OMAHA = (Street("Pre-flop", down=4), *_BOARD)
_ONE_DRAW = (Street("Before the draw", down=5), Street("The draw", draw=True, big_bet=True))
_THREE_DRAWS = (
    Street("Before the draws", down=5),
    Street("First draw", draw=True),
    Street("Second draw", draw=True, big_bet=True),
    Street("Third draw", draw=True, big_bet=True),
)
_SEVEN_STUD = (
    Street("Third street", down=2, up=1),
    Street("Fourth street", up=1),
    Street("Fifth street", up=1, big_bet=True),
    Street("Sixth street", up=1, big_bet=True),
    Street("Seventh street", down=1, big_bet=True),
)
_FIVE_STUD = (
    Street("Second street", down=1, up=1),
    Street("Third street", up=1),
    Street("Fourth street", up=1, big_bet=True),
    Street("Fifth street", up=1, big_bet=True),
)
_HI_LO = (HIGH, EIGHT_OR_BETTER)

GAMES = {
    game.key: game
    for game in (
        Game("holdem", "Texas Hold'em", "T", 10, _HOLDEM, ANY_BETTING),
        Game("draw", "Five Card Draw", "5D", 6, _ONE_DRAW, ANY_BETTING),
        Game("omaha", "Omaha", "O", 10, _OMAHA, ("pot-limit", "limit"), hole_cards_used=2),
        Game("omaha8", "Omaha hi-lo", "O/8", 10, _OMAHA, ("pot-limit", "limit"), _HI_LO, hole_cards_used=2),
        Game("stud", "Seven Card Stud", "7S", 8, _SEVEN_STUD),
        Game("stud8", "Stud hi-lo", "7S/8", 8, _SEVEN_STUD, rankings=_HI_LO),
        Game("razz", "Razz", "R", 8, _SEVEN_STUD, rankings=(ACE_TO_FIVE,)),
        Game("stud5", "Five Card Stud", "5S", 8, _FIVE_STUD),
        Game("triple-draw", "2-7 Triple Draw", "2L3D", 6, _THREE_DRAWS, rankings=(DEUCE_TO_SEVEN,)),
        Game(
            "single-draw",
            "2-7 Single Draw",
            "2L1D",
            6,
            _ONE_DRAW,
            ("no-limit", "pot-limit"),
            (DEUCE_TO_SEVEN,),
        ),
    )
}


@dataclass(frozen=True)
class Mix:
    """Several games at one table: picked by the button, or else taken in turn, an orbit each."""

    key: str
    name: str
    games: tuple[str, ...]
    bettings: tuple[Betting, ...]
    button_picks: bool = False


MIXES = {
    mix.key: mix
    for mix in (
        Mix("dealers-choice", "Dealer's choice", tuple(GAMES), ANY_BETTING, button_picks=True),
        Mix("horse", "HORSE", ("holdem", "omaha8", "razz", "stud", "stud8"), ("limit",)),
    )
}
OFFERED: dict[str, Game | Mix] = {**GAMES, **MIXES}
