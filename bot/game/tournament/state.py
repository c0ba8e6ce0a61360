"""Everything about a tournament that outlives a restart."""

from dataclasses import dataclass, field
from typing import Literal

from bot.engine.deals import Split
from bot.engine.payouts import Bust
from bot.game.durations import HOUR
from bot.game.players import is_computer
from bot.game.table.state import LONG_AGO, PauseCause, Seat, Table
from bot.game.tournament.terms import Terms
from bot.game.votes import Vote

Status = Literal["lobby", "running", "finished", "cancelled"]
Departure = Literal["left", "removed"]
Motion = Literal["start", "stop"] | Split
Outcome = Literal["passed", "declined", "expired", "lapsed"]


@dataclass
class Entrant:
    entries: int = 0
    paid: int = 0  # For entries and the add-on.
    added_on: bool = False
    has_come: bool = False  # They have pressed or typed something since the start.
    has_moved: bool = False
    is_back: bool = False  # From this break or pause.
    since_big_blind: int = LONG_AGO  # As they lost their chips, for the seat that a rebuy gets.

    knocked_out_by: list[list[int]] = field(default_factory=list)  # For each entry that they lost, who shared it.
    bounties: int = 0  # Won from others.

    bust: Bust | None = None  # They are out, and wait to be placed.
    exit: int | None = None  # Counts up as players are placed. Those who tie have the same.
    departure: Departure | None = None  # It is asked for at any time, and carried out between hands.
    removed_by: int | None = None
    agreed: int | None = None  # Their prize, if it was not played for.

    @property
    def is_in(self) -> bool:
        return self.bust is None and self.exit is None


@dataclass
class Proposal:
    proposer: int
    motion: Motion
    for_good: bool = False  # A stop that also ends the repeats.
    is_decided: bool = False  # By Manage Server or by its vote, so that it waits only for the hands to end.
    vote: Vote | None = None
    by_organiser: bool = False  # Of a start.
    refunds: bool = False  # Even with somebody out, as a vote that was stored in format 2 promised.


@dataclass(frozen=True)
class Verdict:
    """How the last vote ended."""

    vote: int
    motion: Motion
    outcome: Outcome
    by: int | None = None


@dataclass(eq=False)
class Tournament:
    id: int
    guild: int
    channel: int
    host: int
    terms: Terms
    waiting_since: float  # Since it was created, or paused.
    status: Status = "lobby"
    ended_by: int | None = None
    later: Terms | None = None  # Of the nights that follow, if this one's were edited by themselves.
    seeds: dict[int, int] = field(default_factory=dict)  # In a seeded final, the stack of each who may enter.

    entrants: dict[int, Entrant] = field(default_factory=dict)
    barred: list[int] = field(default_factory=list)  # Removed from the lobby.
    chips: int = 0  # In play, as a check on the tables.
    transfers: int = 0
    biggest_pot: tuple[int, int] | None = None  # At a table with a person, and its hand's number.

    edits_seen_by: float = 0  # Until then, those who registered may not have seen its new terms.
    reminded: bool = False
    role_call_due: bool = False
    missed_start: bool = False  # The bot was down then, so it waits for the host.

    played: float = 0  # Seconds on the level clock.
    table_hands: dict[int, int] = field(default_factory=dict)  # A new table counts on from the others.
    level: int = 1  # As last announced.
    next_break: float = HOUR  # On the level clock, for an hourly one.
    level_at_last_break: int = 0
    add_on: Literal["to come", "offered", "past"] = "to come"
    break_until: float | None = None
    rebuy_until: float | None = None  # The end of the last call for rebuys, for which play waits.
    paused: PauseCause | None = None
    pause_debt: float = 0  # Seconds of the host's reserve that are used.

    queue: list[Seat] = field(default_factory=list)  # Latecomers who wait for a seat.
    hand_for_hand: bool = False
    round: list[int] = field(default_factory=list)  # The tables that have dealt in this hand-for-hand round.
    final_table_due: bool = False  # The tables have merged, and that has not been announced.
    side_threads: list[int] = field(default_factory=list)  # Made for the cash games of those who are out.

    proposal: Proposal | None = None
    verdict: Verdict | None = None
    votes: int = 0
    vote_wait: float = 0  # Seconds of play until there may be another.

    def __post_init__(self) -> None:
        self.all_tables: list[Table] = []  # Each is stored by itself. One that closes stays until that is shown.

    def __str__(self) -> str:
        return f"tournament {self.id}"

    @property
    def over(self) -> bool:
        return self.status in ("finished", "cancelled")

    @property
    def people(self) -> list[int]:
        """Everybody whom it names."""
        removers = [entrant.removed_by for entrant in self.entrants.values()]
        others = [self.ended_by, self.proposal and self.proposal.proposer, self.verdict and self.verdict.by, *removers]
        return [self.host, *self.entrants, *self.seeds, *(player for player in others if player)]

    @property
    def still_in(self) -> list[int]:
        return [player for player, entrant in self.entrants.items() if entrant.is_in]

    @property
    def people_in(self) -> list[int]:
        return [player for player in self.still_in if not is_computer(player)]

    @property
    def only_computers_are_in(self) -> bool:
        return self.terms.is_practice and not self.people_in

    @property
    def anybody_has_gone_out(self) -> bool:
        return any(entrant.entries > 1 or not entrant.is_in for entrant in self.entrants.values())

    @property
    def tables(self) -> list[Table]:
        return [table for table in self.all_tables if not table.closed]

    @property
    def seats(self) -> list[Seat]:
        """Of everybody who has chips."""
        return [seat for table in self.tables for seat in table.seated] + self.queue

    def table_of(self, player: int) -> Table | None:
        return next((table for table in self.tables if table.seat_of(player)), None)

    def in_a_hand(self, player: int) -> bool:
        return any(table.in_hand(player) for table in self.tables)

    @property
    def any_hand_under_way(self) -> bool:
        return any(table.busy for table in self.tables)

    @property
    def hands(self) -> int:
        """At the table that has dealt the most."""
        return max(self.table_hands.values(), default=0)

    @property
    def has_dealt(self) -> bool:
        return self.hands > 0 or any(table.hand for table in self.tables)

    @property
    def level_due(self) -> int:
        return 1 + int(self.hands if self.terms.by_hands else self.played) // self.terms.level_length

    @property
    def takes_entries(self) -> bool:
        return self.status == "lobby" or (self.status == "running" and self.level_due <= self.terms.late_levels)

    @property
    def takes_rebuys(self) -> bool:
        return self.status == "running" and self.level <= self.terms.rebuy_levels

    @property
    def rebuys_are_closing(self) -> bool:
        """Their last level is over. The next waits for its hands, and for whoever loses one to rebuy."""
        return self.takes_rebuys and self.level_due > self.terms.rebuy_levels

    @property
    def vote(self) -> Vote | None:
        return self.proposal.vote if self.proposal else None

    @property
    def clock_runs(self) -> bool:
        return self.status == "running" and not (self.paused or self.break_until or self.rebuy_until or self.vote)
