"""What a member has typed, kept while they are asked a question about it. A restart forgets it."""

from typing import Generic, TypeVar

from bot.engine.refusal import Refusal
from bot.ui.transport.reply import Reply

T = TypeVar("T")


class Pending(Generic[T]):
    """A member has one at most."""

    def __init__(self) -> None:
        self._kept: dict[int, tuple[str, T]] = {}

    def keep(self, reply: Reply, typed: T) -> str:
        """Returns the key for the question's buttons to carry."""
        key = str(reply.interaction.id)
        self._kept[reply.member.user] = key, typed
        return key

    def take(self, reply: Reply, key: str) -> T:
        if self._kept.get(reply.member.user, ("",))[0] != key:
            raise Refusal("That question has expired, so nothing was done. Use the command again.")
        return self._kept.pop(reply.member.user)[1]
