"""Advice outside no-limit hold'em: from a trained table where one fits, and otherwise from sound play."""

from bot.engine.moves import CALL, FOLD, STAND_PAT, Move, Options
from bot.engine.record import Record
from bot.strategy.advice import CLOSE, Advice, Mix
from bot.strategy.sound.betting import Spot
from bot.strategy.sound.guards import must_stay
from bot.strategy.sound.policy import STYLES
from bot.strategy.sound.throwing import draws
from bot.strategy.trained import trained_moves


def advice(record: Record, index: int, options: Options | None) -> Advice:
    if options is None:
        mix = moves(record, index, options)
        return Advice(mix, None, pat_bluffs=STAND_PAT in dict(mix) and bool(draws(record, index)[0][0].cards))
    spot = Spot(record, index, options)
    return Advice(_bets(spot), spot.chance, spot.turn.against, spot.turn.needed if spot.turn.to_call else None)


def chances(record: Record, index: int, options: Options) -> tuple[float, ...]:
    """Against tight, usual and loose rivals."""
    return tuple(Spot(record, index, options, style).chance for style in STYLES)


def moves(record: Record, index: int, options: Options | None) -> Mix:
    if options:
        return _bets(Spot(record, index, options))
    return _in_order(dict(trained_moves(record, index, None) or draws(record, index)))


def _bets(spot: Spot) -> Mix:
    trained = trained_moves(spot.record, spot.index, spot.options)
    mix = _held_to_the_price(dict(trained), spot) if trained else dict(spot.moves())
    if mix.get(FOLD) and must_stay(spot.record, spot.index):
        mix[CALL] = mix.pop(FOLD) + mix.get(CALL, 0)
    return _in_order(mix)


def _held_to_the_price(mix: dict[Move, float], spot: Spot) -> dict[Move, float]:
    """A table plays many hands alike. A last call goes by this hand's own chance, unless that is close."""
    turn, passive = spot.turn, mix.get(FOLD, 0) + mix.get(CALL, 0)
    if not (passive and turn.to_call and turn.is_last_cost):
        return mix
    if spot.chance < turn.needed - CLOSE:
        return mix | {FOLD: passive, CALL: 0}
    # Where the price is stretched, the table would fold so often that any cards could bet.
    to_call = spot.chance_to_call
    if spot.chance >= (to_call if to_call < turn.needed else turn.needed + CLOSE) and not turn.waiting:
        return mix | {FOLD: 0, CALL: passive}
    return mix


def _in_order(mix: dict[Move, float]) -> Mix:
    """The moves that are ever made, likeliest first."""
    return tuple(sorted(((move, float(often)) for move, often in mix.items() if often), key=lambda each: -each[1]))
