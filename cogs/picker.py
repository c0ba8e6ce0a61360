"""Calling the game in dealer's choice."""

from typing import cast

from bot.engine.games import Betting
from bot.engine.rules import Variant
from bot.game.table import requests
from bot.game.table.state import Pick
from bot.ui.transport.reply import Reply
from cogs.base import pressed
from cogs.game_cog import GameCog


class Picker(GameCog):
    async def pick(self, reply: Reply, table: str, turn: str, pick: Pick | None) -> None:
        async with self.at(reply, table) as session:
            await session.ask(reply.member, requests.pick, pick, int(turn))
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
            await session.ask(reply.member, requests.choose_game, Variant(game, cast(Betting, betting)), int(turn))
        await self.follow(reply, session)

    @pressed("same-game")
    async def same_game(self, reply: Reply, table: str, turn: str) -> None:
        async with self.at(reply, table) as session:
            await session.ask(reply.member, requests.repeat_game, int(turn))
        await self.follow(reply, session)
