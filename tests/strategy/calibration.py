"""How the hint's chance compares with how often the hand really wins."""

import random
import statistics
from collections import defaultdict
from typing import NamedTuple

import numpy as np

from bot.engine.cards import UNKNOWN
from bot.engine.dealer import Dealer
from bot.engine.record import Record
from bot.engine.refusal import Refusal
from bot.history.reading import hands_in
from bot.history.replay import replay
from bot.strategy.computer import decide
from bot.strategy.decisions import decisions
from bot.strategy.sound.dealing import repeated
from bot.strategy.sound.outlook import Outlook
from tests.engine.felt import shuffler

_ENDINGS = 100


class Guess(NamedTuple):
    hand: int  # Guesses in one hand share their luck.
    street: int
    facing_a_bet: bool
    said: float
    won: float


class Bias(NamedTuple):
    points: float  # By which the hint is too high.
    error: float
    count: int

    def __str__(self):
        return f"{self.points:+.1f} ± {self.error:.1f} ({self.count})"


def played(setup, players, seed):
    """The whole record of one hand."""
    rng = random.Random(seed)
    dealer = Dealer(setup, shuffler(rng)(list(setup.rules.game.deck)), shuffler(rng))
    while (hand := dealer.hand).phase != "over":
        if (seat := hand.actor) is None:
            dealer.run_out()
        else:
            dealer.play(seat, players[seat](Record.of(hand).seen_by(seat), seat, hand.options, rng))
    return Record.of(hand)


def own_kind(setup, hands, seed):
    return (played(setup, [decide] * len(setup.stacks), f"{seed} {number}") for number in range(hands))


def real_records(folder):
    for path in sorted(folder.rglob("*.phh*")):
        for _, history in hands_in(path.read_text(encoding="utf-8")):
            yield Record.of(replay(history))


def decisions_in(record):
    """As far as our rules can follow another room's hand."""
    try:
        yield from decisions(record)
    except Refusal:
        return


def guesses(records, advise):
    for number, record in enumerate(records):
        for decision in decisions_in(record):
            index, whole, options, _ = decision
            if options and not any(UNKNOWN in whole.cards(each) for each in whole.live):
                advice = advise(decision.seen, index, options)
                rivals = {rival: repeated(whole.cards(rival), _ENDINGS) for rival in advice.against}
                won = float(np.mean(Outlook(whole, index).shares(rivals)))
                yield Guess(number, whole.street, options.may_fold, advice.chance, won)


def bias(some):
    by_hand = defaultdict(list)
    for guess in some:
        by_hand[guess.hand].append(guess.said - guess.won)
    mean = statistics.fmean(guess.said - guess.won for guess in some)
    spread = sum((sum(misses) - mean * len(misses)) ** 2 for misses in by_hand.values()) ** 0.5
    return Bias(100 * mean, 100 * spread / len(some), len(some))


def fifths(some):
    """By the chance that was given."""
    return [[guess for guess in some if min(int(5 * guess.said), 4) == fifth] for fifth in range(5)]
