"""Sets the scene: a note in each empty channel, and a practice table whenever a visitor may come looking."""

import asyncio

from bot.demo import samples
from bot.demo.actor import Actor
from bot.demo.community import Community
from bot.demo.requests import Command
from bot.demo.tables import is_table

TABLE = {"computers": 3, "clock": "5m"}  # A newcomer has a lot to read.
NOTES = {
    "cash-game": "Type `/poker open` here. Then play as somebody else, in this tab or another, and press **Join**.",
    "tournament": "Type `/tournament create` here. Then play as each of the others, and press **Register**.",
}


class Host:
    def __init__(self, community: Community, game: str, betting: str | None) -> None:
        self._community = community
        community.table_options = options = TABLE | {"game": game, "betting": betting}
        self._opening = Command(type="command", channel=str(community.home.id), name="poker open", options=options)

    def leave_notes(self) -> None:
        backend = self._community.backend
        author = backend.make_user("About this demo")
        for channel in backend.channels.values():
            if channel.name in NOTES:
                backend.create_message(channel.id, author.id, f"{NOTES[channel.name]}\n-# {samples.NOTICE}")

    async def open_table(self) -> None:
        discord = self._community.discord
        await discord.until(lambda: discord.gateway.connected)
        await Actor(self._community, self._community.people[0]).do(self._opening)

    async def keep_a_table(self) -> None:
        """The bot closes a table at which nobody plays. One that a visitor has just closed stays closed."""
        community, changed = self._community, asyncio.Event()
        community.watchers.add(changed)
        while await changed.wait():
            changed.clear()
            tables = [each for each in community.backend.messages[community.home.id].values() if is_table(each)]
            if community.deserted and not (tables and tables[-1].components):  # An older hand keeps its buttons.
                await self.open_table()
