"""Everything about a tournament that outlives a restart. Only its own methods change it."""

from dataclasses import dataclass, field, replace
from typing import Literal

from bot.engine import payouts
from bot.engine.deals import Split
from bot.engine.payouts import Bust, Place, order_busts
from bot.services.common.people import computer_ids, is_computer
from bot.services.common.scheduler import HOUR, MINUTE
from bot.services.common.vote import Vote
from bot.services.table.state import SLOW_CLOCK, TIMEOUTS_TO_SIT_OUT, PauseCause, Seat
from bot.services.tournament.pauses import HOSTS_OWN_SECONDS, RecentPauses
from bot.services.tournament.terms import Terms
from bot.storage.forms import Form

MOST_PLAYERS = 100
PLAYERS_FOR_POINTS = 4
BREAK_SECONDS = 5 * MINUTE
REMINDER_SECONDS = 10 * MINUTE
CALL_SECONDS = HOUR  # Before the start, to the role that is notified.

Status = Literal["lobby", "running", "finished", "cancelled"]


@dataclass(frozen=True)
class Deal:
    proposer: int
    split: Split
    prizes: dict[int, int] = field(default_factory=dict)  # By player, once the hands have ended and the vote is on.


@dataclass
class TournamentState:
    id: int
    guild: int
    channel: int
    host: int
    terms: Terms
    waiting_since: float  # Since it was created, or paused.
    status: Status = "lobby"
    entries: dict[int, int] = field(default_factory=dict)  # Buy-ins, by player.
    outs: list[list[int]] = field(default_factory=list)  # Groups that tie, in the order they went out.
    busts: list[Bust] = field(default_factory=list)  # Out, but not yet placed.
    removed: list[int] = field(default_factory=list)
    removed_chips: int = 0
    reminded: bool = False
    paused: PauseCause | None = None
    played: float = 0  # Seconds on the level clock.
    hands: int = 0  # At the table that has dealt the most.
    table_hands: dict[int, int] = field(default_factory=dict)
    level: int = 1  # As last announced.
    next_break: float = HOUR
    break_until: float | None = None
    rebuy_until: float | None = None  # The last player's win waits this long for a rebuy.
    hand_for_hand: bool = False
    round: list[int] = field(default_factory=list)  # The tables that have dealt in this hand-for-hand round.
    transfers: int = 0
    ended_by: int | None = None
    queue: list[Seat] = field(default_factory=list)  # Latecomers who wait for a seat.
    out_in_big_blind: list[int] = field(default_factory=list)  # Who went broke in it, and has not rebought.
    final_table_due: bool = False  # The tables have merged, and that has not been announced.
    barred: list[int] = field(default_factory=list)  # Who may not enter.
    yet_to_move: list[int] = field(default_factory=list)
    yet_to_come: list[int] = field(default_factory=list)  # They have not moved, said that they are back, or risked all.
    pauses: RecentPauses = field(default_factory=RecentPauses)
    vote: Vote | None = None
    votes: int = 0
    all_in_at_vote: list[int] = field(default_factory=list)
    no_vote_until: float = 0
    agreed: dict[int, int] = field(default_factory=dict)  # Prizes by player, if it was not played to its end.
    deal: Deal | None = None  # While there is one, it is what any vote is about.
    no_deal_until: dict[int, float] = field(default_factory=dict)  # On the level clock, by who may not ask.
    side_threads: list[int] = field(default_factory=list)  # Made for the cash games of those who are out.
    role_call_due: bool = False
    missed_start: bool = False  # The bot was down then, so it waits for the host.

    @classmethod
    def new(cls, guild: int, channel: int, host: int, terms: Terms, now: float) -> "TournamentState":
        entries = dict.fromkeys([host, *computer_ids(terms.computers)], 1) if terms.is_practice else {}
        state = cls(0, guild, channel, host, terms, now, entries=entries)
        if terms.starts_at:
            state.set_start(terms.starts_at, now)
        return state

    def next_lobby(self, now: float) -> "TournamentState | None":
        """What follows it, now that it is over."""
        repeat = self.terms.repeat and self.terms.repeat.following(self.status == "finished", now)
        if not repeat:
            return None
        terms = replace(self.terms, starts_at=repeat.starts_at, repeat=repeat)
        return self.new(self.guild, self.channel, self.host, terms, now)

    @property
    def people(self) -> list[int]:
        """Everybody whom it names."""
        proposer = self.vote.proposer if self.vote else None
        return [self.host, *self.entries, *filter(None, [self.ended_by, proposer])]

    @property
    def over(self) -> bool:
        return self.status in ("finished", "cancelled")

    @property
    def pool(self) -> int:
        return sum(self.entries.values()) * self.terms.buy_in

    @property
    def prizes(self) -> list[int]:
        return payouts.prizes(self.pool, max(len(self.entries), 2), self.terms.shares)

    @property
    def places(self) -> list[Place]:
        earned = payouts.places(self.outs, len(self.entries), self.prizes)
        return [Place(player, place, self.agreed.get(player, prize)) for player, place, prize in earned]

    @property
    def still_in(self) -> list[int]:
        gone = self._placed.union(self.removed)
        return [player for player in self.entries if player not in gone]

    @property
    def people_in(self) -> list[int]:
        """Those still in who are not computers."""
        return [player for player in self.still_in if not is_computer(player)]

    @property
    def only_computers_are_in(self) -> bool:
        return self.terms.is_practice and not self.people_in

    @property
    def _placed(self) -> set[int]:
        return {bust.player for bust in self.busts}.union(*self.outs)

    def is_placed(self, player: int) -> bool:
        return player in self._placed

    def is_no_show(self, seat: Seat) -> bool:
        return seat.sitting_out and seat.player in self.yet_to_come and seat.player not in self.removed

    @property
    def anybody_has_gone_out(self) -> bool:
        return len(self.still_in) < sum(self.entries.values())

    @property
    def gives_points(self) -> bool:
        enough_played = len(self.entries.keys() - self.yet_to_move) >= PLAYERS_FOR_POINTS
        return self.terms.counts and not self.terms.is_practice and enough_played

    @property
    def open_to_resume_at(self) -> float:
        """When any player may end the host's pause."""
        return self.waiting_since + max(0, HOSTS_OWN_SECONDS - self.pauses.as_of(self.played).seconds)

    @property
    def knocked_out(self) -> list[int]:
        """The people placed for losing their chips. No computer is among them."""
        placed = [player for group in self.outs for player in group]
        return [player for player in placed if player not in self.removed and not is_computer(player)]

    @property
    def may_rebuy(self) -> list[int]:
        """While rebuys are open."""
        return [player for player in self.knocked_out if self.has_a_rebuy_left(player)]

    def has_a_rebuy_left(self, player: int) -> bool:
        return self.terms.max_rebuys is None or self.entries[player] <= self.terms.max_rebuys

    @property
    def level_due(self) -> int:
        return 1 + int(self.hands if self.terms.by_hands else self.played) // self.terms.level_length

    @property
    def takes_entries(self) -> bool:
        return self.status == "lobby" or (self.status == "running" and self.level_due <= self.terms.late_levels)

    @property
    def takes_rebuys(self) -> bool:
        return self.status == "running" and self.level_due <= self.terms.rebuy_levels

    @property
    def break_due(self) -> bool:
        return self.played >= self.next_break and self.terms.clock < SLOW_CLOCK

    @property
    def clock_runs(self) -> bool:
        is_stopped = self.paused or self.break_until or self.rebuy_until or (self.deal and self.vote)
        return self.status == "running" and not is_stopped

    # Its life

    def take_id(self, number: int) -> None:
        self.id = number

    def set_start(self, starts_at: int, now: float) -> None:
        """A reminder whose time has passed is not sent."""
        self.terms, self.missed_start = replace(self.terms, starts_at=starts_at), False
        self.reminded = starts_at - now <= REMINDER_SECONDS
        self.role_call_due = self.terms.notify is not None and starts_at - now > CALL_SECONDS

    def stop_repeating(self) -> None:
        self.terms = replace(self.terms, repeat=None)

    def note_role_call(self) -> None:
        self.role_call_due = False

    def note_missed_start(self) -> None:
        self.missed_start = True

    def note_reminder(self) -> None:
        self.reminded = True

    def begin_play(self) -> None:
        self.status = "running"
        for player in self.entries:
            self._expect(player)

    def set_paused(self, cause: PauseCause | None, now: float) -> None:
        self.paused, self.waiting_since = cause, now

    def count_pause(self, now: float, overruled: bool) -> None:
        self.pauses = self.pauses.plus(now - self.waiting_since, self.played, overruled)

    def settle_by_stacks(self, stacks: dict[int, int], prizes: dict[int, int]) -> None:
        for least in sorted(set(stacks.values())):
            self.outs.append([player for player, stack in stacks.items() if stack == least])
        self.agreed = prizes

    def finish(self) -> None:
        """There is no winner left to place if the stacks settled it, or a removed player took the last pot."""
        if winner := self.still_in:
            self.outs.append(winner)
        self.status, self.vote, self.deal = "finished", None, None

    def cancel(self, by: int | None) -> None:
        self.status, self.ended_by, self.vote, self.deal = "cancelled", by, None, None

    def next_transfer_key(self) -> str:
        self.transfers += 1
        return f"tournament:{self.id}:{self.transfers}"

    # Players

    def enter(self, player: int) -> None:
        if player in self.entries:
            self.note_presence(player, moved=False)
        elif self.status == "running":
            self._expect(player)
        self.entries[player] = self.entries.get(player, 0) + 1

    def _expect(self, player: int) -> None:
        """Practice has no no-shows, since there is nothing to refund to them or to win from them."""
        if not self.terms.is_practice:
            self.yet_to_move.append(player)
            self.yet_to_come.append(player)

    def new_seat(self, player: int) -> Seat:
        """Who has never moved sits out at their first time-out."""
        timeouts = TIMEOUTS_TO_SIT_OUT - 1 if player in self.yet_to_come else 0
        return Seat(player, self.terms.stack, timeouts=timeouts, paid_big_blind=player in self.out_in_big_blind)

    def note_presence(self, player: int, moved: bool) -> None:
        if player in self.yet_to_come:
            self.yet_to_come.remove(player)
        if moved and player in self.yet_to_move:
            self.yet_to_move.remove(player)

    def withdraw(self, player: int) -> None:
        del self.entries[player]

    def drop_no_show(self, seat: Seat) -> None:
        """As if they had never entered, except that the blinds that they paid stay in play."""
        self.withdraw(seat.player)
        self.bar(seat.player)
        self.yet_to_come.remove(seat.player)
        self.take_chips_out(seat.stack - self.terms.stack)

    def bar(self, player: int) -> None:
        self.barred.append(player)

    def remove(self, player: int) -> None:
        self.removed.append(player)

    def take_chips_out(self, amount: int) -> None:
        self.removed_chips += amount

    def knock_out(self, bust: Bust) -> None:
        self.busts.append(bust)

    def note_out_in_big_blind(self, player: int) -> None:
        self.out_in_big_blind.append(player)

    def join_queue(self, player: int) -> None:
        self.queue.append(self.new_seat(player))
        self.out_in_big_blind = [other for other in self.out_in_big_blind if other != player]

    def leave_queue(self, seat: Seat) -> None:
        self.queue.remove(seat)

    def place_busts(self) -> list[Bust]:
        busts, self.busts = self.busts, []
        self.outs += order_busts(busts)
        return busts

    def place_next(self, player: int) -> None:
        """In the lowest place that is open."""
        self.outs.append([player])

    def take_back_place(self, player: int) -> None:
        groups = [[other for other in group if other != player] for group in self.outs]
        self.outs = [group for group in groups if group]

    def wait_for_rebuy(self, until: float | None) -> None:
        self.rebuy_until = until

    # Votes

    def open_vote(self, vote: Vote, all_in: list[int]) -> None:
        self.vote, self.votes, self.all_in_at_vote = vote, vote.number, all_in

    def update_vote(self, vote: Vote) -> None:
        self.vote = vote

    def close_vote(self, no_more_until: float = 0) -> None:
        self.vote, self.no_vote_until = None, no_more_until

    def set_deal(self, deal: Deal) -> None:
        self.deal = deal

    def drop_deal(self, no_more_until: float) -> None:
        assert self.deal
        self.no_deal_until[self.deal.proposer] = no_more_until
        self.vote = self.deal = None

    # Tables

    def add_side_thread(self, thread: int) -> None:
        self.side_threads.append(thread)

    def add_table(self, table: int) -> int:
        """Returns its number within the tournament."""
        self.table_hands[table] = self.hands
        return len(self.table_hands)

    def count_hand(self, table: int) -> None:
        self.table_hands[table] += 1
        self.hands = max(self.hands, self.table_hands[table])

    def set_final_table_due(self, due: bool) -> None:
        self.final_table_due = due

    def set_hand_for_hand(self, on: bool) -> None:
        self.hand_for_hand = on

    def join_round(self, *tables: int) -> None:
        self.round += tables

    def end_round(self) -> None:
        self.round = []

    # Time

    def run_level_clock(self, seconds: float) -> None:
        if self.clock_runs:
            self.played += seconds

    def raise_level(self) -> None:
        self.level = self.level_due

    def begin_break(self, now: float) -> None:
        self.break_until, self.next_break = now + BREAK_SECONDS, self.played + HOUR

    def end_break(self) -> None:
        self.break_until = None

    def shift_deadlines(self, seconds: float) -> None:
        """The system clock was set. A wait keeps its length; only a set start keeps its time of day."""
        self.waiting_since += seconds
        if self.break_until:
            self.break_until += seconds
        if self.rebuy_until:
            self.rebuy_until += seconds
        if self.no_vote_until:
            self.no_vote_until += seconds
        if self.vote:
            self.vote = self.vote.put_off(seconds)


TOURNAMENT_FORM = Form("tournament", TournamentState)
