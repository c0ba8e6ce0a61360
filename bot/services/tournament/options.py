"""The options of `/tournament create`, and the terms that they describe."""

from dataclasses import dataclass, replace
from typing import Literal

from bot.engine.chips import CHIP, chips
from bot.engine.games import GAMES, Betting
from bot.engine.levels import check_rising
from bot.engine.refusal import Refusal
from bot.engine.rules import Extras, Stakes
from bot.services.common.scheduler import DAY, MINUTE
from bot.services.common.servers import ServerSettings
from bot.services.table.state import SLOW_CLOCK
from bot.services.tournament.schedule import Frequency, Repeat
from bot.services.tournament.terms import Terms

Speed = Literal["turbo", "normal", "slow"]

LEVEL_LENGTHS: dict[Speed, int] = {"turbo": 5, "normal": 10, "slow": 20}  # Minutes; in a slow game, hands.
USUAL_BUY_IN, USUAL_STACK, LEAST_STACK = 500 * CHIP, 5_000 * CHIP, 10 * CHIP
USUAL_SEATS = 9
MOST_DAYS_AHEAD = 30


def check_start(starts_at: int, now: float) -> None:
    if not now < starts_at <= now + MOST_DAYS_AHEAD * DAY:
        raise Refusal(f"The start must be in the future, and within {MOST_DAYS_AHEAD} days.")


@dataclass(frozen=True)
class TournamentOptions:
    """None is the usual."""

    game: str | None = None
    betting: Betting | None = None
    buy_in: int | None = None
    stack: int | None = None
    speed: Speed = "normal"
    seats: int | None = None
    clock: int | None = None
    levels: tuple[Stakes, ...] = ()
    level_length: tuple[int, bool] | None = None  # And whether it counts hands.
    shares: tuple[int, ...] = ()
    starts_at: int | None = None
    late_levels: int = 0
    rebuy_levels: int = 0
    wild: tuple[int, ...] = ()
    muck: bool | None = None
    computers: int = 0
    name: str = ""
    counts: bool = True
    max_rebuys: int | None = None
    notify: int | None = None
    repeat: Frequency | None = None
    zone: str | None = None  # In which the start was given.

    def terms(self, settings: ServerSettings, now: float) -> Terms:
        extras = Extras(muck=settings.muck if self.muck is None else self.muck)
        format = replace(settings.format(self.game, self.betting, self.wild), extras=extras)
        room = min(GAMES[variant.game].max_seats for variant in format.variants)
        if self.seats is not None and not 2 <= self.seats <= room:
            raise Refusal(f"A tournament table of {format} seats from 2 to {room} players.")
        if self.computers and (self.buy_in or self.shares):
            raise Refusal(
                "With computers it is practice, which is free and has no prizes. Leave out `buyin` and `payouts`."
            )
        usual_buy_in = 0 if self.computers else USUAL_BUY_IN
        stack = self.stack or USUAL_STACK
        if stack < LEAST_STACK:
            raise Refusal(f"The stack must be at least {chips(LEAST_STACK)}.")
        check_rising(self.levels)
        if self.starts_at is not None:
            check_start(self.starts_at, now)
        if self.max_rebuys and not self.rebuy_levels:
            raise Refusal("`max_rebuys` needs `rebuys` too, which is the last level in which to rebuy.")
        clock = settings.clock if self.clock is None else self.clock
        usual = LEVEL_LENGTHS[self.speed]
        length, by_hands = self.level_length or ((usual, True) if clock >= SLOW_CLOCK else (usual * MINUTE, False))
        return Terms(
            format,
            usual_buy_in if self.buy_in is None else self.buy_in,
            stack,
            self.seats or min(room, USUAL_SEATS),
            clock,
            length,
            by_hands,
            self.levels,
            self.shares,
            self.starts_at,
            self.late_levels,
            self.rebuy_levels,
            self.computers,
            self.name,
            self.counts,
            self.max_rebuys,
            self.notify,
            self._repeat(self.zone or settings.timezone),
        )

    def _repeat(self, zone: str | None) -> Repeat | None:
        if not self.repeat:
            return None
        if self.computers:
            raise Refusal("With computers it is practice, which does not repeat. Leave out `repeat`.")
        if self.starts_at is None:
            raise Refusal("To repeat, it needs a `start`, such as `fri 8pm`.")
        if not zone:
            raise Refusal(
                "To repeat at the same local time, it needs a time zone. An admin can set one with "
                "`/settings set timezone`. Or name it in `start`, as in `fri 8pm Europe/Berlin`."
            )
        return Repeat.beginning(self.repeat, zone, self.starts_at)
