"""What must hold of every request and every line of the log, whatever the test. Leaks are in leaks.py."""

import json
import logging
import re
from functools import cache

import discord
from jsonschema_rs import Draft202012Validator

from tests.conftest import OUTSIDE_DATA
from tests.flows.spelling import cards_in as cards_in
from tests.flows.spelling import cards_spelt_in

NEW_MESSAGE = discord.InteractionResponseType.channel_message.value


def cards_logged(records):
    """The lines that name a card."""
    lines = [logging.Formatter().format(record) for record in records]
    return [line for line in lines if cards_spelt_in(line)]


def wrong_noise(method, path, body):
    """A post buzzes if, and only if, it pings somebody."""
    if method != "POST" or not isinstance(body, dict):
        return []
    if path.endswith("/callback") and body["type"] == NEW_MESSAGE:
        body = body["data"]
    elif not (path.endswith("/messages") or path.startswith("/webhooks")):
        return []
    flags = discord.MessageFlags._from_value(body.get("flags", 0))
    pings = any(body.get("allowed_mentions", {}).get(kind) for kind in ("users", "roles", "parse"))
    if flags.ephemeral or flags.silent != pings:
        return []
    return [f"{method} {path}: {'a ping is silent' if pings else 'a post that pings nobody is not silent'}"]


@cache
def _spec():
    path = OUTSIDE_DATA / "discord-openapi.json"
    return json.loads(path.read_text(encoding="utf-8")) if path.exists() else None


def _ids_as_text(value, key=""):
    if isinstance(value, dict):
        return {name: _ids_as_text(each, name) for name, each in value.items()}
    if isinstance(value, list):
        return [_ids_as_text(each, key) for each in value]
    return str(value) if type(value) is int and (key in ("id", "users", "roles") or key.endswith("_id")) else value


def misfits(method, path, body):
    """How a request differs from Discord's OpenAPI spec, where that is to hand."""
    if not _spec() or body is None:
        return []
    template = _template(re.sub(r"\d+", "0", path))
    errors = _validator(method, template).iter_errors(_ids_as_text(body))
    return [f"{method} {path}: {error.message[-300:]}" for error in errors]


@cache
def _template(path):
    fitting = [each for each in _spec()["paths"] if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", each), path)]
    return min(fitting, key=lambda template: template.count("{"))


@cache
def _validator(method, template):
    schema = _spec()["paths"][template][method.lower()]["requestBody"]["content"]["application/json"]["schema"]
    return Draft202012Validator({**schema, "components": _spec()["components"]})
