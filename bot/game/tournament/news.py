"""What a tournament announces, and where. It holds facts, which the ui puts into words."""

from dataclasses import dataclass
from typing import Literal

from bot.game.step import Event, Step
from bot.game.table.state import Table
from bot.game.tournament.state import Tournament

NewsKind = Literal[
    "reminder", "role call", "rescheduled", "missed", "long missed", "repeat stopped", "too few", "started",
    "edited", "later ones edited", "costs more", "new role", "unseeded", "add-on",
    "level", "break", "bubble", "moved", "seated", "queued", "final table", "registration closed",
    "out", "rebuy", "last rebuy", "rebuys closed", "removing", "removed", "left", "no-show",
    "paused", "paused unseen", "resuming", "resumed", "asked", "vote", "declined", "expired", "lapsed",
    "deal agreed", "stop agreed", "stopped", "abandoned", "too few left", "only computers",
]  # fmt: skip

_ALSO_IN_THE_LOBBY: tuple[NewsKind, ...] = ("started", "final table", "paused", "resumed", "no-show", "removed", "left")
_ONLY_IN_THE_LOBBY: tuple[NewsKind, ...] = (
    "registration closed", "rebuys closed", "stopped", "abandoned", "too few left", "only computers", "repeat stopped",
    "stop agreed",
)  # fmt: skip


@dataclass(frozen=True)
class News(Event):
    kind: NewsKind
    channel: int
    players: tuple[int, ...] = ()
    by: int | None = None
    table: int | None = None  # The id of a table to link to.


def tell(
    tournament: Tournament,
    step: Step,
    kind: NewsKind,
    *players: int,
    at: Table | None = None,
    by: int | None = None,
    link: Table | None = None,
) -> None:
    """It goes to the table named or else to them all; before there are any, to the lobby."""
    tables = [at] if at else [table for table in tournament.tables if not table.has_only_computers]
    channels = [table.channel for table in tables if table.channel and kind not in _ONLY_IN_THE_LOBBY]
    if tournament.channel not in channels and (not channels or kind in _ALSO_IN_THE_LOBBY):
        channels.append(tournament.channel)
    step.events += [News(kind, channel, players, by, link.id if link else None) for channel in channels]


def call(tournament: Tournament, step: Step, kind: NewsKind, players: list[int], by: int | None = None) -> None:
    """A ping in a thread would add the player to it, so each is called only at their own table."""
    tables = [table for table in tournament.tables if not table.has_only_computers]
    for table in tables:
        here = [player for player in players if (tournament.table_of(player) or tables[0]) is table]
        tell(tournament, step, kind, *here, at=table, by=by)
    if not tables:
        tell(tournament, step, kind, *players, by=by)
