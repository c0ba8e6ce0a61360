"""A tournament's room. Its tables share one lock, so that players can move between them."""

import logging
from contextlib import suppress
from typing import Protocol

from bot.engine.origin import Origin
from bot.services.common.context import Context
from bot.services.common.scheduler import MINUTE, RETRY_SECONDS, Timer
from bot.services.table.room import Audience, Room
from bot.services.table.state import PauseCause
from bot.services.table.table import Table
from bot.services.table.view import TournamentInfo
from bot.services.tournament import upkeep
from bot.services.tournament.state import TOURNAMENT_FORM, TournamentState
from bot.services.tournament.tournament import Tournament
from bot.services.tournament.view import News, TournamentView, view_of
from bot.storage import documents
from bot.storage.database import StorageError, Transaction
from bot.storage.hands import PlayedHand

log = logging.getLogger(__name__)

LEAST_JUMP = 1  # Seconds by which the calendar must part from uptime to count as having been set.
LOOK_AT_THE_CALENDAR = 10 * MINUTE  # While waiting for a set start, in case the system clock is corrected.
LOOKS_IN_A_LONG_WAIT = 24  # A start that is days away needs fewer.


class TournamentAudience(Audience, Protocol):
    def tournament_changed(self, director: "Director", news: list[News]) -> None: ...


class Director(Room):
    view: TournamentView  # As last stored.
    _audience: TournamentAudience

    def __init__(
        self, context: Context, audience: TournamentAudience, state: TournamentState, tables: list[Table]
    ) -> None:
        super().__init__(context, audience, tables)
        self.tournament = Tournament(context, state, tables)
        self._stored = self._storing = TOURNAMENT_FORM.write(state)
        self._infos: dict[Table, TournamentInfo] = {}  # As last published.
        self._only_a_move = self._end_published = False
        self._alarm: tuple[float, Timer] | None = None
        # The two clocks as the change under way began, and as the last stored one did.
        self._uptime = self._last_uptime = context.scheduler.uptime()
        self._last_now = self.tournament.now
        self._outage = 0.0
        self._ended_before = state.over  # And so its next lobby, if it has one, is stored already.
        self._next_lobby: TournamentState | None = None

    # Storing and showing

    def begin(self) -> None:
        tournament, scheduler = self.tournament, self.context.scheduler
        tournament.now, self._uptime = scheduler.now(), scheduler.uptime()
        elapsed = self._uptime - self._last_uptime
        tournament.state.run_level_clock(max(elapsed - self._outage, 0))
        if abs(jump := tournament.now - self._last_now - elapsed) > LEAST_JUMP:
            tournament.state.shift_deadlines(jump)

    async def save(self, tx: Transaction) -> None:
        await super().save(tx)
        state = self.tournament.state
        self._storing = TOURNAMENT_FORM.write(state)
        if self._storing != self._stored:
            await documents.save_tournament(tx, state.id, None if state.over else state.channel, self._storing)
        if state.over and not (self._ended_before or self._end_published):
            await self._store_next_lobby(tx)

    async def _store_next_lobby(self, tx: Transaction) -> None:
        """In the transaction that ends this one, so that a crash can neither lose it nor make it twice."""
        lobby = self._next_lobby = self.tournament.state.next_lobby(self.tournament.now)
        if lobby:
            lobby.take_id(await documents.add_tournament(tx, lobby.guild))
            await documents.save_tournament(tx, lobby.id, lobby.channel, TOURNAMENT_FORM.write(lobby))

    def roll_back(self) -> None:
        super().roll_back()
        self._storing, self._only_a_move, self._next_lobby = self._stored, False, None
        self.tournament.state, self.tournament.news = TOURNAMENT_FORM.read(self._stored), []

    def publish(self) -> None:
        tournament = self.tournament
        if self._end_published:
            return
        self._stored, self._end_published = self._storing, tournament.state.over
        self._last_uptime, self._last_now, self._outage = self._uptime, tournament.now, 0
        for table in self.tables:
            if table.touched or not self._only_a_move:
                self._publish_if_changed(table)
        if not self._only_a_move:
            self.tables[:] = tournament.tables
            self._infos = {table: self._infos[table] for table in self.tables}
            states = [table.state for table in self.tables]
            self.view = view_of(tournament.state, states, self.context.people, tournament.now)
            news, tournament.news = tournament.news, []
            self._audience.tournament_changed(self, news)
        self._set_alarm()
        if self._next_lobby:
            Director(self.context, self._audience, self._next_lobby, []).publish()

    def _publish_if_changed(self, table: Table) -> None:
        info = self.tournament.info_for(table)
        if table.touched or info != self._infos.get(table):
            self._infos[table] = info
            self.publish_table(table)

    # What the ui reports

    def discount(self, seconds: float) -> None:
        self._outage = min(self._outage + seconds, self.context.scheduler.uptime() - self._last_uptime)

    async def lose_channel(self, table: Table, channel: int | None) -> None:
        async with self.change() as tx:
            if channel in (self.tournament.state.channel, None):
                await self._end_for_good(tx)
            elif table.state.channel == channel:
                table.move_to(None)

    async def lose_home(self) -> None:
        async with self.change() as tx:
            await self._end_for_good(tx)

    async def _end_for_good(self, tx: Transaction) -> None:
        self.tournament.state.stop_repeating()
        await self.tournament.call_off(tx)

    async def end_shown(self) -> None:
        """The tournament's end has been shown, or never can be, so it need not be kept."""
        with suppress(StorageError):
            async with self.context.db.transaction() as tx:
                await documents.remove(tx, "tournaments", self.view.id)

    # The room's decisions

    def before_hand(self, table: Table) -> None:
        self.tournament.begin_hand(table)

    def note_presence(self, player: int, moved: bool) -> None:
        self.tournament.state.note_presence(player, moved)

    def tournament_info(self, table: Table) -> TournamentInfo:
        return self.tournament.info_for(table)

    def origin_of(self, table: Table) -> Origin:
        state, terms = table.state, self.tournament.state.terms
        buy_in = 0 if terms.is_practice else terms.buy_in
        return Origin(state.number, state.max_seats, self.tournament.state.id, terms.name, state.level, buy_in)

    async def after_hand(self, tx: Transaction, table: Table, hand: PlayedHand) -> None:
        log.info("%s: finished, in tournament %d", table, self.tournament.state.id)
        self.tournament.end_hand(table, hand)

    async def tidy(self, tx: Transaction) -> None:
        """A move in mid-hand is nothing to the other tables, so it costs the same however many there are."""
        touched = self._touched()
        just_moves = bool(touched) and all(table.only_moved for table in touched)
        self._only_a_move = just_moves and not upkeep.is_due(self.tournament)
        if not self._only_a_move:
            await upkeep.keep_up(self.tournament, tx)

    def set_paused(self, cause: PauseCause | None) -> None:
        self.tournament.set_paused(cause)

    def idled(self, table: Table) -> None:
        if not table.state.paused and (seat := table.on_turn):
            table.roster.sit_out(seat)

    # What happens by the clock alone happens in `tidy`, so an alarm need only make an empty change.

    def _set_alarm(self) -> None:
        state, scheduler = self.tournament.state, self.context.scheduler
        when = upkeep.next_alarm(state)
        if self._alarm and self._alarm[0] != when:
            self._alarm[1].cancel()
            self._alarm = None
        if when and not self._alarm:
            delay = when - scheduler.now()
            if state.status == "lobby" and state.terms.starts_at:
                delay = min(delay, max(LOOK_AT_THE_CALENDAR, delay / LOOKS_IN_A_LONG_WAIT))
            self._alarm = when, scheduler.later(delay, self._wake)

    async def _wake(self) -> None:
        self._alarm = None
        try:
            async with self.change():
                pass
        except StorageError:
            self.context.scheduler.later(RETRY_SECONDS, self._wake)
