"""The leak check. It fails closed: a card in a request is a leak unless something accounts for it."""

import json
import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

import bot
from bot.engine.cards import show
from tests.flows.spelling import cards_spelt_in
from tests.flows.sprites import cards_drawn_in

EPHEMERAL = 64
UPDATE, SUGGESTIONS, MODAL = 7, 8, 9  # Kinds of answer to an interaction.
SHORTEST_EXAMPLE = 4

_HAND_NUMBER = re.compile(r"(?:[Hh]and #|^hand = )(\d+)", re.MULTILINE)
_NEXT_HAND_IN_A_FILE = re.compile(r"^(?=\[\d+\]$|.*Hand #\d)", re.MULTILINE)
_LINK = re.compile(r"/channels/(\d+)/(\d+)")


class Audience(NamedTuple):
    guild: int | None = None
    channel: int | None = None
    viewer: int | None = None  # The one user who can see the message; None for everybody.


class Passage(NamedTuple):
    """Cards that are about one hand."""

    where: str
    cards: set[int]
    hand: int | None = None  # If it names its own.


def audience(backend, method, path, body):
    parts = path.strip("/").split("/")
    if parts[0] == "channels" and (channel := backend.channels.get(int(parts[1]))):
        if channel.guild_id:
            return Audience(channel.guild_id, channel.id)
        link = _LINK.search(body.get("content") or "")  # A DM says which table it is from.
        guild, table = map(int, link.groups()) if link else (None, None)
        return Audience(guild, table, channel.recipient_ids[0])
    if parts[0] == "channels":  # It has been deleted, and the bot has yet to hear.
        return Audience(next(iter(backend.guilds)), int(parts[1]))
    if parts[0] not in ("interactions", "webhooks"):
        return Audience()
    asked = backend.interactions[backend.interaction_tokens[parts[2]]]
    private = (body.get("data") or body).get("flags", 0) & EPHEMERAL or body.get("type") in (SUGGESTIONS, MODAL)
    if method == "PATCH" or body.get("type") == UPDATE or (parts[0] == "webhooks" and asked.loading):
        edited = int(parts[-1]) if parts[-1].isdigit() else asked.message_id or asked.source_message_id
        message = backend.messages.get(asked.channel_id, {}).get(edited)
        private = message is None or message.is_ephemeral  # The edit of a deleted message reaches nobody.
    return Audience(asked.guild_id, asked.channel_id, asked.user_id if private else None)


def leaks(truth, seen_by, body, files):
    """A line for each part of a request that shows its audience a card that they should not know.

    A card is judged by the hand that its line or its part of a file names; failing that, by the first hand that
    the message names; failing that, by the channel's newest hand.
    """
    truth.catch_up()
    fields = list(_fields(body))
    passages = [*_in_fields(fields, truth.high_cards.get(seen_by.channel, set()))]
    faults = []
    for name, data in files.items():
        try:
            passages += _in_file(name, data)
        except ValueError:
            faults.append(f"{name} cannot be searched for cards")
    about = _hand_named("\n".join(text for _, text in fields)) or truth.newest_hand.get(seen_by.channel)
    by_hand = defaultdict(list)
    for passage in passages:
        if passage.cards:
            by_hand[passage.hand or about].append(passage)
    for number, group in by_hand.items():
        hand = truth.hand(seen_by.guild, number)
        known = hand.known_to(truth.player(seen_by.guild, seen_by.viewer)) if hand else set()
        whom = f"to {seen_by.viewer or 'everybody'}, in hand {number}"
        faults += [f"{where} shows {show(sorted(cards - known))} {whom}" for where, cards, _ in group if cards - known]
    return faults


def _fields(value, name=""):
    """Every string in a request, with the name of its field."""
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _fields(each, key)
    elif isinstance(value, list):
        for each in value:
            yield from _fields(each, name)
    elif isinstance(value, str):
        yield name, value


def _hand_named(text):
    found = _HAND_NUMBER.search(text)
    return int(found[1]) if found else None


def _in_fields(fields, high_cards):
    for name, text in fields:
        for line in text.splitlines():
            cards = cards_spelt_in(line, prose=" " in line or name not in ("custom_id", "value"))
            if "High card for the button" in line:
                cards = [card for card in cards if card not in high_cards]
            if tuple(cards) not in _examples():
                yield Passage(name, set(cards), _hand_named(line))


def _in_file(name, data):
    if name == "hands-in-order.png":  # It is drawn from the examples alone, and from no hand.
        return []
    if (drawn := cards_drawn_in(data)) is not None:
        return [Passage(name, drawn)]
    text = json.dumps(json.loads(data), ensure_ascii=False) if name.endswith(".json") else data.decode()
    parts = _NEXT_HAND_IN_A_FILE.split(text)
    return [Passage(name, set(cards_spelt_in(part, prose=False)), _hand_named(part)) for part in parts]


@cache
def _examples():
    """The hands that are written out in the source, as those of `/rules` are."""
    source = "\n".join(path.read_text(encoding="utf-8") for path in Path(bot.__file__).parent.rglob("*.py"))
    hands = (tuple(cards_spelt_in(text)) for text in re.split(r'["\n]', source))
    return {hand for hand in hands if len(hand) >= SHORTEST_EXAMPLE}
