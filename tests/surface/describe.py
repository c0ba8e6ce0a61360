"""The public surface of whichever `bot` package is on the path, as plain data."""

import argparse
from unittest import mock

import simcord
from simcord.interactions import command_leaves

from bot import cli
from bot.client import Homegame
from bot.settings import Settings
from tests.surface.labels import labels

LIMITS = ("min_value", "max_value", "min_length", "max_length")


async def describe(folder):
    """`folder` is for the database of a bot that is started to see what it offers."""
    async with simcord.run(Homegame(Settings.model_construct(data_dir=folder), shard_count=1)) as env:
        commands = _commands(env.bot)
        await env.bot.stop_playing()
    return {
        "commands": commands,
        "labels": labels(),
        "command line": _command_line(_parser()),
        "settings": {name.upper(): _setting(name) for name in Settings.model_fields},
    }


def _commands(client):
    found = {}
    for root in (command.to_dict(client.tree) for command in client.tree.get_commands()):
        for path, leaf in command_leaves(root):
            found[" ".join(path)] = {"options": {option["name"]: _option(option) for option in leaf["options"]}}
    return found


def _option(option):
    choices = {str(choice["value"]): choice["name"] for choice in option.get("choices", ())}
    limits = {name: option.get(name) for name in LIMITS}
    return {"type": option["type"], "required": option["required"], "choices": choices or None, **limits}


def _parser():
    """Caught on its way to parsing, since only `main` is public."""
    with mock.patch.object(argparse.ArgumentParser, "parse_args", autospec=True, side_effect=SystemExit) as parse:
        try:
            cli.main([])
        except SystemExit:
            return parse.call_args.args[0]


def _command_line(parser):
    found = {"options": {}, "commands": {}}
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            found["commands"] = {name: _command_line(each) for name, each in action.choices.items()}
            continue
        choices = dict.fromkeys(action.choices, True) if action.choices else None
        for name in action.option_strings or [action.metavar or action.dest]:
            found["options"][name] = {"values": action.nargs, "required": action.required, "choices": choices}
    return found


def _setting(name):
    schema = Settings.model_json_schema()["properties"][name]
    return {
        "type": schema["type"],
        "default": schema.get("default"),
        "min_value": schema.get("minimum"),
        "max_value": schema.get("maximum"),
        "choices": dict.fromkeys(schema["enum"], True) if "enum" in schema else None,
    }
