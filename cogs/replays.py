"""The Replay and Share buttons of `/hand`."""

from bot.engine.refusal import Refusal
from bot.services.records import replays
from bot.ui.live.replays import hand_animation
from bot.ui.render import replay_text
from bot.ui.transport.reply import Reply
from bot.ui.transport.request_limits import REPLAY_COST
from bot.words import _
from cogs.base import pressed
from cogs.game_cog import GameCog


class Replays(GameCog):
    """Whose cards may be shown goes by who presses, and never by the route."""

    @pressed("replay")
    async def replay(self, reply: Reply, number: str) -> None:
        self.check_allowed(reply, "attach_files")
        self.charge(reply, REPLAY_COST)
        animation = await hand_animation(self.context, reply.member.guild, int(number), await self._player(reply))
        await reply.tell(replay_text.replay_message(int(number), animation))

    @pressed("share")
    async def share(self, reply: Reply, number: str) -> None:
        """Only somebody with cards to give away is asked."""
        if await replays.has_hidden_cards(self.context, reply.member.guild, int(number), await self._player(reply)):
            await reply.tell(replay_text.share_question(int(number)))
        else:
            await self._post(reply, int(number), cards_of=None)
            await reply.tell(_(replay_text.SHARED))

    @pressed("share-with")
    async def share_with(self, reply: Reply, number: str, cards: str) -> None:
        await reply.show(_(replay_text.SHARING))  # At once, which takes the buttons from under a second tap.
        try:
            await self._post(reply, int(number), await self._player(reply) if cards == "mine" else None)
        except Refusal as refusal:
            await reply.show(str(refusal))
        else:
            await reply.show(_(replay_text.SHARED))

    async def _post(self, reply: Reply, number: int, cards_of: int | None) -> None:
        await self.check_may_post(reply, "attach_files")
        self.charge(reply, REPLAY_COST)
        with self.for_everybody(reply):
            animation = await hand_animation(self.context, reply.member.guild, number, cards_of)
            post = replay_text.shared_message(number, reply.member, animation, with_cards=cards_of is not None)
        if not await self.api.notify(reply.channel, post):
            raise Refusal(_(replay_text.NOT_SHARED))
        if session := self.directory.channels.get(reply.channel):
            self.display.table(session).buried()

    async def _player(self, reply: Reply) -> int | None:
        person = await self.context.people.find(reply.member)
        return person.id if person else None
