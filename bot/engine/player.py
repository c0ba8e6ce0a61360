"""One player's part in a hand."""

from bot.engine.cards import Card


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
