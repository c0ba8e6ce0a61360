"""Who reads what in which language.

A task or a timer inherits the language of whoever began it. So whatever writes to anybody but the member who is
being answered says first for whom it writes.
"""

from contextlib import AbstractContextManager

from bot import locale
from bot.services.common.people import People
from bot.services.common.servers import Servers
from bot.words import Language, speaking


class Languages:
    def __init__(self, servers: Servers, people: People) -> None:
        self._servers, self._people = servers, people

    def for_server(self, guild: int) -> AbstractContextManager[None]:
        """Around whatever is public."""
        return speaking(self.of_server(guild))

    def for_player(self, player: int) -> AbstractContextManager[None]:
        """Around a DM or a panel."""
        person = self._people[player]
        return self.for_member(person.guild, person.user)

    def for_member(self, guild: int | None, user: int | None) -> AbstractContextManager[None]:
        """Around a request."""
        return speaking(self.of_member(guild, user), around=self.of_server(guild or 0))

    def of_server(self, guild: int) -> Language:
        return locale.load(self._servers[guild].language)

    def of_member(self, guild: int | None, user: int | None) -> Language:
        """In a DM, with no server, it is what they read in a server that they play in."""
        person = self._people.remembered(guild, user)
        if person is None:
            return self.of_server(guild or 0)
        return locale.load(person.language or self._servers[person.guild].language)
