"""Pauses. After one, or a break, play never goes on without warning, unless everybody has said that they are back."""

from math import ceil

from bot.engine.refusal import Refusal
from bot.game.durations import MINUTE
from bot.game.step import Step
from bot.game.table.state import SLOW_CLOCK, PauseCause
from bot.game.tournament.checks import is_host, require_host, require_unfinished
from bot.game.tournament.news import call, tell
from bot.game.tournament.state import Tournament
from bot.words import ngettext

RESUMING_SECONDS = 30
HOSTS_RESERVE = 10 * MINUTE  # For so long, only the host can end the host's pauses.
PLAY_FOR_A_SECOND_BACK = 3
SHORTEST_PAUSE = MINUTE


def in_minutes(seconds: float) -> str:
    return ngettext("a minute", "{n} minutes", ceil(seconds / MINUTE))


def pause(tournament: Tournament, step: Step) -> None:
    require_host(tournament, step)
    if tournament.status != "running" or tournament.paused == "host":
        if tournament.paused:
            raise Refusal("The tournament is already paused.")
        raise Refusal("The tournament has not begun.")
    lacking = tournament.pause_debt + SHORTEST_PAUSE - HOSTS_RESERVE
    if lacking > 0 and not step.asker.is_admin and not tournament.terms.is_practice:
        wait = in_minutes(lacking * PLAY_FOR_A_SECOND_BACK)
        raise Refusal("Your time for pauses is used up, so the next takes {wait} of play, or Manage Server.", wait=wait)
    set_paused(tournament, step, "host")
    if tournament.terms.clock >= SLOW_CLOCK:  # Nobody is watching, and a pause that lasts ends in a split.
        others = [player for player in tournament.people_in if player != step.asker.player]
        call(tournament, step, "paused unseen", others, by=step.asker.player)
    else:
        tell(tournament, step, "paused", by=step.asker.player)


def resume(tournament: Tournament, step: Step) -> None:
    """Any player may end a pause that nobody asked for, and the host's once the host's reserve has run out."""
    require_unfinished(tournament)
    player, paused_for = step.asker.player, step.now - tournament.waiting_since
    if player not in (tournament.still_in if tournament.paused == "host" else tournament.entrants):
        require_host(tournament, step)
    if tournament.paused == "absent":
        raise Refusal("Everybody is away. Play goes on when a player presses I'm back.")
    if tournament.paused in (None, "resuming"):
        if not waits_for_everybody(tournament):
            raise Refusal("The tournament is not paused.")
        say_back(tournament, step)
        return
    if tournament.paused == "host":
        if not is_host(tournament, step) and (wait := HOSTS_RESERVE - tournament.pause_debt - paused_for) > 0:
            raise Refusal(
                "The host can resume now. Anybody who is still in can resume in {wait}.", wait=in_minutes(wait)
            )
        tournament.pause_debt = min(tournament.pause_debt + paused_for + RESUMING_SECONDS, HOSTS_RESERVE)
    set_paused(tournament, step, "resuming")
    for each, entrant in tournament.entrants.items():
        entrant.is_back = each == player
    if away := not_yet_back(tournament):
        call(tournament, step, "resuming", away, by=player)
    else:
        tell(tournament, step, "resumed", by=player)


def waits_for_everybody(tournament: Tournament) -> bool:
    """Whether play would go on early if everybody were back."""
    return tournament.paused == "resuming" or (tournament.break_until is not None and not tournament.paused)


def not_yet_back(tournament: Tournament) -> list[int]:
    return [player for player in tournament.people_in if not tournament.entrants[player].is_back]


def say_back(tournament: Tournament, step: Step) -> None:
    """From a break or a pause, and from sitting out."""
    require_unfinished(tournament)
    seat = next((seat for seat in tournament.seats if seat.player == step.asker.player), None)
    if not seat:
        raise Refusal("It is for those who are still in to say that they are back. Play goes on when they all have.")
    if not seat.sitting_out and not waits_for_everybody(tournament):
        raise Refusal("You are not sitting out.")
    if seat.sitting_out:
        seat.sitting_out, seat.timeouts = False, 0
    tournament.entrants[seat.player].is_back = True


def halt(tournament: Tournament, step: Step, cause: PauseCause) -> None:
    """Play cannot go on."""
    if tournament.status == "running" and tournament.paused in (None, "resuming"):
        set_paused(tournament, step, cause)
        tell(tournament, step, "paused")


def set_paused(tournament: Tournament, step: Step, cause: PauseCause | None) -> None:
    tournament.paused, tournament.waiting_since = cause, step.now
    for table in tournament.tables:
        table.paused, table.pausing = cause, False


def ends_at(tournament: Tournament) -> float | None:
    """When the pause ends by itself, with play or with the tournament."""
    if tournament.paused == "resuming":
        return tournament.waiting_since + RESUMING_SECONDS
    return tournament.waiting_since + tournament.terms.longest_pause if tournament.paused else None


def keep_up(tournament: Tournament, step: Step) -> None:
    if waits_for_everybody(tournament) and not not_yet_back(tournament):
        if tournament.break_until and not tournament.paused:
            tell(tournament, step, "resumed")
        tournament.break_until = None
        set_paused(tournament, step, None)
    if tournament.paused == "resuming" and step.now >= tournament.waiting_since + RESUMING_SECONDS:
        set_paused(tournament, step, None)
    _mind_the_absent(tournament, step)


def _mind_the_absent(tournament: Tournament, step: Step) -> None:
    """Whoever is leaving will not come back, so their hand is played out first."""
    people = [seat for seat in tournament.seats if not seat.is_computer]
    all_are_away = all(seat.sitting_out and not seat.leaving for seat in people) and not tournament.rebuy_until
    if all_are_away and not tournament.paused:
        set_paused(tournament, step, "absent")
        tell(tournament, step, "paused")
    elif not all_are_away and tournament.paused == "absent":
        set_paused(tournament, step, None)
        tell(tournament, step, "resumed")
