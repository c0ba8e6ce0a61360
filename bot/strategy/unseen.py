"""The cards that a player has not seen, dealt out to imagine how a hand ends."""

import random
from collections.abc import Container

from bot.engine.cards import UNKNOWN, Card
from bot.engine.record import Record
from bot.strategy.draws import habit_of
from bot.strategy.scoring import effort, scorers, share


class Unseen:
    """Players are dealt to one by one, so two may be given the same card. That way no crowded game runs short."""

    def __init__(self, record: Record, rng: random.Random) -> None:
        game, seen = record.game, {card for event in record.card_events for card in event.cards}
        self.record, self.rng = record, rng
        self.cards = [card for card in game.deck if card not in seen]
        self.scorers = scorers(game)
        draws = sum(street.draw for street in game.streets)
        self.draws_left = {player: draws - len(record.draws(player)) for player in record.live}
        self._keep = habit_of(game).keep if draws else None
        to_come = game.streets[record.street + 1 :]
        self._cards_due = sum(street.down + street.up for street in to_come)
        self._board_due = max(game.board_size - len(record.board), 0)
        self.effort = effort(game) + 2 * max(self.draws_left.values())  # Of finishing and scoring one hand.

    def take(self, count: int, but_not: Container[Card] = ()) -> list[Card]:
        cards, roll = self.cards, self.rng.random
        taken: list[Card] = []
        while len(taken) < count:
            card = cards[int(roll() * len(cards))]
            if card not in taken and card not in but_not:
                taken.append(card)
        return taken

    def guess(self, player: int) -> list[Card]:
        """A player's hand, with any cards in place of the hidden ones."""
        cards = self.record.cards(player)
        hidden = self.take(cards.count(UNKNOWN))
        return [hidden.pop() if card == UNKNOWN else card for card in cards]

    def finish(self, hand: list[Card], draws_left: int) -> list[Card]:
        """The hand after all its cards and draws."""
        if self._cards_due:
            hand = hand + self.take(self._cards_due, hand)
        if self._keep:
            for left in range(draws_left, 0, -1):
                kept = self._keep(hand, left)
                hand = kept + self.take(len(hand) - len(kept), hand)
        return hand

    def showdown(self, hands: dict[int, list[Card]]) -> float:
        """The first player's part of the pot, in one ending."""
        final = [self.finish(hand, self.draws_left[player]) for player, hand in hands.items()]
        board = list(self.record.board)
        if self._board_due:
            board += self.take(self._board_due, {card for hand in final for card in hand})
        return share(self.scorers, final, board)
