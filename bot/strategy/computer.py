"""A computer player's move, and the advice that it is drawn from."""

import random

from bot.engine.moves import FOLD, Move, Options
from bot.engine.record import Record
from bot.strategy.advice import Advice, Prizes
from bot.strategy.guards import must_stay
from bot.strategy.nolimit import is_covered, no_limit_advice, no_limit_moves
from bot.strategy.outlook import look_ahead
from bot.strategy.reading import read
from bot.strategy.sound import Mix, Spot
from bot.strategy.throwing import best_throw
from bot.strategy.trained import trained_moves
from bot.strategy.unseen import Unseen


def advise(
    record: Record, index: int, options: Options | None, rng: random.Random, *, prizes: Prizes | None = None
) -> Advice:
    """With no options, it is the player's draw."""
    if options and is_covered(record):
        return no_limit_advice(record, index, options, prizes)
    unseen, reading = Unseen(record, rng), read(record)
    trained = trained_moves(record, index, options)
    if options is None:
        return Advice(trained or ((Move("draw", cards=best_throw(unseen, reading, index)), 1.0),), None)
    outlook = look_ahead(unseen, reading, index)
    moves = trained or Spot(record, index, options, reading, outlook).moves()
    return Advice(_guarded(moves, record, index, options, rng), outlook.chance)


def decide(
    record: Record, index: int, options: Options | None, rng: random.Random, *, prizes: Prizes | None = None
) -> Move:
    if options and is_covered(record):
        moves = no_limit_moves(record, index, options, prizes)
    elif trained := trained_moves(record, index, options):  # As `advise`, without working out the chance.
        moves = _guarded(trained, record, index, options, rng)
    else:
        moves = advise(record, index, options, rng, prizes=prizes).moves
    return rng.choices([move for move, _ in moves], [often for _, often in moves])[0]


def _guarded(moves: Mix, record: Record, index: int, options: Options | None, rng: random.Random) -> Mix:
    """The moves that are ever made, likeliest first, with a call in place of a fold that must not be."""
    mix = {move: float(often) for move, often in moves if often}
    if options and FOLD in mix and must_stay(record, index, rng):
        mix[options.stay_in] = mix.pop(FOLD) + mix.get(options.stay_in, 0)
    return tuple(sorted(mix.items(), key=lambda each: -each[1]))
