"""Keeps one public message showing the newest state, with one write under way at a time."""

import hashlib
import logging
from abc import ABC, abstractmethod
from dataclasses import replace

from bot.game.durations import MINUTE
from bot.services.common.scheduler import RETRY_SECONDS, Timer
from bot.storage.database import StorageError
from bot.ui.message import Message
from bot.ui.transport import errors
from bot.ui.transport.api import Api
from bot.ui.transport.budget import Urgency
from bot.ui.transport.reply import Reply
from bot.words import _

log = logging.getLogger(__name__)

LONGEST_RETRY = MINUTE


def nonce_for(*what: object) -> str:
    """Discord drops a second send with the same one."""
    return hashlib.sha256(" ".join(map(str, what)).encode()).hexdigest()[:25]


class Writer(ABC):
    def __init__(self, api: Api, guild: int, message: int | None) -> None:
        self.api, self.guild = api, guild
        self.message = message
        self.must_post = message is None
        self._stale = self._waiting = self._writing = False
        self._retry: Timer | None = None
        self._failures = 0
        self.failing_since: float | None = None  # In uptime.
        self.maybe_posted = False  # By a send whose answer never came.

    @abstractmethod
    async def write(self, reply: Reply | None) -> None:
        """Show the state as it is now, through `put`."""

    @abstractmethod
    async def barred(self, gone: bool) -> None:
        """The channel is gone, or closed to the bot."""

    def redraw(self) -> None:
        self._stale = True
        if not self._waiting:
            self._waiting = True
            self.api.scheduler.spawn(self._write_in_turn())

    def repost(self) -> None:
        self.must_post = True
        self.redraw()

    async def answer(self, reply: Reply) -> None:
        """Answer a click with the write that it caused, if that can go at once; a command, with a fresh post."""
        if reply.is_command:
            self.repost()
        ours = reply.is_command or (reply.message_id == self.message and not self.must_post)
        if ours and self._free:
            await self._write(reply)
        elif reply.is_command:
            await self._say_it_is_on_its_way(reply)
        else:
            await reply.acknowledge()

    async def put(
        self, channel: int, message: Message, reply: Reply | None, label: str, same_files: bool = False
    ) -> bool:
        """Edit the message or post it anew, and say whether it was posted. `label` tells one post from the next."""
        edited = replace(message, files=None) if same_files else message
        if reply and not reply.is_command:
            if not self.must_post and await reply.update(edited):
                return False
            await reply.acknowledge()
        posted = await reply.post(message) if reply and reply.is_command else None
        if reply and reply.is_command and not posted:
            await self._say_it_is_on_its_way(reply)
        if reply and not posted:
            await self.api.budget.turn(Urgency.TABLE)
        if not self.must_post and self.message and not posted:
            await self.api.edit(channel, self.message, edited)
            return False
        if not posted:
            posted = await self.api.send(channel, message, nonce_for(channel, label, self.message))
            # Discord answers a repeated nonce with the earlier message, which may show an earlier state.
            self._stale = self._stale or self.maybe_posted
        self.message, self.must_post = posted, False
        return True

    async def _say_it_is_on_its_way(self, reply: Reply) -> None:
        with self.api.languages.for_member(self.guild, reply.interaction.user.id):
            await reply.tell(_("Done. It will be posted in a moment."))

    def recovers(self, error: Exception) -> bool:
        """Whether to try again at once, having changed something."""
        if errors.code(error) in errors.CANNOT_EDIT and not self.must_post:
            self.must_post = True
            return True
        return False

    @property
    def is_idle(self) -> bool:
        return not self._stale and not self._writing

    @property
    def _free(self) -> bool:
        return self._stale and not self._writing

    async def _write_in_turn(self) -> None:
        if self._free:
            await self.api.budget.turn(Urgency.TABLE)
        self._waiting = False
        if self._free:
            await self._write(None)

    async def _write(self, reply: Reply | None) -> None:
        self._stale, self._writing = False, True
        try:
            with self.api.languages.for_server(self.guild):
                await self._try_writing(reply)
        finally:
            self._writing = False
        if self._stale:
            self.redraw()

    async def _try_writing(self, reply: Reply | None) -> None:
        if self._retry:
            self._retry.cancel()
        try:
            try:
                await self.write(reply)
                self._failures, self.failing_since, self.maybe_posted = 0, None, False
            except errors.FAILURES as error:
                log.warning("%s: could not be shown (%s)", self, errors.describe(error))
                if self.recovers(error):
                    self._stale = True
                elif errors.will_last(error, self._failures):
                    await self.barred(gone=errors.code(error) == errors.CHANNEL_GONE)
                else:
                    self.maybe_posted = self.must_post
                    self._retry_later()
        except StorageError:
            self._retry_later()
        except Exception:
            log.exception("%s: could not be drawn", self)
            self._retry_later()

    def _retry_later(self) -> None:
        self._retry = self.api.scheduler.later(min(RETRY_SECONDS * 2**self._failures, LONGEST_RETRY), self.redraw)
        self._failures += 1
        self.failing_since = self.failing_since or self.api.scheduler.uptime()
