"""A computer player's move, and the advice that it is drawn from."""

import random

from bot.engine.moves import Move, Options
from bot.engine.record import Record
from bot.strategy.advice import Advice, Prizes
from bot.strategy.nolimit import is_covered, no_limit_advice, no_limit_moves


def advise(record: Record, index: int, options: Options | None, *, prizes: Prizes | None = None) -> Advice:
    """With no options, it is the player's draw. The same turn always gets the same advice."""
    if options and is_covered(record):
        return no_limit_advice(record, index, options, prizes)
    from bot.strategy import any_game  # Here, so that a server with no computers never loads numpy.

    return any_game.advice(record, index, options)


def decide(
    record: Record, index: int, options: Options | None, rng: random.Random, *, prizes: Prizes | None = None
) -> Move:
    """One of the advice's moves, without working out its figures."""
    if options and is_covered(record):
        moves = no_limit_moves(record, index, options, prizes)
    else:
        from bot.strategy import any_game

        moves = any_game.moves(record, index, options)
    return rng.choices([move for move, _ in moves], [often for _, often in moves])[0]
