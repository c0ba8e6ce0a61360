"""Opponents with one simple idea each, for any game. They share no code with the computer."""

import random
from bisect import bisect
from fractions import Fraction
from functools import cache, lru_cache

from bot.engine.cards import UNKNOWN, rank_of, suit_of
from bot.engine.games import GAMES
from bot.engine.moves import Move
from bot.engine.sizing import pot_sized
from tests.strategy.frozen import cards_to_throw, frozen, shares

GUESSES = 60


def _drawing(bet):
    """A player who bets like this, and draws by the usual rules of thumb."""

    def player(record, index, options, rng):
        if options is None:
            hand = record.cards(index)
            due = record.game.streets[record.street].throw
            return Move("draw", cards=tuple(sorted(hand)[:due] if due else cards_to_throw(record.game, hand)))
        return bet(record, index, options, rng)

    return player


@_drawing
def caller(record, index, options, rng):
    return options.stay_in


@_drawing
def tight(record, index, options, rng):
    """Plays few hands, raises with them, bets again when checked to, and gives up with nothing."""
    raises = _raises(record)
    price = options.to_call / (record.pot + options.to_call)
    if record.street == 0:
        played = {2: 0.7, 3: 0.4, 4: 0.3}.get(len(record.live), 0.2)
        place = _place_of_start(record, index)
        if place < played / 3**raises:
            return _raise(record, index, options, Fraction(1))
        return (
            options.stay_in if place < played / 2 ** max(raises - 1, 0) * min(1, 1.9 - 3 * price) else options.give_up
        )
    chance = _chance(record, index) ** (len(record.live) - 1) ** 0.5
    led = record.digest.raises.get((record.street - 1, index))
    if chance > (0.62, 0.82, 0.92, 0.96)[min(raises, 3)] or (led and not raises and rng.random() < 0.5):
        return _raise(record, index, options, Fraction(2, 3))
    return options.stay_in if chance ** (1 + raises) > price else options.give_up


@_drawing
def bettor(record, index, options, rng):
    """Bets whenever nobody has, and gives up when raised unless the hand is good."""
    if not _raises(record):
        return _raise(record, index, options, Fraction(2, 3))
    return options.stay_in if _chance(record, index) > 0.6 else options.give_up


@_drawing
def maniac(record, index, options, rng):
    """Raises three times in four with any cards, and never folds."""
    return _raise(record, index, options, Fraction(1)) if rng.random() < 0.75 else options.stay_in


@_drawing
def over_bettor(record, index, options, rng):
    """Bets three times the pot, or the most allowed, with good hands and some bad ones."""
    chance = _chance(record, index)
    raises = _raises(record)
    if chance > (0.8 if raises else 0.6) or (not raises and rng.random() < 0.25):
        return _raise(record, index, options, Fraction(3))
    price = options.to_call / (record.pot + options.to_call)
    return options.stay_in if chance ** (1 + raises) > price else options.give_up


RIVALS = {
    "frozen": _drawing(frozen),  # It draws as it always did, and learns only to give up a card where it must.
    "tight": tight,
    "bettor": bettor,
    "maniac": maniac,
    "over-bettor": over_bettor,
    "caller": caller,
}


def _raises(record):
    return sum(count for (street, _), count in record.digest.raises.items() if street == record.street)


def _raise(record, index, options, share):
    if not options.raise_to:
        return options.stay_in
    least, most = options.raise_to
    return Move("raise", min(max(pot_sized(record, index, options, share), least), most))


def _chance(record, index):
    """Against one rival, whose hidden cards are random."""
    if record.street == 0:
        return _chance_of_start(record.game.key, record.cards(index))
    rival = next(each for each in record.live if each != index)
    showing = tuple(card for card in record.cards(rival) if card != UNKNOWN)
    return _simulate(record.game.key, record.street, record.cards(index), showing, record.board, GUESSES)


def _chance_of_start(key, cards):
    cards = sorted(cards)
    suits = list(dict.fromkeys(map(suit_of, cards)))
    alike = tuple(4 * rank_of(card) + suits.index(suit_of(card)) for card in cards)
    return _simulate(key, 0, alike, (), (), GUESSES * (10 if len(cards) == 2 else 1))


def _place_of_start(record, index):
    """The share of starting hands that are better."""
    starts = _starts(record.game.key)
    return 1 - bisect(starts, _chance(record, index)) / len(starts)


@cache
def _starts(key):
    rng, first = random.Random(key), GAMES[key].streets[0]
    return sorted(_chance_of_start(key, rng.sample(GAMES[key].deck, first.down + first.up)) for _ in range(200))


@lru_cache(maxsize=50_000)
def _simulate(key, street, own, showing, board, guesses):
    game, rng = GAMES[key], random.Random(str(own + board))
    unseen = sorted(set(game.deck).difference(own, showing, board))
    draws = [sum(each.draw for each in game.streets[start:]) for start in (street + 1, 0)]
    needed = game.hand_size * (2 + sum(draws)) + game.board_size - len(own + showing + board)
    total = 0.0
    for _ in range(guesses):
        stub = rng.sample(unseen, needed)
        hands = [[*cards, *(stub.pop() for _ in range(game.hand_size - len(cards)))] for cards in (own, showing)]
        for hand, rounds in zip(hands, draws, strict=True):
            for _ in range(rounds):
                for card in cards_to_throw(game, hand):
                    hand[hand.index(card)] = stub.pop()
        total += shares(game, hands, [*board, *stub[: game.board_size - len(board)]])[0]
    return total / guesses
