"""The luck of the cards: how far each deal moves a player's share of the pot. It averages nothing in any play."""

import random
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from bot.engine.cards import Cards
from bot.engine.games import GAMES
from bot.strategy.nolimit.hands import place_of, table
from bot.strategy.nolimit.showdowns import scores_on
from tests.strategy.frozen import cards_to_throw, shares

ENDINGS = 40
_STAKE = 1.25  # Pots that ride on a card, with the bets to come. Any figure is fair; this one is steadiest.
_CROWDED_STAKES = {3: 2.5, 4: 1.5, 5: 1.5}  # Likewise at a larger table of hold'em, by the cards on the board.


class Cardplay(NamedTuple):
    """Where the cards are, at one moment."""

    hands: tuple[Cards, ...]
    board: Cards
    seen: frozenset[int]

    @classmethod
    def of(cls, hand):
        seen = frozenset(card for event in hand.events for card in event.cards)
        return cls(tuple(tuple(player.cards) for player in hand.players), tuple(hand.board), seen)


def windfalls(hand, before, seed):
    """Each seat's luck. With more than two seats, it is counted only at hold'em."""
    if len(hand.players) == 2:
        return np.array([1, -1]) * first_seats_luck(hand, before, seed)
    gains = np.zeros(len(hand.players))
    if hand.game == GAMES["holdem"] and len(hand.board) > len(before.board):
        live = tuple(player.index for player in hand.live)
        moved = _holdem_shares(Cardplay.of(hand), live, seed) - _holdem_shares(before, live, seed)
        gains[list(live)] = _CROWDED_STAKES[len(hand.board)] * moved * sum(pot.amount for pot in hand.pots)
    return gains


@lru_cache(maxsize=64)
def _holdem_shares(cards, live, seed):
    rng, unseen = random.Random(f"{seed} {len(cards.seen)} board"), sorted(set(GAMES["holdem"].deck) - cards.seen)
    boards = [[*cards.board, *rng.sample(unseen, 5 - len(cards.board))] for _ in range(4 * ENDINGS)]
    hands = [place_of(cards.hands[seat]) for seat in live]
    scores = scores_on(np.array(boards), table("plain"), table("flushes"), hands)
    best = scores == scores.max(axis=1, keepdims=True)
    return (best / best.sum(axis=1, keepdims=True)).mean(axis=0)


def first_seats_luck(hand, before, seed):
    """In chips, from the cards dealt since `before`. It is for two players, in games that deal so many cards each."""
    game, now = hand.game, Cardplay.of(hand)
    if now.seen == before.seen or game.throws or game.bonus or game.followed:
        return 0
    kept = tuple(tuple(card for card in cards if card in before.seen) for cards in now.hands)
    drawn = [event.player for event in hand.events if event.kind == "draw"]
    draws_left = tuple(sum(street.draw for street in game.streets) - drawn.count(seat) for seat in (0, 1))
    gain = _share(game, now, draws_left, seed) - _share(game, before._replace(hands=kept), draws_left, seed)
    return _STAKE * gain * sum(pot.amount for pot in hand.pots)


@lru_cache(maxsize=64)
def _share(game, cards, draws_left, seed):
    rng, unseen, total = random.Random(f"{seed} {len(cards.seen)}"), sorted(set(game.deck) - cards.seen), 0.0
    missing = game.hand_size * 2 - sum(map(len, cards.hands)) + game.board_size - len(cards.board)
    endings = ENDINGS if missing or any(draws_left) else 1
    for _ in range(endings):
        stub = rng.sample(unseen, missing + game.hand_size * sum(draws_left))
        board = _filled(cards.board, game.board_size, stub)
        hands = [_filled(held, game.hand_size, stub) for held in cards.hands]
        for seat, draws in enumerate(draws_left):
            for _ in range(draws):
                thrown = cards_to_throw(game, hands[seat])
                hands[seat] = _filled([card for card in hands[seat] if card not in thrown], game.hand_size, stub)
        total += shares(game, hands, board)[0]
    return total / endings


def _filled(cards, size, stub):
    return [*cards, *(stub.pop() for _ in range(size - len(cards)))]
