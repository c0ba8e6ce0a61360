"""A computer player against a simple one, two-handed at limit."""

import random
import statistics

from bot.engine.cards import DECK
from bot.engine.dealer import Dealer
from bot.engine.moves import FOLD, STAND_PAT, Move
from bot.engine.record import Record
from bot.engine.rules import Format, Setup, Stakes
from bot.strategy.computer import decide
from tests.engine.felt import random_move, shuffler


def computer(hand, rng):
    return decide(Record.of(hand).seen_by(hand.actor), hand.actor, hand.options, rng)


def always_calls(hand, rng):
    return hand.options.stay_in if hand.options else STAND_PAT


def at_random(hand, rng):
    if not (options := hand.options):
        return random_move(hand, rng)
    raises = [Move("raise", options.raise_to[0])] if options.raise_to else []
    return rng.choice([options.stay_in, *raises, *[FOLD] * options.may_fold])


def play(setup, players, rng):
    dealer = Dealer(setup, rng.sample(DECK, 52), shuffler(rng))
    while (hand := dealer.hand).phase != "over":
        if hand.actor is None:
            dealer.run_out()
        else:
            dealer.play(hand.actor, players[hand.actor](hand, rng))
    return hand


def match(game, rival, hands):
    """The computer's big blinds per 100 hands, and the standard error of that."""
    rng = random.Random(f"{game} {rival.__name__}")
    setup = Setup.usual(Format(game, "limit").rules(Stakes(1000, 2000)), (10**5,) * 2)
    results = []
    for number in range(hands):
        seat = number % 2
        hand = play(setup, (rival, computer) if seat else (computer, rival), rng)
        results.append((hand.players[seat].stack - 10**5) / 10)
    return statistics.mean(results), statistics.stdev(results) / hands**0.5
