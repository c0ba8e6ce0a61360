"""Deals a hand from a shuffled deck."""

from collections.abc import Callable, Mapping, Sequence

from bot.engine.cards import Card, Cards
from bot.engine.hand import Hand
from bot.engine.moves import Move
from bot.engine.player import Player
from bot.engine.refusal import Refusal
from bot.engine.rules import Setup
from bot.engine.showdown import turn_up_hands

Shuffle = Callable[[list[Card]], list[Card]]


class Dealer:
    """Deals whatever is due after each move, except that an all-in hand waits for `run_out`."""

    def __init__(self, setup: Setup, deck: Sequence[Card], reshuffle: Shuffle) -> None:
        """Cards that the game does not use are left out of the deck, which keeps a fair shuffle fair."""
        self.hand = Hand(setup)
        used = set(self.hand.game.deck)
        self._stub = [card for card in deck if card in used]
        self._reshuffle = reshuffle
        self._last_street_burnt = 0
        self._deal_street()
        self._carry_on()

    @property
    def may_run_twice(self) -> bool:
        """Whether the hand allows it, and the deck holds both boards with their burnt cards."""
        hand = self.hand
        one_run = sum(street.board + 1 for street in hand.game.streets[hand.street :])
        return hand.may_run_twice and len(self._stub) >= 2 * one_run

    def play(self, index: int, move: Move) -> None:
        hand = self.hand
        if move.kind == "run_twice" and hand.may_run_twice and not self.may_run_twice:
            raise Refusal("The deck has too few cards left for two boards.")
        is_draw = not hand.throw_due
        hand.play(index, move)
        if move.cards and is_draw:
            player = hand.players[index]
            hand.give(index, self._replacements(player, len(move.cards)))
        if hand.phase != "bet":
            self._carry_on()

    def run_out(self) -> None:
        """Deal the next street of an all-in hand."""
        assert self.hand.all_in
        self._deal_street()
        self._carry_on()

    def settle_as_it_stands(self, throws: Mapping[int, Card]) -> None:
        """Finish the hand, from any point, with no more betting or drawing.

        `throws` are the cards that players had chosen to throw. Any other player throws as at a time-out.
        """
        hand = self.hand
        if hand.actor is not None:  # Otherwise nobody has a choice left to lose.
            hand.halt()
            self._carry_on()
        while hand.phase != "over":
            if hand.actor is None:
                self.run_out()
            elif (card := throws.get(hand.actor)) in hand.players[hand.actor].down:
                self.play(hand.actor, Move("draw", cards=(card,)))
            else:
                self.play(hand.actor, hand.idle_move)

    def _carry_on(self) -> None:
        hand = self.hand
        while hand.phase == "deal" and not hand.all_in:
            self._deal_street()
        if hand.phase == "draw":
            self._burn()
        elif hand.phase in ("deal", "showdown"):
            turn_up_hands(hand)
            if hand.phase == "showdown":
                hand.settle()

    def _deal_street(self) -> None:
        hand = self.hand
        owed = list(hand.owed)
        needed = hand.board_owed + sum(hand.owed.values())
        if hand.deals_second_board:
            self._take(1)  # Burnt.
        elif hand.street == len(hand.game.streets) - 1 and len(self._stub) <= needed:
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
        if hand.owes_bonus:
            for index, count in list(hand.owed.items()):
                hand.give(index, self._take(count))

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
        self._stub = list(self._reshuffle([card for card in self.hand.game.deck if card not in held]))

    def _take(self, count: int) -> Cards:
        cards = tuple(self._stub[:count])
        del self._stub[:count]
        return cards
