"""A tournament's room: it runs the levels, the tables and the places between hands."""

import logging
from contextlib import suppress

from pydantic import TypeAdapter

from bot.engine.payouts import Bust
from bot.services.common.context import Context, LobbyWatcher
from bot.services.common.scheduler import RETRY_SECONDS, Timer
from bot.services.table.room import Room
from bot.services.table.session import Session
from bot.services.table.state import PauseCause, Seat, TableState
from bot.services.table.table import Table
from bot.services.table.view import Hold, TournamentInfo
from bot.services.tournament import pool, seating, upkeep
from bot.services.tournament.state import TournamentState
from bot.services.tournament.view import News, NewsKind, TournamentView, view_of
from bot.storage import documents
from bot.storage.database import StorageError, Transaction
from bot.storage.hands import PlayedHand

log = logging.getLogger(__name__)

STATE = TypeAdapter(TournamentState)


class Director(Room):
    view: TournamentView
    watcher: LobbyWatcher

    def __init__(self, context: Context, state: TournamentState, stored: str = "", message: int | None = None) -> None:
        super().__init__(context)
        self.state = state
        self.message = message
        self._stored = self._storing = stored
        self._news: list[News] = []
        self.now = self._ticked = context.scheduler.now()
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
        people = self.context.people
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
        self.now = self.context.scheduler.now()
        if self.state.clock_runs:
            self.state.played += max(self.now - self._ticked, 0)

    async def save(self, tx: Transaction) -> None:
        await super().save(tx)
        state, self._storing = self.state, STATE.dump_json(self.state).decode()
        if self._storing != self._stored:
            await documents.save_tournament(tx, state.id, None if state.over else state.channel, self._storing)

    def restore(self) -> None:
        super().restore()
        self._news, self._storing = [], self._stored
        if self._stored:
            self.state = STATE.validate_json(self._stored)

    def publish(self) -> None:
        state, context = self.state, self.context
        self._stored, self._ticked = self._storing, self.now
        first = not hasattr(self, "view")
        self.view = view_of(state, self.tables, context.people, self.now)
        if not state.over:
            context.tournaments[state.channel] = self
        elif context.tournaments.get(state.channel) is self:
            del context.tournaments[state.channel]
        if first:
            self.watcher = context.stage.watch_lobby(self)
        super().publish()
        self.sessions = [session for session in self.sessions if not session.table.state.closed]
        news, self._news = self._news, []
        self.watcher.changed(news)
        self._set_alarm()

    async def posted(self, message: int) -> None:
        self.message = message
        with suppress(StorageError):
            async with self.context.db.transaction() as tx:
                await documents.save_lobby_message(tx, self.view.id, message)

    async def forget(self) -> None:
        """The tournament's end has been shown, or never can be."""
        with suppress(StorageError):
            async with self.context.db.transaction() as tx:
                await documents.remove(tx, "tournaments", self.view.id)

    def discount(self, seconds: float) -> None:
        self._ticked = min(self._ticked + seconds, self.context.scheduler.now())

    # The policy

    def billing(self, table: Table) -> TournamentInfo:
        state = self.state
        hold = None if table.state.busy or table.state.closed else self._hold(table.state)
        return TournamentInfo(state.id, state.channel, table.state.level, hold, state.break_until or state.rebuy_until)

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
        if state.break_until or state.break_due:
            return "break"
        return None if seating.is_even(self.tables) else "balance"

    def before_hand(self, table: Table) -> None:
        state = self.state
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
        await upkeep.keep_up(self, tx)

    async def lose_channel(self, session: Session, channel: int | None) -> None:
        """None is the channel in which a thread was to be made."""
        async with self.change() as tx:
            if channel in (self.state.channel, None):
                await self.call_off(tx)
            elif session.table.state.channel == channel:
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
        players = self.context.rng.sample(list(state.entries), len(state.entries))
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
            self.state.paused, self.state.waiting_since = cause, self.now
            self.tell("paused" if cause else "resumed", by=by)
        for table in self.tables:
            table.paused = cause

    async def call_off(self, tx: Transaction, by: int | None = None) -> None:
        if not self.state.over:
            await pool.refund(tx, self.state, list(self.state.entries), self.now)
            self.state.status, self.state.ended_by = "cancelled", by
            self.close_tables()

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
        self.sessions.append(Session(self, Table(table, None, self.context.rng)))
        return table

    def close_tables(self) -> None:
        log.info("Tournament %d is %s", self.state.id, self.state.status)
        for session in self.sessions:
            session.table.void()
            table = session.table.state
            table.closed, table.closing, table.paused = True, table.closing or "over", None

    # What happens by the clock alone happens in `tidy`, so an alarm need only make an empty change.

    def _set_alarm(self) -> None:
        when = upkeep.next_alarm(self.state)
        if self._alarm and self._alarm[0] != when:
            self._alarm[1].cancel()
            self._alarm = None
        if when and not self._alarm:
            self._alarm = when, self.context.scheduler.later(when - self.context.scheduler.now(), self._wake)

    async def _wake(self) -> None:
        self._alarm = None
        try:
            async with self.change():
                pass
        except StorageError:
            self.context.scheduler.later(RETRY_SECONDS, self._wake)
