"""One game on the pure rules, with the runner's work in miniature: a ledger, timers, and going back after a refusal."""

from collections import Counter
from random import Random
from typing import NamedTuple

from bot.engine.chips import CHIP
from bot.engine.refusal import Refusal
from bot.game import evening, happenings
from bot.game.accounts import HOUSE, bankroll
from bot.game.step import NOBODY, Asker, Funds, Step
from bot.game.table import cash, dealing
from bot.game.table.state import Table
from bot.game.table.waits import Pauses, Wait
from bot.game.tournament import lobby
from bot.game.tournament.news import News
from bot.services.common.servers import ServerSettings
from bot.storage.games import TABLE_FORM, TOURNAMENT_FORM

GUILD, CHANNEL, START, BANKROLL = 1, 7, 1_800_000_000, 10_000 * CHIP
HOST, ADMIN = 1, 999  # People are numbered from 1.
PAUSES = Pauses(hand=8, step=1)


class Timer(NamedTuple):
    due: float  # In uptime.
    table: int = 0
    wait: Wait | None = None  # None is the game's alarm.


class Bankrolls:
    """A step's `funds`, looked up when they are asked for."""

    def __init__(self, night):
        self._night = night

    def __getitem__(self, player):
        return Funds(self._night.bankroll(player), 0, *self._night.cash_outs.get(player, ()))


class Night:
    def __init__(self, seed=0):
        self.rng, self.game = Random(seed), None
        self.uptime, self.clock_error = 0, 0
        self.ledger, self.cash_outs = Counter(), {}
        self.news, self.hands = [], []
        self.channel_has_table = False
        self.documents = {}  # By table id, and a tournament's under 0.
        self._last_hands, self._numbers, self._timers = {}, Counter(), {}
        self._clock_moved = 0, START

    @property
    def now(self):
        return START + self.uptime + self.clock_error

    @property
    def is_tournament(self):
        return not isinstance(self.game, Table)

    @property
    def over(self):
        return self.game.over if self.is_tournament else self.game.closed

    @property
    def tables(self):
        """A refusal or a reload may replace them, so they are to be looked up afresh."""
        return evening.tables_of(self.game)

    def table(self, table_id):
        return next(table for table in self.tables if table.id == table_id)

    def bankroll(self, player):
        return BANKROLL + self.ledger[bankroll(player)]

    def grant(self, player, amount):
        self.ledger[bankroll(player)] += amount
        self.ledger[HOUSE] -= amount

    # Steps

    def open_table(self, options):
        self.game = options.table(ServerSettings(), GUILD, CHANNEL, HOST)
        self.ask(HOST, cash.open_table, options.computers)

    def open_lobby(self, options):
        self.game = lobby.new(GUILD, CHANNEL, HOST, options.terms(ServerSettings(), self.now), self.now)
        self.game.seeds = self.seeds_for(self.game.terms)
        self.ask(None, lobby.open_lobby)

    def seeds_for(self, terms):
        return {player: terms.stack * player for player in range(1, terms.seeded + 1)}

    def ask(self, who, rule, *args, at=None):
        """`who` is a player, an `Asker`, or None for what happens unasked. `at` is the id of a table."""
        step = self._begin_step(who)
        try:
            result = evening.play(self.game, step, rule, *args, at=self.table(at) if at else None)
        except Refusal:
            step.give_back_numbers()
            if self.documents and self._write() != self.documents:
                self.reload()
            raise
        self._commit(step, rule, args, at)
        return result

    def reload(self):
        """Go on from what is stored."""
        tables = [
            dealing.take_up(TABLE_FORM.read(document), self._last_hands[table], self.rng)
            for table, document in self.documents.items()
            if table
        ]
        if self.is_tournament:
            self.game = TOURNAMENT_FORM.read(self.documents[0])
            self.game.all_tables = tables
        else:
            (self.game,) = tables

    def restart(self, down_for=0):
        self.clock_error += down_for
        self.reload()
        self._clock_moved, self._timers = (self.uptime, self.now), {}
        self.ask(None, happenings.wake, down_for > 120)

    def after_step(self, step, rule, args, at, documents):
        """For whoever checks each step. `documents` are as they were before it."""

    def _begin_step(self, who):
        asker = who if isinstance(who, Asker) else Asker(who, who == ADMIN, who == ADMIN) if who else NOBODY
        elapsed, passed = self.uptime - self._clock_moved[0], self.now - self._clock_moved[1]
        return Step(
            self.now, self.rng, self._numbers, asker, elapsed, passed - elapsed, Bankrolls(self), self.channel_has_table
        )

    def _write(self):
        documents = {table.id: TABLE_FORM.write(table) for table in self.tables}
        return documents | {0: TOURNAMENT_FORM.write(self.game)} if self.is_tournament else documents

    def _commit(self, step, rule, args, at):
        for transfer in step.transfers:
            self.ledger[transfer.source] -= transfer.amount
            self.ledger[transfer.target] += transfer.amount
        for event in step.events:
            if isinstance(event, News):
                self.news.append(event)
            elif isinstance(event, dealing.HandPlayed):
                self.hands.append(event.hand)
            elif isinstance(event, cash.CashedOut):
                self.cash_outs[event.player] = event.stack, step.now
        if not step.stayed_at_its_table:
            self._clock_moved = self.uptime, self.now
        if self.is_tournament:
            self.game.all_tables = self.game.tables
        before, self.documents = self.documents, self._write()
        self._last_hands = {table.id: table.last for table in self.tables}
        self._set_timers(before)
        self.after_step(step, rule, args, at, before)

    # Time

    def _set_timers(self, documents):
        """Any change to a table ends its idling."""
        running, self._timers = self._timers, {}
        for table in self.tables:
            if wait := evening.waiting_for(self.game, table, PAUSES):
                old = running.get(table.id)
                stirred = wait.kind == "idle" and documents.get(table.id) != self.documents[table.id]
                goes_on = old and old.wait == wait and not stirred
                self._timers[table.id] = old if goes_on else Timer(self.uptime + wait.seconds, table.id, wait)

    def next_timer(self):
        timers = list(self._timers.values())
        if not self.over and (alarm := evening.next_alarm(self.game)):
            timers.append(Timer(self.uptime + alarm - self.now))
        return min(timers, key=lambda timer: timer.due, default=None)

    def ring(self, timer):
        self.uptime = max(self.uptime, timer.due)
        self._timers.pop(timer.table, None)
        if not timer.wait:
            self.ask(None, happenings.nothing)
        elif timer.wait.kind == "deal":
            self.ask(None, happenings.next_hand, timer.table)
        else:
            thought = self.think(self.table(timer.table)) if timer.wait.kind == "computer" else None
            self.ask(None, happenings.run_out_of_time, timer.wait.kind, thought, at=timer.table)

    def think(self, table):
        hand = table.dealer.hand
        return hand.options.stay_in if hand.options else hand.idle_move

    def advance(self, seconds):
        end = self.uptime + seconds
        while (timer := self.next_timer()) and timer.due <= end:
            self.ring(timer)
        self.uptime = end
