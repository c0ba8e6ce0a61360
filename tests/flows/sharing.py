"""Accounts, in the leak check, for the cards that a player asks to share."""

import re


class Sharers:
    """Each press of `Show my cards` lets one replay of that hand, in that channel, hold the presser's cards."""

    def __init__(self, backend):
        self._offers = {}
        emit = backend.emit

        def overheard(name, payload, *more, **options):
            route = payload.get("data", {}).get("custom_id", "") if name == "INTERACTION_CREATE" else ""
            if offer := re.fullmatch(r"share-with:(\d+):(\w+)", route):
                user = int(payload["member"]["user"]["id"]) if "member" in payload else None
                self._offers[int(payload["channel_id"]), f"hand-{offer[1]}.gif"] = user if offer[2] == "mine" else None
            return emit(name, payload, *more, **options)

        backend.emit = overheard

    def audience(self, seen_by, files):
        if seen_by.viewer is None and len(files) == 1:
            return seen_by._replace(viewer=self._offers.pop((seen_by.channel, files[0]), None))
        return seen_by
