"""The bot's calls to Discord, outside interactions."""

import logging
from collections.abc import Callable
from typing import Any, Literal

import discord

from bot.services.common.languages import Languages
from bot.services.common.scheduler import Scheduler
from bot.ui.message import Message
from bot.ui.transport import errors
from bot.ui.transport.budget import Budget, Urgency
from bot.ui.transport.lateness import Lateness

log = logging.getLogger(__name__)


class Api:
    def __init__(self, client: discord.Client, scheduler: Scheduler, languages: Languages) -> None:
        self.client, self.scheduler, self.languages = client, scheduler, languages
        self.budget = Budget(scheduler)
        self.lateness = Lateness(scheduler)
        self.down_since: dict[int, float] = {}  # By shard, in uptime.

    def channel(self, channel: int) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(channel)

    def may_attach(self, channel: int) -> bool:
        known = self.client.get_channel(channel)
        if isinstance(known, discord.abc.GuildChannel) or (isinstance(known, discord.Thread) and known.parent):
            return known.permissions_for(known.guild.me).attach_files
        return True

    async def send(self, channel: int, message: Message, nonce: str | None = None) -> int:
        assert not message.secret
        fields: dict[str, Any] = message.for_sending() | ({"nonce": nonce} if nonce else {})
        await self.budget.space_out()
        return (await self.channel(channel).send(**fields)).id

    async def edit(self, channel: int, message_id: int, message: Message) -> None:
        assert not message.secret
        await self.budget.space_out()
        await self.channel(channel).get_partial_message(message_id).edit(**message.for_editing())

    async def start_thread(self, channel: int, name: str, archive_minutes: Literal[60, 1440, 10080]) -> int:
        thread = await self.client.http.start_thread_without_message(
            channel, name=name, type=discord.ChannelType.public_thread.value, auto_archive_duration=archive_minutes
        )
        return int(thread["id"])

    async def notify(
        self, channel: int, message: Message, wanted: Callable[[], bool] = lambda: True, nonce: str | None = None
    ) -> int | None:
        """A message that play does not depend on: tried once, if it is still wanted when its turn comes."""
        try:
            return await self.send(channel, message, nonce) if await self.budget.turn(Urgency.NOTICE, wanted) else None
        except errors.FAILURES as error:
            log.warning("A notice in channel %d failed: %s", channel, errors.describe(error))
            return None

    async def amend(self, channel: int, message_id: int, message: Message) -> None:
        """Edit a notice. It too is tried once."""
        await self.budget.turn(Urgency.NOTICE)
        try:
            await self.edit(channel, message_id, message)
        except errors.FAILURES as error:
            log.debug("A message in channel %d stays as it is: %s", channel, errors.describe(error))

    async def tidy(self, channel: int, message_id: int, delete: bool = True) -> None:
        """Delete a message of ours, or only its buttons."""
        await self.budget.turn(Urgency.NOTICE)
        message = self.channel(channel).get_partial_message(message_id)
        try:
            await (message.delete() if delete else message.edit(view=None))
        except errors.FAILURES as error:
            log.debug("A message in channel %d stays as it is: %s", channel, errors.describe(error))

    async def reachable(self, channel: int) -> bool:
        """False in an outage. A refusal by Discord counts too: the caller redraws, and so learns the cause."""
        await self.budget.turn(Urgency.TABLE)
        try:
            await self.client.http.get_channel(channel)
        except errors.FAILURES:
            return False
        return not self.down_since
