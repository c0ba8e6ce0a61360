"""No-limit hold'em, solved a street at a time as it is played. Only this module can be imported without numpy."""

import os

from bot.engine.moves import Move, Options
from bot.engine.record import Record
from bot.strategy.advice import Advice, Prizes

# The matrices are small, so more threads would only spin and take memory.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

_MOST_RAISES = 14  # In a hand. Only a war of tiny raises has more, and reading it would take too long.


def is_covered(record: Record) -> bool:
    rules, raises = record.rules, sum(record.digest.raises.values())
    return rules.variant == ("holdem", "no-limit") and not rules.wild and raises <= _MOST_RAISES


def no_limit_advice(record: Record, index: int, options: Options, prizes: Prizes | None) -> Advice:
    """For a hand that `is_covered`. It takes no seed: the same turn always gets the same advice."""
    from bot.strategy.nolimit import turn  # Here, so that a server with no computers never loads numpy.

    return turn.advice(record, index, options, prizes)


def no_limit_moves(
    record: Record, index: int, options: Options, prizes: Prizes | None
) -> tuple[tuple[Move, float], ...]:
    """The advice's moves, without its figures."""
    from bot.strategy.nolimit import turn

    return turn.moves(record, index, options, prizes)


def get_ready() -> None:
    """Loads numpy and the tables, which takes several times as long as any decision."""
    from bot.strategy.nolimit import buckets, turn  # noqa: F401

    buckets.starting_buckets()
