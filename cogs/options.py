"""Turns declared options into those of a slash command, and what is typed for them into their values."""

import inspect
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar, get_type_hints

import discord
from discord import app_commands

from bot import locale
from bot.engine.games import OFFERED
from bot.services.options.declaring import Declared, Typed, declared
from bot.ui import parsing

GAME_CHOICES = [app_commands.Choice(name=offer.name, value=key) for key, offer in OFFERED.items()]
LANGUAGE_CHOICES = [app_commands.Choice(name=locale.own_name(code), value=code) for code in locale.CODES]

Command = TypeVar("Command", bound=Callable[..., Any])
Readers = Mapping[Typed, Callable[[Any], Any]]

_READERS: Readers = {
    "game": str,
    "stakes": parsing.stakes,
    "amount": parsing.amount,
    "amount or 0": partial(parsing.amount, zero=True),
    "clock": parsing.clock,
    "wild": parsing.wild,
    "levels": parsing.levels,
    "level length": parsing.level_length,
    "percentages": parsing.percentages,
    "words": parsing.words,
    "role": lambda role: None if role.is_default() else role.id,
}


def takes(options: type) -> Callable[[Command], Command]:
    """Offer the options on a command. It gets them as keywords, with None for each that was left out."""

    def offer(command: Command) -> Command:
        types, offered = get_type_hints(options), declared(options)
        own = [each for each in inspect.signature(command).parameters.values() if each.kind != each.VAR_KEYWORD]
        added = [
            inspect.Parameter(
                each.name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=_type(each, types[key])
            )
            for key, each in offered.items()
        ]
        command.__dict__["__signature__"] = inspect.Signature([*own, *added])
        app_commands.describe(**{each.name: each.about for each in offered.values()})(command)
        return app_commands.choices(game=GAME_CHOICES)(command)

    return offer


def read(options: type, typed: Mapping[str, Any], readers: Readers | None = None) -> dict[str, Any]:
    """The values of those that were given, by field. `readers` are for what depends on who asks, and where."""
    readers, values = {**_READERS, **(readers or {})}, {}
    for key, each in declared(options).items():
        if (given := typed.get(each.name)) is not None:
            values[key] = readers[each.typed](given) if isinstance(each.typed, str) else given
    return values


def _type(option: Declared, own: Any) -> Any:
    if isinstance(option.typed, range):
        return app_commands.Range[int, option.typed[0], option.typed[-1]]
    if option.typed in ("role", "role to ping"):
        return discord.Role
    return str if option.typed else own
