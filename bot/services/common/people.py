"""Who the players are, under the names that others see. Everybody in a game is kept in memory."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from bot.game.accounts import HOUSE, Transfer, bankroll
from bot.services.common.impostors import shown_name
from bot.services.common.scheduler import Scheduler
from bot.services.common.servers import Member, Servers
from bot.storage import forgotten, ledger, players
from bot.storage.database import Database, Reader, StorageError, Transaction
from bot.storage.players import Person as Person
from bot.storage.players import Ping as Ping

COMPUTERS = (
    "Bit", "Cog", "Dot", "Gizmo", "Pixel", "Relay", "Servo", "Volt", "Widget", "Amp", "Echo", "Fuse", "Hex",
    "Ion", "Joule", "Kilo", "Laser", "Modem", "Nano", "Ohm", "Quartz", "Tick", "Uplink", "Xenon", "Yotta", "Zip",
)  # fmt: skip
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

    def remembered(self, guild: int | None, user: int | None) -> Person | None:
        """Without a query. With no server, it is the member as any server has them."""
        if guild is None:
            return next((person for person in self._by_id.values() if person.user == user), None)
        player = self._by_user.get((guild, user))
        return None if player is None else self[player]

    async def load_those_with_a_language(self) -> None:
        """So that a request knows its language without a query."""
        await self.load(await players.with_a_language(self._db.reader))

    async def load(self, ids: Iterable[int]) -> None:
        missing = list({player for player in ids if player not in self._by_id})
        for start in range(0, len(missing), _LOADED_AT_ONCE):
            for person in await players.load(self._db.reader, missing[start : start + _LOADED_AT_ONCE]):
                if person.id not in self._by_id:  # Whoever was remembered meanwhile is more up to date.
                    self.remember(person)

    async def find(self, member: Member) -> Person | None:
        """For whoever only looks: it stores nothing."""
        if (player := self.id_of(member)) is not None:
            return self[player]
        person = await players.find(self._db.reader, member.guild, member.user)
        return _as_shown(person) if person else None

    async def follow_name(self, member: Member) -> None:
        """Store a changed name, of somebody who is stored already. Nobody in a game waits for a query otherwise."""
        with suppress(StorageError):  # The next request tries again.
            person = await self.find(member)
            if person and person.name != shown_name(member.name):
                await self.update(person.id, name=member.name)

    async def meet(self, member: Member) -> Person:
        """The member's row, with their name as it now is. A new player gets a bankroll."""
        person = self._up_to_date(member)
        if person and person.plays:
            return person
        async with self._db.transaction() as tx:
            person = await _named(tx, member)
            if not person.plays:
                person = person._replace(plays=True)
                await players.save(tx, person)
                await self._give_bankroll(tx, person, member)
        return self.remember(person)

    async def note(self, member: Member) -> Person:
        """Like `meet`, for somebody who only needs to be named. It gives no bankroll."""
        if person := self._up_to_date(member):
            return person
        async with self._db.transaction() as tx:
            person = await _named(tx, member)
        return self.remember(person)

    def _up_to_date(self, member: Member) -> Person | None:
        player = self.id_of(member)
        return self[player] if player is not None and self[player].name == shown_name(member.name) else None

    async def first_bankroll(self, db: Reader, member: Member) -> int:
        """What the member gets when they first play, or come back after being forgotten."""
        usual = self._servers[member.guild].bankroll
        trace = await forgotten.find(db, member.guild, member.user, self._scheduler.now())
        return min(usual, trace.bankroll) if trace else usual

    async def _give_bankroll(self, tx: Transaction, person: Person, member: Member) -> None:
        if await ledger.history(tx, person.id, limit=1):  # An admin may have one from format 1.
            return
        self._servers.require_readable(member.guild, "bankroll")
        amount, now = await self.first_bankroll(tx, member), self._scheduler.now()
        gift = Transfer(f"start:{person.id}", "start", HOUSE, bankroll(person.id), amount)
        await ledger.post(tx, person.guild, now, [gift])

    async def update(self, player: int, **changes: Any) -> Person:
        async with self._db.transaction() as tx:
            (person,) = await players.load(tx, [player])
            if person.user is not None:  # Nothing more is stored about a forgotten player.
                person = person._replace(**changes)
                await players.save(tx, person)
        return self.remember(person)

    def remember(self, person: Person) -> Person:
        person = _as_shown(person)
        if old := self._by_id.get(person.id):
            self._by_user.pop((old.guild, old.user), None)
        self._by_id[person.id] = person
        self._by_user[person.guild, person.user] = person.id
        return person


def _as_shown(person: Person) -> Person:
    return person if person.user is None else person._replace(name=shown_name(person.name))


async def _named(tx: Transaction, member: Member) -> Person:
    person = await players.find(tx, member.guild, member.user)
    if person is None:
        return await players.add(tx, member.guild, member.user, member.name)
    if person.name != member.name:
        person = person._replace(name=member.name)
        await players.save(tx, person)
    return person
