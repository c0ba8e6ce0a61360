"""What the computer would do in a player's place."""

from typing import NamedTuple

from bot.engine.moves import Move, Options
from bot.engine.record import Record
from bot.strategy.computer import advise


class Hint(NamedTuple):
    moves: tuple[tuple[Move, float], ...]  # Each with how often, the likeliest first.
    chance: float | None = None  # To win. None at a draw.
    needed: float | None = None  # The chance at which a call breaks even. None with no bet to call.


def hint_for(record: Record, index: int, options: Options | None) -> Hint:
    """For the player on turn, from the record as they see it. It is slow, so run it on another thread."""
    advice = advise(record, index, options)
    if options is None or not options.to_call or options.bring_in:
        return Hint(advice.moves, advice.chance)
    return Hint(advice.moves, advice.chance, break_even(record, index, options.to_call))


def break_even(record: Record, index: int, to_call: int) -> float:
    """A short stack cannot win the part of a bet that it cannot match."""
    matched = record.holdings[index].bet + to_call
    out_of_reach = sum(max(holding.bet - matched, 0) for holding in record.holdings)
    return to_call / (record.pot - out_of_reach + to_call)
