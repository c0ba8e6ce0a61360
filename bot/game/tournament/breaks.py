"""Breaks, and the add-on that one of them offers."""

from bot.engine.refusal import Refusal
from bot.game.durations import HOUR
from bot.game.players import is_computer
from bot.game.step import Step
from bot.game.table.state import SLOW_CLOCK
from bot.game.tournament import pool
from bot.game.tournament.checks import require_unfinished
from bot.game.tournament.news import call, tell
from bot.game.tournament.state import Tournament
from bot.game.tournament.terms import BREAK_SECONDS, Break


def next_set_break(tournament: Tournament) -> Break | None:
    return next((each for each in tournament.terms.set_breaks if each.after >= tournament.level_at_last_break), None)


def is_hourly(tournament: Tournament) -> bool:
    """Breaks that were typed take the place of the hourly ones, until they run out."""
    typed_to_come = any(each.after >= tournament.level_at_last_break for each in tournament.terms.breaks)
    return not typed_to_come and tournament.terms.clock < SLOW_CLOCK


def due(tournament: Tournament) -> int:
    """The length of the break that waits for the hands to end, or 0."""
    if (coming := next_set_break(tournament)) and coming.after < tournament.level_due:
        return coming.seconds
    return BREAK_SECONDS if tournament.played >= tournament.next_break and is_hourly(tournament) else 0


def keep_up(tournament: Tournament, step: Step) -> None:
    if tournament.break_until and step.now >= tournament.break_until:
        tournament.break_until = None
    if tournament.break_until or tournament.round or tournament.any_hand_under_way or not (seconds := due(tournament)):
        return
    offers_add_on = tournament.terms.add_on and tournament.add_on == "to come" and not tournament.takes_rebuys
    if offers_add_on:  # In a slow game, a player gets as long for it as for a turn.
        seconds = max(seconds, tournament.terms.clock)
    tournament.break_until = step.now + seconds
    tournament.next_break, tournament.level_at_last_break = tournament.played + HOUR, tournament.level_due
    for entrant in tournament.entrants.values():
        entrant.is_back = False
    tell(tournament, step, "break")
    if offers_add_on:
        tournament.add_on = "offered"
        call(tournament, step, "add-on", tournament.people_in)
        for computer in filter(is_computer, tournament.still_in):
            _add_chips(tournament, computer)


def add_on(tournament: Tournament, step: Step) -> None:
    """Until the next hand is dealt."""
    require_unfinished(tournament)
    player = step.asker.player
    if tournament.add_on != "offered":
        raise Refusal("The add-on is not on offer now.")
    if player not in tournament.still_in:
        raise Refusal("The add-on is for those who are still in.")
    if tournament.entrants[player].added_on:
        raise Refusal("You have taken your add-on.")
    if tournament.vote:
        raise Refusal("A vote on the stacks is under way. Answer it first.")
    pool.pay_in(tournament, step, player)
    _add_chips(tournament, player)


def _add_chips(tournament: Tournament, player: int) -> None:
    tournament.entrants[player].added_on = True
    tournament.chips += tournament.terms.add_on
    next(seat for seat in tournament.seats if seat.player == player).stack += tournament.terms.add_on
