"""Which hand was each player's last in a tournament, and so tells their place."""

from bot.engine.payouts import Place
from bot.game.played import PlayedHand
from bot.services.common.context import Context
from bot.services.records import histories
from bot.storage import finishes, hands
from bot.storage.finishes import Finish


class LastHands:
    """Ask about the newest hand first. Places are stored only when a tournament is over."""

    def __init__(self, context: Context, guild: int) -> None:
        self._context, self._guild = context, guild
        self._met: set[tuple[int, int]] = set()  # Tournament and player.

    async def places_in(self, hand: PlayedHand) -> list[Place]:
        """Each names its player by their index in the hand."""
        tournament, places = hand.origin.tournament, []
        for index, player in enumerate(hand.players):
            if tournament and (tournament, player) not in self._met:
                self._met.add((tournament, player))
                finish = await finishes.find(self._context.db.reader, player, tournament)
                if finish and not await self._played_on(finish, hand.number):
                    places.append(Place(index, finish.place, finish.prize))
        return places

    async def _played_on(self, finish: Finish, after: int) -> bool:
        """They may have moved or rebought, and gone out at a table that the reader never saw."""
        for number in await hands.later_without_bankroll(self._context.db.reader, self._guild, finish.player, after):
            hand = await histories.if_readable(self._context, self._guild, number)
            if hand and hand.origin.tournament == finish.tournament:
                return True
            if hand and hand.at > finish.at:
                break
        return False
