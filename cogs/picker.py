"""Calling the game in dealer's choice."""

from typing import cast

from bot.engine.games import Betting
from bot.engine.rules import Variant
from bot.services.table.picking import games_of
from bot.services.table.state import Pick
from bot.ui.transport.reply import Reply
from cogs.base import Cog, pressed


class Picker(Cog):
    async def pick(self, reply: Reply, table: str, turn: str, pick: Pick | None) -> None:
        async with self.at(reply, table) as session:
            await session.pick(reply.member, pick, int(turn))
        await self.follow(reply, session)

    @pressed("pick-game")
    async def pick_game(self, reply: Reply, table: str, turn: str) -> None:
        await self.pick(reply, table, turn, Pick(reply.values[0]))

    @pressed("wild")
    async def pick_wild(self, reply: Reply, table: str, turn: str, game: str) -> None:
        await self.pick(reply, table, turn, Pick(game, tuple(sorted(map(int, reply.values)))))

    @pressed("other-game")
    async def other_game(self, reply: Reply, table: str, turn: str) -> None:
        await self.pick(reply, table, turn, None)

    @pressed("deal-game")
    async def deal_game(self, reply: Reply, table: str, turn: str, game: str, betting: str) -> None:
        async with self.at(reply, table) as session:
            await session.choose_game(reply.member, Variant(game, cast(Betting, betting)), int(turn))
        await self.follow(reply, session)

    @pressed("same-game")
    async def same_game(self, reply: Reply, table: str, turn: str) -> None:
        async with self.at(reply, table) as session:
            await session.repeat_game(reply.member, int(turn))
        await self.follow(reply, session)

    @pressed("game")
    async def game_and_betting(self, reply: Reply, table: str, turn: str) -> None:
        """The menu that 0.1.0 posted. A value is a game's key, then its betting if that is not the first on offer."""
        game, _, betting = reply.values[0].partition(" ")
        usual = games_of(self.table(reply, table).view.format)[game][0]
        await self.deal_game(reply, table, turn, game, betting or usual.betting)
