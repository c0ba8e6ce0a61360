"""A computer player's move: bet when ahead, call at the right price, and bluff now and then."""

import random
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from bot.engine.moves import Move, Options
from bot.engine.record import Record
from bot.engine.sizing import pot_sized
from bot.strategy.draws import cards_to_throw
from bot.strategy.odds import equity

_BLUFFS = 0.06
_SIZES = (Fraction(1, 2), Fraction(2, 3), Fraction(1))


class Advice(NamedTuple):
    moves: tuple[tuple[Move, float], ...]  # Legal moves, each with how often to make it. The likeliest comes first.
    chance: float | None  # To win, if it was worked out.


def advise(record: Record, index: int, options: Options | None, rng: random.Random) -> Advice:
    """With no options, it is the player's draw."""
    return Advice(((_move(record, index, options, rng), 1.0),), equity(record, index, rng) if options else None)


def decide(record: Record, index: int, options: Options | None, rng: random.Random) -> Move:
    moves, weights = zip(*advise(record, index, options, rng).moves, strict=True)
    move: Move = rng.choices(moves, weights)[0]
    return move


def _move(record: Record, index: int, options: Options | None, rng: random.Random) -> Move:
    """With no options, it is the player's draw."""
    if options is None:
        return Move("draw", cards=tuple(cards_to_throw(record.game, record.cards(index))))
    rivals_raises = Counter[int]()  # By street.
    for (street, player), count in record.digest.raises.items():
        if player != index:
            rivals_raises[street] += count
    this_round = rivals_raises[record.street]
    price = options.to_call / (record.pot + options.to_call)
    # Equity is against random hands. Each raise, and a large one more so, says that theirs are better.
    chance = equity(record, index, rng) ** (1 + price * (this_round + rivals_raises.total()) / 2)
    fair = 1 / len(record.live)
    ahead = chance > fair + (1 - fair) * min(0.15 + 0.15 * this_round, 0.8)
    bluffing = not options.to_call and len(record.live) <= 3 and rng.random() < _BLUFFS
    if options.raise_to and (ahead or bluffing):
        least, most = options.raise_to
        return Move("raise", min(max(pot_sized(record, index, options, rng.choice(_SIZES)), least), most))
    # Before the pot is raised, those yet to speak count against the equity, and will add to the pot if they stay.
    needed = price if this_round or record.street else min(price, fair * 1.05)
    return options.stay_in if chance >= needed else options.give_up
