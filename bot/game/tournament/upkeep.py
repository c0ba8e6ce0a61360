"""What a tournament does by itself: its clock as a step begins, and places, moves, levels and the finish as it ends."""

from bot.game.durations import MINUTE
from bot.game.step import Step
from bot.game.table import dealing, moves
from bot.game.table.state import SLOW_CLOCK
from bot.game.tournament import breaks, endings, entries, exits, hands, lobby, pauses, proposals, seating
from bot.game.tournament.news import tell
from bot.game.tournament.state import Tournament

LAST_REBUY_SECONDS = MINUTE


def pass_time(tournament: Tournament, step: Step) -> None:
    if tournament.clock_runs:
        tournament.played += step.elapsed
        tournament.pause_debt = max(tournament.pause_debt - step.elapsed / pauses.PLAY_FOR_A_SECOND_BACK, 0)
    if tournament.clock_runs or tournament.status == "lobby":
        tournament.vote_wait = max(tournament.vote_wait - step.elapsed, 0)
    if step.jump:  # A wait keeps its length. Only a set start keeps its time of day.
        tournament.waiting_since += step.jump
        tournament.break_until = tournament.break_until and tournament.break_until + step.jump
        tournament.rebuy_until = tournament.rebuy_until and tournament.rebuy_until + step.jump
        if tournament.vote:
            tournament.vote.deadline += step.jump


def next_alarm(tournament: Tournament) -> float | None:
    """When there will be something to do by the calendar alone."""
    if tournament.over:
        return None
    alarms = [
        lobby.next_alarm(tournament) if tournament.status == "lobby" else pauses.ends_at(tournament),
        tournament.break_until,
        tournament.rebuy_until,
        tournament.vote.deadline if tournament.vote and tournament.vote.awaited else None,
    ]
    return min(filter(None, alarms), default=None)


def follow_through(tournament: Tournament, step: Step) -> None:
    """Ends every step: play on and tidy up, until every table has something to wait for."""
    if tournament.status == "lobby":
        lobby.keep_up(tournament, step)
        proposals.keep_up(tournament, step)
    while tournament.status == "running":
        for table in tournament.tables:
            dealing.play_on(table, step)
            if table.hand_is_over:
                hands.finish(tournament, step, table)
        paused = tournament.paused
        _keep_up(tournament, step)
        if tournament.paused == paused and not any(map(moves.waits_for_nobody, tournament.tables)):
            return


def _keep_up(tournament: Tournament, step: Step) -> None:
    if sum(seat.stack for seat in tournament.seats) != tournament.chips:  # A stored table was damaged.
        endings.stop(tournament, step)
        return
    if tournament.paused != "resuming" and (limit := pauses.ends_at(tournament)) and step.now >= limit:
        endings.abandon(tournament, step, "abandoned")
        return
    exits.refund_the_no_shows(tournament, step)  # First, since a round must not wait for a table that they empty.
    hands.end_the_round(tournament)
    if not tournament.round:
        exits.place_the_busts(tournament, step)
        exits.take_out_the_leavers(tournament, step)
        exits.refund_the_no_shows(tournament, step)  # A leaver may be the first to go out.
    waits_for_a_rebuy = _waits_for_a_rebuy(tournament, step)
    if _has_ended(tournament, step, waits_for_a_rebuy):
        return
    if not tournament.rebuys_are_closing or (exits.is_last_call(tournament) and not waits_for_a_rebuy):
        _go_up_a_level(tournament, step)
    if not tournament.round:
        seating.seat_the_queue(tournament, step)
        if not tournament.only_computers_are_in:  # Or one of them could take the seat of whoever may rebuy.
            seating.balance(tournament, step)
        hands.mind_the_bubble(tournament, step)
    proposals.keep_up(tournament, step)
    if tournament.over:
        return
    if not tournament.rebuys_are_closing:
        breaks.keep_up(tournament, step)
    pauses.keep_up(tournament, step)


def _go_up_a_level(tournament: Tournament, step: Step) -> None:
    if tournament.level <= tournament.terms.late_levels < tournament.level_due:
        tell(tournament, step, "registration closed")
    if tournament.rebuys_are_closing:
        tell(tournament, step, "rebuys closed", *entries.may_rebuy(tournament))
    if tournament.level < tournament.level_due:
        tournament.level = tournament.level_due
        tell(tournament, step, "level")


def _has_ended(tournament: Tournament, step: Step, waits_for_a_rebuy: bool) -> bool:
    if len(tournament.entrants) < 2:
        tell(tournament, step, "too few left")
        endings.call_off(tournament, step)
    elif tournament.round or not exits.is_decided(tournament) or waits_for_a_rebuy:
        return False
    elif len(tournament.still_in) > 1:
        endings.abandon(tournament, step, "only computers")
    else:
        endings.finish(tournament, step)
    return True


def _waits_for_a_rebuy(tournament: Tournament, step: Step) -> bool:
    is_last_call = tournament.takes_rebuys and exits.is_last_call(tournament)
    may_rebuy = entries.may_rebuy(tournament) if is_last_call else []
    waits = bool(may_rebuy and tournament.seats)
    if not waits or tournament.paused not in (None, "absent"):
        tournament.rebuy_until = None
    elif not tournament.rebuy_until:
        clock = tournament.terms.clock  # In a slow game, a player gets as long for it as for a turn.
        tournament.rebuy_until = step.now + (clock if clock >= SLOW_CLOCK else LAST_REBUY_SECONDS)
        tell(tournament, step, "last rebuy", *may_rebuy, at=max(tournament.tables, key=seating.size))
    elif step.now >= tournament.rebuy_until:
        tournament.rebuy_until, waits = None, False
    return waits
