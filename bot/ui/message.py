"""A message as plain data. Its controls are layout only: one listener routes them by `custom_id`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any, Literal, NamedTuple

import discord

from bot.services.common.people import Person
from bot.ui.pressable import with_mentions
from bot.words import Language, language, pgettext

Style = discord.ButtonStyle

_CONTENT_LENGTH, _DESCRIPTION_LENGTH, _EMBED_LENGTH = 2_000, 4_096, 6_000


def route(*parts: object) -> str:
    """A `custom_id`: the name of a handler, then its arguments."""
    return ":".join(map(str, parts))


class Button(NamedTuple):
    label: str
    route: str
    style: Style = Style.secondary
    enabled: bool = True


class Choice(NamedTuple):
    label: str
    value: str
    picked: bool = False
    about: str | None = None


class Menu(NamedTuple):
    placeholder: str
    route: str
    options: tuple[Choice, ...]
    least: int = 1
    most: int = 1


class MemberMenu(NamedTuple):
    placeholder: str
    route: str


class RoleMenu(NamedTuple):
    placeholder: str
    route: str


class Attachment(NamedTuple):
    name: str
    data: bytes
    description: str | None = None


Control = Button | Menu | MemberMenu | RoleMenu
Row = Sequence[Control]


@dataclass(frozen=True)
class Message:
    text: str = field(default="", repr=False)
    rows: Sequence[Row] = field(default=(), repr=False)
    files: Sequence[Attachment] | None = field(default=(), repr=False)  # None keeps those that it has.
    embed: discord.Embed | None = None
    pings: Sequence[Person] = ()
    secret: bool = False  # It holds a hidden card.
    text_without_files: str = field(default="", repr=False)  # In place of `text`, if Discord refuses the upload.
    role_ping: int | Literal["everyone"] | None = None
    language: Language = field(default_factory=language, repr=False)  # The one that it was made in.

    @property
    def has_document(self) -> bool:
        return any(not file.name.endswith(".png") for file in self.files or ())

    def for_sending(self) -> dict[str, Any]:
        """Unless it is silent, a post buzzes every member whose notifications are set to all messages."""
        silent = not self.role_ping and not any(person.user for person in self.pings)
        fields = self._fields() | {"files": self._files(), "embed": self._embed(), "silent": silent}
        return {name: value for name, value in fields.items() if value}

    def for_editing(self) -> dict[str, Any]:
        fields = self._fields() | ({"embed": self._embed()} if self.embed else {})
        return fields if self.files is None else fields | {"attachments": self._files()}

    def _fields(self) -> dict[str, Any]:
        users = [discord.Object(person.user) for person in self.pings if person.user]
        roles = [discord.Object(self.role_ping)] if isinstance(self.role_ping, int) else []
        mentions = discord.AllowedMentions(
            everyone=self.role_ping == "everyone", roles=roles or False, replied_user=False, users=users or False
        )
        content = with_mentions(self.text, _CONTENT_LENGTH)
        return {"content": content, "view": layout(self.rows), "allowed_mentions": mentions}

    def _embed(self) -> discord.Embed | None:
        if not self.embed or not (description := self.embed.description):
            return self.embed
        embed, room = self.embed.copy(), _EMBED_LENGTH - len(self.embed) + len(description)
        embed.description = with_mentions(description, min(room, _DESCRIPTION_LENGTH))
        return embed

    def _files(self) -> list[discord.File]:
        return [
            discord.File(BytesIO(f.data), f.name, description=f.description and clipped(f.description, 1_024))
            for f in self.files or ()
        ]


def layout(rows: Sequence[Row]) -> discord.ui.View | None:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(filter(None, rows)):
        for control in row:
            view.add_item(_item(control, number))
    view.stop()  # So that discord.py does not keep it.
    return view if view.children else None


def clipped(words: str, longest: int) -> str:
    """A translation may be longer than the English, and Discord refuses a whole message for one long label."""
    return words if len(words) <= longest else f"{words[: longest - 1]}…"


def _item(control: Control, row: int) -> discord.ui.Item[Any]:
    if isinstance(control, Button):
        label, custom_id, style, enabled = control
        label = clipped(label, 80)
        return discord.ui.Button(label=label, custom_id=custom_id, style=style, disabled=not enabled, row=row)
    placeholder = clipped(control.placeholder, 150)
    if isinstance(control, MemberMenu):
        return discord.ui.UserSelect(placeholder=placeholder, custom_id=control.route, row=row)
    if isinstance(control, RoleMenu):
        return discord.ui.RoleSelect(placeholder=placeholder, custom_id=control.route, row=row)
    return discord.ui.Select(
        placeholder=placeholder,
        custom_id=control.route,
        options=[
            discord.SelectOption(
                label=clipped(label, 100), value=value, default=picked, description=about and clipped(about, 100)
            )
            for label, value, picked, about in control.options
        ],
        min_values=control.least,
        max_values=control.most,
        required=control.least > 0,
        row=row,
    )


def confirmation(question: str, confirmed: str) -> Message:
    return Message(
        question,
        [
            [
                Button(pgettext("button", "Confirm"), confirmed, Style.danger),
                Button(pgettext("button", "Never mind"), route("dismiss")),
            ]
        ],
    )
