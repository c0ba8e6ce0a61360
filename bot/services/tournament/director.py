"""A tournament's room: it runs the levels, the tables and the places between hands."""

import logging
from contextlib import suppress

from pydantic import TypeAdapter

from bot.engine.payouts import Bust, order_busts
from bot.services.clock import DAY, HOUR, MINUTE, RETRY_SECONDS, Timer
from bot.services.room import Room
from bot.services.session import Session
from bot.services.state import SLOW_CLOCK, PauseCause, Seat, TableState
from bot.services.table import Table
from bot.services.tournament import pool, seating
from bot.services.tournament.state import TournamentState
from bot.services.tournament.view import News, NewsKind, TournamentView, view_of
from bot.services.venue import LobbyWatcher, Venue
from bot.services.view import Billing, Hold
from bot.storage import documents
from bot.storage.database import StorageError, Transaction
from bot.storage.hands import PlayedHand

log = logging.getLogger(__name__)

BREAK_SECONDS = 5 * MINUTE
REMINDER_SECONDS = 10 * MINUTE
LAST_REBUY_SECONDS = MINUTE
PATIENCE_DAYS = 7  # For a lobby that nobody starts, or a pause that nobody ends.

STATE = TypeAdapter(TournamentState)


class Director(Room):
    view: TournamentView
    watcher: LobbyWatcher

    def __init__(self, venue: Venue, state: TournamentState, stored: str = "", message: int | None = None) -> None:
        super().__init__(venue)
        self.state = state
        self.message = message
        self._stored = self._storing = stored
        self._news: list[News] = []
        self._now = self._ticked = venue.clock.now()
        self._alarm: tuple[float, Timer] | None = None

    @property
    def tables(self) -> list[TableState]:
        return [session.table.state for session in self.sessions if not session.table.state.closed]

    @property
    def alive(self) -> list[Seat]:
        return [seat for table in self.tables for seat in table.seated]

    def tell(
        self,
        kind: NewsKind,
        *players: int,
        at: TableState | None = None,
        by: int | None = None,
        link: TableState | None = None,
    ) -> None:
        """News goes to the table named or else to them all; before there are any, to the lobby."""
        channels = [table.channel for table in ([at] if at else self.tables) if table.channel]
        if not channels or kind in ("started", "final table", "removed"):
            channels = [*channels, self.state.channel]
        people = self.venue.people
        named = tuple(people[player] for player in players)
        self._news.append(
            News(
                kind,
                tuple(dict.fromkeys(channels)),
                named,
                people[by] if by else None,
                link.id if link else None,
            )
        )

    # Storing and showing

    def begin(self) -> None:
        self._now = self.venue.clock.now()
        if self.state.clock_runs:
            self.state.played += max(self._now - self._ticked, 0)

    async def save(self, tx: Transaction) -> None:
        await super().save(tx)
        state, self._storing = self.state, STATE.dump_json(self.state).decode()
        if self._storing != self._stored:
            await documents.save_tournament(tx, state.id, None if state.over else state.channel, self._storing)

    def restore(self) -> None:
        super().restore()
        self._news = []
        if self._stored:
            self.state = STATE.validate_json(self._stored)

    def publish(self) -> None:
        state, venue = self.state, self.venue
        self._stored, self._ticked = self._storing, self._now
        first = not hasattr(self, "view")
        self.view = view_of(state, self.tables, venue.people, self._now)
        if not state.over:
            venue.tournaments[state.channel] = self
        elif venue.tournaments.get(state.channel) is self:
            del venue.tournaments[state.channel]
        if first:
            self.watcher = venue.stage.watch_lobby(self)
        super().publish()
        self.sessions = [session for session in self.sessions if not session.table.state.closed]
        news, self._news = self._news, []
        self.watcher.changed(news)
        self._set_alarm()

    async def posted(self, message: int) -> None:
        self.message = message
        with suppress(StorageError):
            async with self.venue.db.transaction() as tx:
                await documents.save_lobby_message(tx, self.view.id, message)

    async def forget(self) -> None:
        """The tournament's end has been shown, or never can be."""
        with suppress(StorageError):
            async with self.venue.db.transaction() as tx:
                await documents.remove(tx, "tournaments", self.view.id)

    def discount(self, seconds: float) -> None:
        """Keep an outage off the level clock."""
        self._ticked = min(self._ticked + seconds, self.venue.clock.now())

    # The policy

    def billing(self, table: Table) -> Billing:
        state = self.state
        hold = None if table.state.busy or table.state.closed else self._hold(table.state)
        return Billing(state.id, state.channel, table.state.level, hold, state.break_until or state.rebuy_until)

    def may_deal(self, table: Table) -> bool:
        return self._hold(table.state) is None

    def _hold(self, table: TableState) -> Hold | None:
        state = self.state
        if state.rebuy_until:
            return "rebuy"
        if seating.size(table) < 2:
            return "balance"
        if state.round:
            return "hand-for-hand" if table.id in state.round else None
        if state.break_until or self._break_due():
            return "break"
        return None if seating.is_even(self.tables) else "balance"

    def _break_due(self) -> bool:
        return self.state.played >= self.state.next_break and self.state.terms.clock < SLOW_CLOCK

    def before_hand(self, table: Table) -> None:
        state = self.state
        if state.level_due > state.level:
            state.level = state.level_due
            self.tell("level")
        table.state.level, table.state.stakes = state.level, state.terms.stakes_at(state.level)
        if state.hand_for_hand:
            state.round.append(table.state.id)

    async def after_hand(self, tx: Transaction, table: Table, hand: PlayedHand) -> None:
        state, here = self.state, table.state
        log.info("%s: finished, in tournament %d", table, state.id)
        state.table_hands[here.id] += 1
        state.hands = max(state.hands, state.table_hands[here.id])
        for player, stack in zip(hand.players, hand.record.setup.stacks, strict=True):
            if (seat := here.seat_of(player)) and not seat.stack:
                seat.gone = True
                state.busts.append(Bust(player, here.id, stack))

    async def tidy(self, tx: Transaction) -> None:
        state = self.state
        if state.status == "lobby":
            await self._mind_the_lobby(tx)
        if state.status != "running":
            return
        abandoned = state.paused and self._now >= state.waiting_since + PATIENCE_DAYS * DAY
        if abandoned or not self._chips_add_up():
            await self.call_off(tx)
            return
        self._take_out_the_removed()
        if not any(t.busy or (t.id not in state.round and seating.size(t) > 1) for t in self.tables):
            state.round = []
        if not state.round:
            self._place_the_busts()
            if len(self.alive) == 1 and not self._waits_for_a_rebuy():
                await self._finish(tx)
                return
            self._balance()
            self._mind_the_bubble()
        self._mind_the_break()
        everyone_absent = all(seat.sitting_out for seat in self.alive) and not state.rebuy_until
        if state.paused in (None, "absent"):
            self.set_paused("absent" if everyone_absent else None)
        assert self._chips_add_up()

    def _chips_add_up(self) -> bool:
        """They fail to only if a stored table was damaged."""
        chips = sum(seat.stack for seat in self.alive) + self.state.removed_chips
        return chips == sum(self.state.entries.values()) * self.state.terms.stack

    async def lose_channel(self, session: Session) -> None:
        async with self.change() as tx:
            if session.table.state.channel in (self.state.channel, None):
                await self.call_off(tx)
            else:
                session.table.state.channel = None  # Its watcher makes a new thread.

    async def lose_home(self) -> None:
        async with self.change() as tx:
            await self.call_off(tx)

    def time_up(self, table: Table) -> None:
        if not table.state.paused and (seat := table.on_turn):
            seat.sitting_out = True

    # Steps, each inside a change

    async def start(self, tx: Transaction) -> None:
        state = self.state
        state.status = "running"
        players = self.venue.rng.sample(list(state.entries), len(state.entries))
        count = seating.tables_needed(len(players), state.terms.seats)
        in_channel = count == 1 and not await documents.occupies(tx, "tables", state.channel)
        for number in range(count):
            table = await self._add_table(tx, state.channel if in_channel else None)
            table.seats = [Seat(player, state.terms.stack) for player in players[number::count]]
        self.tell("started", *(players if in_channel else ()))
        log.info("Tournament %d starts with %d players", state.id, len(players))

    async def seat_latecomer(self, tx: Transaction, player: int) -> None:
        table = min(self.tables, key=seating.size)
        if seating.size(table) >= table.max_seats:
            table = await self._add_table(tx, None)
        table.add_seat(Seat(player, self.state.terms.stack), next_big_blind=True)
        self.state.rebuy_until = None
        self.tell("seated", player, at=table, link=table)

    def set_paused(self, cause: PauseCause | None, by: int | None = None) -> None:
        if cause != self.state.paused:
            self.state.paused, self.state.waiting_since = cause, self._now
            self.tell("paused" if cause else "resumed", by=by)
        for table in self.tables:
            table.paused = cause

    async def call_off(self, tx: Transaction, by: int | None = None) -> None:
        if not self.state.over:
            await pool.refund(tx, self.state, list(self.state.entries), self._now)
            self.state.status, self.state.ended_by = "cancelled", by
            self._close_tables()

    async def _add_table(self, tx: Transaction, channel: int | None) -> TableState:
        state, terms = self.state, self.state.terms
        table = TableState(
            id=await documents.add_table(tx, state.guild, state.id),
            guild=state.guild,
            channel=channel,
            kind="tournament",
            host=state.host,
            format=terms.format,
            stakes=terms.stakes_at(state.level),
            buy_in=terms.stack,
            max_seats=terms.seats,
            clock=terms.clock,
            variant=terms.format.variants[0],
            number=len(state.table_hands) + 1,
            level=state.level,
            running=True,
            paused=state.paused,
        )
        state.table_hands[table.id] = state.hands
        self.sessions.append(Session(self, Table(table, None, self.venue.rng)))
        return table

    async def _mind_the_lobby(self, tx: Transaction) -> None:
        state, starts_at = self.state, self.state.terms.starts_at
        if self._now < self._lobby_alarm():
            return
        if starts_at and not state.reminded:
            state.reminded = True
            if self._now < starts_at:
                self.tell("reminder", *state.entries)
                return
        if starts_at and len(state.entries) >= 2:
            await self.start(tx)
        else:
            self.tell("too few")
            await self.call_off(tx)

    def _lobby_alarm(self) -> float:
        state, starts_at = self.state, self.state.terms.starts_at
        if starts_at:
            return starts_at if state.reminded else starts_at - REMINDER_SECONDS
        return state.waiting_since + PATIENCE_DAYS * DAY

    def _take_out_the_removed(self) -> None:
        for table in self.tables:
            for seat in table.seated:
                if seat.leaving and not table.in_hand(seat.player) and len(self.alive) > 1:
                    self.state.removed_chips += seat.stack
                    seat.gone, seat.stack = True, 0
                    if self.state.round:
                        self.state.busts.append(Bust(seat.player, table.id, 0))
                    else:
                        self._place_the_busts()
                        self.state.outs.append([seat.player])

    def _place_the_busts(self) -> None:
        state = self.state
        state.outs += order_busts(state.busts)
        for table in self.tables:
            if out := [bust.player for bust in state.busts if bust.table == table.id]:
                self.tell("out", *out, at=table)
        state.busts = []

    def _waits_for_a_rebuy(self) -> bool:
        state = self.state
        if not state.takes_rebuys or len(state.removed) >= len(state.entries) - 1:
            return False
        state.rebuy_until = state.rebuy_until or self._now + LAST_REBUY_SECONDS
        return self._now < state.rebuy_until

    def _balance(self) -> None:
        count = len(self.tables)
        for move in seating.balance(self.tables):
            self.tell("moved", move.player, at=move.source, link=move.target)
        if count > 1 == len(self.tables):
            self.tell("final table", link=self.tables[0])

    def _mind_the_bubble(self) -> None:
        state = self.state
        bubble = len(self.tables) > 1 and len(self.alive) == len(state.prizes) + 1
        if bubble and not state.hand_for_hand:
            self.tell("bubble")
            if any(table.busy for table in self.tables):
                state.round = [table.id for table in self.tables]  # The hands under way make the first round.
        state.hand_for_hand = bubble

    def _mind_the_break(self) -> None:
        state = self.state
        if state.break_until and self._now >= state.break_until:
            state.break_until = None
        elif self._break_due() and not state.round and not any(table.busy for table in self.tables):
            state.break_until, state.next_break = self._now + BREAK_SECONDS, state.played + HOUR
            self.tell("break")

    async def _finish(self, tx: Transaction) -> None:
        self.state.outs.append([self.alive[0].player])
        self.state.status = "finished"
        await pool.pay_out(tx, self.state, self._now)
        self._close_tables()

    def _close_tables(self) -> None:
        log.info("Tournament %d is %s", self.state.id, self.state.status)
        for session in self.sessions:
            session.table.void()
            table = session.table.state
            table.closed, table.closing, table.paused = True, table.closing or "over", None

    # What happens by the clock alone happens in `tidy`, so an alarm need only make an empty change.

    def _set_alarm(self) -> None:
        state = self.state
        times = [
            state.break_until,
            state.rebuy_until,
            state.paused and state.waiting_since + PATIENCE_DAYS * DAY,
        ]
        if state.status == "lobby":
            times = [self._lobby_alarm()]
        when = None if state.over else min((time for time in times if time), default=None)
        if self._alarm and self._alarm[0] != when:
            self._alarm[1].cancel()
            self._alarm = None
        if when and not self._alarm:
            self._alarm = when, self.venue.clock.later(when - self.venue.clock.now(), self._wake)

    async def _wake(self) -> None:
        self._alarm = None
        try:
            async with self.change():
                pass
        except StorageError:
            self.venue.clock.later(RETRY_SECONDS, self._wake)
