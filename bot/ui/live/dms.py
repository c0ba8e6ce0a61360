"""Takes one table's hole cards to its players by DM. Play never waits for it."""

import logging
from functools import partial

import discord

from bot.services.common.people import People, Person
from bot.services.table.session import Session
from bot.services.table.view import PrivateView
from bot.storage.database import StorageError
from bot.ui.message import Message
from bot.ui.pictures.painter import paint
from bot.ui.render import text
from bot.ui.render.private import dm_message
from bot.ui.transport import errors
from bot.ui.transport.api import Api
from bot.ui.transport.budget import Urgency

log = logging.getLogger(__name__)

STALE_SECONDS = 10


async def open_dm(api: Api, people: People, person: Person) -> int | None:
    """Done as a player joins, because Discord refuses to open many at once."""
    if person.dm_channel or not person.dms or person.user is None:
        return person.dm_channel
    await api.budget.turn(Urgency.DM)
    try:
        channel = await api.client.create_dm(discord.Object(person.user))
        return (await people.update(person.id, dm_channel=channel.id)).dm_channel
    except (*errors.FAILURES, StorageError) as error:
        log.info("No DM channel for player %d: %s", person.id, errors.describe(error))
        return None


class CardDMs:
    def __init__(self, api: Api, people: People, session: Session) -> None:
        self._api, self._people, self._session = api, people, session
        self._due: dict[int, PrivateView] = {}  # Only the newest cards are worth sending.
        self._busy: set[int] = set()
        self._told: set[int] = set()
        self._closed: dict[int, Person] = {}  # Tried again when the person's preferences change.

    def reaches(self, player: int) -> bool:
        person = self._people[player]
        return person.user is not None and person.dms and self._closed.get(player) is not person

    def deliver(self, player: int) -> None:
        if self.reaches(player) and (cards := self._session.cards_of(player)):
            self._due[player] = cards
            if player not in self._busy:
                self._busy.add(player)
                self._api.scheduler.spawn(self._run(player))

    async def _run(self, player: int) -> None:
        try:
            while player in self._due:
                wanted = partial(self._wanted, player, self._api.scheduler.uptime())
                channel = await open_dm(self._api, self._people, self._people[player])
                go_ahead = await self._api.budget.turn(Urgency.DM, wanted)
                cards = self._due.pop(player)
                if go_ahead and not (channel and await self._send(channel, cards)):
                    await self._point_to_my_cards(cards.person)
        finally:
            self._busy.discard(player)

    def _wanted(self, player: int, asked: float) -> bool:
        if self._api.scheduler.uptime() - asked <= STALE_SECONDS:
            return True
        now = self._session.cards_of(player)
        return now is not None and not now.record.over and not now.record.holdings[now.index].folded

    async def _send(self, channel: int, cards: PrivateView, with_picture: bool = True) -> bool:
        message, player = await paint(lambda: dm_message(cards, with_picture)), cards.person.id
        await self._api.budget.space_out()
        try:
            await self._api.channel(channel).send(**message.for_sending(), silent=True)
        except errors.FAILURES as error:
            log.info("table %d: no DM for player %d (%s)", cards.table.id, player, errors.describe(error))
            if with_picture and errors.code(error) in errors.UPLOAD_REFUSED:
                return await self._send(channel, cards, with_picture=False)
            if errors.code(error) in (errors.CHANNEL_GONE, *errors.NO_ACCESS):
                await self._people.update(player, dm_channel=None)
            elif errors.code(error) in errors.DMS_CLOSED:
                self._closed[player] = self._people[player]
            return False
        return True

    async def _point_to_my_cards(self, person: Person) -> None:
        channel = self._session.view.channel
        if person.id not in self._told and channel:
            self._told.add(person.id)
            hint = f"{text.mention(person)}, I couldn't DM you. Press **My cards** on the table to see your cards."
            await self._api.notify(channel, Message(hint, pings=[person]))
