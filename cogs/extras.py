"""What players may choose outside their turns: to straddle, to run it twice, and to show."""

from bot.ui.render import extras_text
from bot.ui.transport.reply import Reply
from cogs.base import Cog, pressed


class Extras(Cog):
    @pressed("straddle")
    async def straddle(self, reply: Reply, table: str, deal: str, answer: str) -> None:
        async with self.at(reply, table) as session:
            await session.straddle(reply.member, int(deal), answer == "yes")
        await self.follow(reply, session)

    @pressed("twice")
    async def run_twice(self, reply: Reply, table: str, hand: str, answer: str) -> None:
        async with self.at(reply, table) as session:
            await session.vote(reply.member, int(hand), answer == "yes")
        await self.follow(reply, session)

    @pressed("show")
    async def show_cards(self, reply: Reply, table: str, number: str) -> None:
        session = self.table(reply, table)
        hand = await session.show_cards(reply.member, int(number))
        if session.view.hand and session.view.hand.number == hand.number:
            await self.follow(reply, session)
        else:
            await reply.announce(extras_text.shown_late(hand, reply.member.user))
