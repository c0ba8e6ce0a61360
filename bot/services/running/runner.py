"""The one runner of a cash table, a practice table or a tournament. Nothing else changes a game."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from bot.engine.moves import Move
from bot.engine.refusal import Refusal
from bot.game import evening, happenings
from bot.game.durations import MINUTE
from bot.game.evening import Game, tables_of
from bot.game.step import Asker, Step
from bot.game.table.checks import CLOSED
from bot.game.table.dealing import HandPlayed
from bot.game.table.state import PauseCause, Table
from bot.game.table.waits import Wait
from bot.game.tournament.news import News
from bot.game.tournament.state import Tournament
from bot.services.common.scheduler import RETRY_SECONDS, Timer
from bot.services.common.servers import Member
from bot.services.records import luck
from bot.services.running import computers, storing
from bot.services.running.directory import Directory
from bot.services.running.handles import Director, Session
from bot.services.running.timer import TableTimer
from bot.services.views.snapshot import Snapshot, snapshot_of, tournament_info
from bot.services.views.tournament import news_view, view_of
from bot.storage.database import StorageError
from bot.strategy.all_in import was_run_out
from bot.words import ENGLISH, speaking

log = logging.getLogger(__name__)

R = TypeVar("R")

LEAST_JUMP = 1  # Seconds by which the calendar must part from uptime to count as having been set.
LOOK_AT_THE_CALENDAR = 10 * MINUTE  # While waiting for a set start, in case the system clock is corrected.
LOOKS_IN_A_LONG_WAIT = 24  # A start that is days away needs fewer.


class Runner:
    """A tournament's tables share its lock, so that players can move between them."""

    def __init__(self, directory: Directory, game: Game, unposted: dict[int, News] | None = None) -> None:
        """A game with no id is about to open, and has not been stored."""
        self.game, self.context, self._directory = game, directory.context, directory
        self.director: Director | None = None
        self._sessions: dict[int, Session] = {}
        self._lock = asyncio.Lock()
        self._stored = storing.Stored(game if game.id else None)
        self._unposted = unposted or {}
        self._end_published = False
        self._alarm: tuple[float, Timer] | None = None
        # The two clocks when the tournament's own last moved.
        self._uptime, self._now = self.context.scheduler.uptime(), self.context.scheduler.now()
        self._outage = 0.0
        self._was_cut_off = False  # When a last call for rebuys was last due to end.

    async def run(
        self, rule: Callable[[Any, Step], R], member: Member | None = None, table: int | None = None, buys: bool = False
    ) -> R:
        """Apply a rule to the game, or to one of its tables. The change is stored and then shown, or else not made."""
        asker = await self._asker(member, table)
        async with self._lock:
            uptime = self.context.scheduler.uptime()
            step, at = self._begin_step(asker, uptime), None if table is None else self._table(table)
            if self._end_published:
                return rule(at or self.game, step)
            may_deal = not at.hand if at else member is None
            try:
                async with self.context.db.transaction() as tx:
                    if may_deal:  # Deals take their numbers one at a time, so that one that fails skips none.
                        await tx.begin()
                    await storing.look_up(tx, self.game, step, buys)
                    result = evening.play(self.game, step, rule, at=at)
                    only = at if step.stayed_at_its_table else None
                    settings = self.context.servers[self.game.guild]
                    with speaking(ENGLISH):
                        change = await self._stored.write(tx, self.game, step, only, settings)
                    snapshots = self._announce(change)
            except BaseException as error:
                self._roll_back(step, error)
                raise
            self._stored.commit(change)
            if not step.stayed_at_its_table:
                self._uptime, self._now, self._outage = uptime, step.now, 0
            if step.asker_moved and table in self._sessions:
                self._sessions[table].moves_made[asker.player] = uptime
            self._unposted |= change.news
            self.publish(snapshots, whole=not step.stayed_at_its_table)
            self._follow_up(step, change)
        return result

    async def halt(self, cause: PauseCause) -> None:
        await self.run(partial(happenings.halt, cause=cause))
        self._restart_turn_clocks()

    async def refresh(self) -> None:
        async with self._lock:
            self.publish({table.id: self._snapshot(table) for table in tables_of(self.game)})

    def credit_outage(self, seconds: float) -> None:
        """Discord was down for this long, which the level clock must not count."""
        self._outage = min(self._outage + seconds, self.context.scheduler.uptime() - self._uptime)

    # A step

    async def _asker(self, member: Member | None, table: int | None) -> Asker:
        """An onlooker is not stored. Whoever may run a tournament is, since its news names them."""
        if member is None:
            return Asker()
        people, runs_games = self.context.people, self.context.servers[member.guild].may_run_games(member)
        if runs_games and self.director and table is None:
            await people.note(member)
        is_banned = self.context.bans.holds(member.guild, member.user)
        return Asker(people.id_of(member) or 0, member.is_admin, runs_games, member.roles, is_banned)

    def _begin_step(self, asker: Asker, uptime: float) -> Step:
        now, elapsed = self.context.scheduler.now(), uptime - self._uptime
        jump = now - self._now - elapsed
        return Step(
            now,
            self.context.rng,
            self._directory.last_numbers,
            asker,
            elapsed=max(elapsed - self._outage, 0),
            jump=jump if abs(jump) > LEAST_JUMP else 0,
        )

    def _table(self, table_id: int) -> Table:
        for table in tables_of(self.game):
            if table.id == table_id:
                return table
        raise Refusal(CLOSED)

    def _roll_back(self, step: Step, error: BaseException) -> None:
        step.give_back_numbers()
        is_refusal = isinstance(error, Refusal) and not isinstance(error, StorageError)
        self.game = self._stored.restore(self.game, self.context.rng, after_a_fault=not is_refusal)
        if isinstance(error, StorageError):
            self._restart_turn_clocks()

    def _follow_up(self, step: Step, change: storing.Change) -> None:
        played = [event.hand for event in step.events if isinstance(event, HandPlayed)]
        if any(hand.counts and was_run_out(hand.record) for hand in played):
            self.context.scheduler.spawn(luck.catch_up(self.context, self.game.guild))
        if change.next_lobby:
            Runner(self._directory, change.next_lobby).publish({})

    # Showing

    def _snapshot(self, table: Table) -> Snapshot:
        return snapshot_of(table, self.context.people, tournament_info(self.game, table))

    def _announce(self, change: storing.Change) -> dict[int, Snapshot]:
        """Before the commit, so that the ui can draw while the disk works."""
        snapshots = {table: self._snapshot(self._table(table)) for table in change.tables}
        for table, snapshot in snapshots.items():
            if session := self._sessions.get(table):
                self._directory.display.table_changing(session, snapshot.view)
        return snapshots

    def publish(self, changed: dict[int, Snapshot], whole: bool = True) -> None:
        """With `whole`, the tournament too, and any table that is new or now waits for something else."""
        game = self.game
        if self._end_published:
            return
        for table in tables_of(game):
            session = self._sessions.get(table.id)
            if table.id in changed or (
                whole and (not session or session.view.tournament != tournament_info(game, table))
            ):
                self._publish_table(table, changed.get(table.id) or self._snapshot(table), table.id in changed)
        if isinstance(game, Table):
            self._end_published = game.closed
        elif whole:
            self._end_published = game.over
            self._publish_tournament(game)
        if whole:
            self._set_alarm(game)

    def _publish_table(self, table: Table, snapshot: Snapshot, changed: bool) -> None:
        if table.id not in self._sessions:
            timer = TableTimer(self.context, partial(self._expire, table.id), partial(self._redraw, table.id))
            self._sessions[table.id] = Session(self, timer, snapshot)
            computers.get_ready(self.context.scheduler, table)
        session = self._sessions.pop(table.id) if table.closed else self._sessions[table.id]
        session.timer.follow(evening.waiting_for(self.game, table, self.context.pauses), changed)
        self._directory.show_table(session, snapshot)

    def _publish_tournament(self, tournament: Tournament) -> None:
        for table in tournament.all_tables:
            if table.closed:
                self._stored.forget(table.id)
        tournament.all_tables = tournament.tables
        people = self.context.people
        view = view_of(tournament, people, self.context.servers[tournament.guild], self._now)
        self.director = self.director or Director(self, view)
        self.director.view = view
        news, self._unposted = [news_view(number, each, people) for number, each in self._unposted.items()], {}
        self._directory.show_tournament(self.director, news)

    def _redraw(self, table: int) -> None:
        if session := self._sessions.get(table):
            self._directory.display.redraw(session)

    # Timers

    def _restart_turn_clocks(self) -> None:
        for session in self._sessions.values():
            session.timer.restart_turn_clock()

    async def _expire(self, table: int, wait: Wait) -> None:
        if not (session := self._sessions.get(table)):
            return

        def wait_again() -> None:
            if session.timer.wait is wait:
                session.timer.restart()

        try:
            if wait.kind == "clock" and not await self._directory.display.reachable(session):
                wait_again()
            else:
                await self._carry_on_or_halt(session, wait)
        except StorageError:
            self.context.scheduler.later(RETRY_SECONDS, wait_again)

    async def _carry_on_or_halt(self, session: Session, wait: Wait) -> None:
        """If the table has moved on meanwhile, nothing is done."""

        def carry_on(game_or_table: Any, step: Step) -> None:
            if session.timer.wait is wait and wait.kind == "deal":
                happenings.next_hand(game_or_table, step, session.view.id)
            elif session.timer.wait is wait:
                happenings.run_out_of_time(game_or_table, step, wait.kind, thought)

        try:
            thought = await self._think(session, wait) if wait.kind == "computer" else None
            await self.run(carry_on, table=None if wait.kind == "deal" else session.view.id)
        except StorageError:
            raise
        except Exception:
            if session.view.status != "closed":
                log.exception("%s: stopped by a fault", session)
                await self.halt("fault")

    async def _think(self, session: Session, wait: Wait) -> Move | None:
        async with self._lock:
            if session.timer.wait is not wait:
                return None
            think = computers.thinking(self._table(session.view.id), self.context.rng)
        return await asyncio.to_thread(think)

    def _set_alarm(self, game: Game) -> None:
        scheduler, when = self.context.scheduler, evening.next_alarm(game)
        if self._alarm and self._alarm[0] != when:
            self._alarm[1].cancel()
            self._alarm = None
        if when and not self._alarm:
            delay = when - scheduler.now()
            if isinstance(game, Tournament) and game.status == "lobby" and game.terms.starts_at:
                delay = min(delay, max(LOOK_AT_THE_CALENDAR, delay / LOOKS_IN_A_LONG_WAIT))
            elif isinstance(game, Tournament) and game.break_until:
                self.context.heartbeat.keep_up(delay)
            self._alarm = when, scheduler.later(delay, self._ring)

    async def _ring(self) -> None:
        self._alarm = None
        try:
            await self.run(
                happenings.renew_the_last_call if await self._last_call_was_cut_off() else happenings.nothing
            )
        except StorageError:
            self.context.scheduler.later(RETRY_SECONDS, self._ring)

    async def _last_call_was_cut_off(self) -> bool:
        """Like a turn, it does not end while Discord is down, nor as soon as it is back."""
        seen = [each for each in self._sessions.values() if each.view.channel]
        if not (isinstance(self.game, Tournament) and self.game.rebuy_until and seen):
            return False
        before, self._was_cut_off = self._was_cut_off, not await self._directory.display.reachable(seen[0])
        return before or self._was_cut_off
