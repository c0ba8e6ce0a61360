"""What may be shown of a tournament."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.engine.deals import Split
from bot.services.common.people import People, Person
from bot.services.common.vote import Vote
from bot.services.table.state import PauseCause, TableState
from bot.services.tournament.state import Status, TournamentState
from bot.services.tournament.terms import Terms

NewsKind = Literal[
    "reminder", "started", "level", "break", "bubble", "moved", "seated", "final table", "out", "removed",
    "paused", "resumed", "too few", "queued", "rebuy", "last rebuy", "rebuys closed", "no-show", "abandoned",
    "registration closed", "never moved", "too few left", "only computers",
    "role call", "rescheduled", "missed", "long missed", "repeat stopped",
    "vote", "vote declined", "vote expired", "vote lapsed", "deal asked", "deal lapsed", "deal agreed",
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
    has_only_computers: bool  # It is not shown, and so needs no channel.


class Placed(NamedTuple):
    person: Person
    place: int
    prize: int


class VoteView(NamedTuple):
    number: int
    proposer: Person
    awaited: tuple[Person, ...]
    deadline: float


class DealView(NamedTuple):
    proposer: Person
    split: Split
    prizes: dict[int, int]  # By player, once the vote is on.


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
    rebuy_until: float | None
    may_rebuy: tuple[Person, ...]  # While rebuys are open.
    missed_start: bool
    tables: dict[int, TableLink]  # The open ones, by id.
    runners: tuple[Runner, ...]
    placed: tuple[Placed, ...]
    ended_by: Person | None
    gives_points: bool
    vote: VoteView | None
    deal: DealView | None
    side_threads: tuple[int, ...]

    @property
    def over(self) -> bool:
        return self.status in ("finished", "cancelled")

    @property
    def lacks_a_thread(self) -> bool:
        return None in self.table_channels

    @property
    def table_channels(self) -> set[int | None]:
        """Of the tables that are shown."""
        return {table.channel for table in self.tables.values() if not table.has_only_computers}

    @property
    def is_barred(self) -> bool:
        """Whether it is paused, and play depends on something that Discord has not allowed."""
        return self.paused == "access" or (self.paused is not None and self.lacks_a_thread)

    @property
    def places_may_change(self) -> bool:
        return self.takes_entries or self.takes_rebuys

    def left_through(self, level: int, now: float) -> float:
        """Seconds of play, or hands, until that level ends."""
        passed = now - self.at if self.clock_runs and not self.terms.by_hands else 0
        return self.next_level_in + (level - self.level) * self.terms.level_length - passed

    # A level can end while nothing happens, and so while there is no newer view.

    def takes_entries_at(self, now: float) -> bool:
        return self.status == "lobby" or (self.takes_entries and self.left_through(self.terms.late_levels, now) > 0)

    def takes_rebuys_at(self, now: float) -> bool:
        return self.takes_rebuys and self.left_through(self.terms.rebuy_levels, now) > 0


def view_of(state: TournamentState, tables: list[TableState], people: People, now: float) -> TournamentView:
    runners = [Runner(people[seat.player], seat.stack, table.id) for table in tables for seat in table.seated]
    runners += [Runner(people[seat.player], seat.stack, None) for seat in state.queue]
    runners = [runner for runner in runners if runner.person.id not in state.removed]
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
        rebuy_until=state.rebuy_until,
        may_rebuy=tuple(people[player] for player in state.may_rebuy),
        missed_start=state.missed_start,
        tables={table.id: TableLink(table.number, table.channel, table.has_only_computers) for table in tables},
        runners=tuple(sorted(runners, key=lambda runner: -runner.stack)),
        placed=tuple(Placed(people[player], place, prize) for player, place, prize in state.places),
        ended_by=people[state.ended_by] if state.ended_by else None,
        gives_points=state.gives_points,
        vote=_vote_view(state.vote, people) if state.vote else None,
        deal=DealView(people[deal.proposer], deal.split, deal.prizes) if (deal := state.deal) else None,
        side_threads=tuple(state.side_threads),
    )


def _vote_view(vote: Vote, people: People) -> VoteView:
    return VoteView(vote.number, people[vote.proposer], tuple(people[each] for each in vote.awaited), vote.deadline)
