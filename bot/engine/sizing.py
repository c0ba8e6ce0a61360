"""Bets named by the pot."""

from fractions import Fraction
from typing import Literal

from bot.engine.chips import chips, round_down
from bot.engine.moves import Move, Options
from bot.engine.record import Record
from bot.engine.refusal import Refusal

# An amount, a share of the pot, or a word.
Size = int | Fraction | Literal["min", "max", "all in"]


def pot_sized(record: Record, index: int, options: Options, share: Fraction) -> int:
    """The total of a call and then a raise of this share of the pot, in whole chips."""
    chip = record.rules.chip
    added = round_down(int((record.pot + options.to_call) * share), chip)
    return record.holdings[index].bet + options.to_call + added


def sized_move(record: Record, index: int, options: Options, size: Size) -> Move:
    """The move that a player means by a size. The hand itself judges whether it is legal."""
    holding, chip = record.holdings[index], record.rules.chip
    everything = holding.bet + holding.stack
    if size == "all in" and options.to_call == holding.stack:
        return options.stay_in
    if options.raise_to is None:
        assert options.why_no_raise
        raise options.why_no_raise.refusal()
    least, most = options.raise_to
    if isinstance(size, str):
        return Move("raise", {"min": least, "max": most, "all in": everything}[size])
    if isinstance(size, Fraction):
        to = max(least, min(pot_sized(record, index, options, size), everything))
        return Move("raise", to)
    if size % chip and least < size < most:
        raise Refusal("The smallest chip here is {chip}, so a bet must be a multiple of that.", chip=chips(chip))
    return Move("raise", size)
