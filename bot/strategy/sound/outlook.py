"""How one player's own hand is likely to end, against the hands that the rivals might hold."""

import numpy as np

from bot.engine.record import Record
from bot.strategy.sound.dealing import Stub, bits_of, held_in, repeated
from bot.strategy.sound.habits import draws_in, finished
from bot.strategy.sound.ranges import Reading
from bot.strategy.sound.scores import Numbers, Shares, first_share, scores
from bot.strategy.sound.standings import with_up_cards

_HANDS = 3_000  # Finished and scored, for one chance.
_FEWEST_ENDINGS = 500


class Outlook:
    def __init__(self, record: Record, index: int) -> None:
        self.record, self.game, self.index, self.own = record, record.game, index, record.cards(index)
        self.stub = Stub(self.game, bits_of(card for event in record.card_events for card in event.cards))

    def chance(self, reading: Reading, rivals: tuple[int, ...]) -> float:
        """The part of the pot to expect, if the hand went to a showdown with these rivals."""
        count = max(_HANDS // (1 + len(rivals)), _FEWEST_ENDINGS)
        return float(self.shares({rival: self.likely_hands(reading, rival, count) for rival in rivals}).mean())

    def likely_hands(self, reading: Reading, rival: int, count: int) -> Numbers:
        hands, weights, _ = reading.ranges[rival]
        possible = held_in(hands) & bits_of(self.own) == 0
        return with_up_cards(reading.dealt, rival, hands[self.stub.pick(weights * possible + 1e-30, count)])

    def shares(self, rivals: dict[int, Numbers]) -> Shares:
        """The player's part of the pot against each row of the rivals' hands, in one ending."""
        count = len(next(iter(rivals.values())))
        ends = [
            self.finished(each, hands) for each, hands in ({self.index: repeated(self.own, count)} | rivals).items()
        ]
        boards = self.boards(np.hstack(ends))
        return first_share([scores(self.game, hands, boards) for hands in ends])

    def finished(self, player: int, hands: Numbers) -> Numbers:
        return finished(self.game, hands, self.record.street, self.draws_left(player), self.stub)

    def draws_left(self, player: int) -> int:
        return draws_in(self.game) - len(self.record.draws(player))

    def boards(self, held: Numbers) -> Numbers:
        """A whole board for each row of cards that are held."""
        due = max(self.game.board_size - len(self.record.board), 0)
        return np.hstack([repeated(self.record.board, len(held)), self.stub.deal(due, held_in(held))])
