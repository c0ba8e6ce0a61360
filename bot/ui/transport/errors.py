"""What Discord's failures mean to us."""

import aiohttp
import discord

FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)

UNKNOWN_MESSAGE = 10008
CHANNEL_GONE = 10003
TOO_MANY_OLD_EDITS = 30046
CANNOT_EDIT = (UNKNOWN_MESSAGE, TOO_MANY_OLD_EDITS, 50083)  # The last is for an archived thread.
ANSWER_GONE = (UNKNOWN_MESSAGE, CHANNEL_GONE, 10015, 10062, 50027)  # Or its token is.
MISSING_PERMISSION = 50013
NO_ACCESS = (50001, MISSING_PERMISSION, 160005)
UPLOAD_REFUSED = (40005, 400001, MISSING_PERMISSION)
ANSWERED_LATE_OR_TWICE = (10062, 40060)
DMS_CLOSED = (50007, 50278)
TOO_MANY_DMS = (40003, 20026)  # Opened too fast, or taken for spam. Both are about the bot, not the player.


def code(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_refusal(error: BaseException) -> bool:
    return isinstance(error, discord.HTTPException) and error.status < 500


def will_last(error: BaseException, tries: int) -> bool:
    """Whether trying again is of no use. Too many refusals get an address banned."""
    if not isinstance(error, discord.HTTPException):
        return False
    if error.code in (CHANNEL_GONE, *NO_ACCESS) or error.status in (401, 403):
        return True
    return tries >= 2 and error.status < 500 and error.status != 429


def describe(error: BaseException) -> str:
    """For a log. An error's own text can quote the request, with its cards or its token."""
    if isinstance(error, discord.HTTPException):
        return f"status {error.status}, code {error.code}"
    if isinstance(error, discord.ConnectionClosed):
        return f"close code {error.code}"
    return type(error).__name__
