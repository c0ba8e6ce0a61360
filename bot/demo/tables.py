"""How the demo tells a table from the bot's other messages, and which hand a message is about."""

import re
from functools import cache

from simcord.backend.models import Message

from bot import locale

_PICTURE = "table.png"
_MY_CARDS = "cards:"


@cache
def _hand() -> str:
    """A pattern for `hand #12`, in every language."""
    forms = (locale.load(code).sentences.get((None, "hand #{number}"), ("hand #{number}",)) for code in locale.CODES)
    before = "|".join(re.escape(form.partition("{")[0]) for form, *_ in forms)
    return rf"(?i:\b(?:{before})(\d+))"


def is_table(message: Message) -> bool:
    """Any one sign will do, since pictures can be off, a closed table has no buttons, and a new one has no hand."""
    pictured = any(file["filename"] == _PICTURE for file in message.attachments)
    routes = (control.get("custom_id", "") for row in message.components for control in row["components"])
    has_my_cards = any(route.startswith(_MY_CARDS) for route in routes)
    return not message.is_ephemeral and (pictured or has_my_cards or bool(re.match(f".* · {_hand()}", message.content)))


def hand_number(message: Message) -> int | None:
    """No two hands in a server have the same."""
    found = re.search(_hand(), message.content)
    return int(found[1]) if found else None
