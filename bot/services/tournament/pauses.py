"""How long a host may keep the players waiting."""

from dataclasses import dataclass
from math import ceil

from bot.services.common.scheduler import MINUTE

HOSTS_OWN_SECONDS = 10 * MINUTE
FORGOTTEN_AFTER = 30 * MINUTE  # Of play.


def in_minutes(seconds: float) -> str:
    count = ceil(seconds / MINUTE)
    return "a minute" if count == 1 else f"{count} minutes"


@dataclass(frozen=True)
class RecentPauses:
    """Pauses with little play between them count as one, or the host could begin afresh every nine minutes."""

    seconds: float = 0
    last_at: float = 0  # On the level clock.
    overruled: bool = False  # A player had to end one.

    def as_of(self, played: float) -> "RecentPauses":
        return self if played - self.last_at < FORGOTTEN_AFTER else RecentPauses()

    def plus(self, seconds: float, played: float, overruled: bool) -> "RecentPauses":
        recent = self.as_of(played)
        return RecentPauses(recent.seconds + seconds, played, recent.overruled or overruled)
