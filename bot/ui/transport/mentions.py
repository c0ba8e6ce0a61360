"""Whether a role may be pinged for a host. The bot lends nobody a permission that they lack."""

from typing import Any

import discord

from bot.engine.refusal import Refusal
from bot.ui.transport import errors
from bot.ui.transport.api import Api
from bot.ui.transport.budget import Urgency
from bot.words import _


def _allows(held: discord.Permissions, role: discord.Role) -> bool:
    return held.administrator or held.mention_everyone or (role.mentionable and not role.is_default())


def check_may_ping(interaction: discord.Interaction[Any], role: discord.Role) -> None:
    remedy = "" if role.is_default() else " " + _("Or choose a role that anybody may mention.")
    if not _allows(interaction.permissions, role):
        raise Refusal(
            "You may not mention that role here. It takes the Mention Everyone permission.{remedy}", remedy=remedy
        )
    if not _allows(interaction.app_permissions, role):
        raise Refusal(
            "I may not mention that role here. I need the Mention Everyone permission.{remedy}", remedy=remedy
        )


async def may_still_ping(api: Api, guild_id: int, channel_id: int, user: int, role_id: int) -> bool:
    """It asks Discord, because members are not cached, and just after a restart nothing is."""
    await api.budget.turn(Urgency.NOTICE)
    try:
        guild = await api.client.fetch_guild(guild_id, with_counts=False)
        member, channel = await guild.fetch_member(user), await guild.fetch_channel(channel_id)
        if isinstance(channel, discord.Thread):
            channel = await guild.fetch_channel(channel.parent_id)
    except errors.FAILURES:
        return False
    role = guild.get_role(role_id)
    return role is not None and _allows(channel.permissions_for(member), role)
