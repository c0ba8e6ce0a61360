"""A game's scoring, in the form that a simulation wants."""

from collections.abc import Callable
from functools import lru_cache
from itertools import combinations

from bot.engine.cards import DECK, Card, Cards, rank_of, suit_of
from bot.engine.games import Game
from bot.engine.ranking import NO_HAND, Ranking

Scorer = Callable[[list[Card], list[Card]], int]  # Of a hand and a board.

_RANK_KEYS = [8 ** rank_of(card) for card in DECK]  # Their sum has an octal digit for each rank: how many there are.


@lru_cache(maxsize=64)
def scorers(game: Game) -> tuple[Scorer, ...]:
    """For each ranking, a quicker `game.score`."""
    if game.hole_cards_used:
        used, (first, *others) = game.hole_cards_used, game.rankings
        return _ByRanks(first, used).score, *(_if_it_qualifies(ranking, used) for ranking in others)
    return tuple(_with_any_cards(game, ranking) for ranking in game.rankings)


def effort(game: Game) -> int:
    """About how long a hand takes to score, where one of hold'em takes 1."""
    if game.hole_cards_used:
        return len(game.rankings) * (game.hand_size - 1)
    # Wild cards, a short deck's low ace, cards still to throw and hands of several sizes all leave more ways to try.
    odd_cards = 2 * bool(game.wild) + (game.deck != DECK)
    return sum(max(len(ranking.sizes) - 1, 1) for ranking in game.rankings) + odd_cards + game.throws


@lru_cache(maxsize=8)
def qualifying_ranks(ranking: Ranking) -> frozenset[int]:
    """The ranks that can be part of a hand that qualifies."""
    fives = (five for five in combinations(DECK[::4], 5) if ranking.score(five) != NO_HAND)
    return frozenset(rank_of(card) for five in fives for card in five)


def _with_any_cards(game: Game, ranking: Ranking) -> Scorer:
    score, kept = ranking.score, game.hand_size - game.throws
    if game.throws:
        return lambda hand, board: max([score([*own, *board]) for own in combinations(hand, kept)])
    return lambda hand, board: score(hand + board)


def _if_it_qualifies(ranking: Ranking, used: int) -> Scorer:
    """Cards that cannot be part of such a hand are left out, which leaves few fives to try, or none."""
    score, ranks = _ByRanks(ranking, used).score, qualifying_ranks(ranking)
    useful = {card for card in DECK if rank_of(card) in ranks}

    def scorer(hand: list[Card], board: list[Card]) -> int:
        own, shared = [card for card in hand if card in useful], [card for card in board if card in useful]
        return score(own, shared) if len(own) >= used and len(shared) >= 5 - used else NO_HAND

    return scorer


class _ByRanks(dict[int, int]):
    """Where some hole cards must play, there are many fives. All but flushes score by ranks, and are remembered."""

    def __init__(self, ranking: Ranking, used: int) -> None:
        self._ranking, self._used = ranking, used

    def __missing__(self, key: int) -> int:
        ranks, left = [], key
        while left:
            ranks.append(rank := (left.bit_length() - 1) // 3)
            left -= 8**rank
        self[key] = self._ranking.score([4 * rank + place % 4 for place, rank in enumerate(ranks)])
        return self[key]

    def score(self, hand: list[Card], board: list[Card]) -> int:
        own = set(map(sum, combinations([_RANK_KEYS[card] for card in hand], self._used)))
        shared, suited_shares = _board_parts(tuple(board), min(5 - self._used, len(board)))
        best = max([self[mine + common] for mine in own for common in shared])
        for common in suited_shares:
            suited = [card for card in hand if suit_of(card) == suit_of(common[0])]
            for mine in combinations(suited, self._used):
                best = max(best, self._ranking.score(mine + common))
        return best


@lru_cache(maxsize=8)
def _board_parts(board: Cards, count: int) -> tuple[set[int], list[Cards]]:
    """The keys of every way to take so many cards of the board, and those ways that are all of one suit."""
    keys = set(map(sum, combinations([_RANK_KEYS[card] for card in board], count)))
    by_suit = ([card for card in board if suit_of(card) == suit] for suit in set(map(suit_of, board)))
    return keys, [part for suited in by_suit for part in combinations(suited, count)]
