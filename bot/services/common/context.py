"""What every table and tournament shares, and what they expect of whoever shows them."""

import random
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from bot.services.common.heartbeat import Heartbeat
from bot.services.common.people import People
from bot.services.common.scheduler import Scheduler
from bot.services.common.servers import Servers
from bot.storage.database import Database

if TYPE_CHECKING:
    from bot.services.table.session import Session
    from bot.services.tournament.director import Director
    from bot.services.tournament.view import News


class Watcher(Protocol):
    """Shows one table, and tells its session when it has. Only `reachable` may wait."""

    def changed(self) -> None:
        """The session has a new view."""

    def redraw(self) -> None:
        """Show the view again, changed or not."""

    def dealt(self, player: int) -> None:
        """The player has new hidden cards."""

    async def reachable(self) -> bool:
        """Whether a player could be heard just now."""


class LobbyWatcher(Protocol):
    def changed(self, news: list["News"]) -> None: ...


class Stage(Protocol):
    def watch_table(self, session: "Session") -> Watcher: ...

    def watch_lobby(self, director: "Director") -> LobbyWatcher: ...


@dataclass
class Context:
    db: Database
    scheduler: Scheduler
    stage: Stage
    hand_pause: float
    step_pause: float
    rng: random.Random = field(default_factory=random.SystemRandom)
    tables: dict[int, "Session"] = field(default_factory=dict)  # The open ones, by id.
    channels: dict[int, "Session"] = field(default_factory=dict)
    tournaments: dict[int, "Director"] = field(default_factory=dict)  # The unfinished ones, by channel.

    def __post_init__(self) -> None:
        self.servers = Servers(self.db)
        self.people = People(self.db, self.scheduler, self.servers)
        self.heartbeat = Heartbeat(self.db, self.scheduler)
