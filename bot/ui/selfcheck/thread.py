"""The steps of a self-check that try a thread, as a tournament's table would use it."""

from contextlib import suppress
from typing import Any

import discord

from bot.storage import trial_threads
from bot.storage.database import Database, StorageError
from bot.ui.message import Message
from bot.ui.selfcheck.findings import TRIAL, Findings, Step, expect
from bot.ui.transport import errors
from bot.ui.transport.api import Api
from bot.ui.transport.budget import Urgency
from bot.words import _

THREAD_NAME = "Self-check"  # The same in every language, since Discord's notice of the thread is known by it.


class TrialThread:
    """Deleting a thread takes Manage Threads, which the invite does not ask for. Without it, one serves every check."""

    def __init__(self, api: Api, db: Database, channel: int, may_delete: bool) -> None:
        self._api, self._db, self._channel, self._may_delete = api, db, channel, may_delete
        self._id = 0
        self._posts: list[int] = []

    @property
    def stays(self) -> bool:
        return bool(self._id) and not self._may_delete

    async def run(self, findings: Findings) -> None:
        with findings.trying(Step.THREAD):
            if not (reused := await self._post_in_the_last_one()):
                await self._make()
                await self._post()
        if not findings.passed(Step.THREAD):
            return
        findings.by_step[Step.THREAD].detail = "by an earlier check" if reused else ""
        with findings.trying(Step.ARCHIVE):
            expect(_is_archived(await self._set_archived(True)), "still open")
            await self._edit_in_archive()
        if not findings.passed(Step.ARCHIVE):
            return
        with findings.trying(Step.REOPEN):
            await self._post()
            await self._api.budget.turn(Urgency.NOTICE)
            expect(not _is_archived(await self._api.client.http.get_channel(self._id)), "still archived")

    async def clean_up(self) -> None:
        if self.stays:
            await self._set_archived(False)  # An archived thread refuses deletions.
            while self._posts:
                await self._api.budget.turn(Urgency.NOTICE)
                with suppress(discord.NotFound):
                    await self._api.client.http.delete_message(self._id, self._posts[-1])
                self._posts.pop()
            await self._set_archived(True)
        elif self._id:
            await self._api.client.http.delete_channel(self._id)

    async def _post_in_the_last_one(self) -> bool:
        """False if there is none, or it has been deleted or locked."""
        self._id = await trial_threads.find(self._db.reader, self._channel) or 0
        try:
            if self._id:
                await self._post()
        except (discord.NotFound, discord.Forbidden):
            self._id = 0
        return bool(self._id)

    async def _make(self) -> None:
        await self._api.budget.turn(Urgency.NOTICE)
        self._id = await self._api.start_thread(self._channel, THREAD_NAME, archive_minutes=60)
        if self.stays:
            with suppress(StorageError):  # It costs only another thread at the next check.
                async with self._db.transaction() as tx:
                    await trial_threads.save(tx, self._channel, self._id)

    async def _post(self) -> None:
        await self._api.budget.turn(Urgency.NOTICE)
        self._posts.append(await self._api.send(self._id, Message(_(TRIAL))))

    async def _set_archived(self, archived: bool) -> object:
        await self._api.budget.turn(Urgency.NOTICE)
        return await self._api.client.http.edit_channel(self._id, archived=archived)

    async def _edit_in_archive(self) -> None:
        """Discord may refuse it, but only in a way that has a table posted again."""
        await self._api.budget.turn(Urgency.NOTICE)
        try:
            await self._api.edit(self._id, self._posts[0], Message(_(TRIAL)))
        except discord.HTTPException as error:
            if error.code not in errors.CANNOT_EDIT:
                raise


def _is_archived(thread: Any) -> bool:
    return bool(thread["thread_metadata"]["archived"])
