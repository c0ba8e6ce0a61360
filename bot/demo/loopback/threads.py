"""Threads as Discord's docs describe them, where simcord leaves that out."""

from collections.abc import Callable
from typing import Any

from simcord.backend import Backend, serializers
from simcord.backend.errors import BackendError

ANNOUNCEMENTS = 5  # A kind of channel.


def with_archives(dispatch: Callable[..., Any]) -> Callable[..., Any]:
    """A thread's maker may archive it. Then it refuses edits and deletions, until a post reopens it."""

    def dispatch_to_threads(backend: Backend, method: str, path: str, **request: Any) -> Any:
        kind, *parts = path.strip("/").split("/")
        thread = backend.channels.get(int(parts[0])) if kind == "channels" else None
        if thread and (state := thread.thread_metadata):
            body, rest = request.get("json") or {}, parts[1:]
            if (method, rest) == ("PATCH", []) and thread.owner_id == backend.bot_user.id and set(body) == {"archived"}:
                edited = backend.edit_channel(thread.id, {}, thread_metadata=body)
                return dict(serializers.channel_payload(backend, edited))
            if state.archived and rest and method in ("PATCH", "DELETE"):
                raise BackendError(400, 50083, "Thread is archived")
            if state.archived and not state.locked and (method, rest) == ("POST", ["messages"]):
                backend.edit_channel(thread.id, {}, thread_metadata={"archived": False})
        return dispatch(backend, method, path, **request)

    return dispatch_to_threads


def check_threads(backend: Backend, method: str, parts: list[str]) -> None:
    """simcord itself keeps the bot out of a private thread."""
    channel = backend.channels.get(int(parts[1])) if parts[0] == "channels" and method != "GET" else None
    if channel and channel.thread_metadata and channel.thread_metadata.locked and "messages" in parts:
        raise BackendError(403, 160005, "Thread is locked")
    if channel and channel.type == ANNOUNCEMENTS and parts[-1] == "threads":
        raise BackendError(400, 50024, "Cannot execute action on this channel type")
