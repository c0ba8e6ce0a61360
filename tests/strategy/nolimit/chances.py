"""Turns at which every player's cards are known, so that a hint's chance can be set against the truth."""

import random
from typing import NamedTuple

import numpy as np

from bot.engine.cards import DECK
from bot.engine.dealer import Dealer
from bot.engine.moves import RAISES, Move
from bot.engine.record import Record
from bot.history.reading import hands_in
from bot.history.replay import replay
from bot.strategy.computer import decide
from bot.strategy.nolimit import no_limit_advice
from bot.strategy.nolimit.hands import ANY_HAND, place_of, table, without
from bot.strategy.nolimit.showdowns import scores_on, showdowns
from tests.engine.felt import shuffler
from tests.strategy.nolimit.heads_up import every_hand

ENDINGS = 100


class Judged(NamedTuple):
    street: int
    facing_a_bet: bool
    said: float
    share: float  # Of the pot, against the cards of those whom the chance was said to be against.


def judged(record, index, options):
    """`record` hides nothing."""
    advice = no_limit_advice(record.seen_by(index), index, options, None)
    hands = [record.cards(each) for each in (index, *advice.against)]
    rng, unseen = random.Random(str(hands)), sorted(set(DECK).difference(record.board, *hands))
    boards = [[*record.board, *rng.sample(unseen, 5 - len(record.board))] for _ in range(ENDINGS)]
    scores = scores_on(np.array(boards), table("plain"), table("flushes"), list(map(place_of, hands)))
    best = scores == scores.max(axis=1, keepdims=True)
    return Judged(record.street, options.to_call > 0, advice.chance, float((best[:, 0] / best.sum(axis=1)).mean()))


def in_own_play(setup, hands, seed):
    for number in range(hands):
        rng = random.Random(f"{seed} {number}")
        dealer = Dealer(setup, shuffler(rng)(list(DECK)), list)
        while (seat := dealer.hand.actor) is not None:
            record, options = Record.of(dealer.hand), dealer.hand.options
            yield record, seat, options
            dealer.play(seat, decide(record.seen_by(seat), seat, options, rng))


def counted_in_own_play(setup, hands, seed):
    """Two-handed. The share is against every hand that the rival plays this way, which takes out their cards' luck."""
    for number in range(hands):
        rng, ranges = random.Random(f"{seed} {number}"), [ANY_HAND, ANY_HAND]
        dealer = Dealer(setup, shuffler(rng)(list(DECK)), list)
        while (seat := (hand := dealer.hand).actor) is not None:
            record = Record.of(hand).seen_by(seat)
            advice = no_limit_advice(record, seat, hand.options, None)
            rival = without(ranges[1 - seat], hand.board)
            share = showdowns(record.board).chance(place_of(record.cards(seat)), [rival])
            yield Judged(record.street, hand.options.to_call > 0, advice.chance, share)
            [move] = rng.choices(*zip(*advice.moves, strict=True))
            ranges[seat] = ranges[seat] * (every_hand(hand)[move] + 1e-9)
            dealer.play(seat, move)


def in_histories(path):
    for _, history in hands_in(path.read_text()):
        played = replay(history)
        dealer = Dealer(played.setup, _deck_of(played), list)
        for event in played.events:
            if event.kind in (*RAISES, "call", "check", "fold"):
                yield Record.of(dealer.hand), event.player, dealer.hand.options
                dealer.play(event.player, Move("raise", event.amount) if event.kind in RAISES else Move(event.kind))


def _deck_of(hand):
    held = [card for turn in zip(*(player.cards for player in hand.players), strict=True) for card in turn]
    spare = [card for card in DECK if card not in held + hand.board]
    for street in (hand.board[:3], hand.board[3:4], hand.board[4:]):
        held += [spare.pop(), *street] if street else []
    return held + spare
