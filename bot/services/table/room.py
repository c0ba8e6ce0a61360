"""A lock, the tables that it guards, and the policy that runs between their hands."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from bot.services.common.context import Context
from bot.services.table import lineup
from bot.services.table.state import PauseCause
from bot.services.table.table import Table
from bot.services.table.view import TournamentInfo
from bot.storage import hands
from bot.storage.database import StorageError, Transaction
from bot.storage.hands import PlayedHand

if TYPE_CHECKING:
    from bot.services.table.session import Session

log = logging.getLogger(__name__)


class Room(ABC):
    def __init__(self, context: Context) -> None:
        self.context = context
        self.sessions: list[Session] = []
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def change(self) -> AsyncIterator[Transaction]:
        """The only way that a table changes: stored and then shown, or else not at all."""
        async with self._lock:
            before = self.sessions.copy()
            try:
                async with self.context.db.transaction() as tx:
                    self.begin()
                    yield tx
                    await self._follow_through(tx)
                    await self.save(tx)
            except BaseException as error:
                self.sessions = before
                self.restore()
                if isinstance(error, StorageError):
                    for session in before:
                        session.pace.excuse()
                raise
            self.publish()

    async def _follow_through(self, tx: Transaction) -> None:
        while True:
            for table in [session.table for session in self.sessions]:
                if table.state.chooser and table.waits_for_nobody:
                    await self.deal(tx, table)
                table.play_for_the_absent()
                if table.dealer and table.dealer.hand.phase == "over":
                    hand = table.finish(self.context.scheduler.now())
                    await hands.add(tx, table.state.guild, hand)
                    await self.after_hand(tx, table, hand)
            await self.tidy(tx)
            # Tidying may have taken away, or let go on, whoever a table was waiting for.
            if not any(session.table.waits_for_nobody for session in self.sessions):
                return

    async def next_hand(self, tx: Transaction, table: Table) -> None:
        """Deal, or in dealer's choice ask the button what to deal."""
        state = table.state
        self.before_hand(table)
        if state.positions is None:
            lineup.draw_for_button(state, self.context.rng)
        if state.format.mix and state.format.mix.button_picks:
            button = lineup.next_button(state)
            if button > 0:
                table.new_page()
                state.chooser = button
                return
            state.variant = self.context.rng.choice(state.format.variants)
        await self.deal(tx, table)

    async def deal(self, tx: Transaction, table: Table) -> None:
        table.state.chooser = None
        if len(table.state.playing) >= 2:
            table.deal(await hands.next_number(tx, table.state.guild))
            log.debug("%s: dealing %s", table, table.state.variant)

    async def halt(self, cause: PauseCause) -> None:
        """Pause, because play cannot go on."""
        async with self.change():
            if any(not (each.table.state.paused or each.table.state.closed) for each in self.sessions):
                self.set_paused(cause)

    def begin(self) -> None:  # noqa: B027
        """Called as a change begins."""

    async def save(self, tx: Transaction) -> None:
        for session in self.sessions:
            await session.save(tx)

    def restore(self) -> None:
        for session in self.sessions:
            session.restore()

    def publish(self) -> None:
        for session in self.sessions:
            session.publish()

    def discount(self, seconds: float) -> None:  # noqa: B027
        """Discord was down for this long, which must cost the players nothing."""

    def billing(self, table: Table) -> TournamentInfo | None:
        return None

    def may_deal(self, table: Table) -> bool:
        return table.state.running

    def before_hand(self, table: Table) -> None:  # noqa: B027
        """Called as a table moves on to its next hand."""

    @abstractmethod
    async def after_hand(self, tx: Transaction, table: Table, hand: PlayedHand) -> None: ...

    @abstractmethod
    async def tidy(self, tx: Transaction) -> None:
        """Ends every change: carry out whatever was asked for and can now be done."""

    @abstractmethod
    def set_paused(self, cause: PauseCause | None) -> None: ...

    @abstractmethod
    async def lose_channel(self, session: "Session", channel: int | None) -> None: ...

    @abstractmethod
    def time_up(self, table: Table) -> None:
        """The table has been idle for too long."""
