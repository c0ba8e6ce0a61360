"""Bankrolls."""

import discord
from discord import app_commands

from bot.engine.chips import chips
from bot.engine.refusal import Refusal
from bot.services.accounts import bank
from bot.ui import parsing
from bot.ui.message import Message
from bot.ui.render import bankroll_text, paging
from bot.ui.render.paging import PAGE
from bot.ui.transport.reply import Reply, member_of
from bot.words import _
from cogs.base import Cog, answered, pressed


class Chips(Cog):
    group = app_commands.Group(name="chips", description="Your play chips", guild_only=True)

    @group.command()
    @answered
    async def balance(self, reply: Reply) -> None:
        """See how many chips you have."""
        held, in_play = await bank.balance(self.context, reply.member)
        await reply.tell(
            _("Your bankroll is **{held}**, and you have {in_play} in play.", held=chips(held), in_play=chips(in_play))
            if in_play
            else _("Your bankroll is **{held}**.", held=chips(held))
        )

    @group.command()
    @answered
    async def topup(self, reply: Reply) -> None:
        """Get free chips, once a day, when you are nearly out."""
        amount = await bank.top_up(self.context, reply.member)
        await reply.tell(
            _("**{amount}** chips are added to your bankroll. They do not count as winnings.", amount=chips(amount))
        )

    @group.command()
    @answered
    async def history(self, reply: Reply, player: discord.User | None = None) -> None:
        """See what has gone into and out of a bankroll.

        Args:
            player: Whose, if not yours (needs Manage Server)
        """
        await self.history_page(reply, str((player or reply.interaction.user).id), "1")

    @pressed("history")
    async def history_page(self, reply: Reply, user: str, page: str) -> None:
        member = reply.member
        if int(user) != member.user:
            member.require_admin()
        entries = await bank.history(self.context, member._replace(user=int(user)), PAGE + 1, (int(page) - 1) * PAGE)
        pager = paging.pager(int(page), len(entries) > PAGE, "history", user)
        await reply.show(Message(bankroll_text.history_text(entries[:PAGE]), [pager]))

    @group.command()
    @answered
    async def grant(self, reply: Reply, player: discord.User, amount: str, take_back: bool = False) -> None:
        """Give a player chips, which never count as winnings (Manage Server).

        Args:
            player: Who gets them
            amount: How many, such as 500 or 2k
            take_back: Take them away instead, to undo a mistake
        """
        admin, granted = reply.member, parsing.amount(amount)
        if player.bot:
            raise Refusal("A bot cannot play, so it needs no chips.")
        change = -granted if take_back else granted
        member = member_of(admin.guild, player)
        await bank.grant(self.context, admin, member, change, reply.interaction.id, reply.channel)
        await self.display.announcer.announce(reply, _("That is done."))
