"""When a tournament that repeats comes round again."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Annotated, Literal, NamedTuple
from zoneinfo import ZoneInfo

from pydantic import Field, NaiveDatetime

from bot.game.durations import HOUR

Frequency = Literal["weekly", "fortnightly"]

WEEKS: dict[Frequency, int] = {"weekly": 1, "fortnightly": 2}
MOST_UNPLAYED = 3
SAME_NIGHT = 12 * HOUR


class Start(NamedTuple):
    at: int
    zone: str | None = None  # In which it was given.


@dataclass(frozen=True)
class Repeat:
    frequency: Frequency
    zone: str
    slot: NaiveDatetime  # This one's usual time, on the zone's clocks. Rescheduling leaves it.
    unplayed: Annotated[int, Field(ge=0, lt=MOST_UNPLAYED)] = 0  # In a row, before this one.

    def __post_init__(self) -> None:
        ZoneInfo(self.zone)  # So that a damaged name is found as it is read.

    @classmethod
    def beginning(cls, frequency: Frequency, zone: str, starts_at: int) -> "Repeat":
        return cls(frequency, zone, datetime.fromtimestamp(starts_at, ZoneInfo(zone)).replace(tzinfo=None))

    @property
    def starts_at(self) -> int:
        """A time that the clocks skip is an hour later that week, and one that they pass twice is the first."""
        return int(self.slot.replace(tzinfo=ZoneInfo(self.zone)).timestamp())

    @property
    def is_last_chance(self) -> bool:
        return self.unplayed + 1 >= MOST_UNPLAYED

    def is_days_away(self, moment: float) -> bool:
        """Whether the usual time is still to come, on another night."""
        return moment < self.starts_at - SAME_NIGHT

    def is_extra_night(self, due_at: int | None, now: float) -> bool:
        """One that is started days before both its usual time and any that it was moved to."""
        return self.is_days_away(now) and now < (due_at or 0) - SAME_NIGHT

    def earlier(self) -> "Repeat":
        """For an extra night, so that the usual one follows it."""
        return replace(self, slot=self.slot - timedelta(weeks=WEEKS[self.frequency]))

    def following(self, played: bool, now: float) -> "Repeat | None":
        """The next that is still to come, unless too many have gone unplayed."""
        if self.is_last_chance and not played:
            return None
        step = timedelta(weeks=WEEKS[self.frequency])
        later = replace(self, slot=self.slot + step, unplayed=0 if played else self.unplayed + 1)
        while later.starts_at <= now:
            later = replace(later, slot=later.slot + step)
        return later
