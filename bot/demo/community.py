"""The demo's server: who is in it, what has been said there, and who may see what."""

import asyncio
from collections.abc import Iterator
from typing import NamedTuple

from simcord.backend.access import channel_accessible
from simcord.backend.models import Channel, Message

from bot.demo.loopback.server import Loopback
from bot.engine.refusal import Refusal

PEOPLE = ("Ann", "Ben", "Cleo", "Dev")  # The first is the admin.
CHANNELS = ("poker", "cash-game", "tournament")
MESSAGES_KEPT = 200  # In each channel.
SPARE_FILES = 40  # The newest stay although replaced, since a page may be about to ask for one.


class Person(NamedTuple):
    id: int
    name: str
    admin: bool


class Community:
    def __init__(self, discord: Loopback) -> None:
        self.discord, self.backend = discord, discord.backend
        backend = self.backend
        backend.bot_user.name = "homegame"
        self.people = [Person(backend.make_user(name).id, name, name == PEOPLE[0]) for name in PEOPLE]
        admin, *others = self.people
        self.guild = discord.new_guild("Home game", owner=admin.id)
        regulars = backend.create_role(self.guild.id, "Regulars")  # Something to try as the hosts' role.
        for person in others:
            backend.add_member(self.guild.id, person.id, roles=[regulars.id] if person is others[0] else [])
        for person in self.people:
            backend.get_dm_channel(person.id)
        self.home, *_ = [backend.create_channel(self.guild.id, name) for name in CHANNELS]
        self.table_options: dict[str, object] = {}  # For `/poker open` in the home channel.
        self.watchers: set[asyncio.Event] = set()
        self._dismissed: set[int] = set()
        self._carriers: dict[str, Message] = {}  # The message that each file came in.
        discord.on_call = lambda *_: self.changed()

    @property
    def deserted(self) -> bool:
        """Whether nobody has asked the bot for anything in the 15 minutes that an interaction lasts."""
        return not self.backend.interactions

    def channels(self, person: Person) -> list[Channel]:
        return [each for each in self.backend.channels.values() if channel_accessible(self.backend, each.id, person.id)]

    def channel(self, person: Person, id: str) -> Channel:
        for channel in self.channels(person):
            if str(channel.id) == id:
                return channel
        raise Refusal("That channel is gone.")

    def messages(self, person: Person) -> list[Message]:
        """Oldest first."""
        posted = (each for channel in self.channels(person) for each in self.backend.messages[channel.id].values())
        seen = (each for each in posted if each.visible_to(person.id) and each.id not in self._dismissed)
        return sorted(seen, key=lambda message: message.id)

    def message(self, person: Person, id: str) -> Message:
        for message in self.messages(person):
            if str(message.id) == id:
                return message
        raise Refusal("That message is gone.")

    def file(self, person: Person, id: str) -> bytes | None:
        message = self._carriers.get(id)
        if (
            message
            and message.visible_to(person.id)
            and channel_accessible(self.backend, message.channel_id, person.id)
        ):
            return self.discord.files.contents[id]
        return None

    def say(self, person: Person, channel: Channel, text: str) -> None:
        self.backend.create_message(channel.id, person.id, text)
        self.changed()

    def dismiss(self, message: Message) -> None:
        """As in Discord, the bot is not told, and may go on editing it."""
        if not message.is_ephemeral:
            raise Refusal("Only a private answer can be dismissed.")
        self._dismissed.add(message.id)
        self.changed()

    def changed(self) -> None:
        self._forget_old_messages()
        self._forget_old_files()
        self._forget_old_interactions()
        for watcher in self.watchers:
            watcher.set()

    def _everything_posted(self) -> Iterator[Message]:
        return (message for channel in self.backend.messages.values() for message in channel.values())

    def _forget_old_messages(self) -> None:
        for channel, messages in self.backend.messages.items():
            for old in list(messages)[:-MESSAGES_KEPT]:
                self.backend.delete_message(channel, old)
                self._dismissed.discard(old)

    def _forget_old_files(self) -> None:
        files = self.discord.files
        attached = {file["id"]: message for message in self._everything_posted() for file in message.attachments}
        files.keep_only({*attached, *list(files.contents)[-SPARE_FILES:]})
        self._carriers = {id: message for id, message in (self._carriers | attached).items() if id in files.contents}

    def _forget_old_interactions(self) -> None:
        backend, now = self.backend, self.backend.now_iso()
        for old in [each for each in backend.interactions.values() if each.expires_at and each.expires_at < now]:
            del backend.interactions[old.id], backend.interaction_tokens[old.token]
