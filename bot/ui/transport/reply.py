"""The answer to one interaction: on time, once, and private where it must be."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import cached_property
from typing import Any

import discord

from bot.engine.refusal import Refusal
from bot.game.durations import MINUTE
from bot.services.common.scheduler import Scheduler
from bot.services.common.servers import Member
from bot.ui.message import Message, clipped
from bot.ui.transport import errors
from bot.words import _

log = logging.getLogger(__name__)

DEFER_SECONDS = 1.5  # Of Discord's 3, leaving time for the way here and back.
TOKEN_SECONDS = 14 * MINUTE  # Of Discord's 15.


def member_of(guild: int, user: discord.User | discord.Member) -> Member:
    return Member(guild, user.id, user.display_name)


class Reply:
    """No method raises on a failure of Discord's: what was asked for stands, whether or not it is answered."""

    def __init__(self, interaction: discord.Interaction[Any], scheduler: Scheduler) -> None:
        self.interaction = interaction
        self._scheduler, self._asked = scheduler, scheduler.uptime()
        self.is_command = interaction.type == discord.InteractionType.application_command
        self.message_id = interaction.message.id if interaction.message else None
        self.on_private = bool(interaction.message and interaction.message.flags.ephemeral)
        self.private_id = self.message_id if self.on_private else None  # The message that `show` edits.
        self.sent: object = None  # What Discord returned for the last private message or edit.
        self.failure: Exception | None = None  # The last one.
        self.answered_at: float | None = None  # In uptime: when the first answer came back, or failed.
        self._lock = asyncio.Lock()
        self._answered = False
        self._thinking = False  # A private placeholder waits to be filled.
        self._edit_private: Callable[..., Awaitable[object]] | None = None
        if self.on_private:
            self._edit_private = interaction.edit_original_response
        self._watchdog = scheduler.later(DEFER_SECONDS, self.acknowledge)

    @property
    def seconds_left(self) -> float:
        """In which to edit or add to the answer."""
        return self._asked + TOKEN_SECONDS - self._scheduler.uptime()

    @cached_property
    def member(self) -> Member:
        """With the permissions that they have now, not when the button was made."""
        user, guild = self.interaction.user, self.interaction.guild_id
        if guild is None or not isinstance(user, discord.Member):
            raise Refusal("Poker is played in a server. Use this command in the channel where your table is.")
        permissions = self.interaction.permissions
        is_admin = permissions.manage_guild or permissions.administrator
        return Member(guild, user.id, user.display_name, is_admin, frozenset([guild, *(r.id for r in user.roles)]))

    @property
    def channel(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def parent_channel(self) -> int | None:
        """If this is a thread."""
        here = self.interaction.channel
        return here.parent_id if isinstance(here, discord.Thread) else None

    @property
    def values(self) -> list[str]:
        """What was picked from a menu, or typed into a box."""
        data: Any = self.interaction.data
        boxes = [box for row in data.get("components", ()) for box in row.get("components") or [row["component"]]]
        return [box["value"] for box in boxes] or list(data.get("values", ()))

    @property
    def picked_member(self) -> Member | None:
        """Who was picked from a menu of members. None for a bot."""
        data: Any = self.interaction.data
        (picked,), resolved = data["values"], data["resolved"]
        user, nick = resolved["users"][picked], resolved.get("members", {}).get(picked, {}).get("nick")
        name = nick or user.get("global_name") or user["username"]
        return None if user.get("bot") else Member(self.member.guild, int(picked), name)

    @property
    def picked_role(self) -> discord.Role:
        guild = self.interaction.guild
        if role := guild and guild.get_role(int(self.values[0])):
            return role
        raise Refusal("I cannot find that role. Pick another.")

    async def acknowledge(self) -> None:
        """Meet the deadline with nothing to show. A command's answer is private from then on."""
        async with self._lock:
            await self._defer()

    async def tell(self, message: Message | str) -> None:
        """A new message that only the asker sees."""
        async with self._lock:
            await self._send_privately(Message(message) if isinstance(message, str) else message)

    async def show(self, message: Message | str) -> bool:
        """Like `tell`, but in place of the private message that was clicked, or that it last showed.

        Hidden cards reach a channel only through here and `tell`. Neither can touch a public message.
        """
        message = Message(message) if isinstance(message, str) else message
        async with self._lock:
            if self.on_private and not self._answered:
                return await self._upload(message, self._update)
            if edit := self._edit_private:
                return await self._upload(message, lambda each: edit(**each.for_editing()))
            return await self._send_privately(message)

    def start_afresh(self) -> None:
        """Have `show` send a new message."""
        self._edit_private = self.private_id = None

    async def post(self, message: Message) -> int | None:
        """Answer a command for all to see, and return the message's id. None if it is too late for that."""
        assert not message.secret
        async with self._lock:
            if self._answered:
                return None
            sent = await self._respond(self.interaction.response.send_message(**message.for_sending()))
            return sent.message_id if sent else None

    async def announce(self, message: Message) -> None:
        """A public answer or, if it is too late for that, a private one."""
        if not await self.post(replace(message, files=()) if message.has_document else message):
            await self.tell(message)
        elif message.has_document:  # Only now, since an upload counts against the deadline.
            await self._upload(message, lambda each: self.interaction.edit_original_response(**each.for_editing()))

    async def update(self, message: Message) -> bool:
        """Answer a click by editing its public message. False if it is too late for that."""
        assert not message.secret
        async with self._lock:
            if self._answered:
                return False
            await self._respond(self.interaction.response.edit_message(**message.for_editing()))
            return self.interaction.response.is_done()

    async def ask(
        self,
        title: str,
        label: str,
        hint: str,
        route: str,
        begun: str = "",
        longest: int = 40,
        about: str | None = None,
    ) -> None:
        """`hint` is in the empty box, where a phone shows only a few words. `about` is above it."""
        box = discord.ui.Modal(title=clipped(title, 45), custom_id=route, timeout=None)
        field: discord.ui.TextInput[Any] = discord.ui.TextInput(
            placeholder=clipped(hint, 100) or None,
            custom_id="text",
            default=begun[:longest] or None,
            max_length=longest,
        )
        box.add_item(
            discord.ui.Label(text=clipped(label, 45), description=about and clipped(about, 100), component=field)
        )
        box.stop()
        async with self._lock:
            if self._answered:
                await self._send_privately(Message(_("That took too long to open. Please press it again.")))
            else:
                await self._respond(self.interaction.response.send_modal(box))

    async def _defer(self) -> None:
        if not self._answered:
            await self._respond(self.interaction.response.defer(ephemeral=True, thinking=self.is_command))
            # Never for a click, whose original response is the clicked message, which may be public.
            self._thinking = self.is_command and self.interaction.response.is_done()

    async def _respond(self, call: Awaitable[Any]) -> Any:
        try:
            return await self._answer(call)
        except errors.FAILURES as error:
            self.failure = error
            log.warning("An answer failed: %s", errors.describe(error))
            return None

    async def _answer(self, call: Awaitable[Any]) -> Any:
        self._answered = True
        self._watchdog.cancel()
        try:
            return await call
        except discord.HTTPException as error:
            # A refused upload leaves the interaction open.
            self._answered = error.code not in errors.UPLOAD_REFUSED
            raise
        finally:
            self.answered_at = self._scheduler.uptime()

    async def _update(self, message: Message) -> None:
        await self._answer(self.interaction.response.edit_message(**message.for_editing()))

    async def _send_privately(self, message: Message) -> bool:
        async def send(each: Message) -> object:
            interaction, edit = self.interaction, self._edit_private
            if not self._answered:
                answer = await self._answer(interaction.response.send_message(**each.for_sending(), ephemeral=True))
                self.private_id = answer.message_id
                self._edit_private = interaction.edit_original_response
                return None
            if self._thinking:
                filled = await interaction.edit_original_response(**each.for_editing())
                self._thinking, self._edit_private = False, interaction.edit_original_response
                self.private_id = filled.id
                return filled
            sent = await interaction.followup.send(**each.for_sending(), ephemeral=True, wait=True)
            self._edit_private = edit or sent.edit
            self.private_id = self.private_id or sent.id
            return sent

        if message.has_document:  # An upload counts against the deadline, and only a picture is sure to be small.
            await self._defer()
        return await self._upload(message, send)

    async def _upload(self, message: Message, send: Callable[[Message], Awaitable[object]]) -> bool:
        try:
            self.sent = await send(message)
        except errors.FAILURES as error:
            self.failure = error
            if message.files and errors.code(error) in errors.UPLOAD_REFUSED:
                words = message.text_without_files or message.text
                return await self._upload(replace(message, text=words, files=()), send)
            log.warning("An answer failed: %s", errors.describe(error))
            return False
        return True
