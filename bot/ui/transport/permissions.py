"""What the bot needs to be allowed in a channel."""

from collections.abc import Iterable

import discord

from bot.words import pgettext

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
    return ", ".join(_names()[name] for name in names)


def _names() -> dict[str, str]:
    return {
        "view_channel": pgettext("permission, as Discord names it", "View Channel"),
        "send_messages": pgettext("permission, as Discord names it", "Send Messages"),
        "send_messages_in_threads": pgettext("permission, as Discord names it", "Send Messages in Threads"),
        "create_public_threads": pgettext("permission, as Discord names it", "Create Public Threads"),
        "manage_threads": pgettext("permission, as Discord names it", "Manage Threads"),
        "embed_links": pgettext("permission, as Discord names it", "Embed Links"),
        "attach_files": pgettext("permission, as Discord names it", "Attach Files"),
        "connect": pgettext("permission, as Discord names it", "Connect"),
    }


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=discord.Permissions(**dict.fromkeys(ALL, True)))
