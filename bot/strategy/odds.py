"""The chance of winning, from a bounded sample of how a hand may end."""

import random
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from math import comb
from statistics import fmean

from bot.engine.cards import Card, Cards
from bot.engine.games import GAMES, Game
from bot.engine.ranking import NO_HAND
from bot.engine.record import Record
from bot.strategy.scoring import deck_of
from bot.strategy.unseen import Unseen

RUN_OUT_BUDGET = 12_000  # Hands ranked, for the chances shown at a table.
MOST_RUN_OUTS = 2_000
THINKING_BUDGET = 2_500  # Hands ranked, for `equity`.
MOST_GUESSES = 120


def _samples(game: Game, players: int, budget: int, most: int) -> int:
    ways = 1  # To make a hand, each of which is ranked.
    if used := game.hole_cards_used:
        ways = comb(game.hand_size, used) * comb(game.board_size, 5 - used)
    return max(12, min(most, budget // (players * ways * len(game.rankings))))


def _shares(game: Game, hands: Sequence[Sequence[Card]], board: Sequence[Card]) -> list[float]:
    """Each hand's part of one pot."""
    sides = []
    for ranking in game.rankings:
        scores = [game.score(ranking, hand, board) for hand in hands]
        if (best := max(scores)) != NO_HAND:
            sides.append([1 / scores.count(best) if score == best else 0.0 for score in scores])
    return [sum(parts) / len(sides) for parts in zip(*sides, strict=True)]


def run_out_chances(record: Record) -> dict[int, float]:
    """For all-in hands that are face up while board cards are still to come. A split counts as part of a win."""
    live = record.live
    if record.over or len(record.board) >= record.game.board_size:
        return {}
    if not all(record.holdings[index].shown for index in live):
        return {}
    hands = tuple(record.cards(index) for index in live)
    return dict(zip(live, _run_out_chances(record.game.key, hands, record.board), strict=True))


@lru_cache(maxsize=64)
def _run_out_chances(key: str, hands: tuple[Cards, ...], board: Cards) -> list[float]:
    game = GAMES[key]
    unseen = sorted(set(deck_of(game)).difference(board, *hands))
    due = game.board_size - len(board)
    count = _samples(game, len(hands), RUN_OUT_BUDGET, MOST_RUN_OUTS)
    endings: Iterable[Sequence[Card]]
    if due == 1 or comb(len(unseen), due) <= count:
        endings = combinations(unseen, due)
    else:
        rng = random.Random(str(unseen))  # The same cards always show the same figure.
        endings = (rng.sample(unseen, due) for _ in range(count))
    shares = [_shares(game, hands, [*board, *ending]) for ending in endings]
    return [sum(each) / len(shares) for each in zip(*shares, strict=True)]


def equity(record: Record, index: int, rng: random.Random) -> float:
    """The part of the pot that a player can expect if every hidden card is random and nobody folds."""
    unseen, own = Unseen(record, rng), list(record.cards(index))
    rivals = [rival for rival in record.live if rival != index]
    count = max(12, min(MOST_GUESSES, THINKING_BUDGET // (len(record.live) * unseen.effort)))
    return fmean(unseen.showdown({index: own} | {each: unseen.guess(each) for each in rivals}) for _ in range(count))
