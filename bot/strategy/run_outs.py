"""The chances that a table shows while an all-in hand is dealt out."""

import random
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from math import comb

from bot.engine.cards import Card, Cards
from bot.engine.games import Game
from bot.engine.ranking import NO_HAND
from bot.engine.record import Record

RUN_OUT_BUDGET = 12_000  # Hands ranked.
MOST_RUN_OUTS = 2_000


def run_out_chances(record: Record) -> dict[int, float]:
    """For all-in hands that are face up, on the board that is being dealt. A split counts as part of a win.

    Folded and thrown cards are not public, so they count as still to come.
    """
    game, live = record.game, record.live
    board = next((board for board in record.boards if len(board) < game.board_size), None)
    if record.over or board is None or not all(record.holdings[index].shown for index in live):
        return {}
    hands = tuple(record.cards(index) for index in live)
    unseen = tuple(sorted(set(game.deck).difference(*record.boards, *hands)))
    return dict(zip(live, _chances(game, hands, board, unseen), strict=True))


@lru_cache(maxsize=64)
def _chances(game: Game, hands: tuple[Cards, ...], board: Cards, unseen: Cards) -> list[float]:
    due, count = game.board_size - len(board), _samples(game, len(hands))
    endings: Iterable[Sequence[Card]]
    if due == 1 or comb(len(unseen), due) <= count:
        endings = combinations(unseen, due)
    else:
        rng = random.Random(str(list(unseen)))  # The same cards always show the same figure.
        endings = (rng.sample(unseen, due) for _ in range(count))
    shares = [_shares(game, hands, [*board, *ending]) for ending in endings]
    return [sum(each) / len(shares) for each in zip(*shares, strict=True)]


def _samples(game: Game, players: int) -> int:
    ways = 1  # To make a hand, each of which is ranked.
    if used := game.hole_cards_used:
        ways = comb(game.hand_size, used) * comb(game.board_size, 5 - used)
    return max(12, min(MOST_RUN_OUTS, RUN_OUT_BUDGET // (players * ways * len(game.rankings))))


def _shares(game: Game, hands: Sequence[Sequence[Card]], board: Sequence[Card]) -> list[float]:
    """Each hand's part of one pot."""
    sides = []
    for ranking in game.rankings:
        scores = [game.score(ranking, hand, board) for hand in hands]
        if (best := max(scores)) != NO_HAND:
            sides.append([1 / scores.count(best) if score == best else 0.0 for score in scores])
    return [sum(parts) / len(sides) for parts in zip(*sides, strict=True)]
