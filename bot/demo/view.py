"""The demo's server as one person sees it, in the JSON that the page draws."""

import io
from contextlib import suppress
from typing import Any
from urllib.parse import quote

import discord
from PIL import Image
from simcord.backend.models import Channel, Message

from bot.demo.community import Community, Person
from bot.demo.loopback.server import LARGEST_UPLOAD
from bot.demo.markdown import line_to_html, to_html
from bot.demo.tables import hand_number, is_table

Json = dict[str, Any]
PICTURES = {".png": "image/png", ".gif": "image/gif"}


class View:
    def __init__(self, community: Community, person: Person) -> None:
        self._community, self._backend, self._me = community, community.backend, person

    def hello(self, messages: list[Message]) -> Json:
        community = self._community
        return {
            "type": "hello",
            "me": str(self._me.id),
            "people": [{"id": str(each.id), "name": each.name, "admin": each.admin} for each in community.people],
            "roles": [{"id": str(id), "name": role.name} for id, role in community.guild.roles.items()],
            "channels": self.channels(),
            "home": str(community.home.id),
            "opening": {"channel": str(community.home.id), "name": "poker open", "options": community.table_options},
            "largest_upload": LARGEST_UPLOAD,
            "commands": self._backend.visible_commands(user_id=self._me.id, channel_id=community.home.id),
            "messages": [self.message(each) for each in messages],
        }

    def channels(self) -> list[Json]:
        return [
            {
                "id": str(each.id),
                "name": self._name(each),
                "kind": "thread" if each.is_thread else "text" if each.guild_id else "dm",
                "parent": str(each.parent_id) if each.parent_id else None,
            }
            for each in self._community.channels(self._me)
        ]

    def message(self, message: Message) -> Json:
        author, names = self._backend.users[message.author_id], self._names()
        flags, asked = discord.MessageFlags(), message.interaction_metadata or {}
        flags.value = message.flags
        files = [self._file(each) for each in message.attachments]
        embedded = {each.get("image", {}).get("url") for each in message.embeds}
        sources = [{each["url"], f"attachment://{each['filename']}"} for each in message.attachments]
        urls = {source: file["url"] for file, known_as in zip(files, sources, strict=True) for source in known_as}
        return {
            "id": str(message.id),
            "channel": str(message.channel_id),
            "author": {"id": str(author.id), "name": author.name, "bot": author.bot},
            "html": to_html(message.content, names),
            "private": flags.ephemeral,
            "table": author.bot and is_table(message),
            "hand": hand_number(message),
            "pings_me": self._me.id in message.ping_user_ids,
            "silent": flags.silent,
            "thinking": flags.loading,
            "command": {"name": asked["name"], "user": asked["user"]["id"]} if "name" in asked else None,
            "embeds": [_embed(each, names, urls) for each in message.embeds],
            "files": [file for file, known_as in zip(files, sources, strict=True) if not known_as & embedded],
            "components": [with_exact_ids(row) for row in message.components],
        }

    def _name(self, channel: Channel) -> str:
        return channel.name or self._backend.bot_user.name

    def _names(self) -> dict[int, str]:
        people = {id: user.name for id, user in self._backend.users.items()}
        roles = {id: role.name for id, role in self._community.guild.roles.items()}
        return people | roles | {id: self._name(channel) for id, channel in self._backend.channels.items()}

    def _file(self, file: Json) -> Json:
        width = height = None
        if file["content_type"] in PICTURES.values():
            with suppress(OSError), Image.open(io.BytesIO(self._community.file(self._me, file["id"]) or b"")) as image:
                width, height = image.size
        return {
            "name": file["filename"],
            "url": f"/files/{self._me.id}/{file['id']}/{quote(file['filename'], safe='')}",
            "alt": file["description"] or "",
            "image": width is not None,
            "width": width,
            "height": height,
        }


def _embed(embed: Json, names: dict[int, str], urls: dict[str, str]) -> Json:
    return {
        "title_html": line_to_html(embed.get("title", ""), names),
        "html": to_html(embed.get("description", ""), names),
        "colour": f"#{embed['color']:06x}" if embed.get("color") else None,
        "fields": [
            {"name_html": line_to_html(field["name"], names), "html": to_html(field["value"], names)}
            for field in embed.get("fields", [])
        ],
        "footer": embed.get("footer", {}).get("text"),
        "image": urls.get(embed.get("image", {}).get("url")),
    }


def with_exact_ids(part: Json) -> Json:
    """discord.py sends a menu's default values as numbers, which JavaScript would round."""
    if "component" in part:
        return part | {"component": with_exact_ids(part["component"])}
    if "components" in part:
        return part | {"components": [with_exact_ids(each) for each in part["components"]]}
    return part | {"default_values": [{"id": str(each["id"])} for each in part.get("default_values") or []]}
