"""Advice outside no-limit hold'em: from a trained table where one fits, and otherwise from sound play."""

from bot.engine.moves import FOLD, Options
from bot.engine.record import Record
from bot.strategy.advice import Advice, Mix
from bot.strategy.sound.betting import Spot
from bot.strategy.sound.guards import must_stay
from bot.strategy.sound.policy import LOOSE, TIGHT
from bot.strategy.sound.throwing import draws
from bot.strategy.trained import trained_moves


def advice(record: Record, index: int, options: Options | None) -> Advice:
    if options is None:
        return Advice(moves(record, index, options), None)
    spot = Spot(record, index, options)
    tight, loose = (Spot(record, index, options, style).chance for style in (TIGHT, LOOSE))
    return Advice(
        moves(record, index, options),
        spot.chance,
        against=spot.turn.against,
        needed=spot.turn.needed if spot.turn.to_call else None,
        chances=(tight, spot.chance, loose),
    )


def moves(record: Record, index: int, options: Options | None) -> Mix:
    """Those that are ever made, likeliest first, with a call in place of a fold that must not be."""
    planned = trained_moves(record, index, options)
    if planned is None:
        planned = Spot(record, index, options).moves() if options else draws(record, index)
    mix = {move: float(often) for move, often in planned if often}
    if options and FOLD in mix and must_stay(record, index):
        mix[options.stay_in] = mix.pop(FOLD) + mix.get(options.stay_in, 0)
    return tuple(sorted(mix.items(), key=lambda each: -each[1]))
