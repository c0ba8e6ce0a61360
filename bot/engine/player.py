"""One player's part in a hand."""

from collections import Counter
from collections.abc import Sequence

from bot.engine.cards import UNKNOWN, Card
from bot.engine.refusal import Refusal


class Player:
    __slots__ = ("bet", "down", "folded", "index", "paid", "shown", "stack", "thrown", "up")

    def __init__(self, index: int, stack: int) -> None:
        self.index = index
        self.stack = stack
        self.bet = 0  # In this round.
        self.paid = 0  # In this hand, the bet included.
        self.down: list[Card] = []
        self.up: list[Card] = []
        self.thrown: list[Card] = []
        self.folded = False
        self.shown = False

    @property
    def cards(self) -> list[Card]:
        return self.down + self.up

    def put_in(self, amount: int) -> int:
        """Bet this much more, or all that is left, and say which. A negative amount comes back."""
        amount = min(amount, self.stack)
        self.stack -= amount
        self.bet += amount
        self.paid += amount
        return amount


def identified(held: list[Card], named: Sequence[Card], otherwise: str) -> list[Card]:
    """`held`, with its unknown cards taken to be the named cards that it lacks."""
    new = (card for card in dict.fromkeys(named) if card not in held)
    held = [next(new, UNKNOWN) if card == UNKNOWN else card for card in held]
    if Counter(named) - Counter(held):
        raise Refusal(otherwise)
    return held
