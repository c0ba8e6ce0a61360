"""Spots the second tap of a double tap, which would press whatever has taken the first button's place."""

from typing import Any

import discord

from bot.services.common.scheduler import Scheduler
from bot.ui.transport.reply import Reply

_KEPT_SECONDS = 3  # Past the wait, for a tap that is held up on its way here.


class DoubleTaps:
    def __init__(self, scheduler: Scheduler, seconds: float) -> None:
        self._scheduler, self._seconds = scheduler, seconds
        self._last: dict[tuple[int, int], Reply] = {}  # By user and channel: the last press that counted.

    def counts(self, press: Reply) -> bool:
        """A pick from a menu, or a filled box, cannot be made by a stray tap. It counts, and starts the wait too."""
        if not self._seconds:
            return True
        kept = self._seconds + _KEPT_SECONDS
        self._last = {key: last for key, last in self._last.items() if self._since_answer(last) < kept}
        key = press.interaction.user.id, press.channel
        if _is_button(press) and (last := self._last.get(key)) and self._doubles(last, press):
            return False
        self._last[key] = press
        return True

    def _doubles(self, first: Reply, second: Reply) -> bool:
        apart = (second.interaction.created_at - first.interaction.created_at).total_seconds()
        if min(apart, self._since_answer(first)) >= self._seconds:
            return False
        if second.message_id != first.message_id:
            # Ids grow with time. A message that is newer than the first tap has come up under the thumb.
            return (second.message_id or 0) > first.interaction.id
        return first.answered_at is None or _looks(first) != _looks(second)

    def _since_answer(self, press: Reply) -> float:
        return 0 if press.answered_at is None else self._scheduler.uptime() - press.answered_at


def _is_button(press: Reply) -> bool:
    data: Any = press.interaction.data
    return bool(data.get("component_type") == discord.ComponentType.button.value)


def _looks(press: Reply) -> object:
    """The message as it was when it was pressed."""
    message = press.interaction.message
    return message and (message.content, [row.to_dict() for row in message.components])
