"""Whether the bot can post where a request was made. It can answer the request even where it cannot."""

from typing import Any

import discord

from bot.ui.transport import errors, permissions
from bot.ui.transport.api import Api
from bot.ui.transport.budget import Urgency
from bot.words import N_, _

NOT_IN_THREAD = N_("I am not in this private thread, so I cannot keep a table here. Mention {bot} here to add me.")
LOCKED = N_("This thread is locked, so I cannot keep a table here. Ask a moderator to unlock it.")


def lacking(interaction: discord.Interaction[Any], *needed: str) -> str:
    missing = permissions.missing(interaction.app_permissions, dict.fromkeys(needed))
    return missing and _(
        "I am missing a permission in this channel: {missing}. Ask an admin to allow it.", missing=missing
    )


async def obstacle(api: Api, interaction: discord.Interaction[Any], *needed: str) -> str:
    """What is in the way and how to mend it, or nothing."""
    here = interaction.channel
    if not isinstance(here, discord.Thread):
        return lacking(interaction, *permissions.TABLE, *permissions.to_chat_in(here), *needed)
    if words := lacking(interaction, *permissions.TABLE_IN_THREAD, *needed):
        return words
    # A thread's permissions say nothing of who has been added to it.
    await api.budget.turn(Urgency.TABLE)
    try:
        thread = await api.client.fetch_channel(here.id)
    except errors.FAILURES as error:
        shut_out = here.is_private() and errors.code(error) in errors.NO_ACCESS
        return _(NOT_IN_THREAD, bot=api.client.user.mention) if shut_out and api.client.user else ""
    locked = isinstance(thread, discord.Thread) and thread.locked
    return _(LOCKED) if locked and permissions.missing(interaction.app_permissions, ["manage_threads"]) else ""


def no_threads(interaction: discord.Interaction[Any]) -> str:
    """Why the bot could not make a thread for a table here, or nothing."""
    here = interaction.channel
    if not isinstance(here, discord.TextChannel):
        return _("That needs a table in a thread, and only a text channel can have threads.")
    if here.is_news():
        return _("That needs a table in a thread, and an announcement channel cannot hold mine. Use a text channel.")
    missing = permissions.missing(interaction.app_permissions, permissions.THREADS)
    return missing and _(
        "That needs a table in a thread, and I am missing: {missing}. Ask an admin to allow it.", missing=missing
    )
