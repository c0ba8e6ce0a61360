"""Deals a hand from a shuffled deck."""

from collections.abc import Callable, Sequence

from bot.engine.cards import DECK, Card, Cards
from bot.engine.hand import Hand
from bot.engine.moves import Move
from bot.engine.player import Player
from bot.engine.rules import Setup

Shuffle = Callable[[list[Card]], list[Card]]


class Dealer:
    """Deals whatever is due after each move, except that an all-in hand waits for `run_out`."""

    def __init__(self, setup: Setup, deck: Sequence[Card], reshuffle: Shuffle) -> None:
        self.hand = Hand(setup)
        self._stub = list(deck)
        self._reshuffle = reshuffle
        self._last_street_burnt = 0
        self._deal_street()
        self._carry_on()

    def play(self, index: int, move: Move) -> None:
        hand = self.hand
        hand.play(index, move)
        if move.cards:
            player = hand.players[index]
            hand.give(index, self._replacements(player, len(move.cards)))
        if hand.phase != "bet":
            self._carry_on()

    def run_out(self) -> None:
        """Deal the next street of an all-in hand."""
        assert self.hand.all_in
        self._deal_street()
        self._carry_on()

    def _carry_on(self) -> None:
        hand = self.hand
        while hand.phase == "deal" and not hand.all_in:
            self._deal_street()
        if hand.phase == "draw":
            self._burn()
        elif hand.phase in ("deal", "showdown"):
            for player in hand.live:
                if not player.shown:
                    hand.show(player.index)
            if hand.phase == "showdown":
                hand.settle()

    def _deal_street(self) -> None:
        hand = self.hand
        owed = list(hand.owed)
        needed = hand.board_owed + sum(hand.owed.values())
        if hand.street == len(hand.game.streets) - 1 and len(self._stub) <= needed:
            # Only stud runs short here. Its burnt cards go back in, but not its folded ones.
            self._gather(keep_out=hand.players)
            if len(self._stub) < needed:
                hand.lay(self._take(1))
                return
        else:
            self._burn()
        cards = self._take(needed)
        if hand.board_owed:
            hand.lay(cards)
        for place, index in enumerate(owed):
            hand.give(index, cards[place :: len(owed)])

    def _replacements(self, player: Player, count: int) -> Cards:
        drawn: list[Card] = []
        while len(drawn) < count:
            card = next((card for card in self._stub if card not in player.thrown), None)
            if card is None:
                self._gather(keep_out=self.hand.live, drawn=drawn)
            else:
                self._stub.remove(card)
                drawn.append(card)
        return tuple(drawn)

    def _burn(self) -> None:
        if self._last_street_burnt != self.hand.street:
            self._last_street_burnt = self.hand.street
            if not self._stub:
                self._gather(keep_out=self.hand.live)
            del self._stub[0]

    def _gather(self, keep_out: list[Player], drawn: Sequence[Card] = ()) -> None:
        """Make a new deck of every card but those that these players hold."""
        held = {card for player in keep_out for card in player.cards}.union(drawn)
        self._stub = list(self._reshuffle([card for card in DECK if card not in held]))

    def _take(self, count: int) -> Cards:
        cards = tuple(self._stub[:count])
        del self._stub[:count]
        return cards
