"""What every service is handed."""

import random
from dataclasses import dataclass, field

from bot.game.table.waits import Pauses
from bot.services.common.bans import Bans
from bot.services.common.heartbeat import Heartbeat
from bot.services.common.languages import Languages
from bot.services.common.people import People
from bot.services.common.scheduler import Scheduler
from bot.services.common.servers import Servers
from bot.services.common.shredder import Shredder
from bot.storage.database import Database


@dataclass
class Context:
    db: Database
    scheduler: Scheduler
    pauses: Pauses
    rng: random.Random = field(default_factory=random.SystemRandom)

    def __post_init__(self) -> None:
        self.servers = Servers(self.db, self.scheduler)
        self.people = People(self.db, self.scheduler, self.servers)
        self.languages = Languages(self.servers, self.people)
        self.bans = Bans(self.db, self.scheduler)
        self.heartbeat = Heartbeat(self.db, self.scheduler)
        self.shredder = Shredder(self.db, self.scheduler)
