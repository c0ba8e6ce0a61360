"""A finished hand, with who played it and where."""

from dataclasses import dataclass, field
from typing import Literal

from bot.engine.origin import Origin
from bot.engine.record import Record

TableKind = Literal["cash", "practice", "tournament", "practice tournament"]


@dataclass(frozen=True)
class PlayedHand:
    number: int
    kind: TableKind
    at: int
    players: tuple[int, ...]
    record: Record
    origin: Origin = field(default_factory=Origin)

    @property
    def counts(self) -> bool:
        """Whether it was played for bankroll chips, and so goes into the standings."""
        return self.kind == "cash"

    def __post_init__(self) -> None:
        if self.record.rules.variant.betting not in self.record.game.bettings:
            raise ValueError("The game has no such betting.")
        if not len(self.players) == len(self.record.holdings) == len(self.record.setup.stacks):
            raise ValueError("Every player needs one holding and one stack.")
