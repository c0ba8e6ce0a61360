"""Turns a command that a message names, as `/poker open`, into one that can be pressed."""

import re
from collections.abc import Iterable

from discord import app_commands

# An escaped mark opens no code, so somebody's own words stay as they are.
_CODE = re.compile(r"\\.|```.*?```|`[^`]*`", re.DOTALL)

_mentions: dict[str, str] = {}  # By the code that names the command. Discord gives the ids at each start.


def learn(commands: Iterable[app_commands.AppCommand]) -> None:
    """A command that has subcommands cannot itself be run."""
    _mentions.clear()
    for command in commands:
        below = [each for each in command.options if isinstance(each, app_commands.AppCommandGroup)]
        _mentions.update({f"`/{each.qualified_name}`": each.mention for each in below})
        if not below:
            _mentions[f"`/{command.name}`"] = command.mention


def with_mentions(text: str, limit: int) -> str:
    """Code that shows options stays code. So does all of a text that mentions would make too long."""
    if "`/" not in text:
        return text
    pressable = _CODE.sub(lambda code: _mentions.get(code[0], code[0]), text)
    return pressable if len(pressable.encode("utf-16-le")) // 2 <= limit else text
