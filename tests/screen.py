"""What players see, read from simcord's backend."""

import re

from bot.ui.render.text import NAME_LENGTH, safe
from tests.flows.spelling import cards_in


class Shown:
    """A message, as it is now."""

    def __init__(self, server, message):
        self.server, self.message, self.id = server, message, message.id

    @property
    def text(self):
        message = self.message
        embeds = [f"{embed['title']}\n{embed['description']}" for embed in message.embeds]
        text = re.sub(r"<(/[a-z ]+):\d+>", r"`\1`", "\n".join(filter(None, [message.content, *embeds])))
        return text.replace("\N{VARIATION SELECTOR-15}", "")  # Unseen.

    @property
    def private(self):
        return self.message.is_ephemeral

    @property
    def rows(self):
        return [row["components"] for row in self.message.components]

    @property
    def labels(self):
        return [each["label"] for row in self.rows for each in row if "label" in each and not each.get("disabled")]

    @property
    def cards(self):
        return cards_in(re.search("Your cards: (.*)", self.text)[1])

    @property
    def files(self):
        return {each["filename"]: self.server.backend.cdn.get(each["url"]) for each in self.message.attachments}

    def route(self, label):
        return next(each["custom_id"] for row in self.rows for each in row if each.get("label") == label)


class Screen:
    """For a rig with a `backend`, a usual `channel`, and `everyone` by user id."""

    def messages(self, at=None):
        posted = self.backend.messages[(at or self.channel).id].values()
        return [Shown(self, each) for each in posted if not each.is_ephemeral]

    def said(self, at=None):
        return "\n".join(each.text for each in self.messages(at))

    def table(self, at=None):
        for each in reversed(self.backend.messages.get((at or self.channel).id, {}).values()):
            if not each.is_ephemeral and re.match(r".*\*\*[^*]+ [\d,.]+/[\d,.]+[^*]*\*\*", each.content):
                return Shown(self, each)
        return None

    def on_turn(self, at=None):
        table = self.table(at)
        found = table and re.search(r"^\*\*(.+)\*\* to (act|draw|throw|pick)", table.message.content, re.MULTILINE)
        if not found:
            return None
        named = {user: each for user, each in self.everyone.items() if safe(each.name, NAME_LENGTH) == found[1]}
        if len(named) > 1:  # Of namesakes, the one who was last active here.
            here = (
                each
                for each in reversed(self.backend.interactions.values())
                if each.channel_id == table.message.channel_id
            )
            return next(named[each.user_id] for each in here if each.user_id in named)
        return next(iter(named.values()), None)
