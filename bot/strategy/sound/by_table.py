"""Where the computer plays by a trained table, its rivals are read by that table too."""

from functools import lru_cache
from itertools import combinations

import numpy as np

from bot.engine.cards import DECK, Cards
from bot.engine.games import GAMES
from bot.strategy.sound.dealing import repeated
from bot.strategy.sound.scores import Numbers, Shares, score
from bot.strategy.trained import draw, holdem, spots, table
from bot.strategy.trained.bits import bit
from bot.strategy.trained.fitting import Fit

_BITS = np.array([bit(card) for card in DECK])


def shares(fit: Fit, hands: Numbers, board: Cards) -> Shares:
    """By action and then by hand, how often it is taken. A hand that training seldom brought here has none."""
    row = np.frombuffer(table.load(fit.name, fit.spot.seats).row(spots.key(fit.spot)), np.uint8)
    cells = row[_buckets(fit.spot, hands, board)].astype(np.int64)
    first, last = np.divmod(cells, table.PARTS + 1)
    often: Shares = np.array([first, table.PARTS - first - last, last]) * (cells != table.UNTRAINED) / table.PARTS
    return often


def drawing(fit: Fit, hands: Numbers, kept: int) -> tuple[Shares, Numbers]:
    """How often each hand keeps so many cards, and the hands with those that they would keep first."""
    cards = _BITS[hands]
    keeps = np.array([_ways_to_draw(held) for held in cards.sum(axis=1).tolist()]).T
    often = shares(fit, hands, ()) * (np.bitwise_count(keeps) == kept)
    likeliest = keeps[often.argmax(axis=0), np.arange(len(hands))]
    return often.sum(axis=0), np.sort(hands + 64 * (cards & likeliest[:, None] == 0), axis=1) & 63


def _buckets(spot: spots.Spot, hands: Numbers, board: Cards) -> list[int]:
    held = _BITS[hands].sum(axis=1).tolist()
    if spot.has_draw:
        return list(map(draw.grade if spot.stage == spots.last_stage(spot) else _draw_bucket, held))
    if not board:
        return list(map(_starting_hand, held))
    by_hand = _holdem_buckets(board)
    return [by_hand.get(each, 0) for each in held]  # One that holds a card of the board has no weight.


@lru_cache(maxsize=16)
def _holdem_buckets(board: Cards) -> dict[int, int]:
    """Of every hand. Its strength is taken as if a rival could hold the same cards, which is far quicker."""
    hands, laid = np.array(list(combinations(set(DECK) - set(board), 2))), sum(map(bit, board))
    scores = score(GAMES["holdem"], np.hstack([hands, repeated(board, len(hands))]))
    in_order = np.sort(scores)
    beaten = (np.searchsorted(in_order, scores, "left") + np.searchsorted(in_order, scores, "right")) / (2 * len(hands))
    # A card's suit counts only if a flush could be made or drawn to in it.
    counts = np.bincount(np.array(board) & 3, minlength=4)[hands & 3] >= (3 if len(board) == 5 else 2)
    kinds = np.sort(np.where(counts, hands, 52 + hands // 4), axis=1) @ (1, 128)
    _, examples, kind_of = np.unique(kinds, return_index=True, return_inverse=True)
    holes = _BITS[hands].sum(axis=1).tolist()
    buckets = np.array([holdem.bucket_at(float(beaten[each]), holes[each], laid) for each in examples])
    return dict(zip(holes, buckets[kind_of].tolist(), strict=True))


# Every reading begins from the same few thousand hands.
_starting_hand = lru_cache(maxsize=2_048)(holdem.starting_hand)
_draw_bucket = lru_cache(maxsize=8_192)(draw.bucket)


@lru_cache(maxsize=8_192)
def _ways_to_draw(hand: int) -> tuple[int, ...]:
    return tuple(draw.kept(hand, way) for way in (draw.USUAL, draw.OTHER, draw.PAT))
