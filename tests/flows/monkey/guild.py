"""The server that the monkey plays in: its members, its channels, and the controls on their screens."""

from itertools import islice
from typing import Any, NamedTuple

from discord import ComponentType

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "**Hal**", "@everyone", "أيمن", "Joanna-Maria " * 2]
SCROLL = 40  # How many messages back a member looks.


class Control(NamedTuple):
    """A button or a menu, as it was when it was seen."""

    message: Any
    fields: dict

    @property
    def route(self):
        return self.fields["custom_id"].partition(":")[0]

    @property
    def is_button(self):
        return self.fields["type"] == ComponentType.button.value


def fields_in(layout):
    """Every component that has a `custom_id`, however it is nested."""
    for each in layout:
        if "custom_id" in each:
            yield each
        inner = [each[key] for key in ("component", "accessory") if key in each]
        yield from fields_in([*each.get("components", ()), *inner])


def controls_on(message):
    return [Control(message, fields) for fields in fields_in(message.components) if not fields.get("disabled")]


class Guild:
    def __init__(self, server):
        self._server = server
        host_role = server.guild.create_role("Host", mentionable=True)
        self.roles = [host_role, server.admin_role, server.guild.default_role]
        self.admins = server.members("Admin", "Moderator", roles=[server.admin_role])
        self.hosts = [*server.members("Host", roles=[host_role]), *self.admins]
        self.members = [*server.members(*NAMES), *self.hosts]
        for member in self.members[::4]:
            member.close_dms()
        second = server.guild.create_text_channel("second")
        self.text_channels = [server.channel, second, server.channel_without("attach_files", "create_public_threads")]
        server.backend.create_thread(second.id, "side", self.members[0].id)

    @property
    def channels(self):
        """With the threads, which the bot adds to."""
        threads = [thread for channel in self.text_channels for thread in channel.threads]
        return [*self.text_channels, *threads]

    def messages(self, channel):
        """The newest first, private ones too."""
        return islice(reversed(self._server.backend.messages.get(channel, {}).values()), SCROLL)

    def controls(self, channel):
        return [control for message in self.messages(channel) for control in controls_on(message)]

    def who_can_see(self, message):
        return [member for member in self.members if message.visible_to(member.id)]
