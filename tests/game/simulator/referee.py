"""Runs the checks, and remembers for them what has happened."""

from collections import Counter

from bot.engine.record import Record
from bot.game.step import Step
from bot.game.tournament import lobby, proposals
from bot.services.common.people import Person
from bot.services.common.servers import ServerSettings
from bot.services.views.snapshot import snapshot_of, tournament_info
from bot.services.views.tournament import view_of
from tests.game.night import GUILD
from tests.game.simulator import checks
from tests.game.simulator.blinds import blind_faults
from tests.game.simulator.moment import Memory, Moment, Standing


class _People(dict):
    def __missing__(self, player):
        return Person(player, GUILD, player, f"P{player}")


class Referee:
    def __init__(self, night):
        self._night, self._memory, self._standing = night, Memory(), None
        self._blinds, self._absences, self._has_dealt_stud = {}, Counter(), False

    def check(self, step, rule, args, at, documents):
        night, after = self._night, Standing.of(self._night)
        before = self._standing or after._replace(stacks={})
        moment = Moment(night, step, rule, args, at, documents, before, after, self._memory)
        self._standing = after
        self._remember(moment)
        self._note_the_blinds(moment)
        for check in checks.OF_ANY_GAME + (checks.OF_A_TOURNAMENT if night.is_tournament else checks.OF_A_TABLE):
            check(moment)
        if after.vote != before.vote or night.over:
            self._show()

    def check_a_reload(self):
        night, shown, hands = self._night, self._show(), self._hands()
        night.reload()
        assert (self._show(), self._hands()) == (shown, hands), "The game is not as it was stored."

    def check_the_end(self):
        night = self._night
        held = {account: amount for account, amount in night.ledger.items() if account.kind in ("seat", "pool")}
        assert not any(held.values()), f"Chips are left behind: {held}"
        if night.is_tournament:
            lobby.following(night.game, Step(night.now, night.rng, Counter()))
        if not self._has_dealt_stud:  # It moves the button, and has no blinds.
            faults = list(blind_faults([self._blinds[number] for number in sorted(self._blinds)]))
            assert not faults, faults[0]

    def _note_the_blinds(self, moment):
        """Who misses a hand at a cash table, or is refunded and enters again, counts as somebody new."""
        for hand in moment.played:
            setup, names = hand.record.setup, [(player, self._absences[player]) for player in hand.players]
            self._has_dealt_stud |= setup.rules.game.is_stud
            if any(setup.blinds):
                self._blinds[hand.number] = names, names[setup.big_blind]
            if not self._night.is_tournament:
                self._absences.update(seat.player for seat in moment.game.seats if seat.player not in hand.players)
        self._absences.update(moment.before.exits.keys() - moment.after.exits.keys())

    def _remember(self, moment):
        memory, before, after = self._memory, moment.before, moment.after
        memory.dealt += len(moment.dealt)
        if before.status != "lobby" or (moment.rule is proposals.start and after.status != "lobby"):
            memory.have_come.add(moment.asker)
        if moment.rule is proposals.stop and moment.step.asker.is_admin:
            memory.admin_has_stopped_it = True
        if after.vote not in (None, before.vote):
            memory.accepted = set()
        if (moment.rule is proposals.answer and moment.args[1]) or moment.rule is proposals.start:
            memory.accepted.add(moment.asker)

    def _hands(self):
        return [table.dealer and Record.of(table.dealer.hand) for table in self._night.tables]

    def _show(self):
        game, people = self._night.game, _People()
        views = [snapshot_of(table, people, tournament_info(game, table)) for table in self._night.tables]
        return views, self._night.is_tournament and view_of(game, people, ServerSettings(), self._night.now)
