"""A whole evening, decided by its seed, and checked after every step."""

from collections import Counter, deque
from contextlib import suppress

from bot.engine.chips import CHIP
from bot.engine.refusal import Refusal
from bot.game import happenings
from bot.game import requests as either
from bot.game.durations import DAY, HOUR, MINUTE
from bot.game.step import Asker
from bot.game.table import cash, editing, hosting, requests
from bot.game.table.intents import Intent
from bot.game.table.options import run_twice
from bot.game.table.state import Pick
from bot.game.tournament import breaks, entries, pauses, proposals
from bot.services.options.table import TableOptions
from bot.services.options.tournament import TournamentOptions
from tests.game.night import ADMIN, BANKROLL, HOST, Night
from tests.game.simulator import options
from tests.game.simulator.referee import Referee
from tests.game.simulator.requests import (
    AT_A_CASH_TABLE,
    AT_ANY_TABLE,
    EVERY_REQUEST,
    OF_A_TOURNAMENT,
    OF_ANY_GAME,
    unasked,
)

MOST_TROUBLE = 400  # Turns, before everybody either plays to the end or walks away.
MOST_TO_END = 20_000
DIARY_SHOWN = 15

_AT_A_TABLE = {request.rule for request in (*AT_ANY_TABLE, *AT_A_CASH_TABLE)}
_MISPLACED = [request._replace(weight=request.weight / 10) for request in AT_A_CASH_TABLE]


def play_evening(seed):
    evening = Evening(seed)
    try:
        evening.play()
    except Exception as error:
        last = "\n".join(f"  at {when} s, {who}: {rule} {args}" for when, who, rule, args in evening.diary)
        error.add_note(f"Seed {seed}, step {evening.steps}, with {evening.options}, after:\n{last}")
        raise
    return evening


def name_of(rule):
    return f"{rule.__module__.removeprefix('bot.game.')}.{rule.__name__}"


class Evening(Night):
    def __init__(self, seed):
        super().__init__(seed)
        self.referee, self.options = Referee(self), None
        self.steps, self.accepted, self.diary = 0, Counter(), deque(maxlen=DIARY_SHOWN)
        self.people = list(range(1, self.one_of(3, 4, 5, 6, 8, 11, 15) + 1))
        self.away = {player for player in self.people[1:] if self.rng.random() < 0.1}
        self.mischief, self.daring = self.one_of(0.03, 0.15, 0.4), self.one_of(0.03, 0.15, 0.4)
        # A few requests are made far more often tonight, which reaches states that an even mix would not.
        self._fads = {request.rule: self.one_of(0.2, 1, 1, 1, 1, 1, 1, 10) for request in EVERY_REQUEST}
        self.banned, self.at, self.asker = set(), None, None
        self._earlier_args, self._was_whole = {}, False

    def one_of(self, *choices):
        return self.rng.choice(choices) if choices else None

    def coin(self):
        return self.rng.random() < 0.5

    def play(self):
        self._open()
        for _ in range(self.rng.randrange(MOST_TROUBLE)):
            if self.over:
                break
            self._take_a_turn()
        ending = self._play_to_the_end if self.is_tournament and self.coin() else self._wait
        last_step = self.steps + MOST_TO_END
        while not self.over:
            assert self.steps < last_step, "The game does not end."
            ending()
        self.referee.check_the_end()

    # Each step

    def ask(self, who, rule, *args, at=None):
        self.steps += 1
        self.diary.append(
            (self.uptime, getattr(who, "player", who), name := name_of(rule), (*args, f"at table {at}") if at else args)
        )
        if isinstance(who, int):
            who = Asker(
                who, who == ADMIN, who == ADMIN, frozenset([options.ROLE] if who % 4 else []), who in self.banned
            )
        result = super().ask(who, rule, *args, at=at)
        self.accepted[name] += 1
        if self._was_whole and self.rng.random() < 0.2:
            documents = self.documents
            super().ask(None, happenings.nothing)
            assert self.documents == documents, "The step left something undone, for which no timer waits."
        return result

    def attempt(self, who, rule, *args, at=None):
        with suppress(Refusal):
            self.ask(who, rule, *args, at=at)

    def after_step(self, step, rule, args, at, documents):
        self._was_whole = not step.stayed_at_its_table
        self.referee.check(step, rule, args, at, documents)

    # What people do

    def _open(self):
        is_cash = self.rng.random() < 0.35
        kind, values = (TableOptions, options.TABLE) if is_cash else (TournamentOptions, options.TOURNAMENT)
        self.grant(self.people[-1], self.one_of(0, 700 * CHIP - BANKROLL))
        self.channel_has_table = not is_cash and self.rng.random() < 0.1
        while not self.documents:
            self.options = kind(**{name: self.rng.choice(choices) for name, choices in values.items()})
            with suppress(Refusal):
                (self.open_table if is_cash else self.open_lobby)(self.options)
        for player in self.people[: self.rng.randint(len(self.people) // 2, len(self.people))]:
            self.attempt(player, *((cash.join, None) if is_cash else (entries.register,)))

    def _take_a_turn(self):
        roll = self.rng.random()
        if roll < 0.02:
            self.referee.check_a_reload()
        elif roll < 0.025:
            self.restart(down_for=self.one_of(5, 5, 10 * MINUTE, 3 * DAY))
        elif roll < 0.027:
            self.clock_error += self.one_of(-HOUR, HOUR)
        elif roll < 0.035:
            self.away ^= {self.one_of(*self.people)}
        elif roll < 0.06:
            self.advance(self.one_of(1, 5, 20, 70, 70, 11 * MINUTE, HOUR))
        elif roll < 0.06 + self.mischief:
            accepted = self.accepted.total()
            for _ in range(4):  # Most are refused.
                if self.accepted.total() == accepted:
                    self._make_any_request()
        else:
            self._do_what_is_due()

    def _make_any_request(self):
        self.at = self.one_of(*self.tables)
        at_a_table = [*AT_ANY_TABLE, *(_MISPLACED if self.is_tournament else AT_A_CASH_TABLE)] if self.at else []
        choices = [*at_a_table, *OF_ANY_GAME, *(OF_A_TOURNAMENT if self.is_tournament else [])]
        (request,) = self.rng.choices(choices, [each.weight * self._fads[each.rule] for each in choices])
        who = self.asker = request.who(self)
        if request.who is not unasked and request.rule is not either.turn_out and self.rng.random() < 0.2:
            self.asker = self.one_of(*self.people, ADMIN)
            who = self.one_of(self.asker, Asker(self.asker, runs_games=True))
        if self.asker in self.away:
            return
        with suppress(Refusal):
            if request not in self._earlier_args or self.rng.random() < 0.9 or not request.may_be_stale:
                self._earlier_args[request] = request.args(self)
            at = self.at.id if request.rule in _AT_A_TABLE else None
            self.ask(who, request.rule, *self._earlier_args[request], at=at)

    def _do_what_is_due(self):
        """One of the things that the game is waiting for, by somebody who is there. Otherwise time passes."""
        due = [each for each in self._due() if each[0] not in self.away and (each[0] or 0) >= 0]
        if due and self.rng.random() < 0.9:
            who, rule, args, at = self.rng.choice(due)
            self.attempt(who, rule, *(args() if callable(args) else args), at=at)
        elif (timer := self.next_timer()) and timer.due - self.uptime > 15 * MINUTE and self.rng.random() < 0.8:
            self.advance(MINUTE)  # Or most games would end by being left.
        else:
            self._wait()

    def _due(self):
        """Who, the rule, its arguments, and the table."""
        game = self.game
        if game.paused not in (None, "resuming", "absent"):
            yield game.host, either.resume, (), None
        for table in self.tables:
            if table.channel is None and not table.has_only_computers:
                yield None, happenings.get_thread, (table.id, 1_000 + self.steps), None
            if (seat := table.on_turn) and not table.paused:
                if table.chooser:
                    yield seat.player, requests.choose_game, (self.one_of(*table.format.variants), table.turn), table.id
                    yield seat.player, requests.pick, (Pick(table.variant.game), table.turn), table.id
                    yield seat.player, requests.repeat_game, (table.turn,), table.id
                else:
                    yield seat.player, requests.act, lambda table=table: (self._intent(table),), table.id
            for player in run_twice.awaited(table):
                yield player, run_twice.answer, (table.hand.number, True), table.id
            if not table.running and not table.paused:
                yield self.one_of(*self.people), cash.join, (None,), table.id
                yield table.host, hosting.start_dealing, (), table.id
            for seat in table.seated:
                if seat.sitting_out and self.rng.random() < 0.2:
                    yield seat.player, either.come_back, (), None
                if seat.accepted_only and self.coin():
                    yield seat.player, editing.accept, (table.edits,), table.id
                if not seat.stack and not seat.reserved and not self.is_tournament:
                    yield seat.player, cash.rebuy, (table.edits,), table.id
        if self.is_tournament:
            yield from self._due_in_the_tournament(game)

    def _due_in_the_tournament(self, game):
        if game.status == "lobby":
            yield self.one_of(*self.people), entries.register, (), None
            if not game.terms.starts_at or game.missed_start:
                yield HOST, proposals.start, (), None
        for player in game.vote.awaited if game.vote else ():
            yield player, proposals.answer, (game.vote.number, self.rng.random() < 0.8), None
        for player in pauses.not_yet_back(game) if pauses.waits_for_everybody(game) else ():
            yield player, pauses.say_back, (), None
        if game.proposal and game.proposal.is_decided and self.rng.random() < 0.2:
            yield ADMIN, proposals.stop_now, (), None
        if game.add_on == "offered" and self.coin():
            yield self.one_of(*game.people_in), breaks.add_on, (), None
        if game.takes_rebuys and self.rng.random() < 0.3:
            for player in entries.may_rebuy(game):
                yield player, entries.rebuy, (), None
        if game.status == "running" and not game.has_dealt:
            for player, entrant in game.entrants.items():
                if not entrant.has_come:
                    yield player, happenings.nothing, (), None

    def _intent(self, table):
        hand, roll = table.dealer.hand, self.rng.random()
        if not hand.options:
            return Intent(
                "draw", cards=tuple(hand.players[hand.actor].down[: hand.throw_due or self.rng.randint(0, 5)])
            )
        if hand.options.raise_to and roll < self.daring + 0.1:
            return Intent("raise", "max" if roll < self.daring else "min")
        return Intent("fold" if hand.options.may_fold and roll > 0.65 else "call")

    # The two ways to end

    def _play_to_the_end(self):
        self.away, self.daring = set(), 0.6
        self._do_what_is_due()

    def _wait(self):
        timer = self.next_timer()
        assert timer, "The game waits for nothing, so it would last for ever."
        self.ring(timer)
