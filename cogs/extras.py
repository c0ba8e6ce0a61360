"""What players may choose outside their turns: to straddle, to run it twice, and to show."""

from bot.game.table import requests
from bot.game.table.options import run_twice, straddle
from bot.services.records import histories
from bot.ui.render import extras_text
from bot.ui.transport.reply import Reply
from cogs.base import pressed
from cogs.game_cog import GameCog


class Extras(GameCog):
    @pressed("straddle")
    async def choose_straddle(self, reply: Reply, table: str, deal: str, answer: str) -> None:
        async with self.at(reply, table) as session:
            await session.ask(reply.member, straddle.choose, int(deal), answer == "yes")
        await self.follow(reply, session)

    @pressed("twice")
    async def answer_run_twice(self, reply: Reply, table: str, hand: str, answer: str) -> None:
        async with self.at(reply, table) as session:
            await session.ask(reply.member, run_twice.answer, int(hand), answer == "yes")
        await self.follow(reply, session)

    @pressed("show")
    async def show_cards(self, reply: Reply, table: str, number: str) -> None:
        session = self.table(reply, table)
        hand = await session.ask(reply.member, requests.show_cards, int(number))
        if session.view.hand and session.view.hand.number == hand.number:
            await self.follow(reply, session)
        else:
            with self.for_everybody(reply):
                await reply.announce(
                    extras_text.shown_late(histories.seen_by(self.context, hand, None), reply.member.user)
                )
