"""Who the players are. Everybody at a table or in a tournament is kept in memory."""

from collections.abc import Iterable
from typing import Any

from bot.services.common.scheduler import Scheduler
from bot.services.common.servers import Member, Servers
from bot.storage import ledger, players
from bot.storage.database import Database
from bot.storage.ledger import HOUSE, Transfer, bankroll
from bot.storage.players import Person as Person
from bot.storage.players import Ping as Ping

COMPUTERS = ("Bit", "Cog", "Dot", "Gizmo", "Pixel", "Relay", "Servo", "Volt", "Widget")
_LOADED_AT_ONCE = 1_000  # So that the tables get their turn while a large server's standings load.


class People:
    def __init__(self, db: Database, scheduler: Scheduler, servers: Servers) -> None:
        self._db, self._scheduler, self._servers = db, scheduler, servers
        self._by_id = {-n: Person(-n, 0, None, f"{name} (bot)") for n, name in enumerate(COMPUTERS, start=1)}
        self._by_user: dict[tuple[int, int | None], int] = {}

    def __getitem__(self, player: int) -> Person:
        return self._by_id[player]

    def id_of(self, member: Member) -> int | None:
        """Without a query, so that a turn never waits for one. None means that they are in no game."""
        return self._by_user.get((member.guild, member.user))

    async def load(self, ids: Iterable[int]) -> None:
        missing = list({player for player in ids if player not in self._by_id})
        for start in range(0, len(missing), _LOADED_AT_ONCE):
            for person in await players.load(self._db.reader, missing[start : start + _LOADED_AT_ONCE]):
                if person.id not in self._by_id:  # Whoever was remembered meanwhile is more up to date.
                    self.remember(person)

    async def find(self, member: Member) -> Person | None:
        if (player := self.id_of(member)) is not None:
            return self[player]
        return await players.find(self._db.reader, member.guild, member.user)

    async def meet(self, member: Member) -> Person:
        """The member's row, with their name as it now is. A new player gets a starting bankroll."""
        if (player := self.id_of(member)) is not None and self[player].name == member.name:
            return self[player]
        async with self._db.transaction() as tx:
            person = await players.find(tx, member.guild, member.user)
            if person is None:
                person = await players.add(tx, member.guild, member.user, member.name)
                amount = self._servers[member.guild].bankroll
                gift = Transfer(f"start:{person.id}", "start", HOUSE, bankroll(person.id), amount)
                await ledger.post(tx, member.guild, self._scheduler.now(), [gift])
            elif person.name != member.name:
                person = person._replace(name=member.name)
                await players.save(tx, person)
        return self.remember(person)

    async def update(self, player: int, **changes: Any) -> Person:
        async with self._db.transaction() as tx:
            (person,) = await players.load(tx, [player])
            if person.user is not None:  # Nothing more is stored about a forgotten player.
                person = person._replace(**changes)
                await players.save(tx, person)
        return self.remember(person)

    def remember(self, person: Person) -> Person:
        if old := self._by_id.get(person.id):
            self._by_user.pop((old.guild, old.user), None)
        self._by_id[person.id] = person
        self._by_user[person.guild, person.user] = person.id
        return person
