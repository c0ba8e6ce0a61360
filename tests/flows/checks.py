"""What must hold of every request that the bot makes, whatever the test."""

import json
import re
from functools import cache

from jsonschema import Draft202012Validator

from bot.engine.cards import DECK, show
from tests.conftest import OUTSIDE_DATA

CARD = re.compile(r"(?:10|[2-9JQKA])[♣♦♥♠]")
EPHEMERAL = 64
BY_TEXT = {show([card]): card for card in DECK}


def cards_in(text):
    return [BY_TEXT[found] for found in CARD.findall(text)]


def audience(backend, method, path, body):
    """The channel, and the one user who can see the request's message; None for everybody."""
    parts = path.strip("/").split("/")
    if parts[0] == "channels" and int(parts[1]) in backend.channels:
        channel = backend.channels[int(parts[1])]
        return channel.id, None if channel.guild_id else channel.recipient_ids[0]
    if parts[0] not in ("interactions", "webhooks"):
        return None, None
    asked = backend.interactions[backend.interaction_tokens[parts[2]]]
    private = (body.get("data") or body).get("flags", 0) & EPHEMERAL
    if method == "PATCH" or body.get("type") == 7 or (parts[0] == "webhooks" and asked.loading):
        edited = int(parts[-1]) if parts[-1].isdigit() else asked.message_id or asked.source_message_id
        message = backend.messages[asked.channel_id].get(edited)
        private = message is None or message.is_ephemeral
    return asked.channel_id, asked.user_id if private else None


def leaked(context, channel, viewer, body):
    """Cards in the request that are hidden from its audience, judged from the engine's own hand."""
    text = re.sub(r"High card for the button.*?\\n|won hand #\d+ holding.*", "", json.dumps(body, ensure_ascii=False))
    number = re.search(r"[Hh]and #(\d+)", text)
    if "Poker hands, highest first" in text or not (cards := set(cards_in(text))):
        return set()
    for session in context.tables.values():
        table = session.table
        if table.dealer and (int(number[1]) == table.state.hand.number if number else channel == table.state.channel):
            players, hand = table.state.hand.players, table.dealer.hand
            holdings, board = hand.players, hand.board
        elif table.last and number and int(number[1]) == table.last.number:
            players, holdings, board = table.last.players, table.last.record.holdings, table.last.record.board
        else:
            continue
        if viewer is None and table.state.channel != channel:
            continue
        for player, holding in zip(players, holdings, strict=True):
            if viewer and context.people[player].user == viewer:
                if not table.dealer:
                    return set()  # Their thrown cards are in the record's events.
                cards -= {*holding.down, *holding.thrown}
            cards -= {*holding.up, *(holding.down if holding.shown else ())}
        return cards - set(board)
    return set()


@cache
def _spec():
    path = OUTSIDE_DATA / "discord-openapi.json"
    return json.loads(path.read_text(encoding="utf-8")) if path.exists() else None


def _ids_as_text(value, key=""):
    if isinstance(value, dict):
        return {name: _ids_as_text(each, name) for name, each in value.items()}
    if isinstance(value, list):
        return [_ids_as_text(each, key) for each in value]
    return str(value) if type(value) is int and (key in ("id", "users") or key.endswith("_id")) else value


_fitting = set()


def misfits(method, path, body):
    """How a request differs from Discord's OpenAPI spec, where that is to hand. A shape is checked once."""

    def shape(value):
        if isinstance(value, dict):
            return tuple((name, shape(each)) for name, each in value.items())
        if isinstance(value, list):
            return tuple(map(shape, value))
        return sum(len(value) > n for n in (0, 80, 100, 1024, 2000)) if isinstance(value, str) else type(value)

    key = method, re.sub(r"\d+", "", path), shape(body)
    if not _spec() or body is None or key in _fitting:
        return []
    templates = [t for t in _spec()["paths"] if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", t), path)]
    operation = _spec()["paths"][min(templates, key=lambda template: template.count("{"))][method.lower()]
    schema = operation["requestBody"]["content"]["application/json"]["schema"]
    validator = Draft202012Validator({**schema, "components": _spec()["components"]})
    faults = [f"{method} {path}: {error.message[-300:]}" for error in validator.iter_errors(_ids_as_text(body))]
    if not faults:
        _fitting.add(key)
    return faults
