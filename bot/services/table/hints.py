"""What the computer would do in a player's place."""

import random
from typing import NamedTuple

from bot.engine.moves import Move
from bot.engine.record import Record
from bot.services.table.view import PrivateView
from bot.strategy.computer import advise
from bot.strategy.odds import equity


class Hint(NamedTuple):
    moves: tuple[tuple[Move, float], ...]  # Each with how often, the likeliest first.
    chance: float | None = None  # To win. None at a draw.
    against_any_cards: bool = False  # The chance takes no account of how the others have played.
    needed: float | None = None  # The chance at which a call breaks even. None with no bet to call.


def hint_for(cards: PrivateView) -> Hint:
    """For the player on turn, ready to run on another thread. The seed makes one turn's hint always the same."""
    record, index, options = cards.record, cards.index, cards.table.options
    rng = random.Random(f"{cards.table.id} {cards.table.turn}")
    moves, chance = advise(record, index, options, rng)
    if options is None:
        return Hint(moves)
    needed = break_even(record, index, options.to_call) if options.to_call and not options.bring_in else None
    if chance is None:
        return Hint(moves, equity(record, index, rng), against_any_cards=True, needed=needed)
    return Hint(moves, chance, needed=needed)


def break_even(record: Record, index: int, to_call: int) -> float:
    """A short stack cannot win the part of a bet that it cannot match."""
    matched = record.holdings[index].bet + to_call
    out_of_reach = sum(max(holding.bet - matched, 0) for holding in record.holdings)
    return to_call / (record.pot - out_of_reach + to_call)
