"""A recap's chapters, and the messages that they take."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.ui.message import Message
from bot.ui.pictures.poster import Poster
from bot.ui.render import text
from bot.words import _

PAGE_LENGTH = 1_700  # It leaves room for a title.


class Replay(NamedTuple):
    hand: int


Picture = Poster | Replay


class Chapter(NamedTuple):
    title: str
    lines: list[str]
    picture: Picture | None = None


class Page(NamedTuple):
    message: Message
    picture: Picture | None = None


def paged(chapters: Iterable[Chapter], with_pictures: bool) -> list[tuple[str, str, Picture | None]]:
    """Title, text and picture. Each picture starts a message, since Discord crops those that share one."""
    joined: list[Chapter] = []
    for title, lines, picture in chapters:
        if joined and not (with_pictures and picture):
            joined[-1].lines.extend([f"\n**{title}**\n{lines[0]}", *lines[1:]])
        else:
            joined.append(Chapter(title, list(lines), picture if with_pictures else None))
    pages = []
    for title, lines, picture in joined:
        first, *rest = (each.strip() for each in text.packed(lines, PAGE_LENGTH))
        pages += [(title, first, picture), *((_("{title}, continued", title=title), each, None) for each in rest)]
    return pages


def in_plain_messages(chapters: Iterable[Chapter], with_pictures: bool) -> list[Page]:
    """They need no permission to embed."""
    return [Page(Message(f"**{title}**\n{body}"), picture) for title, body, picture in paged(chapters, with_pictures)]
