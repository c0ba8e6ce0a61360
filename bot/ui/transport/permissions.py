"""What the bot needs to be allowed in a channel."""

from collections.abc import Iterable

import discord

TABLE = ("view_channel", "send_messages")
TABLE_IN_THREAD = ("view_channel", "send_messages_in_threads")
THREADS = ("create_public_threads", "send_messages_in_threads")
ALL = (*TABLE, "embed_links", "attach_files", *THREADS)


def to_chat_in(channel: object) -> tuple[str, ...]:
    """What this kind of channel takes besides."""
    return ("connect",) if isinstance(channel, discord.VoiceChannel | discord.StageChannel) else ()


def missing(held: discord.Permissions, needed: Iterable[str]) -> str:
    """Those not held, by the names that Discord's settings show."""
    names = [name for name in needed if not (held.administrator or getattr(held, name))]
    return ", ".join(name.replace("_", " ").title().replace(" In ", " in ") for name in names)


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=discord.Permissions(**dict.fromkeys(ALL, True)))
