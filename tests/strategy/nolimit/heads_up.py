"""Two-handed matches in which the rival knows the computer's strategy, which also takes most of the luck out.

A hand's result is counted over all that the computer might hold, and less what each card and each of its mixed moves
did to the hand's worth (AIVAT, by Burch and others). Those corrections average nothing.
"""

import random
import statistics
from functools import lru_cache
from itertools import combinations

import numpy as np

from bot.engine.cards import DECK
from bot.engine.dealer import Dealer
from bot.engine.record import Record
from bot.strategy.nolimit.hands import ANY_HAND, START, normal, place_of, table, without
from bot.strategy.nolimit.showdowns import scores_on
from bot.strategy.nolimit.turn import Turn
from tests.strategy.arena import BIG_BLIND, Result


def every_hand(hand):
    """How often the computer on turn makes each move, with each pair of hole cards."""
    return Turn(Record.of(hand).public, hand.actor, hand.options).every_hand()


class Game:
    """One hand, as the computer's rival knows it."""

    def __init__(self, setup, deck, seat, known, strategy=every_hand):
        self._setup, self._deck, self._known, self._strategy = setup, deck, known, strategy
        self.seat, self.moves = seat, ()
        self._dealer = self._replayed(())
        self.hand = self._dealer.hand
        self._cards = tuple(self.hand.players[seat].cards)
        self._weights = ANY_HAND

    @property
    def belief(self):
        """The computer's range."""
        return without(self._weights, (*self._cards, *self.hand.board))

    def answers(self, *moves):
        """The computer's strategy, once the rival has made these moves."""
        key = (tuple(self.hand.board), self.moves + moves)
        if key not in self._known:
            self._known[key] = self._strategy(self._replayed(key[1]).hand if moves else self.hand)
        return self._known[key]

    def play(self, move):
        if self.hand.actor != self.seat:
            self._weights = normal(self._weights * (self.answers().get(move, 0) + 1e-9))
        self._dealer.play(self.hand.actor, move)
        self.moves += (move,)

    def paid(self, seat):
        return self._setup.stacks[seat] - self.hand.players[seat].stack

    def stake(self, move=None):
        """What each will have paid, once the last bet is called. `move` is the next one."""
        hand, stake = self.hand, max(self.paid(0), self.paid(1))
        if move and move.kind == "raise":
            stake = self.paid(hand.actor) - hand.players[hand.actor].bet + move.to
        return min(stake, *self._setup.stacks)

    def chance(self, weights):
        return weights @ _shares(self._cards, tuple(self.hand.board)) / weights.sum()

    def checked_down(self, weights, move=None):
        """What the rival wins from these hands, if this move is called and nobody bets again."""
        return (2 * self.chance(weights) - 1) * self.stake(move)

    def _replayed(self, moves):
        dealer = Dealer(self._setup, self._deck, list)
        for move in moves:
            dealer.play(dealer.hand.actor, move)
        return dealer


@lru_cache(maxsize=256)
def _shares(cards, board):
    """Of the pot, against each hand."""
    if not board:
        return table("share").astype(float)[START[place_of(cards)], START]
    scores = _scores(board)
    scores = scores[scores[:, place_of(cards)] > 0]
    own = scores[:, place_of(cards), None]
    met, losing, tied = (each.sum(axis=0, dtype=np.int16) for each in (scores > 0, scores > own, scores == own))
    return 1 - (losing + tied / 2) / np.maximum(met, 1)


@lru_cache(maxsize=3)
def _scores(board):
    """On every ending, so that the rival does not share the errors of the computer's sample."""
    endings = combinations(sorted(set(DECK).difference(board)), 5 - len(board))
    return scores_on(np.array([board + more for more in endings]), table("plain"), table("flushes"))


def winnings(game, rival, rng):
    """Plays the hand. `rival` is given the game and the source of luck, and returns a move."""
    hand, computer = game.hand, 1 - game.seat
    held = place_of(hand.players[computer].cards)
    luck = game.checked_down(game.belief)
    while True:
        if hand.actor == game.seat:
            move = rival(game, rng)
            worth = -game.paid(game.seat) if move.kind == "fold" else game.checked_down(game.belief, move)
        else:
            often, belief = game.answers(), game.belief
            [move] = rng.choices(list(often), [hands[held] for hands in often.values()])
            worths = {each: _worth(game, each, belief * hands) for each, hands in often.items() if belief @ hands}
            worth = worths[move]
            luck += worth - sum(belief @ often[each] * worths[each] for each in worths)
        street = hand.street
        game.play(move)
        if hand.actor is None:
            return worth - luck
        if hand.street != street:
            luck += game.checked_down(game.belief) - worth


def _worth(game, move, weights):
    """To the rival, of the computer's move."""
    if move.kind == "fold":
        return game.paid(1 - game.seat)
    called = game.checked_down(weights, move)
    return max(called, -game.paid(game.seat)) if move.kind == "raise" else called


def decks(rng, count):
    """All with the same board, so that the computer need solve each line of betting only once."""
    later = rng.sample(DECK, 8)
    rest = [card for card in DECK if card not in later]
    return [rng.sample(rest, 4) + later for _ in range(count)]


def rivals_win(rival, setup, boards, hands_each, seed, known=None, strategy=every_hand):
    """The error is between boards. `known` keeps the computer's strategy from one match to the next."""
    results, before_flop = [], {}
    for number in range(boards):
        rng = random.Random(f"{seed} {number}")
        solved = dict(before_flop) if known is None else known
        dealt = enumerate(decks(rng, hands_each))
        games = (Game(setup, deck, place % 2, solved, strategy) for place, deck in dealt)
        won = [winnings(game, rival, random.Random(f"{seed} {number} {place}")) for place, game in enumerate(games)]
        if known is None:
            before_flop = {key: often for key, often in solved.items() if not key[0]}
        results.append(100 * statistics.fmean(won) / BIG_BLIND)
    return Result(statistics.fmean(results), statistics.stdev(results) / boards**0.5, boards * hands_each)
