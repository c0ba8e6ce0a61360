"""What a tournament's host has set."""

from dataclasses import dataclass

from bot.engine import levels
from bot.engine.rules import Format, Stakes
from bot.game.durations import DAY, MINUTE
from bot.game.table.state import SLOW_CLOCK
from bot.game.tournament.schedule import Repeat

BREAK_SECONDS = 5 * MINUTE


@dataclass(frozen=True)
class Break:
    after: int  # A level.
    seconds: int = BREAK_SECONDS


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
    computers: int = 0
    name: str = ""
    counts: bool = True  # A friendly does not, and so is in no standings.
    max_rebuys: int | None = None  # For each player.
    notify: int | None = None  # A role.
    repeat: Repeat | None = None
    breaks: tuple[Break, ...] = ()
    bounty: int = 0  # Part of the buy-in.
    add_on: int = 0  # The tournament chips that it buys.
    seeded: int = 0  # How many of the season's best may enter; 0 is anybody.
    role: int | None = None  # The only one that it admits.
    by_organiser: bool = True  # Manage Server or the host role set them, which a server may require for points.

    @property
    def is_practice(self) -> bool:
        """Nothing is paid, won or counted."""
        return self.computers > 0

    @property
    def longest_pause(self) -> int:
        """Whoever practises alone may well just walk away, and one that repeats must leave the channel to the next."""
        if self.is_practice:
            return DAY
        return 3 * DAY if self.repeat and self.clock < SLOW_CLOCK else 7 * DAY

    @property
    def set_breaks(self) -> list[Break]:
        """Those that were typed, and one for the add-on when rebuys close."""
        has_one = any(each.after == self.rebuy_levels for each in self.breaks)
        for_add_on = [Break(self.rebuy_levels)] if self.add_on and self.rebuy_levels and not has_one else []
        return sorted([*self.breaks, *for_add_on], key=lambda each: each.after)

    def stakes_at(self, level: int) -> Stakes:
        return levels.stakes_at(self.format, self.stack, self.levels, level)

    def rough_seconds(self, players: int) -> int:
        a_hand = max(60, self.clock)
        count = levels.levels_to_finish(self.format, self.stack, self.levels, max(players, 2))
        breaks = sum(each.seconds for each in self.set_breaks if each.after < count)
        return count * self.level_length * (a_hand if self.by_hands else 1) + breaks
