"""What may be shown of a tournament."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.game.table.state import PauseCause
from bot.game.tournament import breaks, endings, entries, pauses, pool
from bot.game.tournament.news import News, NewsKind
from bot.game.tournament.points import PointsRule, counts
from bot.game.tournament.state import Motion, Outcome, Proposal, Status, Tournament
from bot.game.tournament.terms import Break, Terms
from bot.services.common.people import People, Person
from bot.services.common.servers import ServerSettings


class NewsView(NamedTuple):
    number: int
    kind: NewsKind
    channel: int
    people: tuple[Person, ...] = ()
    by: Person | None = None
    table: int | None = None  # The id of a table to link to.


class Contender(NamedTuple):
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
    bounties: int = 0  # Counting their own, if they kept it.
    knockouts: float = 0  # A shared one is a fraction.


class ProposalView(NamedTuple):
    proposer: Person
    motion: Motion
    for_good: bool
    is_decided: bool
    prizes: dict[int, int]  # By player, once the vote is on, unless it is on a start or a refund.


class VoteView(NamedTuple):
    number: int
    awaited: tuple[Person, ...]
    deadline: float


class VerdictView(NamedTuple):
    vote: int
    motion: Motion
    outcome: Outcome
    by: Person | None


@dataclass(frozen=True)
class TournamentView:
    id: int
    guild: int
    channel: int
    host: Person
    terms: Terms
    status: Status
    paused: PauseCause | None
    pause_ends_at: float | None
    not_yet_back: tuple[Person, ...]  # While play would go on early if they were.
    entrants: tuple[Person, ...]
    possible_no_shows: tuple[Person, ...]
    pool: int
    prizes: tuple[int, ...]
    stopping_refunds: bool
    level: int
    next_level_in: float  # Seconds or hands, as of `at`.
    at: float
    clock_runs: bool
    break_until: float | None
    next_set_break: Break | None
    hourly_break_in: float | None  # Seconds of play, as of `at`.
    offers_add_on: bool
    seeds: tuple[tuple[Person, int], ...]  # With their stacks.
    knocked_out_by: dict[int, tuple[Person, ...]]  # By player, the last time.
    takes_entries: bool
    takes_rebuys: bool
    rebuy_until: float | None
    may_rebuy: tuple[Person, ...]  # While rebuys are open.
    missed_start: bool
    tables: dict[int, TableLink]  # The open ones, by id.
    contenders: tuple[Contender, ...]
    placed: tuple[Placed, ...]
    hand_of_the_night: int | None
    ended_by: Person | None
    gives_points: bool
    counts: bool  # For the standings.
    points_rule: PointsRule
    proposal: ProposalView | None
    vote: VoteView | None
    verdict: VerdictView | None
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

    def entrant(self, user: int) -> int | None:
        return next((person.id for person in self.entrants if person.user == user), None)

    def is_in(self, user: int) -> bool:
        return any(each.person.user == user for each in self.contenders)

    def left_through(self, level: int, now: float) -> float:
        """Seconds of play, or hands, until that level ends."""
        passed = now - self.at if self.clock_runs and not self.terms.by_hands else 0
        return self.next_level_in + (level - self.level) * self.terms.level_length - passed

    # A level can end while nothing happens, and so while there is no newer view.

    def takes_entries_at(self, now: float) -> bool:
        return self.status == "lobby" or (self.takes_entries and self.left_through(self.terms.late_levels, now) > 0)

    def rebuys_are_closing_at(self, now: float) -> bool:
        """Whether their last level is over, so that they wait only for its hands and the last call."""
        return self.left_through(self.terms.rebuy_levels, now) <= 0


def view_of(tournament: Tournament, people: People, settings: ServerSettings, now: float) -> TournamentView:
    def named(players: list[int]) -> tuple[Person, ...]:
        return tuple(people[player] for player in players)

    terms, tables, vote, verdict = tournament.terms, tournament.tables, tournament.vote, tournament.verdict
    contenders = [Contender(people[seat.player], seat.stack, table.id) for table in tables for seat in table.seated]
    contenders += [Contender(people[seat.player], seat.stack, None) for seat in tournament.queue]
    silent = [player for player, entrant in tournament.entrants.items() if not entrant.has_come]
    knockouts = pool.knockouts(tournament)
    return TournamentView(
        id=tournament.id,
        guild=tournament.guild,
        channel=tournament.channel,
        host=people[tournament.host],
        terms=terms,
        status=tournament.status,
        paused=tournament.paused,
        pause_ends_at=pauses.ends_at(tournament),
        not_yet_back=named(pauses.not_yet_back(tournament)) if pauses.waits_for_everybody(tournament) else (),
        entrants=named(list(tournament.entrants)),
        possible_no_shows=named(silent) if tournament.status == "running" else (),
        pool=pool.total(tournament),
        prizes=tuple(pool.prizes(tournament)),
        stopping_refunds=endings.stopping_refunds(tournament),
        level=tournament.level,
        next_level_in=tournament.level * terms.level_length
        - (tournament.hands if terms.by_hands else tournament.played),
        at=now,
        clock_runs=tournament.clock_runs,
        break_until=tournament.break_until,
        next_set_break=breaks.next_set_break(tournament),
        hourly_break_in=tournament.next_break - tournament.played if breaks.is_hourly(tournament) else None,
        offers_add_on=tournament.add_on == "offered" and not tournament.over,
        seeds=tuple((people[player], stack) for player, stack in tournament.seeds.items()),
        knocked_out_by={
            player: named(entrant.knocked_out_by[-1])
            for player, entrant in tournament.entrants.items()
            if len(entrant.knocked_out_by) == entrant.entries
        },
        takes_entries=tournament.takes_entries,
        takes_rebuys=tournament.takes_rebuys,
        rebuy_until=tournament.rebuy_until,
        may_rebuy=named(entries.may_rebuy(tournament)),
        missed_start=tournament.missed_start,
        tables={table.id: TableLink(table.number, table.channel, table.has_only_computers) for table in tables},
        contenders=tuple(sorted(contenders, key=lambda each: -each.stack)),
        placed=tuple(
            Placed(
                people[player],
                place,
                prize,
                pool.bounties_won(tournament, tournament.entrants[player]),
                knockouts.get(player, 0),
            )
            for player, place, prize in pool.places(tournament)
        ),
        hand_of_the_night=tournament.biggest_pot[1] if tournament.biggest_pot else None,
        ended_by=people[tournament.ended_by] if tournament.ended_by else None,
        gives_points=endings.gives_points(tournament, settings.counted),
        counts=counts(terms, settings.counted),
        points_rule=settings.points_rule,
        proposal=_proposal_view(tournament, tournament.proposal, people) if tournament.proposal else None,
        vote=VoteView(vote.number, named(vote.awaited), vote.deadline) if vote else None,
        verdict=VerdictView(verdict.vote, verdict.motion, verdict.outcome, _if_any(verdict.by, people))
        if verdict
        else None,
        side_threads=tuple(tournament.side_threads),
    )


def news_view(number: int, news: News, people: People) -> NewsView:
    named = tuple(people[player] for player in news.players)
    return NewsView(number, news.kind, news.channel, named, _if_any(news.by, people), news.table)


def _if_any(player: int | None, people: People) -> Person | None:
    return people[player] if player else None


def _proposal_view(tournament: Tournament, proposal: Proposal, people: People) -> ProposalView:
    motion, prizes = proposal.motion, {}
    refunds = motion == "stop" and (proposal.refunds or endings.stopping_refunds(tournament))
    if proposal.vote and motion != "start" and not refunds:
        prizes = pool.split(tournament, "chips" if motion == "stop" else motion)
    return ProposalView(people[proposal.proposer], motion, proposal.for_good, proposal.is_decided, prizes)
