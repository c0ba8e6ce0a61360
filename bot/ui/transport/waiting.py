"""Limits how long a call to Discord waits. Nothing is cancelled for it, since discord.py may hang if a request is."""

import aiohttp
import discord

from bot.ui.transport import errors

SILENCE_SECONDS = 10  # To connect, and for an answer once the request has gone.
WHOLE_CALL_SECONDS = 120  # Room for the largest upload on a slow line.


def limits() -> aiohttp.TraceConfig:
    """For a client's `http_trace`, which is the only way that discord.py offers into its aiohttp session."""
    hooks = aiohttp.TraceConfig()
    hooks.on_request_start.append(_set_time_outs)
    hooks.on_request_end.append(_refuse_to_wait_for_an_old_message)
    return hooks


async def _set_time_outs(session: aiohttp.ClientSession, _context: object, _call: object) -> None:
    """They hold for every call after the log-in. aiohttp lifts them from the gateway's socket."""
    session._timeout = aiohttp.ClientTimeout(WHOLE_CALL_SECONDS, connect=SILENCE_SECONDS, sock_read=SILENCE_SECONDS)


async def _refuse_to_wait_for_an_old_message(
    _session: object, _context: object, call: aiohttp.TraceRequestEndParams
) -> None:
    """discord.py would wait it out like any other 429, where a new post can go at once."""
    answer = call.response
    if answer.status == 429 and answer.content_type == "application/json":
        body = await answer.json()
        if body.get("code") == errors.TOO_MANY_OLD_EDITS:
            raise discord.HTTPException(answer, body)
