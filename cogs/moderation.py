"""Keeping a nuisance out."""

import discord
from discord import app_commands

from bot.engine.refusal import Refusal
from bot.services import moderation
from bot.ui.render import text
from bot.ui.transport.reply import Reply
from bot.words import N_, _
from cogs.base import Cog, answered

_WHAT_A_BAN_DOES = N_(
    "They leave any game when their hand ends, and keep their chips. You become the host of any tournament of theirs."
)


class Moderation(Cog):
    moderate = app_commands.Group(
        name="moderate",
        description="Who may not play in this server",
        guild_only=True,
        default_permissions=discord.Permissions(manage_guild=True),
    )

    @moderate.command()
    @answered
    async def ban(
        self, reply: Reply, player: discord.User, days: app_commands.Range[int, 1, 3650] | None = None
    ) -> None:
        """Keep a member from opening, joining and entering games (Manage Server).

        Args:
            player: Whom to ban
            days: For how long (usually for good)
        """
        if player.bot:
            raise Refusal("That is a bot, which does not play.")
        await moderation.ban(self.directory, reply.member, player.id, days)
        until = self.context.bans.of_server(reply.member.guild)[player.id]
        await reply.tell(f"{_banned(player.id, until)} {_(_WHAT_A_BAN_DOES)}")

    @moderate.command()
    @answered
    async def unban(self, reply: Reply, player: discord.User) -> None:
        """Lift a ban (Manage Server).

        Args:
            player: Who may play again
        """
        await moderation.unban(self.directory, reply.member, player.id)
        await reply.tell(_("{mention} may play again.", mention=player.mention))

    @moderate.command(name="list")
    @answered
    async def list_bans(self, reply: Reply) -> None:
        """See who is banned (Manage Server)."""
        reply.member.require_admin()
        lines = [_banned(user, until) for user, until in self.context.bans.of_server(reply.member.guild).items()]
        for page in text.packed(lines) or [_("Nobody is banned.")]:
            await reply.tell(page)


def _banned(user: int, until: int | None) -> str:
    return (
        _("<@{user}> is banned until {when}.", user=user, when=text.moment(until, "f"))
        if until
        else _("<@{user}> is banned for good.", user=user)
    )
