"""What was really dealt, from the engine and the database file. It never asks the code that shows cards."""

import json
import sqlite3
import zlib
from contextlib import suppress
from typing import NamedTuple

from bot.engine.dealer import Dealer
from bot.engine.moves import Event

FACE_UP = ("up", "board", "second_board", "show")


def _unpacked(hand):
    return json.loads(zlib.decompress(hand))


class DealtHand(NamedTuple):
    players: list[int]
    events: list[Event]

    def known_to(self, player):
        """The cards that were turned up, and those that were dealt to this player."""
        index = self.players.index(player) if player in self.players else None
        known, open_hands = set(), set()
        for event in self.events:
            if event.kind == "show":
                open_hands.add(event.player)
            dealt_to_an_open_hand = event.kind == "down" and event.player in open_hands  # All in, at stud.
            if event.kind in FACE_UP or event.player == index or dealt_to_an_open_hand:
                known.update(event.cards)
        return known


class Truth:
    def __init__(self, database, monkeypatch):
        self._database, self._connection = database, None
        self._caught_up_with = None
        self._engine_hands = {}  # By deck and stacks.
        self._seen_live = {}  # By guild and number. A void hand is nowhere else.
        self.newest_hand = {}  # Its number, by channel.
        self.high_cards = {}  # Drawn for the button, by channel.
        begin = Dealer.__init__

        def watched(dealer, setup, deck, *more, **options):
            begin(dealer, setup, deck, *more, **options)
            self._engine_hands[tuple(deck), tuple(setup.stacks)] = dealer.hand

        monkeypatch.setattr(Dealer, "__init__", watched)

    def rows(self, sql, *values):
        self._connection = self._connection or sqlite3.connect(f"{self._database.as_uri()}?mode=ro", uri=True)
        return self._connection.execute(sql, values).fetchall()

    def close(self):
        if self._connection:
            self._connection.close()

    def documents(self, shelf):
        """The stored `tables` or `tournaments`."""
        return [json.loads(state) for (state,) in self.rows(f"SELECT state FROM {shelf} WHERE json_valid(state)")]

    def engine_hand(self, table):
        """The engine's side of a stored table's hand in play."""
        live = table["hand"]
        return self._engine_hands[tuple(live["deck"]), tuple(live["setup"]["stacks"])]

    def catch_up(self):
        if (version := self.rows("PRAGMA data_version")) == self._caught_up_with:
            return
        self._caught_up_with = version
        for table in self.documents("tables"):
            with suppress(KeyError, TypeError):  # A test has damaged it, so it accounts for no card.
                self._note(table)

    def _note(self, table):
        channel, live = table["channel"], table["hand"]
        self.newest_hand[channel] = live["number"] if live else table["last_hand"]
        if drawn := table["high_cards"]:
            self.high_cards[channel] = {card for _, card in drawn}
        if live:
            self._seen_live[table["guild"], live["number"]] = DealtHand(live["players"], self.engine_hand(table).events)

    def hand(self, guild, number):
        """Finished, in play or void; None if it was never dealt."""
        with suppress(zlib.error, ValueError, KeyError, TypeError):
            stored = self.stored_hand(guild, number)
            return DealtHand(stored["players"], [Event(*event) for event in stored["record"]["events"]])
        return self._seen_live.get((guild, number))

    def stored_hand(self, guild, number):
        ((packed,),) = self.rows("SELECT record FROM hands WHERE guild = ? AND number = ?", guild, number)
        return _unpacked(packed)

    def finished_records(self, skip):
        rows = self.rows("SELECT record FROM hands ORDER BY id LIMIT -1 OFFSET ?", skip)
        return [_unpacked(packed)["record"] for (packed,) in rows]

    def player(self, guild, user):
        found = self.rows("SELECT id FROM players WHERE guild = ? AND user = ?", guild, user)
        return found[0][0] if found else None
