"""Everything about a tournament that outlives a restart.

It is stored as JSON: a new field needs a default, and none may be renamed.
"""

from dataclasses import dataclass, field
from typing import Literal

from bot.engine import levels, payouts
from bot.engine.payouts import Bust, Place
from bot.engine.rules import Format, Stakes
from bot.services.common.scheduler import HOUR
from bot.services.table.state import SLOW_CLOCK, PauseCause

MOST_PLAYERS = 100

Status = Literal["lobby", "running", "finished", "cancelled"]


@dataclass(frozen=True)
class Terms:
    format: Format
    buy_in: int
    stack: int
    seats: int
    clock: int
    level_length: int  # Seconds, or hands.
    by_hands: bool = False
    levels: tuple[Stakes, ...] = ()
    shares: tuple[int, ...] = ()  # The host's payouts, in hundredths of a percent.
    starts_at: int | None = None
    late_levels: int = 0
    rebuy_levels: int = 0

    def stakes_at(self, level: int) -> Stakes:
        return levels.stakes_at(self.format, self.stack, self.levels, level)

    def rough_seconds(self, players: int) -> int:
        a_hand = max(60, self.clock)
        count = levels.levels_to_finish(self.format, self.stack, self.levels, max(players, 2))
        return count * self.level_length * (a_hand if self.by_hands else 1)


@dataclass
class TournamentState:
    id: int
    guild: int
    channel: int
    host: int
    terms: Terms
    waiting_since: float  # Since it was created, or paused.
    status: Status = "lobby"
    entries: dict[int, int] = field(default_factory=dict)  # Buy-ins, by player.
    outs: list[list[int]] = field(default_factory=list)  # Groups that tie, in the order they went out.
    busts: list[Bust] = field(default_factory=list)  # Out, but not yet placed.
    removed: list[int] = field(default_factory=list)
    removed_chips: int = 0
    reminded: bool = False
    paused: PauseCause | None = None
    played: float = 0  # Seconds on the level clock.
    hands: int = 0  # At the table that has dealt the most.
    table_hands: dict[int, int] = field(default_factory=dict)
    level: int = 1  # As last announced.
    next_break: float = HOUR
    break_until: float | None = None
    rebuy_until: float | None = None  # The last player's win waits this long for a rebuy.
    hand_for_hand: bool = False
    round: list[int] = field(default_factory=list)  # The tables that have dealt in this hand-for-hand round.
    transfers: int = 0
    ended_by: int | None = None

    @property
    def over(self) -> bool:
        return self.status in ("finished", "cancelled")

    @property
    def pool(self) -> int:
        return sum(self.entries.values()) * self.terms.buy_in

    @property
    def prizes(self) -> list[int]:
        return payouts.prizes(self.pool, max(len(self.entries), 2), self.terms.shares)

    @property
    def places(self) -> list[Place]:
        return payouts.places(self.outs, len(self.entries), self.prizes)

    @property
    def level_due(self) -> int:
        return 1 + int(self.hands if self.terms.by_hands else self.played) // self.terms.level_length

    @property
    def takes_entries(self) -> bool:
        return self.status == "lobby" or (self.status == "running" and self.level_due <= self.terms.late_levels)

    @property
    def takes_rebuys(self) -> bool:
        return self.status == "running" and self.level_due <= self.terms.rebuy_levels

    @property
    def break_due(self) -> bool:
        return self.played >= self.next_break and self.terms.clock < SLOW_CLOCK

    @property
    def clock_runs(self) -> bool:
        return self.status == "running" and not (self.paused or self.break_until or self.rebuy_until)
