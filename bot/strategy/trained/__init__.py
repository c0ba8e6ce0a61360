"""The trained strategy for limit hold'em, and limit and pot-limit draw. `training/` makes its tables."""

from collections import Counter
from collections.abc import Iterable

from bot.engine.cards import Card, Cards
from bot.engine.moves import Move, Options
from bot.engine.record import Record
from bot.strategy.trained import draw, holdem, table
from bot.strategy.trained.bits import bit
from bot.strategy.trained.fitting import TRAINED, nearest_spot
from bot.strategy.trained.spots import Spot, key, last_stage, may_raise


def trained_moves(record: Record, index: int, options: Options | None) -> tuple[tuple[Move, float], ...] | None:
    """Legal moves with how often to make each, the likeliest first, or None where no trained spot fits."""
    spot = nearest_spot(record, index)
    if spot is None:
        return None
    if options and options.raise_to and not may_raise(spot) and spot.stage == last_stage(spot):
        return None  # The cap is lifted, and the best hands should go on raising.
    cards = record.cards(index)
    shares = table.load(TRAINED[record.rules.variant], spot.seats).shares(key(spot), _bucket(spot, cards, record.board))
    if shares is None:
        return None
    parts = Counter[Move]()
    for move, share in zip(_bets(options) if options else _draws(cards), shares, strict=True):
        parts[move] += share
    return tuple((move, share / table.PARTS) for move, share in parts.most_common() if share)


def _as_bits(cards: Iterable[Card]) -> int:
    return sum(map(bit, cards))


def _bucket(spot: Spot, cards: Cards, board: Cards) -> int:
    if not spot.has_draw:
        return holdem.bucket(_as_bits(cards), _as_bits(board))
    return draw.grade(_as_bits(cards)) if spot.stage == last_stage(spot) else draw.bucket(_as_bits(cards))


def _bets(options: Options) -> list[Move]:
    return [
        options.give_up,
        options.stay_in,
        Move("raise", options.raise_to[1]) if options.raise_to else options.stay_in,
    ]


def _draws(cards: Cards) -> list[Move]:
    keeps = [draw.kept(_as_bits(cards), way) for way in (draw.USUAL, draw.OTHER, draw.PAT)]
    return [Move("draw", cards=tuple(card for card in cards if not bit(card) & kept)) for kept in keeps]
