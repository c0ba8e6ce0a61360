"""The stored tables, as far as the monkey needs to know them: where they are, and who should do something."""

from typing import NamedTuple

from tests.flows.monkey.guild import controls_on

MOVES = ("act", "draw", "throw", "box", "shove", "pick-game", "deal-game", "same-game")  # The routes that take a turn.
RESTARTS = ("resume", "back")  # And those that end a pause.


class Table(NamedTuple):
    id: int
    channel: int
    hand: int | None  # The number of the hand in play.
    paused: bool
    seated: list  # Members.
    on_turn: object  # A member, or None if the bot is to move.
    controls: list
    turn: int
    clock: int


def open_tables(server):
    truth, found = server.truth, []
    messages = dict(truth.rows("SELECT id, message FROM tables"))
    users = truth.rows("SELECT id, user FROM players WHERE user IS NOT NULL")
    members = {player: server.everyone[user] for player, user in users}
    for stored in truth.documents("tables"):
        if stored["closed"] or stored["channel"] is None:
            continue
        live, waiting_for = stored["hand"], stored["chooser"]
        if live and (actor := truth.engine_hand(stored).actor) is not None:
            waiting_for = live["players"][actor]
        message = server.backend.messages[stored["channel"]].get(messages[stored["id"]])
        table = Table(
            stored["id"],
            stored["channel"],
            live["number"] if live else None,
            bool(stored["paused"]),
            [members[seat["player"]] for seat in stored["seats"] if seat["player"] in members and not seat["gone"]],
            members.get(waiting_for),
            controls_on(message) if message else [],
            stored["turn"],
            stored["clock"],
        )
        found.append(table)
    return found


def on_turn(monkey, channel):
    """Whatever the table's language."""
    return next((table.on_turn for table in open_tables(monkey.server) if table.channel == channel.id), None)
