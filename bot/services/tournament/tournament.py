"""A tournament in memory: its state, its tables, and the steps that involve both. Each runs inside a change."""

import logging
from math import ceil

from bot.engine.button import BEFORE_THE_FIRST_SEAT, Positions
from bot.engine.payouts import Bust
from bot.engine.refusal import Refusal
from bot.services.common.context import Context
from bot.services.table.state import PauseCause, Seat, TableState
from bot.services.table.table import Table
from bot.services.table.view import Hold, TournamentInfo
from bot.services.tournament import pool, seating
from bot.services.tournament.state import TournamentState
from bot.services.tournament.view import News, NewsKind
from bot.storage import documents
from bot.storage.database import Transaction
from bot.storage.hands import PlayedHand

log = logging.getLogger(__name__)

_ALSO_IN_THE_LOBBY: tuple[NewsKind, ...] = ("started", "final table", "removed", "paused", "resumed", "no-show")
_ONLY_IN_THE_LOBBY: tuple[NewsKind, ...] = (
    "registration closed",
    "rebuys closed",
    "abandoned",
    "never moved",
    "too few left",
    "only computers",
    "repeat stopped",
)


class Tournament:
    def __init__(self, context: Context, state: TournamentState, tables: list[Table]) -> None:
        """`tables` is the room's own list."""
        self.context, self.state = context, state
        self._all_tables = tables
        self.news: list[News] = []  # Told once the change is stored.
        self.now = context.scheduler.now()  # As the change began.

    @property
    def tables(self) -> list[Table]:
        return [table for table in self._all_tables if not table.state.closed]

    @property
    def tables_with_people(self) -> list[Table]:
        return [table for table in self.tables if not table.state.has_only_computers]

    @property
    def alive(self) -> list[Seat]:
        return [seat for table in self.tables for seat in table.state.seated] + self.state.queue

    @property
    def any_hand_under_way(self) -> bool:
        return any(table.state.busy for table in self.tables)

    @property
    def all_in(self) -> list[int]:
        return [player for table in self.tables for player in table.all_in]

    def table_of(self, player: int) -> Table | None:
        return next((table for table in self.tables if table.state.seat_of(player)), None)

    def info_for(self, table: Table) -> TournamentInfo:
        state = self.state
        hold = None if table.state.busy or table.state.closed else self._hold(table)
        return TournamentInfo(state.id, state.channel, table.state.level, hold, state.break_until or state.rebuy_until)

    def _hold(self, table: Table) -> Hold | None:
        """What keeps the table from its next hand."""
        state = self.state
        if state.rebuy_until:
            return "rebuy"
        if seating.size(table) < 2:
            return "balance"
        if self._is_ahead_of_the_people(table):
            return "pace"
        if state.round:
            return "hand-for-hand" if table.id in state.round else None
        if state.deal:
            return "deal"
        if state.break_until or state.break_due:
            return "break"
        return None if seating.is_even(self.tables) else "balance"

    def _is_ahead_of_the_people(self, table: Table) -> bool:
        """Computers alone play a hand in a moment, so they play one for each that the people finish."""
        if not table.state.has_only_computers:
            return False
        hands = self.state.table_hands
        paces = [hands[other.id] for other in self.tables_with_people if seating.size(other) > 1]
        return bool(paces) and hands[table.id] >= max(paces)

    def tell(
        self, kind: NewsKind, *players: int, at: Table | None = None, by: int | None = None, link: Table | None = None
    ) -> None:
        """News goes to the table named or else to them all; before there are any, to the lobby."""
        channels = [table.state.channel for table in ([at] if at else self.tables_with_people) if table.state.channel]
        if kind in _ONLY_IN_THE_LOBBY:
            channels = []
        if self.state.channel not in channels and (not channels or kind in _ALSO_IN_THE_LOBBY):
            channels.append(self.state.channel)
        people = self.context.people
        named = tuple(people[player] for player in players)
        self.news.append(News(kind, tuple(channels), named, people[by] if by else None, link.id if link else None))

    def check_no_vote(self) -> None:
        if self.state.vote:
            raise Refusal("A vote is already under way: see `/tournament status`.")
        if self.state.deal:
            raise Refusal("A deal has been asked for, and its vote comes first, between hands.")

    def call_to_vote(self) -> None:
        """A ping in a thread would add the player to it, so each is asked only at their own table."""
        if vote := self.state.vote:
            for table in self.tables:
                here = [each for each in vote.awaited if (self.table_of(each) or self.tables[0]) is table]
                self.tell("vote", *here, at=table, by=vote.proposer)

    async def start(self, tx: Transaction) -> None:
        state = self.state
        state.begin_play()
        drawn = seating.draw_seats(list(state.entries), state.terms.seats, self.context.rng)
        in_channel = await self.fits_in_its_channel(tx)
        for number, players in enumerate(drawn):
            table = await self._add_table(tx, state.channel if in_channel and number == 0 else None)
            for player in players:
                table.roster.seat_entrant(state.new_seat(player))
        self.tell("started", *(drawn[0] if in_channel else ()))
        log.info("Tournament %d starts with %d players", state.id, len(state.entries))

    @property
    def people_fit_at_one_table(self) -> bool:
        field = len(self.state.entries)
        at_the_first = ceil(field / seating.tables_needed(field, self.state.terms.seats))
        return len(self.state.people_in) <= at_the_first

    async def fits_in_its_channel(self, tx: Transaction) -> bool:
        """Whether it can start without a thread."""
        state = self.state
        return self.people_fit_at_one_table and not await documents.occupies(tx, "tables", state.channel)

    async def seat_latecomer(self, tx: Transaction, player: int) -> None:
        self.state.wait_for_rebuy(until=None)
        self.state.join_queue(player)
        await self.seat_the_queue(tx)
        if self.state.queue:
            self.tell("queued", player)

    async def seat_the_queue(self, tx: Transaction) -> None:
        state = self.state
        for seat in state.queue.copy():
            table = next((each for each in self.tables if each.state.seat_kept_for(seat.player)), None)
            if table:
                table.roster.reseat(seat.player, seat.stack)
            elif table := await self._table_with_room(tx):
                table.roster.seat_entrant(seat)
            else:
                return
            state.leave_queue(seat)
            self.tell("seated", seat.player, at=table, link=table)

    async def _table_with_room(self, tx: Transaction) -> Table | None:
        if with_room := [table for table in self.tables if seating.size(table) < self.state.terms.seats]:
            return min(with_room, key=lambda table: (-seating.appeal(table), seating.size(table)))
        if not self.state.round and seating.can_add_a_table(self.tables, len(self.state.queue)):
            return await self._add_table(tx, None, BEFORE_THE_FIRST_SEAT)
        return None

    def unseat(self, seat: Seat) -> None:
        if table := self.table_of(seat.player):
            table.roster.vacate(seat)
        else:
            self.state.leave_queue(seat)

    def remove(self, player: int) -> None:
        self.state.remove(player)
        if (table := self.table_of(player)) and (seat := table.state.seat_of(player)):
            table.roster.mark_leaving(seat)
            table.roster.sit_out(seat)

    def begin_hand(self, table: Table) -> None:
        state = self.state
        table.set_level(state.level, state.terms.stakes_at(state.level))
        forced = state.terms.most_forced_at(state.level)
        for seat in table.state.seated:
            if seat.stack <= forced:  # Or they could see their all-in go badly, and sit out for a refund.
                state.note_presence(seat.player, moved=False)
        if state.hand_for_hand:
            state.join_round(table.id)

    def end_hand(self, table: Table, hand: PlayedHand) -> None:
        self.state.count_hand(table.id)
        for player, stack in zip(hand.players, hand.record.setup.stacks, strict=True):
            seat = table.state.seat_of(player)
            if seat and not seat.stack and player not in self.state.removed:
                table.roster.vacate(seat)
                self.state.knock_out(Bust(player, table.id, stack))
                if seat.paid_big_blind:
                    self.state.note_out_in_big_blind(player)

    def set_paused(self, cause: PauseCause | None, by: int | None = None) -> None:
        if cause != self.state.paused:
            self.state.set_paused(cause, self.now)
            self.tell("paused" if cause else "resumed", by=by)
        for table in self.tables:
            if table.state.paused != cause or table.state.pausing:
                table.set_paused(cause)

    async def finish(self, tx: Transaction) -> None:
        if self.state.takes_rebuys and self.state.may_rebuy and not self.state.agreed:
            self.tell("rebuys closed", *self.state.may_rebuy)
        self.state.finish()
        await pool.pay_out(tx, self.state, self.now)
        self._close_tables()

    async def call_off(self, tx: Transaction, by: int | None = None) -> None:
        if not self.state.over:
            await pool.refund(tx, self.state, list(self.state.entries), self.now)
            self.state.cancel(by)
            self._close_tables()

    def _close_tables(self) -> None:
        log.info("Tournament %d is %s", self.state.id, self.state.status)
        for table in self.tables:
            table.close("cancelled" if self.state.status == "cancelled" else "over")

    async def _add_table(self, tx: Transaction, channel: int | None, positions: Positions | None = None) -> Table:
        state, terms = self.state, self.state.terms
        table_id = await documents.add_table(tx, state.guild, state.id)
        table_state = TableState(
            id=table_id,
            guild=state.guild,
            channel=channel,
            kind="practice tournament" if terms.is_practice else "tournament",
            host=state.host,
            format=terms.format,
            stakes=terms.stakes_at(state.level),
            buy_in=terms.stack,
            max_seats=terms.seats,
            clock=terms.clock,
            variant=terms.format.variants[0],
            number=state.add_table(table_id),
            level=state.level,
            positions=positions,
            running=True,
            paused=state.paused,
        )
        self._all_tables.append(table := Table(table_state, None, self.context.rng))
        return table
