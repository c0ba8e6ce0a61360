"""What may be shown of a tournament."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.services.common.people import People, Person
from bot.services.table.state import PauseCause, TableState
from bot.services.tournament.state import Status, Terms, TournamentState

NewsKind = Literal[
    "reminder", "started", "level", "break", "bubble", "moved", "seated", "final table", "out", "removed",
    "paused", "resumed", "too few", "queued",
]  # fmt: skip


class News(NamedTuple):
    kind: NewsKind
    channels: tuple[int, ...]  # Where it is told.
    people: tuple[Person, ...] = ()
    by: Person | None = None
    table: int | None = None  # The id of a table to link to.


class Runner(NamedTuple):
    person: Person
    stack: int
    table: int | None  # None while they wait for a seat.


class TableLink(NamedTuple):
    number: int
    channel: int | None


class Placed(NamedTuple):
    person: Person
    place: int
    prize: int


@dataclass(frozen=True)
class TournamentView:
    id: int
    guild: int
    channel: int
    host: Person
    terms: Terms
    status: Status
    paused: PauseCause | None
    entrants: tuple[Person, ...]
    pool: int
    prizes: tuple[int, ...]
    level: int
    next_level_in: float  # Seconds or hands, as of `at`.
    at: float
    clock_runs: bool
    break_until: float | None
    takes_entries: bool
    takes_rebuys: bool
    tables: dict[int, TableLink]  # The open ones, by id.
    runners: tuple[Runner, ...]
    placed: tuple[Placed, ...]
    ended_by: Person | None

    @property
    def over(self) -> bool:
        return self.status in ("finished", "cancelled")


def view_of(state: TournamentState, tables: list[TableState], people: People, now: float) -> TournamentView:
    runners = [Runner(people[seat.player], seat.stack, table.id) for table in tables for seat in table.seated]
    runners += [Runner(people[seat.player], seat.stack, None) for seat in state.queue]
    terms = state.terms
    return TournamentView(
        id=state.id,
        guild=state.guild,
        channel=state.channel,
        host=people[state.host],
        terms=terms,
        status=state.status,
        paused=state.paused,
        entrants=tuple(people[player] for player in state.entries),
        pool=state.pool,
        prizes=tuple(state.prizes),
        level=state.level,
        next_level_in=state.level * terms.level_length - (state.hands if terms.by_hands else state.played),
        at=now,
        clock_runs=state.clock_runs,
        break_until=state.break_until,
        takes_entries=state.takes_entries,
        takes_rebuys=state.takes_rebuys,
        tables={table.id: TableLink(table.number, table.channel) for table in tables},
        runners=tuple(sorted(runners, key=lambda runner: -runner.stack)),
        placed=tuple(Placed(people[player], place, prize) for player, place, prize in state.places),
        ended_by=people[state.ended_by] if state.ended_by else None,
    )
