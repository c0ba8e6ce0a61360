"""Sends DMs, and leaves alone for a while whoever Discord has refused one for."""

import logging
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import discord

from bot.game.durations import DAY, MINUTE
from bot.services.common.people import People, Person
from bot.storage.database import StorageError
from bot.ui.message import Message
from bot.ui.transport import errors
from bot.ui.transport.api import Api
from bot.ui.transport.budget import Urgency

log = logging.getLogger(__name__)

FIRST_BACK_OFF, LONGEST_BACK_OFF = 10 * MINUTE, DAY


class _BackOff(NamedTuple):
    person: Person  # It ends early if they set their preferences, which makes a new Person.
    seconds: float
    until: float  # In uptime.


class DirectMessages:
    """A person's DM channel is stored only while DMs get through, so one without it is a first contact."""

    def __init__(self, api: Api, people: People) -> None:
        self._api, self._people = api, people
        self._back_offs: dict[int, _BackOff] = {}
        self._no_first_contacts_until = 0.0
        self.told_of_failure: set[int] = set()  # Since they last joined a game.

    def reaches(self, player: int) -> bool:
        person, uptime = self._people[player], self._api.scheduler.uptime()
        back_off = self._back_offs.get(player)
        if person.user is None or not person.dms:
            return False
        if back_off and back_off.person is person and uptime < back_off.until:
            return False
        return person.dm_channel is not None or uptime >= self._no_first_contacts_until

    async def greet(self, player: int, greeting: Message) -> bool:
        """Make the first contact as a player joins, since Discord refuses many at once. False if it failed."""
        self._back_offs.pop(player, None)
        self.told_of_failure.discard(player)
        person = self._people[player]
        if person.dm_channel or not person.dms:
            return True
        await self._api.budget.turn(Urgency.DM)
        if await self.send(player, greeting):
            return True
        self.told_of_failure.add(player)
        return False

    async def send(self, player: int, message: Message) -> bool:
        """The caller has had its turn from the budget."""
        if not self.reaches(player):
            return False
        try:
            channel = self._people[player].dm_channel or await self._open(self._people[player])
            await self._post(channel, message)
        except errors.FAILURES as error:
            log.info("No DM for player %d (%s)", player, errors.describe(error))
            if errors.is_refusal(error):
                await self._back_off(player, error)
            return False
        self._back_offs.pop(player, None)
        await self._store_channel(player, channel)
        return True

    async def _open(self, person: Person) -> int:
        assert person.user
        channel = await self._api.client.create_dm(discord.Object(person.user))
        await self._api.budget.turn(Urgency.DM)
        return channel.id

    async def _post(self, channel: int, message: Message) -> None:
        await self._api.budget.space_out()
        try:
            await self._api.channel(channel).send(**message.for_sending())
        except discord.HTTPException as error:
            if not message.files or error.code not in errors.UPLOAD_REFUSED:
                raise
            await self._post(channel, replace(message, files=()))

    async def _back_off(self, player: int, error: Exception) -> None:
        uptime, last = self._api.scheduler.uptime(), self._back_offs.get(player)
        if errors.code(error) in errors.TOO_MANY_DMS:
            self._no_first_contacts_until = uptime + FIRST_BACK_OFF
        await self._store_channel(player, None)
        seconds = min(2 * last.seconds, LONGEST_BACK_OFF) if last else FIRST_BACK_OFF
        self._back_offs[player] = _BackOff(self._people[player], seconds, uptime + seconds)

    async def _store_channel(self, player: int, channel: int | None) -> None:
        if self._people[player].dm_channel != channel:
            with suppress(StorageError):
                await self._people.update(player, dm_channel=channel)
