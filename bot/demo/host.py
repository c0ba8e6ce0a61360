"""Sets the scene: a note in each empty channel, and the bot's hello or else a practice table."""

import asyncio
from contextlib import suppress
from zoneinfo import available_timezones

from babel.localtime import LOCALTZ
from simcord.backend.serializers import guild_create_payload

from bot.demo import samples
from bot.demo.actor import Actor
from bot.demo.community import Community
from bot.demo.requests import Command
from bot.demo.tables import is_table

STARTING_SECONDS = 2.2  # For two, discord.py takes any server that it hears of for an old one.
TABLE = {"computers": 3, "clock": "5m"}  # A newcomer has a lot to read.
NOTES = {
    "cash-game": "Type `/help` here, and press **Play**. "
    "Then play as somebody else, in this tab or another, and press **Join**.",
    "tournament": "Type `/help` here, and press **Tournament**. Then play as each of the four, and press **Register**.",
}


class Host:
    def __init__(self, community: Community, game: str | None, betting: str | None) -> None:
        self._community, self.has_a_game = community, game is not None
        community.table_options = options = TABLE | {"game": game or "holdem", "betting": betting}
        self._opening = Command(type="command", channel=str(community.home.id), name="poker open", options=options)

    def leave_notes(self) -> None:
        backend = self._community.backend
        author = backend.make_user("About this demo")
        for channel in backend.channels.values():
            if channel.name in NOTES:
                backend.create_message(channel.id, author.id, f"{NOTES[channel.name]}\n-# {samples.NOTICE}")

    async def set_time_zone(self) -> None:
        """To this machine's, as the admin would."""
        community, admin = self._community, self._community.people[0]
        await community.discord.until(lambda: community.discord.gateway.connected)
        zone = str(LOCALTZ) if str(LOCALTZ) in available_timezones() and "/" in str(LOCALTZ) else "UTC"
        options: dict[str, object] = {"timezone": "UTC" if zone.startswith("Etc/") else zone}
        await Actor(community, admin).do(
            Command(type="command", channel=str(community.home.id), name="settings set", options=options)
        )
        for answer in (each for each in community.messages(admin) if each.is_ephemeral):
            community.dismiss(answer)

    async def add_the_bot(self) -> None:
        """Tell it that it has joined the server, until it says hello."""
        community, backend = self._community, self._community.backend

        def has_said_hello() -> bool:
            return any(not each.is_ephemeral for each in backend.messages[community.home.id].values())

        await asyncio.sleep(STARTING_SECONDS)
        while not has_said_hello():
            joined = dict(guild_create_payload(backend, community.guild))
            joined.pop("unavailable", None)
            backend.emit("GUILD_CREATE", joined)
            with suppress(TimeoutError):
                await community.discord.until(has_said_hello, 2 * STARTING_SECONDS)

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
