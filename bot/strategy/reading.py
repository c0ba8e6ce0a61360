"""What each player's betting says of their hand."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.engine.moves import RAISES
from bot.engine.record import Record

_MOST_SIGNS = 4  # From one player on one street. A longer war says no more.


class Sign(NamedTuple):
    """A move is made with the best `top` of a player's likely hands, and `otherwise` as often with the rest."""

    street: int
    top: float
    otherwise: float  # Above 1, it is a sign of weakness.

    def with_looks(self, looks: float) -> "Sign":
        """The better a player's cards look to the table, the more hands they play as if they were good."""
        return self._replace(top=self.top * looks / (self.top * looks + (1 - self.top) * (1 - looks)))


@dataclass
class Reading:
    signs: dict[int, list[Sign]] = field(default_factory=lambda: defaultdict(list))  # By player.
    raises: int = 0  # On this street.
    leader: int | None = None  # The last to bet or raise.
    spoken: set[int] = field(default_factory=set)  # On this street.


def _opening_share(behind: int) -> float:
    """How many hands a sound player opens, with so many players still to speak."""
    return float(0.8 / max(behind, 1) ** 0.85)


def read(record: Record) -> Reading:
    reading, live = Reading(), len(record.holdings)
    limit = record.rules.variant.betting == "limit"
    street, pot, bets, moves = 0, 0, Counter[int](), Counter[int]()
    for event in record.events:
        kind, player = event.kind, event.player
        if event.street != street:
            street, bets, moves, reading.raises = event.street, Counter(), Counter(), 0
            reading.spoken.clear()
        if kind in ("fold", "forfeit"):
            live -= 1
            reading.spoken.discard(player)
        elif kind in RAISES or kind in ("call", "check"):
            reading.spoken.add(player)
            moves[player] += 1
            if moves[player] <= _MOST_SIGNS:
                to_match = max(bets.values(), default=0)
                if kind in RAISES:
                    size = (event.amount - to_match) / max(pot + to_match - bets[player], 1)
                    behind = live - len(reading.spoken)
                    sign = _raising(street, size, reading.raises, behind, limit, again=reading.leader == player)
                elif kind == "call":
                    sign = _calling(street, event.amount / max(pot + event.amount, 1), reading.raises)
                else:
                    waiting = reading.leader is not None and reading.leader not in reading.spoken
                    # At limit a good hand seldom checks, unless it is to the last bettor.
                    sign = Sign(street, 0.4, 4.0) if limit and not waiting else Sign(street, 0.3, 2.0)
                reading.signs[player].append(sign)
        if kind in RAISES:
            pot += event.amount - bets[player]
            bets[player] = event.amount
            reading.raises, reading.leader = reading.raises + 1, player
        elif kind in ("call", "blind", "straddle", "bring_in"):
            pot += event.amount
            bets[player] += event.amount
        elif kind in ("ante", "dead_blind"):
            pot += event.amount
    return reading


def _raising(street: int, size: float, raises: int, behind: int, limit: bool, again: bool) -> Sign:
    """`size` is a share of the pot."""
    if street == 0:
        top = _opening_share(behind) * (0.35 if raises else 1) if raises < 2 else 0.15
        return Sign(street, top * min(1, 6 / max(size, 1)) ** 0.5, 0.03)
    narrowing = max(size, 0.5) ** -0.25
    if raises:
        return Sign(street, 0.22 * narrowing, 0.06)
    if limit:  # A small bet is mostly called, so it is seldom made with nothing.
        return Sign(street, 0.6 if again else 0.45, 0.15)
    # Whoever has been betting often goes on with nothing.
    return Sign(street, 0.4 * narrowing, 0.5 if again else 0.25)


def _calling(street: int, price: float, raises: int) -> Sign:
    return Sign(street, 1 - price * (1.5 if raises and not street else 1), 0.2)
