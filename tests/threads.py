"""Archived threads as Discord's docs describe them, which simcord leaves out."""

from simcord.backend import serializers
from simcord.backend.errors import BackendError


def with_archives(dispatch):
    """A thread's maker may archive it. Then it refuses edits and deletions, until a post reopens it."""

    def dispatch_to_threads(backend, method, path, **request):
        kind, *parts = path.strip("/").split("/")
        thread = backend.channels.get(int(parts[0])) if kind == "channels" else None
        if thread and thread.is_thread:
            state, body, rest = thread.thread_metadata, request.get("json"), parts[1:]
            if (method, rest) == ("PATCH", []) and thread.owner_id == backend.bot_user.id and set(body) == {"archived"}:
                return dict(
                    serializers.channel_payload(backend, backend.edit_channel(thread.id, {}, thread_metadata=body))
                )
            if state.archived and rest and method in ("PATCH", "DELETE"):
                raise BackendError(400, 50083, "Thread is archived")
            if state.archived and not state.locked and (method, rest) == ("POST", ["messages"]):
                backend.edit_channel(thread.id, {}, thread_metadata={"archived": False})
        return dispatch(backend, method, path, **request)

    return dispatch_to_threads
