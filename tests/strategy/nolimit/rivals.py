"""Players who try to rob the computer at no-limit hold'em."""

from fractions import Fraction

from bot.engine.moves import Move
from bot.engine.record import Record
from bot.engine.sizing import sized_move
from tests.strategy.scripted import _chance

ALL_IN = 1_000
SIZES = (0, 0.25, 0.5, 0.75, 1, 1.5, 2, 4, ALL_IN)  # In pots. 0 is the least allowed.


def bet(record, index, options, pots):
    return sized_move(record, index, options, Fraction(pots)) if options.raise_to else options.stay_in


def local_best_response(first_street=0):
    """Lisý and Bowling's: it knows the computer's strategy, and makes the move that is best if nobody bets again.

    It checks and calls before `first_street`, which keeps it from giving up pots that it could win later.
    """

    def rival(game, rng):
        hand, belief = game.hand, game.belief
        options, record = hand.options, Record.of(hand)
        if hand.street < first_street:
            return options.stay_in
        worth = {options.give_up: -game.paid(game.seat), options.stay_in: game.checked_down(belief)}
        for move in {bet(record, game.seat, options, size) for size in SIZES} - set(worth):
            staying = belief * sum(hands for answer, hands in game.answers(move).items() if answer.kind != "fold")
            called = game.checked_down(staying, move) if staying.any() else 0
            worth[move] = staying.sum() * called + (1 - staying.sum()) * game.paid(1 - game.seat)
        return max(sorted(worth), key=worth.get)

    return rival


def by_size(bluff, value, bluffs=1.0):
    """Bets so many pots with nothing, `bluffs` of the time, and so many with a good hand. It checks the rest."""

    def player(record, index, options, rng) -> Move:
        chance = _chance(record, index)
        raises = sum(count for (street, _), count in record.digest.raises.items() if street == record.street)
        good = ((0.58, 0.66, 0.75) if record.street == 0 else (0.72, 0.88, 0.95))[min(raises, 2)]
        if chance > good:
            return bet(record, index, options, value)
        if not raises:
            is_bluff = (chance < 0.5 or record.street == 0) and rng.random() < bluffs
            return bet(record, index, options, bluff) if is_bluff else options.stay_in
        price = options.to_call / (record.pot + options.to_call)
        return (
            options.stay_in if chance ** (1 + raises * (0.5 + 0.5 * (record.street > 0))) > price else options.give_up
        )

    return player


BY_SIZE = {
    "small bluffs": by_size(0.25, 1.5),
    "large bluffs": by_size(1.5, 0.4),
    "no bluffs": by_size(0, 1, bluffs=0),
    "one size": by_size(0.66, 0.66, bluffs=0.4),
    "all in when good": by_size(0.5, ALL_IN, bluffs=0.5),
}


def unknowing(player):
    """An ordinary player, as a rival in `heads_up`."""
    return lambda game, rng: player(Record.of(game.hand).seen_by(game.seat), game.seat, game.hand.options, rng)
