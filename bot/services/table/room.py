"""A lock, the tables that it guards, and what happens to them between requests."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Protocol

from bot.engine.moves import Move
from bot.engine.origin import Origin
from bot.services.common.context import Context
from bot.services.common.scheduler import RETRY_SECONDS
from bot.services.table import autoplay, lineup, picking
from bot.services.table.snapshot import Snapshot, snapshot_of
from bot.services.table.state import PauseCause
from bot.services.table.table import Table
from bot.services.table.timer import TableTimer
from bot.services.table.view import TableView, TournamentInfo
from bot.services.table.waits import Wait, wait_due
from bot.storage import documents, hands
from bot.storage.database import StorageError, Transaction
from bot.storage.hands import PlayedHand

log = logging.getLogger(__name__)


class Audience(Protocol):
    """Whoever follows a room's tables."""

    def table_changing(self, table: Table, view: TableView) -> None: ...

    def table_changed(self, room: "Room", table: Table, snapshot: Snapshot) -> None: ...

    def redraw(self, table: Table) -> None: ...

    async def reachable(self, table: Table) -> bool: ...


class Room(ABC):
    """Subclasses say what happens between hands: `CashRoom`, `PracticeRoom`, and a tournament's `Director`."""

    def __init__(self, context: Context, audience: Audience, tables: list[Table]) -> None:
        self.context, self.tables = context, tables
        self._audience = audience
        self._lock = asyncio.Lock()
        self._timers: dict[Table, TableTimer] = {}
        self._coming: dict[Table, Snapshot] = {}  # While a change is being stored.

    @asynccontextmanager
    async def change(self) -> AsyncIterator[Transaction]:
        """The only way that a table changes: stored and then shown, or else not at all."""
        async with self._lock:
            before = self.tables.copy()
            try:
                async with self.context.db.transaction() as tx:
                    self.begin()
                    yield tx
                    await self._follow_through(tx)
                    await self.save(tx)
                    self._announce()
            except BaseException as error:
                self.tables[:] = before
                self.roll_back()
                if isinstance(error, StorageError):
                    self.excuse_all()
                raise
            self.publish()

    def timer_of(self, table: Table) -> TableTimer:
        if table not in self._timers:
            expire, redraw = partial(self._expire, table), partial(self._audience.redraw, table)
            self._timers[table] = TableTimer(self.context, expire, redraw)
        return self._timers[table]

    def excuse_all(self) -> None:
        for timer in self._timers.values():
            timer.excuse()

    async def halt(self, cause: PauseCause) -> None:
        """Pause, because play cannot go on."""
        async with self.change():
            if any(not table.state.paused and not table.state.closed for table in self.tables):
                self.set_paused(cause)
        self.excuse_all()

    # Steps, each inside a change

    async def next_hand(self, tx: Transaction, table: Table) -> None:
        """Deal, or in dealer's choice ask the button what to deal."""
        state = table.state
        self.before_hand(table)
        if state.positions is None:
            table.draw_for_button()
        if state.format.mix and state.format.mix.button_picks:
            button = lineup.next_button(state)
            if button > 0:
                table.ask_for_game(button)
                return
            table.pick_game(*picking.computers_call(state, self.context.rng))
        await self.deal(tx, table)

    async def deal(self, tx: Transaction, table: Table) -> None:
        if len(table.state.playing) < 2:
            table.skip_deal()
            return
        table.deal(await hands.next_number(tx, table.state.guild))
        log.debug("%s: dealing %s", table, table.state.variant)

    async def _follow_through(self, tx: Transaction) -> None:
        """Play for the absent, store finished hands and tidy up, until every table has something to wait for."""
        while True:
            for table in self._touched():
                if table.state.chooser and table.waits_for_nobody:
                    await self.deal(tx, table)
                table.play_for_the_absent()
                if table.hand_is_over:
                    hand = table.finish(self.context.scheduler.now(), self.origin_of(table))
                    await hands.add(tx, table.state.guild, hand)
                    await self.after_hand(tx, table, hand)
            await self.tidy(tx)
            if not any(table.waits_for_nobody or table.hand_is_over for table in self._touched()):
                return

    def _touched(self) -> list[Table]:
        return [table for table in self.tables if table.touched]

    # Storing and showing

    def begin(self) -> None:  # noqa: B027
        """Called as a change begins."""

    async def save(self, tx: Transaction) -> None:
        now = self.context.scheduler.now()
        for table in self._touched():
            document, state = table.document(), table.state
            if document and table.only_moved:
                await documents.save_move(tx, table.id, document, now)
            elif document:
                await documents.save_table(tx, table.id, None if state.closed else state.channel, document, now)

    def _announce(self) -> None:
        """Before the commit, so that the ui can draw while the disk works."""
        for table in self._touched():
            snapshot = self._coming[table] = self._snapshot(table)
            self._audience.table_changing(table, snapshot.view)

    def _snapshot(self, table: Table) -> Snapshot:
        return snapshot_of(table, self.context.people, self.tournament_info(table))

    def roll_back(self) -> None:
        self._coming.clear()
        for table in self._touched():
            table.roll_back()

    def publish(self) -> None:
        for table in self.tables:
            if table.touched or table not in self._timers:
                self.publish_table(table)

    def publish_table(self, table: Table) -> None:
        differed = table.commit()
        snapshot = self._coming.pop(table, None) or self._snapshot(table)
        tournament = snapshot.view.tournament
        held = tournament is not None and tournament.hold is not None
        self.timer_of(table).follow(wait_due(table, self.context.pauses, held), differed)
        self._audience.table_changed(self, table, snapshot)

    # When a wait is over

    async def _expire(self, table: Table, wait: Wait) -> None:
        timer = self._timers[table]

        def wait_again() -> None:
            if timer.wait is wait:
                timer.restart()

        try:
            if wait.kind == "clock" and not await self._audience.reachable(table):
                wait_again()
            else:
                await self._carry_on_or_halt(table, timer, wait)
        except StorageError:
            self.context.scheduler.later(RETRY_SECONDS, wait_again)

    async def _carry_on_or_halt(self, table: Table, timer: TableTimer, wait: Wait) -> None:
        """If the table has moved on meanwhile, nothing is done."""
        try:
            thought = await self._think(table, timer, wait) if wait.kind == "computer" else None
            async with self.change() as tx:
                if timer.wait is wait:
                    await self._carry_on(tx, table, wait, thought)
        except StorageError:
            raise
        except Exception:
            log.exception("%s: stopped by a fault", table)
            await self.halt("fault")

    async def _think(self, table: Table, timer: TableTimer, wait: Wait) -> Move | None:
        async with self._lock:
            if timer.wait is not wait:
                return None
            think = autoplay.thinking(table, self.context.rng)
        return await asyncio.to_thread(think)

    async def _carry_on(self, tx: Transaction, table: Table, wait: Wait, thought: Move | None) -> None:
        seat = table.on_turn
        if wait.kind in ("idle", "abandoned"):
            self.idled(table)
        elif wait.kind == "slow":
            table.note_slow_turn()
        elif wait.kind == "deal":
            await self.next_hand(tx, table)
        elif not seat:
            table.run_out()
        elif table.state.chooser:
            await self.deal(tx, table)  # The last game again.
        elif thought:
            table.play(seat, thought)
        else:
            autoplay.play_unasked(table, seat)

    # What each kind of room decides

    def tournament_info(self, table: Table) -> TournamentInfo | None:
        return None

    def origin_of(self, table: Table) -> Origin:
        return Origin(table.id, table.state.max_seats)

    def discount(self, seconds: float) -> None:  # noqa: B027
        """Discord was down for this long, which must cost the players nothing."""

    def before_hand(self, table: Table) -> None:  # noqa: B027
        """Called as a table moves on to its next hand."""

    def note_presence(self, player: int, moved: bool) -> None:  # noqa: B027
        """The player has made a move, or has only said that they are back."""

    @abstractmethod
    async def after_hand(self, tx: Transaction, table: Table, hand: PlayedHand) -> None: ...

    @abstractmethod
    async def tidy(self, tx: Transaction) -> None:
        """Ends every change: carry out whatever was asked for and can now be done."""

    @abstractmethod
    def set_paused(self, cause: PauseCause | None) -> None: ...

    @abstractmethod
    def idled(self, table: Table) -> None:
        """Nothing has happened at the table for too long."""

    @abstractmethod
    async def lose_channel(self, table: Table, channel: int | None) -> None:
        """None is the channel in which the table's thread was to be made."""
