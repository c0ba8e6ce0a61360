"""Checks, in every flow, that each message was written for its reader.

Where all read English, servers and members are each given an English of their own, which only this can tell apart.
"""

from dataclasses import replace

from bot.services.common.languages import Languages
from bot.ui.live.panels import Panels
from bot.ui.transport.api import Api
from bot.ui.transport.direct import DirectMessages
from bot.ui.transport.reply import Reply
from bot.words import ENGLISH

SERVERS, MEMBERS = replace(ENGLISH), replace(ENGLISH)


def follow_readers(server, monkeypatch):
    def tell_apart(name, twin):
        real = getattr(Languages, name)

        def with_twin(*who):
            return twin if (found := real(*who)) in (ENGLISH, SERVERS) else found

        monkeypatch.setattr(Languages, name, with_twin)

    def check(message, twin, remedy):
        if message.language in (ENGLISH, SERVERS, MEMBERS) and message.language is not twin:
            server.faults.append(f"{message.text[:80]!r} was not made inside `languages.{remedy}`")
        return message

    def watch(owner, name, place, twin, remedy):
        real = getattr(owner, name)

        def watched(*given, **named):
            check(given[place], twin, remedy)
            return real(*given, **named)

        monkeypatch.setattr(owner, name, watched)

    tell_apart("of_server", SERVERS)
    tell_apart("of_member", MEMBERS)
    for owner, name, place in ((Api, "send", 2), (Api, "edit", 3), (Reply, "post", 1), (Reply, "update", 1)):
        watch(owner, name, place, SERVERS, "for_server")
    watch(DirectMessages, "send", 2, MEMBERS, "for_player")
    panel = Panels.message_for
    monkeypatch.setattr(Panels, "message_for", lambda *given: check(panel(*given), MEMBERS, "for_player"))
