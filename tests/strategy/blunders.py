"""Blunders to plant in a hand. They are told by counting cards, with none of the computer's reading of a rival."""

import random

from bot.engine.cards import UNKNOWN
from bot.engine.moves import CALL, CHECK, FOLD, Move
from tests.strategy.frozen import cards_to_throw, shares

_TRIES = 120


def blunders(turn):
    """Those that could be made at this turn, by name."""
    player, record, options, _ = turn
    record, game = record.seen_by(player), record.game
    if len(record.live) > 2:
        return {}
    held, is_last = record.cards(player), record.street == len(game.streets) - 1
    if options is None:
        is_made = game.has_draws and is_last and not cards_to_throw(game, held) and _beats(record, player) > 0.9
        return {"breaks a made hand": Move("draw", cards=held[:3])} if is_made else {}
    if not record.street:
        return {}
    beats, rival = _beats(record, player), next(each for each in record.live if each != player)
    found = {}
    if options.may_fold and beats > 0.95 and (is_last or not game.has_draws):
        found["folds a monster"] = FOLD
    if options.may_fold and beats < 0.15 and is_last:
        found["calls with nothing"] = CALL
    if is_last and beats == 1 and not options.to_call and options.raise_to and record.last_action(rival):
        found["checks the best hand down"] = CHECK
    stake = min(record.holdings[each].stack for each in record.live)
    if beats < 0.15 and options.raise_to and min(options.raise_to[1], stake) > 15 * record.pot:
        found["goes all in with nothing"] = Move("raise", options.raise_to[1])
    return found


def _beats(record, player):
    """The part of the pot that it wins against any cards, which have had all of the game's draws."""
    game, rng = record.game, random.Random(0)
    rival = next(each for each in record.live if each != player)
    unseen = sorted(set(game.deck).difference(*(event.cards for event in record.card_events)))
    later = sum(street.down + street.up for street in game.streets[record.street + 1 :])
    total = 0
    for _ in range(_TRIES):
        stub = rng.sample(unseen, min(len(unseen), 25))
        hands = [
            [stub.pop() if card == UNKNOWN else card for card in record.cards(each) + (UNKNOWN,) * later]
            for each in (player, rival)
        ]
        for _ in range(sum(street.draw for street in game.streets)):
            thrown = cards_to_throw(game, hands[1])
            hands[1] = [stub.pop() if card in thrown else card for card in hands[1]]
        total += shares(game, hands, [*record.board, *stub[: max(game.board_size - len(record.board), 0)]])[0]
    return total / _TRIES
