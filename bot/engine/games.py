"""Every game, as data."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import combinations, pairwise
from typing import Literal

from bot.engine.cards import DECK, RANKS, UNKNOWN, Card, Cards, rank_of
from bot.engine.ranking import ACE_TO_FIVE, BADUGI, DEUCE_TO_SEVEN, EIGHT_OR_BETTER, HIGH, NO_HAND, SHORT_DECK, Ranking
from bot.engine.values import HandValue
from bot.engine.wild import high_with
from bot.words import N_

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
    throw: int = 0  # Cards that each player gives up first, and gets nothing for.
    afterwards: str = ""  # The name of the betting that follows a draw.
    beforehand: str = ""  # And of what comes before a board is dealt, such as a throw.


@dataclass(frozen=True)
class Game:
    key: str  # Stored with every hand: never rename.
    name: str  # The same in every language.
    code: str  # In a PHH variant, after the letter for the betting.
    max_seats: int
    streets: tuple[Street, ...]
    bettings: tuple[Betting, ...] = ("limit",)  # The default comes first.
    rankings: tuple[Ranking, ...] = (HIGH,)  # Two rankings split the pot.
    hole_cards_used: int | None = None  # Exactly this many must play.
    deck: Cards = DECK
    takes_wild: bool = False  # Whether a table may name wild ranks.
    wild: tuple[int, ...] = ()  # The ranks that are wild now. Set it through `with_wild`.
    followed: int | None = None  # The card dealt face up after the latest of this rank makes its own rank wild too.
    bonus: int | None = None  # A card of this rank, dealt face up, earns one more face down.
    blurb: str = ""  # A line that tells it from the others.

    def with_wild(self, ranks: Iterable[int]) -> "Game":
        """The same game, scored with these ranks wild as well."""
        return _with_wild(self, tuple(dict.fromkeys([*self.wild, *ranks])))

    def after(self, face_up: Sequence[Card]) -> "Game":
        """The game as it stands once these cards have been dealt face up, in this order."""
        follower: list[int] = []
        for before, card in pairwise([UNKNOWN, *face_up]):
            if rank_of(card) == self.followed:
                follower = []
            elif rank_of(before) == self.followed and card != UNKNOWN:
                follower = [rank_of(card)]
        return self.with_wild(follower) if follower else self

    def is_wild(self, card: Card) -> bool:
        return rank_of(card) in self.wild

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
        """How many cards each player is dealt."""
        return sum(street.down + street.up for street in self.streets)

    @cached_property
    def throws(self) -> int:
        return sum(street.throw for street in self.streets)

    def score(self, ranking: Ranking, hole: Sequence[Card], board: Sequence[Card]) -> int:
        if self.hole_cards_used is None and not (self.throws and len(hole) == self.hand_size):
            return ranking.score([*hole, *board])
        return max(map(ranking.score, self._hands(ranking, hole, board)))

    def best_five(self, ranking: Ranking, hole: Sequence[Card], board: Sequence[Card]) -> Cards:
        """The cards that play, which in some rankings are fewer."""
        return max(self._hands(ranking, hole, board), key=ranking.score)

    def values(self, hole: Sequence[Card], board: Sequence[Card]) -> tuple[HandValue, ...]:
        """The hand so far, under each ranking for which it qualifies."""
        values = []
        for ranking in self.rankings:
            cards = self.best_five(ranking, hole, board)
            score = ranking.score(cards)
            if score != NO_HAND:
                values.append(replace(ranking.value(score), cards=tuple(sorted(cards, reverse=True))))
        return tuple(values)

    def _hands(self, ranking: Ranking, hole: Sequence[Card], board: Sequence[Card]) -> Iterator[Cards]:
        if used := self.hole_cards_used:
            shared = list(combinations(board, min(5 - used, len(board))))
            yield from (own + common for own in combinations(hole, used) for common in shared)
            return
        kept = len(hole) - self.throws if len(hole) == self.hand_size else len(hole)
        for own in combinations(hole, kept):
            for size in ranking.sizes:
                yield from combinations([*own, *board], min(size, kept + len(board)))


@cache
def _with_wild(game: Game, ranks: tuple[int, ...]) -> Game:
    return replace(game, wild=ranks, rankings=(high_with(ranks),)) if ranks else game


_BOARD = (
    Street(N_("Flop"), board=3, beforehand=N_("Before the flop")),
    Street(N_("Turn"), board=1, big_bet=True, beforehand=N_("Before the turn")),
    Street(N_("River"), board=1, big_bet=True, beforehand=N_("Before the river")),
)
_HOLDEM = (Street(N_("Pre-flop"), down=2), *_BOARD)
_OMAHA = (Street(N_("Pre-flop"), down=4), *_BOARD)
_OMAHA_FIVE = (Street(N_("Pre-flop"), down=5), *_BOARD)
_PINEAPPLE = (Street(N_("Pre-flop"), down=3), replace(_BOARD[0], throw=1), *_BOARD[1:])
_CRAZY_PINEAPPLE = (Street(N_("Pre-flop"), down=3), _BOARD[0], replace(_BOARD[1], throw=1), _BOARD[2])
_ONE_DRAW = (
    Street(N_("Before the draw"), down=5),
    Street(N_("The draw"), draw=True, big_bet=True, afterwards=N_("After the draw")),
)
_THREE_DRAWS = (
    Street(N_("Before the draws"), down=5),
    Street(N_("First draw"), draw=True, afterwards=N_("After the first draw")),
    Street(N_("Second draw"), draw=True, big_bet=True, afterwards=N_("After the second draw")),
    Street(N_("Third draw"), draw=True, big_bet=True, afterwards=N_("After the third draw")),
)
_BADUGI = (replace(_THREE_DRAWS[0], down=4), *_THREE_DRAWS[1:])
_SEVEN_STUD = (
    Street(N_("Third street"), down=2, up=1),
    Street(N_("Fourth street"), up=1),
    Street(N_("Fifth street"), up=1, big_bet=True),
    Street(N_("Sixth street"), up=1, big_bet=True),
    Street(N_("Seventh street"), down=1, big_bet=True),
)
_FIVE_STUD = (
    Street(N_("Second street"), down=1, up=1),
    Street(N_("Third street"), up=1),
    Street(N_("Fourth street"), up=1, big_bet=True),
    Street(N_("Fifth street"), up=1, big_bet=True),
)
_HI_LO = (HIGH, EIGHT_OR_BETTER)

_POT_LIMIT_FIRST: tuple[Betting, ...] = ("pot-limit", "limit")
_NO_LIMIT_FIRST = ANY_BETTING[::-1]
_THREE, _FOUR, _SIX, _NINE, _QUEEN = map(RANKS.index, "3469Q")

GAMES = {
    game.key: game
    for game in (
        Game("holdem", "Texas Hold'em", "T", 10, _HOLDEM, ANY_BETTING, takes_wild=True,
             blurb=N_("Two cards of your own, and five that everybody shares")),
        Game("draw", "Five Card Draw", "5D", 6, _ONE_DRAW, ANY_BETTING, takes_wild=True,
             blurb=N_("Five cards, and one chance to change some")),
        Game("omaha", "Omaha", "O", 10, _OMAHA, _POT_LIMIT_FIRST, hole_cards_used=2,
             blurb=N_("Hold'em with four cards, of which exactly two play")),
        Game("omaha8", "Omaha hi-lo", "O/8", 10, _OMAHA, _POT_LIMIT_FIRST, _HI_LO, hole_cards_used=2,
             blurb=N_("Omaha, with half the pot for the best low hand")),
        Game("stud", "Seven Card Stud", "7S", 8, _SEVEN_STUD, takes_wild=True,
             blurb=N_("Seven cards each, four of them face up")),
        Game("stud8", "Stud hi-lo", "7S/8", 8, _SEVEN_STUD, rankings=_HI_LO,
             blurb=N_("Stud, with half the pot for the best low hand")),
        Game("razz", "Razz", "R", 8, _SEVEN_STUD, rankings=(ACE_TO_FIVE,),
             blurb=N_("Stud in which the lowest hand wins")),
        Game("stud5", "Five Card Stud", "5S", 8, _FIVE_STUD, takes_wild=True,
             blurb=N_("One card face down, and four face up")),
        Game("triple-draw", "2-7 Triple Draw", "2L3D", 6, _THREE_DRAWS, rankings=(DEUCE_TO_SEVEN,),
             blurb=N_("Three draws, and the worst hand wins")),
        Game("single-draw", "2-7 Single Draw", "2L1D", 6, _ONE_DRAW, _NO_LIMIT_FIRST[:2], (DEUCE_TO_SEVEN,),
             blurb=N_("One draw, and the worst hand wins")),
        Game("pineapple", "Pineapple", "PA", 10, _PINEAPPLE, _NO_LIMIT_FIRST,
             blurb=N_("Hold'em with three cards: throw one before the flop")),
        Game("crazy-pineapple", "Crazy Pineapple", "CPA", 10, _CRAZY_PINEAPPLE, _NO_LIMIT_FIRST,
             blurb=N_("Hold'em with three cards: throw one after the flop")),
        Game("omaha5", "Five Card Omaha", "O5", 8, _OMAHA_FIVE, _POT_LIMIT_FIRST, hole_cards_used=2,
             blurb=N_("Omaha with five cards, of which exactly two play")),
        Game("short-deck", "Short Deck", "S", 9, _HOLDEM, _NO_LIMIT_FIRST[:2], (SHORT_DECK,), deck=DECK[4 * _SIX :],
             blurb=N_("Hold'em with sixes and up; a flush beats a full house")),
        Game("badugi", "Badugi", "B", 6, _BADUGI, rankings=(BADUGI,),
             blurb=N_("Three draws to four low cards of different suits")),
        Game("follow-the-queen", "Follow the Queen", "7S/FQ", 7, _SEVEN_STUD, followed=_QUEEN,
             blurb=N_("Stud with queens wild, and the rank that follows one")).with_wild([_QUEEN]),
        Game("baseball", "Baseball", "7S/BB", 6, _SEVEN_STUD, bonus=_FOUR,
             blurb=N_("Stud with threes and nines wild; a four earns a card")).with_wild([_THREE, _NINE]),
    )
}  # fmt: skip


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
