"""The Review button of `/hand`."""

from bot.services.records.reviews import review_of
from bot.ui.render.review_text import review_messages
from bot.ui.transport.reply import Reply
from bot.ui.transport.request_limits import REVIEW_COST
from cogs.base import Cog, pressed


class Reviews(Cog):
    @pressed("review")
    async def review(self, reply: Reply, number: str) -> None:
        """Whose turns are reviewed goes by who presses, and never by the route."""
        self.charge(reply, REVIEW_COST)
        for message in review_messages(*await review_of(self.context, reply.member, int(number))):
            await reply.tell(message)
