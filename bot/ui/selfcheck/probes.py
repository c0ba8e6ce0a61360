"""The steps of a self-check that need nobody to press anything."""

from collections.abc import Awaitable, Callable
from typing import Any

import discord

from bot.storage.database import Database
from bot.ui.message import Attachment, Message
from bot.ui.pictures.painter import paint
from bot.ui.pictures.sample import sample_animation
from bot.ui.pressable import with_mentions
from bot.ui.selfcheck.findings import TRIAL, Findings, Result, Step, expect
from bot.ui.selfcheck.thread import TrialThread
from bot.ui.transport import errors, permissions
from bot.ui.transport.api import Api
from bot.ui.transport.budget import Urgency
from bot.words import ENGLISH, _, speaking

MOST_SKEW = 5  # Seconds. The command's way here is counted in it.

Undo = Callable[[], Awaitable[object]]


class Probes:
    def __init__(self, api: Api, db: Database, interaction: discord.Interaction[Any], findings: Findings) -> None:
        self._api, self._interaction, self._findings = api, interaction, findings
        self._channel = interaction.channel_id or 0
        self._trials: list[Undo] = []
        self._kept: list[Undo] = []  # What the admin presses.
        may_delete = not permissions.missing(interaction.app_permissions, ["manage_threads"])
        self._thread = TrialThread(api, db, self._channel, may_delete)

    def look_at_clock(self) -> None:
        skew = (discord.utils.utcnow() - self._interaction.created_at).total_seconds()
        if abs(skew) > MOST_SKEW:
            way = "ahead" if skew > 0 else "behind"
            self._findings.note(Step.CLOCK, Result.WARNING, f"{abs(skew):,.0f} seconds {way}")
        else:
            self._findings.note(Step.CLOCK, Result.OK)

    async def run(self, picture: Attachment) -> None:
        self._look_at_server()
        with self._findings.trying(Step.MENTIONS):
            asked: Any = self._interaction.data
            expect(str(asked["id"]) in with_mentions("`/selfcheck`", 100), "id is not known")
        with self._findings.trying(Step.ENDPOINT):
            await self._api.budget.turn(Urgency.NOTICE)
            expect(not (await self._api.client.application_info()).interactions_endpoint_url, "one is set")
        with self._findings.trying(Step.NONCE):
            await self._repeat_a_nonce()
        with self._findings.trying(Step.DM):
            await self._api.budget.turn(Urgency.DM)
            dm = await self._api.client.create_dm(self._interaction.user)
            await self._send_for_now(dm.id, Message(_(TRIAL), files=[picture]))
        if self._interaction.channel and self._interaction.channel.type is discord.ChannelType.text:
            self._trials.append(self._thread.clean_up)
            await self._thread.run(self._findings)
        else:
            self._findings.note(Step.THREAD, Result.NOT_RUN, "needs a text channel")
        animation = Attachment("trial.gif", await paint(sample_animation), _("A trial animation"))
        with self._findings.trying(Step.ANIMATION):
            await self._send_for_now(self._channel, Message(_(TRIAL), files=[animation]))
        await self._undo(self._trials)  # At once, or they would push the picture off a phone's screen.

    def undo_at_end(self, undo: Undo) -> None:
        self._kept.append(undo)

    async def clean_up(self) -> None:
        with self._findings.trying(Step.CLEAN_UP):
            if failures := await self._undo(self._trials) + await self._undo(self._kept):
                raise failures[0]
        if self._thread.stays and self._findings.passed(Step.CLEAN_UP):
            self._findings.by_step[Step.CLEAN_UP].detail = "archived thread stays"

    async def _undo(self, undoings: list[Undo]) -> list[Exception]:
        """One that fails stays in the list, and does not stop the rest."""
        failures: list[Exception] = []
        for undo in list(undoings):
            await self._api.budget.turn(Urgency.NOTICE)
            try:
                await undo()
            except errors.FAILURES as error:
                if errors.code(error) not in (errors.UNKNOWN_MESSAGE, errors.CHANNEL_GONE):
                    failures.append(error)
                    continue
            undoings.remove(undo)
        return failures

    def _look_at_server(self) -> None:
        needed = (*permissions.ALL, *permissions.to_chat_in(self._interaction.channel))
        with speaking(ENGLISH):  # It goes in the report.
            lacking = permissions.missing(self._interaction.app_permissions, needed)
        self._findings.note(Step.PERMISSIONS, Result.FAILED if lacking else Result.OK, lacking.replace(", ", "\n"))
        guild = self._api.client.get_guild(self._interaction.guild_id or 0)
        if guild and guild.default_notifications is discord.NotificationLevel.all_messages:
            self._findings.note(Step.NOTIFICATIONS, Result.WARNING, "set to all messages")
        elif guild:
            self._findings.note(Step.NOTIFICATIONS, Result.OK)

    async def _repeat_a_nonce(self) -> None:
        """It is what keeps a table from being posted twice when Discord's answer is lost."""
        nonce = str(self._interaction.id)
        first = await self._send_for_now(self._channel, Message(_(TRIAL)), nonce)
        expect(await self._send_for_now(self._channel, Message(_(TRIAL)), nonce) == first, "posted twice")

    async def _send_for_now(self, channel: int, message: Message, nonce: str | None = None) -> int:
        await self._api.budget.turn(Urgency.NOTICE)
        sent = await self._api.send(channel, message, nonce)
        self._trials.append(self._api.channel(channel).get_partial_message(sent).delete)
        return sent
