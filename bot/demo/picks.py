"""What a person picks or uploads in a command, a menu or a form, with what Discord tells the bot about it."""

import base64
from typing import Any

from simcord.backend import serializers
from simcord.enums import ComponentType, OptionType
from simcord.interactions import store_interaction_attachment

from bot.demo.community import Community, Person
from bot.demo.loopback.server import LARGEST_UPLOAD
from bot.demo.view import Json
from bot.engine.refusal import Refusal

_PICKED_IN: dict[int, int] = {
    ComponentType.USER_SELECT: OptionType.USER,
    ComponentType.ROLE_SELECT: OptionType.ROLE,
    ComponentType.MENTIONABLE_SELECT: OptionType.MENTIONABLE,
    ComponentType.CHANNEL_SELECT: OptionType.CHANNEL,
}


class Picks:
    def __init__(self, community: Community, person: Person) -> None:
        self._backend, self._guild, self._person = community.backend, community.guild, person
        self.resolved: Json = {}

    def add(self, kind: int, id: str) -> bool:
        """Says whether there is a member, role or channel of that id, for an option of that kind."""
        found = self._find(kind, int(id) if id.isdecimal() and len(id) <= 20 else 0)
        for group, payload in found.items():
            self.resolved.setdefault(group, {})[id] = payload
        return bool(found)

    def choose(self, menu: Json, values: list[str]) -> None:
        usual_most = len(menu["options"]) if menu["type"] == ComponentType.CHECKBOX_GROUP else 1
        least, most = menu.get("min_values", 1), menu.get("max_values", usual_most)
        if not least <= len(values) <= most:
            raise Refusal(f"Pick {most}." if least == most else f"Pick from {least} to {most}.")
        if kind := _PICKED_IN.get(menu["type"]):
            for value in values:
                if not self.add(kind, value):
                    raise Refusal("Pick from the list.")

    def upload(self, channel: int, file: Any) -> str:
        """Gives the attachment's id."""
        try:
            filename, data = str(file["name"]), base64.b64decode(file["base64"], validate=True)
        except (KeyError, TypeError, ValueError):
            raise Refusal("An upload must be a file.") from None
        if len(data) > LARGEST_UPLOAD:
            raise Refusal(f"A file may have at most {LARGEST_UPLOAD // 2**20} MB.")
        return store_interaction_attachment(self._backend, channel, filename, data, self.resolved)

    def _find(self, kind: int, id: int) -> Json:
        backend, guild = self._backend, self._guild
        if kind in (OptionType.USER, OptionType.MENTIONABLE) and id in guild.members:
            member = serializers.member_payload(backend, guild, guild.members[id], with_user=False)
            return {"users": serializers.user_payload(backend.users[id]), "members": member}
        if kind in (OptionType.ROLE, OptionType.MENTIONABLE) and id in guild.roles:
            return {"roles": serializers.role_payload(guild.roles[id])}
        if kind == OptionType.CHANNEL and id in (*guild.channel_ids, *guild.thread_ids):
            allowed = str(backend.compute_permissions(guild.id, self._person.id, id))
            return {"channels": {**serializers.channel_payload(backend, backend.channels[id]), "permissions": allowed}}
        return {}
