"""`/rules`."""

from dataclasses import replace

from discord import app_commands

from bot.engine.rules import Format
from bot.services.views.table import TableView
from bot.ui.message import Attachment, Message
from bot.ui.pictures.hand_ranks import ranks_picture
from bot.ui.pictures.painter import paint
from bot.ui.render import guide, hand_ranks
from bot.ui.transport.reply import Reply
from cogs.base import Cog, answered, pressed
from cogs.options import GAME_CHOICES


def _being_played(view: TableView) -> Format:
    """In a mix, that is the game of the hand on show."""
    if not view.hand or (view.edited_since_deal and view.hand.record.over):
        return view.format
    variant = view.rules.variant
    return replace(view.format, game=variant.game, betting=variant.betting, wild=view.rules.wild)


class Rules(Cog):
    @app_commands.command()
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @app_commands.choices(game=GAME_CHOICES)
    @answered
    async def rules(self, reply: Reply, game: str | None = None) -> None:
        """Learn how to win, the hands in order, and this table's rules.

        Args:
            game: Which game (usually the one at this channel's table)
        """
        await reply.tell(await self.page(reply, game, guide.HANDS))

    @pressed("rules")
    async def turn(self, reply: Reply, game: str, page: str) -> None:
        await reply.show(await self.page(reply, game, page))

    async def page(self, reply: Reply, game: str | None, page: str) -> Message:
        format = self.format_here(reply, game)
        in_words, examples = guide.page(format, page), guide.examples_on(format, page)
        if not examples or not self.context.servers[reply.interaction.guild_id or 0].pictures:
            return in_words
        picture = await paint(lambda: ranks_picture(examples))
        return replace(
            guide.page(format, page, pictured=True),
            files=[Attachment("hands-in-order.png", picture, hand_ranks.alt_text(examples))],
            text_without_files=in_words.text,
        )

    def format_here(self, reply: Reply, game: str | None) -> Format:
        guild = reply.interaction.guild_id
        settings, session = self.context.servers[guild or 0], self.directory.channels.get(reply.channel)
        if session:
            playing = _being_played(session.view)
        elif guild and (director := self.tournament_here(reply)):
            playing = director.view.terms.format
        else:
            return Format(game or settings.game, house=settings.house)
        if game is None or game == playing.game:
            return playing
        return Format(game, house=playing.house, extras=playing.extras)
