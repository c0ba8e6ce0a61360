"""Where the chips are at one moment of a hand, followed from its events."""

from typing import NamedTuple

from bot.engine.cards import Cards
from bot.engine.moves import RAISES, Event
from bot.engine.rules import Setup
from bot.strategy.side_pots import Rivals, chief


class Spot(NamedTuple):
    setup: Setup
    stacks: tuple[int, ...]
    bets: tuple[int, ...]
    live: tuple[int, ...]
    level: int  # The bet to match.
    least_raise: int
    board: Cards = ()
    acted: frozenset[int] = frozenset()  # Since the last raise of this street.
    raises: int = 0  # On this street.

    @classmethod
    def first(cls, setup: Setup) -> "Spot":
        seats, blind = len(setup.stacks), max(setup.blinds)
        return cls(setup, setup.stacks, (0,) * seats, tuple(range(seats)), blind, max(blind, setup.rules.big_blind))

    @property
    def street(self) -> int:
        return max(len(self.board) - 2, 0)

    def paid(self, player: int) -> int:
        """In the whole hand."""
        return self.setup.stacks[player] - self.stacks[player]

    def most(self, player: int) -> int:
        """That they can bet on this street."""
        return self.bets[player] + self.stacks[player]

    def rivals(self, player: int) -> list[int]:
        return [rival for rival in self.live if rival != player]

    def chief_rivals(self, player: int) -> Rivals:
        paid = [self.paid(each) for each in range(len(self.stacks))]
        to_call = min(self.level - self.bets[player], self.stacks[player])
        return chief(self.rivals(player), self.stacks, paid, player, to_call)

    def has_matched(self, player: int) -> bool:
        return self.bets[player] >= self.level or not self.stacks[player]

    def pot_within(self, bet: int) -> int:
        """The chips now in the middle that a bet of this much could win."""
        gathered = [self.paid(each) - self.bets[each] for each in range(len(self.bets))]
        return sum(gathered) + sum(min(each, bet) for each in self.bets)

    def after(self, event: Event) -> "Spot":
        kind, player, amount = event.kind, event.player, event.amount
        if kind == "board":
            bets, blind = (0,) * len(self.bets), self.setup.rules.big_blind
            return Spot(self.setup, self.stacks, bets, self.live, 0, blind, self.board + event.cards)
        if kind in ("fold", "forfeit"):
            return self._replace(live=tuple(self.rivals(player)))
        if kind in ("ante", "dead_blind", "uncalled"):
            return self._replace(stacks=_added(self.stacks, player, amount if kind == "uncalled" else -amount))
        added = amount - self.bets[player] if kind in RAISES else amount
        spot = self._replace(stacks=_added(self.stacks, player, -added), bets=_added(self.bets, player, added))
        if kind in RAISES:
            least = max(self.least_raise, amount - self.level)
            return spot._replace(level=amount, least_raise=least, acted=frozenset([player]), raises=self.raises + 1)
        return spot._replace(acted=self.acted | {player}) if kind in ("check", "call") else spot


def _added(amounts: tuple[int, ...], player: int, more: int) -> tuple[int, ...]:
    return (*amounts[:player], amounts[player] + more, *amounts[player + 1 :])
